//! Grows a seed into a grid, one row or column of cells at a time, always on the clearest side.

use super::mesh::{Mesh, area};
use super::trace::Tracer;
use glam::Vec2;

/// Growth ends at a row fainter than this share of the rows before it.
const FADING: f32 = 0.3;
/// An outer line fainter than this share of the inner ones is taken not to be drawn.
const ABSENT: f32 = 0.45;
/// Bare paper reaches this clarity by chance.
const NOISE: f32 = 0.08;
/// A tenth row with this share of the board's clarity is a row of the same grid.
const SAME_GRID: f32 = 0.62;
/// How far past the frame, in cells, a line is looked for that should have ended there.
const STUB: f32 = 0.2;
/// The least mean clarity of a grid, and the least share of that for its faintest line.
const RULED: f32 = 0.25;
const EVENLY_RULED: f32 = 0.3;
/// A fit whose faintest line is this clear needs no second opinion from other seeds.
const CLEAR: f32 = 0.45;

/// A mesh on the picture's lines, and how well it fits them.
pub struct Fit {
    pub mesh: Mesh,
    /// The mean clarity of the inner lines, from 0 to 1.
    pub clarity: f32,
    /// The clarity of the faintest inner line, row or column.
    pub faintest: f32,
    /// Whether it is known to be a part of a larger grid.
    pub goes_on: bool,
}

impl Fit {
    pub fn is_grid(&self) -> bool {
        self.mesh.is_regular()
            && self.clarity > RULED
            && self.faintest > EVENLY_RULED * self.clarity
    }

    pub fn is_board(&self) -> bool {
        (self.mesh.height(), self.mesh.width()) == (9, 9) && self.is_grid()
    }

    pub fn is_clear(&self) -> bool {
        self.faintest > CLEAR
    }

    /// Of two fits, the larger and the clearer is the better.
    pub fn worth(&self) -> f32 {
        (self.clarity + self.faintest) * area(&self.mesh.corners()).sqrt()
    }
}

impl Tracer<'_> {
    /// Stops at nine by nine cells, or where the lines end.
    pub fn grow(&self, seed: &Mesh) -> Fit {
        let mut mesh = self.fit(seed).mesh;
        let mut clarities = Vec::new();
        loop {
            let open_sides = mesh.turns().filter(|mesh| mesh.height() < 9);
            let best = open_sides
                .map(|mesh| self.add_row(mesh))
                .max_by(|a, b| a.1.total_cmp(&b.1));
            match best {
                Some((grown, clarity))
                    if clarity > (FADING * mean(&clarities)).max(NOISE) && grown.is_regular() =>
                {
                    mesh = grown;
                    clarities.push(clarity);
                }
                _ => return self.fit(&mesh),
            }
        }
    }

    /// Whether the grid goes on both across and down. A keypad may continue it in one direction.
    pub fn continues(&self, fit: &Fit) -> bool {
        let goes_on: Vec<_> = fit
            .mesh
            .turns()
            .map(|mesh| self.add_row(mesh).1 > SAME_GRID * fit.clarity)
            .collect();
        (goes_on[0] || goes_on[2]) && (goes_on[1] || goes_on[3])
    }

    /// The fit without its last row, if that lies on a margin, and stands in for a first row of
    /// which the picture's edge has left only stubs.
    pub fn without_margin(&self, fit: &Fit) -> Option<Fit> {
        let strip = |mesh: &Mesh, from: f32, to: f32| {
            let line = |column: u8| [from, to].map(|row| mesh.at(Vec2::new(column.into(), row)));
            mean(
                &(1..9)
                    .flat_map(|column| self.snap(&mut line(column), mesh.cell_size()))
                    .collect::<Vec<_>>(),
            )
        };
        let least = SAME_GRID * fit.clarity;
        let mut mesh = fit.mesh.turns().find(|mesh| {
            strip(mesh, -STUB, -STUB / 2.0) > least && strip(mesh, 8.0, 9.0) < least
        })?;
        mesh.0.pop();
        Some(self.fit(&mesh))
    }

    /// Snaps every line of the mesh to the picture.
    pub fn fit(&self, mesh: &Mesh) -> Fit {
        let (mut mesh, cell_size) = (mesh.clone(), mesh.cell_size());
        let mut clarities = Vec::new();
        for _direction in 0..2 {
            let expected = mesh.clone();
            let lines: Vec<_> = mesh
                .0
                .iter_mut()
                .map(|row| self.snap(row, cell_size))
                .collect();
            // Some apps draw no outer frame, and some pictures cut it off.
            let inner = inner(&lines);
            let least = ABSENT * mean(&inner.concat());
            for outer in [0, mesh.height()] {
                if mean(&lines[outer]) < least {
                    mesh.0[outer].clone_from(&expected.0[outer]);
                }
            }
            let strip = |at: usize| mean(&inner.iter().map(|line| line[at]).collect::<Vec<_>>());
            clarities.extend(
                inner
                    .iter()
                    .map(|line| mean(line))
                    .chain((0..mesh.width()).map(strip)),
            );
            mesh = mesh.turned();
        }
        Fit {
            mesh: mesh.level(),
            clarity: mean(&clarities),
            faintest: clarities.into_iter().fold(1.0, f32::min),
            goes_on: false,
        }
    }

    /// Adds a row of cells at the bottom, and gives how clearly the columns' lines run into it.
    fn add_row(&self, mut mesh: Mesh) -> (Mesh, f32) {
        let (last, cell_size) = (mesh.height(), mesh.cell_size());
        let back = last.min(2);
        let steps: Vec<_> = mesh.0[last]
            .iter()
            .zip(&mesh.0[last - back])
            .map(|(to, from)| (to - from) / back as f32)
            .collect();
        let (mut row, mut clarities) = (Vec::new(), Vec::new());
        for (column, &crossing) in mesh.0[last].iter().enumerate() {
            let near = &steps[column.saturating_sub(1)..(column + 2).min(steps.len())];
            let step = near.iter().sum::<Vec2>() / near.len() as f32;
            let mut line = [mesh.0[last - 1][column], crossing, crossing + step];
            clarities.push(self.snap(&mut line, cell_size)[1]);
            row.push(line[2]);
        }
        let (clarity, mut snapped) = (mean(inner(&clarities)), row.clone());
        // Without a line to hold it, the row would be drawn to the digits beside it.
        let is_drawn = mean(&self.snap(&mut snapped, cell_size)) > ABSENT * clarity;
        mesh.0.push(if is_drawn { snapped } else { row });
        (mesh, clarity)
    }
}

/// All but the first and the last, unless that leaves too few to judge by.
fn inner<Line>(lines: &[Line]) -> &[Line] {
    if lines.len() > 4 {
        &lines[1..lines.len() - 1]
    } else {
        lines
    }
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}
