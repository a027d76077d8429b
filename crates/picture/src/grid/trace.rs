//! Follows one printed line near where it is expected.
//!
//! The line is cut into short pieces. Each piece is scored at every sideways offset, and the best
//! smooth path through the offsets wins. A faint line adds up along its length, and noise does not.

use glam::Vec2;
use image::GrayImage;

const PIECES_PER_CELL: usize = 4;
/// The contrast, in grey levels, that counts as half a line.
const HALF_CONTRAST: f32 = 3.0;
const COST_OF_A_BEND: f32 = 0.06;
const COST_OF_STRAYING: f32 = 0.15;
/// The root of the contrast, at this weight, keeps the middle of a strong line ahead of its flanks.
const WORTH_OF_STRENGTH: f32 = 0.04;
/// What a line of the other ink is worth, as apps mix dark and light ones.
const WORTH_OF_OTHER_INK: f32 = 0.4;
/// What an edge is worth, where a coloured cell hides the line.
const WORTH_OF_AN_EDGE: f32 = 0.12;
/// The offsets to try: so many to a cell, of the fewest and most pixels, and the fewest and most to
/// a side.
const STEPS_PER_CELL: f32 = 64.0;
const STEP_PIXELS: [f32; 2] = [0.7, 1.5];
const STEPS_TO_A_SIDE: [f32; 2] = [2.0, 24.0];
/// The samples along a piece: one in so many pixels, and the fewest and most.
const PIXELS_PER_SAMPLE: f32 = 2.5;
const SAMPLES: [f32; 2] = [2.0, 6.0];

#[derive(Clone, Copy)]
pub struct Tracer<'a> {
    pub grey: &'a GrayImage,
    /// 1 where most lines are dark, and -1 where they are light.
    pub ink: f32,
    /// How far from its expected place a line is looked for, in cells.
    pub reach: f32,
}

impl Tracer<'_> {
    /// Moves the crossings sideways onto the line. Gives how clear it is between each two, from 0
    /// to 1.
    pub fn snap(&self, crossings: &mut [Vec2], cell_size: f32) -> Vec<f32> {
        let step = within(cell_size / STEPS_PER_CELL, STEP_PIXELS);
        let reach = within(self.reach * cell_size / step, STEPS_TO_A_SIDE) as usize;
        let mut contrasts = Vec::new();
        for pair in crossings.windows(2) {
            let piece = (pair[1] - pair[0]) / PIECES_PER_CELL as f32;
            let across = piece.perp().normalize_or_zero() * step;
            contrasts.extend(
                (0..PIECES_PER_CELL).map(|index| {
                    self.contrasts(pair[0] + piece * index as f32, piece, across, reach)
                }),
            );
        }
        let path = best_path(&contrasts, reach);

        let expected = crossings.to_vec();
        for (index, crossing) in crossings.iter_mut().enumerate() {
            let middle = index * PIECES_PER_CELL;
            let near = &path[middle.saturating_sub(2)..(middle + 2).min(path.len())];
            let offset = near.iter().sum::<usize>() as f32 / near.len() as f32 - reach as f32;
            let along =
                expected[(index + 1).min(expected.len() - 1)] - expected[index.saturating_sub(1)];
            *crossing += along.perp().normalize_or_zero() * offset * step;
        }
        // The weakest piece counts, because a letter or a digit is a line only in parts.
        let found: Vec<_> = path
            .iter()
            .zip(&contrasts)
            .map(|(&offset, piece)| piece[offset])
            .collect();
        let weakest = |pieces: &[f32]| clarity(pieces.iter().copied().fold(f32::MAX, f32::min));
        found.chunks(PIECES_PER_CELL).map(weakest).collect()
    }

    /// How much the piece stands out from both its sides, at each offset.
    fn contrasts(&self, start: Vec2, piece: Vec2, across: Vec2, reach: usize) -> Vec<f32> {
        if !self.shows(start + piece / 2.0) {
            return vec![0.0; 2 * reach + 1];
        }
        let widest = (reach / 2).max(3);
        let samples = within(piece.length() / PIXELS_PER_SAMPLE, SAMPLES) as usize;
        let darkness = |offset: usize| {
            let beside = start + across * (offset as f32 - (reach + widest) as f32);
            let sample =
                |index| self.brightness(beside + piece * ((index as f32 + 0.5) / samples as f32));
            -self.ink * (0..samples).map(sample).sum::<f32>() / samples as f32
        };
        let profile: Vec<_> = (0..=2 * (reach + widest)).map(darkness).collect();
        let contrast = |at: usize| {
            let ridge = |width: usize| {
                let left = profile[at] - profile[at - width];
                let right = profile[at] - profile[at + width];
                left.min(right)
                    .max(-WORTH_OF_OTHER_INK * left.max(right))
                    .max(0.0)
            };
            let edge = (profile[at - 1] - profile[at + 1]).abs();
            (0.5 * (ridge(2) + ridge(widest))).max(WORTH_OF_AN_EDGE * edge)
        };
        (widest..=widest + 2 * reach).map(contrast).collect()
    }

    /// Beyond its edge a picture is taken to repeat, in which any line would run on for ever.
    fn shows(&self, point: Vec2) -> bool {
        const LEEWAY: f32 = 6.0;
        let size = Vec2::new(self.grey.width() as f32, self.grey.height() as f32);
        point.distance(point.clamp(Vec2::ZERO, size)) < LEEWAY
    }

    fn brightness(&self, point: Vec2) -> f32 {
        let (width, height) = self.grey.dimensions();
        let point = point
            .max(Vec2::ZERO)
            .min(Vec2::new(width as f32, height as f32) - 1.01);
        let (x, y) = (point.x as usize, point.y as usize);
        let row = |y: usize| {
            let at = y * width as usize + x;
            let left = f32::from(self.grey.as_raw()[at]);
            let right = f32::from(self.grey.as_raw()[at + 1]);
            left + (right - left) * (point.x - x as f32)
        };
        let (upper, lower) = (row(y), row(y + 1));
        upper + (lower - upper) * (point.y - y as f32)
    }
}

fn within(value: f32, [least, most]: [f32; 2]) -> f32 {
    value.clamp(least, most)
}

fn clarity(contrast: f32) -> f32 {
    contrast / (contrast + HALF_CONTRAST)
}

/// The offset of each piece, by dynamic programming.
fn best_path(contrasts: &[Vec<f32>], reach: usize) -> Vec<usize> {
    let offsets = 2 * reach + 1;
    let best_before = |totals: &[f32], offset: usize| {
        let near = offset.saturating_sub(2)..(offset + 3).min(offsets);
        let arrive = |from: usize| {
            (
                totals[from] - COST_OF_A_BEND * from.abs_diff(offset).pow(2) as f32,
                from,
            )
        };
        near.map(arrive)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
    };
    let mut totals = vec![vec![0.0; offsets]];
    for piece in contrasts {
        let before = &totals[totals.len() - 1];
        let total = |offset: usize| {
            let stray = offset.abs_diff(reach) as f32 / reach as f32;
            let gain = clarity(piece[offset]) + WORTH_OF_STRENGTH * piece[offset].sqrt();
            best_before(before, offset).0 + gain - COST_OF_STRAYING * stray * stray
        };
        totals.push((0..offsets).map(total).collect());
    }
    let last = &totals[contrasts.len()];
    let mut offset = (0..offsets)
        .max_by(|&a, &b| last[a].total_cmp(&last[b]))
        .unwrap_or(reach);
    let mut path = vec![reach; contrasts.len()];
    for (piece, before) in totals[..contrasts.len()].iter().enumerate().rev() {
        path[piece] = offset;
        offset = best_before(before, offset).1;
    }
    path
}
