//! Spoils a good photo in the ways that people do.

use glam::{Vec2, Vec3};
use image::{Rgba, RgbaImage, imageops};
use sudoku_checker_picture::{Corners, Picture};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    Thumb,
    /// One that covers some cells wholly.
    DeepThumb,
    Glare,
    Mirror,
    Cut,
}

impl Damage {
    pub const ALL: [Self; 5] = [
        Self::Thumb,
        Self::DeepThumb,
        Self::Glare,
        Self::Mirror,
        Self::Cut,
    ];

    /// `corners` are those of the picture's grid. Each `seed` gives another place and size.
    pub fn done_to(self, picture: &Picture, corners: Corners, seed: usize) -> Option<Picture> {
        let (width, height) = picture.size();
        let mut image = RgbaImage::from_raw(width, height, picture.to_rgba())?;
        let corner = |index: usize| Vec2::from(corners[(seed + index) % 4]);
        // Multiples of an irrational number spread evenly.
        let dice = |step: f32| ((seed + 1) as f32 * step.sqrt()).fract();
        let (along, inward) = ((corner(1) - corner(0)) / 9.0, (corner(3) - corner(0)) / 9.0);
        let spot = corner(0) + along * (1.5 + 6.0 * dice(2.0));
        match self {
            Self::Thumb | Self::DeepThumb => {
                let size = if self == Self::Thumb { 1.0 } else { 1.6 };
                let skin = Vec3::new(226.0, 172.0, 140.0) * (0.45 + 0.6 * dice(5.0));
                let reach = [
                    along * size * (0.8 + 0.5 * dice(7.0)),
                    inward * size * (1.6 + 1.4 * dice(3.0)),
                ];
                paint(&mut image, spot, reach, |far| {
                    (skin * (1.0 - 0.2 * far * far), (1.0 - far) * 20.0)
                });
            }
            Self::Glare => {
                let reach = [along, inward].map(|axis| axis * (1.4 + 1.2 * dice(7.0)));
                paint(
                    &mut image,
                    spot + inward * (1.5 + 6.0 * dice(3.0)),
                    reach,
                    |far| (Vec3::splat(255.0), (1.0 - far) * 2.2),
                );
            }
            Self::Mirror => imageops::flip_horizontal_in_place(&mut image),
            Self::Cut => {
                let edge = (corner(0) + along * 4.5 + inward * (0.6 + 2.0 * dice(3.0)))
                    .as_uvec2()
                    .min([width, height].into());
                let [left, top, right, bottom] =
                    match (inward.x.abs() > inward.y.abs(), inward.element_sum() > 0.0) {
                        (true, true) => [edge.x, 0, width, height],
                        (true, false) => [0, 0, edge.x, height],
                        (false, true) => [0, edge.y, width, height],
                        (false, false) => [0, 0, width, edge.y],
                    };
                image =
                    imageops::crop_imm(&image, left, top, right - left, bottom - top).to_image();
            }
        }
        Picture::from_rgba(image.width(), image.height(), &image)
    }
}

/// An ellipse. `brush` gives the colour and its opacity, from the middle at 0 to the rim at 1.
fn paint(
    image: &mut RgbaImage,
    middle: Vec2,
    reach: [Vec2; 2],
    brush: impl Fn(f32) -> (Vec3, f32),
) {
    for (x, y, Rgba(pixel)) in image.enumerate_pixels_mut() {
        let offset = Vec2::new(x as f32, y as f32) - middle;
        let (colour, opacity) =
            brush(Vec2::from(reach.map(|axis| offset.dot(axis) / axis.length_squared())).length());
        for channel in 0..3 {
            let old = f32::from(pixel[channel]);
            pixel[channel] = (old + (colour[channel] - old) * opacity.clamp(0.0, 1.0)) as u8;
        }
    }
}
