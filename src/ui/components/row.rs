//! Nine cells. A key redraws only the rows that it changes.

use crate::editor::{CHANGES_CLUE, Slot};
use crate::ui::browser::cell_id;
use sudoku_checker::Cell;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    None,
    Involved,
    Culprit,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub cell: Cell,
    pub slot: Slot,
    pub is_cursor: bool,
    pub repeat: Repeat,
    pub remark: Option<&'static str>,
    pub is_shaded: bool,
    /// Its place in a hint's chain, from 0.
    pub number: Option<usize>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub looks: [Look; 9],
}

#[component]
pub fn Row(Props { looks }: &Props) -> Html {
    html! { <div role="row">{for looks.iter().map(cell)}</div> }
}

fn cell(look: &Look) -> Html {
    let slot = look.slot;
    let digit = slot
        .digit
        .map(|digit| digit.to_string())
        .unwrap_or_default();
    let mut name = format!(
        "{}, {}",
        if digit.is_empty() { "empty" } else { &digit },
        look.cell
    );
    let mut class = String::new();
    for (applies, class_name, said) in [
        (look.is_cursor, "cursor ", ""),
        (look.is_shaded, "shaded ", ""),
        (slot.is_clue, "clue ", "clue"),
        (slot.is_doubtful, "doubtful ", "doubtful"),
        (
            look.repeat != Repeat::None,
            "repeated ",
            "conflict: repeated digit",
        ),
        (look.repeat == Repeat::Culprit, "culprit ", ""),
        (
            look.remark.is_some(),
            if look.remark == Some("changed") {
                "changed "
            } else {
                "marked "
            },
            look.remark.unwrap_or_default(),
        ),
        (look.remark == Some(CHANGES_CLUE), "departs ", ""),
    ] {
        if applies {
            class += class_name;
            name.extend([", ", said].into_iter().filter(|_| !said.is_empty()));
        }
    }
    name.extend(
        look.number
            .map(|number| format!(", #{} in the chain", number + 1)),
    );
    let content = if slot.shows_marks() {
        name += ", pencil marks";
        name.extend(slot.marks().map(|mark| format!(" {mark}")));
        slot.marks()
            .map(|mark| html! { <i data-mark={mark.to_string()}>{mark.to_string()}</i> })
            .collect()
    } else {
        Html::from(digit)
    };
    // `browser/focus.rs` makes the cursor the tab stop.
    html! {
        <div id={cell_id(look.cell)} role="gridcell" {class} aria-label={name} tabindex="-1">{content}</div>
    }
}
