//! The digits each cell can still take, and the deductions that need no guess.

use super::places::{ALL_CELLS, narrow, row_peers};
use super::{Board, Cell, CellSet, Digit};

/// A digit, as its index from 0 to 8, in a cell: what a search branches on.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub digit: usize,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    /// For each digit, the cells where it can go.
    places: [u128; 9],
    /// The cells whose digit is known, and taken from their peers.
    settled: u128,
    /// A bit for each digit that has lost places since it was last narrowed.
    stale: u16,
}

impl Candidates {
    pub fn new(board: &Board) -> Self {
        let mut candidates = Self {
            places: [ALL_CELLS; 9],
            settled: 0,
            stale: 0,
        };
        for (digit, &cells) in board.cells_by_digit().iter().enumerate() {
            candidates.place(digit, cells);
        }
        candidates
    }

    pub fn places(&self, digit: usize) -> u128 {
        self.places[digit]
    }

    pub fn open_cells(&self) -> u128 {
        ALL_CELLS ^ self.settled
    }

    /// Puts the digit in these cells. Clearing their rows is enough: `deduce` does the rest.
    pub fn place(&mut self, digit: usize, cells: u128) {
        self.remove(digit, row_peers(cells));
    }

    #[inline(always)]
    pub fn remove(&mut self, digit: usize, cells: u128) {
        self.stale |= u16::from(self.places[digit] & cells != 0) << digit;
        self.places[digit] &= !cells;
    }

    /// The two halves of a branch: without the choice, and with it.
    pub fn split(&self, Choice { digit, cell }: Choice) -> [Self; 2] {
        let (mut without, mut with) = (*self, *self);
        without.remove(digit, cell.bit());
        with.place(digit, cell.bit());
        [without, with]
    }

    /// Follows singles and locked candidates as far as they lead. False on a contradiction.
    pub fn deduce(&mut self) -> bool {
        loop {
            while self.stale != 0 {
                for digit in 0..9 {
                    if self.stale >> digit & 1 == 1 && !self.narrow_digit(digit) {
                        return false;
                    }
                }
            }
            let [some, several, _] = self.cells_with_at_least();
            if some != ALL_CELLS {
                return false;
            }
            let naked_singles = self.open_cells() & !several;
            if naked_singles == 0 {
                return true;
            }
            for digit in 0..9 {
                let cells = naked_singles & self.places[digit];
                if cells != 0 {
                    self.place(digit, cells);
                }
            }
        }
    }

    fn narrow_digit(&mut self, digit: usize) -> bool {
        let before = self.places[digit];
        let places = narrow(before);
        let found = places & !row_peers(places) & !self.settled;
        if found != 0 {
            self.settled |= found;
            for other in 0..9 {
                self.remove(other, found);
            }
        }
        self.places[digit] = places;
        self.stale &= !(1 << digit);
        self.stale |= u16::from(places != before) << digit;
        places != 0
    }

    /// The cells with at least one, at least two and at least three candidates.
    pub fn cells_with_at_least(&self) -> [u128; 3] {
        let [mut one, mut two, mut three] = [0; 3];
        for &places in &self.places {
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        [one, two, three]
    }

    /// The settled cells, as a board.
    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (value, &places) in (1..).zip(&self.places) {
            for cell in CellSet(places & self.settled).iter() {
                board.set(cell, Digit::new(value));
            }
        }
        board
    }
}
