//! What the event in hand has asked of the browser and the workers so far.

use super::board::Handle;
use super::effect::Effect;
use sudoku_checker::protocol::{Id, Request};

pub struct Outbox {
    effects: Vec<Effect>,
    last_id: Id,
}

impl Outbox {
    /// `writer` tells this page load's ids from those of any other.
    pub fn new(writer: u32) -> Self {
        Self {
            effects: Vec::new(),
            last_id: Id::from(writer) << 32,
        }
    }

    pub fn new_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Gives the number that the reply will bear.
    pub fn ask(&mut self, request: Request) -> Id {
        self.ask_with(request, None)
    }

    pub fn ask_with(&mut self, request: Request, file: Option<Handle>) -> Id {
        let number = self.new_id();
        self.push(Effect::Ask(number, request.into(), file));
        number
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
