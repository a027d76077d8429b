//! "Am I on track?", answers and hints: all that there is to say of a board and what it is judged
//! against, cut into stages that each give away one thing more.
#![allow(missing_docs, reason = "it is no part of the library's API")]

mod answers;
mod ask;
mod diagnosis;
mod drawing;
mod findings;
mod lesson;
mod lines;
mod shift;
mod stage;

pub use ask::Ask;
pub use stage::{Action, Badge, Card, Drawing, Ink, Invitation, Mode, Place, Pointer, Stage};

use crate::Link;
use crate::text::wording::{capitalised, counted, listed};
use findings::Findings;

/// `read` is the board as a picture gave it, if one did. A hint or an answer takes a search of
/// its own, and so comes only where it is wanted.
pub fn stages(board: &Link, read: Option<&Link>, wanted: Ask) -> Vec<Stage> {
    if let Some(answer) = answers::stage(board, wanted) {
        return vec![answer];
    }
    let findings = Findings::of(board, read);
    let mut stages = findings.stages();
    if wanted.needs_hint() {
        stages.extend(
            lesson::stages(&findings)
                .into_iter()
                .map(|stage| findings.with_proviso(stage)),
        );
    }
    stages
}
