//! One entry of a list, with what can be done about it.

use super::button::{button, clicking};
use super::icon::Icon;
use super::{Send, sending};
use crate::editor::Event;
use crate::editor::import::Placing;
use crate::editor::list::{Change, Choice, Line, Mark, Remedy};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const USE_AS_PUZZLE: &str = "Use as the puzzle";
/// A grid with its rules.
const MOST_ROWS: usize = 13;

pub fn entry(line: &Line, send: &Send) -> Html {
    let open = Event::List(Change::Open(line.index));
    let remedy = line.remedy.as_ref().map(|remedy| match remedy {
        Remedy::UseAsPuzzle => html! {
            <button type="button" class="tool use" aria-label={USE_AS_PUZZLE} title={USE_AS_PUZZLE}
                onclick={clicking(send, Event::List(Change::Use(Choice::Entry(line.index))))}>{Icon::PUZZLE.draw()}</button>
        },
        Remedy::Correct(text) if line.is_open => correction(text, send),
        Remedy::Correct(_) => button("Correct", "link", open.clone(), send),
        Remedy::PlaceCorners(picture, entry) => button("Adjust corners", "link", Event::PlaceCorners(Placing::new(picture.clone(), Some(*entry))), send),
    });
    html! {
        <li key={line.index}>
            <button type="button" aria-current={line.is_open.then_some("true")} onclick={clicking(send, open)}>{verdict(line)}</button>
            if let Some(remedy) = remedy { {remedy} }
        </li>
    }
}

pub fn verdict(line: &Line) -> Html {
    let class = match line.mark {
        Mark::Good => "mark good",
        Mark::Bad => "mark wrong",
        Mark::Open => "mark open",
        Mark::Unknown => "mark unknown",
        Mark::Puzzle => "mark puzzle",
    };
    html! { <><i {class} aria-hidden="true" /><span><strong>{line.name.clone()}</strong>{" "}<small>{&line.verdict}</small></span></> }
}

fn correction(text: &str, send: &Send) -> Html {
    let oninput = send.reform(|input: InputEvent| {
        Event::List(Change::Retype(
            input.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let lines = text.lines().count();
    let onkeydown = sending(send, move |press: KeyboardEvent| {
        (press.key() == "Enter" && !press.shift_key() && lines <= 1).then(|| {
            press.prevent_default();
            Event::List(Change::Correct)
        })
    });
    html! {
        <div class="correction">
            <textarea aria-label="The text of this entry" rows={lines.clamp(3, MOST_ROWS).to_string()} spellcheck="false" autocapitalize="off"
                value={text.to_owned()} {oninput} {onkeydown} />
            {button("Check it", "primary", Event::List(Change::Correct), send)}
        </div>
    }
}
