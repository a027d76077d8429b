//! A hint's step on the grid: just the candidates that matter, and a chain as arrows between lettered cells.

use crate::editor::advice::{Drawing, letter};
use sudoku_checker::{Candidate, Cell, Digit, Marks};
use yew::prelude::*;

/// The side of a cell, in the drawing's units.
const CELL: usize = 60;

fn corner(cell: Cell) -> [usize; 2] {
    [cell.column(), cell.row()].map(|line| (line - 1) * CELL)
}

/// Where a pencil mark would stand.
fn centre(candidate: Candidate) -> [usize; 2] {
    let (place, [left, top]) = (
        usize::from(candidate.digit.get() - 1),
        corner(candidate.cell),
    );
    [left + 13 + 17 * (place % 3), top + 13 + 17 * (place / 3)]
}

fn badge(class: &'static str, [x, y]: [usize; 2], text: String) -> Html {
    html! { <g {class} transform={format!("translate({x} {y})")}><circle /><text>{text}</text><path d="M-7 7 7-7" /></g> }
}

/// `marks` are the solver's own, which stay in view under it.
pub fn drawing(drawing: &Drawing, marks: Marks) -> Html {
    let layers = [
        ("gone", drawing.gone),
        ("denied", drawing.denied),
        ("basis", drawing.basis),
        ("removed", drawing.removed),
    ];
    let badges = layers.into_iter().flat_map(|(class, marks)| {
        marks
            .iter()
            .map(move |mark| badge(class, centre(mark), mark.digit.to_string()))
    });
    // A cell's letter stands where no candidate is drawn or passed through.
    let label = |(index, &cell): (usize, &Cell)| {
        let spots = [7, 1, 9, 3, 5, 4, 6, 2, 8]
            .into_iter()
            .filter_map(Digit::new)
            .map(|digit| Candidate { cell, digit });
        let free = spots.filter(|&spot| {
            !drawing.path.contains(&spot) && !layers.iter().any(|(_, marks)| marks.contains(spot))
        });
        badge(
            "letter",
            free.min_by_key(|&spot| marks.contains(spot))
                .map_or(corner(cell), centre),
            letter(index),
        )
    };
    let arrows = drawing
        .path
        .windows(2)
        .enumerate()
        .map(|(index, pair)| arrow(index % 2 == 0, pair[0], pair[1]));
    let shapes: Html = arrows
        .chain(badges)
        .chain(drawing.lettered.iter().enumerate().map(label))
        .collect();
    html! {
        <svg class="drawing" viewBox="0 0 540 540" aria-hidden="true">
            <marker id="head" viewBox="0 -4 8 8" refX="18" markerUnits="userSpaceOnUse" markerWidth="10" markerHeight="10" orient="auto"><path d="M0-4 8 0 0 4z" /></marker>
            {shapes}
        </svg>
    }
}

/// A strong link joins the only two options, and a weak one two that clash.
fn arrow(is_strong: bool, from: Candidate, to: Candidate) -> Html {
    let ([from_x, from_y], [to_x, to_y]) = (centre(from), centre(to));
    let class = classes!(
        if is_strong { "strong" } else { "weak" },
        (from.cell != to.cell).then_some("headed")
    );
    html! { <path {class} d={format!("M{from_x} {from_y} {to_x} {to_y}")} /> }
}
