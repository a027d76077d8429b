//! The boards kept in the browser, one to a key, so that no tab has to rewrite another's.

mod format;
mod version_1;

pub use format::{read, write};

use super::draft::Draft;
use super::{Effect, Sheet, counted};
use sudoku_checker::Verdict;

pub const PREFIX: &str = "sudoku-checker.board.";
const MOST_BOARDS: usize = 50;

/// What the page may look up at any time. All writing is done by effects.
pub trait World {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;
    fn keys(&self) -> Vec<String>;
    fn stored(&self, key: &str) -> Option<String>;
}

/// How much of the user's work a board holds, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// One of a list. It is not stored.
    #[default]
    Passing,
    /// From a link. It is stored when another board replaces it, and is never the last edited.
    Linked,
    /// An import or an example.
    Opened,
    Edited,
}

/// Where a draft is stored, and which version of it this tab knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    pub key: String,
    pub standing: Standing,
    /// When it was last changed, and in which page load.
    pub time: u64,
    pub writer: u32,
}

/// A line of the `Recent` dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    pub key: String,
    pub sheet: Sheet,
    pub age: String,
    pub progress: String,
}

/// Newest first.
pub fn filings(world: &dyn World) -> Vec<Filing> {
    let keys = world
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(PREFIX));
    let mut filings: Vec<Filing> = Vec::new();
    for filing in keys.filter_map(|key| {
        format::read_filing(&world.stored(&key)?).filter(|filing| filing.key == key)
    }) {
        filings.insert(
            filings.partition_point(|newer| newer.time > filing.time),
            filing,
        );
    }
    filings
}

pub fn draft(world: &dyn World, key: &str) -> Option<Draft> {
    read(&world.stored(key)?)
}

/// Newest first, and each read only when it is needed.
pub fn drafts(world: &dyn World) -> impl Iterator<Item = Draft> {
    filings(world)
        .into_iter()
        .filter_map(|filing| draft(world, &filing.key))
}

pub fn recent(world: &dyn World) -> Vec<Recent> {
    let line = |draft: Draft| {
        let board = draft.sheet().board();
        let filled = board.filled().len();
        let progress = match board.check().verdict() {
            Verdict::Ok => "Complete and correct".into(),
            Verdict::Bad => format!("{filled} of 81 filled, with a repeat"),
            Verdict::Unfinished => format!("{filled} of 81 filled"),
        };
        Recent {
            sheet: *draft.sheet(),
            age: age(world.now().saturating_sub(draft.filing.time)),
            key: draft.filing.key,
            progress,
        }
    };
    drafts(world).take(MOST_BOARDS).map(line).collect()
}

fn age(milliseconds: u64) -> String {
    match (milliseconds / 60_000) as usize {
        0 => "Just now".into(),
        minutes @ ..60 => counted(minutes, "minute ago", "minutes ago"),
        minutes @ ..1440 => counted(minutes / 60, "hour ago", "hours ago"),
        minutes => counted(minutes / 1440, "day ago", "days ago"),
    }
}

/// Stores the draft. A new one may push out the oldest, and first those that nobody edited.
pub fn store(draft: &Draft, world: &dyn World, effects: &mut Vec<Effect>) {
    let key = draft.filing.key.clone();
    if world.stored(&key).is_none() {
        let mut others = filings(world);
        while others.len() >= MOST_BOARDS {
            let spare = others
                .iter()
                .rposition(|other| other.standing != Standing::Edited);
            effects.push(Effect::Unstore(
                others.remove(spare.unwrap_or(others.len() - 1)).key,
            ));
        }
    }
    effects.push(Effect::Store {
        key,
        value: write(draft),
    });
}

/// The version that is stored under the draft's key.
pub fn stored_filing(draft: &Draft, world: &dyn World) -> Option<Filing> {
    format::read_filing(&world.stored(&draft.filing.key)?)
}

pub use version_1::migrate;
