//! What a tab shows when it loads, or when its address is changed by hand.

use super::filing::{Filed, Standing};
use super::shelf::{Shelf, World};
use super::tab::{Tab, mode_word};
use super::version_1;
use crate::editor::board::{Draft, Rule};
use std::rc::Rc;
use sudoku_checker::protocol::Mode;
use sudoku_checker::{Link, ReadError};

/// What the browser knows when the page loads.
pub struct Start<'a> {
    /// The query and the fragment.
    pub address: &'a str,
    /// What this tab showed before.
    pub tab: Option<&'a str>,
    /// On a reload the address may lag behind the board.
    pub is_reload: bool,
    /// A number that no other page load has.
    pub writer: u32,
}

impl Start<'_> {
    /// The one that this tab was in before a reload.
    pub fn mode(&self) -> Mode {
        let word = self
            .tab
            .filter(|_| self.is_reload)
            .and_then(|text| text.split([' ', '\n']).nth(2));
        [Mode::Clue, Mode::Pencil]
            .into_iter()
            .find(|&mode| word == Some(mode_word(mode)))
            .unwrap_or_default()
    }
}

/// What there is to say about it.
#[derive(Debug, Default)]
pub struct Arrival {
    pub broken_link: Option<ReadError>,
    /// The key of a recent board of which the link is an earlier step.
    pub later: Option<String>,
    /// Why the board that version 1 saved is not whole.
    pub damage: Option<&'static str>,
}

impl Tab {
    pub fn open(start: &Start, world: Rc<dyn World>) -> (Self, Arrival) {
        let (migrated, damage) = version_1::migrate(&*world).unzip();
        let mut tab = Self::new(start.tab, start.is_reload, Shelf::new(world, start.writer));
        let is_restored = start.is_reload && !tab.draft().is_untouched() && migrated.is_none();
        let arrival = match start.address.parse::<Link>() {
            Ok(_) if is_restored => Arrival::default(),
            link => tab.show_address(link, migrated.filter(|board| !board.draft.is_untouched())),
        };
        tab.forget_empty_start();
        (
            tab,
            Arrival {
                damage: damage.flatten(),
                ..arrival
            },
        )
    }

    pub fn go_to(&mut self, address: &str) -> Arrival {
        self.show_address(address.parse(), None)
    }

    /// `migrated` is newer than all that is stored, and may not be stored itself.
    fn show_address(&mut self, link: Result<Link, ReadError>, migrated: Option<Filed>) -> Arrival {
        match link {
            Ok(link) if link.puzzle.is_some() => {
                let later = self.show_link(link, migrated);
                return Arrival {
                    later,
                    ..Arrival::default()
                };
            }
            Ok(link) => {
                self.show_last(migrated);
                if link.strict {
                    self.draft_mut().rule = Rule {
                        is_strict: true,
                        is_from_link: false,
                    };
                }
            }
            Err(_) if self.draft().is_untouched() => self.show_last(migrated),
            Err(_) => {}
        }
        Arrival {
            broken_link: link.err(),
            ..Arrival::default()
        }
    }

    fn show_last(&mut self, migrated: Option<Filed>) {
        let last = migrated
            .into_iter()
            .chain(self.shelf.boards())
            .find(|board| board.filing.standing >= Standing::Opened);
        // A tab that was behind may have touched its version last.
        let is_later = |later: &Filed| {
            last.as_ref().is_some_and(|last| {
                last.filing.time > later.filing.time
                    && later.filing.parent == Some(last.filing.stored_as.0)
                    && !last.draft.history.contains(later.draft.sheet())
            })
        };
        let last = self.shelf.boards().take(3).find(is_later).or(last);
        let own = self.filing();
        let is_outdated = |last: &Filed| {
            last.filing.key == own.key || own.is_unsaved && own.time > last.filing.time
        };
        if let Some(last) = last.filter(|last| !is_outdated(last) || last.filing.time > own.time) {
            self.show_addressed(last);
        }
    }

    /// Gives the key of a later version, if there is one.
    fn show_link(&mut self, link: Link, migrated: Option<Filed>) -> Option<String> {
        let (linked, mut later) = (Draft::linked(link), None);
        let sheet = *linked.sheet();
        if !self.draft().is_like(&linked) {
            // Every typed board began empty, so an empty one is no earlier step of any.
            let recent: Vec<_> = migrated
                .into_iter()
                .chain(self.shelf.boards())
                .take_while(|_| !sheet.is_blank())
                .collect();
            let is_later = |board: &&Filed| {
                board.draft.history.past().contains(&sheet) && *board.draft.sheet() != sheet
            };
            later = recent
                .iter()
                .find(is_later)
                .map(|board| board.filing.key.clone());
            match recent
                .into_iter()
                .find(|board| board.draft.is_like(&linked))
            {
                Some(same) => self.show_addressed(same),
                None => self.start(linked, Standing::Linked),
            }
        }
        let draft = self.draft_mut();
        draft.origin.has_foreign_clues &= draft.origin.entry.is_some();
        if draft.rule.is_strict != link.strict {
            draft.rule = Rule {
                is_strict: link.strict,
                is_from_link: true,
            };
        }
        later
    }
}
