//! The board, or one cell, as if seen from straight above.

use crate::grid::Mesh;
use glam::{Vec2, Vec3};
use image::{Rgb, RgbImage};
use sudoku_checker::Cell;

/// The side of a cell, in pixels.
pub const CELL: u32 = 50;
/// How much is kept around the board. Handwriting spills over the lines.
pub const MARGIN: u32 = 7;
const SIDE: u32 = 9 * CELL + 2 * MARGIN;
/// A picture that shrinks by less than this needs only one sample to a pixel.
const SLIGHT_SHRINKING: f32 = 0.2;
const MOST_SAMPLES_A_SIDE: f32 = 3.0;

pub fn board(picture: &RgbImage, mesh: &Mesh) -> RgbImage {
    cut(
        picture,
        mesh,
        Vec2::splat(4.5),
        SIDE as f32 / CELL as f32,
        SIDE,
    )
}

/// So many cells' `width` around the middle of the cell, as `side` by `side` pixels.
pub fn cell(picture: &RgbImage, mesh: &Mesh, cell: Cell, width: f32, side: u32) -> RgbImage {
    let middle = Vec2::new(cell.column() as f32, cell.row() as f32) - 0.5;
    cut(picture, mesh, middle, width, side)
}

fn cut(picture: &RgbImage, mesh: &Mesh, middle: Vec2, width: f32, side: u32) -> RgbImage {
    let pixel = width / side as f32;
    // Several samples to a pixel where the board shrinks, or a screen's dots would become stripes.
    let samples = (mesh.cell_size() * pixel - SLIGHT_SHRINKING)
        .ceil()
        .clamp(1.0, MOST_SAMPLES_A_SIDE) as u32;
    RgbImage::from_fn(side, side, |x, y| {
        let corner = middle - width / 2.0 + Vec2::new(x as f32, y as f32) * pixel;
        let origin = mesh.at(corner);
        let [across, down] = [Vec2::X, Vec2::Y]
            .map(|axis| (mesh.at(corner + axis * pixel) - origin) / samples as f32);
        let mut colour = Vec3::ZERO;
        for row in 0..samples {
            for column in 0..samples {
                colour += colour_at(
                    picture,
                    origin + across * (column as f32 + 0.5) + down * (row as f32 + 0.5),
                );
            }
        }
        Rgb((colour / (samples * samples) as f32 + 0.5)
            .to_array()
            .map(|channel| channel as u8))
    })
}

/// Past the picture's edge, the edge's colour goes on.
fn colour_at(picture: &RgbImage, point: Vec2) -> Vec3 {
    let point = point
        .max(Vec2::ZERO)
        .min(Vec2::new(picture.width() as f32, picture.height() as f32) - 1.01);
    let (x, y) = (point.x as u32, point.y as u32);
    let colour = |x, y| Vec3::from(picture.get_pixel(x, y).0.map(f32::from));
    let row = |y| colour(x, y).lerp(colour(x + 1, y), point.x - x as f32);
    row(y).lerp(row(y + 1), point.y - y as f32)
}
