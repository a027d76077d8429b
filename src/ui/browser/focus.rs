//! Where the focus goes, and what is scrolled into view, after the page is drawn.

use super::dom::{CELL, cell_id, find};
use crate::editor::{Effect, Part};
use gloo::utils::document;
use std::cell::Cell;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlTextAreaElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

#[derive(Default)]
pub struct Focus {
    /// Whether a button was just pressed by mouse or touch, after which typing should go on.
    pub was_clicked: Cell<bool>,
    /// Whether a button had the focus, which is lost if the button goes.
    pub was_on_button: Cell<bool>,
    /// Whether the user has clicked, typed or tabbed here.
    pub is_touched: Cell<bool>,
}

impl Focus {
    /// In a frame, to take the focus or to reveal anything would scroll the page around it.
    pub fn must_keep_still(&self) -> bool {
        let window = gloo::utils::window();
        !self.is_touched.get() && window.top().ok().flatten().is_none_or(|top| top != window)
    }

    pub fn settle(&self, cursor: sudoku_checker::Cell, effects: &[Effect]) {
        move_tab_stop(cursor);
        let cursor = &*format!("#{}", cell_id(cursor));
        let active = document().active_element();
        let is_on = |selector| {
            active
                .as_ref()
                .is_some_and(|active| active.matches(selector).unwrap_or(false))
        };
        let was_clicked = self.was_clicked.take();
        let is_asked = effects
            .iter()
            .any(|effect| matches!(effect, Effect::FocusGrid));

        if is_on(CELL) && !is_on(cursor) {
            focus(cursor, true);
        }
        // A key in the grid is by far the commonest case.
        if is_on(CELL) && effects.is_empty() {
            return;
        }
        let is_lost = self.was_on_button.get() && is_on("body, :disabled, [hidden] *");
        if let Some(text_box) = find("dialog[open] textarea").or_else(|| find(".list textarea"))
            && select_fault(&text_box, effects)
        {
            return;
        }
        if find::<Element>("dialog[open]").is_some() {
            if is_lost {
                focus("dialog[open] button", true);
            }
            return;
        }
        let is_held =
            is_on(".by-hand textarea") || find::<Element>(".menu:not([hidden])").is_some();
        let is_passed_on = is_lost
            && !was_clicked
            && !is_asked
            && focus(".diagnosis .primary, .review .primary", true);
        if !is_held && !is_passed_on && (is_asked || was_clicked || is_lost) {
            focus(cursor, !was_clicked || is_asked);
        }
    }
}

/// Best done before drawing: in the middle of an update, a new `tabindex` on the focused cell makes
/// the browser work out all styles an extra time.
pub fn move_tab_stop(cursor: sudoku_checker::Cell) {
    let cell = document().get_element_by_id(&cell_id(cursor));
    let stop = find::<Element>("[role=gridcell][tabindex='0']");
    if stop != cell {
        for (element, index) in [(stop, "-1"), (cell, "0")] {
            element.map(|element| element.set_attribute("tabindex", index));
        }
    }
}

/// False if there is no such element.
fn focus(selector: &str, may_scroll: bool) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!may_scroll);
    find::<HtmlElement>(selector)
        .is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// False if none is asked for.
fn select_fault(text_box: &HtmlTextAreaElement, effects: &[Effect]) -> bool {
    for effect in effects {
        if let Effect::SelectText(fault) = effect {
            // A text box scrolls to its caret when it takes the focus, and not to a selection.
            let _ = text_box
                .blur()
                .and(text_box.set_selection_range(fault.start, fault.start));
            let _ = text_box
                .focus()
                .and(text_box.set_selection_range(fault.start, fault.end));
            return true;
        }
    }
    false
}

pub fn reveal(part: Part) {
    let selector = match part {
        Part::Board => ".title",
        Part::Correction => "li:has(.correction)",
        Part::Diagnosis => ".diagnosis",
        Part::Message => ".messages",
        Part::Progress => ".progress",
        Part::OpenEntry => return show_open_entry().unwrap_or_default(),
    };
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find::<Element>(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls the list alone, because the page must stay still under the button that steps.
fn show_open_entry() -> Option<()> {
    let scroller = find::<Element>(".scroller")?;
    let entry = find::<Element>(".scroller [aria-current]")?;
    let frame = scroller.get_bounding_client_rect();
    let line = entry.get_bounding_client_rect();
    let hidden = (line.top() - frame.top()).min(0.0) + (line.bottom() - frame.bottom()).max(0.0);
    scroller.set_scroll_top(scroller.scroll_top() + hidden as i32);
    Some(())
}
