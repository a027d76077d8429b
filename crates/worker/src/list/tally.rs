//! The verdicts of all entries, kept from one change to the next.

use sudoku_checker::{Document, Status, Summary};

/// So many puzzles are solved for one request. Between two, the worker is free for others.
const SEARCHES_AT_ONCE: usize = 4000;

#[derive(Default)]
pub struct Tally {
    pub summary: Summary,
    /// For each entry, its verdict and how far it is from right.
    pub verdicts: Vec<(Status, usize)>,
    /// Whether some puzzles are still to be solved, so that not all scores are known.
    pub is_scoring: bool,
    pub is_of_puzzles: bool,
    pub checking: String,
}

impl Tally {
    pub fn of(document: &Document) -> Self {
        let mut tally = Self {
            is_of_puzzles: document.is_of_puzzles(),
            checking: document.checking(),
            ..Self::default()
        };
        let mut searches = 0;
        for entry in document.entries() {
            let outcome = entry.outcome();
            searches += usize::from(!entry.is_searched() && outcome.judgement.is_some());
            let is_put_off = searches > SEARCHES_AT_ONCE && !entry.is_searched();
            let score = (!is_put_off).then(|| entry.score(&outcome)).flatten();
            tally.summary.add(&outcome);
            if let Some(score) = &score {
                tally.summary.add_score(score);
            }
            tally
                .verdicts
                .push((outcome.status, outcome.shortfall(score.as_ref())));
        }
        tally.is_scoring = searches > SEARCHES_AT_ONCE;
        tally
    }
}
