//! The card that asks about each doubtful cell, and shows any other as it is in the picture.

use super::Send;
use super::button::{Button, button};
use super::picture::cutting;
use crate::editor::Event;
use crate::editor::board::{Edit, Photo, Sheet};
use crate::editor::words::{counted, listed};
use sudoku_checker::{Cell, Digit};
use web_sys::ImageData;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub cursor: Cell,
    /// A picture does not outlast a reload, though its doubts do.
    pub pixels: Option<ImageData>,
    /// Whether the cursor's cell was read as handwritten notes.
    pub is_noted: bool,
    pub is_comparing: bool,
    pub send: Send,
}

#[component]
pub fn Review(
    Props {
        sheet,
        cursor,
        pixels,
        is_noted,
        is_comparing,
        send,
    }: &Props,
) -> Html {
    let slot = sheet[*cursor];
    let (question, detail) = match (slot.doubt, slot.digit) {
        (Some(_), Some(digit)) => (
            format!(
                "Is this {} {digit}?",
                if digit.get() == 8 { "an" } else { "a" }
            ),
            "If not, type it.",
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
    html! {
        <section class={if slot.is_doubtful() { "card review asking" } else { "card review" }} aria-label="Review of the picture">
            {pixels.as_ref().map(|pixels| cutting(pixels, *cursor))}
            <div class="words" aria-live="polite"><h2>{question}</h2><p>{detail}</p></div>
            if pixels.is_some() {
                <div class="links">
                    <Button label="Picture" class="link narrow-only" pressed={*is_comparing} event={Event::ToggleComparing} {send} />
                    {button("Adjust corners", "link", Event::AdjustCorners, send)}
                </div>
            }
            <div class="answers">
                {other.map(|other| button(label(other), "soft", Event::Edit(Edit::Type(other)), send))}
                if let Some(next) = sheet.doubtful().iter().next() {
                    if slot.is_doubtful() {
                        {button("Yes", "primary", Event::Edit(Edit::Confirm), send)}
                    } else {
                        {button("Review", "primary", Event::Edit(Edit::Select(next)), send)}
                    }
                }
            </div>
        </section>
    }
}

/// What the board does not show of its picture.
pub fn left_out(photo: &Photo) -> Html {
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
    let left_out = (!parts.is_empty()).then(|| format!(" It left out {}.", listed(&parts)));
    html! { <p class="left-out">{"The check is by classic rules only."}{left_out}</p> }
}
