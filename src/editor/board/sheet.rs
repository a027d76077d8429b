//! What the grid shows: digits, clues, pencil marks and doubts.

use std::ops::{Index, IndexMut};
use sudoku_checker::{Board, Candidate, Cell, CellSet, Digit, Link, Marks, Puzzle, Unit};

/// Says that a cell may be misread from a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Doubt {
    /// What it holds if it is. `None` is an empty cell.
    pub next_likeliest: Option<Digit>,
    pub is_hidden: bool,
}

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub digit: Option<Digit>,
    pub is_clue: bool,
    /// Whether it is a clue only because it looks printed.
    pub is_guessed: bool,
    pub doubt: Option<Doubt>,
    /// A bit for each pencil mark. A digit hides them, and they return when it goes.
    marks: u16,
}

impl Slot {
    pub fn is_doubtful(self) -> bool {
        self.doubt.is_some()
    }

    pub fn set_marks(&mut self, digits: impl Iterator<Item = Digit>) {
        self.marks = digits.fold(0, |marks, digit| marks | 1 << digit.get());
    }

    pub fn toggle_mark(&mut self, digit: Digit) {
        self.marks ^= 1 << digit.get();
    }

    pub fn marks(self) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |digit| self.marks >> digit.get() & 1 == 1)
    }

    pub fn shows_marks(self) -> bool {
        self.digit.is_none() && self.marks != 0
    }

    /// The user says what kind it is.
    pub fn mark_as(&mut self, is_clue: bool) {
        (self.is_clue, self.is_guessed) = (is_clue && self.digit.is_some(), false);
    }

    pub fn write(&mut self, digit: Option<Digit>, is_clue: bool) {
        *self = Self {
            digit,
            is_clue: is_clue && digit.is_some(),
            is_guessed: false,
            doubt: None,
            ..*self
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet(pub [Slot; 81]);

impl Default for Sheet {
    fn default() -> Self {
        Self([Slot::default(); 81])
    }
}

impl Sheet {
    pub fn new(puzzle: &Puzzle, marks: Marks) -> Self {
        let mut sheet = Self::default();
        for cell in Cell::all() {
            sheet[cell].write(puzzle.board().get(cell), puzzle.clues().contains(cell));
        }
        for mark in marks.iter() {
            sheet[mark.cell].toggle_mark(mark.digit);
        }
        sheet
    }

    /// Tells it from any other sheet, all but surely. It is stored, so it may never change.
    pub fn checksum(&self) -> u64 {
        let number = |slot: &Slot| {
            u64::from(slot.digit.map_or(0, Digit::get)) << 16
                | u64::from(slot.marks)
                | u64::from(slot.is_clue)
        };
        self.0.iter().fold(0, |sum: u64, slot| {
            sum.wrapping_mul(0x0100_0000_01b3)
                .wrapping_add(number(slot))
        })
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn cells_where(&self, test: fn(Slot) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(self[cell])).collect()
    }

    pub fn doubtful(&self) -> CellSet {
        self.cells_where(Slot::is_doubtful)
    }

    pub fn first_empty(&self) -> Option<Cell> {
        Cell::all().find(|&cell| self[cell].digit.is_none())
    }

    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all()
            .filter(|&cell| self[cell] != other[cell])
            .collect()
    }

    /// Gives each empty cell without marks the digits that it does not see.
    pub fn fill_marks(&mut self) {
        let candidates = self.board().without(self.doubtful()).candidates();
        for cell in self
            .cells_where(|slot| slot.digit.is_none() && !slot.shows_marks())
            .iter()
        {
            self[cell].set_marks(candidates.digits(cell));
        }
    }

    pub fn clear_marks_that_see(&mut self, Candidate { cell, digit }: Candidate) {
        for other in Unit::of(cell)
            .into_iter()
            .flat_map(|unit| unit.cells().iter())
            .filter(|&other| other != cell)
        {
            self[other].marks &= !(1 << digit.get());
        }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::default();
        Cell::all().for_each(|cell| board.set(cell, self[cell].digit));
        board
    }

    pub fn puzzle(&self) -> Puzzle {
        let mut puzzle = Puzzle::from(self.board());
        puzzle.set_clues(self.cells_where(|slot| slot.is_clue));
        puzzle
    }

    pub fn marks(&self) -> Marks {
        Cell::all()
            .flat_map(|cell| {
                self[cell]
                    .marks()
                    .map(move |digit| Candidate { cell, digit })
            })
            .collect()
    }

    pub fn link(&self, strict: bool) -> Link {
        let mut link = Link::new(self.puzzle(), strict);
        (link.marks, link.doubtful) = (self.marks(), self.doubtful());
        link.guessed = self.cells_where(|slot| slot.is_guessed);
        link.hidden = self.cells_where(|slot| slot.doubt.is_some_and(|doubt| doubt.is_hidden));
        for cell in Cell::all() {
            link.next_likeliest.set(
                cell,
                self[cell].doubt.and_then(|doubt| doubt.next_likeliest),
            );
        }
        link
    }
}

impl From<Link> for Sheet {
    fn from(link: Link) -> Self {
        let mut sheet = Self::new(&link.puzzle.unwrap_or_default(), link.marks);
        for cell in link.doubtful.iter() {
            sheet[cell].doubt = Some(Doubt {
                next_likeliest: link.next_likeliest.get(cell),
                is_hidden: link.hidden.contains(cell),
            });
        }
        for cell in link.guessed.iter() {
            sheet[cell].is_guessed = sheet[cell].is_clue;
        }
        sheet
    }
}

impl Index<Cell> for Sheet {
    type Output = Slot;

    fn index(&self, cell: Cell) -> &Slot {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Slot {
        &mut self.0[cell.index()]
    }
}
