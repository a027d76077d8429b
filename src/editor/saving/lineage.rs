//! Which stored boards are versions of one piece of work.

use super::filing::Filed;
use super::format::SAVED_STEPS;

/// One recent board: its latest version, and the versions that it continues from.
///
/// Those stay stored for a while. If the latest is undone and goes another way, they show again.
#[derive(Debug)]
pub struct Lineage {
    pub latest: Filed,
    pub earlier: Vec<Filed>,
}

impl Lineage {
    /// `boards` come newest first, and so do the lineages.
    pub fn all(boards: impl Iterator<Item = Filed>) -> Vec<Self> {
        let mut lineages: Vec<Self> = Vec::new();
        for board in boards {
            let leads_on = |own: &&mut Self| own.versions().any(|later| continues(later, &board));
            if let Some(lineage) = lineages.iter_mut().find(leads_on) {
                lineage.earlier.push(board);
                continue;
            }
            // An old link may have been opened since this one was last edited.
            let overtaken = lineages.extract_if(.., |newer| continues(&board, &newer.latest));
            let earlier = overtaken.flat_map(Self::into_versions).collect();
            lineages.push(Self {
                latest: board,
                earlier,
            });
        }
        lineages
    }

    pub fn versions(&self) -> impl Iterator<Item = &Filed> {
        std::iter::once(&self.latest).chain(&self.earlier)
    }

    pub fn into_versions(self) -> impl Iterator<Item = Filed> {
        std::iter::once(self.latest).chain(self.earlier)
    }
}

/// Whether undo and redo lead from the one to where the other stands, and to where its redo ends.
fn continues(later: &Filed, earlier: &Filed) -> bool {
    let (history, sheet) = (&later.draft.history, earlier.draft.sheet());
    let furthest = earlier.draft.history.future().last().unwrap_or(sheet);
    let has_outgrown =
        later.filing.parent == Some(earlier.filing.time) && history.past().len() >= SAVED_STEPS;
    has_outgrown || history.contains(furthest) && history.contains(sheet)
}
