//! The import dialog's text box.

use std::ops::Range;
use sudoku_checker::protocol::Typo;

/// What the user typed is never replaced: a refused text stands in front of it until it is done
/// with.
#[derive(Debug, Default)]
pub struct TextBox {
    typed: String,
    refused: Option<String>,
    /// The fault, in the box's own units.
    pub selection: Option<Range<u32>>,
}

impl TextBox {
    pub fn text(&self) -> &str {
        self.refused.as_ref().unwrap_or(&self.typed)
    }

    pub fn hides_typing(&self) -> bool {
        self.refused.is_some() && !self.typed.is_empty()
    }

    pub fn change(&mut self, text: String) {
        self.selection = None;
        match &mut self.refused {
            Some(refused) if !self.typed.is_empty() => *refused = text,
            _ => (self.typed, self.refused) = (text, None),
        }
    }

    pub fn refuse(&mut self, typo: Typo) {
        self.selection = typo.selection;
        self.refused = Some(typo.text).filter(|text| *text != self.typed);
    }

    pub fn restore(&mut self) {
        (self.refused, self.selection) = (None, None);
    }

    pub fn accept(&mut self, text: &str) {
        self.restore();
        if self.typed == text {
            self.typed.clear();
        }
    }
}
