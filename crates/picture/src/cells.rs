//! Reads the 81 cells of a straightened board, and finds which way is up.

use crate::PictureError;
use crate::network::{Guess, View, guess};
use image::{RgbImage, imageops};
use sudoku_checker::Cell;

/// How many digits are tried in every turn.
const WITNESSES: usize = 12;
/// Below this confidence a cell is read again from a few sides, which evens out a chance reading.
const SURE: f32 = 0.999;
const MOST_SECOND_LOOKS: usize = 16;
const SHIFTS: [[i32; 2]; 4] = [[3, 1], [-1, 3], [-3, -1], [1, -3]];

/// The board upright, the quarter turns clockwise that this took, and a guess for each cell.
pub fn read(
    mut board: RgbImage,
    may_turn: bool,
) -> Result<(RgbImage, usize, Vec<Guess>), PictureError> {
    let every_cell: Vec<_> = Cell::all()
        .map(|cell| View {
            cell,
            turns: 0,
            shift: [0, 0],
        })
        .collect();
    let mut guesses = guess(&board, &every_cell)?;
    let turns = if may_turn {
        turns_to_upright(&board, &guesses)?
    } else {
        0
    };
    if turns > 0 {
        board = (0..turns).fold(board, |board, _| imageops::rotate90(&board));
        guesses = guess(&board, &every_cell)?;
    }
    let unsure = lowest(&guesses, MOST_SECOND_LOOKS, Guess::confidence, SURE);
    let views: Vec<_> = unsure
        .iter()
        .flat_map(|&cell| {
            SHIFTS.map(|shift| View {
                cell,
                turns: 0,
                shift,
            })
        })
        .collect();
    for (cell, more) in unsure
        .iter()
        .zip(guess(&board, &views)?.chunks(SHIFTS.len()))
    {
        guesses[cell.index()] = Guess::mean(&[more, &[guesses[cell.index()]]].concat());
    }
    Ok((board, turns, guesses))
}

fn turns_to_upright(board: &RgbImage, guesses: &[Guess]) -> Result<usize, PictureError> {
    /// One odd digit must not outvote the rest.
    const LARGEST_VOTE: f32 = 4.0;
    let vote = |guess: &Guess| guess.upright.clamp(-LARGEST_VOTE, LARGEST_VOTE);
    let digits: Vec<_> = guesses
        .iter()
        .filter(|guess| guess.digit().is_some())
        .collect();
    if digits.iter().copied().map(vote).sum::<f32>() >= 0.7 * LARGEST_VOTE * digits.len() as f32 {
        return Ok(0);
    }
    let witnesses = lowest(guesses, WITNESSES, |guess| guess.odds[0], 0.5);
    let views: Vec<_> = (0..4)
        .flat_map(|turns| {
            witnesses.iter().map(move |&cell| View {
                cell,
                turns,
                shift: [0, 0],
            })
        })
        .collect();
    let votes: Vec<f32> = guess(board, &views)?
        .chunks(witnesses.len().max(1))
        .map(|turn| turn.iter().map(vote).sum())
        .collect();
    Ok((0..votes.len())
        .rev()
        .max_by(|&a, &b| votes[a].total_cmp(&votes[b]))
        .unwrap_or(0))
}

/// At most `count` cells, whose measure is lowest and under the limit.
fn lowest(
    guesses: &[Guess],
    count: usize,
    measure: impl Fn(&Guess) -> f32,
    limit: f32,
) -> Vec<Cell> {
    let of = |cell: &Cell| measure(&guesses[cell.index()]);
    let mut cells: Vec<_> = Cell::all().filter(|cell| of(cell) < limit).collect();
    cells.sort_by(|a, b| of(a).total_cmp(&of(b)));
    cells.truncate(count);
    cells
}
