//! Runs the network that reads one cell. `training/network.py` defines it, and feeds it the same way.

use crate::PictureError;
use crate::straighten::{CELL, MARGIN};
use image::RgbImage;
use rten::{Model, ModelOptions, op_registry};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;
use std::sync::LazyLock;
use sudoku_checker::{Cell, Digit};

const INPUT: usize = 32;
const CROP: i32 = (CELL + 2 * MARGIN) as i32;
const WRITTEN: usize = 10;
const UPRIGHT: usize = 11;

static MODEL: LazyLock<Option<Model>> = LazyLock::new(|| {
    let operators = op_registry!(Conv, DequantizeLinear, MaxPool, Relu);
    ModelOptions::with_ops(operators)
        .load_static_slice(include_bytes!("../model.onnx"))
        .ok()
});

/// One way to look at a cell.
#[derive(Clone, Copy)]
pub struct View {
    pub cell: Cell,
    /// Quarter turns clockwise.
    pub turns: usize,
    /// In pixels, right and down.
    pub shift: [i32; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Guess {
    /// The probability of an empty cell, and of each digit.
    pub odds: [f32; 10],
    /// The log odds of handwriting.
    pub written: f32,
    /// The log odds that the digit stands upright.
    pub upright: f32,
}

impl Guess {
    pub fn digit(&self) -> Option<Digit> {
        Digit::new((0..10).max_by(|&a, &b| self.odds[a].total_cmp(&self.odds[b]))? as u8)
    }

    pub fn confidence(&self) -> f32 {
        self.odds.into_iter().fold(0.0, f32::max)
    }

    pub fn mean(guesses: &[Self]) -> Self {
        let mean = |part: &dyn Fn(&Self) -> f32| {
            guesses.iter().map(part).sum::<f32>() / guesses.len() as f32
        };
        Self {
            odds: std::array::from_fn(|class| mean(&|guess| guess.odds[class])),
            written: mean(&|guess| guess.written),
            upright: mean(&|guess| guess.upright),
        }
    }
}

pub fn guess(board: &RgbImage, views: &[View]) -> Result<Vec<Guess>, PictureError> {
    if views.is_empty() {
        return Ok(Vec::new());
    }
    let pixels: Vec<_> = views.iter().flat_map(|&view| input(board, view)).collect();
    let cells = NdTensor::from_data([views.len(), 3, INPUT, INPUT], pixels);
    let output = MODEL
        .as_ref()
        .and_then(|model| model.run_one(cells.into(), None).ok());
    let scores: NdTensor<f32, 4> = output
        .and_then(|output| output.try_into().ok())
        .ok_or(PictureError::Failed)?;
    let guess = |scores: &[f32; 12]| {
        let highest = scores[..10].iter().copied().fold(f32::MIN, f32::max);
        let weights: [f32; 10] = std::array::from_fn(|class| (scores[class] - highest).exp());
        let total: f32 = weights.iter().sum();
        Guess {
            odds: weights.map(|weight| weight / total),
            written: scores[WRITTEN],
            upright: scores[UPRIGHT],
        }
    };
    Ok(scores.to_vec().as_chunks().0.iter().map(guess).collect())
}

/// The cell at half size, channel by channel, with its own brightness and contrast taken out.
fn input(board: &RgbImage, view: View) -> Vec<f32> {
    const AREA: usize = INPUT * INPUT;
    let corner = [view.cell.column(), view.cell.row()].map(|line| (line as i32 - 1) * CELL as i32);
    let mut planes = vec![0.0; 3 * AREA];
    for (x, y) in (0..CROP).flat_map(|y| (0..CROP).map(move |x| (x, y))) {
        let from = (0..view.turns).fold([x, y], |[x, y], _| [y, CROP - 1 - x]);
        let [from_x, from_y] = [0, 1].map(|axis| {
            (corner[axis] + from[axis] + view.shift[axis]).clamp(0, board.width() as i32 - 1) as u32
        });
        for (channel, value) in board.get_pixel(from_x, from_y).0.into_iter().enumerate() {
            planes[channel * AREA + (y / 2) as usize * INPUT + (x / 2) as usize] +=
                f32::from(value) / 4.0;
        }
    }
    for plane in planes.chunks_mut(AREA) {
        let mean = plane.iter().sum::<f32>() / AREA as f32;
        plane.iter_mut().for_each(|value| *value -= mean);
    }
    let contrast =
        (planes.iter().map(|value| value * value).sum::<f32>() / planes.len() as f32).sqrt();
    planes.iter_mut().for_each(|value| *value /= contrast + 5.0);
    planes
}
