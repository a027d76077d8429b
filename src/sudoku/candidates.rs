//! The digits each cell can still take, and the deductions that need no guess.
//!
//! Each digit's places are kept as three [`band`]s. Narrowing one may settle cells, and take places
//! from the digit's other bands. Only the bands that have changed are narrowed again, and when none
//! has, the cells with one digit left are settled.

use super::{Board, Cell, Digit, band};
use std::array::from_fn;

/// A set of cells as its three bands. The fourth stays empty, and lets the compiler treat all at
/// once.
pub type Bands = [u32; 4];

fn bands_of(cells: u128) -> Bands {
    from_fn(|index| (cells >> (27 * index)) as u32 & if index < 3 { band::ALL } else { 0 })
}

pub fn cells_of(bands: Bands) -> u128 {
    u128::from(bands[0]) | u128::from(bands[1]) << 27 | u128::from(bands[2]) << 54
}

/// A digit, as its index from 0 to 8, in a cell: what a search branches on.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub digit: usize,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    /// For each digit, the cells where it can go. Those that another has settled go at the next
    /// look.
    places: [Bands; 9],
    /// The same, as each band was when it was last narrowed.
    narrowed: [Bands; 9],
    /// For each digit, the cells where it is known to stand.
    settled: [Bands; 9],
    open: Bands,
}

impl Candidates {
    pub fn new(board: &Board) -> Self {
        // The empty cells count as a digit 0, which spares a branch that cannot be foreseen.
        let mut by_digit = [[0; 4]; 16];
        for place in 0..27 {
            for index in 0..3 {
                by_digit[usize::from(board.0[27 * index + place].map_or(0, Digit::get)) % 16]
                    [index] |= 1 << place;
            }
        }
        let (open, settled): (_, [Bands; 9]) = (by_digit[0], from_fn(|digit| by_digit[digit + 1]));
        let places = from_fn(|digit| {
            let own = settled[digit];
            let free = |index: usize| open[index] & !band::columns_of(own[0] | own[1] | own[2]);
            let clashes =
                |index: usize| band::columns_of(own[(index + 1) % 3] | own[(index + 2) % 3]);
            from_fn(|index| {
                (free(index) | own[index] & !clashes(index)) & band::kept_with(own[index])
            })
        });
        Self {
            places,
            narrowed: [[u32::MAX, u32::MAX, u32::MAX, 0]; 9],
            settled,
            open,
        }
    }

    pub fn places(&self, digit: usize) -> u128 {
        cells_of(self.left_to(digit))
    }

    pub fn open(&self) -> Bands {
        self.open
    }

    #[inline]
    fn left_to(&self, digit: usize) -> Bands {
        from_fn(|index| self.places[digit][index] & (self.open[index] | self.settled[digit][index]))
    }

    /// Puts the digit in these cells. Clearing their rows is enough: `deduce` does the rest.
    pub fn place(&mut self, digit: usize, cells: u128) {
        self.place_in_bands(digit, bands_of(cells));
    }

    #[inline]
    fn place_in_bands(&mut self, digit: usize, cells: Bands) {
        self.places[digit] =
            from_fn(|index| self.places[digit][index] & band::kept_with(cells[index]));
    }

    pub fn remove(&mut self, digit: usize, cells: u128) {
        let cells = bands_of(cells);
        self.places[digit] = from_fn(|index| self.places[digit][index] & !cells[index]);
    }

    /// Makes the choice, and gives the other half of the branch: the one without it.
    #[inline]
    pub fn split(&mut self, Choice { digit, cell }: Choice) -> Self {
        let (index, bit) = (cell.index() / 27, 1 << (cell.index() % 27));
        let mut without = *self;
        without.places[digit][index] &= !bit;
        self.places[digit][index] &= band::kept_with(bit);
        without
    }

    /// The lowest digit that an open cell can take.
    pub fn first_digit(&self, cell: Cell) -> usize {
        let (index, place) = (cell.index() / 27, cell.index() % 27);
        let digits = (0..9).fold(0_u32, |digits, digit| {
            digits | (self.places[digit][index] >> place & 1) << digit
        });
        digits.trailing_zeros() as usize % 9
    }

    /// Follows singles and locked candidates as far as they lead. Gives the open cells with just
    /// two digits left, or `None` on a contradiction.
    pub fn deduce(&mut self) -> Option<Bands> {
        loop {
            self.narrow_changed()?;
            let [one, two, three] = self.open_with_at_least();
            if one != self.open {
                return None;
            }
            if two == self.open {
                return Some(from_fn(|index| two[index] & !three[index]));
            }
            for digit in 0..9 {
                self.place_in_bands(
                    digit,
                    from_fn(|index| self.places[digit][index] & one[index] & !two[index]),
                );
            }
        }
    }

    #[inline]
    fn narrow_changed(&mut self) -> Option<()> {
        loop {
            let changed = self.changed();
            if changed == [0; 4] {
                return Some(());
            }
            let mut slots = changed[0] | changed[1] << 1 | changed[2] << 2;
            while slots != 0 {
                let slot = slots.trailing_zeros() as usize;
                slots &= slots - 1;
                self.narrow(slot / 3, slot % 3)?;
            }
        }
    }

    /// For each band, the digits that have changed in it, as every third bit. Finding all at once
    /// spares a branch for each.
    #[inline(never)]
    fn changed(&self) -> Bands {
        let mut changed = [0; 4];
        for digit in (0..9).rev() {
            let left = self.left_to(digit);
            changed = from_fn(|index| {
                8 * changed[index] + u32::from(left[index] != self.narrowed[digit][index])
            });
        }
        changed
    }

    #[inline]
    fn narrow(&mut self, digit: usize, index: usize) -> Option<()> {
        let places = band::narrowed(
            self.places[digit][index] & (self.open[index] | self.settled[digit][index]),
        );
        if places == 0 {
            return None;
        }
        let left_to_others = band::left_to_other_bands(places);
        for other in [[1, 2], [0, 2], [0, 1]][index] {
            self.places[digit][other] &= left_to_others;
        }
        let settled = band::alone_in_row(places);
        (
            self.places[digit][index],
            self.narrowed[digit][index],
            self.settled[digit][index],
        ) = (places, places, settled);
        self.open[index] &= !settled;
        Some(())
    }

    /// The open cells with at least one, at least two and at least three candidates.
    #[inline]
    fn open_with_at_least(&self) -> [Bands; 3] {
        let [mut one, mut two, mut three] = [[0; 4]; 3];
        for places in &self.places {
            for index in 0..4 {
                let places = places[index] & self.open[index];
                three[index] |= two[index] & places;
                two[index] |= one[index] & places;
                one[index] |= places;
            }
        }
        [one, two, three]
    }

    /// The settled cells, as a board.
    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (digit, settled) in Digit::all().zip(&self.settled) {
            for (cells, &(mut rest)) in board.0.as_chunks_mut::<27>().0.iter_mut().zip(settled) {
                while let Some(cell) = cells.get_mut(rest.trailing_zeros() as usize) {
                    (*cell, rest) = (Some(digit), rest & (rest - 1));
                }
            }
        }
        board
    }
}
