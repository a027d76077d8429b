//! The answer to "Am I on track?", and the buttons that ask for more.

use super::Send;
use super::button::{Button, icon_button};
use super::icon::Icon;
use super::picture::cutting;
use super::unbroken::unbroken;
use crate::editor::{Dialog, Event};
use sudoku_checker::protocol::{Card, Place};
use web_sys::ImageBitmap;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Option<Card>,
    /// The straightened picture that the board came from.
    pub pixels: Option<ImageBitmap>,
    /// Whether the next card is on its way.
    pub is_waiting: bool,
    pub send: Send,
}

/// `#diagnosis` is always there, or a screen reader would miss its first text.
#[component]
pub fn Diagnosis(
    Props {
        card,
        pixels,
        is_waiting,
        send,
    }: &Props,
) -> Html {
    let class = |place| match place {
        Place::Main => "primary main",
        Place::Onward => "primary onward",
        Place::Lesser => "soft lesser",
        Place::Back => "soft back",
        Place::Extra => "link extra",
        Place::Walk => "link walk",
    };
    html! {
        <div class={if card.is_some() { "card diagnosis" } else { "absent" }}>
            <div id="diagnosis" aria-live="polite" tabindex={card.as_ref().map(|_| "0")}>
                if let Some(card) = card {
                    <h2>{unbroken(&card.heading)}</h2>
                    if let Some(pixels) = pixels.as_ref().filter(|_| !card.cuttings.is_empty()) {
                        <div class="cuttings">
                            for cell in card.cuttings.iter() { {cutting(pixels, cell)} }
                        </div>
                    }
                    // The spaces keep sentences apart for whatever reads the text without its markup.
                    if !card.links.is_empty() {
                        <ol>for link in &card.links { {" "}<li>{link}</li> }</ol>
                    }
                    for paragraph in &card.paragraphs { {" "}<p>{paragraph}</p> }
                }
            </div>
            if let Some(card) = card {
                <div class="steps" aria-disabled={is_waiting.then_some("true")}>
                    // By key, or the focus would pass from a button that turns the page to one that tells the digit.
                    for action in &card.actions {
                        <Button
                            key={class(action.place)}
                            label={action.label.clone()}
                            class={class(action.place)}
                            event={Event::Ask(action.ask)}
                            {send}
                        />
                    }
                </div>
                {icon_button(
                    "Share", "tool bare share", Icon::SHARE, Event::Open(Dialog::Share), send
                )}
                {icon_button(
                    "Close the answer", "tool bare close", Icon::CLOSE, Event::CloseAdvice, send
                )}
            }
        </div>
    }
}
