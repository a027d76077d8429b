//! "Am I on track?" and hints: all that there is to say of a board, cut into stages that each give
//! away one thing more.

mod diagnosis;
mod drawing;
mod findings;
mod lesson;
mod lines;

use findings::Findings;
use sudoku_checker::Link;
use sudoku_checker::protocol::Stage;

/// `read` is the board as a picture gave it, if one did. A hint takes a search of its own.
pub fn stages(board: &Link, read: Option<&Link>, with_hint: bool) -> Vec<Stage> {
    let findings = Findings::of(board, read);
    let mut stages = findings.stages();
    if with_hint {
        stages.extend(
            lesson::stages(&findings)
                .into_iter()
                .map(|stage| findings.with_proviso(stage)),
        );
    }
    stages
}
