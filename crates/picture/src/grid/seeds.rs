//! Four-cornered patches from which a grid may grow: a cell, a 3x3 square or a whole board.

use super::mesh::{Quad, area, centre, is_convex};
use glam::Vec2;
use image::{GrayImage, Luma};
use imageproc::contours::{Contour, find_contours};
use imageproc::filter::box_filter;
use imageproc::map::map_pixels2;
use std::ops::Range;

/// Of a patch, in pixels.
const SMALLEST_SIDE: f32 = 8.0;
/// Bounds the work on a picture of tiles or noise.
const MOST_PATCHES: usize = 1000;
/// In grey levels. What stands out less from its surroundings is paper.
const FAINTEST_INK: f32 = 3.0;
/// A cell has at least so many neighbours like it, and an inner one has all.
const FEWEST_NEIGHBOURS: usize = 2;
const ALL_NEIGHBOURS: usize = 8;
/// A neighbour's distance in cells, and its area beside the patch's own.
const NEIGHBOUR_DISTANCE: Range<f32> = 0.7..2.8;
const NEIGHBOUR_AREA: Range<f32> = 0.7..1.4;
/// So many of the largest patches are also tried as a whole board and as a square.
const LARGE_PATCHES: usize = 6;
/// What perspective leaves of a square: the ratio of its sides, and the sine of a corner.
const MOST_STRETCH: f32 = 1.9;
const LEAST_SINE: f32 = 0.7;
/// The area of a four-cornered outline, beside that between its corners.
const FILLING: Range<f32> = 0.85..1.25;

pub struct Seed {
    pub corners: Quad,
    /// How many cells a side the patch is taken to have.
    pub cells: usize,
}

/// The likeliest first. `ink` is 1 for dark lines and -1 for light ones.
/// A pixel is ink if it stands out from those within `radius`.
pub fn seeds(grey: &GrayImage, ink: f32, radius: u32) -> Vec<Seed> {
    let surroundings = box_filter(grey, radius, radius);
    let paper = map_pixels2(grey, &surroundings, |Luma([pixel]), Luma([around])| {
        Luma([u8::from(
            (f32::from(around) - f32::from(pixel)) * ink < FAINTEST_INK,
        )])
    });
    let mut patches: Vec<_> = find_contours(&paper)
        .iter()
        .filter_map(corners_of)
        .collect();
    patches.sort_by(|a, b| area(b).total_cmp(&area(a)));
    patches.truncate(MOST_PATCHES);

    let mut cells: Vec<_> = patches
        .iter()
        .map(|&patch| (likes_nearby(&patch, &patches), patch))
        .collect();
    cells.retain(|&(likes, _)| likes >= FEWEST_NEIGHBOURS);
    cells.sort_by_key(|&(likes, _)| std::cmp::Reverse(likes.min(ALL_NEIGHBOURS)));
    let mut seeds: Vec<_> = cells
        .into_iter()
        .map(|(_, corners)| Seed { corners, cells: 1 })
        .collect();
    for &corners in patches.iter().take(LARGE_PATCHES) {
        seeds.extend([9, 3].map(|cells| Seed { corners, cells }));
    }
    seeds
}

/// How many other patches of about this size lie within two cells.
fn likes_nearby(patch: &Quad, all: &[Quad]) -> usize {
    let (size, middle) = (area(patch), centre(patch));
    let is_like = |other: &&Quad| {
        let distance = centre(other).distance(middle) / size.sqrt();
        NEIGHBOUR_DISTANCE.contains(&distance) && NEIGHBOUR_AREA.contains(&(area(*other) / size))
    };
    all.iter().filter(is_like).count()
}

/// The outline's corners, if it is nearly a square in perspective.
fn corners_of(contour: &Contour<i32>) -> Option<Quad> {
    if (contour.points.len() as f32) < 3.0 * SMALLEST_SIDE {
        return None;
    }
    let outline: Vec<_> = contour
        .points
        .iter()
        .map(|point| Vec2::new(point.x as f32, point.y as f32))
        .collect();
    let farthest = |measure: &dyn Fn(Vec2) -> f32| {
        outline
            .iter()
            .copied()
            .max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let first = farthest(&|point| point.distance_squared(outline[0]))?;
    let third = farthest(&|point| point.distance_squared(first))?;
    let aside = |point: Vec2| (third - first).perp_dot(point - first);
    let quad = [
        first,
        farthest(&|point| -aside(point))?,
        third,
        farthest(&aside)?,
    ];

    let sides = [0, 1, 2, 3].map(|side| quad[side].distance(quad[(side + 1) % 4]));
    let shortest = sides.into_iter().fold(f32::MAX, f32::min);
    let is_even =
        shortest >= SMALLEST_SIDE && sides.iter().all(|&side| side < MOST_STRETCH * shortest);
    let is_filled = FILLING.contains(&(area(&outline).abs() / area(&quad)));
    let is_open = area(&quad) > LEAST_SINE * sides[0] * sides[1];
    (is_even && is_filled && is_open && is_convex(&quad)).then_some(quad)
}
