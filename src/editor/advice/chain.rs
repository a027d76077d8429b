//! A chain in plain words, one link at a time. Its cells go by letters, which no digit can be taken for.

use crate::editor::words::distinct;
use sudoku_checker::{Candidate, Cell, Constraint, Step, Technique, Unit};

/// The chains that have a well-known name.
#[derive(Clone, Copy)]
enum Shape {
    Plain,
    Skyscraper,
    Kite,
    TurbotFish,
    X,
    XyWing,
    Xy,
    WWing,
}

fn shape(step: &Step) -> Shape {
    use Constraint::{Digits, Places};
    use Shape::*;
    let (links, digits) = (
        step.constraints(),
        distinct(step.basis().iter().map(|candidate| candidate.digit)).len(),
    );
    let [first, last] = [0, step.basis().len() - 1].map(|end| step.basis()[end]);
    // Which of a cell's row, column and square the unit is.
    let kind = |unit: &Unit, end: Candidate| Unit::of(end.cell).iter().position(|own| own == unit);
    let are_cells = links.iter().all(|link| matches!(link, Digits(_)));
    match links {
        _ if first.digit != last.digit => Plain,
        [Places(_, one), Places(_, other)] if digits == 1 => match (
            kind(one, first),
            kind(other, last),
            step.basis()[1].cell,
            step.basis()[2].cell,
        ) {
            (Some(0), Some(0), from, to) if from.column() == to.column() => Skyscraper,
            (Some(1), Some(1), from, to) if from.row() == to.row() => Skyscraper,
            (Some(0), Some(1), ..) | (Some(1), Some(0), ..) => Kite,
            _ => TurbotFish,
        },
        _ if digits == 1 => X,
        [_, _, _] if are_cells && digits == 3 => XyWing,
        _ if are_cells => Xy,
        [Digits(_), Places(..), Digits(_)] if digits == 2 => WWing,
        _ => Plain,
    }
}

/// Its name, and what that means.
pub fn term(step: &Step) -> (String, String) {
    let (name, special) = match shape(step) {
        Shape::Plain => ("A chain", ""),
        Shape::Skyscraper => (
            "A skyscraper chain",
            " A skyscraper follows one digit along two parallel lines.",
        ),
        Shape::Kite => (
            "A two-string kite chain",
            " A kite follows one digit along a row and a column.",
        ),
        Shape::TurbotFish => (
            "A turbot fish chain",
            " A turbot fish follows one digit through four cells.",
        ),
        Shape::X => ("An X-chain", " An X-chain follows just one digit."),
        Shape::XyWing => (
            "An XY-wing chain",
            " An XY-wing uses three cells with two options each.",
        ),
        Shape::Xy => (
            "An XY-chain",
            " An XY-chain uses only cells with two options each.",
        ),
        Shape::WWing => (
            "A W-wing chain",
            " A W-wing joins two cells with the same two options.",
        ),
    };
    (
        name.into(),
        format!(
            "A chain starts at a choice between two options, and shows that both rule out the same thing.{special}"
        ),
    )
}

/// In the order of their letters.
pub fn cells_of(path: &[Candidate]) -> Vec<Cell> {
    distinct(path.iter().map(|candidate| candidate.cell))
}

/// A to Z, and then A2.
pub fn letter(place: usize) -> String {
    let letter = char::from(b'A' + (place % 26) as u8);
    match place / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}

fn called(step: &Step, candidate: &Candidate) -> String {
    let place = cells_of(step.basis())
        .iter()
        .position(|&cell| cell == candidate.cell);
    format!("cell {}", letter(place.unwrap_or(0)))
}

/// A few sentences for each link. Empty if the step is no chain.
pub fn links(step: &Step) -> Vec<String> {
    let path = if step.technique() == Technique::Chain {
        step.basis()
    } else {
        &[]
    };
    let link = |(index, (constraint, [from, to])): (usize, (&Constraint, &[Candidate; 2]))| {
        let (this, digit) = (called(step, from), from.digit);
        let premise = match (2 * index).checked_sub(1).map(|before| &path[before]) {
            None => format!("Suppose that {this} is not {digit}."),
            Some(truth) if truth.cell == from.cell => {
                format!("As {this} is {}, it is not {digit}.", truth.digit)
            }
            Some(truth) => {
                let mut kinds = Unit::of(from.cell)
                    .into_iter()
                    .zip(["row", "column", "square"]);
                let shared = kinds
                    .find(|(unit, _)| unit.cells().contains(truth.cell))
                    .map_or("", |(_, kind)| kind);
                format!(
                    "The {digit} in {} shares a {shared} with {this}, so {this} is not {digit}.",
                    called(step, truth)
                )
            }
        };
        match constraint {
            Constraint::Digits(_) => {
                format!("{premise} Then it is {}, its only other option.", to.digit)
            }
            Constraint::Places(_, unit) => format!(
                "{premise} Then {} is {digit}: that is the only other place for it in {unit}.",
                called(step, to)
            ),
        }
    };
    step.constraints()
        .iter()
        .zip(path.as_chunks().0)
        .enumerate()
        .map(link)
        .collect()
}

pub fn conclusion(step: &Step) -> String {
    let ends = step.basis().first().zip(step.basis().last());
    ends.map(|(first, last)| {
        format!(
            "So either {} is {} after all, or {} is {}.",
            called(step, first),
            first.digit,
            called(step, last),
            last.digit
        )
    })
    .unwrap_or_default()
}
