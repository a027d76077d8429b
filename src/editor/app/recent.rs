//! Saving, and the dialog of recent boards.

use super::AppState;
use crate::editor::Effect;
use crate::editor::notice::Notice;
use crate::editor::storage::{self, World};

pub const UNSAVED: &str = "This board could not be saved: the browser's storage is full or turned off. Copy its link to keep it.";

/// Storage as it will be once these effects have run.
struct After<'a>(&'a dyn World, &'a [Effect]);

impl World for After<'_> {
    fn now(&self) -> u64 {
        self.0.now()
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.0.keys();
        for effect in self.1 {
            keys.extend(match effect {
                Effect::Store { key, .. } if !keys.contains(key) => Some(key.clone()),
                _ => None,
            });
        }
        keys
    }

    fn stored(&self, wanted: &str) -> Option<String> {
        self.1
            .iter()
            .fold(self.0.stored(wanted), |stored, effect| match effect {
                Effect::Store { key, value } if key == wanted => Some(value.clone()),
                Effect::Unstore(key) if key == wanted => None,
                _ => stored,
            })
    }
}

impl AppState {
    pub(super) fn save(&mut self) {
        self.tab.save(&*self.world, &mut self.effects);
        self.effects.push(Effect::StoreTab(self.tab.to_text()));
        self.effects
            .push(Effect::SetAddress(self.draft().link().to_string()));
    }

    /// Another error is more urgent, and this one comes again with the next edit.
    pub(super) fn tell_unsaved(&mut self) {
        if self
            .notice
            .as_ref()
            .is_none_or(|notice| notice.action.is_none())
        {
            self.tell(Notice::error(UNSAVED));
        }
    }

    pub(super) fn list_recent(&mut self) {
        self.tab.save(&*self.world, &mut self.effects);
        self.recent = storage::recent(&After(&*self.world, &self.effects)).into();
    }

    pub(super) fn open_recent(&mut self, key: &str) {
        let Some(draft) = storage::draft(&*self.world, key) else {
            return self.tell(Notice::error("That board is no longer saved."));
        };
        self.drop_pending();
        self.tab.show(draft, &*self.world, &mut self.effects);
        self.after_switch();
    }

    pub(super) fn delete_recent(&mut self, key: String) {
        self.deleted = self.world.stored(&key).map(|text| (key.clone(), text));
        self.effects.push(Effect::Unstore(key));
        self.list_recent();
    }

    pub(super) fn restore_recent(&mut self) {
        self.effects.extend(
            self.deleted
                .take()
                .map(|(key, value)| Effect::Store { key, value }),
        );
        self.list_recent();
    }
}
