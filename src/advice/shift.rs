//! A skipped or a doubled cell, after which every digit stands one place off.

use super::findings::SIDE_BUDGET;
use crate::{Board, Candidate, Cell, Link, Puzzle, Solutions};

/// One `Insert cell` or `Remove cell`.
#[derive(Clone, Copy)]
pub struct Shift {
    pub is_insertion: bool,
    pub cell: Cell,
    /// The board after it.
    pub mended: Link,
}

/// The cells that the digits move along, and whether the clues among them move too.
type Lane = (Vec<Cell>, bool);

/// Of the shifts that can be completed: one that leaves one solution, drops no digit, and moves the
/// least.
pub fn find(link: &Link, are_clues_sound: bool) -> Option<Shift> {
    let puzzle = link.puzzle?;
    let (all, free) = (
        Cell::all().collect(),
        Cell::all()
            .filter(|&cell| !puzzle.clues().contains(cell))
            .collect(),
    );
    // Among locked clues, a solver types only the answers, or types on over the clues.
    let lanes: Vec<Lane> = if are_clues_sound {
        vec![(all, false), (free, false)]
    } else {
        vec![(all, true)]
    };
    let shifts = lanes.iter().flat_map(|lane| {
        (0..lane.0.len())
            .flat_map(move |at| [true, false].map(|is_insertion| (lane, at, is_insertion)))
    });
    let worth = |(lane, at, is_insertion): (&Lane, usize, bool)| {
        let mended = shifted(link, lane, at, is_insertion)?;
        let board = *mended.puzzle?.board();
        let is_unique = match board.solve(SIDE_BUDGET) {
            Solutions::One(_) => true,
            Solutions::Several => false,
            Solutions::None | Solutions::Undecided => return None,
        };
        Some((
            (is_unique, board.digits()),
            Shift {
                is_insertion,
                cell: lane.0[at],
                mended,
            },
        ))
    };
    shifts
        .filter_map(worth)
        .max_by_key(|(worth, _)| *worth)
        .map(|(_, shift)| shift)
}

/// `None` if an answer lands on a clue that is another digit.
fn shifted(
    link: &Link,
    (cells, moves_clues): &Lane,
    at: usize,
    is_insertion: bool,
) -> Option<Link> {
    let puzzle = link.puzzle?;
    let is_fixed = |cell: Cell| !moves_clues && puzzle.clues().contains(cell);
    let mut targets: [_; 81] = std::array::from_fn(Cell::from_index);
    for (place, cell) in cells
        .iter()
        .enumerate()
        .skip(at)
        .filter(|(_, cell)| !is_fixed(**cell))
    {
        let target = if is_insertion {
            Some(place + 1)
        } else {
            place.checked_sub(1).filter(|_| place > at)
        };
        targets[cell.index()] = target.and_then(|target| cells.get(target).copied());
    }
    let mut board = if *moves_clues {
        Board::default()
    } else {
        puzzle.givens()
    };
    for (cell, target) in puzzle
        .board()
        .filled()
        .iter()
        .filter_map(|cell| Some((cell, targets[cell.index()]?)))
    {
        (!is_fixed(target) || board.get(target) == puzzle.board().get(cell)).then_some(())?;
        board.set(target, puzzle.board().get(cell));
    }
    let moved = |cells: crate::CellSet| {
        cells
            .iter()
            .filter_map(|cell| targets[cell.index()])
            .collect()
    };
    let mut mended = Puzzle::from(board);
    mended.set_clues(moved(puzzle.clues()));
    let marks = link.marks.iter().filter_map(|mark| {
        Some(Candidate {
            cell: targets[mark.cell.index()]?,
            ..mark
        })
    });
    Some(Link {
        puzzle: Some(mended),
        marks: marks.collect(),
        guessed: moved(link.guessed),
        ..*link
    })
}
