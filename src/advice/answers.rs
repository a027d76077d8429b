//! What a solver asks for outright: one cell, the solution, or two of several.

use super::diagnosis::written;
use super::findings::{BUDGET, clues_of};
use super::{Ask, Card, Mode, Place, Pointer, Stage, counted};
use crate::{Board, Cell, Link, Solutions};

const MOST_COUNTED: usize = 1000;
/// More would push the buttons out of the card. The grid shows them all.
const MOST_NAMED: usize = 12;
const BY_THE_BOARD: &str = "This takes the other digits on the board as right.";

/// What is certain of a board's solution.
enum Known {
    /// With whether the clues alone show it.
    One(Board, bool),
    /// The digits that all solutions share.
    Several(Board),
    Nothing(&'static str),
}

impl Known {
    /// By the clues' one solution, or else by that of this board.
    fn of(link: &Link, board: &Board) -> Self {
        let clues = clues_of(link);
        if let Solutions::One(solution) = clues.solve(BUDGET) {
            return Self::One(solution, true);
        }
        let board = board.over(&clues);
        match board.solutions(1, BUDGET) {
            (found, true) if found.is_empty() => {
                Self::Nothing("The board has no solution as it stands.")
            }
            (found, are_all) => match found.first() {
                Some(&solution) if are_all => Self::One(solution, false),
                Some(solution) => Self::Several(board.shared_digits(solution, BUDGET)),
                None => Self::Nothing("The search reached its limit before it found a solution."),
            },
        }
    }
}

/// `None` for any other step.
pub fn stage(link: &Link, ask: Ask) -> Option<Stage> {
    let board = *link.puzzle.unwrap_or_default().board();
    match ask {
        Ask::Cell(cell) => Some(one_cell(link, &board, cell)),
        Ask::Solution => Some(solution(link, &board)),
        Ask::TwoSolutions => two_solutions(link, &board),
        _ => None,
    }
}

fn refusal(ask: Ask, cause: &str) -> Stage {
    Stage::new(
        ask,
        Card::new(cause).saying("So no digit is certain.").offering(
            Place::Main,
            "Find my mistake",
            Ask::Verdict,
        ),
    )
}

/// Draws these digits where the board has none or another, and offers to write them.
fn telling(link: &Link, ask: Ask, card: Card, digits: &Board) -> Stage {
    let cells = digits.changed_in(link.puzzle.unwrap_or_default().board());
    let told: Vec<_> = cells
        .iter()
        .filter_map(|cell| Some((cell, digits.get(cell)?)))
        .collect();
    let is_empty = |cell| {
        link.puzzle
            .is_none_or(|puzzle| puzzle.board().get(cell).is_none())
    };
    let pointer = |&(cell, digit)| {
        (
            cell,
            if is_empty(cell) {
                Pointer::Solved(digit)
            } else {
                Pointer::ShouldHold(digit)
            },
        )
    };
    Stage {
        pointed: told.iter().map(pointer).collect(),
        mode: Some(Mode::Answer),
        keeps_cursor: true,
        wants_keypad: card.paragraphs.len() == 1,
        applied: Some(written(link, told).into()),
        ..Stage::new(
            ask,
            card.offering_if(!cells.is_empty(), Place::Main, "Apply", Ask::Apply),
        )
    }
}

fn one_cell(link: &Link, board: &Board, cell: Cell) -> Stage {
    let ask = Ask::Cell(cell);
    let own = board.get(cell);
    let only = [cell].into_iter().collect();
    if let Some(clue) = clues_of(link)
        .get(cell)
        .filter(|&clue| Some(clue) == own && clues_of(link).digits() < 81)
    {
        return Stage::new(
            ask,
            Card::new("This cell is a clue.").saying(format!(
                "So {cell} must be {clue}. Choose another cell, and ask again."
            )),
        );
    }
    // Its own digit is no evidence for itself, unless the board needs that to have one solution.
    let known = match Known::of(link, board) {
        known @ Known::One(..) => known,
        _ => Known::of(link, &board.without(only)),
    };
    let (digits, is_sure, has_several) = match known {
        Known::One(solution, is_sure) => (solution, is_sure, false),
        Known::Several(shared) => (shared, false, true),
        Known::Nothing(cause) => return refusal(ask, cause),
    };
    let Some(digit) = digits.get(cell) else {
        let card = Card::new("More than one digit fits here.").saying(format!(
            "The board has more than one solution, and they differ in {cell}."
        ));
        return Stage::new(
            ask,
            card.offering(Place::Lesser, "Show two solutions", Ask::TwoSolutions),
        );
    };
    let heading = match own {
        Some(own) if own == digit => format!("Your {own} is right."),
        Some(own) => format!("Your {own} is wrong."),
        None => "This cell".into(),
    };
    let card = Card::new(heading)
        .saying(format!("The digit in {cell} must be {digit}."))
        .saying_if(
            has_several,
            "The board has more than one solution, but all of them agree here.",
        )
        .saying_if(!is_sure, BY_THE_BOARD);
    telling(link, ask, card, &digits.only(only))
}

fn solution(link: &Link, board: &Board) -> Stage {
    let (card, digits) = match Known::of(link, board) {
        Known::One(solution, is_sure) => {
            let (missing, wrong) = (81 - board.digits(), board.changed_in(&solution).len());
            let card = Card::new("The solution")
                .saying_if(missing + wrong == 0, "The board is complete and correct.")
                .saying_if(
                    missing > 0,
                    &counted(
                        missing,
                        "missing digit is drawn in green.",
                        "missing digits are drawn in green.",
                    ),
                )
                .saying_if(
                    wrong > 0,
                    &counted(
                        wrong,
                        "digit of yours is wrong, and is struck out.",
                        "digits of yours are wrong, and are struck out.",
                    ),
                )
                .saying_if(!is_sure && missing > 0, BY_THE_BOARD);
            (card, solution)
        }
        Known::Several(shared) => {
            let card = Card::new("The board has more than one solution.").saying(
                match shared.changed_in(board).len() {
                    0 => "They share no digit that is not on the board.".into(),
                    count => counted(
                        count,
                        "digit that all of them share is drawn in green.",
                        "digits that all of them share are drawn in green.",
                    ),
                },
            );
            (
                card.offering(Place::Lesser, "Show two solutions", Ask::TwoSolutions),
                shared,
            )
        }
        Known::Nothing(cause) => return refusal(Ask::Solution, cause),
    };
    telling(link, Ask::Solution, card, &digits)
}

/// As in "12 in all", for a board that is known to have several.
pub fn how_many(board: &Board) -> String {
    match board.solutions(MOST_COUNTED, BUDGET) {
        (found, true) if found.len() < MOST_COUNTED => format!("{} in all", found.len()),
        (_, true) => "1,000 in all".into(),
        (found, false) if found.len() < MOST_COUNTED => format!("at least {}", found.len().max(2)),
        _ => "over 1,000".into(),
    }
}

/// Those of the board, or of its clues where the answers have settled on one.
fn two_solutions(link: &Link, board: &Board) -> Option<Stage> {
    let clues = clues_of(link);
    let several = |board: Board| {
        Some(board.solutions(MOST_COUNTED, BUDGET).0).filter(|found| found.len() > 1)
    };
    let found =
        several(board.over(&clues)).or_else(|| several(clues).filter(|_| clues.digits() > 0))?;
    let places: Vec<_> = found.iter().map(Board::cells_by_digit).collect();
    let distance = |&(one, other): &(usize, usize)| {
        places[one]
            .iter()
            .zip(places[other])
            .map(|(one, other)| (one & !other).count_ones())
            .sum::<u32>()
    };
    let (one, other) = (1..found.len())
        .flat_map(|other| (0..other).map(move |one| (one, other)))
        .min_by_key(distance)?;
    let (one, other) = (found[one], found[other]);
    let cells: Vec<_> = one
        .changed_in(&other)
        .iter()
        .filter_map(|cell| Some((cell, one.get(cell)?, other.get(cell)?)))
        .collect();
    let named: Vec<_> = cells
        .iter()
        .take(MOST_NAMED)
        .map(|(cell, one, other)| format!("{cell} is {one} or {other}"))
        .collect();
    let card = Card::new(format!("Two solutions differ in {} cells.", cells.len()))
        .saying("The first digits make one solution, and the second digits the other.")
        .saying(
            named.join("; ")
                + if cells.len() > MOST_NAMED {
                    "; and so on."
                } else {
                    "."
                },
        );
    let pointed = cells
        .into_iter()
        .map(|(cell, one, other)| (cell, Pointer::Either(one, other)))
        .collect();
    Some(Stage {
        pointed,
        ..Stage::new(Ask::TwoSolutions, card)
    })
}
