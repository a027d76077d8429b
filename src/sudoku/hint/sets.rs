//! Almost locked sets: n cells of a unit with n + 1 digits. A set that loses one digit has all the
//! others.

use super::{Constraint, Pattern, Step};
use crate::sudoku::places::ALL_CELLS;
use crate::sudoku::unit::peers;
use crate::{Cell, CellSet, Digit, Marks, Unit};
use std::array::from_fn;
use std::collections::BTreeSet;

/// In cells. Nobody finds a larger one.
const LARGEST_SET: usize = 4;

struct Set {
    cells: CellSet,
    /// A bit for each of its digits.
    digits: u16,
    marks: Marks,
    /// For each digit, the cells that see all of its places in the set.
    seeing: [u128; 9],
}

/// The pairs of sets, of at most this many cells in all, that cannot both have some digit.
pub fn pairs(position: &Marks, largest: usize) -> Vec<Step> {
    let (sets, mut steps) = (sets(position, LARGEST_SET.min(largest - 1)), Vec::new());
    for (index, one) in sets.iter().enumerate() {
        // Two single cells are a naked pair or nothing.
        let fits = |other: &&Set| one.cells.len() + other.cells.len() <= largest;
        for other in sets[index + 1..]
            .iter()
            .take_while(fits)
            .filter(|other| other.cells.len() > 1)
        {
            let common = one.digits & other.digits;
            if common & common.wrapping_sub(1) == 0 || one.cells.0 & other.cells.0 != 0 {
                continue;
            }
            let has = |digit: &Digit| common >> digit.index() & 1 == 1;
            for shared in Digit::all()
                .filter(has)
                .filter(|digit| other.marks.0[digit.index()] & !one.seeing[digit.index()] == 0)
            {
                let others = common & !(1 << shared.index());
                let removed = Marks(from_fn(|digit| {
                    if others >> digit & 1 == 1 {
                        position.0[digit] & one.seeing[digit] & other.seeing[digit]
                    } else {
                        0
                    }
                }));
                if !removed.is_empty() {
                    let cells = one
                        .cells
                        .iter()
                        .chain(other.cells.iter())
                        .map(Constraint::Digits)
                        .collect();
                    steps.push(Step::new(
                        cells,
                        Pattern::Sets {
                            sets: [one.marks, other.marks],
                            shared,
                        },
                        removed,
                        position,
                    ));
                }
            }
        }
    }
    steps
}

/// The smallest first.
fn sets(position: &Marks, largest: usize) -> Vec<Set> {
    let digits_of = position.digits_by_cell();
    let mut found = BTreeSet::new();
    for unit in Unit::all() {
        let mut choices = vec![(0, 0_u128, 0_u16)];
        for cell in unit
            .cells()
            .iter()
            .filter(|cell| digits_of[cell.index()] != 0)
        {
            let grown = choices.iter().map(|&(size, cells, digits)| {
                (
                    size + 1,
                    cells | cell.bit(),
                    digits | digits_of[cell.index()],
                )
            });
            choices.extend(
                grown
                    .filter(|&(size, _, digits)| {
                        size <= largest && digits.count_ones() as usize <= largest + 1
                    })
                    .collect::<Vec<_>>(),
            );
        }
        found.extend(
            choices
                .into_iter()
                .filter(|&(size, _, digits)| digits.count_ones() as usize == size + 1),
        );
    }
    let set = |(_, cells, digits)| {
        let marks = position.and(&Marks([cells; 9]));
        let seeing = marks.0.map(|places| {
            CellSet(places)
                .iter()
                .fold(ALL_CELLS, |all, cell: Cell| all & peers(cell))
        });
        Set {
            cells: CellSet(cells),
            digits,
            marks,
            seeing,
        }
    };
    found.into_iter().map(set).collect()
}
