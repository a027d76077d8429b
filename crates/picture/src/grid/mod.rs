//! Finds the 10x10 crossings of a board's lines.

mod grow;
mod mesh;
mod seeds;
mod trace;

pub use mesh::{Mesh, Quad};

use grow::Fit;
use image::imageops::{grayscale, thumbnail};
use image::{GrayImage, RgbImage};
use mesh::{area, centre, contains, is_convex};
use trace::Tracer;

/// Lines are traced on a copy of at most this many pixels.
const WORKING_PIXELS: f32 = 900_000.0;
const SHORTEST_SIDE: u32 = 60;
const SMALLEST_CELL: f32 = 9.0;
/// How many single cells are tried as seeds, in each pass.
const MOST_TRIES: usize = 8;
/// A fit this clear needs no second opinion from other seeds.
const CLEAR: f32 = 0.45;
/// How far the lines of bent paper stray from their expected place, in cells, and those of a screen.
const BENT: f32 = 0.22;
const FLAT: f32 = 0.05;

/// The largest nine by nine grid in the picture.
pub fn find(picture: &RgbImage) -> Option<Mesh> {
    let (grey, scale) = working_copy(picture)?;
    let mut search = Search::default();
    let half = shrunk(grey.clone(), grey.width() / 2, grey.height() / 2);
    // At half size there is less noise, and at full size there are hairlines.
    search.try_inks(
        &grey,
        BENT,
        &half,
        (grey.width().max(grey.height()) / 140).max(3),
    );
    if !search.grids.iter().any(|fit| fit.faintest > CLEAR) {
        search.try_inks(&grey, BENT, &grey, 3);
    }
    // Where an app draws no frame, the rows of pencil marks along the edge pass for a bent one.
    if search.grids.is_empty() && search.larger.is_empty() {
        search.try_inks(&grey, FLAT, &grey, 3);
    }
    Some(search.best()?.mesh.scaled(scale))
}

/// The grid between corners placed by hand, moved onto the lines if they are clear.
pub fn between(picture: &RgbImage, corners: Quad) -> Option<Mesh> {
    let (grey, scale) = working_copy(picture)?;
    let flat =
        Mesh::within(corners, 9).filter(|flat| is_convex(&corners) && flat.cell_size() >= 4.0)?;
    let fit_for = |ink| {
        let tracer = Tracer {
            grey: &grey,
            ink,
            reach: BENT,
        };
        tracer.fit(&tracer.fit(&flat.scaled(1.0 / scale)).mesh)
    };
    let fits = [1.0, -1.0].map(fit_for).into_iter().filter(is_board);
    let Some(fit) = fits.max_by(|a, b| a.clarity.total_cmp(&b.clarity)) else {
        return Some(flat);
    };
    let astray = |mesh: &Mesh| mesh.corners()[0].distance(corners[0]);
    fit.mesh
        .scaled(scale)
        .turns()
        .min_by(|a, b| astray(a).total_cmp(&astray(b)))
}

/// The picture in grey, and how many times larger the original is.
fn working_copy(picture: &RgbImage) -> Option<(GrayImage, f32)> {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scale = (width * height / WORKING_PIXELS).sqrt().max(1.0);
    let (width, height) = (
        (width / scale).round() as u32,
        (height / scale).round() as u32,
    );
    (width.min(height) >= SHORTEST_SIDE).then(|| (shrunk(grayscale(picture), width, height), scale))
}

fn shrunk(grey: GrayImage, width: u32, height: u32) -> GrayImage {
    if grey.dimensions() == (width, height) {
        grey
    } else {
        thumbnail(&grey, width, height)
    }
}

fn is_board(fit: &Fit) -> bool {
    let is_nine_by_nine = (fit.mesh.height(), fit.mesh.width()) == (9, 9);
    is_nine_by_nine
        && fit.mesh.is_regular()
        && fit.clarity > 0.25
        && fit.faintest > 0.3 * fit.clarity
}

#[derive(Default)]
struct Search {
    grids: Vec<Fit>,
    /// Parts of grids with more than nine rows and columns.
    larger: Vec<Fit>,
}

impl Search {
    fn try_inks(&mut self, grey: &GrayImage, reach: f32, small: &GrayImage, radius: u32) {
        for ink in [1.0, -1.0] {
            self.try_seeds(Tracer { grey, ink, reach }, small, radius);
        }
    }

    fn try_seeds(&mut self, tracer: Tracer, small: &GrayImage, radius: u32) {
        let scale = tracer.grey.width() as f32 / small.width() as f32;
        let mut tried: Vec<Mesh> = Vec::new();
        for seed in seeds::seeds(small, tracer.ink, radius) {
            let Some(mesh) = Mesh::within(seed.corners, seed.cells).map(|mesh| mesh.scaled(scale))
            else {
                continue;
            };
            let middle = centre(&mesh.corners());
            let is_beside =
                |other: &Mesh| centre(&other.corners()).distance(middle) < 2.0 * mesh.cell_size();
            let is_spent =
                seed.cells == 1 && (tried.len() >= MOST_TRIES || tried.iter().any(is_beside));
            let settles = |fit: &Fit| fit.faintest > CLEAR && contains(&fit.mesh.corners(), middle);
            if is_spent
                || mesh.cell_size() < SMALLEST_CELL
                || self.grids.iter().chain(&self.larger).any(settles)
            {
                continue;
            }
            let fit = tracer.grow(&mesh);
            tried.push(mesh);
            match is_board(&fit) {
                true if tracer.continues(&fit) => self.larger.push(fit),
                true => self.grids.push(fit),
                false => {}
            }
        }
    }

    fn best(&self) -> Option<&Fit> {
        let is_outdone = |fit: &Fit| {
            let overlaps = |larger: &Fit| {
                larger
                    .mesh
                    .0
                    .iter()
                    .flatten()
                    .filter(|&&crossing| contains(&fit.mesh.corners(), crossing))
                    .count()
                    >= 4
            };
            self.larger
                .iter()
                .any(|larger| larger.faintest > 0.4 * fit.faintest && overlaps(larger))
        };
        let worth = |fit: &Fit| (fit.clarity + fit.faintest) * area(&fit.mesh.corners()).sqrt();
        self.grids
            .iter()
            .filter(|fit| !is_outdone(fit))
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }
}
