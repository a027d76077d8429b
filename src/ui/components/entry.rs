//! One entry of a list, with what can be done about it.

use super::button::{button, clicking};
use super::{Send, sending};
use crate::editor::Event;
use sudoku_checker::protocol::{Command, Id, Line, Mark, Remedy};
use sudoku_checker::{EntryKey, PuzzleChoice};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A grid with its rules.
const MOST_ROWS: usize = 13;

/// `typed` is the text of its correction, while that is open.
pub fn entry(list: Id, line: &Line, is_open: bool, typed: Option<&AttrValue>, send: &Send) -> Html {
    let remedy = |remedy: &Remedy| match remedy {
        Remedy::Correct => ("Correct", Event::List(list, Command::Edit(line.key))),
        Remedy::UseAsPuzzle => (
            "Use as the puzzle",
            Event::List(list, Command::Choose(PuzzleChoice::Entry(line.key))),
        ),
        Remedy::UseAsKey => (
            "Use as the key",
            Event::List(list, Command::Choose(PuzzleChoice::Entry(line.key))),
        ),
        Remedy::UseAsAnswer => (
            "Use as an answer",
            Event::List(list, Command::UseAsAnswer(line.key)),
        ),
        Remedy::PlaceCorners => ("Adjust corners", Event::PlaceEntry(line.key)),
    };
    let EntryKey {
        source,
        table,
        row,
        column,
    } = line.key;
    let remedies = line
        .remedies
        .iter()
        .map(remedy)
        .chain(is_open.then_some(("Remove", Event::List(list, Command::Remove(line.key)))));
    html! {
        <li key={format!("{source}-{table}-{row}-{column}")}>
            <button
                type="button"
                aria-current={is_open.then_some("true")}
                onclick={clicking(send, Event::List(list, Command::Open(Some(line.key))))}
            >
                {verdict(line, &line.detail)}
            </button>
            if let Some(typed) = typed.filter(|_| is_open) {
                {correction(typed, send)}
            } else {
                <div class="remedies">
                    for (label, event) in remedies { {button(label, "link", event, send)} }
                </div>
            }
        </li>
    }
}

pub fn verdict(line: &Line, detail: &str) -> Html {
    let class = match line.mark {
        Mark::Good => "mark good",
        Mark::Bad => "mark wrong",
        Mark::Open => "mark open",
        Mark::Unknown => "mark unknown",
        Mark::Puzzle => "mark puzzle",
    };
    html! {
        <>
            <i {class} aria-hidden="true" />
            <span>
                <strong>{&line.name}</strong>
                {" "}<small>{format!("{}{detail}", line.verdict)}</small>
            </span>
        </>
    }
}

fn correction(text: &AttrValue, send: &Send) -> Html {
    let oninput = send.reform(|input: InputEvent| {
        Event::RetypeEntry(input.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let lines = text.lines().count();
    let onkeydown = sending(send, move |press: KeyboardEvent| {
        (press.key() == "Enter" && !press.shift_key() && lines <= 1).then(|| {
            press.prevent_default();
            Event::CorrectEntry
        })
    });
    html! {
        <div class="correction">
            <textarea
                aria-label="The text of this entry"
                rows={lines.clamp(3, MOST_ROWS).to_string()}
                spellcheck="false"
                autocapitalize="off"
                value={text.clone()} {oninput} {onkeydown} />
            <div class="actions">
                {button("Cancel", "soft", Event::CancelCorrection, send)}
                {button("Check it", "primary", Event::CorrectEntry, send)}
            </div>
        </div>
    }
}
