//! NumPy's arrays, as JSON Lines with a record for each board.

use super::Part;
use crate::ReadErrorKind::{Unsupported, WrongCell, WrongSize};
use crate::{ReadError, check_size};
use npyz::{DType, NpyFile, NpyHeader, Order, TypeChar};
use std::io::{self, Cursor, Read};

/// NumPy's own take 128 bytes. The library allocates whatever length a header claims, and its
/// parser takes for ever over nested brackets.
const LONGEST_HEADER: usize = 1024;
const FROM_ZERO: &str =
    "holds only 0 to 8, so its classes may count from 0. Each 0 was read as an empty cell.";

type Numbers<'a> = Box<dyn Iterator<Item = io::Result<f64>> + 'a>;

/// The boards of an `.npy` file, read as they are needed. Each is a line of text for the reader.
pub struct ArrayLines<'a> {
    numbers: Numbers<'a>,
    boards: u64,
    taken: u64,
    /// All cells, where Fortran's order spreads each board over the whole file, and the width of a
    /// row.
    spread: Option<(Vec<i16>, usize)>,
    greatest: i16,
}

fn refusal(cause: impl Into<String>) -> ReadError {
    ReadError::new(Unsupported, cause)
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    refusal(format!("this array is damaged or cut short ({error})"))
}

impl<'a> ArrayLines<'a> {
    /// `length` is that of the file, where it is known.
    pub fn new(mut file: impl Read + 'a, length: Option<u64>) -> Result<Self, ReadError> {
        let (header, header_length) = header(&mut file)?;
        let size = header.dtype().num_bytes().unwrap_or_default() as u64;
        let shape: Vec<_> = header
            .shape()
            .iter()
            .copied()
            .filter(|&length| length != 1)
            .collect();
        let (boards, width) = match shape[..] {
            [9, 9] => (1, 9),
            [81] => (1, 81),
            [boards, 9, 9] => (boards, 9),
            [boards, 81] => (boards, 81),
            _ => {
                let lengths: Vec<_> = header.shape().iter().map(ToString::to_string).collect();
                let cause = format!(
                    "its shape is ({}), and boards are (9, 9), (81), (N, 9, 9) or (N, 81)",
                    lengths.join(", ")
                );
                return Err(ReadError::new(WrongSize, cause));
            }
        };
        if length.is_some_and(|length| {
            boards.saturating_mul(81 * size) > length.saturating_sub(header_length)
        }) {
            return Err(refusal(format!(
                "its header claims {boards} boards, which is more than the file holds"
            )));
        }
        let is_spread = header.order() == Order::Fortran;
        let mut numbers = numbers(NpyFile::with_header(header, file))?;
        let spread = is_spread
            .then(|| numbers.by_ref().map(cell).collect::<Result<_, _>>())
            .transpose()?;
        Ok(Self {
            numbers,
            boards,
            taken: 0,
            spread: spread.map(|cells| (cells, width)),
            greatest: 0,
        })
    }

    /// What the user should know, once all boards are read.
    pub fn remark(&self) -> Option<String> {
        (self.greatest == 8).then(|| format!("The array {FROM_ZERO}"))
    }

    fn next_board(&mut self) -> Result<String, ReadError> {
        let mut cells = [0; 81];
        for (at, value) in cells.iter_mut().enumerate() {
            *value = match &self.spread {
                Some((all, width)) => {
                    let place = at / width + at % width * (81 / width);
                    all.get(self.taken as usize + self.boards as usize * place)
                        .copied()
                        .unwrap_or_default()
                }
                None => cell(
                    self.numbers
                        .next()
                        .unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into())),
                )?,
            };
        }
        (self.taken, self.greatest) = (
            self.taken + 1,
            cells.iter().copied().fold(self.greatest, i16::max),
        );
        Ok(match cells.iter().all(|cell| (0..=9).contains(cell)) {
            true => cells
                .iter()
                .map(|&cell| {
                    if cell == 0 {
                        '.'
                    } else {
                        char::from(b'0' + cell as u8)
                    }
                })
                .collect(),
            // The reader names the cell that is no digit.
            false => cells
                .chunks(9)
                .map(|row| format!("{row:?}").replace(['[', ']', ','], "") + "\\n")
                .collect(),
        })
    }
}

impl Iterator for ArrayLines<'_> {
    type Item = Result<String, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = (self.taken < self.boards).then(|| self.next_board())?;
        Some(board.map(|board| match self.boards {
            1 => board.replace("\\n", "\n"),
            _ => format!(
                "{{\"name\":\"board {}\",\"board\":\"{board}\"}}\n",
                self.taken
            ),
        }))
    }
}

/// With its length in bytes.
fn header(file: &mut impl Read) -> Result<(NpyHeader, u64), ReadError> {
    let mut bytes = Vec::new();
    file.by_ref()
        .take(12)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    let length = match bytes[..] {
        [.., 1, _, low, high, _, _] => 10 + usize::from(u16::from_le_bytes([low, high])),
        [.., low, high, 0, 0] => 12 + usize::from(u16::from_le_bytes([low, high])),
        _ => usize::MAX,
    };
    if !(12..=LONGEST_HEADER).contains(&length) {
        return Err(damaged("its header claims too much"));
    }
    file.by_ref()
        .take(length as u64 - 12)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    let text = bytes.get(10..).unwrap_or_default();
    if text.iter().filter(|sign| b"([{".contains(sign)).count() > 2 {
        return Err(refusal("it is an array of records, and not of numbers"));
    }
    // The library multiplies the lengths without a check.
    if text.iter().filter(|sign| sign.is_ascii_digit()).count() > 16 {
        return Err(damaged("its header claims too much"));
    }
    let header = NpyHeader::from_reader(&bytes[..]).map_err(damaged)?;
    match header.uses_pickled_array() {
        true => Err(refusal(
            "it holds pickled objects, which are never run. Save it as an array of numbers",
        )),
        false => Ok((header, length as u64)),
    }
}

fn numbers<'a>(file: NpyFile<impl Read + 'a>) -> Result<Numbers<'a>, ReadError> {
    fn each<'a, Value: npyz::Deserialize + 'a>(
        file: NpyFile<impl Read + 'a>,
        number: fn(Value) -> f64,
    ) -> Result<Numbers<'a>, ReadError> {
        Ok(Box::new(
            file.data::<Value>()
                .map_err(damaged)?
                .map(move |value| value.map(number)),
        ))
    }
    let kind = match file.dtype() {
        DType::Plain(kind) => Some((kind.type_char(), kind.size_field())),
        _ => None,
    };
    match kind {
        Some((TypeChar::Int, 1)) => each::<i8>(file, f64::from),
        Some((TypeChar::Int, 2)) => each::<i16>(file, f64::from),
        Some((TypeChar::Int, 4)) => each::<i32>(file, f64::from),
        Some((TypeChar::Int, 8)) => each::<i64>(file, |number| number as f64),
        Some((TypeChar::Uint, 1)) => each::<u8>(file, f64::from),
        Some((TypeChar::Uint, 2)) => each::<u16>(file, f64::from),
        Some((TypeChar::Uint, 4)) => each::<u32>(file, f64::from),
        Some((TypeChar::Uint, 8)) => each::<u64>(file, |number| number as f64),
        Some((TypeChar::Float, 2)) => each::<npyz::half::f16>(file, f64::from),
        Some((TypeChar::Float, 4)) => each::<f32>(file, f64::from),
        Some((TypeChar::Float, 8)) => each::<f64>(file, |number| number),
        _ => Err(ReadError::new(
            WrongSize,
            format!(
                "its type is {}, and boards are whole or floating numbers",
                file.dtype().descr()
            ),
        )),
    }
}

/// Programs write an empty cell as 0, -1 or NaN.
fn cell(number: io::Result<f64>) -> Result<i16, ReadError> {
    match number.map_err(damaged)? {
        number if number.is_nan() || number == -1.0 => Ok(0),
        number if f64::from(number as i16) == number => Ok(number as i16),
        number => Err(ReadError::new(
            WrongCell,
            format!("it holds the number {number}, which is no digit"),
        )),
    }
}

/// One array, or those of an `.npz`: a column for each that holds boards. Arrays of other lengths,
/// as a training set's and a test set's are, make records of their own.
pub fn part(file: &str, arrays: Vec<(String, Vec<u8>)>) -> Result<Vec<Part>, ReadError> {
    let (mut columns, mut left_out) = (Vec::new(), Vec::new());
    for (name, bytes) in &arrays {
        match ArrayLines::new(Cursor::new(bytes), Some(bytes.len() as u64)) {
            Ok(lines) => columns.push((name, lines)),
            Err(error) if arrays.len() == 1 => return Err(error),
            Err(error) if error.kind() == WrongSize => {
                left_out.push(error.within(&format!("the array “{name}”: ")))
            }
            Err(error) => return Err(error.within(&format!("the array “{name}”: "))),
        }
    }
    check_size(columns.iter().map(|(_, lines)| lines.boards * 82).sum())?;
    columns.sort_by_key(|(_, lines)| lines.boards);
    let is_one = columns.len() == 1;
    let mut parts = Vec::new();
    for columns in columns.chunk_by_mut(|(_, one), (_, next)| one.boards == next.boards) {
        let text = if is_one {
            columns[0].1.by_ref().collect()
        } else {
            records(columns)
        };
        let from_zero = columns.iter().filter(|(_, lines)| lines.greatest == 8);
        let remarks = from_zero.map(|(name, _)| {
            if is_one {
                format!("The array {FROM_ZERO}")
            } else {
                format!("The array “{name}” {FROM_ZERO}")
            }
        });
        parts.push(Part {
            remarks: remarks.collect(),
            sheet: (!is_one).then(|| columns[0].0.clone()),
            ..Part::new(file, Ok(text?))
        });
    }
    match (parts.first_mut(), left_out.first()) {
        (None, Some(cause)) => return Err(cause.clone()),
        (None, None) => {}
        (Some(first), _) => first
            .remarks
            .extend(left_out.iter().map(|cause| format!("Left out {cause}."))),
    }
    Ok(parts)
}

fn records(columns: &mut [(&String, ArrayLines)]) -> Result<String, ReadError> {
    let mut text = String::new();
    for number in 1..=columns[0].1.boards {
        text += &format!("{{\"name\":\"board {number}\"");
        for (name, lines) in columns.iter_mut() {
            text += &format!(
                ",{}:\"{}\"",
                serde_json::Value::from(name.as_str()),
                lines.next_board()?
            );
        }
        text += "}\n";
        check_size(text.len() as u64)?;
    }
    Ok(text)
}
