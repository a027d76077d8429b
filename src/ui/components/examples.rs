//! The three examples.

use super::Send;
use super::button::button;
use crate::editor::{EXAMPLES, Event};
use yew::prelude::*;

pub fn example_buttons(send: &Send) -> Html {
    EXAMPLES
        .iter()
        .enumerate()
        .map(|(index, (name, _))| button(*name, "chip", Event::Example(index), send))
        .collect()
}

pub fn examples(send: &Send) -> Html {
    html! {
        <div class="chips examples">
            <span>{"Stuck? It gives hints too. Try an example:"}</span>{example_buttons(send)}
        </div>
    }
}
