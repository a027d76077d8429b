//! The boards that one browser tab has shown in turn. Undo walks back through them, and never
//! into what another tab has done.

use super::filing::{Filed, Filing, Standing};
use super::format;
use super::order::sorted;
use super::shelf::{NotStored, Shelf};
use crate::editor::board::{Direction, Draft, Origin, Rule};

use super::lineage::Lineage;
use sudoku_checker::Board;
use sudoku_checker::protocol::{Id, Mode, PhotoKey};

/// Older boards are still in `Recent`.
const MOST_BOARDS: usize = 12;
/// How many boards on each side of the present one outlast a reload.
const KEPT_NEIGHBOURS: usize = 2;

pub struct Tab {
    /// Oldest first, and never empty.
    boards: Vec<Filed>,
    present: usize,
    /// Boards that undo no longer reaches, until they are stored.
    backlog: Vec<Filed>,
    pub(super) shelf: Shelf,
}

impl Tab {
    /// As `to_text` left it, or else with one empty board. A duplicated tab gets that text too, so
    /// only a reload may take the keys in it for its own.
    pub(super) fn new(text: Option<&str>, is_reload: bool, shelf: Shelf) -> Self {
        let (mut boards, present, shown) =
            text.and_then(from_text)
                .unwrap_or((vec![Filed::default()], 0, 1));
        for board in &mut boards {
            board.filing.is_own &= is_reload;
        }
        Self {
            backlog: boards.split_off(shown),
            boards,
            present,
            shelf,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.boards[self.present].draft
    }

    /// One of the `note` functions must follow, or the change is not saved.
    pub fn draft_mut(&mut self) -> &mut Draft {
        &mut self.boards[self.present].draft
    }

    pub(super) fn filing(&self) -> &Filing {
        &self.boards[self.present].filing
    }

    fn filing_mut(&mut self) -> &mut Filing {
        &mut self.boards[self.present].filing
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0 || !self.draft().history.past().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.boards.len() || !self.draft().history.future().is_empty()
    }

    /// Makes the board the one last edited or chosen.
    fn touch(&mut self, least: Standing) {
        let time = self.shelf.stamp();
        let filing = self.filing_mut();
        (filing.standing, filing.time, filing.is_unsaved) =
            (filing.standing.max(least), time, true);
        filing.is_newest = true;
    }

    /// A new edit ends redo, into other boards too.
    pub fn note_edit(&mut self) {
        self.touch(Standing::Edited);
        self.forget_later_boards();
    }

    /// Only its cursor has moved, which is worth no second version of another page load's board.
    pub fn note_move(&mut self) {
        self.filing_mut().is_unsaved |= self.shelf.made_key_of(self.filing()) && !self.is_gone();
    }

    /// Whether it was stored, and has since been deleted or pushed out. Only an edit stores it
    /// again.
    fn is_gone(&self) -> bool {
        let key = &self.filing().key;
        !key.is_empty() && self.shelf.world.stored(key).is_none()
    }

    fn note_choice(&mut self) {
        if self.filing().standing >= Standing::Undone && !self.is_gone() {
            self.touch(Standing::Opened);
        }
    }

    pub fn later(&self) -> Option<&str> {
        self.filing().later.as_deref()
    }

    pub fn offer(&mut self, later: Option<String>) {
        self.filing_mut().later = later.or(self.filing_mut().later.take());
    }

    /// Notes a version that another tab has taken further.
    pub fn look_for_later(&mut self) {
        let is_new = |later: &Filed| {
            !self.draft().history.contains(later.draft.sheet())
                && self.draft().origin.entry.is_none()
        };
        let later = (!self.filing().key.is_empty())
            .then(|| self.shelf.successor(self.filing()))
            .flatten()
            .filter(is_new);
        self.offer(later.map(|later| later.filing.key));
    }

    /// Only what is stored from now on is offered again.
    pub fn decline_later(&mut self) {
        self.shelf.catch_up();
        (self.filing_mut().later, self.filing_mut().stored_as.1) = (None, self.shelf.stamp());
    }

    /// The clues of the board on the grid, and then those of each recent board with its key.
    pub fn puzzles(&self) -> impl Iterator<Item = (Option<String>, Board)> + use<> {
        let recent = Lineage::all(self.shelf.boards())
            .into_iter()
            .map(|lineage| (Some(lineage.latest.filing.key), lineage.latest.draft));
        let all = [(None, self.draft().clone())].into_iter().chain(recent);
        all.filter(|(_, draft)| draft.origin.entry.is_none() && draft.origin.against.is_none())
            .map(|(key, draft)| (key, draft.sheet().puzzle().givens()))
    }

    /// Another version of the board on the grid. Undo returns to this one first.
    pub fn start_from(&mut self, draft: Draft) {
        self.show_addressed(Filed::new(draft, Standing::Opened));
    }

    pub fn toggle_strict(&mut self) {
        let rule = &mut self.draft_mut().rule;
        *rule = Rule {
            is_strict: !rule.is_strict,
            is_from_link: false,
        };
        self.note_choice();
    }

    /// Takes the puzzle of a newer version of the board, and its sheet unless this one is edited.
    pub fn revise(&mut self, newer: Draft) {
        let draft = self.draft_mut();
        let takes_sheet = draft.is_kept_by_list() && draft.sheet() != newer.sheet();
        let is_changed = draft.origin != newer.origin || takes_sheet;
        draft.origin = newer.origin;
        if takes_sheet {
            draft.history = newer.history;
        }
        if is_changed {
            self.note_choice();
        }
    }

    /// Another entry of the list on the grid. It takes over the stored place of the one before,
    /// or a walk through a list would push every other board out.
    pub fn turn_to(&mut self, draft: Draft) {
        let filing = self
            .draft()
            .is_kept_by_list()
            .then(|| std::mem::take(self.filing_mut()));
        self.start(draft, Standing::Opened);
        if let Some(filing) = filing {
            *self.filing_mut() = Filing {
                standing: Standing::Opened,
                ..filing
            };
            self.touch(Standing::Opened);
        }
    }

    /// Deletes the stored boards of a list, and the names of those in this tab.
    pub fn forget_list(&mut self, list: Id) {
        for (key, _) in self
            .shelf
            .origins()
            .filter(|(_, origin)| origin.is_of_list(list))
        {
            self.shelf.world.remove(&key);
        }
        self.backlog
            .retain(|board| !board.draft.origin.is_of_list(list));
        self.detach_from(list, |_| Filing::default());
    }

    /// Makes the entries of a list that has gone boards of their own.
    pub fn keep_without_list(&mut self, list: Id) {
        for (key, _) in self
            .shelf
            .origins()
            .filter(|(_, origin)| origin.is_of_list(list))
        {
            if self
                .shelf
                .board(&key)
                .is_some_and(|board| board.draft.is_kept_by_list())
            {
                self.shelf.world.remove(&key);
            }
        }
        self.detach_from(list, |filing| Filing {
            is_unsaved: filing.standing == Standing::Edited,
            ..filing.clone()
        });
    }

    fn detach_from(&mut self, list: Id, refile: fn(&Filing) -> Filing) {
        for board in self
            .boards
            .iter_mut()
            .filter(|board| board.draft.origin.is_of_list(list))
        {
            board.draft.origin = Origin {
                name: None,
                entry: None,
                photo: None,
                ..board.draft.origin
            };
            board.filing = refile(&board.filing);
        }
    }

    /// The pictures that some board of this tab or of storage still needs.
    pub fn photos(&self) -> Vec<PhotoKey> {
        let own = self
            .boards
            .iter()
            .chain(&self.backlog)
            .map(|board| board.draft.origin.photo);
        own.chain(self.shelf.origins().map(|(_, origin)| origin.photo))
            .flatten()
            .collect()
    }

    /// A step of undo or redo. True if it leads to another board.
    pub fn travel(&mut self, direction: Direction) -> bool {
        let board = &self.boards[self.present];
        let is_as_it_came =
            self.present > 0 && board.draft.history.past().len() == board.inherited_steps;
        if !(is_as_it_came && direction == Direction::Back) && self.draft_mut().travel(direction) {
            self.touch(Standing::Edited);
            return false;
        }
        let target = match direction {
            Direction::Back => self.present.checked_sub(1),
            Direction::Forward => Some(self.present + 1).filter(|&next| next < self.boards.len()),
        };
        let Some(target) = target else { return false };
        if direction == Direction::Back
            && self.filing().standing == Standing::Opened
            && !self.is_gone()
        {
            let filing = self.filing_mut();
            (filing.standing, filing.is_unsaved) = (Standing::Undone, true);
        }
        self.leave();
        self.present = target;
        self.note_choice();
        true
    }

    /// Another board, under the rule that the user chose last.
    pub fn start(&mut self, mut draft: Draft, standing: Standing) {
        let mut rules = self.boards[..=self.present]
            .iter()
            .map(|board| board.draft.rule);
        draft.rule = rules.rfind(|rule| !rule.is_from_link).unwrap_or_default();
        self.show(Filed::new(draft, standing));
        self.note_choice();
    }

    /// False if it is no longer stored.
    pub fn open_recent(&mut self, key: &str) -> bool {
        self.filing_mut().later.take_if(|later| later == key);
        let Some(board) = self.shelf.board(key) else {
            return false;
        };
        self.show(board);
        self.touch(Standing::Opened);
        true
    }

    /// A stored board that an address stands for. Undo returns to what the tab showed before.
    pub(super) fn show_addressed(&mut self, mut board: Filed) {
        board.inherited_steps = board.draft.history.past().len();
        self.show(board);
    }

    fn show(&mut self, board: Filed) {
        self.leave();
        self.forget_later_boards();
        let key = &board.filing.key;
        let same = self
            .boards
            .iter()
            .position(|other| !key.is_empty() && other.filing.key == *key);
        // Undo must still reach another version of it, which then needs a key of its own.
        if let Some(index) = same {
            self.boards[index].filing.key.clear();
        }
        let same = same.filter(|&index| self.boards[index].draft.sheet() == board.draft.sheet());
        // Stepping through a long list must not push out what came before it.
        let passed = || {
            self.boards
                .iter()
                .position(|other| other.filing.standing == Standing::Passing)
        };
        let spare = (self.boards.len() >= MOST_BOARDS).then(|| passed().unwrap_or(0));
        if let Some(index) = same.or(spare) {
            self.forget(index);
        }
        self.present = self.boards.len();
        self.boards.push(board);
    }

    /// Drops the empty board that a tab begins with, once a page load has shown another.
    pub(super) fn forget_empty_start(&mut self) {
        if self.present > 0 && self.boards[0].draft.is_untouched() {
            self.forget(0);
            self.present -= 1;
        }
    }

    fn forget_later_boards(&mut self) {
        while self.boards.len() > self.present + 1 {
            self.forget(self.present + 1);
        }
    }

    fn forget(&mut self, index: usize) {
        let board = self.boards.remove(index);
        if board.needs_saving() {
            // The stored version may be opened again meanwhile, and keeps the key.
            let filing = Filing {
                key: String::new(),
                ..board.filing
            };
            self.backlog.push(Filed { filing, ..board });
        }
    }

    fn leave(&mut self) {
        if self.filing().standing == Standing::Linked && self.filing().key.is_empty() {
            self.touch(Standing::Linked);
        }
    }

    /// Stores every board that has changed, or that could not be stored before.
    pub fn save(&mut self) -> Result<(), NotStored> {
        // The last moment at which this tab can tell that it is behind.
        if self.filing().is_unsaved {
            self.look_for_later();
        }
        let all = self.backlog.iter_mut().chain(&mut self.boards);
        let touched = all
            .map(|board| &mut board.filing)
            .filter(|filing| filing.is_newest);
        for filing in sorted(touched, |filing| filing.time) {
            self.shelf.catch_up();
            filing.time = self.shelf.stamp();
        }
        let mut result = Ok(());
        // The newest first, in case there is not room for all.
        for board in self
            .backlog
            .iter_mut()
            .chain(&mut self.boards)
            .rev()
            .filter(|board| board.needs_saving())
        {
            result = self.shelf.file(board).and(result);
        }
        self.backlog.retain(Filed::needs_saving);
        result
    }

    /// The present board's place, the number of boards that undo reaches, and the mode. Then those,
    /// and any others that are not stored yet.
    pub fn to_text(&self, mode: Mode) -> String {
        let first = self.present.saturating_sub(KEPT_NEIGHBOURS);
        let end = self.boards.len().min(self.present + KEPT_NEIGHBOURS + 1);
        let others = self.boards[..first]
            .iter()
            .chain(&self.boards[end..])
            .chain(&self.backlog);
        let kept = self.boards[first..end]
            .iter()
            .chain(others.filter(|board| board.needs_saving()));
        kept.fold(
            format!(
                "{} {} {}",
                self.present - first,
                end - first,
                mode_word(mode)
            ),
            |text, board| text + "\n\n" + &format::write(&board.draft, &board.filing),
        )
    }
}

pub(super) fn mode_word(mode: Mode) -> &'static str {
    ["answer", "clue", "pencil"][mode as usize]
}

fn from_text(text: &str) -> Option<(Vec<Filed>, usize, usize)> {
    let mut parts = text.split("\n\n");
    let mut numbers = parts.next()?.split(' ').map(|number| number.parse().ok());
    let boards: Vec<_> = parts.map(format::read).collect::<Option<_>>()?;
    let present = numbers.next()??;
    let shown = numbers.next().unwrap_or(Some(boards.len()))?;
    (present < shown && shown <= boards.len()).then_some((boards, present, shown))
}
