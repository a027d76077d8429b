//! The export dialog's choices.

use super::Send;
use super::button::Button;
use crate::editor::list::{Change, File};
use crate::editor::{Event, Export};
use sudoku_checker::Format;
use yew::prelude::*;

const CHOICES: [(&str, &str, Export); 5] = [
    ("Line", "530070000600195…", Export::Board(Format::Line)),
    (
        "Printout",
        "5 3 . | . 7 . | …",
        Export::Board(Format::Printout),
    ),
    ("CSV", "5,3,0,0,7,0,0,0,0", Export::Board(Format::Csv)),
    (
        "Nested list",
        "[[5, 3, 0, 0, 7, …",
        Export::Board(Format::NestedList),
    ),
    ("Report", "as under the grid", Export::Report),
];

pub fn export(has_list: bool, send: &Send) -> Html {
    let choice = |name: &str, sample: &'static str, copy: Option<Event>, download: Event| {
        let verbs = copy
            .map(|copy| ("Copy", copy))
            .into_iter()
            .chain([("Download", download)]);
        html! {
            <div class="choice">
                <p>{name}<small>{sample}</small></p>
                for (label, event) in verbs { <Button {label} name={format!("{label} {name}")} class="soft" {event} {send} /> }
            </div>
        }
    };
    let verdicts = has_list.then(|| {
        choice(
            "Verdicts",
            "of the list, as CSV",
            None,
            Event::List(Change::Download(File::Verdicts)),
        )
    });
    CHOICES
        .into_iter()
        .map(|(name, sample, export)| {
            choice(
                name,
                sample,
                Some(Event::Copy(export)),
                Event::Download(export),
            )
        })
        .chain(verdicts)
        .collect()
}
