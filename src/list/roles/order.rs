//! How the boards of a plain text belong together.

use super::most;
use crate::text::read::{BOARD, HEADING, Held, Holding, Row, keeps_most};
use crate::{Board, FEWEST_CLUES, MOST_CLUES, ReadErrorKind, Verdict};
use serde::{Deserialize, Serialize};

/// Which boards of a plain text are puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// None.
    #[default]
    Apart,
    /// Each that stands before its answer.
    InTurn,
    /// The first half, whose answers follow in the same order.
    Halves,
    /// The first, which all others answer.
    PuzzleFirst,
}

impl Order {
    pub(super) fn guess(rows: &[&Row]) -> Self {
        let missing = Err(crate::ReadError::new(ReadErrorKind::NoBoard, "").into());
        let boards: Vec<_> = rows
            .iter()
            .map(|row| {
                row.field(BOARD)
                    .and_then(|field| field.holding.as_ref())
                    .unwrap_or(&missing)
            })
            .collect();
        let (mut turns, mut rest, mut alone) = (Vec::new(), &boards[..], 0);
        while let [first, others @ ..] = rest {
            let answer = others.first().filter(|next| is_pair(first, next));
            turns.extend(answer.map(|&answer| (*first, answer)));
            alone += usize::from(answer.is_none());
            rest = &others[usize::from(answer.is_some())..];
        }
        let (first_half, second_half) = boards.split_at(boards.len() / 2);
        let halves = || first_half.iter().copied().zip(second_half.iter().copied());
        let are_halves = first_half.len() == second_half.len()
            && first_half.iter().all(|puzzle| may_be_puzzle(puzzle))
            && halves().all(|(puzzle, answer)| is_pair(puzzle, answer));
        if turns.len() > alone && belong(&turns) {
            Self::InTurn
        } else if are_halves && belong(&halves().collect::<Vec<_>>()) {
            Self::Halves
        } else if rows.iter().skip(1).all(|row| row.field(HEADING).is_none()) && leads(&boards) {
            Self::PuzzleFirst
        } else {
            Self::Apart
        }
    }
}

/// Unfinished, without a repeat, and with no answers marked on it.
pub fn is_open(held: &Held) -> bool {
    held.own_puzzle
        .as_ref()
        .is_none_or(|own| own.board() == held.board())
        && held.sure().check().verdict() == Verdict::Unfinished
        && held.board().digits() < 81
}

pub fn may_be_puzzle(board: &Holding) -> bool {
    match board {
        Ok(held) => {
            (1..=MOST_CLUES).contains(&held.board().digits())
                && held.clues() == *held.board()
                && is_open(held)
        }
        Err(error) => error.is_sparse,
    }
}

/// Not if another puzzle follows: one that is unfinished, and does not keep it.
pub fn is_pair(puzzle: &Holding, answer: &Holding) -> bool {
    may_be_puzzle(puzzle)
        && match (answer, puzzle) {
            (Ok(answer), _) if answer.own_puzzle.is_some() => false,
            (Ok(answer), Ok(puzzle)) => {
                let (answer, puzzle) = (answer.board(), puzzle.board());
                answer == puzzle
                    || answer.digits() == 81
                    || answer.digits() > puzzle.digits() && keeps_most(answer, puzzle)
            }
            (Ok(answer), Err(_)) => answer.board().digits() == 81,
            (Err(error), puzzle) => !error.is_sparse && puzzle.is_ok(),
        }
}

/// Among several, some answer must go on from its puzzle. And two boards that share a puzzle's
/// worth of digits are two pupils' attempts at it, and no puzzles.
fn belong(pairs: &[(&Holding, &Holding)]) -> bool {
    let boards = || {
        pairs.iter().filter_map(|(puzzle, answer)| {
            Some((puzzle.as_ref().ok()?.board(), answer.as_ref().ok()?.board()))
        })
    };
    let is_attempt = |first: &Board, other: &Board| {
        let shared = first.digits() - first.changed_in(other).len();
        let clashes = first
            .changed_in(other)
            .iter()
            .any(|cell| other.get(cell).is_some());
        first != other && shared >= FEWEST_CLUES && !clashes
    };
    let are_attempts = boards()
        .next()
        .is_some_and(|(first, _)| boards().any(|(other, _)| is_attempt(first, other)));
    let is_answered =
        boards().any(|(puzzle, answer)| puzzle != answer && keeps_most(answer, puzzle));
    is_answered && !are_attempts
        || pairs.len() == 1 && boards().all(|(puzzle, answer)| puzzle != answer)
}

fn leads(boards: &[&Holding]) -> bool {
    let [first @ Ok(puzzle), others @ ..] = boards else {
        return false;
    };
    let others = || {
        others
            .iter()
            .filter_map(|other| Some(other.as_ref().ok()?.board()))
    };
    may_be_puzzle(first)
        && most(others(), |other| puzzle.board().changed_in(other).is_empty())
        // Copies of one puzzle answer nothing.
        && others().any(|other| other != puzzle.board())
        && puzzle.solution().is_some()
}
