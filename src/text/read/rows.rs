//! Records, and the boards that stand between them, as the rows of a table.

use super::boards::boards;
use super::found::Found;
use super::lines::variant::named_variant;
use super::notes::{Kind, Notes};
use super::records::{Layout, Record, line_breaks};
use super::table::{BOARD, Field, Row};
use super::{fields, headings, side_by_side};
use crate::ReadError;
use crate::text::error::Place;

pub struct Rows<'a> {
    source: &'a str,
    pub rows: Vec<Row>,
    pub notes: Notes,
    /// Set once the text has named a variant, for every board that follows.
    pub variant: Option<ReadError>,
    /// The first thing that was passed over, and is the cause to give if no board turns up.
    pub near_miss: Option<ReadError>,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a str, notes: Notes, variant: Option<ReadError>) -> Self {
        Self {
            source,
            rows: Vec::new(),
            notes,
            variant,
            near_miss: None,
        }
    }

    pub fn add_plain(&mut self, whole: Place) {
        if let Some((grids, notes)) = side_by_side::grids(self.source) {
            for (found, text) in grids {
                self.add(found, &text);
            }
            return self.notes.append(&notes);
        }
        let mut findings = boards(self.source, whole);
        headings::forget_trailers(&mut findings.found, self.source);
        let unanswered = headings::unanswered(&findings.found, self.source, whole);
        self.rows.reserve(findings.found.len());
        // A heading is read as a name, and so is not skipped. One with a row's worth of digits may
        // be more.
        let is_heading = |name: &str, found: &Found| {
            let own_line = self.source[..found.place.start as usize]
                .rsplit(['\n', '\r'])
                .next();
            let rest = self.source[found.place.end as usize..].lines().next();
            name.matches(char::is_numeric).count() < 9
                && !own_line
                    .into_iter()
                    .chain(rest)
                    .any(|text| text.contains(name))
        };
        let headings = findings
            .found
            .iter()
            .filter(|found| {
                found
                    .name
                    .as_ref()
                    .is_some_and(|name| is_heading(name, found))
            })
            .count()
            + 2 * unanswered.len();
        findings
            .notes
            .forget_lines_if_at_most(if 2 * headings >= findings.found.len() {
                headings
            } else {
                0
            });
        for found in findings.found {
            self.add_found(found);
        }
        if !unanswered.is_empty() {
            self.rows.extend(unanswered);
            self.rows.sort_by_key(|row| row.line);
        }
        self.notes.append(&findings.notes);
        self.variant = self.variant.take().or(findings.variant);
        self.near_miss = findings.near_miss;
    }

    pub fn add_found(&mut self, found: Found) {
        let text = self.source.get(found.place.span()).unwrap_or_default();
        self.add(found, text);
    }

    fn add(&mut self, mut found: Found, text: &str) {
        let (line, heading, kind) = (found.place.line, found.name.take(), found.kind);
        let row = Row::headed(line, heading.as_deref(), found.into_field(BOARD, text));
        self.push(row, &[kind]);
    }

    fn push(&mut self, mut row: Row, kinds: &[Kind]) {
        for (field, &kind) in row
            .fields
            .iter_mut()
            .filter(|field| field.held().is_some())
            .zip(kinds)
        {
            match &self.variant {
                Some(variant) => field.holding = Some(Err(variant.clone().into())),
                None => self.notes.add_kind(kind),
            }
        }
        if let Some(above) = self.rows.last() {
            row.share_with(above);
        }
        self.rows.push(row);
    }

    /// False if no field of a first piece is a board, and the text is better read as it stands.
    pub fn add_records(&mut self, layout: &mut Layout, whole: Place, is_first: bool) -> bool {
        let is_json = matches!(layout, Layout::Objects(_));
        let records = layout.records(self.source, whole.line).into_iter();
        let mut records: Vec<_> = records
            .map(|record| fields::fill(record, is_json))
            .collect();
        if *layout == Layout::Plain
            || is_first && !records.iter().any(|record| record.row.has_board())
        {
            return false;
        }
        if is_json {
            records = fields::flattened(records);
        }
        let width = records
            .iter()
            .find(|record| record.row.has_board())
            .map(|record| record.row.width);
        let (mut stretch, mut boardless) = (Place { end: 0, ..whole }, Vec::new());
        let mut has_titles = !is_first;
        self.rows.reserve(records.len());
        for record in records {
            let cover = record.cover;
            if !is_json && !record.row.has_board() {
                // Only a title or a caption can name a variant, and not a pupil's remark.
                let fits = Some(record.row.width) == width;
                let is_title = !fits || !has_titles;
                has_titles |= fits && record.row.extent() > 1;
                boardless.push(Boardless {
                    row: record.row,
                    fits,
                    is_title,
                });
                continue;
            }
            has_titles = true;
            stretch.end = cover.start.max(stretch.start);
            self.add_between(stretch, std::mem::take(&mut boardless), is_json);
            if cover.end > stretch.start {
                let line = cover.line + line_breaks(&self.source.as_bytes()[cover.span()]);
                stretch = Place {
                    line,
                    start: cover.end,
                    end: cover.end,
                };
            }
            self.push(record.row, &record.kinds);
        }
        self.add_between(
            Place {
                end: whole.end,
                ..stretch
            },
            boardless,
            is_json,
        );
        true
    }

    /// Whatever stands between two records with boards is also read as plain text, so that no
    /// board is passed over. `boardless` are the records there.
    fn add_between(&mut self, stretch: Place, boardless: Vec<Boardless>, is_json: bool) {
        if boardless.is_empty() && !self.source[stretch.span()].contains(char::is_alphanumeric) {
            return;
        }
        let findings = boards(self.source, stretch);
        if is_json {
            self.notes.append(&findings.notes);
        }
        let mut records = boardless.into_iter().peekable();
        let mut found = findings.found.into_iter();
        loop {
            let next = found.next();
            let place = next.as_ref().map_or(
                Place {
                    start: u32::MAX,
                    ..stretch
                },
                |next| next.place,
            );
            while let Some(Boardless { row, is_title, .. }) =
                records.next_if(|record| record.row.span.end <= place.start)
            {
                let named = row.texts().filter(|_| is_title).find_map(named_variant);
                self.variant = self.variant.take().or(named);
                // A board's heading is no record of its own.
                let is_heading = next
                    .as_ref()
                    .is_some_and(|next| next.name.as_deref() == Some(row.text(0)));
                if !is_heading || row.fields.len() > 1 {
                    self.push(row, &[]);
                }
            }
            let Some(next) = next else { return };
            // Numbered titles, or absent pupils with their numbers, can look like a board with
            // slips.
            if next.puzzle.is_ok() || records.peek().is_none_or(|record| !record.fits) {
                while records
                    .next_if(|record| record.row.span.start < place.end)
                    .is_some()
                {}
                self.add_found(next);
            }
        }
    }
}

struct Boardless {
    row: Row,
    /// Whether it has as many fields as those with boards.
    fits: bool,
    is_title: bool,
}

/// A record with its boards, and what JSON says of its place among the others.
pub struct Filled {
    pub row: Row,
    /// Those of its readable boards.
    pub kinds: Vec<Kind>,
    /// Its text, or that of the outermost object around it.
    pub cover: Place,
    pub group: usize,
    pub parent: Option<usize>,
}

impl Filled {
    pub fn new(record: &Record, fields: Vec<Field>, kinds: Vec<Kind>) -> Self {
        let row = Row {
            line: record.place.line,
            span: record.place.start..record.place.end,
            width: record.fields.len() as u32,
            fields,
            ..Row::default()
        };
        Self {
            row,
            kinds,
            cover: record.place,
            group: record.group,
            parent: record.parent,
        }
    }
}
