//! The list as a file, written a part at a time.

use super::List;
use super::finding::Worth;
use crate::editor::{Effect, counted};
use sudoku_checker::{Format, Verdict};

const ENTRIES_PER_PART: usize = 100;
/// The mark makes spreadsheets read UTF-8.
const HEADER: &str = "\u{feff}line,verdict,solutions,report,link,name,clues,level,duplicate_of\r\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Verdicts,
    /// Those with exactly one solution, each once.
    SoundPuzzles,
}

impl List {
    pub(super) fn next_part(&mut self) -> Option<Effect> {
        let (file, start) = self.download.take()?;
        let end = (start + ENTRIES_PER_PART).min(self.findings.len());
        let (header, name) = if file == File::Verdicts {
            (HEADER, "verdicts.csv")
        } else {
            ("", "sound-puzzles.txt")
        };
        let mut part = String::from(if start == 0 { header } else { "" });
        part.extend((start..end).filter_map(|index| {
            if file == File::Verdicts {
                Some(self.csv_row(index))
            } else {
                self.sound_line(index)
            }
        }));
        self.download = (end < self.findings.len()).then_some((file, end));
        Some(Effect::Download {
            part,
            name: self.download.is_none().then_some(name),
        })
    }

    fn sound_line(&self, index: usize) -> Option<String> {
        let entry = &self.reading.entries()[index];
        let digits = entry
            .puzzle()
            .ok()
            .filter(|_| matches!(self.findings[index].worth, Worth::One(_)))?
            .board()
            .to_text(Format::Line);
        Some(entry.name().map_or_else(
            || format!("{digits}\n"),
            |name| format!("{digits} # {}\n", defused(name)),
        ))
    }

    fn csv_row(&self, index: usize) -> String {
        let (entry, finding) = (&self.reading.entries()[index], &self.findings[index]);
        let verdict = match self.verdict(index) {
            _ if self.is_the_puzzle(index) => "puzzle",
            Some(Verdict::Ok) => "OK",
            Some(Verdict::Bad) => "bad",
            Some(Verdict::Unfinished) => "unfinished",
            None => "unreadable",
        };
        let report = match (entry.puzzle(), self.changed_clues(index).len()) {
            (Err(error), _) => error.to_string(),
            (Ok(puzzle), 0) => puzzle.board().check().to_string(),
            (Ok(puzzle), changed) => format!(
                "Changes {}\n{}",
                counted(changed, "clue", "clues"),
                puzzle
                    .board()
                    .check()
                    .to_string()
                    .replace("OK!", "No repeats")
            ),
        };
        // As a link, because a spreadsheet would round 81 digits to a number.
        let link = self
            .sheet(index)
            .map(|sheet| format!("{}{}", self.site, sheet.link(false)))
            .unwrap_or_default();
        let clues = if finding.worth == Worth::Uncounted {
            String::new()
        } else {
            finding.digits.to_string()
        };
        let (level, original) = match finding.worth {
            Worth::One(level) => (level.to_string(), String::new()),
            Worth::Duplicate(first) => (
                String::new(),
                self.reading.entries()[first as usize].line().to_string(),
            ),
            _ => Default::default(),
        };
        let [report, link, name] = [
            &report.replace('\n', " / "),
            &link,
            entry.name().unwrap_or_default(),
        ]
        .map(quoted);
        format!(
            "{},{verdict},{},{report},{link},{name},{clues},{level},{original}\r\n",
            entry.line(),
            self.solutions(finding.worth)
        )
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
