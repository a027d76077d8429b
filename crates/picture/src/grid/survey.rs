//! Which of the grids that were found the picture is of, or why it is of none.

use super::grow::Fit;
use super::mesh::{Mesh, centre, contains};
use super::search::Search;
use glam::Vec2;

/// A grid that is narrower than this beside the largest, such as yesterday's solution, is left out.
const MAIN_WIDTH: f32 = 2.0 / 3.0;
/// A board is part of a larger grid only if that one's faintest line has this share of its own.
const RIVAL_CLARITY: f32 = 0.4;
/// A fit with less than this share of another's clarity has lines that are not there.
const LIKE_CLARITY: f32 = 0.6;
/// So many of a mesh's crossings within another make them two views of one thing.
const SHARED_CROSSINGS: usize = 4;
/// How much of an outer cell may lie beyond the picture's edge, with its digit still whole.
const SPARE_EDGE: f32 = 0.22;
/// Lines that stop within this many cells of the picture's edge may have stopped because of it.
const NEAR_EDGE: f32 = 1.0;
/// With fewer cells, a piece of a grid is no reason to refuse a whole one.
const FEWEST_CELLS_OF_A_RIVAL: usize = 30;
/// The sides of the small Sudokus that are common.
const SMALL_SIZES: [usize; 2] = [4, 6];

pub enum Flaw {
    NoGrid,
    CutOff,
    /// With nine by nine cells laid over it, in which to look for digits.
    OtherSize(Mesh),
}

pub struct Survey {
    /// Each board once, the best first.
    boards: Vec<Fit>,
    /// What is a grid and no board, the best first.
    others: Vec<Fit>,
    /// Of the picture that was searched, and how many times larger the original is.
    size: Vec2,
    scale: f32,
}

fn overlaps(one: &Fit, other: &Fit) -> bool {
    let within = |crossing: &&Vec2| contains(&one.mesh.corners(), **crossing);
    other.mesh.0.iter().flatten().filter(within).count() >= SHARED_CROSSINGS
}

fn share_middle(one: &Fit, other: &Fit) -> bool {
    [[one, other], [other, one]]
        .iter()
        .any(|[a, b]| contains(&a.mesh.corners(), centre(&b.mesh.corners())))
}

fn outgrows(fit: &Fit, board: &Fit) -> bool {
    fit.mesh.width() * fit.mesh.height() >= FEWEST_CELLS_OF_A_RIVAL
        && MAIN_WIDTH * fit.mesh.cell_size() > board.mesh.cell_size()
}

impl Survey {
    pub fn new(
        Search {
            mut grids,
            larger,
            smaller,
        }: Search,
        size: Vec2,
        scale: f32,
    ) -> Self {
        grids.retain(|fit| {
            !larger.iter().any(|larger| {
                larger.faintest > RIVAL_CLARITY * fit.faintest && overlaps(fit, larger)
            })
        });
        let mut survey = Self {
            boards: Vec::new(),
            others: Vec::new(),
            size,
            scale,
        };
        let mut others: Vec<_> = larger.into_iter().chain(smaller).collect();
        grids.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        for fit in grids {
            if survey
                .boards
                .iter()
                .any(|better| share_middle(better, &fit))
            {
                continue;
            }
            if survey.edges_passed(&fit.mesh, -SPARE_EDGE) != [false; 4] {
                others.push(fit);
            } else {
                survey.boards.push(fit);
            }
        }
        others.retain(|fit| !survey.boards.iter().any(|board| share_middle(board, fit)));
        others.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        Self { others, ..survey }
    }

    /// Forgets each grid that would take the best board's place, and whose cells fail the test.
    pub fn keep_rivals(&mut self, counts: impl Fn(&Mesh) -> bool) {
        let Some(best) = self.boards.first() else {
            return;
        };
        while let Some(place) = self.others.iter().position(|fit| outgrows(fit, best)) {
            if counts(
                &self.others[place]
                    .mesh
                    .continued_to_nine()
                    .scaled(self.scale),
            ) {
                break;
            }
            let rival = self.others.remove(place);
            self.others.retain(|fit| !overlaps(&rival, fit));
        }
    }

    /// How many whole boards there are, of any width.
    pub fn count(&self) -> usize {
        self.boards.len()
    }

    /// The boards that the picture is of, the best first, in the original's pixels.
    pub fn main(&self) -> Result<Vec<Mesh>, Flaw> {
        let Some(best) = self.boards.first() else {
            return Err(self.flaw(&self.others));
        };
        let cell_size = best.mesh.cell_size();
        if let Some(rival) = self.others.iter().position(|fit| outgrows(fit, best)) {
            return Err(self.flaw(&self.others[rival..]));
        }
        let main = self
            .boards
            .iter()
            .filter(|fit| fit.mesh.cell_size() >= MAIN_WIDTH * cell_size);
        Ok(main.map(|fit| fit.mesh.scaled(self.scale)).collect())
    }

    /// Of the first of these.
    fn flaw(&self, fits: &[Fit]) -> Flaw {
        let Some(first) = fits.first() else {
            return Flaw::NoGrid;
        };
        // Another seed may have grown further through the same grid.
        let cells = |fit: &&Fit| fit.mesh.width() * fit.mesh.height();
        let same = fits
            .iter()
            .rev()
            .filter(|fit| share_middle(first, fit) && fit.clarity > LIKE_CLARITY * first.clarity);
        let Fit { mesh, goes_on, .. } = same.max_by_key(cells).unwrap_or(first);
        let (height, width) = (mesh.height(), mesh.width());
        let near_edge = self.edges_passed(mesh, NEAR_EDGE);
        let may_be_cut = [
            height < 9 && (near_edge[0] || near_edge[2]),
            width < 9 && (near_edge[1] || near_edge[3]),
        ];
        let is_cut = self.edges_passed(mesh, -SPARE_EDGE) != [false; 4];
        let is_small = height == width
            && height < 9
            && (SMALL_SIZES.contains(&height) && !is_cut || may_be_cut != [true; 2]);
        if *goes_on || is_small {
            Flaw::OtherSize(mesh.continued_to_nine().scaled(self.scale))
        } else if is_cut || may_be_cut != [false; 2] {
            Flaw::CutOff
        } else {
            Flaw::NoGrid
        }
    }

    /// For the top, left, bottom and right: whether a line so many cells beyond it leaves the
    /// picture.
    fn edges_passed(&self, mesh: &Mesh, beyond: f32) -> [bool; 4] {
        let mut passed = [false; 4];
        for (side, mesh) in mesh.turns().enumerate() {
            let mut middles =
                (0..mesh.width()).map(|column| mesh.at(Vec2::new(column as f32 + 0.5, -beyond)));
            passed[side] = middles.any(|point| point != point.clamp(Vec2::ZERO, self.size));
        }
        passed
    }
}
