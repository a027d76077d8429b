//! Edits, undo, and other boards.

use super::AppState;
use crate::editor::EXAMPLES;
use crate::editor::board::{Direction, Draft, Edit, Editing, Rule};
use crate::editor::effect::Effect;

use crate::editor::notice::{Notice, Tone};
use crate::editor::saving::{Arrival, Standing};
use sudoku_checker::protocol::{Ask, Mode, Pointer};
use sudoku_checker::{Cell, Link};

impl AppState {
    pub(super) fn edit(&mut self, edit: Edit) {
        let (before, cursor) = (*self.draft().sheet(), self.draft().cursor);
        match edit {
            Edit::Confirm if !before[cursor].is_doubtful() => return,
            Edit::Type(Some(digit)) if self.answer_hint(digit) => return,
            _ => {}
        }
        let is_blamed = matches!(
            self.pointer_at(cursor),
            Some(Pointer::MustChange | Pointer::ShouldHold(_))
        );
        let mode = if is_blamed && before[cursor].is_clue {
            Mode::Clue
        } else {
            self.editing.mode()
        };
        let remark = self.editing.edit(edit, mode, self.tab.draft_mut());
        if *self.draft().sheet() == before {
            self.tab.note_move();
        } else {
            self.note_edit();
        }
        if edit.is_move() {
            return self.outbox.push(Effect::SaveSoon);
        }
        self.after_change();
        if let Some(remark) = remark {
            self.tell(Notice::confirmation(remark.to_string()));
        }
    }

    pub(super) fn note_edit(&mut self) {
        self.tab.note_edit();
        self.settle_entry();
        self.outbox.push(Effect::SaveSoon);
    }

    fn pointer_at(&self, cell: Cell) -> Option<Pointer> {
        self.advice()?.pointer_at(cell)
    }

    pub(super) fn tap(&mut self, cell: Cell, is_again: bool) {
        let toggles = self.editing.tap(
            cell == self.draft().cursor && self.pointer_at(cell).is_none(),
            is_again,
        );
        self.edit(Edit::Select(cell));
        if toggles {
            self.edit(Edit::ToggleClue);
        }
        self.outbox.push(Effect::FocusGrid);
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.editing.set_mode(mode, self.tab.draft_mut());
        self.outbox.push(Effect::SaveSoon);
    }

    pub(super) fn check_as_classic(&mut self) {
        // A list takes that back itself. Elsewhere it is another board, which undo leaves again.
        let mut draft = self.draft().clone();
        draft.origin.has_other_rules = false;
        match draft.origin.entry.and(draft.origin.photo) {
            Some(_) => *self.tab.draft_mut() = draft,
            None => self.tab.start_from(draft),
        }
        self.note_edit();
    }

    /// What was said of the board no longer holds.
    fn after_change(&mut self) {
        self.close_advice();
        self.notices.keep_only(Tone::Confirmation);
        self.outbox.push(Effect::SaveSoon);
    }

    pub(super) fn after_switch(&mut self) {
        (self.editing, self.overlay) = (Editing::default(), None);
        self.notices.clear();
        self.after_change();
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        let in_tab = if direction == Direction::Back {
            self.tab.can_undo()
        } else {
            self.tab.can_redo()
        };
        in_tab || self.list_travel(direction).is_some()
    }

    pub(super) fn travel(&mut self, direction: Direction) {
        if let Some((list, command)) = self.list_travel(direction) {
            return self.command(list, command);
        }
        let before = *self.draft().sheet();
        self.editing.forget_last_edit();
        if self.tab.travel(direction) {
            return self.after_switch();
        }
        if *self.draft().sheet() != before {
            self.settle_entry();
        }
        if self.follow_hint() {
            self.outbox.push(Effect::SaveSoon)
        } else {
            self.after_change()
        }
    }

    pub(super) fn start_board(&mut self, draft: Draft, standing: Standing) {
        self.tab.start(draft, standing);
        self.after_switch();
        self.outbox.push(Effect::FocusGrid);
    }

    /// A board that the user asks for, which no import may replace later.
    pub(super) fn choose_board(&mut self, draft: Draft, standing: Standing) {
        self.end_import();
        self.start_board(draft, standing);
    }

    pub(super) fn new_board(&mut self) {
        if self.draft().is_untouched() {
            self.end_import();
            self.after_switch();
            self.tap(Cell::FIRST, false);
        } else {
            self.choose_board(Draft::default(), Standing::Passing);
        }
        // Under the strict rule, an empty board would be all mistakes.
        self.tab.draft_mut().rule = Rule {
            is_strict: false,
            is_from_link: true,
        };
    }

    pub(super) fn open_example(&mut self, index: usize) {
        if let Some((name, Ok(link))) = EXAMPLES.get(index).map(|(name, link)| (name, link.parse()))
        {
            let mut draft = Draft::linked(link);
            (draft.origin.name, draft.origin.has_foreign_clues) =
                (Some(format!("Example: {name}").into()), true);
            self.choose_board(draft, Standing::Opened);
        }
    }

    pub(super) fn open_recent(&mut self, key: &str) {
        if !self.tab.open_recent(key) {
            return self.tell(Notice::error("That board is no longer saved."));
        }
        self.end_import();
        self.after_switch();
        self.outbox.push(Effect::FocusGrid);
    }

    pub(super) fn go_to(&mut self, address: &str) {
        let arrival = self.tab.go_to(address);
        self.end_import();
        self.after_switch();
        self.arrive(arrival, address);
    }

    pub(super) fn arrive(&mut self, arrival: Arrival, address: &str) {
        // A link that cannot be read stays in the address, to be corrected there.
        if arrival.broken_link.is_none() && !self.draft().is_untouched() {
            self.outbox.push(Effect::SaveSoon);
        }
        let is_shown = |link: Link| {
            link.puzzle.is_some()
                && link.doubtful.is_empty()
                && !link.has_other_rules
                && Draft::linked(link).is_like(self.draft())
        };
        if let Some(step) = Ask::in_address(address).filter(|_| address.parse().is_ok_and(is_shown))
        {
            self.search(step, true);
        }
        self.tab.offer(arrival.later);
        self.tab.look_for_later();
        if let Some(error) = arrival.broken_link {
            let instead = if self.draft().sheet().is_blank() {
                ""
            } else {
                " The board shown is your last one."
            };
            self.tell(Notice::error(format!(
                "Could not open this link: {error}.{instead}"
            )));
        }
        if let Some(damage) = arrival.damage {
            self.tell(Notice::error(format!(
                "Could not read all of the saved board: {damage}. A copy stays in this browser's \
                 storage."
            )));
        }
    }
}
