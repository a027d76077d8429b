//! A workbook's sheets, each as the CSV that the reader takes.

use crate::ReadErrorKind::{TooLarge, Unsupported};
use crate::{ReadError, Worksheet, check_size};
use calamine::{Data, DataRef, Range, Reader, Sheets, open_workbook_auto_from_rs};
use std::collections::BTreeMap;
use std::io::Cursor;

/// Of a sheet, with the empty ones between those that are used.
const MOST_CELLS: u64 = 8_000_000;
/// A number this large has lost digits, and is written as a spreadsheet shows it.
const ROUNDED: f64 = 1e16;

/// By row and column, from 0.
type Cells = BTreeMap<(u32, u32), String>;

/// The sheets of an `.xlsx`, `.xls`, `.xlsb` or `.ods` file that hold anything.
pub fn worksheets(file: &[u8]) -> Result<Vec<Worksheet>, ReadError> {
    check_size(file.len() as u64)?;
    let mut book = open_workbook_auto_from_rs(Cursor::new(file)).map_err(damaged)?;
    let (mut sheets, mut bytes) = (Vec::new(), 0);
    for name in book.sheet_names() {
        let cells = cells_of(&mut book, &name, &mut bytes)?;
        if !cells.is_empty() {
            sheets.push(Worksheet {
                text: as_csv(&cells)?,
                name,
            });
        }
    }
    Ok(sheets)
}

fn damaged<Cause>(_: Cause) -> ReadError {
    ReadError::new(
        Unsupported,
        "it is no workbook, or is damaged or locked. Copy the cells and paste them, or save them as CSV",
    )
}

/// `bytes` counts the text of all sheets, as a small file can unpack to a huge one.
fn cells_of(
    book: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
    bytes: &mut u64,
) -> Result<Cells, ReadError> {
    let mut cells = Cells::new();
    let mut add = |place, data: &Data| {
        let text = match data {
            Data::Float(number) if *number >= ROUNDED => format!("{number:.5E}").replace('E', "E+"),
            other => other.to_string(),
        };
        *bytes += text.len() as u64 + 1;
        cells.extend((!text.is_empty()).then_some((place, text)));
        check_size(*bytes)
    };
    // Cell by cell where that is possible: a range would take room for every empty cell too.
    if let Sheets::Xlsx(book) = book {
        // A chart is a sheet without cells.
        let Ok(mut reader) = book.worksheet_cells_reader(name) else {
            return Ok(Cells::new());
        };
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            add(
                cell.get_position(),
                &DataRef::clone(cell.get_value()).into(),
            )?;
        }
    } else {
        let range: Range<Data> = book.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            add((top + row as u32, left + column as u32), data)?;
        }
    }
    Ok(cells)
}

/// From the first row on, so that an entry's line is its row.
fn as_csv(cells: &Cells) -> Result<String, ReadError> {
    let [height, width] = cells
        .keys()
        .fold([0, 0], |[height, width], &(row, column)| {
            [height.max(row), width.max(column)]
        })
        .map(|last| last.saturating_add(1));
    if u64::from(height) * u64::from(width) > MOST_CELLS {
        return Err(ReadError::new(
            TooLarge,
            "a sheet is over the limit of 8 million cells",
        ));
    }
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b'\t')
        .from_writer(Vec::new());
    for row in 0..height {
        writer
            .write_record(
                (0..width).map(|column| cells.get(&(row, column)).map_or("", String::as_str)),
            )
            .map_err(damaged)?;
    }
    String::from_utf8(writer.into_inner().map_err(damaged)?).map_err(damaged)
}
