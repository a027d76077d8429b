//! The straightened board, measured in pixels from its upper left corner.

use crate::straighten::{CELL, MARGIN};
use crate::style::Styles;
use glam::{Vec2, Vec3};
use image::RgbImage;
use std::ops::Range;
use sudoku_checker::{Cell, Unit};

pub const HALF_CELL: f32 = CELL as f32 / 2.0;

pub struct Sheet<'a> {
    pixels: &'a RgbImage,
    pub styles: &'a Styles,
}

/// The border between two neighbouring cells.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cells: [Cell; 2],
    pub middle: Vec2,
    /// From the first cell to the second.
    pub across: Vec2,
}

pub fn middle(cell: Cell) -> Vec2 {
    Vec2::new(cell.column() as f32, cell.row() as f32) * CELL as f32 - HALF_CELL
}

pub fn grey(colour: Vec3) -> f32 {
    colour.element_sum() / 3.0
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

impl Edge {
    /// The 144 between cells that share a side.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::towards([(0, 1), (1, 0)])
    }

    /// The 128 between cells that share only a corner.
    pub fn corners() -> impl Iterator<Item = Self> {
        Self::towards([(1, 1), (1, -1)])
    }

    fn towards(steps: [(usize, isize); 2]) -> impl Iterator<Item = Self> {
        let edge = |cell: Cell, (down, right)| {
            let other = Cell::new(cell.row() + down, cell.column().checked_add_signed(right)?)?;
            let (from, to) = (middle(cell), middle(other));
            Some(Self {
                cells: [cell, other],
                middle: from.midpoint(to),
                across: (to - from).normalize(),
            })
        };
        Cell::all().flat_map(move |cell| steps.into_iter().filter_map(move |step| edge(cell, step)))
    }

    /// Whether the grid's line that it lies on is upright, and that line's number from 1.
    pub fn line(&self) -> (bool, usize) {
        let [one, other] = self.cells;
        if one.row() == other.row() {
            (true, one.column())
        } else {
            (false, one.row())
        }
    }

    pub fn parts_squares(&self) -> bool {
        Unit::of(self.cells[0])[2] != Unit::of(self.cells[1])[2]
    }

    /// Each cell, with the direction into it.
    pub fn sides(&self) -> [(Cell, Vec2); 2] {
        [(self.cells[0], -self.across), (self.cells[1], self.across)]
    }
}

impl<'a> Sheet<'a> {
    pub fn new(pixels: &'a RgbImage, styles: &'a Styles) -> Self {
        Self { pixels, styles }
    }

    pub fn paper(&self, cell: Cell) -> Vec3 {
        self.styles.get(cell).paper
    }

    pub fn at(&self, point: Vec2) -> Vec3 {
        let [x, y] = (point + MARGIN as f32)
            .to_array()
            .map(|place| (place as u32).min(self.pixels.width() - 1));
        self.pixels.get_pixel(x, y).0.map(f32::from).into()
    }

    /// The mean colour at these numbers of steps from the start.
    pub fn along(&self, start: Vec2, step: Vec2, steps: Range<i32>) -> Vec3 {
        let count = steps.len() as f32;
        steps
            .map(|index| self.at(start + step * (index as f32 + 0.5)))
            .sum::<Vec3>()
            / count
    }
}
