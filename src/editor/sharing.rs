//! A board or a step, as it leaves the page.

use super::advice::Advice;
use super::board::{Draft, Sheet};
use super::outlook::Outlook;
use sudoku_checker::protocol::{Drawing, Pointer};
use sudoku_checker::{Cell, Format, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Link,
    /// The open step, or else the board and its report, and then the link.
    Text,
    Board(Format),
    Candidates,
    Report,
}

/// All that a picture of the grid shows.
#[derive(Debug)]
pub struct Snapshot {
    pub sheet: Sheet,
    pub report: Report,
    pub pointed: Vec<(Cell, Pointer)>,
    pub drawing: Drawing,
    pub caption: String,
}

pub struct Sharing<'a> {
    /// The page's address without a query.
    pub site: &'a str,
    pub draft: &'a Draft,
    pub advice: Option<&'a Advice>,
    pub outlook: Outlook,
}

impl Export {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Board(Format::Csv) => "sudoku.csv",
            Self::Report => "report.txt",
            _ => "sudoku.txt",
        }
    }
}

impl Sharing<'_> {
    pub fn text(&self, export: Export) -> String {
        let sheet = self.draft.sheet();
        match export {
            Export::Link => {
                let step = self.advice.map(|advice| advice.stage().ask.to_query());
                // A step's number counts from the board on which its hint began.
                let start = self
                    .advice
                    .filter(|advice| advice.stage().ask.needs_hint())
                    .map(|advice| advice.start);
                format!(
                    "{}{}{}",
                    self.site,
                    start.unwrap_or_else(|| self.draft.link()),
                    step.unwrap_or_default()
                )
            }
            Export::Text => {
                let board = || {
                    format!(
                        "{}\n{}",
                        sheet.board().to_text(Format::Printout).trim_end(),
                        self.outlook
                    )
                };
                format!(
                    "{}\n{}",
                    self.advice.map_or_else(board, Advice::text),
                    self.text(Export::Link)
                )
            }
            Export::Board(format) => sheet.board().to_text(format),
            Export::Candidates => sheet.board().to_candidates(&sheet.marks()),
            Export::Report => self.outlook.to_string(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let stage = self.advice.map(Advice::stage);
        Snapshot {
            sheet: *self.draft.sheet(),
            report: self.outlook.report,
            pointed: stage.map(|stage| stage.pointed.clone()).unwrap_or_default(),
            drawing: self.advice.and_then(Advice::drawing).unwrap_or_default(),
            caption: stage.map_or_else(
                || self.outlook.to_string(),
                |stage| stage.card.heading.clone(),
            ),
        }
    }
}
