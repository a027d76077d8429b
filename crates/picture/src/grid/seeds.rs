//! Four-cornered patches from which a grid may grow: a cell, a 3x3 square or a whole board.

use super::mesh::{Quad, area, centre, is_convex};
use glam::Vec2;
use image::{GrayImage, Luma};
use imageproc::contours::{Contour, find_contours};
use imageproc::filter::box_filter;
use imageproc::map::map_pixels2;

const SMALLEST_SIDE: f32 = 8.0;
/// Bounds the work on a picture of tiles or noise.
const MOST_PATCHES: usize = 600;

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
        Luma([u8::from((f32::from(around) - f32::from(pixel)) * ink < 3.0)])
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
    cells.retain(|&(likes, _)| likes >= 2);
    cells.sort_by_key(|&(likes, _)| std::cmp::Reverse(likes.min(8)));
    let mut seeds: Vec<_> = cells
        .into_iter()
        .map(|(_, corners)| Seed { corners, cells: 1 })
        .collect();
    for &corners in patches.iter().take(6) {
        seeds.extend([9, 3].map(|cells| Seed { corners, cells }));
    }
    seeds
}

/// How many other patches of about this size lie within two cells.
fn likes_nearby(patch: &Quad, all: &[Quad]) -> usize {
    let (size, middle) = (area(patch), centre(patch));
    let is_like = |other: &&Quad| {
        let distance = centre(other).distance(middle) / size.sqrt();
        (0.7..2.8).contains(&distance) && (0.7..1.4).contains(&(area(*other) / size))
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
    let is_even = shortest >= SMALLEST_SIDE && sides.iter().all(|&side| side < 1.9 * shortest);
    let is_filled = (0.85..1.25).contains(&(area(&outline).abs() / area(&quad)));
    let is_open = area(&quad) > 0.7 * sides[0] * sides[1];
    (is_even && is_filled && is_open && is_convex(&quad)).then_some(quad)
}
