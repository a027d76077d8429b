//! Grows seed after seed, and keeps what each became.

use super::grow::Fit;
use super::mesh::{Mesh, centre, contains};
use super::seeds;
use super::trace::Tracer;
use image::GrayImage;

/// In pixels. No digit in a smaller cell could be read.
const SMALLEST_CELL: f32 = 9.0;
/// How many seeds may come to nothing in one pass, before single cells are no longer tried.
const MOST_FAILURES: usize = 8;
/// Bounds the work on a wall of grids.
const MOST_GRIDS: usize = 40;
/// A seed within this many cells of an earlier one would grow the same way.
const NEAR: f32 = 2.0;
/// With fewer rows or columns, it is a keypad or a table of something else.
const FEWEST_LINES: usize = 4;

#[derive(Default)]
pub struct Search {
    pub grids: Vec<Fit>,
    /// Parts of grids with more than nine rows and columns.
    pub larger: Vec<Fit>,
    /// Grids whose lines end before the ninth row or column.
    pub smaller: Vec<Fit>,
}

impl Search {
    /// `small` is the picture in which to find seeds, among what stands out within `radius`.
    pub fn try_inks(&mut self, grey: &GrayImage, reach: f32, small: &GrayImage, radius: u32) {
        for ink in [1.0, -1.0] {
            self.try_seeds(Tracer { grey, ink, reach }, small, radius);
        }
    }

    fn try_seeds(&mut self, tracer: Tracer, small: &GrayImage, radius: u32) {
        let scale = tracer.grey.width() as f32 / small.width() as f32;
        let mut failed: Vec<Mesh> = Vec::new();
        for seed in seeds::seeds(small, tracer.ink, radius) {
            let Some(mesh) = Mesh::within(seed.corners, seed.cells).map(|mesh| mesh.scaled(scale))
            else {
                continue;
            };
            let middle = centre(&mesh.corners());
            let is_beside =
                |other: &Mesh| centre(&other.corners()).distance(middle) < NEAR * mesh.cell_size();
            let is_spent =
                seed.cells == 1 && (failed.len() >= MOST_FAILURES || failed.iter().any(is_beside));
            let settles = |fit: &Fit| fit.is_clear() && contains(&fit.mesh.corners(), middle);
            if is_spent
                || mesh.cell_size() < SMALLEST_CELL
                || self.grids.len() >= MOST_GRIDS
                || self.grids.iter().chain(&self.larger).any(settles)
            {
                continue;
            }
            let fit = tracer.grow(&mesh);
            let is_found = self.keep(fit, tracer);
            failed.extend((!is_found).then_some(mesh));
        }
    }

    /// True for a grid that needs no second opinion.
    fn keep(&mut self, mut fit: Fit, tracer: Tracer) -> bool {
        let is_clear = fit.is_clear();
        if !fit.is_grid() || fit.mesh.height().min(fit.mesh.width()) < FEWEST_LINES {
            return false;
        } else if !fit.is_board() {
            self.smaller.push(fit);
        } else if tracer.continues(&fit) {
            fit.goes_on = true;
            self.larger.push(fit);
        } else if let Some(piece) = tracer.without_margin(&fit) {
            self.smaller.push(piece);
        } else {
            self.grids.push(fit);
            return is_clear;
        }
        false
    }
}
