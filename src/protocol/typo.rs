//! A refused text as a text box holds it.

use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Typo {
    /// With the one kind of line break that a text box has.
    pub text: String,
    /// The fault, in the UTF-16 units that a text box counts.
    pub selection: Option<Range<u32>>,
}

impl Typo {
    /// `fault` is in bytes.
    pub fn new(text: &str, fault: Option<Range<usize>>) -> Self {
        let unified = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
        let offset = |at: usize| Some(unified(text.get(..at)?).encode_utf16().count() as u32);
        Self {
            text: unified(text),
            selection: fault.and_then(|fault| Some(offset(fault.start)?..offset(fault.end)?)),
        }
    }

    /// A fault in no one place puts the caret at the end, where a key replaces nothing.
    pub fn caret(&self) -> Range<u32> {
        let end = self.text.encode_utf16().count() as u32;
        self.selection
            .clone()
            .filter(|fault| 2 * fault.len() < end as usize)
            .unwrap_or(end..end)
    }
}
