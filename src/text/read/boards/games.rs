//! Saved games that take several grids: the clues, the progress, the candidates, or a mask of
//! clues.

use crate::text::read::found::Found;
use crate::text::read::notes::Kind;
use crate::{Board, Candidate, Cell, CellSet, Puzzle};

/// The last board as a saved game, whose digits so far are its clues.
pub fn last_game(found: &mut [Found]) -> Option<&mut Found> {
    let game = found.last_mut()?;
    let puzzle = game.puzzle.as_mut().ok()?;
    if std::mem::replace(&mut game.kind, Kind::SavedGame) != Kind::SavedGame {
        puzzle.set_clues(puzzle.board().filled());
    }
    Some(game)
}

/// A fault in the progress is the whole game's.
pub fn resume(game: &mut Found, progress: &Found) {
    let givens = game.puzzle.as_ref().map(Puzzle::givens).unwrap_or_default();
    game.own_puzzle = Some(givens.into());
    game.puzzle = progress.puzzle.clone().map(|mut progress| {
        progress.set_clues(CellSet(
            givens.filled().0 & !givens.changed_in(progress.board()).0,
        ));
        progress
    });
}

/// Whether the grid only adds to the boards before it. If so, it has been added.
pub fn joins(found: &mut Vec<Found>, next: &Found) -> bool {
    match next.kind {
        Kind::Grid | Kind::Array => mark_clues(found, next),
        Kind::Pencil => join_hodoku_grids(found, next),
        _ => None,
    }
    .is_some()
}

fn mark_clues(found: &mut [Found], mask: &Found) -> Option<()> {
    let last = found.last_mut()?.puzzle.as_mut().ok()?;
    last.set_clues(masked_clues(mask.board()?, last.board())?);
    Some(())
}

/// The board's clues, if the grid under it has only ones and zeros, and marks them with either.
fn masked_clues(mask: &Board, board: &Board) -> Option<CellSet> {
    let [ones, ..] = mask.cells_by_digit();
    let marked = [ones, !ones & CellSet::from_iter(Cell::all()).0].map(CellSet);
    let are_clues =
        |cells: &CellSet| (17..=64).contains(&cells.len()) && cells.0 & !board.filled().0 == 0;
    marked
        .into_iter()
        .filter(are_clues)
        .min_by_key(|cells| cells.len())
        .filter(|_| mask.filled().0 == ones)
}

/// HoDoKu writes the clues, the progress and the candidates, with nothing between them. In the
/// last, a lone candidate looks like a digit.
fn join_hodoku_grids(found: &mut Vec<Found>, candidates: &Found) -> Option<()> {
    let [.., clues, progress] = &found[..] else {
        return None;
    };
    let [givens, digits, lone] =
        [clues.board()?, progress.board()?, candidates.board()?].map(|board| *board);
    let is_plain_grid = |grid: &Found| grid.kind == Kind::Grid;
    let is_one_game = givens.changed_in(&digits).is_empty() && digits.changed_in(&lone).is_empty();
    (is_one_game
        && is_plain_grid(clues)
        && is_plain_grid(progress)
        && progress.name.is_none()
        && candidates.name.is_none())
    .then_some(())?;
    let progress = found.pop()?;
    let game = last_game(found)?;
    resume(game, &progress);
    game.details.clone_from(&candidates.details);
    game.add_marks(
        &lone
            .changed_in(&digits)
            .iter()
            .filter_map(|cell| {
                Some(Candidate {
                    cell,
                    digit: lone.get(cell)?,
                })
            })
            .collect(),
    );
    Some(())
}
