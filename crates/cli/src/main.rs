//! The command `sudoku-checker`.

mod input;
mod matching;
mod output;
mod pictures;
mod record;
mod steps;
mod stream;
mod totals;

use clap::Parser;
use input::{List, Options};
use output::{Exit, Output, tell};
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use sudoku_checker::{Pairs, PuzzleChoice};

/// So many boards are judged at a time, between two lines of progress.
const BATCH: usize = 4096;
const EXIT_STATUS: &str = "Exit status:
  0  every board is complete and right (with --unique: has exactly one solution)
  1  some board is not
  2  an input is unreadable, or the call is wrong";

/// Checks Sudoku boards in texts, workbooks, arrays, notebooks and pictures.
///
/// One board prints just its report, and several print each under its name. Notes, progress
/// and the summary go to standard error.
#[derive(Parser)]
#[command(
    name = "sudoku-checker",
    version,
    after_help = EXIT_STATUS
)]
struct Arguments {
    /// Files, folders or zips, which make one list. Without any, or for -, standard input is read
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count empty cells as mistakes
    #[arg(long, conflicts_with = "unique")]
    strict: bool,
    /// The boards must keep the clues of this puzzle, or of these puzzles in order
    #[arg(long, value_name = "FILE")]
    puzzle: Option<PathBuf>,
    /// The boards come as a puzzle and then its answer. Only the answers are judged
    #[arg(long, conflicts_with_all = ["puzzle", "unique"])]
    pairs: bool,
    /// Judge only this column or JSON key, by its title or its number from 1
    #[arg(long, value_name = "COLUMN")]
    answer: Option<String>,

    /// Judge a picture by the classic rules, even if it seems to have others
    #[arg(long)]
    classic: bool,

    /// Judge every grid of a picture that is at least two thirds as wide as the largest
    #[arg(long)]
    every_grid: bool,
    /// The boards are puzzles, and pass with exactly one solution
    #[arg(long)]
    unique: bool,
    /// Print the steps from each board that is on track to its end
    #[arg(long)]
    explain: bool,

    /// Print only the totals: each verdict's share, that of right cells, and the ten worst entries
    #[arg(long)]
    summary: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let exit = run(&Arguments::parse()).unwrap_or_else(|error| {
        tell(&error.to_string());
        Exit::Unreadable
    });
    ExitCode::from(exit as u8)
}

fn run(arguments: &Arguments) -> Result<Exit, Box<dyn Error>> {
    let standard_input = [PathBuf::from("-")];
    let files = if arguments.files.is_empty() {
        &standard_input[..]
    } else {
        &arguments.files
    };
    if files
        .iter()
        .chain(&arguments.puzzle)
        .filter(|&file| *file == standard_input[0])
        .count()
        > 1
    {
        return Err("standard input can be read only once".into());
    }
    let mut options = Options {
        choice: PuzzleChoice::Own,
        every_grid: arguments.every_grid,
        ..Options::default()
    };
    options.rules.is_classic = arguments.classic;
    let mut matching = None;
    match &arguments.puzzle {
        Some(file) => {
            (options.choice, matching) =
                matching::given(List::new(std::slice::from_ref(file), options.clone()))?
        }
        None if arguments.pairs || arguments.unique => {}
        None => options.choice = PuzzleChoice::Guess,
    }
    (options.rules.is_strict, options.answer) = (arguments.strict, arguments.answer.clone());

    let (mut list, mut output) = (List::new(files, options), Output::new(arguments));
    let mut pairs = if arguments.pairs {
        Pairs::known()
    } else {
        Pairs::default()
    };
    let mut were_in_turns = false;
    while !list.is_over() {
        let batch = list.next_batch()?;
        let mut entries = batch.entries;
        if arguments.pairs || were_in_turns || batch.ends_in_turns {
            entries = pairs.join(
                entries,
                if arguments.pairs {
                    list.is_over()
                } else {
                    !batch.ends_in_turns
                },
            );
        }
        were_in_turns = batch.ends_in_turns;
        if let Some(matching) = &mut matching {
            entries = matching.give(entries, &list)?;
        }
        output.add(&entries, &list)?;
        batch.notes.iter().for_each(|note| tell(note));
    }
    while let Some(left) = matching
        .as_mut()
        .map(|matching| matching.left_over())
        .transpose()?
        .filter(|left| !left.is_empty())
    {
        output.add(&left, &list)?;
    }
    Ok(output.finish(&list)?)
}
