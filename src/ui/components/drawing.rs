//! A hint's step on the grid: just the candidates that matter, and a chain as a numbered path.

use crate::editor::advice::Drawing;
use sudoku_checker::{Candidate, Cell, Digit};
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

pub fn drawing(drawing: &Drawing) -> Html {
    let line = |(index, pair): (usize, &[Candidate])| {
        let ([from_x, from_y], [to_x, to_y]) = (centre(pair[0]), centre(pair[1]));
        html! { <path class={if index % 2 == 0 { "strong" } else { "weak" }} d={format!("M{from_x} {from_y} {to_x} {to_y}")} /> }
    };
    let layers = [
        ("gone", drawing.gone),
        ("basis", drawing.basis),
        ("removed", drawing.removed),
    ];
    let marks = layers.into_iter().flat_map(|(class, marks)| {
        marks
            .iter()
            .map(move |mark| badge(class, centre(mark), mark.digit.to_string()))
    });
    // A cell's number stands where no candidate is drawn or passed through.
    let number = |(index, &cell): (usize, &Cell)| {
        let spots = [7, 1, 9, 3, 5, 4, 6, 2, 8]
            .into_iter()
            .filter_map(Digit::new)
            .map(|digit| Candidate { cell, digit });
        let mut free = spots.filter(|&spot| {
            !drawing.path.contains(&spot) && !layers.iter().any(|(_, marks)| marks.contains(spot))
        });
        badge(
            "number",
            free.next().map_or(corner(cell), centre),
            format!("#{}", index + 1),
        )
    };
    let target = drawing.target.map(corner).map(
        |[x, y]| html! { <path class="target" d={format!("M{} {}h56v56h-56z", x + 2, y + 2)} /> },
    );
    let shapes: Html = target
        .into_iter()
        .chain(drawing.path.windows(2).enumerate().map(line))
        .chain(marks)
        .chain(drawing.numbered.iter().enumerate().map(number))
        .collect();
    html! { <svg class="drawing" viewBox="0 0 540 540" aria-hidden="true">{shapes}</svg> }
}
