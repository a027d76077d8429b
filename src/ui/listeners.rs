//! Every event but a button's. They are heard once, on the document, so keys, pastes and drops work
//! wherever the focus is.

use super::dom::{cell_of, closest};
use super::message::{Command, Message, Notice};
use super::transfer::from_transfer;
use crate::editor::Action;
use crate::editor::keys::{Key, action_for};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlInputElement, KeyboardEvent};
use yew::Callback;

const CELL: &str = "[role=gridcell]";

type Handler = fn(&Event) -> Option<Message>;

/// An event that gives a message is the page's, and the browser does nothing more with it.
pub fn listen(send: &Callback<Message>) {
    let handlers: [(_, Handler); 8] = [
        ("keydown", key),
        ("click", click),
        ("focusin", |event| {
            // A screen reader can move the focus to any cell.
            is_in(event, "[role=gridcell][tabindex='-1']").then_some(Message::FocusEnteredGrid)
        }),
        ("paste", paste),
        ("dragover", drag),
        ("drop", drop),
        ("change", pick),
        ("close", close),
    ];
    for (name, handler) in handlers {
        let send = send.clone();
        // On the way down, because a dialog's `close` does not bubble.
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        let listener = EventListener::new_with_options(&document(), name, options, move |event| {
            if let Some(message) = handler(event) {
                event.prevent_default();
                send.emit(message);
            }
        });
        listener.forget();
    }
}

fn is_in(event: &Event, selector: &str) -> bool {
    closest(event.target(), selector).is_some()
}

fn key(event: &Event) -> Option<Message> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    if is_in(event, "textarea, dialog") {
        return None;
    }
    let key = Key {
        name: &event.key(),
        code: &event.code(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        in_grid: is_in(event, CELL),
    };
    action_for(key).map(Message::Key)
}

fn click(event: &Event) -> Option<Message> {
    Some(Message::Key(Action::Select(cell_of(&closest(
        event.target(),
        CELL,
    )?)?)))
}

fn pick(event: &Event) -> Option<Message> {
    let picker: HtmlInputElement = closest(event.target(), "[type=file]")?.unchecked_into();
    let file = picker.files()?.get(0)?;
    // Or choosing the same file again, once it is corrected, would be no change.
    picker.set_value("");
    Some(Message::File(file))
}

/// The event comes late, by when a dialog may be open again.
fn close(_: &Event) -> Option<Message> {
    let is_open = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    (!is_open).then_some(Message::Pressed {
        command: Command::CloseDialog,
        by_pointer: false,
    })
}

fn paste(event: &Event) -> Option<Message> {
    let transfer = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let message = from_transfer(&transfer, false);
    // A text box takes its own text, but would ignore a file in silence.
    (!is_in(event, "textarea") || matches!(message, Message::File(_))).then_some(message)
}

/// Without this, a dropped file replaces the page.
fn drag(event: &Event) -> Option<Message> {
    event.prevent_default();
    None
}

fn drop(event: &Event) -> Option<Message> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer()?;
    if transfer.files().is_some_and(|files| files.length() > 1) {
        return Some(Message::Tell(Notice::Error(
            "Drop one file at a time.".into(),
        )));
    }
    Some(from_transfer(&transfer, true))
}
