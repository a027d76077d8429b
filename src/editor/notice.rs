//! What the page tells the user, beside the report.

use super::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// It goes away by itself.
    Confirmation,
    /// It stays until it is taken or dismissed.
    Offer,
    Error,
    /// The text is one that the clipboard would not take.
    CopyByHand,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// A button's label, and what it does.
    pub action: Option<(&'static str, Event)>,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
            action: None,
        }
    }

    pub fn error(text: impl Into<String>) -> Self {
        Self::new(Tone::Error, text)
    }

    pub fn offering(self, label: &'static str, event: Event) -> Self {
        Self {
            action: Some((label, event)),
            ..self
        }
    }

    /// Long enough to read it slowly.
    pub fn lifetime_ms(&self) -> u32 {
        2500 + 50 * self.text.len() as u32
    }
}
