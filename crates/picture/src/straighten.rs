//! The board as if seen from straight above.

use crate::grid::Mesh;
use glam::{Vec2, Vec3};
use image::{Rgb, RgbImage};

/// The side of a cell, in pixels.
pub const CELL: u32 = 50;
/// How much is kept around the board. Handwriting spills over the lines.
pub const MARGIN: u32 = 7;
pub const SIDE: u32 = 9 * CELL + 2 * MARGIN;

pub fn straighten(picture: &RgbImage, mesh: &Mesh) -> RgbImage {
    // Several samples to a pixel where the board shrinks, or a screen's dots would become stripes.
    let samples = (mesh.cell_size() / CELL as f32 - 0.2)
        .ceil()
        .clamp(1.0, 2.0) as u32;
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let corner = Vec2::new(x as f32, y as f32) - MARGIN as f32;
        let sample = |index: u32| {
            let within = (Vec2::new((index % samples) as f32, (index / samples) as f32) + 0.5)
                / samples as f32;
            colour_at(picture, mesh.at((corner + within) / CELL as f32))
        };
        let colour = (0..samples * samples).map(sample).sum::<Vec3>() / (samples * samples) as f32;
        Rgb(colour.to_array().map(|channel| (channel + 0.5) as u8))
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
