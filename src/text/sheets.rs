//! Which sheet of a workbook is read.

use crate::ReadErrorKind::NoBoard;
use crate::{Choices, ReadError, Reader, Reading};
use serde::{Deserialize, Serialize};

/// One sheet of a workbook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    /// As on its tab.
    pub name: String,
    /// Its cells between tabs, a row to a line.
    pub text: String,
}

/// Reads each sheet, and gives those with boards by their indices. If none has any, gives the cause.
pub fn read_sheets(
    sheets: &[Worksheet],
    choices: &Choices,
) -> Result<Vec<(usize, Reading)>, ReadError> {
    let (mut readings, mut cause) = (Vec::new(), None::<ReadError>);
    for (index, sheet) in sheets.iter().enumerate() {
        match Reader::new(choices.clone()).read(&sheet.text, true) {
            Ok(reading) => readings.push((index, reading)),
            Err(error) if cause.as_ref().is_none_or(|cause| cause.kind() == NoBoard) => {
                cause = Some(error)
            }
            Err(_) => {}
        }
    }
    match readings.is_empty() {
        true => Err(cause.unwrap_or_else(|| ReadError::new(NoBoard, "the workbook is empty"))),
        false => Ok(readings),
    }
}
