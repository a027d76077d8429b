//! What the grid shows: digits, clues, pencil marks and doubts.

use std::ops::{Index, IndexMut};
use sudoku_checker::{Board, Candidate, Cell, CellSet, Digit, Link, Marks, Puzzle};

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub digit: Option<Digit>,
    pub is_clue: bool,
    /// Whether it may be misread from a picture.
    pub is_doubtful: bool,
    /// A bit for each pencil mark. A digit hides them, and they return when it goes.
    marks: u16,
}

impl Slot {
    pub fn toggle_mark(&mut self, digit: Digit) {
        self.marks ^= 1 << digit.get();
    }

    pub fn marks(self) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |digit| self.marks >> digit.get() & 1 == 1)
    }

    pub fn shows_marks(self) -> bool {
        self.digit.is_none() && self.marks != 0
    }

    pub fn write(&mut self, digit: Option<Digit>, is_clue: bool) {
        *self = Self {
            digit,
            is_clue: is_clue && digit.is_some(),
            is_doubtful: false,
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
        Cell::all().for_each(|cell| {
            sheet[cell].write(puzzle.board().get(cell), puzzle.clues().contains(cell))
        });
        marks
            .iter()
            .for_each(|mark| sheet[mark.cell].toggle_mark(mark.digit));
        sheet
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn cells_where(&self, test: fn(Slot) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(self[cell])).collect()
    }

    pub fn doubtful(&self) -> CellSet {
        self.cells_where(|slot| slot.is_doubtful)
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
        link.marks = self.marks();
        link
    }

    /// Whether both have one link, which carries no doubts.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(slot, other)| {
            *slot
                == Slot {
                    is_doubtful: slot.is_doubtful,
                    ..other
                }
        })
    }
}

impl From<Link> for Sheet {
    fn from(link: Link) -> Self {
        Self::new(&link.puzzle.unwrap_or_default(), link.marks)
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
