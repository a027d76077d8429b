//! The form of the dialogs that take a text or files.

use super::Send;
use super::button::button;
use crate::editor::{AppState, Event, Purpose};
use sudoku_checker::Link;
use sudoku_checker::PuzzleChoice;
use sudoku_checker::protocol::Command;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub fn import_form(
    state: &AppState,
    purpose: Purpose,
    messages: Html,
    send: &Send,
    on_pick: &Callback<yew::Event>,
) -> Html {
    let (prompt, picker, verb) = match purpose {
        Purpose::Open => (
            "Paste a line of 81 cells, a grid, an array, a table or a link. Many boards at once \
             are fine.",
            "Or open files or pictures",
            "Import",
        ),
        Purpose::Add => (
            "Paste more boards. A name can stand before each.",
            "Or open files or pictures",
            "Add",
        ),
        Purpose::Puzzle => (
            "Paste the puzzle's clues, with 0 or a full stop for an empty cell, or a full key.",
            "Or open a photo or a file",
            "Use",
        ),
    };
    let oninput = send.reform(|input: InputEvent| {
        Event::TextBoxChanged(input.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html! {
        <>
            <label for="import-text">{prompt}</label>
            <textarea
                id="import-text"
                rows={if purpose == Purpose::Open { "11" } else { "9" }}
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                value={state.text_box().text().to_owned()}
                {oninput}
            />
            {messages}
            if state.text_box().hides_typing() {
                {button("Back to what you typed", "link", Event::RestoreTextBox, send)}
            }
            <div class="actions">
                <label class="picker soft">
                    {picker}<input type="file" multiple={
                        purpose != Purpose::Puzzle
                    } onchange={on_pick} />
                </label>
                {button(verb, "primary", Event::ImportTextBox, send)}
            </div>
            if purpose == Purpose::Puzzle { {other_puzzles(state, send)} }
        </>
    }
}

fn other_puzzles(state: &AppState, send: &Send) -> Option<Html> {
    let list = state.list()?;
    let given =
        |clues: sudoku_checker::Board| PuzzleChoice::Given(Link::new(clues.into(), false).into());
    let on_grid = state
        .draft()
        .link()
        .clues()
        .filter(|clues| (1..81).contains(&clues.digits()));
    let choices = [
        ("The clues on the grid", on_grid.map(given)),
        ("The clues that you had locked", list.locked.map(given)),
        (
            "Each entry's own puzzle",
            list.has_own_puzzles.then_some(PuzzleChoice::Own),
        ),
        ("No puzzle", Some(PuzzleChoice::Nothing)),
    ];
    let chip = |(label, source): (&'static str, Option<_>)| {
        Some(button(
            label,
            "chip",
            Event::List(list.id, Command::Choose(source?)),
            send,
        ))
    };
    Some(html! {
        <div class="chips">
            <span>{"Or take:"}</span>{for choices.into_iter().filter_map(chip)}
        </div>
    })
}
