//! Long work, in slices that leave the page free for typing.

use super::App;
use crate::ui::message::Message;
use gloo::timers::callback::Timeout;
use gloo::utils::window;

/// With the drawing that follows, this keeps every task well under 50 ms.
const SLICE_MS: f64 = 12.0;

impl App {
    /// One slice of the most urgent long work, with the next to follow if any is left.
    pub(super) fn work(&mut self) {
        if let Some(advice) = self
            .advice
            .as_mut()
            .filter(|advice| advice.progress().is_some())
        {
            self.may_lose_focus |= for_a_slice(&mut || advice.advance());
        } else if let Some(mut incoming) = self.incoming.take() {
            let is_done = for_a_slice(&mut || incoming.import.advance());
            self.load_first_board(&mut incoming);
            if is_done {
                self.finish_import(incoming);
            } else {
                self.incoming = Some(incoming);
            }
        } else if let Some(collection) = self
            .collection
            .as_mut()
            .filter(|collection| collection.is_counting())
        {
            self.may_lose_focus |= for_a_slice(&mut || collection.advance());
            collection.refresh();
        } else {
            return;
        }
        let send = self.send.clone();
        self.next_slice = Some(Timeout::new(0, move || send.emit(Message::Tick)));
    }
}

/// Repeats the step until it says it is done, which gives true, or until the slice is over.
fn for_a_slice(step: &mut dyn FnMut() -> bool) -> bool {
    let clock = window().performance();
    let now = || clock.as_ref().map_or(f64::INFINITY, |clock| clock.now());
    let end = now() + SLICE_MS;
    while !step() {
        if now() >= end {
            return false;
        }
    }
    true
}
