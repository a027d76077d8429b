//! The answer to "Am I on track?", and the buttons that ask for more.

use super::Send;
use super::button::{button, icon_button};
use super::icon::Icon;
use crate::editor::Event;
use crate::editor::advice::Card;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Option<Card>,
    pub send: Send,
}

/// `#diagnosis` is always there, or a screen reader would miss its first text.
#[component]
pub fn Diagnosis(Props { card, send }: &Props) -> Html {
    html! {
        <div class={if card.is_some() { "card diagnosis" } else { "absent" }}>
            <div id="diagnosis" aria-live="polite" tabindex={card.as_ref().map(|_| "0")}>
                if let Some(card) = card {
                    <h2>{&card.heading}</h2>
                    // The space keeps sentences apart for whatever reads the text without its markup.
                    for paragraph in &card.paragraphs { {" "}<p>{paragraph}</p> }
                }
            </div>
            if let Some(card) = card {
                <div class="actions">
                    for (index, &(label, ask)) in card.actions.iter().enumerate() {
                        {button(label, if index == 0 { "primary" } else { "soft" }, Event::Ask(ask), send)}
                    }
                </div>
                {icon_button("Close the answer", "tool bare close", Icon::CLOSE, Event::CloseAdvice, send)}
            }
        </div>
    }
}
