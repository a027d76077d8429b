//! The cells that a thumb or glare hides.
//!
//! The network knows a cell that is partly covered. One that is wholly covered looks empty to it.

use crate::network::Guess;
use crate::sheet::{Edge, Sheet, grey, median};
use glam::Vec3;
use sudoku_checker::{Cell, CellSet};

/// The probability from which a cell counts as hidden.
const HIDDEN: f32 = 0.3;
/// A screen with more cells that look hidden just draws no lines between them.
const MOST_HIDDEN_ON_A_SCREEN: usize = 12;
/// A line with less than this share of the usual contrast is not seen.
const UNSEEN: f32 = 0.35;
/// By this share of its brightness, what is no paper differs from the paper.
const NO_PAPER: f32 = 0.08;
/// In pixels: how far astray a line may lie, and how far from its middle the paper begins.
const SLACK: i32 = 3;
const FLANK: i32 = 4;

pub fn is_hidden(guess: &Guess) -> bool {
    guess.hidden > HIDDEN
}

/// Empties the cells that are more likely hidden than read, and forgives a screen its missing
/// lines.
pub fn settle(guesses: &mut [Guess], sheet: &Sheet) {
    let count = guesses.iter().filter(|guess| is_hidden(guess)).count();
    if sheet.styles.is_screenshot && count > MOST_HIDDEN_ON_A_SCREEN {
        return guesses.iter_mut().for_each(|guess| guess.hidden = 0.0);
    }
    for cell in covered(guesses, sheet).iter() {
        let guess = &mut guesses[cell.index()];
        // A clear digit in a deep shadow is asked about, and kept.
        guess.hidden = if guess.digit().is_some() && !guess.is_unclear() {
            guess.hidden.max(2.0 * HIDDEN)
        } else {
            1.0
        };
    }
    for guess in guesses
        .iter_mut()
        .filter(|guess| guess.hidden >= guess.confidence())
    {
        // What the network made of a nail or a crease is no reading to offer.
        guess.odds = [0.0; 10];
        (guess.odds[0], guess.noted) = (1.0, 0.0);
    }
}

/// The cells that show neither their paper nor their lines, and those beside them with the same
/// cover.
fn covered(guesses: &[Guess], sheet: &Sheet) -> CellSet {
    let lines: Vec<_> = Edge::all()
        .map(|edge| (edge, contrast(sheet, &edge)))
        .collect();
    let thin = lines.iter().filter(|(edge, _)| !edge.parts_squares());
    let least = UNSEEN * median(thin.map(|(_, contrast)| *contrast));
    let paper = Vec3::from(
        [0, 1, 2].map(|channel| median(Cell::all().map(|cell| sheet.paper(cell)[channel]))),
    );
    let sides = |cell: Cell| {
        lines
            .iter()
            .filter(move |(edge, _)| edge.cells.contains(&cell))
    };
    let is_blank = |cell: Cell| {
        let guess = &guesses[cell.index()];
        guess.digit().is_none() || is_hidden(guess) || !guess.is_sure()
    };
    let is_odd = |cell: Cell| sheet.paper(cell).distance(paper) > NO_PAPER * paper.length();
    let is_unruled = |cell: Cell| {
        let unseen = sides(cell)
            .filter(|(_, contrast)| *contrast < least)
            .count();
        2 * unseen > sides(cell).count()
    };
    // A screen's highlight hides lines too, but no thumb is ever on it alone.
    let may_be_covered = !sheet.styles.is_screenshot || guesses.iter().any(is_hidden);
    let is_whole =
        |&cell: &Cell| may_be_covered && is_blank(cell) && is_odd(cell) && is_unruled(cell);
    let whole: CellSet = Cell::all().filter(is_whole).collect();
    let is_fringe = |&cell: &Cell| {
        let is_under = |other: Cell| {
            let own = sheet.paper(cell);
            whole.contains(other) && own.distance(sheet.paper(other)) < own.distance(paper)
        };
        is_blank(cell)
            && sides(cell)
                .any(|(edge, contrast)| *contrast < least && edge.cells.into_iter().any(is_under))
    };
    whole.iter().chain(Cell::all().filter(is_fringe)).collect()
}

/// How much the edge's line stands out from both its sides, as a share of their brightness.
fn contrast(sheet: &Sheet, edge: &Edge) -> f32 {
    let stretch = |steps: std::ops::Range<i32>| {
        let shade = |depth: i32| {
            let start = edge.middle + edge.across * (depth as f32 + 0.5);
            grey(sheet.along(start, edge.across.perp(), steps.clone()))
        };
        let ridge = |depth: i32| {
            let (own, [one, other]) = (shade(depth), [depth - FLANK, depth + FLANK].map(shade));
            (own - own.clamp(one.min(other), one.max(other))).abs() / one.max(other).max(1.0)
        };
        (-SLACK..SLACK).map(ridge).fold(0.0, f32::max)
    };
    median([-20..-7, -7..7, 7..20].into_iter().map(stretch))
}
