//! Digits that stand small at the side of their cells, as in a web page's plain text boxes.

use crate::PictureError;
use crate::grid::Mesh;
use crate::network::{CROP, Guess, guess};
use crate::sheet::median;
use crate::straighten::{self, CELL};
use crate::style::{SIDE, Styles};
use glam::Vec2;
use image::{Rgb, RgbImage};
use sudoku_checker::Cell;

/// No puzzle has fewer digits, so with fewer in the middle they may stand elsewhere.
const FEWEST_DIGITS: usize = 17;
/// In cells: the part that is clear of the lines. It is read at this many times the usual size.
const INSIDE: f32 = 0.88;
const ZOOM: f32 = 1.8;
/// In grey levels, between ink and paper.
const INKED: f32 = 60.0;
/// In pixels, by which the digits of one column of text boxes differ in their place.
const SAME_PLACE: f32 = 4.0;

/// The network takes them for pencil marks. But those stand in many places, and these in one.
pub fn read(
    picture: &RgbImage,
    mesh: &Mesh,
    styles: &Styles,
    guesses: &mut [Guess],
) -> Result<(), PictureError> {
    let is_inked = |&cell: &Cell| styles.get(cell).ink.distance(styles.get(cell).paper) > INKED;
    let cells: Vec<_> = Cell::all().filter(is_inked).collect();
    let places: Vec<_> = cells
        .iter()
        .map(|&cell| centre_of_ink(&styles.get(cell).cover))
        .collect();
    let usual = Vec2::from([0, 1].map(|axis| median(places.iter().map(|place| place[axis]))));
    let alike = places
        .iter()
        .filter(|place| place.distance(usual) < SAME_PLACE)
        .count();
    if digits(guesses) >= FEWEST_DIGITS || alike < FEWEST_DIGITS.max(cells.len() * 4 / 5) {
        return Ok(());
    }
    let side = (INSIDE * ZOOM * CELL as f32) as u32;
    let corner = usual * ZOOM + (side as f32 - CROP as f32) / 2.0;
    let crop = |&cell: &Cell| {
        let inside = straighten::cell(picture, mesh, cell, INSIDE, side);
        let paper = Rgb(styles
            .get(cell)
            .paper
            .to_array()
            .map(|channel| channel as u8));
        RgbImage::from_fn(CROP, CROP, |x, y| {
            let [x, y] = (corner + Vec2::new(x as f32, y as f32))
                .as_ivec2()
                .as_uvec2()
                .to_array();
            inside.get_pixel_checked(x, y).copied().unwrap_or(paper)
        })
    };
    let closer = guess(cells.iter().map(crop))?;
    if digits(&closer) >= FEWEST_DIGITS.max(cells.len() * 4 / 5) {
        for (cell, closer) in cells.iter().zip(closer) {
            guesses[cell.index()] = Guess {
                hidden: 0.0,
                ..closer
            };
        }
    }
    Ok(())
}

fn digits(guesses: &[Guess]) -> usize {
    guesses.iter().filter_map(Guess::digit).count()
}

/// In pixels from the cell's middle.
fn centre_of_ink(cover: &[f32]) -> Vec2 {
    let inked = (0..).zip(cover).filter(|(_, cover)| **cover > 0.5);
    let places: Vec<_> = inked
        .map(|(index, _)| Vec2::new((index % SIDE) as f32, (index / SIDE) as f32))
        .collect();
    places.iter().sum::<Vec2>() / places.len().max(1) as f32 - (SIDE - 1) as f32 / 2.0
}
