//! Finds the 10x10 crossings of each board's lines.

mod grow;
mod mesh;
mod search;
mod seeds;
mod survey;
mod trace;

pub use mesh::{Mesh, Quad};
pub use survey::{Flaw, Survey};

use glam::Vec2;
use grow::Fit;
use image::imageops::{grayscale, thumbnail};
use image::{GrayImage, RgbImage};
use mesh::is_convex;
use search::Search;
use trace::Tracer;

/// Lines are traced on a copy of at most this many pixels.
const WORKING_PIXELS: f32 = 900_000.0;
/// In pixels: of a picture that can hold a board, and of a cell between corners placed by hand.
const SHORTEST_SIDE: u32 = 60;
const SMALLEST_PLACED_CELL: f32 = 4.0;
/// How far the lines of bent paper stray from their expected place, in cells, and those of a
/// screen.
const BENT: f32 = 0.22;
const FLAT: f32 = 0.05;
/// A hairline stands out within this many pixels, and a photo's line within this part of the
/// picture.
const HAIRLINE_RADIUS: u32 = 3;
const RADII_IN_A_PHOTO: u32 = 140;

/// The sides of the other Sudokus that are printed.
const OTHER_SIZES: [usize; 6] = [4, 6, 8, 10, 12, 16];

pub fn find(picture: &RgbImage) -> Survey {
    let mut search = Search::default();
    let Some((grey, scale)) = working_copy(picture) else {
        return Survey::new(search, Vec2::ZERO, 1.0);
    };
    let (width, height) = grey.dimensions();
    // At half size there is less noise, and at full size there are hairlines.
    let radius = (width.max(height) / RADII_IN_A_PHOTO).max(HAIRLINE_RADIUS);
    search.try_inks(
        &grey,
        BENT,
        &thumbnail(&grey, width / 2, height / 2),
        radius,
    );
    if !search.grids.iter().any(Fit::is_clear) {
        search.try_inks(&grey, BENT, &grey, HAIRLINE_RADIUS);
    }
    // Where an app draws no frame, the rows of pencil marks along the edge pass for a bent one.
    if search.grids.is_empty() && search.larger.is_empty() {
        search.try_inks(&grey, FLAT, &grey, HAIRLINE_RADIUS);
    }
    Survey::new(search, Vec2::new(width as f32, height as f32), scale)
}

/// What lies between corners placed by hand.
pub enum Placed {
    /// It is moved onto its lines.
    Ruled(Mesh),
    /// No lines are clear, so the corners stand as they are.
    Unruled(Mesh),
    OtherSize,
}

pub fn between(picture: &RgbImage, corners: Quad) -> Option<Placed> {
    let (grey, scale) = working_copy(picture)?;
    let flat = Mesh::within(corners, 9)
        .filter(|flat| is_convex(&corners) && flat.cell_size() >= SMALLEST_PLACED_CELL)?;
    let best_of = |cells: usize| {
        let mesh = Mesh::within(corners, cells)?.scaled(1.0 / scale);
        let fits = [1.0, -1.0].map(|ink| {
            let tracer = Tracer {
                grey: &grey,
                ink,
                reach: BENT * (cells as f32 / 9.0).min(1.0),
            };
            tracer.fit(&tracer.fit(&mesh).mesh)
        });
        fits.into_iter()
            .filter(Fit::is_grid)
            .max_by(|a, b| a.clarity.total_cmp(&b.clarity))
    };
    let nine = best_of(9);
    let is_clearer = |fit: Fit| {
        fit.is_clear()
            && nine
                .as_ref()
                .is_none_or(|nine| !nine.is_clear() && fit.worth() > nine.worth())
    };
    if OTHER_SIZES.into_iter().filter_map(best_of).any(is_clearer) {
        return Some(Placed::OtherSize);
    }
    let astray = |mesh: &Mesh| mesh.corners()[0].distance(corners[0]);
    let ruled = nine.and_then(|fit| {
        fit.mesh
            .scaled(scale)
            .turns()
            .min_by(|a, b| astray(a).total_cmp(&astray(b)))
    });
    Some(ruled.map_or(Placed::Unruled(flat), Placed::Ruled))
}

/// The picture in grey, and how many times larger the original is.
fn working_copy(picture: &RgbImage) -> Option<(GrayImage, f32)> {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scale = (width * height / WORKING_PIXELS).sqrt().max(1.0);
    let width = (width / scale).round() as u32;
    let height = (height / scale).round() as u32;
    (width.min(height) >= SHORTEST_SIDE).then(|| (shrunk(grayscale(picture), width, height), scale))
}

fn shrunk(grey: GrayImage, width: u32, height: u32) -> GrayImage {
    if grey.dimensions() == (width, height) {
        grey
    } else {
        thumbnail(&grey, width, height)
    }
}
