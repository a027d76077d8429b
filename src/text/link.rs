//! A board as the query of a link.

use super::cells::{board_of_characters, is_cell_sign, without_joints, without_punctuation};
use super::plain::{characters, plain};
use crate::ReadErrorKind::{Ambiguous, Unsupported};
use crate::{Board, Candidate, Cell, CellSet, Digit, Format, Marks, Puzzle, ReadError};
use std::{fmt, str::FromStr};

/// What a link carries: `?board=<81 digits>[&givens=<81 digits>][&marks=…][&doubts=…][&strict=1]`.
///
/// `marks=1324-571` gives row 1, column 3 the marks 2 and 4, and row 5, column 7 the mark 1.
/// `doubts=137-250` says that row 1, column 3 may hold 7 instead, and row 2, column 5 nothing.
///
/// `against`, `guessed`, `hidden` and `rules=other` carry the fields that say how far to trust it.
///
/// It parses leniently from an address or its query, and prints as the canonical query.
///
/// ```
/// use sudoku_checker::Link;
///
/// let link: Link = format!("https://example.org/?givens=5{}&utm=chat", ".".repeat(80)).parse()?;
/// assert_eq!(link.puzzle.unwrap().clues().len(), 1);
/// assert!(link.to_string().starts_with("?board=5000"));
/// # Ok::<(), sudoku_checker::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The board and its clues, if the link has any.
    pub puzzle: Option<Puzzle>,
    /// Whether empty cells count as mistakes.
    pub strict: bool,
    /// The pencil marks.
    pub marks: Marks,
    /// The cells that may be misread from a picture.
    pub doubtful: CellSet,
    /// What each of those most likely holds if it is misread.
    pub next_likeliest: Board,
    /// The doubtful cells that the picture hides.
    pub hidden: CellSet,
    /// The clues that only look printed, and that nobody has confirmed.
    pub guessed: CellSet,
    /// The puzzle that the board is judged against, where that is not just its clues.
    pub against: Option<Board>,
    /// Whether its picture seems to show other rules than the classic ones.
    pub has_other_rules: bool,
}

impl Link {
    /// The link to this puzzle.
    pub fn new(puzzle: Puzzle, strict: bool) -> Self {
        Self {
            puzzle: Some(puzzle),
            strict,
            ..Self::default()
        }
    }

    /// The link as a puzzle: its clues if it marks any, and else all its digits.
    pub fn clues(&self) -> Option<Board> {
        Some(self.puzzle?.as_clues())
    }

    pub(crate) fn read(address: &[u8]) -> Result<Self, ReadError> {
        let address = percent_decoded(address);
        let (mut board, mut givens, mut strict) = (None, None, false);
        let (mut marks, mut doubts) = (Marks::default(), Default::default());
        let mut link = Self::default();
        let mut alias: Option<(&[u8], &[u8])> = None;
        for parameter in address.split(|byte| b"?&;#".contains(byte)) {
            let Some(equals) = parameter.iter().position(|&byte| byte == b'=') else {
                continue;
            };
            let (name, value) = (&parameter[..equals], &parameter[equals + 1..]);
            match name {
                b"board" => set_once(&mut board, value, "the link's board has ")?,
                b"givens" => set_once(&mut givens, value, "the link's givens have ")?,
                b"against" => set_once(&mut link.against, value, "the link's puzzle has ")?,
                b"hidden" => link.hidden = read_cells(value)?,
                b"guessed" => link.guessed = read_cells(value)?,
                b"rules" => link.has_other_rules = value.starts_with(b"other"),
                b"marks" => marks = read_marks(value)?,
                b"doubts" => doubts = read_doubts(value)?,
                b"strict" => strict = value.starts_with(b"1") || value.starts_with(b"true"),
                // Trackers use these names too, for short values.
                b"s" | b"bd" | b"puzzle"
                    if alias.is_none_or(|(_, kept)| kept.len() < value.len()) =>
                {
                    alias = Some((name, value));
                }
                _ => {}
            }
        }
        if let (None, Some((name, value))) = (board, alias)
            && (givens.is_none() || value.len() > 12)
        {
            let expanded = (name == b"s").then(|| expand_short_form(value)).flatten();
            set_once(
                &mut board,
                expanded.as_deref().unwrap_or(value),
                "the link's board has ",
            )?;
        }
        if board.or(givens).is_none() {
            // Many marks look like cells too.
            for run in unnamed_runs(&address)
                .filter(|run| marks.is_empty() || read_marks(run) != Ok(marks))
            {
                set_once(&mut board, run, "the link's board has ")?;
            }
        }
        let puzzle = match board
            .or(givens)
            .or((!marks.is_empty()).then(Board::default))
        {
            Some(board) => Some(with_givens(board, &givens.unwrap_or_default())?),
            None => None,
        };
        let (doubtful, next_likeliest) = doubts;
        Ok(Self {
            puzzle,
            strict,
            marks,
            doubtful,
            next_likeliest,
            ..link
        })
    }
}

/// The stretches of the query and the fragment that are too long to be anything but a board.
fn unnamed_runs(address: &[u8]) -> impl Iterator<Item = &[u8]> {
    const SHORTEST: usize = 64;
    let start = address.iter().position(|byte| b"?#".contains(byte));
    let words = address[start.unwrap_or(address.len())..]
        .split(|byte| !byte.is_ascii_alphanumeric() && !is_cell_sign(byte));
    words.filter(|word| word.len() >= SHORTEST && word.iter().all(is_cell_sign))
}

/// What stands between the hyphens, without any punctuation at the end.
fn groups(value: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = value
        .iter()
        .rposition(u8::is_ascii_alphanumeric)
        .map_or(0, |last| last + 1);
    value[..end]
        .split(|&byte| byte == b'-')
        .filter(|group| !group.is_empty())
}

fn read_cells(value: &[u8]) -> Result<CellSet, ReadError> {
    let cell = |group: &[u8]| match *group {
        [row, column] => Cell::new(
            row.wrapping_sub(b'0').into(),
            column.wrapping_sub(b'0').into(),
        ),
        _ => None,
    };
    groups(value)
        .map(cell)
        .collect::<Option<_>>()
        .ok_or_else(|| {
            ReadError::new(
                Unsupported,
                "the link's list of cells is damaged. Each group needs a row and a column",
            )
        })
}

/// A group for each cell: its row, its column and what `rest` gives.
fn write_groups(cells: CellSet, rest: &dyn Fn(Cell) -> String) -> String {
    let groups = cells
        .iter()
        .map(|cell| format!("{}{}{}", cell.row(), cell.column(), rest(cell)));
    groups.collect::<Vec<_>>().join("-")
}

fn read_doubts(value: &[u8]) -> Result<(CellSet, Board), ReadError> {
    let (mut doubtful, mut next_likeliest) = (CellSet::default(), Board::default());
    for group in groups(value) {
        let doubt = match *group {
            [row @ b'1'..=b'9', column @ b'1'..=b'9', other @ b'0'..=b'9'] => {
                Cell::new((row - b'0').into(), (column - b'0').into())
                    .zip(Some(Digit::new(other - b'0')))
            }
            _ => None,
        };
        let (cell, other) = doubt.ok_or_else(|| {
            ReadError::new(
                Unsupported,
                "the link's doubts are damaged. Each group needs a row, a column and a digit",
            )
        })?;
        doubtful.0 |= cell.bit();
        next_likeliest.set(cell, other);
    }
    Ok((doubtful, next_likeliest))
}

fn read_marks(value: &[u8]) -> Result<Marks, ReadError> {
    let mut marks = Marks::default();
    for group in groups(value) {
        let digits: Option<Vec<_>> = group
            .iter()
            .map(|&byte| Digit::from_char(byte.into()))
            .collect();
        let cell_and_digits = match digits.as_deref() {
            Some([row, column, digits @ ..]) if !digits.is_empty() => {
                Cell::new(row.get().into(), column.get().into()).zip(Some(digits))
            }
            _ => None,
        };
        let (cell, digits) = cell_and_digits.ok_or_else(|| {
            ReadError::new(
                Unsupported,
                "the link's pencil marks are damaged. Each group needs a row, a column and digits \
                 from 1 to 9",
            )
        })?;
        for &digit in digits.iter() {
            marks.insert(Candidate { cell, digit });
        }
    }
    Ok(marks)
}

fn set_once(slot: &mut Option<Board>, value: &[u8], subject: &str) -> Result<(), ReadError> {
    // A form writes a space as a plus.
    let spaced = |&sign: &u8| {
        if sign == b'+' && value.len() == 81 {
            b'0'
        } else {
            sign
        }
    };
    let value: Vec<_> = value.iter().map(spaced).collect();
    let cells = &without_joints(without_punctuation(&value));
    let board = board_of_characters(cells).map_err(|error| {
        let is_miscounted = characters(cells).count() != 81;
        error.within(if is_miscounted {
            subject
        } else {
            "in the link, "
        })
    })?;
    if slot.replace(board).is_some_and(|earlier| earlier != board) {
        return Err(ReadError::new(
            Ambiguous,
            "the link holds two different boards",
        ));
    }
    Ok(())
}

fn with_givens(board: Board, givens: &Board) -> Result<Puzzle, ReadError> {
    if let Some(cell) = givens.changed_in(&board).iter().next() {
        return Err(ReadError::new(
            Ambiguous,
            format!("the link's givens disagree with its board at {cell}"),
        ));
    }
    let mut puzzle = Puzzle::from(board);
    puzzle.set_clues(givens.filled());
    Ok(puzzle)
}

/// Sudoku Exchange's short form, where the character at place n of `0-9A-Za-x` stands for the digit
/// n % 10 and then n / 10 blanks.
fn expand_short_form(value: &[u8]) -> Option<Vec<u8>> {
    // Any longer, and it is more likely a plain board with a slip in it.
    const LONGEST: usize = 64;
    let mut cells = Vec::new();
    for &character in value.iter().take_while(|byte| byte.is_ascii_alphanumeric()) {
        let place = match character {
            b'0'..=b'9' => character - b'0',
            b'A'..=b'Z' => character - b'A' + 10,
            _ => character - b'a' + 36,
        };
        cells.push(b'0' + place % 10);
        cells.resize(cells.len() + usize::from(place / 10), b'0');
    }
    // Digits and `x` alone are a plain board that was cut short.
    let is_plain = without_punctuation(value).iter().all(is_cell_sign);
    (value.len() <= LONGEST && cells.len() == 81 && !is_plain).then_some(cells)
}

pub fn percent_decoded(mut text: &[u8]) -> Vec<u8> {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let mut decoded = Vec::with_capacity(text.len());
    while let [first, rest @ ..] = text {
        if let (b'%', [high, low, after @ ..]) = (first, rest)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            decoded.push((high * 16 + low) as u8);
            text = after;
        } else {
            decoded.push(*first);
            text = rest;
        }
    }
    decoded
}

impl FromStr for Link {
    type Err = ReadError;

    fn from_str(address: &str) -> Result<Self, ReadError> {
        Self::read(&plain(address))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut joint = "?";
        let mut add = |name: &str, value: &str| {
            write!(out, "{}{name}={value}", std::mem::replace(&mut joint, "&"))
        };
        if let Some(puzzle) = &self.puzzle {
            add("board", &puzzle.board().to_text(Format::Line))?;
            if !puzzle.clues().is_empty() {
                add("givens", &puzzle.givens().to_text(Format::Line))?;
            }
        }
        if let Some(puzzle) = self.against {
            add("against", &puzzle.to_text(Format::Line))?;
        }
        let lists: [(_, _, &dyn Fn(Cell) -> String); 4] = [
            ("marks", self.marks.cells(), &|cell| {
                self.marks
                    .digits(cell)
                    .map(|digit| digit.to_string())
                    .collect()
            }),
            ("doubts", self.doubtful, &|cell| {
                self.next_likeliest
                    .get(cell)
                    .map_or(0, Digit::get)
                    .to_string()
            }),
            ("hidden", self.hidden, &|_| String::new()),
            ("guessed", self.guessed, &|_| String::new()),
        ];
        for (name, cells, rest) in lists.into_iter().filter(|(_, cells, _)| !cells.is_empty()) {
            add(name, &write_groups(cells, rest))?;
        }
        if self.has_other_rules {
            add("rules", "other")?;
        }
        if self.strict {
            add("strict", "1")?;
        }
        Ok(())
    }
}
