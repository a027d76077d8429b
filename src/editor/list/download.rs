//! The job that writes the list as a file, a piece at a time.

use super::List;
use super::items::{Content, Item, Status, Worth};
use crate::editor::effect::Effect;
use crate::editor::words::counted;
use sudoku_checker::{Format, Judgement, Verdict};

const ENTRIES_PER_PIECE: usize = 100;
/// The mark makes spreadsheets read UTF-8.
const HEADER: &str = "\u{feff}line,verdict,solutions,report,link,name,clues,level,duplicate_of\r\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Verdicts,
    /// Those with exactly one solution, each once.
    SoundPuzzles,
}

#[derive(Debug)]
pub struct Writing {
    file: File,
    next: usize,
    total: usize,
}

impl Writing {
    pub(super) fn new(file: File, total: usize) -> Self {
        Self {
            file,
            next: 0,
            total,
        }
    }

    pub fn percent(&self) -> usize {
        self.next * 100 / self.total.max(1)
    }

    pub fn restart(&mut self) {
        self.next = 0;
    }

    /// True after the last piece. `site` is the page's own address, for whole links.
    pub fn advance(&mut self, list: &List, site: &str, effects: &mut Vec<Effect>) -> bool {
        let (header, name) = match self.file {
            File::Verdicts => (HEADER, "verdicts.csv"),
            File::SoundPuzzles => ("", "sound-puzzles.txt"),
        };
        let is_first = self.next == 0;
        let mut text = String::from(if is_first { header } else { "" });
        let end = (self.next + ENTRIES_PER_PIECE).min(self.total);
        text.extend((self.next..end).filter_map(|index| match self.file {
            File::Verdicts => list.csv_row(index, site),
            File::SoundPuzzles => sound_line(list.items().get(index)?),
        }));
        self.next = end;
        effects.push(Effect::DownloadPiece {
            text,
            is_first,
            name: (end == self.total).then_some(name),
        });
        end == self.total
    }
}

fn sound_line(item: &Item) -> Option<String> {
    let digits = item
        .countable()
        .filter(|_| matches!(item.worth, Worth::One(_)))?
        .to_text(Format::Line);
    Some(match &item.name {
        Some(name) => format!("{digits} # {}\n", defused(name)),
        None => format!("{digits}\n"),
    })
}

impl List {
    fn csv_row(&self, index: usize, site: &str) -> Option<String> {
        let (item, draft) = (self.items().get(index)?, self.draft(index)?);
        let verdict = match item.status {
            Status::Ok => "OK",
            Status::Bad => "bad",
            Status::Unfinished => "unfinished",
            Status::ToConfirm => "to confirm",
            Status::NoAnswer => "no answer",
            Status::Unreadable => "unreadable",
            Status::ThePuzzle => "puzzle",
        };
        let report = match (&item.content, item.judge(&draft.origin.puzzle)) {
            (Content::Unreadable { cause, .. } | Content::Refused { cause, .. }, _) => {
                cause.clone()
            }
            _ if item.doubts() > 0 => {
                format!("{} to confirm", counted(item.doubts(), "cell", "cells"))
            }
            (_, judgement) => judgement.map(report).unwrap_or_default(),
        };
        // As a link, because a spreadsheet would round 81 digits to a number.
        let link = if item.is_readable() {
            format!("{site}{}", draft.link())
        } else {
            String::new()
        };
        let number =
            |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
        let clues = number(
            item.countable()
                .filter(|_| item.worth != Worth::Uncounted)
                .map(|puzzle| puzzle.filled().len()),
        );
        // A picture has no line, so its place in the list stands in.
        let line = |index: usize| self.items()[index].line.unwrap_or(index + 1);
        let (level, original) = match item.worth {
            Worth::One(level) => (level.to_string(), None),
            Worth::Duplicate(first) => (String::new(), Some(line(first))),
            _ => Default::default(),
        };
        let [report, link, name] = [
            &report.replace('\n', " / "),
            &link,
            item.name.as_deref().unwrap_or_default(),
        ]
        .map(quoted);
        let (line, solutions, original) = (line(index), self.solutions(item), number(original));
        Some(format!(
            "{line},{verdict},{solutions},{report},{link},{name},{clues},{level},{original}\r\n"
        ))
    }
}

fn report(judgement: Judgement) -> String {
    let changes = || counted(judgement.changed_clues().len(), "clue", "clues");
    match judgement.report() {
        report if judgement.changed_clues().is_empty() => report.to_string(),
        report if report.verdict() == Verdict::Ok => format!("Changes {}\nNo repeats", changes()),
        report => format!("Changes {}\n{report}", changes()),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", defused(text).replace('"', "\"\""))
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. It is needed wherever a field
/// could begin, and a spreadsheet that splits on semicolons ignores our quotes.
fn defused(text: &str) -> String {
    let (mut safe, mut is_at_start) = (String::with_capacity(text.len()), true);
    for sign in text.chars() {
        if is_at_start && matches!(sign, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            safe.push('\'');
        }
        is_at_start = matches!(sign, ',' | ';' | '\t') || is_at_start && matches!(sign, ' ' | '"');
        safe.push(sign);
    }
    safe
}
