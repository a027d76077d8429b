//! The command `sudoku-checker`.

mod input;
mod matching;
mod output;
mod pictures;
mod record;
mod steps;

use clap::Parser;
use input::{Options, Source};
use matching::Given;
use output::{Exit, Output, tell};
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use sudoku_checker::{Basis, Column, Marking, Pairs, PuzzleChoice};

/// So many boards are judged at a time, between two lines of progress.
const BATCH: usize = 4096;

/// Checks Sudoku boards in texts, workbooks and pictures.
///
/// One board prints just its report, and several print each under its name. Notes, progress
/// and the summary go to standard error.
#[derive(Parser)]
#[command(
    name = "sudoku-checker",
    version,
    after_help = "Exit status:\n  0  every board is complete and right (with --unique: has exactly one solution)\n  1  some board is not\n  2  an input is unreadable, or the call is wrong"
)]
struct Arguments {
    /// Texts, workbooks or pictures. Without any, or for -, standard input is read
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
        every_grid: arguments.every_grid,
        classic: arguments.classic,
        ..Options::default()
    };
    let (choice, mut matching) = match arguments
        .puzzle
        .as_ref()
        .map(|file| given(Source::open(file, &options)))
        .transpose()?
    {
        Some(Given::One(choice)) => (choice, None),
        Some(Given::Several(matching)) => (PuzzleChoice::Own, Some(matching)),
        None if arguments.pairs || arguments.unique || arguments.explain => {
            (PuzzleChoice::Own, None)
        }
        None => (PuzzleChoice::Guess, None),
    };
    options.choices.answer = arguments.answer.clone().map(Column::Titled);
    options.is_among_files = files.len() > 1;
    let mut sources = files.iter().map(|file| Source::open(file, &options));
    // Matching in order must count the answers of all files first.
    let opened: Vec<_> = sources
        .by_ref()
        .take(if matching.is_some() { files.len() } else { 0 })
        .collect();
    matching
        .iter_mut()
        .try_for_each(|matching| matching.prepare(&opened))?;

    let (mut output, mut pairs) = (Output::new(arguments), Pairs::default());
    for (mut source, number) in opened.into_iter().chain(sources).zip(1..) {
        let (mut marking, mut judged, mut has_ended) = (None, 0, false);
        // A pair may span two files that hold one board each.
        let is_half_of_pair = number < files.len() && source.entries.len() == 1;
        while !has_ended {
            let batch = source.next_batch();
            has_ended = batch.is_none();
            let entries = match (batch, &mut matching) {
                (Some(batch), Some(matching)) => matching.give(batch)?,
                (None, Some(matching)) if number == files.len() => matching.left_over()?,
                (Some(batch), None) if arguments.pairs => batch
                    .into_iter()
                    .flat_map(|entry| pairs.push(entry))
                    .collect(),
                (None, None) if !is_half_of_pair => pairs.finish().into_iter().collect(),
                (batch, _) => batch.unwrap_or_default(),
            };
            has_ended &= entries.is_empty();
            let marking = marking.get_or_insert_with(|| {
                Marking::new(&entries, &choice, None)
                    .strict(arguments.strict)
                    .classic(arguments.classic)
            });
            if judged == 0
                && let Some((Basis::Entry(index), _)) = marking.shared()
            {
                source.notes.extend(
                    entries.get(index).map(|puzzle| {
                        format!("The puzzle is the board on line {}.", puzzle.line())
                    }),
                );
            }
            output.add(&source, marking, &entries, judged)?;
            judged += entries.len();
        }
        source
            .notes
            .extend(marking.and_then(|marking| marking.note_on_keys()));
        tell_notes(&source);
    }
    Ok(output.finish())
}

fn given(source: Source) -> Result<Given, String> {
    // A misread clue would fail every answer.
    if source.is_picture {
        tell_notes(&source);
    }
    Given::of(source)
}

fn tell_notes(source: &Source) {
    source
        .notes
        .iter()
        .for_each(|note| tell(&format!("{}: {note}", source.name)));
}
