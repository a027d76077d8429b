//! The boards that one browser tab has shown in turn. Undo walks back through them, and never
//! into what another tab has done.

use super::draft::Draft;
use super::history::History;
use super::storage::{self, Filing, PREFIX, Standing, World};
use super::{Effect, Sheet};

/// Older boards are still in `Recent`.
const MOST_DRAFTS: usize = 12;
/// How many boards on each side of the present one outlast a reload.
const KEPT_NEIGHBOURS: usize = 2;

#[derive(Debug)]
pub struct Tab {
    /// Oldest first, and never empty.
    drafts: Vec<Draft>,
    present: usize,
    /// Tells this page load's writes from those of any other.
    writer: u32,
    /// Keeps the times of its writes apart, and so their order.
    latest: u64,
    has_unsaved: bool,
}

impl Tab {
    /// As it was before a reload, or else with one empty board.
    pub fn new(saved: Option<&str>, writer: u32) -> Self {
        let restored = saved.and_then(|saved| {
            let mut parts = saved.split("\n\n");
            let present: usize = parts.next()?.parse().ok()?;
            let drafts: Vec<_> = parts.map(storage::read).collect::<Option<_>>()?;
            (present < drafts.len()).then_some((drafts, present))
        });
        let (drafts, present) = restored.unwrap_or_else(|| {
            (
                vec![Draft::new(History::default(), false, Filing::default())],
                0,
            )
        });
        Self {
            drafts,
            present,
            writer,
            latest: 0,
            has_unsaved: false,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.drafts[self.present]
    }

    pub fn draft_mut(&mut self) -> &mut Draft {
        &mut self.drafts[self.present]
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0 || !self.draft().history.past().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.drafts.len() || !self.draft().history.future().is_empty()
    }

    /// False if there is no step left on this board.
    pub fn travel(&mut self, is_back: bool) -> bool {
        let draft = self.draft_mut();
        let has_step = !if is_back {
            draft.history.past()
        } else {
            draft.history.future()
        }
        .is_empty();
        draft.travel(if is_back {
            History::undo
        } else {
            History::redo
        });
        has_step
    }

    pub fn switch(&mut self, is_back: bool, world: &dyn World, effects: &mut Vec<Effect>) {
        self.leave(world, effects);
        self.present = if is_back {
            self.present.saturating_sub(1)
        } else {
            (self.present + 1).min(self.drafts.len() - 1)
        };
    }

    /// The board has changed, so it is now the one last edited.
    pub fn note_edit(&mut self) {
        self.draft_mut().filing.standing = Standing::Edited;
        self.has_unsaved = true;
    }

    /// A new edit ends redo, into other boards too.
    pub fn forget_later_boards(&mut self) {
        self.drafts.truncate(self.present + 1);
    }

    pub fn note_rule(&mut self) {
        self.has_unsaved |= self.draft().filing.standing >= Standing::Opened;
    }

    /// Only its cursor has moved, which is worth no second version of another tab's board.
    pub fn note_move(&mut self) {
        self.has_unsaved |= self.draft().filing.writer == self.writer;
    }

    pub fn start(
        &mut self,
        sheet: Sheet,
        standing: Standing,
        world: &dyn World,
        effects: &mut Vec<Effect>,
    ) {
        // The same import twice is one recent board.
        let is_twin =
            |draft: &Draft| draft.filing.standing < Standing::Edited && *draft.sheet() == sheet;
        let twin = (standing == Standing::Opened)
            .then(|| storage::drafts(world).find(is_twin))
            .flatten();
        let filing = Filing {
            standing,
            ..twin.map(|twin| twin.filing).unwrap_or_default()
        };
        self.show(
            Draft::new(History::new(vec![sheet], 0), self.draft().strict, filing),
            world,
            effects,
        );
        self.has_unsaved = standing >= Standing::Opened;
    }

    pub fn show(&mut self, draft: Draft, world: &dyn World, effects: &mut Vec<Effect>) {
        self.leave(world, effects);
        self.forget_later_boards();
        // Stepping through a list is one step away from what came before it.
        let is_passed = |last: &mut Draft| {
            last.filing.standing == Standing::Passing
                && !last.is_untouched()
                && draft.filing.standing == Standing::Passing
                && !draft.is_untouched()
        };
        self.drafts.pop_if(is_passed);
        self.drafts
            .retain(|other| other.filing.key.is_empty() || other.filing.key != draft.filing.key);
        self.drafts
            .drain(..self.drafts.len().saturating_sub(MOST_DRAFTS));
        self.present = self.drafts.len();
        self.drafts.push(draft);
    }

    /// Drops the empty board that a tab begins with, once a page load has shown another.
    pub fn forget_empty_start(&mut self) {
        if self.present > 0 && self.drafts[0].is_untouched() {
            self.drafts.remove(0);
            self.present -= 1;
        }
    }

    fn leave(&mut self, world: &dyn World, effects: &mut Vec<Effect>) {
        self.has_unsaved |=
            self.draft().filing.standing == Standing::Linked && self.draft().filing.key.is_empty();
        self.save(world, effects);
    }

    /// Stores the board if it has changed. If another tab has since changed the stored one, this
    /// becomes a board of its own, so that both stay.
    pub fn save(&mut self, world: &dyn World, effects: &mut Vec<Effect>) {
        let (writer, has_unsaved) = (self.writer, std::mem::take(&mut self.has_unsaved));
        self.latest = world.now().max(self.latest + 1);
        let draft = &mut self.drafts[self.present];
        let is_taken = storage::stored_filing(draft, world).is_some_and(|stored| {
            stored.writer != writer
                && (stored.writer, stored.time) != (draft.filing.writer, draft.filing.time)
        });
        let is_overwritten = is_taken && draft.filing.writer == writer;
        if draft.is_untouched() || !(has_unsaved || is_overwritten) {
            return;
        }
        if is_taken || draft.filing.key.is_empty() {
            draft.filing.key = format!("{PREFIX}{}-{writer}", self.latest);
        }
        if has_unsaved {
            (draft.filing.time, draft.filing.writer) = (self.latest, writer);
        }
        storage::store(draft, world, effects);
    }

    pub fn to_text(&self) -> String {
        let first = self.present.saturating_sub(KEPT_NEIGHBOURS);
        let kept = self
            .drafts
            .iter()
            .take(self.present + KEPT_NEIGHBOURS + 1)
            .skip(first);
        kept.fold((self.present - first).to_string(), |text, draft| {
            text + "\n\n" + &storage::write(draft)
        })
    }
}
