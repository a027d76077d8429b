//! The few things that markup cannot say: focus, dialogs and a text box's content.

use super::message::Dialog;
use gloo::utils::document;
use sudoku_checker::Cell;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, EventTarget, FocusOptions, HtmlDialogElement, HtmlElement, HtmlTextAreaElement,
};

pub const IMPORT_BOX: &str = "import-text";
pub const COPY_BOX: &str = "copy-text";

pub fn element_by_id(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

/// The target, or the nearest element around it, that matches the selector.
pub fn closest(target: Option<EventTarget>, selector: &str) -> Option<Element> {
    target?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn cell_id(cell: Cell) -> String {
    format!("r{}c{}", cell.row(), cell.column())
}

pub fn cell_of(element: &Element) -> Option<Cell> {
    let [b'r', row, b'c', column] = *element.id().as_bytes() else {
        return None;
    };
    Cell::new(
        row.wrapping_sub(b'0').into(),
        column.wrapping_sub(b'0').into(),
    )
}

/// Set before drawing: in the middle of an update, a new `tabindex` on the focused cell makes the
/// browser work out all styles an extra time.
pub fn move_tab_stop(from: Cell, to: Cell) {
    for (cell, index) in [(from, "-1"), (to, "0")] {
        if let Some(element) = element_by_id(&cell_id(cell)) {
            let _ = element.set_attribute("tabindex", index);
        }
    }
}

pub fn focused_cell() -> Option<Cell> {
    cell_of(&document().active_element()?)
}

/// Whether the element that had the focus has gone from the page.
pub fn is_focus_lost() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.tag_name() == "BODY")
}

pub fn focus(id: &str, scroll: bool) {
    if let Some(element) = element_by_id(id) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(!scroll);
        let _ = element
            .unchecked_into::<HtmlElement>()
            .focus_with_options(&options);
    }
}

pub fn show(dialog: Dialog, is_shown: bool) {
    match element_by_id(dialog.id()).map(Element::unchecked_into::<HtmlDialogElement>) {
        Some(element) if is_shown && !element.open() => drop(element.show_modal()),
        Some(element) if !is_shown => element.close(),
        _ => {}
    }
}

pub fn text_box(id: &str) -> Option<HtmlTextAreaElement> {
    element_by_id(id).map(JsCast::unchecked_into)
}
