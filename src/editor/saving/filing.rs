//! What is known of a draft's place in storage.

use crate::editor::board::Draft;

/// How much of the user's work a board holds, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// An empty board, or one of a list. It is not stored.
    #[default]
    Passing,
    /// From a link. It is stored when another board replaces it.
    Linked,
    /// Opened, and then undone.
    Undone,
    /// An import, a picture or an example. From here on, the bare address may reopen it.
    Opened,
    Edited,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    /// Empty until it is first stored.
    pub key: String,
    pub standing: Standing,
    /// When it was last edited or chosen.
    pub time: u64,
    /// The checksum of the stored version that it went on from. Undo can cut that out of its
    /// history.
    pub parent: Option<u64>,
    /// Its own checksum and time, as it was last read or stored.
    pub stored_as: (u64, u64),
    /// The key of a version that another tab has taken further, until the user takes or declines
    /// that.
    pub later: Option<String>,
    /// The page load that made the key.
    pub writer: u32,
    /// Whether this browser tab made the key, if only before a reload.
    pub is_own: bool,
    pub is_unsaved: bool,
    /// Whether it was edited or chosen since it was stored, and so is newer than all that is.
    pub is_newest: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filed {
    pub draft: Draft,
    pub filing: Filing,
    /// How many steps of undo it brought along when an address opened it. Those are not this
    /// tab's.
    pub inherited_steps: usize,
}

impl Filed {
    pub fn new(draft: Draft, standing: Standing) -> Self {
        Self {
            draft,
            filing: Filing {
                standing,
                ..Filing::default()
            },
            inherited_steps: 0,
        }
    }

    pub fn needs_saving(&self) -> bool {
        self.filing.is_unsaved && !self.draft.is_untouched()
    }
}
