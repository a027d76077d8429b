//! Reads Sudoku boards from a photo or a screenshot, with their clues, pencil marks and doubtful
//! cells.
//!
//! It reads what is there. The rules of Sudoku may add doubt, and never change a digit or a mark.
//!
//! ```no_run
//! # #[cfg(feature = "decode")] {
//! let scan = sudoku_checker_picture::Picture::decode(&std::fs::read("photo.jpg")?)?.read()?;
//! println!("{}", scan.puzzle().board().check());
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aside;
mod cells;
mod clues;
#[cfg(feature = "decode")]
mod decode;
mod doubts;
mod file;
mod grid;
mod hidden;
mod marks;
mod network;
mod order;
mod rules;
mod scan;
mod sheet;
mod sizes;
mod straighten;
mod style;

pub use file::{PictureError, check_file, check_size, format_name};
pub use scan::Scan;

use cells::Turning;
use glam::Vec2;
use image::RgbImage;

/// Four points as `[x, y]` in pixels, clockwise from the corner at row 1, column 1.
pub type Corners = [[f32; 2]; 4];

/// A picture's pixels.
#[derive(Clone, Debug)]
pub struct Picture {
    pixels: RgbImage,
    /// A screenshot before it was shrunk. Its pencil marks need every pixel.
    original: Option<RgbImage>,
    /// Whether its file ended early, which is then the cause of any refusal.
    is_truncated: bool,
}

impl Picture {
    /// More pixels a side than this read a photo no better, so shrink a larger one first.
    pub const USEFUL_SIDE: u32 = 1600;

    /// A picture of up to this many pixels may be a screenshot, and is best left as it is.
    pub const LARGEST_SCREEN: u64 = 3840 * 2160;

    fn new(pixels: RgbImage) -> Self {
        Self {
            pixels,
            original: None,
            is_truncated: false,
        }
    }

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
            .map(Self::new)
    }

    /// Four bytes a pixel, row by row.
    pub fn to_rgba(&self) -> Vec<u8> {
        self.pixels
            .pixels()
            .flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255])
            .collect()
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.pixels.dimensions()
    }

    /// Finds the largest 9x9 grid, whichever way up it is, and reads it.
    pub fn read(&self) -> Result<Scan, PictureError> {
        self.read_largest(1)?.pop().ok_or(PictureError::NoGrid)
    }

    /// Reads every 9x9 grid that is at least two thirds as wide as the largest, in reading order.
    /// The list is never empty.
    pub fn read_all(&self) -> Result<Vec<Scan>, PictureError> {
        self.read_largest(usize::MAX).map(order::as_read)
    }

    /// Reads the grid between corners placed by hand, with row 1 between the first two. In a
    /// mirror, row 1 lies between the first and the last. It refuses what is no 9x9 Sudoku.
    pub fn read_between(&self, corners: Corners) -> Result<Scan, PictureError> {
        let (pixels, scale) = self.finest();
        let corners = corners.map(|corner| Vec2::from(corner) * scale);
        let scan = match grid::between(pixels, corners).ok_or(PictureError::BadCorners)? {
            grid::Placed::Ruled(mesh) => Scan::of(pixels, &mesh, Turning::Fixed)?
                .if_upright()?
                .if_sudoku()?,
            grid::Placed::Unruled(mesh) => Scan::of(pixels, &mesh, Turning::Fixed)?.if_legible()?,
            grid::Placed::OtherSize => return Err(PictureError::OtherSize),
        };
        Ok(scan.placed(scale, 0))
    }

    /// For training, which must not depend on an earlier model. No part of the promised API.
    #[doc(hidden)]
    pub fn straightened_unturned(&self) -> Option<RgbImage> {
        let pixels = self.finest().0;
        Some(straighten::board(
            pixels,
            grid::find(pixels).main().ok()?.first()?,
        ))
    }

    /// The most pixels that there are, and how many of them make one of `size`.
    fn finest(&self) -> (&RgbImage, f32) {
        let finest = self.original.as_ref().unwrap_or(&self.pixels);
        (
            finest,
            finest.width() as f32 / self.pixels.width().max(1) as f32,
        )
    }

    /// At least one and at most `count` boards, the largest first.
    fn read_largest(&self, count: usize) -> Result<Vec<Scan>, PictureError> {
        let (pixels, scale) = self.finest();
        let mut survey = grid::find(pixels);
        // A larger grid takes a board's place only if it has digits, unlike a crossword.
        survey.keep_rivals(|mesh| {
            Scan::of(pixels, mesh, Turning::Free).is_ok_and(|scan| scan.has_digits())
        });
        let read = |mesh: &grid::Mesh| {
            Scan::of(pixels, mesh, Turning::Free)?
                .if_sudoku()?
                .if_whole(pixels)
        };
        let mut scans = Vec::new();
        let mut refusal = None;
        match survey.main() {
            Ok(meshes) => {
                for mesh in &meshes {
                    match read(mesh) {
                        Ok(scan) => scans.push(scan),
                        Err(cause) => refusal = refusal.or(Some(cause)),
                    }
                    if scans.len() == count {
                        break;
                    }
                }
            }
            // A crossword has another size too, but that is not what is wrong with it.
            Err(grid::Flaw::OtherSize(mesh)) => {
                let has_digits = Scan::of(pixels, &mesh, Turning::Free)?.has_digits();
                refusal = Some(if has_digits {
                    PictureError::OtherSize
                } else {
                    PictureError::NoDigits
                });
            }
            Err(grid::Flaw::CutOff) => refusal = Some(PictureError::CutOff),
            Err(grid::Flaw::NoGrid) => {}
        }
        if scans.is_empty() {
            let cause = refusal.unwrap_or(PictureError::NoGrid);
            return Err(if self.is_truncated {
                PictureError::Damaged
            } else {
                cause
            });
        }
        let others = survey.count().saturating_sub(scans.len());
        Ok(scans
            .into_iter()
            .map(|scan| scan.placed(scale, others))
            .collect())
    }
}
