//! Which stored boards are versions of one piece of work.

use super::filing::Filed;

/// One recent board: its latest version, and the versions that it continues from.
///
/// Those stay stored for a while, as their own tabs may still go on with them.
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

/// Whether the one was opened from the other as that stands, whatever was undone since. Or undo and
/// redo lead from it to where the other stands, and to where its redo ends.
fn continues(later: &Filed, earlier: &Filed) -> bool {
    let (history, sheet) = (&later.draft.history, earlier.draft.sheet());
    let furthest = earlier.draft.history.future().last().unwrap_or(sheet);
    later.filing.parent == Some(earlier.filing.stored_as.0)
        || history.contains(furthest) && history.contains(sheet)
}
