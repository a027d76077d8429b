//! A workbook's sheets, each as the CSV that the reader takes.

use super::Part;
use crate::ReadErrorKind::{TooLarge, Unsupported};
use crate::{ReadError, check_size};
use calamine::{
    Data, DataRef, Range, Reader, SheetType, SheetVisible, Sheets, open_workbook_auto_from_rs,
};
use quick_xml::events::{BytesStart, Event};
use std::collections::BTreeMap;
use std::io::Cursor;

/// Of all sheets, with the empty ones between those that are used.
const MOST_CELLS: u64 = 2_000_000;
/// A number this large has lost digits, and is written as a spreadsheet shows it.
const ROUNDED: f64 = 1e16;

/// By row and column, from 0.
type Cells = BTreeMap<(u32, u32), String>;

/// The visible sheets of an `.xlsx`, `.xls`, `.xlsb` or `.ods` file. Hidden ones are mentioned.
pub fn sheets(file: &str, bytes: &[u8]) -> Result<Vec<Part>, ReadError> {
    let mut book = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let (mut parts, mut remarks, mut bytes, mut area) = (Vec::new(), Vec::new(), 0, 0);
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible {
            remarks.push(format!(
                "The sheet “{}” is hidden, and was left out.",
                sheet.name
            ));
        } else if sheet.typ == SheetType::WorkSheet {
            let text = as_csv(&cells_of(&mut book, &sheet.name, &mut bytes)?, &mut area)?;
            parts.push(Part {
                sheet: Some(sheet.name),
                ..Part::new(file, Ok(text))
            });
        }
    }
    parts
        .first_mut()
        .ok_or(ReadError::new(Unsupported, "this workbook shows no sheet"))?
        .remarks = remarks;
    Ok(parts)
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    let advice = "Copy the board there, and paste it";
    ReadError::new(
        Unsupported,
        format!("it is no workbook, or is damaged or locked ({error}). {advice}"),
    )
}

fn check_area(cells: u64) -> Result<(), ReadError> {
    const CAUSE: &str = "its sheets span more than the limit of 2 million cells. Look for a stray \
                         cell far from the others";
    if cells > MOST_CELLS {
        Err(ReadError::new(TooLarge, CAUSE))
    } else {
        Ok(())
    }
}

/// An `.ods` file says "this row, a million times", and the library makes room for each cell.
pub fn check_repeats(content: &[u8]) -> Result<(), ReadError> {
    let times = |tag: &BytesStart, name: &str| {
        let times = tag.try_get_attribute(name).ok().flatten();
        times
            .and_then(|times| times.value.parse::<u32>().ok())
            .map_or(1, u64::from)
    };
    let mut reader = quick_xml::Reader::from_reader(content);
    let [
        mut area,
        mut rows,
        mut columns,
        mut height,
        mut width,
        mut copies,
        mut row_copies,
        mut text,
    ] = [0_u64; 8];
    loop {
        let event = reader.read_event().map_err(damaged)?;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => (area, rows, height, width) = (area + height * width, 0, 0, 0),
                "table:table-row" => {
                    row_copies = times(tag, "table:number-rows-repeated");
                    (rows, columns) = (rows + row_copies, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = times(tag, "table:number-columns-repeated");
                    (columns, copies) = (columns + repeats, repeats * row_copies);
                    let is_content = |attribute: quick_xml::events::attributes::Attribute| {
                        attribute.key.as_ref().starts_with("office:")
                            || attribute.key.as_ref() == "table:formula"
                    };
                    if tag.attributes().flatten().any(is_content) {
                        (height, width) = (rows, width.max(columns));
                        text = text.saturating_add(copies.saturating_mul(tag.len() as u64 / 16));
                    }
                }
                "text:s" => text = text.saturating_add(copies.saturating_mul(times(tag, "text:c"))),
                _ => {}
            },
            Event::Text(words) => {
                text = text.saturating_add(copies.saturating_mul(words.trim().len() as u64))
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        check_area(height.saturating_mul(width).saturating_add(area))?;
        check_size(text)?;
    }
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
        let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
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
fn as_csv(cells: &Cells, area: &mut u64) -> Result<String, ReadError> {
    let [height, width] = cells
        .keys()
        .fold([0, 0], |[height, width], &(row, column)| {
            [height.max(row), width.max(column)]
        })
        // A sheet has no edge. One more empty row and column show the reader where a puzzle's own
        // could be.
        .map(|last| last.saturating_add(2));
    *area = area.saturating_add(u64::from(height) * u64::from(width));
    check_area(*area)?;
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
