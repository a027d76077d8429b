//! The roles in a table: one quiet line, which opens to change any of them.

use super::{Send, sending};
use crate::editor::Event;
use sudoku_checker::protocol::{Command, Guesses, Id};
use sudoku_checker::{Adjustment, Order, Role};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const ROLES: [(Role, &str); 4] = [
    (Role::Answer, "Answers"),
    (Role::Name, "Names"),
    (Role::Puzzle, "Puzzles"),
    (Role::Key, "Keys"),
];
const ORDERS: [(Order, &str); 4] = [
    (Order::Apart, "Each board by itself"),
    (Order::InTurn, "Each puzzle before its answer"),
    (Order::Halves, "The puzzles, and then their answers"),
    (Order::PuzzleFirst, "The first is the puzzle"),
];

/// Its words, whether it is chosen, and what choosing it asks of the list.
type Choice<'a> = (&'a str, bool, Command);

pub fn guesses(list: Id, guesses: &Guesses, send: &Send) -> Html {
    let adjust = |adjustment| Command::Adjust(guesses.table, adjustment);
    let mut selects: Vec<(&str, Vec<Choice>)> = Vec::new();
    if !guesses.sheets.is_empty() {
        let sheets = guesses
            .sheets
            .iter()
            .map(|(sheet, name)| (Some(*sheet), name.as_str()));
        let choice = |(sheet, name)| {
            (
                name,
                sheet == guesses.sheet,
                Command::Sheet(guesses.table.source, sheet),
            )
        };
        selects.push((
            "Sheet",
            [(None, "All sheets")]
                .into_iter()
                .chain(sheets)
                .map(choice)
                .collect(),
        ));
    }
    if let Some(chosen) = guesses.order {
        selects.push((
            "Order",
            ORDERS
                .map(|(order, words)| (words, order == chosen, adjust(Adjustment::Order(order))))
                .into(),
        ));
    }
    let chosen = selects
        .iter()
        .flat_map(|(_, choices)| choices)
        .filter(|(_, is_chosen, _)| *is_chosen);
    let mut said: Vec<String> = chosen.map(|(words, ..)| (*words).into()).collect();
    for (role, words) in ROLES {
        let titles: Vec<_> = guesses
            .columns
            .iter()
            .filter(|column| column.1 == role)
            .map(|column| &*column.0)
            .collect();
        said.extend((!titles.is_empty()).then(|| format!("{words}: {}", titles.join(", "))));
    }
    for (column, (title, chosen, has_boards)) in guesses.columns.iter().enumerate() {
        let roles = ROLES.into_iter().filter(|(role, _)| match role {
            Role::Answer => true,
            Role::Name => !has_boards,
            _ => *has_boards,
        });
        let unused = (
            if *has_boards {
                Role::LeftOut
            } else {
                Role::Text
            },
            "Not used",
        );
        let choice = |(role, words)| {
            (
                words,
                role == *chosen,
                adjust(Adjustment::Column(column, role)),
            )
        };
        selects.push((title, roles.chain([unused]).map(choice).collect()));
    }
    if let Some(chosen) = guesses.has_titles {
        let choice = |(has_titles, words)| {
            (
                words,
                has_titles == chosen,
                adjust(Adjustment::Titles(has_titles)),
            )
        };
        selects.push((
            "First row",
            [(true, "Holds titles"), (false, "Is a record")]
                .map(choice)
                .into(),
        ));
    }
    html! {
        <details class="guesses">
            <summary><span>{said.join(" · ")}</span></summary>
            <div>
                for (place, (label, choices)) in selects.into_iter().enumerate() {
                    {select(list, place, label, choices, send)}
                }
            </div>
        </details>
    }
}

fn select(list: Id, place: usize, label: &str, choices: Vec<Choice>, send: &Send) -> Html {
    let chosen = choices
        .iter()
        .position(|(_, is_chosen, _)| *is_chosen)
        .unwrap_or_default();
    let commands: Vec<_> = choices
        .iter()
        .map(|(.., command)| command.clone())
        .collect();
    let onchange = sending(send, move |change: yew::Event| {
        let select = change.target_unchecked_into::<HtmlSelectElement>();
        let command = commands.get(select.selected_index() as usize)?.clone();
        // It shows what was read, which changes only if the table can be read the new way.
        select.set_selected_index(chosen as i32);
        Some(Event::List(list, command))
    });
    html! {
        <label key={format!("{place} {label} {chosen}")}>{label}
            <select {onchange}>
                for (words, selected, _) in choices { <option {selected}>{words}</option> }
            </select>
        </label>
    }
}
