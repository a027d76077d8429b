//! The choices of the dialogs `Export` and `Share`.

use super::Send;
use super::button::{Button, button};
use crate::editor::sharing::Export;
use crate::editor::{AppState, Event};
use crate::ui::browser::has_share_sheet;
use sudoku_checker::Format;
use sudoku_checker::protocol::Command;
use yew::prelude::*;

const CHOICES: [(&str, Export); 6] = [
    ("Line", Export::Board(Format::Line)),
    ("Printout", Export::Board(Format::Printout)),
    ("CSV", Export::Board(Format::Csv)),
    ("Nested list", Export::Board(Format::NestedList)),
    ("Candidates", Export::Candidates),
    ("Report", Export::Report),
];

pub fn export(state: &AppState, send: &Send) -> Html {
    let sharing = state.sharing();
    let choice = |name: &str, sample: &str, copy: Option<Event>, download: Event| {
        let verbs = copy
            .map(|copy| ("Copy", copy))
            .into_iter()
            .chain([("Download", download)]);
        html! {
            <div class="choice">
                <p>{name}<small>{sample}</small></p>
                for (label, event) in verbs {
                    <Button {label} name={format!("{label} {name}")} class="soft" {event} {send} />
                }
            </div>
        }
    };
    let board = |(name, export)| {
        let text = sharing.text(export);
        let sample = text
            .lines()
            .find(|line| line.contains(char::is_alphanumeric));
        choice(
            name,
            sample.unwrap_or_default(),
            Some(Event::Copy(export)),
            Event::Download(export),
        )
    };
    let verdicts = state.list().map(|list| {
        choice(
            "Verdicts",
            "of the list, as CSV",
            None,
            Event::List(list.id, Command::DownloadVerdicts(sharing.site.into())),
        )
    });
    CHOICES.into_iter().map(board).chain(verdicts).collect()
}

pub fn share(state: &AppState, send: &Send) -> Html {
    html! {
        <>
            <p>
                {if state.advice().is_some() {
                    "Each of these shows the step that is open."
                } else {
                    "Each of these shows the board and its report."
                }}
            </p>
            {button("Copy link", "primary", Event::Copy(Export::Link), send)}
            {button("Copy text", "soft", Event::Copy(Export::Text), send)}
            {button("Copy picture", "soft", Event::CopyPicture, send)}
            if has_share_sheet() {
                {button("Send with another app", "soft", Event::ShareElsewhere, send)}
            }
        </>
    }
}
