//! What was guessed of a table: one quiet line, which opens to change any of it.

use super::{Send, sending};
use crate::editor::Event;
use sudoku_checker::protocol::{Command, Guesses, Id};
use sudoku_checker::{Choices, Column, Columns};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// The sheet, and how it is read.
type Way = (Option<usize>, Choices);

struct Chooser {
    label: &'static str,
    /// Each with its value. `None` stands for none, or for all.
    options: Vec<(Option<usize>, String)>,
    chosen: Option<usize>,
    choose: fn(&mut Way, Option<usize>),
}

pub fn guesses(list: Id, guesses: &Guesses, send: &Send) -> Html {
    let (mut choosers, mut said) = (Vec::new(), Vec::new());
    if !guesses.sheets.is_empty() {
        let options = with(Some("All sheets"), guesses.sheets.iter().cloned());
        said.extend(
            options
                .iter()
                .find(|(sheet, _)| *sheet == guesses.sheet)
                .map(|(_, name)| name.clone()),
        );
        choosers.push(Chooser {
            label: "Sheet",
            options,
            chosen: guesses.sheet,
            choose: |way, sheet| *way = (sheet, Choices::default()),
        });
    }
    if let Some(columns) = &guesses.columns {
        said.extend(column_words(columns));
        choosers.extend(column_choosers(columns));
    }
    let way = (guesses.sheet, guesses.choices.clone());
    html! {
        <details class="guesses">
            <summary><span>{said.join(" · ")}</span></summary>
            <div>for chooser in choosers { {select(list, chooser, way.clone(), send)} }</div>
        </details>
    }
}

fn with(
    none: Option<&str>,
    options: impl Iterator<Item = (usize, String)>,
) -> Vec<(Option<usize>, String)> {
    none.map(|none| (None, none.into()))
        .into_iter()
        .chain(options.map(|(value, label)| (Some(value), label)))
        .collect()
}

fn column_words(columns: &Columns) -> impl Iterator<Item = String> {
    let kinds = [
        ("Answers", &columns.answers),
        ("Names", &columns.name),
        ("Puzzles", &columns.puzzles),
    ];
    kinds
        .into_iter()
        .filter(|(_, chosen)| !chosen.is_empty())
        .map(|(kind, chosen)| {
            let titles: Vec<_> = chosen
                .iter()
                .filter_map(|&column| columns.titles.get(column).cloned())
                .collect();
            format!("{kind}: {}", titles.join(", "))
        })
}

fn column_choosers(columns: &Columns) -> Vec<Chooser> {
    let titled = |none| with(none, columns.titles.iter().cloned().enumerate());
    let has_several = columns.answers.len() > 1;
    let mut choosers = vec![
        Chooser {
            label: "Name column",
            options: titled(Some("None")),
            chosen: columns.name.first().copied(),
            choose: |way, column| way.1.name = Some(column),
        },
        Chooser {
            label: "Answer column",
            options: titled(has_several.then_some("All with answers")),
            chosen: columns.answers.first().copied().filter(|_| !has_several),
            choose: |way, column| way.1.answer = column.map(Column::At),
        },
        Chooser {
            label: "Puzzle column",
            options: titled(Some("None")),
            chosen: columns.puzzles.first().copied(),
            choose: |way, column| way.1.puzzle = Some(column),
        },
    ];
    choosers.extend(columns.has_titles.map(|has_titles| Chooser {
        label: "First row",
        options: vec![
            (None, "Holds titles".into()),
            (Some(0), "Is a record".into()),
        ],
        chosen: (!has_titles).then_some(0),
        choose: |way, record| way.1.has_titles = Some(record.is_none()),
    }));
    choosers
}

fn select(
    list: Id,
    Chooser {
        label,
        options,
        chosen,
        choose,
    }: Chooser,
    way: Way,
    send: &Send,
) -> Html {
    let onchange = sending(send, move |change: yew::Event| {
        let (select, mut way) = (
            change.target_unchecked_into::<HtmlSelectElement>(),
            way.clone(),
        );
        choose(&mut way, select.value().parse().ok());
        // It shows what was read, which changes only if the table can be read the new way.
        select.set_value(&value(chosen));
        Some(Event::List(
            list,
            Command::Reread {
                sheet: way.0,
                choices: way.1,
            },
        ))
    });
    html! {
        <label key={format!("{label} {}", value(chosen))}>{label}
            <select {onchange}>
                for (each, title) in options { <option value={value(each)} selected={each == chosen}>{title}</option> }
            </select>
        </label>
    }
}

fn value(option: Option<usize>) -> String {
    option.map(|option| option.to_string()).unwrap_or_default()
}
