//! The command `sudoku-checker`.

mod input;
mod judge;
mod matching;
mod output;

use clap::Parser;
use input::Source;
use judge::{Rules, Status};
use rayon::prelude::*;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// So many boards are judged at a time, between two lines of progress.
const BATCH: usize = 4096;

/// Checks Sudoku boards in texts and pictures.
///
/// One board prints just its report, and several print each under its name. Notes, doubts and
/// progress go to standard error.
#[derive(Parser)]
#[command(
    name = "sudoku-checker",
    version,
    after_help = "Exit status:\n  0  every board is complete and right (with --unique: has exactly one solution)\n  1  some board is not\n  2  an input is unreadable, or the call is wrong"
)]
struct Arguments {
    /// Texts or pictures. Without any, or for -, standard input is read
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
    /// Judge every grid of a picture that is at least two thirds as wide as the largest
    #[arg(long)]
    every_grid: bool,
    /// The boards are puzzles, and pass with exactly one solution
    #[arg(long)]
    unique: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let status = run(&arguments).unwrap_or_else(|error| {
        output::tell(&error.to_string());
        Status::Unreadable
    });
    ExitCode::from(status as u8)
}

fn run(arguments: &Arguments) -> Result<Status, Box<dyn std::error::Error>> {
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
    let read = |file: &PathBuf| Source::read(file, arguments.every_grid);
    let puzzle_source = arguments.puzzle.as_ref().map(read);
    // A misread clue would fail every answer.
    puzzle_source
        .iter()
        .filter(|source| source.items.iter().any(|item| item.doubtful.is_some()))
        .for_each(tell_notes);
    let puzzles = puzzle_source
        .as_ref()
        .map_or(Ok(Vec::new()), matching::puzzles_in)?;

    let (mut out, mut status) = (Some(BufWriter::new(io::stdout().lock())), Status::Passed);
    // Only matching in order needs all files at once.
    let at_once = if arguments.pairs || puzzles.len() > 1 {
        files.len()
    } else {
        1
    };
    for group in files.chunks(at_once) {
        let mut sources: Vec<_> = group.iter().map(read).collect();
        sources.iter().for_each(tell_notes);
        match arguments.pairs {
            true => matching::pair(&mut sources)?,
            false => matching::give(&puzzles, &mut sources)?,
        }
        for source in &sources {
            status = status.max(judge_all(source, arguments, &mut out)?);
        }
    }
    Ok(status)
}

fn tell_notes(source: &Source) {
    source
        .notes
        .iter()
        .for_each(|note| output::tell(&format!("{}: {note}", source.name)));
}

/// `out` goes once nobody reads on, but the status must still speak for every board.
fn judge_all(
    source: &Source,
    arguments: &Arguments,
    out: &mut Option<impl Write>,
) -> io::Result<Status> {
    let rules = Rules {
        strict: arguments.strict,
        unique: arguments.unique,
    };
    let style = output::Style {
        json: arguments.json,
        names_file: arguments.files.len() > 1,
        names_entry: source.items.len() > 1,
    };
    let mut status = Status::Passed;
    for (index, batch) in source.items.chunks(BATCH).enumerate() {
        if index > 0 && arguments.unique && io::stderr().is_terminal() {
            output::tell(&format!(
                "{}: {} of {} puzzles",
                source.name,
                index * BATCH,
                source.items.len()
            ));
        }
        let judgements: Vec<_> = batch
            .par_iter()
            .map(|item| rules.judge(&source.name, item))
            .collect();
        status = judgements
            .iter()
            .map(|judgement| judgement.status)
            .fold(status, Status::max);
        let written = out.as_mut().map(|out| {
            judgements
                .iter()
                .try_for_each(|judgement| style.write(out, judgement))
                .and_then(|()| out.flush())
        });
        match written {
            Some(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => *out = None,
            Some(Err(error)) => return Err(error),
            _ => {}
        }
    }
    Ok(status)
}
