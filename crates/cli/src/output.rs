//! Judges batches of entries on every core, prints them in order, and sums them up.

use crate::input::Source;
use crate::record::{Judged, printable};
use crate::steps::Explanation;
use crate::{Arguments, BATCH};
use rayon::prelude::*;
use std::io::{self, IsTerminal, Write};
use sudoku_checker::{Entry, Marking, Outcome, Status, Summary, Worth};

/// The exit status. The worst entry decides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Passed = 0,
    Failed = 1,
    Unreadable = 2,
}

pub struct Output<'a> {
    arguments: &'a Arguments,
    /// It goes once nobody reads on, but the status must still speak for every board.
    out: Option<io::StdoutLock<'static>>,
    summary: Summary,
    results: usize,
    exit: Exit,
}

/// What is kept of an entry once its text is made.
struct Printed {
    outcome: Outcome,
    worth: Option<Worth>,
    text: Vec<u8>,
    complaint: Option<String>,
}

impl<'a> Output<'a> {
    pub fn new(arguments: &'a Arguments) -> Self {
        Self {
            arguments,
            out: Some(io::stdout().lock()),
            summary: Summary::default(),
            results: 0,
            exit: Exit::Passed,
        }
    }

    /// `first` is the place of the first of these entries in their list.
    pub fn add(
        &mut self,
        source: &Source,
        marking: &Marking,
        entries: &[Entry],
        first: usize,
    ) -> io::Result<()> {
        let names_entry = first + entries.len() > 1 || !source.is_whole();
        let (arguments, file, is_picture) = (self.arguments, &*source.name, source.is_picture);
        let print = |(index, entry): (usize, &Entry)| {
            let outcome = marking.judge(index, entry);
            if outcome.status == Status::Puzzle || marking.sets_aside(entry, &outcome) {
                return None;
            }
            let worth = arguments
                .unique
                .then(|| entry.countable().map(Worth::of))
                .flatten();
            let explanation = arguments
                .explain
                .then(|| Explanation::of(&entry.link(), &outcome))
                .flatten();
            let (judged, mut text) = (
                Judged {
                    file,
                    is_picture,
                    marking,
                    entry,
                    outcome,
                    worth,
                    explanation,
                },
                Vec::new(),
            );
            let written = match arguments.json {
                true => judged.write_json(&mut text),
                false => judged.write_text(&mut text, arguments.files.len() > 1, names_entry),
            };
            let complaint = judged.error().map(|cause| {
                [Some(file.to_owned()), marking.name(entry), Some(cause)]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(": ")
            });
            Some(written.map(|()| Printed {
                outcome,
                worth,
                text,
                complaint,
            }))
        };
        for (batch, start) in entries.chunks(BATCH).zip((first..).step_by(BATCH)) {
            let printed = batch
                .par_iter()
                .enumerate()
                .filter_map(|(index, entry)| print((start + index, entry)));
            self.write(printed.collect::<io::Result<_>>()?)?;
        }
        Ok(())
    }

    fn write(&mut self, batch: Vec<Printed>) -> io::Result<()> {
        let mut text = Vec::new();
        for printed in batch {
            printed
                .complaint
                .iter()
                .for_each(|complaint| tell(complaint));
            self.summary.add(&printed.outcome);
            printed
                .worth
                .into_iter()
                .for_each(|worth| self.summary.add_worth(worth));
            self.results += 1;
            self.exit =
                self.exit
                    .max(match (printed.outcome.status, printed.worth) {
                        (Status::Unreadable, _) => Exit::Unreadable,
                        (Status::Ok, None)
                        | (Status::Ok | Status::Unfinished, Some(Worth::One(_))) => Exit::Passed,
                        _ => Exit::Failed,
                    });
            text.extend(printed.text);
        }
        match self
            .out
            .as_mut()
            .map(|out| out.write_all(&text).and_then(|()| out.flush()))
        {
            Some(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => self.out = None,
            Some(Err(error)) => return Err(error),
            _ => {}
        }
        // The carriage return lets the next line, of either stream, write over it.
        if self.results >= BATCH && io::stderr().is_terminal() && !io::stdout().is_terminal() {
            let _ = write!(io::stderr(), "{} judged\r", self.results);
        }
        Ok(())
    }

    pub fn finish(self) -> Exit {
        if self.results > 1 {
            let counts = self.arguments.unique.then(|| self.summary.puzzles(0));
            let verdicts = (!self.arguments.unique || self.summary.count(Status::Bad) > 0)
                .then(|| self.summary.boards());
            counts
                .into_iter()
                .chain(verdicts)
                .chain(self.summary.remarks())
                .for_each(|line| tell(&line));
        }
        self.exit
    }
}

/// To standard error, which may be closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "sudoku-checker: {}", printable(message));
}
