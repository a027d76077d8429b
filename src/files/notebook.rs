//! A Jupyter notebook as one plain text: its cells' sources and printed outputs, in order.

use crate::ReadErrorKind::Unsupported;
use crate::{ReadError, check_size};
use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    source: Lines,
    #[serde(default)]
    outputs: Vec<Output>,
}

/// A stream has text, and a result has data.
#[derive(Deserialize)]
struct Output {
    text: Option<Lines>,
    data: Option<Data>,
}

#[derive(Deserialize)]
struct Data {
    #[serde(rename = "text/plain")]
    text: Option<Lines>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Whole(String),
    Apart(Vec<String>),
}

impl Lines {
    fn joined(self) -> String {
        match self {
            Self::Whole(text) => text,
            Self::Apart(lines) => lines.concat(),
        }
    }
}

pub fn text(json: &str) -> Result<String, ReadError> {
    check_size(json.len() as u64)?;
    let damaged = |error| ReadError::new(Unsupported, format!("this notebook is damaged: {error}"));
    let notebook: Notebook =
        serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(damaged)?;
    let mut text = String::new();
    // These headings name the boards, and keep one cell's rows apart from the next one's.
    for (cell, number) in notebook.cells.into_iter().zip(1..) {
        text += &format!("Cell {number} (source)\n{}\n\n", cell.source.joined());
        text.extend((!cell.outputs.is_empty()).then(|| format!("Cell {number} (output)\n")));
        // One print can arrive as several outputs, so only a result begins anew.
        for Output {
            text: printed,
            data,
        } in cell.outputs
        {
            text.extend(printed.map(Lines::joined));
            text.extend(
                data.and_then(|data| data.text)
                    .map(|result| format!("\n\n{}\n\n", result.joined())),
            );
        }
        text += "\n\n";
    }
    Ok(text)
}
