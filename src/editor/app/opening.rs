//! What the page shows when it loads, or when its address is changed by hand.

use super::AppState;
use crate::editor::draft::Draft;
use crate::editor::notice::{Notice, Tone};
use crate::editor::storage::{self, Standing, World};
use crate::editor::tab::Tab;
use crate::editor::{Effect, Event, Sheet};
use std::rc::Rc;
use sudoku_checker::Link;

/// What the browser knows when the page loads.
pub struct Start<'a> {
    /// The address without its query and fragment, and then those.
    pub site: String,
    pub address: &'a str,
    /// What this tab showed before.
    pub tab: Option<&'a str>,
    /// On a reload the address may lag behind the board.
    pub is_reload: bool,
    /// A number that no other page load has.
    pub writer: u32,
}

impl AppState {
    pub fn open(start: Start, world: Rc<dyn World>) -> (Self, Vec<Effect>) {
        let mut state = Self {
            world: world.clone(),
            site: start.site,
            effects: Vec::new(),
            tab: Tab::new(start.tab, start.writer),
            mode: Default::default(),
            mode_after_clue: None,
            tap_toggled: false,
            flagged: Default::default(),
            wants_keypad: false,
            advice: None,
            import: None,
            text_box: Default::default(),
            list: None,
            photo: Default::default(),
            is_menu_open: false,
            dialog: None,
            recent: Rc::default(),
            deleted: None,
            notice: None,
            notices_shown: 0,
        };
        let (migrated, damage) = storage::migrate(&*world, &mut state.effects).unzip();
        let is_reload = start.is_reload && !state.draft().is_untouched() && migrated.is_none();
        if !is_reload || start.address.parse::<Link>().is_err() {
            state.show_address(
                start.address,
                migrated.filter(|draft| !draft.is_untouched()),
            );
        }
        state.tab.forget_empty_start();
        if let Some(damage) = damage.flatten() {
            state.tell(Notice::error(format!("Could not read all of the saved board: {damage}. A copy stays in this browser's storage.")));
        }
        let is_link_broken = state
            .notice
            .as_ref()
            .is_some_and(|notice| notice.tone == Tone::Error);
        state
            .effects
            .extend((!is_link_broken && !state.draft().is_untouched()).then_some(Effect::SaveSoon));
        state.effects.push(Effect::FocusGrid);
        let effects = std::mem::take(&mut state.effects);
        (state, effects)
    }

    pub(super) fn open_address(&mut self, address: &str) {
        self.drop_pending();
        self.after_switch();
        self.show_address(address, None);
    }

    /// `migrated` is newer than all that is stored, and is not stored yet.
    fn show_address(&mut self, address: &str, migrated: Option<Draft>) {
        let world = self.world.clone();
        let mut recent = migrated.into_iter().chain(storage::drafts(&*world));
        let link = address.parse::<Link>();
        match link {
            Ok(link) if link.puzzle.is_some() => self.show_link(link, recent),
            Err(_) if !self.draft().is_untouched() => {}
            _ => {
                let last = recent.find(|draft| draft.filing.standing > Standing::Linked);
                if let Some(last) = last.filter(|last| last.filing != self.draft().filing) {
                    self.tab.show(last, &*world, &mut self.effects);
                }
                self.tab.draft_mut().strict |= link.as_ref().is_ok_and(|link| link.strict);
            }
        }
        if let Err(error) = link {
            let instead = if self.draft().sheet().is_blank() {
                ""
            } else {
                " The board shown is your last one."
            };
            self.tell(Notice::error(format!(
                "Could not open this link: {error}.{instead}"
            )));
        }
    }

    fn show_link(&mut self, link: Link, recent: impl Iterator<Item = Draft>) {
        let sheet = Sheet::from(link);
        if !self.draft().sheet().is_like(&sheet) {
            // Every typed board began empty, so an empty one is no earlier step of any.
            let recent: Vec<_> = recent
                .take(if sheet.is_blank() { 0 } else { usize::MAX })
                .collect();
            let has_step = |draft: &&Draft| {
                draft.history.past().iter().any(|step| step.is_like(&sheet))
                    && !draft.sheet().is_like(&sheet)
            };
            let later = recent
                .iter()
                .find(has_step)
                .map(|later| later.filing.key.clone());
            match recent
                .into_iter()
                .find(|draft| draft.sheet().is_like(&sheet))
            {
                Some(same) => self.tab.show(same, &*self.world, &mut self.effects),
                None => self
                    .tab
                    .start(sheet, Standing::Linked, &*self.world, &mut self.effects),
            }
            if let Some(later) = later {
                self.tell(
                    Notice::new(Tone::Offer, "You have a later version of this board.")
                        .offering("Open the later one", Event::OpenRecent(later)),
                );
            }
        }
        self.tab.draft_mut().strict = link.strict;
    }
}
