//! Tables with a column for each cell, or for each row. Those of one board become one field.

use super::{Raw, Record};

const TITLE: &str = "81 cells";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    /// The first column of each board, from the right.
    starts: Vec<usize>,
    /// How many columns a board takes.
    length: usize,
    width: usize,
}

impl Numbering {
    /// `None` unless 81 of the titles count the cells, or nine count rows and stand over them.
    pub fn of(records: &[Record]) -> Option<Self> {
        let has_rows = |numbering: &Self| {
            let start = numbering.starts[0];
            let is_row = |record: &Record| {
                record
                    .texts()
                    .skip(start)
                    .take(9)
                    .filter(|text| text.len() >= 9)
                    .count()
                    > 7
            };
            records.iter().any(|record| {
                is_row(record) && !record.fields.get(start..start + 9).is_some_and(are_titles)
            })
        };
        let titled = |length| {
            records
                .iter()
                .find_map(|titles| Self::titled(titles, length))
        };
        titled(81).or_else(|| titled(9).filter(has_rows))
    }

    fn titled(titles: &Record, length: usize) -> Option<Self> {
        let mut starts = Vec::new();
        let mut fields = &titles.fields[..];
        // From the right, because a title without a number would pass for 0.
        while let Some(start) = fields.windows(length).rposition(are_titles) {
            starts.push(start);
            fields = &fields[..start];
        }
        (!starts.is_empty()).then_some(Self {
            starts,
            length,
            width: titles.fields.len(),
        })
    }

    pub fn joined<'a>(&self, mut record: Record<'a>) -> Record<'a> {
        // A cell too many or too few must show in the board, and not shift into the next column.
        let mut length = (self.length + record.fields.len()).saturating_sub(self.width);
        for &start in &self.starts {
            let end =
                (start + std::mem::replace(&mut length, self.length)).min(record.fields.len());
            if let Some(cells @ [first, .., last]) = record.fields.get(start..end) {
                let field = Raw::new(
                    start,
                    self.text_of(cells).into(),
                    first.place.through(last.place),
                );
                record.fields.splice(start..end, [field]);
            }
        }
        for (column, field) in record.fields.iter_mut().enumerate() {
            field.column = column;
        }
        record
    }

    fn text_of(&self, cells: &[Raw]) -> String {
        let texts = cells.iter().map(|cell| cell.text.trim());
        if are_titles(cells) {
            TITLE.into()
        } else if texts.clone().filter(|text| !text.is_empty()).count() <= 1 {
            texts.collect()
        } else if self.length == 9 {
            texts.collect::<Vec<_>>().join("\n")
        } else {
            texts
                .map(|text| if text.is_empty() { "0" } else { text })
                .collect::<Vec<_>>()
                .join(" ")
        }
    }
}

/// As in 1 to 81, 0 to 80, r1c1 to r9c9, A1 to I9, or Row 1 to Row 9.
fn are_titles(fields: &[Raw]) -> bool {
    let number = |field: &Raw| {
        let figures = field.text.bytes().filter(u8::is_ascii_digit).take(3);
        (!field.text.is_empty())
            .then(|| figures.fold(0, |number, figure| 10 * number + usize::from(figure - b'0')))
    };
    let countings: [fn(usize) -> usize; 4] = [
        |at| at + 1,
        |at| at,
        |at| at / 9 * 10 + at % 9 + 11,
        |at| at % 9 + 1,
    ];
    let counts = |counting: &fn(usize) -> usize| {
        fields
            .iter()
            .enumerate()
            .all(|(at, field)| number(field) == Some(counting(at)))
    };
    matches!(fields.len(), 9 | 81)
        && countings.iter().any(counts)
        && fields.iter().any(|field| field.text.trim().len() > 1)
}
