//! Prints the report of each board in a file, or in standard input.
//!
//!     cargo run --example check --no-default-features -- puzzles.txt
//!
//! Exits with 1 if a board is bad or a solution changes a clue, and with 2 if anything is unreadable.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;
use sudoku_checker::{Reading, Verdict, check_size, decode, read};

const BAD: u8 = 1;
const UNREADABLE: u8 = 2;

fn main() -> ExitCode {
    let status = read_input().and_then(|reading| Ok(print_reports(&reading)?));
    ExitCode::from(status.unwrap_or_else(|error| {
        eprintln!("check: {error}");
        UNREADABLE
    }))
}

fn read_input() -> Result<Reading, Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let mut input: Box<dyn Read> = match &arguments[..] {
        [] => Box::new(io::stdin()),
        [path] if path == "-" => Box::new(io::stdin()),
        [path] => {
            Box::new(File::open(path).map_err(|error| format!("{}: {error}", path.display()))?)
        }
        _ => return Err("give one file, or none to read standard input".into()),
    };
    // In pieces, so that an endless input is refused too.
    let mut bytes = Vec::new();
    while input.by_ref().take(1 << 20).read_to_end(&mut bytes)? > 0 {
        check_size(bytes.len() as u64)?;
    }
    Ok(read(&decode(&bytes)?)?)
}

fn print_reports(reading: &Reading) -> io::Result<u8> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = 0;
    eprintln!("{}", reading.note());
    for entry in reading.entries() {
        let report = match entry.puzzle() {
            Ok(puzzle) => puzzle.board().check(),
            Err(error) => {
                eprintln!("check: {error}");
                status = UNREADABLE;
                continue;
            }
        };
        if reading.entries().len() > 1 {
            writeln!(out, "line {}:", entry.line())?;
        }
        writeln!(out, "{report}")?;
        for cell in entry.changed_clues().iter() {
            writeln!(out, "Changes the clue in {cell}")?;
        }
        if report.verdict() == Verdict::Bad || !entry.changed_clues().is_empty() {
            status = status.max(BAD);
        }
    }
    out.flush()?;
    Ok(status)
}
