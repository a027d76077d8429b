//! The straightened picture, to compare with the grid.

use super::{Send, sending};
use crate::editor::Event;
use crate::editor::board::Edit;
use sudoku_checker::{Cell, CellSet};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageBitmap};
use yew::prelude::*;

/// As in `crates/picture/src/straighten.rs`, in pixels.
const CELL: usize = 50;
const MARGIN: usize = 7;

/// `pointed` are the cells that the report or the diagnosis points at.
pub fn straightened(pixels: &ImageBitmap, cursor: Cell, pointed: CellSet, send: &Send) -> Html {
    let frame = |cell: Cell| format!("M{} {}h1v1h-1z", cell.column() - 1, cell.row() - 1);
    let onclick = sending(send, |click: MouseEvent| {
        let [across, down] = shares(&click, &click.target_unchecked_into());
        Some(Event::Edit(Edit::Select(Cell::new(
            (down * 9.0) as usize + 1,
            (across * 9.0) as usize + 1,
        )?)))
    });
    html! {
        <div class="straightened" {onclick}>
            {whole(pixels)}
            <svg viewBox="0 0 9 9" aria-hidden="true">
                <path class="pointed" d={pointed.iter().map(frame).collect::<String>()} />
                <path d={frame(cursor)} />
            </svg>
        </div>
    }
}

pub fn whole(pixels: &ImageBitmap) -> Html {
    let (corner, side) = ([MARGIN; 2], 9 * CELL);
    html! { <Cutting pixels={pixels.clone()} {corner} {side} label="The board in the picture" /> }
}

/// One cell, with a little of what lies around it.
pub fn cutting(pixels: &ImageBitmap, cell: Cell) -> Html {
    let corner = [cell.column(), cell.row()].map(|line| (line - 1) * CELL + MARGIN / 2);
    html! {
        <Cutting
            pixels={pixels.clone()}
            {corner}
            side={CELL + MARGIN}
            label="The cell in the picture"
        />
    }
}

#[derive(Properties, PartialEq)]
struct CuttingProps {
    pixels: ImageBitmap,
    corner: [usize; 2],
    side: usize,
    label: &'static str,
}

#[component]
fn Cutting(
    CuttingProps {
        pixels,
        corner,
        side,
        label,
    }: &CuttingProps,
) -> Html {
    let node = use_node_ref();
    let (canvas, pixels, [left, top]) = (
        node.clone(),
        pixels.clone(),
        corner.map(|edge| -(edge as f64)),
    );
    use_effect(move || {
        drop(
            context(&canvas)
                .map(|context| context.draw_image_with_image_bitmap(&pixels, left, top)),
        )
    });
    html! {
        <canvas
            ref={node}
            width={side.to_string()}
            height={side.to_string()}
            role="img"
            aria-label={*label}
        />
    }
}

pub fn context(canvas: &NodeRef) -> Option<CanvasRenderingContext2d> {
    Some(
        canvas
            .cast::<HtmlCanvasElement>()?
            .get_context("2d")
            .ok()??
            .unchecked_into(),
    )
}

/// Where the pointer is, as shares of the element's width and height.
pub fn shares(pointer: &MouseEvent, element: &Element) -> [f32; 2] {
    let frame = element.get_bounding_client_rect();
    [
        (f64::from(pointer.client_x()) - frame.left()) / frame.width(),
        (f64::from(pointer.client_y()) - frame.top()) / frame.height(),
    ]
    .map(|share| share as f32)
}
