//! Reads the 81 cells of a grid, and finds which way is up and whether it is seen in a mirror.

use crate::PictureError;
use crate::grid::Mesh;
use crate::network::{CROP, Guess, guess};
use crate::straighten::{self, CELL};
use image::RgbImage;
use sudoku_checker::Cell;

/// So many unsure cells are read again from a few sides, which evens out a chance reading.
const MOST_SECOND_LOOKS: usize = 16;
/// In pixels, right and down.
const SHIFTS: [[i32; 2]; 4] = [[3, 1], [-1, 3], [-3, -1], [1, -3]];
/// Added to each digit's vote for an orientation, so that one odd digit cannot outvote the rest.
const BENEFIT_OF_DOUBT: f32 = 0.02;
/// The orientation that only takes back a mirror.
const TRANSPOSED: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Turning {
    Free,
    /// The first corner is known to be that of row 1, column 1.
    Fixed,
}

pub struct Upright {
    pub mesh: Mesh,
    pub is_mirrored: bool,
    /// Whether its digits are not upright, since it was not free to turn.
    pub is_askew: bool,
    pub straightened: RgbImage,
    pub guesses: Vec<Guess>,
}

pub fn read(picture: &RgbImage, mesh: &Mesh, turning: Turning) -> Result<Upright, PictureError> {
    let look = |mesh: Mesh, is_mirrored| {
        let straightened = straighten::board(picture, &mesh);
        let guesses = guess(Cell::all().map(|cell| crop(&straightened, cell, [0, 0])))?;
        Ok(Upright {
            mesh,
            is_mirrored,
            is_askew: false,
            straightened,
            guesses,
        })
    };
    let mut board = look(mesh.clone(), false)?;
    let orientation = orientation(&board.guesses);
    if orientation == TRANSPOSED || orientation > 0 && turning == Turning::Free {
        let turned = (0..orientation % 4).fold(board.mesh, |mesh, _| mesh.turned());
        let is_mirrored = orientation >= TRANSPOSED;
        board = look(
            if is_mirrored {
                turned.transposed()
            } else {
                turned
            },
            is_mirrored,
        )?;
    } else {
        board.is_askew = orientation > 0;
    }
    look_again(&board.straightened, &mut board.guesses)?;
    Ok(board)
}

/// The first of those that the digits vote for most.
fn orientation(guesses: &[Guess]) -> usize {
    let votes = |orientation: usize| -> f32 {
        let digits = guesses.iter().filter(|guess| guess.digit().is_some());
        digits
            .map(|guess| (guess.orientations[orientation] + BENEFIT_OF_DOUBT).ln())
            .sum()
    };
    (0..8)
        .rev()
        .max_by(|&a, &b| votes(a).total_cmp(&votes(b)))
        .unwrap_or(0)
}

fn look_again(board: &RgbImage, guesses: &mut [Guess]) -> Result<(), PictureError> {
    let confidence = |cell: &Cell| guesses[cell.index()].confidence();
    let mut unsure: Vec<_> = Cell::all()
        .filter(|cell| !guesses[cell.index()].is_sure())
        .collect();
    unsure.sort_by(|a, b| confidence(a).total_cmp(&confidence(b)));
    unsure.truncate(MOST_SECOND_LOOKS);
    let more = guess(
        unsure
            .iter()
            .flat_map(|&cell| SHIFTS.map(|shift| crop(board, cell, shift))),
    )?;
    for (cell, more) in unsure.iter().zip(more.chunks(SHIFTS.len())) {
        guesses[cell.index()] = Guess::mean(&[more, &[guesses[cell.index()]]].concat());
    }
    Ok(())
}

/// The cell with the board's margin around it.
fn crop(board: &RgbImage, cell: Cell, [right, down]: [i32; 2]) -> RgbImage {
    let from = |line: usize, shift: i32, offset: u32| {
        ((line as u32 - 1) * CELL + offset)
            .saturating_add_signed(shift)
            .min(board.width() - 1)
    };
    RgbImage::from_fn(CROP, CROP, |x, y| {
        *board.get_pixel(from(cell.column(), right, x), from(cell.row(), down, y))
    })
}
