//! The answer to "Am I on track?", and the buttons that ask for more.

use super::Send;
use super::button::{Button, icon_button};
use super::icon::Icon;
use super::picture::cutting;
use crate::editor::Event;
use crate::editor::advice::{Card, Place};
use web_sys::ImageData;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Option<Card>,
    /// The straightened picture that the board came from.
    pub pixels: Option<ImageData>,
    pub send: Send,
}

/// `#diagnosis` is always there, or a screen reader would miss its first text.
#[component]
pub fn Diagnosis(Props { card, pixels, send }: &Props) -> Html {
    let class = |place| match place {
        Place::Main => "primary main",
        Place::Onward => "primary onward",
        Place::Lesser => "soft lesser",
        Place::Back => "soft back",
        Place::Marks => "link marks",
    };
    html! {
        <div class={if card.is_some() { "card diagnosis" } else { "absent" }}>
            <div id="diagnosis" aria-live="polite" tabindex={card.as_ref().map(|_| "0")}>
                if let Some(card) = card {
                    <h2>{&card.heading}</h2>
                    if let Some(pixels) = pixels.as_ref().filter(|_| !card.cuttings.is_empty()) {
                        <div class="cuttings">for cell in card.cuttings.iter() { {cutting(pixels, cell)} }</div>
                    }
                    // The space keeps sentences apart for whatever reads the text without its markup.
                    for paragraph in &card.paragraphs { {" "}<p>{paragraph}</p> }
                }
            </div>
            if let Some(card) = card {
                <div class="steps">
                    // By key, or the focus would pass from a button that turns the page to one that tells the digit.
                    for action in &card.actions {
                        <Button key={class(action.place)} label={action.label} class={class(action.place)} event={Event::Ask(action.ask)} {send} />
                    }
                </div>
                {icon_button("Close the answer", "tool bare close", Icon::CLOSE, Event::CloseAdvice, send)}
            }
        </div>
    }
}
