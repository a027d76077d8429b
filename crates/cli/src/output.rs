//! Judges batches of entries on every core, prints them in order, and sums them up.

use crate::input::List;
use crate::record::{Judged, printable};
use crate::totals::{self, Worst};
use crate::{Arguments, BATCH};
use rayon::prelude::*;
use std::io::{self, IsTerminal, Write};
use sudoku_checker::{Entry, Role, Status, Summary, Worth};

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
    worst: Worst,
    exit: Exit,
}

impl<'a> Output<'a> {
    pub fn new(arguments: &'a Arguments) -> Self {
        Self {
            arguments,
            out: Some(io::stdout().lock()),
            summary: Summary::default(),
            worst: Worst::default(),
            exit: Exit::Passed,
        }
    }

    pub fn add(&mut self, entries: &[Entry], list: &List) -> io::Result<()> {
        let answers: Vec<_> = entries
            .iter()
            .filter(|entry| entry.role() == Role::Answer)
            .collect();
        let names_entry = self.summary.entries() + answers.len() > 1 || !list.is_over();
        let (arguments, names_file) = (self.arguments, list.has_several_files);
        for batch in answers.chunks(BATCH) {
            let print = |entry: &&'_ Entry| {
                let (judged, mut text) = (Judged::of(entry, arguments), Vec::new());
                match (arguments.summary, arguments.json) {
                    (true, _) => {}
                    (false, true) => judged.write_json(&mut text)?,
                    (false, false) => judged.write_text(&mut text, names_file, names_entry)?,
                }
                Ok(((judged.outcome, judged.score, judged.worth), text))
            };
            let printed: Vec<_> = batch.par_iter().map(print).collect::<io::Result<_>>()?;
            let mut text = Vec::new();
            for (entry, ((outcome, score, worth), own)) in batch.iter().zip(printed) {
                if let Some(cause) = entry.error(&outcome) {
                    let name = entry
                        .full_name()
                        .filter(|name| !entry.file().contains(name));
                    tell(&format!(
                        "{}: {}{cause}",
                        entry.file(),
                        name.map(|name| name + ": ").unwrap_or_default()
                    ));
                }
                self.summary.add(&outcome);
                if let Some(score) = &score {
                    self.summary.add_score(score);
                }
                if let Some(worth) = worth {
                    self.summary.add_worth(worth);
                }
                let exit = match (outcome.status, worth) {
                    (Status::Unreadable, _) => Exit::Unreadable,
                    (Status::Ok, None) | (Status::Ok | Status::Unfinished, Some(Worth::One(_))) => {
                        Exit::Passed
                    }
                    _ => Exit::Failed,
                };
                if arguments.summary && exit != Exit::Passed {
                    self.worst
                        .add(entry, outcome.shortfall(score.as_ref()).max(1));
                }
                self.exit = self.exit.max(exit);
                text.extend(own);
            }
            self.write(&text)?;
        }
        Ok(())
    }

    fn write(&mut self, text: &[u8]) -> io::Result<()> {
        match self
            .out
            .as_mut()
            .map(|out| out.write_all(text).and_then(|()| out.flush()))
        {
            Some(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => self.out = None,
            Some(Err(error)) => return Err(error),
            _ => {}
        }
        // The carriage return lets the next line, of either stream, write over it.
        if self.summary.entries() >= BATCH
            && io::stderr().is_terminal()
            && !io::stdout().is_terminal()
        {
            let _ = write!(io::stderr(), "{} judged\r", self.summary.entries());
        }
        Ok(())
    }

    pub fn finish(mut self, list: &List) -> io::Result<Exit> {
        let (arguments, summary, mut text) = (self.arguments, &self.summary, Vec::new());
        let worst: Vec<_> = self
            .worst
            .entries()
            .map(|entry| Judged::of(entry, arguments))
            .collect();
        let counts = arguments.unique.then(|| summary.puzzles(0));
        match (arguments.summary, arguments.json) {
            (true, true) => totals::write_json(summary, &worst, &mut text)?,
            (true, false) => {
                counts
                    .iter()
                    .try_for_each(|counts| writeln!(text, "{counts}"))?;
                totals::write_text(summary, &worst, list.has_several_files, &mut text)?;
            }
            _ if summary.entries() > 1 => {
                let verdicts =
                    (!arguments.unique || summary.count(Status::Bad) > 0).then(|| summary.boards());
                for line in counts
                    .into_iter()
                    .chain(verdicts)
                    .chain(summary.remarks(None))
                {
                    tell(&line);
                }
            }
            _ => {}
        }
        self.write(&text)?;
        Ok(self.exit)
    }
}

/// To standard error, which may be closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "sudoku-checker: {}", printable(message));
}
