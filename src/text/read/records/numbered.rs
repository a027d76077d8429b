//! Tables with a column for each cell. The 81 of a board become one field.

use super::{Field, Record};

const TITLE: &str = "81 cells";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    /// The first column of each board, from the right.
    starts: Vec<usize>,
    width: usize,
}

impl Numbering {
    /// `None` unless 81 of these titles count the cells: 1 to 81, 0 to 80, r1c1 to r9c9 or A1 to I9.
    pub fn of(titles: &Record) -> Option<Self> {
        let mut starts = Vec::new();
        let mut fields = &titles.fields[..];
        // From the right, because a title without a number would pass for 0.
        while let Some(start) = fields.windows(81).rposition(are_titles) {
            starts.push(start);
            fields = &fields[..start];
        }
        (!starts.is_empty()).then_some(Self {
            starts,
            width: titles.fields.len(),
        })
    }

    pub fn joined<'a>(&self, mut record: Record<'a>) -> Record<'a> {
        // A cell too many or too few must show in the board, and not shift into the next column.
        let mut length = (81 + record.fields.len()).saturating_sub(self.width);
        for &start in &self.starts {
            let end = (start + std::mem::replace(&mut length, 81)).min(record.fields.len());
            if let Some(cells @ [first, .., last]) = record.fields.get(start..end) {
                let field = Field {
                    column: start,
                    text: text_of(cells).into(),
                    place: first.place.through(last.place),
                };
                record.fields.splice(start..end, [field]);
            }
        }
        record
            .fields
            .iter_mut()
            .enumerate()
            .for_each(|(column, field)| field.column = column);
        record
    }
}

fn are_titles(fields: &[Field]) -> bool {
    let number = |field: &Field| {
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
    fields.len() == 81
        && countings.iter().any(counts)
        && fields.iter().any(|field| field.text.trim().len() > 1)
}

fn text_of(cells: &[Field]) -> String {
    let texts = cells.iter().map(|cell| cell.text.trim());
    if are_titles(cells) {
        TITLE.into()
    } else if texts.clone().filter(|text| !text.is_empty()).count() <= 1 {
        texts.collect()
    } else {
        texts
            .map(|text| if text.is_empty() { "0" } else { text })
            .collect::<Vec<_>>()
            .join(" ")
    }
}
