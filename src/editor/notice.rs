//! What the page tells the user, beside the report.

use super::effect::{Effect, Part};
use super::event::Event;
use super::outbox::Outbox;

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
    /// Each button's label, and what it does.
    pub actions: Vec<(String, Event)>,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
            actions: Vec::new(),
        }
    }

    pub fn error(text: impl Into<String>) -> Self {
        Self::new(Tone::Error, text)
    }

    pub fn confirmation(text: impl Into<String>) -> Self {
        Self::new(Tone::Confirmation, text)
    }

    pub fn offering(mut self, label: &str, event: Event) -> Self {
        self.actions.push((label.into(), event));
        self
    }

    /// Long enough to read it slowly.
    fn lifetime_ms(&self) -> u32 {
        2500 + 50 * self.text.len() as u32
    }
}

/// One notice at a time, and beside it the warning that a board is not saved.
#[derive(Debug, Default)]
pub struct Notices {
    shown: Option<Notice>,
    /// Tells the end of an earlier confirmation from that of this one.
    number: u32,
    unsaved: Unsaved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Unsaved {
    #[default]
    No,
    Told,
    Dismissed,
}

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    /// Another error is more urgent, and this one returns when that has gone.
    pub fn warns_of_unsaved(&self) -> bool {
        self.unsaved == Unsaved::Told
            && self.shown().is_none_or(|notice| notice.tone != Tone::Error)
    }

    pub fn tell(&mut self, notice: Notice, effects: &mut Outbox) {
        self.number += 1;
        if notice.tone == Tone::Confirmation {
            effects.push(Effect::Later(
                notice.lifetime_ms(),
                Event::NoticeExpired(self.number),
            ));
        }
        effects.push(Effect::Reveal(Part::Message));
        self.shown = Some(notice);
    }

    pub fn note_saving(&mut self, is_saved: bool, effects: &mut Outbox) {
        if is_saved {
            self.unsaved = Unsaved::No;
        } else if self.unsaved == Unsaved::No {
            self.unsaved = Unsaved::Told;
            effects.push(Effect::Reveal(Part::Message));
        }
    }

    pub fn expire(&mut self, number: u32) {
        self.shown.take_if(|_| number == self.number);
    }

    pub fn dismiss(&mut self) {
        let dismissed = self
            .shown
            .take_if(|notice| notice.tone != Tone::Confirmation);
        if dismissed.is_none() && self.unsaved == Unsaved::Told {
            self.unsaved = Unsaved::Dismissed;
        }
    }

    pub fn clear(&mut self) {
        self.shown = None;
    }

    pub fn keep_only(&mut self, tone: Tone) {
        self.shown.take_if(|notice| notice.tone != tone);
    }
}
