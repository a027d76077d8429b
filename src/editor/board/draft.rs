//! One board being edited: its history, its cursor, and what each edit does.

use super::history::{Direction, History};
use super::origin::Origin;
use super::sheet::{Sheet, Slot};
use std::fmt;
use sudoku_checker::protocol::{Mode, Opened, counted};
use sudoku_checker::{Board, Cell, Digit, Link};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Fills or empties the cell, and moves on.
    Type(Option<Digit>),
    Backspace,
    Delete,
    InsertCell,
    RemoveCell,
    ToggleClue,
    LockClues,
    UnlockClues,
    FillMarks,
    /// Keeps the doubtful cell under the cursor.
    Confirm,
    AcceptAll,
    /// Moves by this many rows and columns, as far as the edge.
    Move(isize, isize),
    Select(Cell),
}

impl Edit {
    pub fn is_move(self) -> bool {
        matches!(self, Self::Move(..) | Self::Select(_))
    }
}

/// What to tell the user when an edit did less or more than they may expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    ClueKept,
    NoRoomForMark,
    /// How many clues moved, and whether a digit fell off the end.
    Shifted {
        clues: usize,
        has_dropped: bool,
    },
    ClueRemoved,
    LastCell,
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::ClueKept => out
                .write_str("That cell is a clue. To correct a clue, choose Clue and type over it."),
            Self::LastCell => out.write_str(
                "That typed over the last cell. If a cell was skipped or doubled, ask Am I on \
                 track?",
            ),
            Self::NoRoomForMark => out.write_str("Pencil marks go in empty cells."),
            Self::ClueRemoved => {
                out.write_str("That removed a clue, and moved all that follows. Undo puts it back.")
            }
            Self::Shifted { clues, has_dropped } => {
                if clues > 0 {
                    write!(out, "{} moved too. ", counted(clues, "clue", "clues"))?;
                }
                if has_dropped {
                    out.write_str("The digit in the last cell has dropped off the board. ")?;
                }
                out.write_str("Undo takes that back.")
            }
        }
    }
}

/// Whether empty cells count as mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rule {
    pub is_strict: bool,
    /// The rule of a link, or of a new board, is not handed on to the next board.
    pub is_from_link: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub history: History,
    pub cursor: Cell,
    pub rule: Rule,
    pub origin: Origin,
    /// The cell that the cursor has just left, if the last edit was typing.
    just_typed: Option<Cell>,
    /// Where the cursor stood before each undo that can still be redone.
    undone_cursors: Vec<Cell>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(History::default())
    }
}

impl Draft {
    pub fn new(history: History) -> Self {
        Self {
            history,
            cursor: Cell::FIRST,
            rule: Rule::default(),
            origin: Origin::default(),
            just_typed: None,
            undone_cursors: Vec::new(),
        }
    }

    /// With the cursor on the first doubt, if there is one.
    pub fn of(sheet: Sheet, origin: Origin) -> Self {
        let mut draft = Self {
            origin,
            ..Self::new(History::new(vec![sheet], 0))
        };
        draft.go_to_doubt(&sheet);
        draft
    }

    pub fn linked(link: Link) -> Self {
        Self::of(
            link.into(),
            Origin {
                against: link.against,
                has_other_rules: link.has_other_rules,
                ..Origin::default()
            },
        )
    }

    pub fn opened(opened: Opened) -> Self {
        let mut draft = Self::linked(opened.link);
        draft.origin = Origin {
            name: opened.name.map(Into::into),
            has_foreign_clues: opened.has_foreign_clues,
            entry: opened.entry,
            photo: opened.photo,
            ..draft.origin
        };
        draft
    }

    pub fn sheet(&self) -> &Sheet {
        self.history.present()
    }

    pub fn link(&self) -> Link {
        let mut link = self.sheet().link(self.rule.is_strict);
        (link.against, link.has_other_rules) = (self.origin.against, self.origin.has_other_rules);
        link
    }

    /// Whether it is that board, judged the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        let basis = |draft: &Self| (draft.origin.against, draft.origin.has_other_rules);
        self.sheet() == other.sheet() && basis(self) == basis(other)
    }

    /// Whether a list holds all of it. What is done to a picture's entry is done to the list.
    pub fn is_kept_by_list(&self) -> bool {
        self.origin.entry.is_some() && (self.origin.photo.is_some() || !self.history.has_steps())
    }

    /// Whether nothing was ever on it.
    pub fn is_untouched(&self) -> bool {
        self.sheet().is_blank() && !self.history.has_steps() && self.origin.entry.is_none()
    }

    /// The clues that the user locked or opened by link.
    pub fn locked_clues(&self) -> Option<Board> {
        let are_foreign =
            self.origin.has_foreign_clues || self.sheet().0.iter().any(|slot| slot.is_guessed);
        let clues = self
            .origin
            .against
            .unwrap_or(self.sheet().puzzle().givens());
        Some(clues).filter(|clues| !are_foreign && clues.digits() > 0)
    }

    /// Makes the sheet one undo step.
    pub fn record(&mut self, sheet: Sheet) {
        if sheet != *self.sheet() {
            self.undone_cursors.clear();
            self.history.record(sheet);
        }
    }

    pub fn apply(&mut self, edit: Edit, mode: Mode) -> Option<Remark> {
        let (mut sheet, cursor) = (*self.sheet(), self.cursor);
        let just_typed = self.just_typed.take();
        let mut remark = None;
        match edit {
            Edit::Type(digit) => {
                let is_past_the_end = just_typed == Some(cursor) && mode != Mode::Pencil;
                remark = self
                    .type_in(&mut sheet, digit, mode)
                    .or(is_past_the_end.then_some(Remark::LastCell));
            }
            Edit::Backspace => remark = self.take_back(&mut sheet, just_typed, mode),
            Edit::Delete => remark = erase(&mut sheet[cursor], mode),
            Edit::InsertCell => remark = insert_cell(&mut sheet, cursor),
            Edit::RemoveCell => remark = remove_cell(&mut sheet, cursor),
            Edit::ToggleClue => {
                let cell = just_typed
                    .filter(|&cell| sheet[cell].digit.is_some())
                    .unwrap_or(cursor);
                let is_clue = !sheet[cell].is_clue;
                sheet[cell].mark_as(is_clue);
                self.just_typed = just_typed;
            }
            Edit::LockClues | Edit::UnlockClues => {
                let locks = edit == Edit::LockClues;
                sheet.0.iter_mut().for_each(|slot| slot.mark_as(locks));
                self.cursor = sheet.first_empty().filter(|_| locks).unwrap_or(cursor);
                if self.origin.entry.is_none() {
                    (self.origin.has_foreign_clues, self.origin.against) = (false, None);
                }
            }
            Edit::FillMarks => sheet.fill_marks(),
            Edit::Confirm => {
                sheet[cursor].doubt = None;
                self.go_to_doubt(&sheet);
            }
            Edit::AcceptAll => sheet.0.iter_mut().for_each(|slot| slot.doubt = None),
            Edit::Move(rows, columns) => {
                let moved = |from: usize, by| from.saturating_add_signed(by).clamp(1, 9);
                self.cursor = Cell::new(moved(cursor.row(), rows), moved(cursor.column(), columns))
                    .unwrap_or(cursor);
            }
            Edit::Select(cell) => self.cursor = cell,
        }
        self.record(sheet);
        remark
    }

    fn type_in(&mut self, sheet: &mut Sheet, digit: Option<Digit>, mode: Mode) -> Option<Remark> {
        let (cursor, slot) = (self.cursor, sheet[self.cursor]);
        if slot.is_doubtful() {
            let is_printed = match slot.digit {
                Some(_) => slot.is_clue,
                None => mode == Mode::Clue || is_all_clues(sheet),
            };
            sheet[cursor].write(digit, is_printed);
            sheet[cursor].is_guessed =
                sheet[cursor].is_clue && mode != Mode::Clue && (slot.is_guessed || !slot.is_clue);
            self.go_to_doubt(sheet);
            return None;
        }
        let mut remark = None;
        match (mode, digit) {
            (Mode::Pencil, Some(_)) if slot.digit.is_some() => return Some(Remark::NoRoomForMark),
            (Mode::Pencil, Some(digit)) => {
                sheet[cursor].toggle_mark(digit);
                return None;
            }
            (Mode::Pencil, None) => {}
            (Mode::Answer, Some(_)) if slot.is_guessed && digit != slot.digit => {
                sheet[cursor].write(digit, true);
                sheet[cursor].is_guessed = true;
            }
            (Mode::Answer, _) if slot.is_clue => remark = digit.map(|_| Remark::ClueKept),
            (Mode::Answer | Mode::Clue, _) => sheet[cursor].write(digit, mode == Mode::Clue),
        }
        (self.just_typed, self.cursor) = (Some(cursor), following(cursor));
        remark
    }

    fn take_back(
        &mut self,
        sheet: &mut Sheet,
        just_typed: Option<Cell>,
        mode: Mode,
    ) -> Option<Remark> {
        let slot = sheet[self.cursor];
        let is_empty = slot.digit.is_none() && !slot.shows_marks() && !slot.is_doubtful();
        let previous = Cell::from_index(self.cursor.index().wrapping_sub(1)).filter(|_| is_empty);
        self.cursor = just_typed.or(previous).unwrap_or(self.cursor);
        let slot = &mut sheet[self.cursor];
        // Taking back a blank leaves what the blank left.
        (just_typed.is_none() || slot.digit.is_some() && mode != Mode::Pencil)
            .then(|| erase(slot, mode))?
    }

    /// Takes a later picture of the same paper as one step. The clues stay as they are, and so do
    /// the marks of the cells that it shows empty.
    pub fn go_on_with(&mut self, mut sheet: Sheet) {
        for (new, old) in sheet.0.iter_mut().zip(self.sheet().0) {
            new.mark_as(false);
            if old.is_clue {
                *new = old;
            } else if new.digit.is_none() && !new.shows_marks() {
                new.set_marks(old.marks());
            }
        }
        self.record(sheet);
        (self.cursor, self.just_typed) = (sheet.first_empty().unwrap_or(self.cursor), None);
        self.go_to_doubt(&sheet);
    }

    fn go_to_doubt(&mut self, sheet: &Sheet) {
        let doubtful = sheet.doubtful();
        let next = doubtful
            .iter()
            .find(|&cell| cell >= self.cursor)
            .or(doubtful.iter().next());
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// Undo goes to the cell that it changes, if that is only one, and redo returns from there.
    /// False if there is no step that way.
    pub fn travel(&mut self, direction: Direction) -> bool {
        let before = *self.sheet();
        if !self.history.travel(direction) {
            return false;
        }
        let changed = before.differences(self.sheet());
        let only = changed.iter().next().filter(|_| changed.len() == 1);
        let cursor = match direction {
            Direction::Back => {
                self.undone_cursors.push(self.cursor);
                only
            }
            // A reload forgets those cursors, and then a digit moves on as it did when it was
            // typed.
            Direction::Forward => {
                self.undone_cursors
                    .pop()
                    .or(only.map(|cell| match self.sheet()[cell].digit {
                        Some(_) => following(cell),
                        None => cell,
                    }))
            }
        };
        (self.cursor, self.just_typed) = (cursor.unwrap_or(self.cursor), None);
        true
    }
}

fn following(cell: Cell) -> Cell {
    Cell::from_index(cell.index() + 1).unwrap_or(cell)
}

fn is_all_clues(sheet: &Sheet) -> bool {
    sheet
        .0
        .iter()
        .all(|slot| slot.is_clue || slot.is_doubtful() || slot.digit.is_none())
}

/// The digit goes first, and then the marks that it hid.
fn erase(slot: &mut Slot, mode: Mode) -> Option<Remark> {
    match slot.digit {
        None => *slot = Slot::default(),
        Some(_) if slot.is_clue && !slot.is_doubtful() && mode != Mode::Clue => {
            return Some(Remark::ClueKept);
        }
        Some(_) => slot.write(None, false),
    }
    None
}

fn insert_cell(sheet: &mut Sheet, cursor: Cell) -> Option<Remark> {
    let remark = shifted(&sheet.0[cursor.index()..], sheet.0[80].digit.is_some());
    sheet.0.copy_within(cursor.index()..80, cursor.index() + 1);
    sheet[cursor] = Slot::default();
    remark
}

fn remove_cell(sheet: &mut Sheet, cursor: Cell) -> Option<Remark> {
    let removed = sheet[cursor].is_clue.then_some(Remark::ClueRemoved);
    let remark = removed.or(shifted(&sheet.0[cursor.index() + 1..], false));
    sheet.0.copy_within(cursor.index() + 1.., cursor.index());
    sheet.0[80] = Slot::default();
    remark
}

fn shifted(moved: &[Slot], has_dropped: bool) -> Option<Remark> {
    let clues = moved.iter().filter(|slot| slot.is_clue).count();
    (clues > 0 || has_dropped).then_some(Remark::Shifted { clues, has_dropped })
}
