//! The digits for touch, and what they write.

use super::Send;
use super::button::{button, icon_button, toggle};
use super::icon::Icon;
use crate::editor::Event;
use crate::editor::board::Edit;
use sudoku_checker::Digit;
use sudoku_checker::protocol::Mode;
use yew::prelude::*;

const MODES: [(&str, Mode); 3] = [
    ("Answer", Mode::Answer),
    ("Clue", Mode::Clue),
    ("Pencil", Mode::Pencil),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub mode: Mode,
    pub send: Send,
}

#[component]
pub fn Keypad(Props { mode, send }: &Props) -> Html {
    html! {
        <div class="keypad" role="group" aria-label="Keypad" data-mode={MODES[*mode as usize].0}>
            <div class="keys digits">
                for digit in Digit::all() {
                    {button(digit.to_string(), "", Event::Edit(Edit::Type(Some(digit))), send)}
                }
            </div>
            <div class="segments modes" role="group" aria-label="A digit writes">
                for (label, each) in MODES {
                    {toggle(label, each == *mode, Event::SetMode(each), send)}
                }
            </div>
            <div class="keys others">
                {icon_button("Blank", "", Icon::BLANK, Event::Edit(Edit::Type(None)), send)}
                {icon_button("Erase", "", Icon::ERASE, Event::Edit(Edit::Backspace), send)}
            </div>
        </div>
    }
}
