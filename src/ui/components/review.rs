//! The card that asks about each doubtful cell, and shows any other as it is in the picture.

use super::Send;
use super::button::{Button, button};
use super::picture::{cutting, whole};
use crate::editor::Event;
use crate::editor::board::{Edit, Sheet};
use sudoku_checker::protocol::{Photo, counted, listed};
use sudoku_checker::{Cell, Digit};
use web_sys::ImageBitmap;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub cursor: Cell,
    /// A link brings doubts without their picture.
    pub pixels: Option<ImageBitmap>,
    /// False while the question of the rules comes first.
    pub may_ask: bool,
    /// Whether the picture's file is at hand, to place its corners.
    pub has_file: bool,
    /// Whether the cursor's cell was read as handwritten notes.
    pub is_noted: bool,
    pub is_comparing: bool,
    /// Until a cell is chosen, an empty one would show nothing.
    pub is_chosen: bool,
    pub send: Send,
}

#[component]
pub fn Review(
    Props {
        sheet,
        cursor,
        pixels,
        may_ask,
        has_file,
        is_noted,
        is_comparing,
        is_chosen,
        send,
    }: &Props,
) -> Html {
    let mut slot = sheet[*cursor];
    slot.doubt.take_if(|_| !may_ask);
    let is_hidden = slot.doubt.is_some_and(|doubt| doubt.is_hidden) && slot.digit.is_none();
    let (question, detail) = match (slot.doubt, slot.digit) {
        (Some(_), Some(digit)) => (
            format!(
                "Is this {} {digit}?",
                if digit.get() == 8 { "an" } else { "a" }
            ),
            "If not, type it.",
        ),
        (Some(_), None) if is_hidden => (
            "This cell is hidden. Is it empty?".into(),
            "Look at the original, and type its digit.",
        ),
        (Some(_), None) if *is_noted => ("Is this only a note?".into(), "If not, type it."),
        (Some(_), None) => ("Is this empty?".into(), "If not, type it."),
        (None, _) => (
            "Read from the picture".into(),
            "Choose any cell to compare it.",
        ),
    };
    let other = slot
        .doubt
        .map(|doubt| doubt.next_likeliest)
        .filter(|other| *other != slot.digit);
    let label =
        |other: Option<Digit>| other.map_or("No, empty".into(), |digit| format!("No, {digit}"));
    let shows_cell = *is_chosen || slot.is_doubtful() || slot.digit.is_some();
    let shown = |pixels| {
        if shows_cell {
            cutting(pixels, *cursor)
        } else {
            whole(pixels)
        }
    };
    html! {
        <section
            class={if slot.is_doubtful() { "card review asking" } else { "card review" }}
            aria-label="Review of the picture"
        >
            {pixels.as_ref().map(shown)}
            <div class="words" aria-live="polite"><h2>{question}</h2><p>{detail}</p></div>
            if pixels.is_some() {
                <div class="links">
                    <Button
                        label="Picture"
                        class="link narrow-only"
                        pressed={*is_comparing}
                        event={Event::ToggleComparing}
                        {send}
                    />
                    if *has_file { {button("Adjust corners", "link", Event::AdjustCorners, send)} }
                </div>
            }
            <div class="answers">
                {other.map(
                    |other| button(label(other), "soft", Event::Edit(Edit::Type(other)), send)
                )}
                if let Some(next) = sheet.doubtful().iter().next().filter(|_| *may_ask) {
                    if slot.is_doubtful() {
                        {button(
                            "Yes",
                            if is_hidden { "soft" } else { "primary" },
                            Event::Edit(Edit::Confirm),
                            send
                        )}
                    } else {
                        {button("Review", "primary", Event::Edit(Edit::Select(next)), send)}
                    }
                }
            </div>
        </section>
    }
}

/// What the board does not show of its picture.
pub fn left_out(photo: &Photo) -> Option<Html> {
    let mut parts = Vec::new();
    if !photo.noted.is_empty() {
        parts.push(format!(
            "the handwritten marks in {}",
            counted(photo.noted.len(), "cell", "cells")
        ));
    }
    if photo.other_grids > 0 {
        parts.push(counted(photo.other_grids, "other grid", "other grids"));
    }
    (!parts.is_empty()).then(|| {
        html! {
            <p class="left-out">{format!("The page left out {}.", listed(&parts, "and"))}</p>
        }
    })
}
