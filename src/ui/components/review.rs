//! The card that asks about each doubtful cell, and shows any other as it is in the picture.

use super::Send;
use super::button::{Button, button};
use super::picture::cutting;
use crate::editor::{Dialog, Edit, Event, Sheet, counted};
use sudoku_checker::Cell;
use web_sys::ImageData;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub cursor: Cell,
    /// A picture does not outlast a reload, though its doubts do.
    pub pixels: Option<ImageData>,
    pub is_comparing: bool,
    pub can_adjust: bool,
    pub send: Send,
}

#[component]
pub fn Review(
    Props {
        sheet,
        cursor,
        pixels,
        is_comparing,
        can_adjust,
        send,
    }: &Props,
) -> Html {
    let (slot, doubtful) = (sheet[*cursor], sheet.doubtful());
    let left = counted(doubtful.len(), "doubtful cell", "doubtful cells");
    let (question, detail) = match (slot.is_doubtful, slot.digit) {
        (true, Some(digit)) => (
            format!(
                "Is this {} {digit}?",
                if digit.get() == 8 { "an" } else { "a" }
            ),
            format!("{left}. If not, type it."),
        ),
        (true, None) => ("Is this empty?".into(), format!("{left}. If not, type it.")),
        _ if doubtful.is_empty() => (
            "Read from the picture".into(),
            "Choose any cell to compare it.".into(),
        ),
        _ => ("Read from the picture".into(), format!("{left} left.")),
    };
    let action = match doubtful.iter().next() {
        _ if slot.is_doubtful => button("Yes", "primary", Event::Edit(Edit::Confirm), send),
        Some(next) => button("Review", "primary", Event::Edit(Edit::Select(next)), send),
        None => Html::default(),
    };
    html! {
        <section class={if slot.is_doubtful { "card review asking" } else { "card review" }} aria-label="Review of the picture">
            {pixels.as_ref().map(|pixels| cutting(pixels, *cursor))}
            <div class="words">
                <div aria-live="polite"><h2>{question}</h2><p>{detail}</p></div>
                if pixels.is_some() { <Button label="Picture" class="link narrow-only" pressed={*is_comparing} event={Event::ToggleComparing} {send} /> }
                if *can_adjust { {button("Adjust corners", "link", Event::Open(Dialog::Corners), send)} }
            </div>
            {action}
        </section>
    }
}
