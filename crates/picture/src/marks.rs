//! Reads a screen's pencil marks, and finds the cells with handwritten ones.

use crate::grid::Mesh;
use crate::network::{self, CROP, Guess};
use crate::{PictureError, straighten};
use image::RgbImage;
use sudoku_checker::{Candidate, Cell, CellSet, Digit, Marks};

/// The probability from which a cell has marks, or a mark is there.
const LIKELY: f32 = 0.5;
/// Where the cell network sees no marks, only one that is this probable counts.
const BEYOND_DOUBT: f32 = 0.98;
/// In a photo, fewer cells of printed marks than this are smudges or what shows through the paper.
const FEWEST_IN_A_PHOTO: usize = 8;

/// The marks that were read, and the cells whose marks are handwritten.
pub fn read(
    picture: &RgbImage,
    mesh: &Mesh,
    guesses: &[Guess],
    is_screenshot: bool,
    is_paper: bool,
) -> Result<(Marks, CellSet), PictureError> {
    let open: Vec<_> = Cell::all()
        .filter(|cell| guesses[cell.index()].digit().is_none())
        .collect();
    let noted: CellSet = open
        .iter()
        .copied()
        .filter(|cell| guesses[cell.index()].noted > LIKELY)
        .collect();
    // One picture has one kind of marks.
    let is_written = noted
        .iter()
        .map(|cell| guesses[cell.index()].written)
        .sum::<f32>()
        > 0.0;
    if noted.is_empty() || is_written || is_paper {
        return Ok((Marks::default(), noted));
    }
    if !is_screenshot && noted.len() < FEWEST_IN_A_PHOTO {
        return Ok(Default::default());
    }
    let odds = network::marks(
        open.iter()
            .map(|&cell| straighten::cell(picture, mesh, cell, 1.0, CROP)),
    )?;
    let marks = open.into_iter().zip(odds).flat_map(|(cell, odds)| {
        let least = if noted.contains(cell) {
            LIKELY
        } else {
            BEYOND_DOUBT
        };
        let seen = Digit::all()
            .zip(odds)
            .filter(move |&(_, odds)| odds > least);
        seen.map(move |(digit, _)| Candidate { cell, digit })
    });
    Ok((marks.collect(), CellSet::default()))
}
