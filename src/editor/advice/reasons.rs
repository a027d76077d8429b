//! A hint's steps in plain words, for someone who has never heard their names.

use crate::editor::listed;
use std::fmt::Display;
use sudoku_checker::{Candidate, Cell, Constraint, Digit, Hint, Marks, Step, Technique, Unit};

pub fn named(items: &[impl Display]) -> String {
    listed(&items.iter().map(ToString::to_string).collect::<Vec<_>>())
}

/// In the order in which each first comes.
fn distinct<Item: PartialEq>(items: impl Iterator<Item = Item>) -> Vec<Item> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

pub fn numbered_cells(step: &Step) -> Vec<Cell> {
    distinct(step.basis().iter().map(|candidate| candidate.cell))
}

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

pub fn single_name(hint: &Hint) -> &'static str {
    match hint.constraint() {
        Constraint::Places(..) => "Hidden single",
        Constraint::Digits(_) => "Naked single",
    }
}

pub fn single_idea(hint: &Hint) -> &'static str {
    match hint.constraint() {
        Constraint::Places(..) => "One of the digits that it lacks has only one place left.",
        Constraint::Digits(_) => "One of its cells has only one digit left.",
    }
}

pub fn name(step: &Step) -> String {
    let size = step.constraints().len().clamp(2, 4) - 2;
    match step.technique() {
        Technique::LockedCandidates => "Locked candidates".into(),
        Technique::NakedSubset => format!("Naked {}", ["pair", "triple", "quad"][size]),
        Technique::HiddenSubset => format!("Hidden {}", ["pair", "triple", "quad"][size]),
        Technique::Fish => ["X-wing", "Swordfish", "Jellyfish"][size].into(),
        _ => chain_name(step).into(),
    }
}

fn chain_name(step: &Step) -> &'static str {
    use Constraint::{Digits, Places};
    let (links, digits) = (step.constraints(), digits_of(basis(step)).len());
    let [first, last] = [0, step.basis().len() - 1].map(|end| step.basis()[end]);
    // Which of a cell's row, column and square the unit is.
    let kind = |unit: &Unit, end: Candidate| Unit::of(end.cell).iter().position(|own| own == unit);
    let are_cells = links.iter().all(|link| matches!(link, Digits(_)));
    match links {
        _ if first.digit != last.digit => "A chain",
        [Places(_, one), Places(_, other)] if digits == 1 => match (
            kind(one, first),
            kind(other, last),
            step.basis()[1].cell,
            step.basis()[2].cell,
        ) {
            (Some(0), Some(0), from, to) if from.column() == to.column() => "A skyscraper chain",
            (Some(1), Some(1), from, to) if from.row() == to.row() => "A skyscraper chain",
            (Some(0), Some(1), ..) | (Some(1), Some(0), ..) => "A two-string kite chain",
            _ => "A turbot fish chain",
        },
        _ if digits == 1 => "An X-chain",
        [_, _, _] if are_cells && digits == 3 => "An XY-wing chain",
        _ if are_cells => "An XY-chain",
        [Digits(_), Places(..), Digits(_)] if digits == 2 => "A W-wing chain",
        _ => "A chain",
    }
}

pub fn idea(step: &Step) -> &'static str {
    match step.technique() {
        Technique::LockedCandidates => {
            "One digit has so few places left there that they all lie in one line or one square."
        }
        Technique::NakedSubset => {
            "A few cells there can hold only as many digits between them, so they use those digits up."
        }
        Technique::HiddenSubset => {
            "A few digits there fit in only as many cells, so they fill those cells."
        }
        Technique::Fish => {
            "The places left for one digit there line up, and so use up the lines that cross them."
        }
        _ => "A choice between just two options starts there. Both ways rule out the same thing.",
    }
}

/// Sentence by sentence.
pub fn of_step(step: &Step) -> Vec<String> {
    let (units, digits, cells) = (
        named(&units_of(step)),
        named(&digits_of(basis(step))),
        basis(step).cells().len(),
    );
    let reason = match step.technique() {
        Technique::LockedCandidates => {
            let other = named(shared_unit(step).as_slice());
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
            let crossing = named(&distinct(
                basis(step)
                    .cells()
                    .iter()
                    .map(|cell| Unit::of(cell)[usize::from(runs_across)]),
            ));
            format!(
                "In {units}, the digit {digits} can only go in {crossing}. So each of those gets its {digits} from a blue mark, and from no other cell."
            )
        }
        _ => return of_chain(step),
    };
    vec![format!("{reason} That rules out {}.", removals(step))]
}

fn removals(step: &Step) -> String {
    let (cells, digits) = (step.removed().cells(), named(&digits_of(step.removed())));
    match cells.iter().next() {
        Some(cell) if cells.len() == 1 => format!("{digits} in {cell}"),
        _ => format!("the {} red marks", step.removed().iter().count()),
    }
}

fn of_chain(step: &Step) -> Vec<String> {
    let cells = numbered_cells(step);
    let number = |candidate: &Candidate| {
        cells
            .iter()
            .position(|&cell| cell == candidate.cell)
            .unwrap_or(0)
            + 1
    };
    let link = |(index, (constraint, pair)): (usize, (&Constraint, &[Candidate]))| {
        let (from, to) = (&pair[0], &pair[1]);
        let (this, digit) = (number(from), from.digit);
        let premise = match index
            .checked_sub(1)
            .map(|before| &step.basis()[2 * before + 1])
        {
            None => format!("Follow the numbered cells. Suppose #{this} is not {digit}."),
            Some(truth) if truth.cell == from.cell => format!("So it is not {digit}."),
            Some(_) => format!("#{this} sees that {digit}, so is not {digit}."),
        };
        match constraint {
            Constraint::Digits(_) => {
                format!("{premise} Then it is {}, its only other option.", to.digit)
            }
            Constraint::Places(_, unit) => format!(
                "{premise} Then the {digit} of {unit} must go in #{}.",
                number(to)
            ),
        }
    };
    let [first, last] = [0, step.basis().len() - 1].map(|end| &step.basis()[end]);
    let end = format!(
        "So either #{} is {} after all, or #{} is {}. Either way, that rules out {}.",
        number(first),
        first.digit,
        number(last),
        last.digit,
        removals(step)
    );
    step.constraints()
        .iter()
        .zip(step.basis().chunks(2))
        .enumerate()
        .map(link)
        .chain([end])
        .collect()
}

/// It names the cell, and not the digit.
pub fn of_single(hint: &Hint) -> String {
    let cell = hint.single().cell;
    match (hint.constraint(), hint.steps().is_empty()) {
        (Constraint::Places(_, unit), true) => format!(
            "Take each digit that {unit} lacks, and pass over the empty cells that already see it in their row, column or square. For one digit, only {cell} is left."
        ),
        (Constraint::Digits(_), true) => format!(
            "Go through the digits in the row, the column and the square of {cell}. Eight are there, which leaves it one."
        ),
        (Constraint::Places(_, unit), false) => {
            format!("Now one digit of {unit} has a single place left: {cell}.")
        }
        (Constraint::Digits(_), false) => format!("Now one digit is left for {cell}."),
    }
}
