//! Reads a Sudoku board, its clues and its doubtful cells from a photo or a screenshot.
//!
//! It reads what is there. The rules of Sudoku may add doubt to a digit, and never change one.
//!
//! ```no_run
//! # #[cfg(feature = "decode")] {
//! let scan = sudoku_checker_picture::Picture::decode(&std::fs::read("photo.jpg")?)?.read()?;
//! println!("{}", scan.puzzle().board().check());
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The steps, in order.
mod cells;
mod clues;
mod doubts;
mod file;
mod grid;
mod network;
mod straighten;
mod style;

pub use file::{PictureError, check_file, check_size, format_name};

use glam::Vec2;
use grid::Mesh;
use image::RgbImage;
use sudoku_checker::{Board, Cell, CellSet, Puzzle};

/// Four points as `[x, y]` in pixels, clockwise from the corner at row 1, column 1.
pub type Corners = [[f32; 2]; 4];

/// A picture's pixels.
#[derive(Clone, Debug)]
pub struct Picture(RgbImage);

impl Picture {
    /// More pixels a side than this read no better, so shrink a larger picture first.
    pub const USEFUL_SIDE: u32 = 1600;

    /// From four bytes a pixel, row by row. `None` if their number is wrong.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Option<Self> {
        // What is transparent lies on white paper.
        let on_paper = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
            255 => [red, green, blue],
            _ => [red, green, blue]
                .map(|channel| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8),
        };
        let pixels: Vec<_> = rgba.as_chunks().0.iter().map(on_paper).collect();
        let is_whole = rgba.len() as u64 == 4 * u64::from(width) * u64::from(height);
        RgbImage::from_raw(width, height, pixels.into_flattened())
            .filter(|_| is_whole)
            .map(Self)
    }

    /// Four bytes a pixel, row by row.
    pub fn to_rgba(&self) -> Vec<u8> {
        self.0
            .pixels()
            .flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255])
            .collect()
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    /// Finds the largest 9x9 grid, whichever way up it is, and reads it.
    pub fn read(&self) -> Result<Scan, PictureError> {
        let mesh = grid::find(&self.0).ok_or(PictureError::NoGrid)?;
        let scan = self.scan(&mesh, true)?;
        // A crossword or a calendar has lines too.
        if scan.doubtful.len() > doubts::MOST_ON_A_BOARD {
            Err(PictureError::NoGrid)
        } else {
            Ok(scan)
        }
    }

    /// Reads the grid between corners placed by hand, with row 1 between the first two.
    pub fn read_between(&self, corners: Corners) -> Result<Scan, PictureError> {
        self.scan(
            &grid::between(&self.0, corners.map(Vec2::from)).ok_or(PictureError::BadCorners)?,
            false,
        )
    }

    /// For training, which must not depend on an earlier model. No part of the promised API.
    #[doc(hidden)]
    pub fn straightened_unturned(&self) -> Option<RgbImage> {
        Some(straighten::straighten(&self.0, &grid::find(&self.0)?))
    }

    fn scan(&self, mesh: &Mesh, may_turn: bool) -> Result<Scan, PictureError> {
        let (straightened, turns, guesses) =
            cells::read(straighten::straighten(&self.0, mesh), may_turn)?;
        let mut board = Board::default();
        Cell::all().for_each(|cell| board.set(cell, guesses[cell.index()].digit()));
        let mut puzzle = Puzzle::from(board);
        puzzle.set_clues(clues::clues(&board, &guesses, &straightened));
        let mut corners = mesh.corners().map(Into::into);
        corners.rotate_right(turns);
        Ok(Scan {
            doubtful: doubts::doubtful(&puzzle, &guesses),
            puzzle,
            corners,
            straightened: Self(straightened),
        })
    }
}

/// What was read.
#[derive(Clone, Debug)]
pub struct Scan {
    puzzle: Puzzle,
    doubtful: CellSet,
    corners: Corners,
    straightened: Picture,
}

impl Scan {
    /// The digits. The printed ones are clues, unless the picture does not tell them apart.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cells that may be misread.
    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    /// Where the grid lies in the picture.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// The board alone, upright and square, with a margin of 0.14 cells.
    pub fn straightened(&self) -> &Picture {
        &self.straightened
    }
}
