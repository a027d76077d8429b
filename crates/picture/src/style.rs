//! How a cell is drawn: its paper, its ink and the weight of its strokes.

use crate::straighten::{CELL, MARGIN};
use glam::Vec3;
use image::RgbImage;
use sudoku_checker::Cell;

/// The grid's lines and a cursor's frame lie within this many pixels of a cell's edge.
const INSET: u32 = 7;
pub const SIDE: u32 = CELL - 2 * INSET;
/// So many pixels further in, the middle begins.
const RIM: u32 = 6;
/// How many pixels are taken for the heart of the strokes.
const INKIEST: usize = 30;

/// On a screen, this many cells have a paper within this many grey levels. Light is never that
/// even.
const EVEN_CELLS: usize = 27;
const SAME_PAPER: f32 = 2.0;
/// A photo's ink is taken as if its paper had the first brightness, unless that is darker than the
/// second.
const WHITE_PAPER: f32 = 200.0;
const DARKEST_PAPER: f32 = 60.0;

/// Of all 81 cells.
pub struct Styles {
    cells: Vec<Style>,
    pub is_screenshot: bool,
}

impl Styles {
    pub fn of(board: &RgbImage) -> Self {
        let cells: Vec<_> = Cell::all().map(|cell| Style::of(board, cell)).collect();
        let alike = |style: &Style| {
            cells
                .iter()
                .filter(|other| other.paper.distance(style.paper) < SAME_PAPER)
                .count()
        };
        let is_screenshot = cells.iter().any(|style| alike(style) >= EVEN_CELLS);
        Self {
            cells,
            is_screenshot,
        }
    }

    pub fn get(&self, cell: Cell) -> &Style {
        &self.cells[cell.index()]
    }

    /// The ink's colour without its brightness, and without the tint of a photo's light.
    pub fn tint(&self, cell: Cell) -> Vec3 {
        let Style { ink, paper, .. } = *self.get(cell);
        let ink = if self.is_screenshot {
            ink
        } else {
            WHITE_PAPER * ink / paper.max(Vec3::splat(DARKEST_PAPER))
        };
        ink - ink.element_sum() / 3.0
    }
}

#[derive(Clone, Debug)]
pub struct Style {
    pub paper: Vec3,
    pub ink: Vec3,
    /// The width of a stroke, in pixels.
    pub weight: f32,
    /// How many pixels the ink covers where a digit would stand.
    pub middle_area: f32,
    /// How much of each pixel the ink covers, row by row.
    pub cover: Vec<f32>,
}

impl Style {
    fn of(board: &RgbImage, cell: Cell) -> Self {
        let [left, top] =
            [cell.column(), cell.row()].map(|line| MARGIN + INSET + (line as u32 - 1) * CELL);
        let colour = |index: u32| {
            Vec3::from(
                board
                    .get_pixel(left + index % SIDE, top + index / SIDE)
                    .0
                    .map(f32::from),
            )
        };
        let pixels: Vec<_> = (0..SIDE * SIDE).map(colour).collect();
        let paper = median(&pixels);
        let mut sorted = pixels.clone();
        sorted.sort_by(|a, b| {
            b.distance_squared(paper)
                .total_cmp(&a.distance_squared(paper))
        });
        let heart = sorted[..INKIEST].iter().sum::<Vec3>() / INKIEST as f32;
        // JPEG smears a thin stroke's colour over the paper around it, so the hue is summed from
        // both. Paper that differs the other way, as beyond a shadow's edge, would cancel
        // it.
        let hue: Vec3 = sorted[..sorted.len() / 2]
            .iter()
            .map(|pixel| pixel - paper)
            .filter(|change| change.dot(heart - paper) > 0.0)
            .sum();
        let depth = (heart - paper).element_sum() / hue.element_sum();
        // A flat cell has no ink.
        let depth = if depth.is_finite() { depth } else { 0.0 };
        let ink = (paper + hue * depth)
            .max(Vec3::ZERO)
            .min(Vec3::splat(255.0));

        // A stroke's area is its length times its width, and its outline is twice its length.
        let cover = |index: usize| {
            ((pixels[index] - paper).dot(ink - paper) / ink.distance_squared(paper).max(1.0))
                .clamp(0.0, 1.0)
        };
        let inner = (0..pixels.len() - SIDE as usize)
            .filter(|index| index % SIDE as usize + 1 < SIDE as usize);
        let outline: f32 = inner
            .map(|index| {
                (cover(index + 1) - cover(index)).hypot(cover(index + SIDE as usize) - cover(index))
            })
            .sum();
        let weight = 2.0 * (0..pixels.len()).map(cover).sum::<f32>() / outline.max(1.0);
        let middle = RIM..SIDE - RIM;
        let middle_area = middle
            .clone()
            .flat_map(|y| middle.clone().map(move |x| (y * SIDE + x) as usize))
            .map(cover)
            .filter(|&cover| cover > 0.5)
            .sum();
        Self {
            paper,
            ink,
            weight,
            middle_area,
            cover: (0..pixels.len()).map(cover).collect(),
        }
    }
}

/// Of each channel.
fn median(colours: &[Vec3]) -> Vec3 {
    Vec3::from([0, 1, 2].map(|channel| {
        let mut values: Vec<_> = colours.iter().map(|colour| colour[channel]).collect();
        values.sort_by(f32::total_cmp);
        values[values.len() / 2]
    }))
}
