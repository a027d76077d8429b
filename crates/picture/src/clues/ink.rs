//! Clues that differ from answers in the colour or the weight of their digits.

use super::{CLUES, is_puzzle};
use crate::style::{Style, Styles};
use glam::Vec3;
use sudoku_checker::{Board, Cell, CellSet, Unit};

/// So many digits of a photo may look odd with no other style to it.
const MOST_ON_A_SHADOWS_EDGE: usize = 5;
/// Two groups are clear of each other if this share of the distance between their means is empty.
const CLEAR_GAP: f32 = 0.25;
const MID_GREY: f32 = 128.0;

/// A way in which digits can differ.
struct Feature {
    measure: fn(&Style, Vec3) -> f32,
    /// The least difference that tells, in a screenshot and, if any does, in a photo.
    least_on_screen: f32,
    least_in_photo: Option<f32>,
    /// Whether clues usually have the higher measure. Otherwise only the rules can tell.
    marks_clues: bool,
}

const GREYNESS: Feature = Feature {
    measure: |_, tint| -tint.length(),
    least_on_screen: 14.0,
    least_in_photo: Some(35.0),
    marks_clues: true,
};
const BOLDNESS: Feature = Feature {
    measure: |style, _| style.weight.ln(),
    least_on_screen: 0.18,
    least_in_photo: Some(0.35),
    marks_clues: true,
};
const CONTRAST: Feature = Feature {
    measure: |style, _| {
        (style.ink.element_sum() / 3.0 - MID_GREY)
            * (style.ink - style.paper).element_sum().signum()
    },
    least_on_screen: 30.0,
    least_in_photo: None,
    marks_clues: true,
};
const REDNESS: Feature = Feature {
    measure: |_, tint| tint.x - tint.y,
    least_on_screen: 40.0,
    least_in_photo: None,
    marks_clues: false,
};
const BLUENESS: Feature = Feature {
    measure: |_, tint| tint.z - tint.y,
    ..REDNESS
};
/// On a full board there is no empty cell to set a shade against.
const DARK_PAPER: Feature = Feature {
    measure: |style, _| -style.paper.max_element(),
    least_on_screen: 8.0,
    ..REDNESS
};
const FEATURES: [Feature; 6] = [GREYNESS, BOLDNESS, CONTRAST, REDNESS, BLUENESS, DARK_PAPER];

/// Those of the digits that have one style, if it looks like the clues'. The smallest such set with
/// exactly one solution wins, and else the first that is styled as clues usually are.
pub fn clues(board: &Board, digits: CellSet, styles: &Styles) -> Option<CellSet> {
    let split = |feature| {
        Some((
            feature,
            split(digits, feature, styles).filter(|sides| !is_highlight(board, sides, feature))?,
        ))
    };
    let splits: Vec<_> = FEATURES.iter().filter_map(split).collect();
    let proved = splits.iter().filter_map(|&(feature, [low, high])| {
        match (is_puzzle(board, low), is_puzzle(board, high)) {
            (true, true) => feature.marks_clues.then_some(high),
            (true, false) => Some(low),
            (false, is_high) => is_high.then_some(high),
        }
    });
    let usual = splits
        .iter()
        .find(|(feature, [_, high])| feature.marks_clues && CLUES.contains(&high.len()));
    proved
        .min_by_key(|clues| clues.len())
        .or(usual.map(|(_, [_, high])| *high))
}

/// The digits with a low and a high measure, if they fall into two clear groups.
fn split(digits: CellSet, feature: &Feature, styles: &Styles) -> Option<[CellSet; 2]> {
    let least = if styles.is_screenshot {
        feature.least_on_screen
    } else {
        feature.least_in_photo?
    };
    let measure = |cell: Cell| (feature.measure)(styles.get(cell), styles.tint(cell));
    let mut cells: Vec<_> = digits.iter().collect();
    cells.sort_by(|&a, &b| measure(a).total_cmp(&measure(b)));
    let mean =
        |cells: &[Cell]| cells.iter().map(|&cell| measure(cell)).sum::<f32>() / cells.len() as f32;
    let distance = |at: usize| mean(&cells[at..]) - mean(&cells[..at]);
    // Otsu's method: the cut with the most variance between its sides.
    let variance = |at: usize| distance(at).powi(2) * (at * (cells.len() - at)) as f32;
    let at = (1..cells.len()).max_by(|&a, &b| variance(a).total_cmp(&variance(b)))?;
    let gap = measure(cells[at]) - measure(cells[at - 1]);
    let is_clear = distance(at) > least
        && gap > CLEAR_GAP * distance(at)
        && (styles.is_screenshot || at.min(cells.len() - at) > MOST_ON_A_SHADOWS_EDGE);
    is_clear.then(|| [&cells[..at], &cells[at..]].map(|side| side.iter().copied().collect()))
}

/// Apps highlight the cursor's digit wherever it stands, and tint its row, column and square.
fn is_highlight(board: &Board, sides: &[CellSet; 2], feature: &Feature) -> bool {
    let is_one_digit = |side: &CellSet| {
        side.len() > 1
            && side.iter().all(|cell| {
                side.iter()
                    .next()
                    .is_some_and(|first| board.get(first) == board.get(cell))
            })
    };
    let is_lit = |cursor: Cell, cell: Cell| {
        Unit::of(cursor)
            .iter()
            .any(|unit| unit.cells().contains(cell))
            || board.get(cell) == board.get(cursor)
    };
    let is_cross =
        |side: &CellSet| Cell::all().any(|cursor| side.iter().all(|cell| is_lit(cursor, cell)));
    sides.iter().any(is_one_digit) || !feature.marks_clues && sides.iter().any(is_cross)
}
