//! Finding elements, and the cells that they stand for.

use gloo::utils::document;
use sudoku_checker::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};

pub const CELL: &str = "[role=gridcell]";

pub fn find<Kind: JsCast>(selector: &str) -> Option<Kind> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn closest(target: Option<EventTarget>, selector: &str) -> Option<Element> {
    target?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn cell_id(cell: Cell) -> String {
    format!("r{}c{}", cell.row(), cell.column())
}

pub fn cell_of(target: Option<EventTarget>) -> Option<Cell> {
    let [b'r', row, b'c', column] = *closest(target, CELL)?.id().as_bytes() else {
        return None;
    };
    Cell::new(
        row.wrapping_sub(b'0').into(),
        column.wrapping_sub(b'0').into(),
    )
}
