//! A hint's steps in plain words, for someone who has never heard their names.

use super::chain;
use crate::editor::words::{distinct, listed};
use sudoku_checker::{Constraint, Digit, Hint, Marks, Step, Technique, Unit};

fn digits_of(candidates: Marks) -> Vec<Digit> {
    distinct(candidates.iter().map(|candidate| candidate.digit))
}

fn basis(step: &Step) -> Marks {
    step.basis().iter().copied().collect()
}

/// The unit that holds the step's basis and all that it removes.
fn shared_unit(step: &Step) -> Option<Unit> {
    let cells: Vec<_> = basis(step)
        .cells()
        .iter()
        .chain(step.removed().cells().iter())
        .collect();
    Unit::of(*cells.first()?)
        .into_iter()
        .find(|unit| cells.iter().all(|&cell| unit.cells().contains(cell)))
}

/// The units that the step argues from. For a chain, the one in which it starts.
pub fn units_of(step: &Step) -> Vec<Unit> {
    let unit = |constraint: &Constraint| match *constraint {
        Constraint::Places(_, unit) => unit,
        Constraint::Digits(cell) => Unit::of(cell)[2],
    };
    match step.technique() {
        Technique::NakedSubset => distinct(
            shared_unit(step)
                .into_iter()
                .chain(common_unit(step))
                .take(1),
        ),
        Technique::Chain => step.constraints().iter().take(1).map(unit).collect(),
        _ => distinct(step.constraints().iter().map(unit)),
    }
}

fn common_unit(step: &Step) -> Option<Unit> {
    let cells = basis(step).cells();
    Unit::of(cells.iter().next()?)
        .into_iter()
        .find(|unit| cells.iter().all(|cell| unit.cells().contains(cell)))
}

/// The name of the step's technique, or without a step that of the hint's single, and what it means.
pub fn term(step: Option<&Step>, hint: &Hint) -> (String, String) {
    let Some(step) = step else {
        let (name, meaning) = match hint.constraint() {
            Constraint::Places(..) => (
                "Hidden single",
                "A hidden single is a digit with only one place left in a row, a column or a square.",
            ),
            Constraint::Digits(_) => (
                "Naked single",
                "A naked single is a cell with only one digit left that fits.",
            ),
        };
        return (name.into(), meaning.into());
    };
    let size = step.constraints().len().clamp(2, 4) - 2;
    let (group, many) = (
        ["pair", "triple", "quad"][size],
        ["two", "three", "four"][size],
    );
    match step.technique() {
        Technique::LockedCandidates => (
            "Locked candidates".into(),
            "Candidates are the places where a digit may still go. They are locked when they all lie where a square and a line cross.".into(),
        ),
        Technique::NakedSubset => (format!("Naked {group}"), format!("A naked {group} is {many} cells in which only {many} digits fit. They use those digits up.")),
        Technique::HiddenSubset => (format!("Hidden {group}"), format!("A hidden {group} is {many} digits that fit in only {many} cells. They fill those cells.")),
        Technique::Fish => {
            let (article, name) = [("An", "X-wing"), ("A", "Swordfish"), ("A", "Jellyfish")][size];
            (name.into(), format!("{article} {name} is {many} lines in which one digit fits only where the same {many} lines cross them."))
        }
        _ => chain::term(step),
    }
}

/// For a chain, what follows from its links.
pub fn of_step(step: &Step) -> String {
    let (units, digits, cells) = (
        listed(&units_of(step)),
        listed(&digits_of(basis(step))),
        basis(step).cells().len(),
    );
    let reason = match step.technique() {
        Technique::LockedCandidates => {
            let other = listed(shared_unit(step).as_slice());
            format!(
                "In {units}, the digit {digits} can only go in {other}. So no other cell of {other} can hold {digits}."
            )
        }
        Technique::NakedSubset => format!(
            "In {units}, the {cells} cells with blue marks can hold only {digits}. They use those up, so no other cell there can hold them."
        ),
        Technique::HiddenSubset => format!(
            "In {units}, the digits {digits} fit only in the {cells} cells with blue marks. They fill those cells, so no other digit can go there."
        ),
        Technique::Fish => {
            let runs_across = step
                .basis()
                .first()
                .is_some_and(|first| units_of(step).contains(&Unit::of(first.cell)[0]));
            let crossing = listed(&distinct(
                basis(step)
                    .cells()
                    .iter()
                    .map(|cell| Unit::of(cell)[usize::from(runs_across)]),
            ));
            format!(
                "In {units}, the digit {digits} can only go in {crossing}. So each of those gets its {digits} from a blue mark, and from no other cell."
            )
        }
        _ => {
            return format!(
                "{} Either way, that rules out {}.",
                chain::conclusion(step),
                removals(step)
            );
        }
    };
    format!("{reason} That rules out {}.", removals(step))
}

fn removals(step: &Step) -> String {
    let (cells, digits) = (step.removed().cells(), listed(&digits_of(step.removed())));
    match cells.iter().next() {
        Some(cell) if cells.len() == 1 => format!("the red {digits} in {cell}"),
        _ => format!("the {} red marks", step.removed().iter().count()),
    }
}

/// It names the cell, and not the digit.
pub fn of_single(hint: &Hint, is_from_marks: bool) -> String {
    let cell = hint.single().cell;
    let reason = match (hint.constraint(), hint.steps().is_empty(), is_from_marks) {
        (Constraint::Places(_, unit), false, _) => {
            format!("Now one digit of {unit} has a single place left: {cell}.")
        }
        (Constraint::Digits(_), false, _) => format!("Now one digit is left for {cell}."),
        (Constraint::Places(_, unit), true, true) => format!(
            "By your marks and digits, one digit of {unit} has a single place left: {cell}."
        ),
        (Constraint::Digits(_), true, true) => {
            format!("By your marks and digits, one digit is left for {cell}.")
        }
        (Constraint::Places(_, unit), true, false) => {
            format!(
                "Try each digit that {unit} lacks in its empty cells. One of them repeats everywhere but in {cell}."
            )
        }
        (Constraint::Digits(_), true, false) => format!(
            "The row, the column and the square of {cell} hold eight different digits. That leaves one."
        ),
    };
    format!("{reason} Can you see which? Type it.")
}
