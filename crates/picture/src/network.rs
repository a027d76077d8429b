//! Runs the two networks. `training/network.py` defines them, and feeds them the same way.

use crate::PictureError;
use image::RgbImage;
use rten::{Model, ModelOptions, op_registry};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;
use std::sync::LazyLock;
use sudoku_checker::Digit;

/// Both networks take pictures of this many pixels a side. The cell network halves them.
pub const CROP: u32 = 64;
/// In grey levels. It keeps the grain of an empty cell from growing into ink.
const GRAIN: f32 = 5.0;
/// How much more often training showed an upright cell than one in any other orientation.
const BIAS_TO_UPRIGHT: f32 = 0.84 / (0.16 / 7.0);

// Confidences: below the first, any cell is doubtful.
pub const CLEAR: f32 = 0.9;
const SURE: f32 = 0.999;

static CELLS: LazyLock<Option<Model>> =
    LazyLock::new(|| load(include_bytes!("../models/cells.onnx")));
static MARKS: LazyLock<Option<Model>> =
    LazyLock::new(|| load(include_bytes!("../models/marks.onnx")));

fn load(file: &'static [u8]) -> Option<Model> {
    let operators = op_registry!(Conv, DequantizeLinear, MaxPool, Relu);
    ModelOptions::with_ops(operators)
        .load_static_slice(file)
        .ok()
}

/// What the cell network makes of one cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guess {
    /// The probability of no digit, and of each digit.
    pub odds: [f32; 10],
    /// The part of `odds[0]` that is pencil marks.
    pub noted: f32,
    /// The probability that so many quarter turns clockwise set the digit upright. With the last
    /// four, it must then be transposed.
    pub orientations: [f32; 8],
    /// The log odds of handwriting.
    pub written: f32,
    /// The probability that a thumb or glare covers the cell.
    pub hidden: f32,
    /// Of the digit, in cells.
    pub height: f32,
}

impl Guess {
    fn of(scores: &[f32; 22]) -> Self {
        let [
            contents @ ..,
            _,
            _,
            _,
            _,
            _,
            _,
            _,
            _,
            written,
            hidden,
            log_height,
        ] = *scores;
        let [mut odds @ .., noted] = softmax(contents);
        odds[0] += noted;
        let mut orientations: [f32; 8] =
            std::array::from_fn(|index| scores[contents.len() + index]);
        orientations[0] -= BIAS_TO_UPRIGHT.ln();
        Self {
            odds,
            noted,
            orientations: softmax(orientations),
            written,
            hidden: probability(hidden),
            height: log_height.exp(),
        }
    }

    /// The readings, the likeliest first.
    fn ranked(&self) -> [Option<Digit>; 10] {
        let mut readings: [usize; 10] = std::array::from_fn(|reading| reading);
        readings.sort_by(|&a, &b| self.odds[b].total_cmp(&self.odds[a]));
        readings.map(|reading| Digit::new(reading as u8))
    }

    pub fn digit(&self) -> Option<Digit> {
        self.ranked()[0]
    }

    pub fn next_likeliest(&self) -> Option<Digit> {
        self.ranked()[1].filter(|digit| self.odds[usize::from(digit.get())] > 0.0)
    }

    pub fn confidence(&self) -> f32 {
        self.odds.into_iter().fold(0.0, f32::max)
    }

    /// Whether a second look could add nothing.
    pub fn is_sure(&self) -> bool {
        self.confidence() >= SURE
    }

    pub fn is_unclear(&self) -> bool {
        self.confidence() < CLEAR
    }

    pub fn is_written(&self) -> bool {
        self.written > 0.0
    }

    pub fn mean(guesses: &[Self]) -> Self {
        let mean = |part: &dyn Fn(&Self) -> f32| {
            guesses.iter().map(part).sum::<f32>() / guesses.len() as f32
        };
        Self {
            odds: std::array::from_fn(|class| mean(&|guess| guess.odds[class])),
            noted: mean(&|guess| guess.noted),
            orientations: std::array::from_fn(|class| mean(&|guess| guess.orientations[class])),
            written: mean(&|guess| guess.written),
            hidden: mean(&|guess| guess.hidden),
            height: mean(&|guess| guess.height),
        }
    }
}

pub fn guess(crops: impl Iterator<Item = RgbImage>) -> Result<Vec<Guess>, PictureError> {
    Ok(run(&CELLS, crops, 2)?
        .as_chunks()
        .0
        .iter()
        .map(Guess::of)
        .collect())
}

/// For each cell, the probability of each pencil mark.
pub fn marks(crops: impl Iterator<Item = RgbImage>) -> Result<Vec<[f32; 9]>, PictureError> {
    let scores = run(&MARKS, crops, 1)?;
    Ok(scores
        .as_chunks()
        .0
        .iter()
        .map(|cell| cell.map(probability))
        .collect())
}

fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn softmax<const COUNT: usize>(scores: [f32; COUNT]) -> [f32; COUNT] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| (score - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn run(
    model: &Option<Model>,
    crops: impl Iterator<Item = RgbImage>,
    shrinking: usize,
) -> Result<Vec<f32>, PictureError> {
    let inputs: Vec<_> = crops.map(|crop| input(&crop, shrinking)).collect();
    if inputs.is_empty() {
        return Ok(Vec::new());
    }
    let side = CROP as usize / shrinking;
    let cells = NdTensor::from_data([inputs.len(), 3, side, side], inputs.concat());
    let output = model
        .as_ref()
        .and_then(|model| model.run_one(cells.into(), None).ok());
    let scores: NdTensor<f32, 4> = output
        .and_then(|output| output.try_into().ok())
        .ok_or(PictureError::Failed)?;
    Ok(scores.to_vec())
}

/// Channel by channel, with the crop's own brightness and contrast taken out.
fn input(crop: &RgbImage, shrinking: usize) -> Vec<f32> {
    let side = CROP as usize / shrinking;
    let area = side * side;
    let mut planes = vec![0.0; 3 * area];
    for (x, y, pixel) in crop.enumerate_pixels() {
        let place = y as usize / shrinking * side + x as usize / shrinking;
        for (channel, value) in pixel.0.into_iter().enumerate() {
            planes[channel * area + place] += f32::from(value) / (shrinking * shrinking) as f32;
        }
    }
    for plane in planes.chunks_mut(area) {
        let mean = plane.iter().sum::<f32>() / area as f32;
        plane.iter_mut().for_each(|value| *value -= mean);
    }
    let contrast =
        (planes.iter().map(|value| value * value).sum::<f32>() / planes.len() as f32).sqrt();
    for value in &mut planes {
        *value /= contrast + GRAIN;
    }
    planes
}
