//! Tells clues from answers: print from handwriting, and on a screen one style from another.

use crate::network::Guess;
use crate::style::Style;
use glam::Vec3;
use image::RgbImage;
use sudoku_checker::{Board, Cell, CellSet, Solutions};

const FEWEST_CLUES: usize = 17;
/// With more digits than this in one style, a screen shows answers too.
const MOST_CLUES: usize = 50;
/// So many digits of a photo may look odd with no other style to it.
const MOST_ON_A_SHADOWS_EDGE: usize = 5;
const BUDGET: u64 = 5_000;

pub fn clues(board: &Board, guesses: &[Guess], picture: &RgbImage) -> CellSet {
    let styles: Vec<_> = Cell::all().map(|cell| Style::of(picture, cell)).collect();
    let is_screenshot = is_screenshot(&styles);
    let look = Look {
        board,
        styles,
        is_screenshot,
    };
    let printed = look.printed(guesses);
    let written = board.filled().len() - printed.len();
    if written > printed.len() / 8 && !is_screenshot {
        return printed;
    }
    let is_unclear = is_screenshot && printed.len() > MOST_CLUES;
    match look.by_style(if is_screenshot {
        board.filled()
    } else {
        printed
    }) {
        Some(clues) => clues,
        None if is_unclear => CellSet::default(),
        None if is_screenshot && written <= printed.len() / 8 => board.filled(),
        None => printed,
    }
}

/// On a screen, a third of the cells have the very same colour. Light is never that even.
fn is_screenshot(styles: &[Style]) -> bool {
    let alike = |style: &Style| {
        styles
            .iter()
            .filter(|other| other.paper.distance(style.paper) < 2.0)
            .count()
    };
    styles.iter().any(|style| alike(style) >= 27)
}

struct Look<'a> {
    board: &'a Board,
    styles: Vec<Style>,
    is_screenshot: bool,
}

/// A way in which digits can differ.
struct Feature {
    measure: fn(&Style, Vec3) -> f32,
    /// The least difference that tells, in a screenshot and in a photo.
    least: [f32; 2],
    /// Whether clues usually have the higher measure. Otherwise only the rules can tell.
    marks_clues: bool,
}

const NEVER: f32 = f32::MAX;
const FEATURES: [Feature; 6] = [
    Feature {
        measure: |_, tint| -tint.length(),
        least: [14.0, 35.0],
        marks_clues: true,
    },
    Feature {
        measure: |style, _| style.weight.ln(),
        least: [0.18, 0.35],
        marks_clues: true,
    },
    Feature {
        measure: |style, _| {
            (style.ink.element_sum() / 3.0 - 128.0)
                * (style.ink - style.paper).element_sum().signum()
        },
        least: [30.0, NEVER],
        marks_clues: true,
    },
    Feature {
        measure: |_, tint| tint.x - tint.y,
        least: [40.0, NEVER],
        marks_clues: false,
    },
    Feature {
        measure: |_, tint| tint.z - tint.y,
        least: [40.0, NEVER],
        marks_clues: false,
    },
    Feature {
        measure: |style, _| -style.paper.max_element(),
        least: [8.0, NEVER],
        marks_clues: false,
    },
];

impl Look<'_> {
    fn tint(&self, cell: Cell) -> Vec3 {
        self.styles[cell.index()].tint(self.is_screenshot)
    }

    /// The network's word on each digit, helped by its colour where pen and print differ in that.
    fn printed(&self, guesses: &[Guess]) -> CellSet {
        /// In log odds, as are the network's scores.
        const SURE: f32 = 2.0;
        const WORTH_OF_COLOUR: f32 = 4.0;
        const DISTINCT_TINTS: f32 = 20.0;
        let written = |cell: Cell| guesses[cell.index()].written;
        let tint_of = |sign: f32| {
            let sure: Vec<_> = self
                .board
                .filled()
                .iter()
                .filter(|&cell| sign * written(cell) > SURE)
                .collect();
            (sure.len() >= 3)
                .then(|| sure.iter().map(|&cell| self.tint(cell)).sum::<Vec3>() / sure.len() as f32)
        };
        let inks = tint_of(-1.0)
            .zip(tint_of(1.0))
            .filter(|(print, pen)| print.distance(*pen) > DISTINCT_TINTS);
        let by_colour = |cell| {
            inks.map_or(0.0, |(print, pen)| {
                (self.tint(cell).distance(print) - self.tint(cell).distance(pen))
                    / print.distance(pen)
            })
        };
        // Where nothing is surely written, a doubtful shape is a blurred print.
        let prior = if tint_of(1.0).is_none() { -SURE } else { 0.0 };
        self.board
            .filled()
            .iter()
            .filter(|&cell| written(cell) + WORTH_OF_COLOUR * by_colour(cell) + prior < 0.0)
            .collect()
    }

    /// The digits of one style, if that style looks like the clues'. The smallest such set with
    /// exactly one solution wins, and else the first that is styled as clues usually are.
    fn by_style(&self, digits: CellSet) -> Option<CellSet> {
        let splits: Vec<_> = FEATURES
            .iter()
            .filter_map(|feature| Some((feature, self.split(digits, feature)?)))
            .collect();
        let is_puzzle = |clues: &CellSet| {
            let mut givens = Board::default();
            clues
                .iter()
                .for_each(|cell| givens.set(cell, self.board.get(cell)));
            (FEWEST_CLUES..=MOST_CLUES).contains(&clues.len())
                && matches!(givens.solve(BUDGET), Solutions::One(_))
        };
        let proved = splits.iter().filter_map(|(feature, [low, high])| {
            match (is_puzzle(low), is_puzzle(high)) {
                (true, true) => feature.marks_clues.then_some(*high),
                (true, false) => Some(*low),
                (false, is_high) => is_high.then_some(*high),
            }
        });
        let usual = splits.iter().find(|(feature, [_, high])| {
            feature.marks_clues && (FEWEST_CLUES..=MOST_CLUES).contains(&high.len())
        });
        proved
            .min_by_key(|clues| clues.len())
            .or(usual.map(|(_, [_, high])| *high))
    }

    /// The digits with a low and a high measure, if they fall into two clear groups.
    fn split(&self, digits: CellSet, feature: &Feature) -> Option<[CellSet; 2]> {
        let measure = |cell: Cell| (feature.measure)(&self.styles[cell.index()], self.tint(cell));
        let mut cells: Vec<_> = digits.iter().collect();
        cells.sort_by(|&a, &b| measure(a).total_cmp(&measure(b)));
        let mean = |cells: &[Cell]| {
            cells.iter().map(|&cell| measure(cell)).sum::<f32>() / cells.len() as f32
        };
        let distance = |at: usize| mean(&cells[at..]) - mean(&cells[..at]);
        // Otsu's method: the cut with the most variance between its sides.
        let variance = |at: usize| distance(at).powi(2) * (at * (cells.len() - at)) as f32;
        let at = (1..cells.len()).max_by(|&a, &b| variance(a).total_cmp(&variance(b)))?;
        let gap = measure(cells[at]) - measure(cells[at - 1]);
        let is_clear = distance(at) > feature.least[usize::from(!self.is_screenshot)]
            && gap > 0.25 * distance(at)
            && (self.is_screenshot || at.min(cells.len() - at) > MOST_ON_A_SHADOWS_EDGE);

        // Apps highlight the cursor's digit wherever it stands, and tint its row and column.
        let sides = [&cells[..at], &cells[at..]];
        let is_one_digit = |side: &&[Cell]| {
            side.len() > 1
                && side
                    .iter()
                    .all(|&cell| self.board.get(cell) == self.board.get(side[0]))
        };
        let is_cross = |side: &&[Cell]| {
            Cell::all().any(|cursor| {
                side.iter().all(|&cell| {
                    sudoku_checker::Unit::of(cursor)
                        .iter()
                        .any(|unit| unit.cells().contains(cell))
                        || self.board.get(cell) == self.board.get(cursor)
                })
            })
        };
        let is_highlight =
            sides.iter().any(is_one_digit) || !feature.marks_clues && sides.iter().any(is_cross);
        (is_clear && !is_highlight).then(|| sides.map(|side| side.iter().copied().collect()))
    }
}
