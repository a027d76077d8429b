//! Places and turns the grid on the picture by hand.

use super::button::button;
use super::picture::{context, shares};
use super::{Send, sending};
use crate::editor::Event;
use crate::editor::board::Handle;
use crate::editor::import::{Adjustment, Placing};
use gloo::utils::window;
use sudoku_checker::protocol;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, Element, HtmlCanvasElement, HtmlElement, ImageBitmap, ImageBitmapOptions, ResizeQuality,
};
use yew::prelude::*;

const NAMES: [&str; 4] = [
    "Top left corner",
    "Top right corner",
    "Bottom right corner",
    "Bottom left corner",
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub placing: Placing,
    pub send: Send,
}

#[component]
pub fn Corners(Props { placing, send }: &Props) -> Html {
    let (canvas, handles) = (use_node_ref(), use_node_ref());
    let drawn = canvas.clone();
    use_effect_with(placing.picture.handle.clone(), move |file| {
        let drawing = draw(file.clone(), drawn);
        yew::platform::spawn_local(async { drawing.await.unwrap_or_default() });
    });
    let (placed, corners) = (handles.clone(), placing.corners);
    use_effect(move || place(&placed, corners));

    let points = corners
        .map(|point| point.map(thousandths))
        .map(|[x, y]| format!("{x} {y}"));
    html! {
        <>
            <p>
                {
                    "Move each handle to a corner of the grid, by dragging or with the arrow \
                     keys. The thick line goes above row 1."
                }
            </p>
            <div class="placing">
                <canvas ref={&canvas} />
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <path d={format!("M{}z", points.join(" "))} />
                    <path class="top" d={format!("M{}", points[..2].join(" "))} />
                </svg>
                <div class="handles" ref={handles}>
                    for corner in 0..4 { {handle(corner, &canvas, send)} }
                </div>
            </div>
            <div class="actions">
                {button("Turn", "soft turn", Event::Adjust(Adjustment::Turn), send)}
                {button("Read", "primary", Event::ReadCorners(placing.clone()), send)}
            </div>
        </>
    }
}

/// The file is opened again, because keeping every picture's pixels would fill a phone's memory.
async fn draw(file: Handle, canvas: NodeRef) -> Option<()> {
    const WIDTH: u32 = 900;
    let options = ImageBitmapOptions::new();
    options.set_resize_width(WIDTH);
    options.set_resize_quality(ResizeQuality::Medium);
    let decoding = window()
        .create_image_bitmap_with_blob_and_image_bitmap_options(file.get::<Blob>()?, &options)
        .ok()?;
    let picture: ImageBitmap = JsFuture::from(decoding).await.ok()?.unchecked_into();
    let element = canvas.cast::<HtmlCanvasElement>()?;
    element.set_width(picture.width());
    element.set_height(picture.height());
    context(&canvas)?
        .draw_image_with_image_bitmap(&picture, 0.0, 0.0)
        .ok()?;
    picture.close();
    element
        .set_attribute("role", "img")
        .and(element.set_attribute("aria-label", "The picture"))
        .ok()
}

fn thousandths(share: f32) -> i32 {
    (share * 1000.0) as i32
}

/// Through the style object, because the page's policy refuses a style attribute.
fn place(handles: &NodeRef, corners: protocol::Corners) {
    let first = handles
        .cast::<Element>()
        .and_then(|handles| handles.first_element_child());
    for (handle, point) in std::iter::successors(first, Element::next_element_sibling).zip(corners)
    {
        for (side, share) in ["left", "top"].into_iter().zip(point) {
            handle
                .unchecked_ref::<HtmlElement>()
                .style()
                .set_property(side, &format!("calc({}% / 10)", thousandths(share)))
                .unwrap_or_default();
        }
    }
}

fn handle(corner: usize, canvas: &NodeRef, send: &Send) -> Html {
    let onpointerdown = Callback::from(|press: PointerEvent| {
        press
            .target_unchecked_into::<Element>()
            .set_pointer_capture(press.pointer_id())
            .unwrap_or_default()
    });
    let canvas = canvas.clone();
    let onpointermove = sending(send, move |drag: PointerEvent| {
        let is_held = drag
            .target_unchecked_into::<Element>()
            .has_pointer_capture(drag.pointer_id());
        Some(Event::Adjust(Adjustment::Place(
            corner,
            shares(&drag, &canvas.cast().filter(|_| is_held)?),
        )))
    });
    let onkeydown = sending(send, move |press: KeyboardEvent| {
        let step = if press.shift_key() { 0.05 } else { 0.01 };
        let by = match &*press.key() {
            "ArrowLeft" => [-step, 0.0],
            "ArrowRight" => [step, 0.0],
            "ArrowUp" => [0.0, -step],
            "ArrowDown" => [0.0, step],
            _ => return None,
        };
        press.prevent_default();
        Some(Event::Adjust(Adjustment::Nudge(corner, by)))
    });
    html! {
        <button
            type="button"
            aria-label={NAMES[corner]}
            {onpointerdown}
            {onpointermove}
            {onkeydown}
        />
    }
}
