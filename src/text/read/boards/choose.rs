//! Makes a board of a block's rows, if no rival reading gives another board.

use super::lanes::{Role, count_of, doubled, doubled_empty, roles, windows};
use crate::ReadErrorKind::{Ambiguous, WrongSize};
use crate::text::cells::{Value, wrong_count};
use crate::text::error::Place;
use crate::text::read::found::Found;
use crate::text::read::lines::row::{Row, Shape, board_of, filler};
use crate::text::read::lines::tokens::Token;
use crate::text::read::notes::{Kind, Notes};
use crate::text::wording::Count;
use crate::{Board, Candidate, Cell, Digit, Marks, ReadError};

/// With fewer cells of several digits, they may be slips, and must agree with the digits placed.
const SURELY_PENCILLED: usize = 10;
const FEWEST_PENCILLED: usize = 3;

/// Rows that are one board at most.
pub struct Part<'a> {
    pub source: &'a str,
    pub rows: &'a [Row],
    /// Whether rules or gaps after the third and the sixth of nine rows show that all are rows.
    pub has_bands: bool,
    /// Whether a rule sets the first row apart, as in Markdown.
    pub has_header: bool,
}

/// The cells of one reading, and what it takes for no cells.
struct Reading {
    cells: Vec<Token>,
    rows: [usize; 9],
    columns: [usize; 9],
}

impl Part<'_> {
    pub fn read(&self, place: Place, notes: &mut Notes) -> Found {
        let kind = if self.rows[0].shape == Shape::Array {
            Kind::Array
        } else {
            Kind::Grid
        };
        let plain = self
            .choose(false)
            .and_then(|reading| Ok((board_of(&reading.cells, self.source)?, reading)));
        let (mut found, reading) = match plain {
            Ok((board, reading)) => (Found::new(kind, place, Ok(board)), reading),
            Err(error) => match self.pencilled(place) {
                Some(pencilled) => pencilled,
                None => return Found::new(kind, place, Err(error)),
            },
        };
        // An .sdx file marks the solver's digits, so the others are clues.
        let is_answer = |cell: &Cell| matches!(reading.cells[cell.index()].value, Value::Answer(_));
        if let (Ok(puzzle), true) = (&mut found.puzzle, Cell::all().any(|cell| is_answer(&cell))) {
            puzzle.set_clues(Cell::all().filter(|cell| !is_answer(cell)).collect());
        }
        self.account_for(&reading, notes);
        found
    }

    fn account_for(&self, reading: &Reading, notes: &mut Notes) {
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| row.filler().is_none())
        {
            notes.skipped_remarks |= row.has_remark;
            if reading.rows.contains(&index) {
                let mut beside = row
                    .fields
                    .iter()
                    .enumerate()
                    .filter(|(column, _)| !reading.columns.contains(column));
                notes.skipped_labels |= row.has_label
                    || row.fields.len() > 9 && beside.any(|(_, field)| field.value != Value::Empty);
            } else if count_of(&row.fields, self.source).is_some() {
                notes.skipped_labels = true;
            } else {
                notes.skip_line(row.place.line);
            }
        }
    }

    fn pencilled(&self, place: Place) -> Option<(Found, Reading)> {
        let has_commas = |row: &Row| self.source[row.place.span()].contains(',');
        if self.rows[0].shape == Shape::Array || self.rows.iter().any(has_commas) {
            return None;
        }
        let reading = self.choose(true).ok()?;
        let (mut board, mut marks) = (Board::default(), Marks::default());
        for (cell, field) in Cell::all().zip(&reading.cells) {
            match field.value {
                Value::Marks(bits) => Digit::all()
                    .filter(|digit| bits >> digit.index() & 1 == 1)
                    .for_each(|digit| marks.insert(Candidate { cell, digit })),
                value if value.is_cell() && value != Value::Blank(b'0') => {
                    board.set(cell, value.digit())
                }
                _ => return None,
            }
        }
        let placed = Marks(board.cells_by_digit());
        let agree = marks
            .iter()
            .all(|mark| mark.rivals().and(&placed).is_empty());
        let has_answers = reading
            .cells
            .iter()
            .any(|field| matches!(field.value, Value::Answer(_)));
        let fewest = if has_answers {
            1
        } else if agree {
            FEWEST_PENCILLED
        } else {
            SURELY_PENCILLED
        };
        let mut found = Found::new(Kind::Pencil, place, Ok(board));
        found.add_marks(&marks);
        (marks.cells().len() >= fewest).then_some((found, reading))
    }

    /// The one reading that all proposals agree on, or else the nearest miss.
    fn choose(&self, is_pencilled: bool) -> Result<Reading, ReadError> {
        if let Some(reading) = self.without_rivals() {
            return Ok(reading);
        }
        let lanes: Vec<_> = self.rows.iter().map(|row| row.fields.clone()).collect();
        let row_roles = self.row_roles(&lanes, is_pencilled);
        let mut readings = Vec::new();
        for rows in self.windows(&lanes, &row_roles, "row")? {
            let columns = self.columns(&rows)?;
            let is_walled = matches!(
                self.rows[rows[0]].shape,
                Shape::Grid { wall: Some(_), .. }
                    | Shape::Grid {
                        is_packed: true,
                        ..
                    }
            );
            let may_count = self.rows[0].shape != Shape::Array
                && (columns.len() > 9 || !is_walled && !self.rows[rows[0]].has_label);
            let mut column_roles = roles(&columns, self.source, is_pencilled, may_count);
            settle(
                &mut column_roles,
                &columns,
                self.rows[0].shape == Shape::Array,
            );
            for chosen in self.windows(&columns, &column_roles, "column")? {
                let cells = (0..81)
                    .map(|index| columns[chosen[index % 9]][index / 9])
                    .collect();
                readings.push(Reading {
                    cells,
                    rows,
                    columns: chosen,
                });
            }
        }
        let digits = |reading: &Reading| {
            reading
                .cells
                .iter()
                .map(|cell| cell.value.digit())
                .collect::<Vec<_>>()
        };
        if let Some(rival) = readings
            .iter()
            .skip(1)
            .find(|rival| digits(rival) != digits(&readings[0]))
        {
            let start = |reading: &Reading| {
                format!(
                    "on line {} in column {}",
                    self.rows[reading.rows[0]].place.line,
                    reading.columns[0] + 1
                )
            };
            let size = size_of(self.rows.len(), self.rows[rival.rows[0]].fields.len());
            let cause = format!(
                "{size}. The board could start {} or {}. Delete the empty ones around it",
                start(&readings[0]),
                start(rival)
            );
            return Err(ReadError::new(Ambiguous, cause));
        }
        readings.into_iter().next().ok_or_else(|| wrong_count(0))
    }

    /// Most boards are nine rows of nine cells whose edges neither count nor are empty.
    fn without_rivals(&self) -> Option<Reading> {
        let is_plain = |row: &Row| {
            row.fields.len() == 9
                && row.fields.iter().all(|field| field.value.is_cell())
                && row.filler().is_none()
        };
        if self.rows.len() != 9 || !self.rows.iter().all(is_plain) {
            return None;
        }
        let [left, right] = [0, 8]
            .map(|column| std::array::from_fn::<_, 9, _>(|row| self.rows[row].fields[column]));
        let edges = [
            &self.rows[0].fields[..],
            &self.rows[8].fields,
            &left,
            &right,
        ];
        if edges
            .iter()
            .any(|edge| filler(edge).is_some() || count_of(edge, self.source).is_some())
        {
            return None;
        }
        let mut cells = Vec::with_capacity(81);
        for row in self.rows.iter() {
            cells.extend_from_slice(&row.fields);
        }
        let all = std::array::from_fn(|index| index);
        Some(Reading {
            cells,
            rows: all,
            columns: all,
        })
    }

    fn row_roles(&self, lanes: &[Vec<Token>], is_pencilled: bool) -> Vec<Role> {
        let is_array = self.rows[0].shape == Shape::Array;
        let mut roles = roles(
            lanes,
            self.source,
            is_pencilled,
            !is_array && !self.has_bands,
        );
        let last = self.rows.len() - 1;
        for (index, row) in self.rows.iter().enumerate() {
            let neighbour = &self.rows[if index == 0 { 1.min(last) } else { index - 1 }];
            let is_outer = index == 0 || index == last;
            let lacks_label = neighbour.has_label
                && !row.has_label
                && count_of(&row.fields, self.source).is_some();
            let is_empty_header = index == 0 && self.has_header && row.filler().is_some();
            // Beside nine packed rows, a number of another length is an id or a time.
            let is_number = matches!(
                row.shape,
                Shape::Grid {
                    is_packed: true,
                    wall: None,
                    ..
                }
            ) && last >= 9
                && row.fields.len() != neighbour.fields.len()
                && neighbour.fields.len() == 9;
            if row.is_caption() || is_outer && (lacks_label || is_empty_header || is_number) {
                roles[index] = Role::Text;
            } else if index == 0 && row.shape != neighbour.shape {
                // It shares its line with a title, so it may be part of that title.
                roles[index] = Role::Either;
            } else if row.has_label {
                roles[index] = Role::Cells;
            }
        }
        let is_text = |row: &Row| {
            row.is_caption()
                || row.filler().is_some()
                || count_of(&row.fields, self.source).is_some()
        };
        if is_array || !self.rows.iter().any(is_text) {
            settle(&mut roles, lanes, is_array);
        }
        roles
    }

    /// The chosen rows, column by column. Words that make a row longer than the others are remarks.
    fn columns(&self, rows: &[usize; 9]) -> Result<Vec<Vec<Token>>, ReadError> {
        let rows = rows.map(|index| &self.rows[index]);
        let widths = rows.map(|row| row.fields.len());
        let width = widths
            .into_iter()
            .max_by_key(|width| widths.iter().filter(|&other| other == width).count())
            .unwrap_or(9);
        let fits = |row: &&Row| {
            row.fields
                .get(width..)
                .is_some_and(|extra| extra.iter().all(|field| field.value == Value::Word))
        };
        if let Some(misfit) = rows.iter().position(|row| !fits(row)) {
            let cells = (rows[misfit].fields.len() + 9).saturating_sub(width.max(9));
            let (misfit, cells) = if cells == 9 {
                (
                    rows.iter()
                        .position(|row| row.fields.len() == width)
                        .unwrap_or(0),
                    width,
                )
            } else {
                (misfit, cells)
            };
            let cause = format!("row {} has {}, not 9", misfit + 1, Count(cells, "cell"));
            return Err(ReadError::new(WrongSize, cause).at(rows[misfit].place));
        }
        Ok((0..width)
            .map(|column| rows.iter().map(|row| row.fields[column]).collect())
            .collect())
    }

    /// The proposals for one direction, unless a near miss competes with them or there is none.
    fn windows(
        &self,
        lanes: &[Vec<Token>],
        roles: &[Role],
        lane: &'static str,
    ) -> Result<Vec<[usize; 9]>, ReadError> {
        let count = roles
            .iter()
            .filter(|role| matches!(role, Role::Cells | Role::Either))
            .count();
        let size = match lane {
            "row" => size_of(count, self.rows[self.rows.len() / 2].fields.len()),
            _ => size_of(9, count),
        };
        let rival = (count == 10)
            .then(|| rival_of_a_margin(lanes, roles, lane))
            .flatten()
            .map(|rival| format!("{size}. {rival}"));
        if let Some(cause) = rival.or_else(|| rival_of_nine(lanes, lane).map(Into::into)) {
            return Err(ReadError::new(Ambiguous, cause));
        }
        match windows(lanes, roles) {
            windows if !windows.is_empty() => Ok(windows),
            _ if count == 8 && roles.contains(&Role::Count) => {
                let each = if lane == "row" {
                    ""
                } else {
                    " (8 cells a row)"
                };
                let cause = format!(
                    "8 {lane}s, not 9{each}, if the {lane} that counts holds labels. If it holds \
                     cells, write the board as one line of 81"
                );
                Err(ReadError::new(Ambiguous, cause))
            }
            _ if count == 9 => Err(ReadError::new(
                WrongSize,
                format!("something else stands between the {lane}s"),
            )),
            _ => Err(self
                .foreign_cell()
                .unwrap_or_else(|| ReadError::new(WrongSize, size))),
        }
    }

    /// In nine rows of nine that are not all cells, the first field that is none.
    fn foreign_cell(&self) -> Option<ReadError> {
        let fields: Vec<_> = self
            .rows
            .iter()
            .flat_map(|row| row.fields.iter().copied())
            .collect();
        let is_nine_by_nine = self.rows.len() == 9
            && self
                .rows
                .iter()
                .all(|row| row.fields.len() == 9 && !row.is_caption());
        board_of(&fields, self.source)
            .err()
            .filter(|_| is_nine_by_nine)
    }
}

/// Of ten lanes with an empty one, the slip that would explain them as well as a margin does.
fn rival_of_a_margin(lanes: &[Vec<Token>], roles: &[Role], lane: &str) -> Option<String> {
    let is_filler =
        |at: usize| roles.get(at) == Some(&Role::Either) && filler(&lanes[at]).is_some();
    (0..lanes.len()).find(|&at| is_filler(at))?;
    let has_spacers = [[2, 6], [3, 6], [3, 7]]
        .iter()
        .any(|places| places.iter().all(|&at| is_filler(at)));
    match doubled(lanes).or_else(|| doubled_empty(lanes).filter(|_| !has_spacers)) {
        Some(twin) => Some(format!(
            "Either {lane} {} is doubled, or the empty {lane} is a margin",
            twin + 1
        )),
        None => has_spacers.then(|| {
            format!(
                "Either one empty {lane} is a margin, or two part the squares and a {lane} is \
                 missing"
            )
        }),
    }
}

/// Why just nine lanes may be fewer.
fn rival_of_nine(lanes: &[Vec<Token>], lane: &str) -> Option<&'static str> {
    let [full @ .., last] = <&[_; 9]>::try_from(lanes).ok()?;
    if lane == "row" {
        let has_rules = [3, 7]
            .iter()
            .all(|&at| matches!(filler(&lanes[at]), Some(Value::Blank(_))));
        return has_rules.then_some(
            "7 rows, not 9, if the 4th and the 8th are rules. If they are empty rows, write their \
             blanks as dots",
        );
    }
    let ends_in_delimiter = filler(last) == Some(Value::Empty)
        && full
            .iter()
            .flatten()
            .all(|field| field.value != Value::Empty);
    ends_in_delimiter.then_some(
        "8 cells and a delimiter in each row. Either a column is missing, or the last is empty: \
         then write 0 in it",
    )
}

/// Of exactly nine lanes, one with no sound cell is a lane gone wrong, so that the error names a
/// cell.
fn settle(roles: &mut [Role], lanes: &[Vec<Token>], is_array: bool) {
    let is_nine = roles.len() == 9 && !roles.contains(&Role::Count) && roles[0] != Role::Text;
    for (role, lane) in roles.iter_mut().zip(lanes) {
        if is_array || is_nine && filler(lane).is_none() {
            *role = Role::Cells;
        }
    }
}

pub fn size_of(height: usize, width: usize) -> String {
    let rows = Count(height, "row");
    match (height, width) {
        (1, _) => wrong_count(width).to_string(),
        (_, 9) => format!("{rows}, not 9"),
        _ => format!("{rows} of {}, not 9 of 9", Count(width, "cell")),
    }
}
