//! Which columns of a table are read.

use super::{Send, sending};
use crate::editor::Event;
use sudoku_checker::Columns;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

type Choose = fn(&mut Columns, Option<usize>);

pub fn columns(chosen: Columns, titles: &[(usize, String)], send: &Send) -> Html {
    let kinds: [(_, _, bool, Choose); 3] = [
        ("Name", chosen.name, true, |columns, column| {
            columns.name = column
        }),
        ("Answer", Some(chosen.answer), false, |columns, column| {
            columns.answer = column.unwrap_or(columns.answer)
        }),
        ("Puzzle", chosen.puzzle, true, |columns, column| {
            columns.puzzle = column
        }),
    ];
    let chooser = |(kind, column, is_optional, choose): (&str, Option<usize>, bool, Choose)| {
        let onchange = sending(send, move |change: yew::Event| {
            let select: HtmlSelectElement = change.target_unchecked_into();
            let mut columns = chosen;
            choose(&mut columns, select.value().parse().ok());
            // It shows what was read, which changes only if the new column can be.
            select.set_value(&value(column));
            Some(Event::ChooseColumns(columns))
        });
        html! {
            <label key={format!("{kind} {column:?}")}>{format!("{kind} column")}
                <select {onchange}>
                    if is_optional { <option value="" selected={column.is_none()}>{"None"}</option> }
                    for (each, title) in titles {
                        <option value={value(Some(*each))} selected={column == Some(*each)}>
                            {if title.is_empty() { format!("Column {}", each + 1) } else { title.clone() }}
                        </option>
                    }
                </select>
            </label>
        }
    };
    html! { <div class="columns-chosen">{for kinds.into_iter().map(chooser)}</div> }
}

fn value(column: Option<usize>) -> String {
    column.map(|column| column.to_string()).unwrap_or_default()
}
