//! The crossings of a grid's lines, which need not be straight.

use crate::sheet::median;
use glam::Vec2;
use imageproc::geometric_transformations::Projection;

/// Four corners, clockwise from the upper left.
pub type Quad = [Vec2; 4];

/// Rows of crossings, all of one length, and at least two by two.
#[derive(Clone, Debug)]
pub struct Mesh(pub Vec<Vec<Vec2>>);

impl Mesh {
    /// A flat grid of so many cells a side, seen in perspective.
    pub fn within(corners: Quad, cells: usize) -> Option<Self> {
        let side = cells as f32;
        let square = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
        let projection = Projection::from_control_points(square, corners.map(Into::into))?;
        let crossing = |row, column| Vec2::from(projection * (column as f32, row as f32));
        let row = |row| (0..=cells).map(|column| crossing(row, column)).collect();
        Some(Self((0..=cells).map(row).collect()))
    }

    /// The number of rows of cells.
    pub fn height(&self) -> usize {
        self.0.len() - 1
    }

    /// The number of columns of cells.
    pub fn width(&self) -> usize {
        self.0[0].len() - 1
    }

    pub fn column(&self, column: usize) -> Vec<Vec2> {
        self.0.iter().map(|row| row[column]).collect()
    }

    /// The same crossings, numbered so that the board's left side becomes its top.
    pub fn turned(&self) -> Self {
        let upwards = |column| self.column(column).into_iter().rev().collect();
        Self((0..=self.width()).map(upwards).collect())
    }

    /// The same crossings, with rows for columns. It takes back a mirror.
    pub fn transposed(&self) -> Self {
        Self(
            (0..=self.width())
                .map(|column| self.column(column))
                .collect(),
        )
    }

    /// With nine rows and columns, of which any that it lacks lie past its edge.
    pub fn continued_to_nine(&self) -> Self {
        let row = |row: u8| {
            (0..=9_u8)
                .map(|column| self.at(Vec2::new(column.into(), row.into())))
                .collect()
        };
        Self((0..=9).map(row).collect())
    }

    /// The mesh with none, one, two and three quarter turns.
    pub fn turns(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |mesh| Some(mesh.turned())).take(4)
    }

    /// Of the four turns, the one whose rows run most nearly from left to right.
    pub fn level(&self) -> Self {
        let rightward = |mesh: &Self| (mesh.corners()[1] - mesh.corners()[0]).normalize().x;
        let best = self
            .turns()
            .max_by(|a, b| rightward(a).total_cmp(&rightward(b)));
        best.unwrap_or_else(|| self.clone())
    }

    pub fn corners(&self) -> Quad {
        let (last_row, last_column) = (self.height(), self.width());
        [
            (0, 0),
            (0, last_column),
            (last_row, last_column),
            (last_row, 0),
        ]
        .map(|(row, column)| self.0[row][column])
    }

    /// The side of an average cell, in pixels.
    pub fn cell_size(&self) -> f32 {
        (area(&self.corners()).abs() / (self.height() * self.width()) as f32).sqrt()
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let scale = |row: &Vec<Vec2>| {
            row.iter()
                .map(|point| (point + 0.5) * factor - 0.5)
                .collect()
        };
        Self(self.0.iter().map(scale).collect())
    }

    /// The point that lies so many cells right of and below the first crossing, also past the edge.
    pub fn at(&self, place: Vec2) -> Vec2 {
        let column = (place.x as usize).min(self.width() - 1);
        let row = (place.y as usize).min(self.height() - 1);
        let along = |row: &[Vec2]| row[column].lerp(row[column + 1], place.x - column as f32);
        along(&self.0[row]).lerp(along(&self.0[row + 1]), place.y - row as f32)
    }

    /// Whether a machine spaced its lines. Perspective and a bent page change their spacing
    /// smoothly.
    pub fn is_printed(&self) -> bool {
        /// In cells, between two neighbouring spaces. Flat print has 0.02, and a free hand 0.1.
        const MOST_UNEVEN: f32 = 0.06;
        let turned = self.turned();
        let threes = self
            .0
            .iter()
            .chain(&turned.0)
            .flat_map(|line| line.windows(3));
        let changes = threes.map(|three| (three[0] + three[2] - 2.0 * three[1]).length());
        median(changes) < MOST_UNEVEN * self.cell_size()
    }

    /// Whether every cell is convex, and about as large as those beside it.
    pub fn is_regular(&self) -> bool {
        const MOST_CHANGE: f32 = 1.45;
        let is_even = |line: &Vec<Vec2>| {
            line.windows(3).all(|three| {
                let ratio = three[0].distance(three[1]) / three[1].distance(three[2]);
                (1.0 / MOST_CHANGE..MOST_CHANGE).contains(&ratio)
            })
        };
        is_convex(&self.corners()) && self.0.iter().chain(&self.turned().0).all(is_even)
    }
}

/// Positive where the points run clockwise on the screen.
pub fn area(outline: &[Vec2]) -> f32 {
    let next = outline.iter().cycle().skip(1);
    outline
        .iter()
        .zip(next)
        .map(|(a, b)| a.perp_dot(*b))
        .sum::<f32>()
        / 2.0
}

/// Whether the corners run clockwise, with no dent or crossing.
pub fn is_convex(quad: &Quad) -> bool {
    (0..4).all(|at| is_right_of(quad, at, quad[(at + 2) % 4]))
}

pub fn contains(quad: &Quad, point: Vec2) -> bool {
    (0..4).all(|side| is_right_of(quad, side, point))
}

fn is_right_of(quad: &Quad, side: usize, point: Vec2) -> bool {
    (quad[(side + 1) % 4] - quad[side]).perp_dot(point - quad[side]) > 0.0
}

pub fn centre(quad: &Quad) -> Vec2 {
    quad.iter().sum::<Vec2>() / 4.0
}
