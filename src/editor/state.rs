//! The board being edited, and the one function that changes it.

use super::history::History;
use sudoku_checker::{Cell, CellSet, Digit, Link, Puzzle, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Fills or empties the cell, and moves on.
    Type(Option<Digit>),
    Backspace,
    Delete,
    /// Moves by this many rows and columns, as far as the edge.
    Move(isize, isize),
    Select(Cell),
    Undo,
    Redo,
    /// Replaces the board and its clues, and starts at its first cell.
    Load(Puzzle),
    /// Replaces the board, and leaves the cursor where it is.
    Amend(Puzzle),
    LockClues,
    UnlockClues,
    ToggleClue,
    ToggleStrict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub(super) history: History,
    pub(super) strict: bool,
    cursor: Cell,
    /// The cell that the cursor has just left, if the last action was typing.
    just_typed: Option<Cell>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            history: History::default(),
            strict: false,
            cursor: Cell::FIRST,
            just_typed: None,
        }
    }
}

impl Editor {
    pub fn puzzle(&self) -> &Puzzle {
        self.history.present()
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn is_strict(&self) -> bool {
        self.strict
    }

    pub fn can_undo(&self) -> bool {
        !self.history.past().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.future().is_empty()
    }

    pub fn link(&self) -> Link {
        Link::new(*self.puzzle(), self.strict)
    }

    pub fn report(&self) -> Report {
        let board = self.puzzle().board();
        if self.strict {
            board.check_strict()
        } else {
            board.check()
        }
    }

    /// The digit that `ToggleClue` would mark: under the cursor, or else the one just typed.
    pub fn clue_candidate(&self) -> Option<Cell> {
        let is_filled = |&cell: &Cell| self.puzzle().board().get(cell).is_some();
        Some(self.cursor)
            .filter(is_filled)
            .or(self.just_typed.filter(is_filled))
    }

    pub fn apply(&mut self, action: Action) {
        let mut puzzle = *self.puzzle();
        let cursor = self.cursor;
        match action {
            Action::Type(digit) => {
                puzzle.enter(cursor, digit);
                self.cursor = Cell::from_index(cursor.index() + 1).unwrap_or(cursor);
            }
            Action::Backspace => {
                let previous = Cell::from_index(cursor.index().wrapping_sub(1));
                let is_on_clue = puzzle.clues().contains(cursor);
                let is_on_entry = puzzle.board().get(cursor).is_some() && !is_on_clue;
                let previous = previous.filter(|_| !is_on_entry);
                self.cursor = self.just_typed.or(previous).unwrap_or(cursor);
                // A key on a clue changes nothing, so there it only moves back.
                if self.just_typed.is_some() || !is_on_clue {
                    puzzle.enter(self.cursor, None);
                }
            }
            Action::Delete => puzzle.enter(cursor, None),
            Action::Move(rows, columns) => {
                let moved = |from: usize, by| from.saturating_add_signed(by).clamp(1, 9);
                self.cursor = Cell::new(moved(cursor.row(), rows), moved(cursor.column(), columns))
                    .unwrap_or(cursor);
            }
            Action::Select(cell) => self.cursor = cell,
            Action::Undo => puzzle = self.travel(History::undo),
            Action::Redo => puzzle = self.travel(History::redo),
            Action::Load(loaded) => (puzzle, self.cursor) = (loaded, Cell::FIRST),
            Action::Amend(amended) => puzzle = amended,
            Action::LockClues => {
                puzzle.set_clues(puzzle.board().filled());
                let first_empty = Cell::all().find(|&cell| puzzle.board().get(cell).is_none());
                self.cursor = first_empty.unwrap_or(cursor);
            }
            Action::UnlockClues => puzzle.set_clues(CellSet::default()),
            Action::ToggleClue => {
                let (clues, toggled) = (puzzle.clues(), self.clue_candidate());
                let is_clue = |&cell: &Cell| clues.contains(cell) != (Some(cell) == toggled);
                puzzle.set_clues(Cell::all().filter(is_clue).collect());
            }
            Action::ToggleStrict => self.strict = !self.strict,
        }
        self.history.record(puzzle);
        self.just_typed = match action {
            Action::Type(_) => Some(cursor),
            Action::ToggleClue => self.just_typed,
            _ => None,
        };
    }

    /// Moves through the history, and to the cell that this changes if it is only one.
    fn travel(&mut self, step: fn(&mut History)) -> Puzzle {
        let before = *self.puzzle().board();
        step(&mut self.history);
        let after = *self.puzzle();
        let mut changed = Cell::all().filter(|&cell| before.get(cell) != after.board().get(cell));
        if let (Some(cell), None) = (changed.next(), changed.next()) {
            self.cursor = cell;
        }
        after
    }
}

#[cfg(test)]
mod tests {
    use super::super::{history::MOST_STEPS, puzzle};
    use super::Action::*;
    use super::*;

    fn digit(value: u8) -> Action {
        Type(Digit::new(value))
    }

    fn after(actions: &[Action]) -> Editor {
        let mut editor = Editor::default();
        actions.iter().for_each(|&action| editor.apply(action));
        editor
    }

    /// The board starts with these digits, and the cursor is at this index.
    #[track_caller]
    fn assert_state(actions: &[Action], start: &str, cursor: usize) {
        let editor = after(actions);
        assert_eq!(
            (editor.puzzle().board(), editor.cursor().index()),
            (puzzle(start).board(), cursor)
        );
    }

    #[test]
    fn typing_moves_on_and_stays_on_the_last_cell() {
        assert_state(&[digit(5), digit(0), digit(3)], "503", 3);
        assert_state(
            &[vec![digit(1); 81], vec![digit(2)]].concat(),
            &format!("{}2", "1".repeat(80)),
            80,
        );
    }

    #[test]
    fn backspace_has_three_meanings() {
        let row = Load(puzzle("123"));
        assert_state(&[row, digit(9), Backspace], "023", 0);
        assert_state(&[row, Move(0, 3), Backspace], "12", 2);
        assert_state(&[row, Move(0, 1), Backspace], "103", 1);
        assert_state(
            &[digit(1), digit(2), Backspace, Backspace, Backspace],
            "",
            0,
        );
    }

    #[test]
    fn moves_stop_at_the_edges() {
        assert_state(&[Move(-1, 0), Move(0, -1)], "", 0);
        assert_state(&[Move(1, 0), Move(0, 8), Move(0, 1)], "", 17);
    }

    #[test]
    fn clues_never_change_and_keys_pass_over_them() {
        let locked = [Load(puzzle("12")), LockClues];
        assert_state(&locked, "12", 2);
        assert_state(
            &[&locked[..], &[Select(Cell::FIRST), Delete, digit(9)]].concat(),
            "12",
            1,
        );
        assert_state(&[&locked[..], &[Backspace, Backspace]].concat(), "12", 0);
        assert_state(&[&locked[..], &[UnlockClues, Backspace]].concat(), "1", 1);
    }

    #[test]
    fn backspace_on_a_clue_takes_back_only_what_was_just_typed() {
        let typed = [Load(puzzle("02")), LockClues, digit(7)];
        assert_state(&[&typed[..], &[Backspace]].concat(), "02", 0);
        assert_state(&[&typed[..], &[Move(0, 0), Backspace]].concat(), "72", 0);
    }

    #[test]
    fn a_single_clue_is_the_digit_under_the_cursor_or_just_typed() {
        let clues = |actions: &[Action]| {
            after(actions)
                .puzzle()
                .clues()
                .iter()
                .map(Cell::index)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            clues(&[digit(5), ToggleClue, digit(3), digit(4), ToggleClue]),
            [0, 2]
        );
        assert_eq!(clues(&[digit(5), ToggleClue, ToggleClue]), [0; 0]);
        assert_eq!(
            clues(&[
                Load(puzzle("12")),
                LockClues,
                Select(Cell::FIRST),
                ToggleClue
            ]),
            [1]
        );
    }

    #[test]
    fn undo_returns_to_the_cell_and_a_new_edit_ends_redo() {
        assert_state(&[digit(5), digit(0), digit(3), Undo], "5", 2);
        assert_state(
            &[digit(5), Load(Puzzle::default()), Undo, Undo, Undo, Redo],
            "5",
            0,
        );
        assert!(!after(&[digit(5), Undo, digit(3)]).can_redo());
        assert!(after(&[digit(5), Undo, Move(0, 1), Delete]).can_redo());
    }

    #[test]
    fn history_is_bounded() {
        let edits: Vec<_> = (0..3000).map(|step| digit((step % 2 + 1) as u8)).collect();
        assert_eq!(after(&edits).history.past().len(), MOST_STEPS);
    }
}
