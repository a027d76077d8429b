//! What is heard once, for the whole page, so that it works wherever the focus is.

use super::dom::{CELL, closest};
use super::{Runtime, address, clipboard, files, folders};
use crate::editor::board::Edit;
use crate::editor::keys::{Focus, Key, event_for, typed};
use crate::editor::{Event, Overlay};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, CustomEvent, DragEvent, HashChangeEvent, KeyboardEvent, MouseEvent};

/// Each press of these counts, however quickly it follows the last.
const REPEATABLE: &str = "[role=gridcell], .keys, .history, .stepper, [aria-pressed], \
                          [aria-expanded], .handles, .turn, textarea, input, select";
/// A tap on these while the menu is open only closes that.
const UNDER_THE_MENU: &str = ".board, .keypad, .review, .straightened, .diagnosis, .list";

type Handler = Box<dyn Fn(&Rc<Runtime>, &web_sys::Event)>;

pub fn listen(runtime: &Rc<Runtime>) {
    let may_repeat = Cell::new(true);
    let handlers: [(_, Handler); 13] = [
        ("keydown", Box::new(key)),
        (
            "click",
            Box::new(move |runtime, event| click(runtime, event, &may_repeat)),
        ),
        ("focusin", Box::new(focus)),
        ("paste", Box::new(paste)),
        // Without this, a dropped file replaces the page.
        ("dragover", Box::new(|_, event| event.prevent_default())),
        ("drop", Box::new(drop)),
        ("hashchange", Box::new(change_fragment)),
        (
            "storage",
            Box::new(|runtime, _| runtime.send(Event::BoardsChanged)),
        ),
        ("popstate", Box::new(go_back)),
        ("shared-files", Box::new(take_shared)),
        ("typed-early", Box::new(begin_anew)),
        ("pagehide", Box::new(|runtime, _| runtime.store(false))),
        (
            "visibilitychange",
            Box::new(|runtime, _| runtime.store(false)),
        ),
    ];
    if let Some(tabs) = &runtime.tabs {
        let runtime = runtime.clone();
        EventListener::new(tabs, "message", move |_| runtime.send(Event::ListsChanged)).forget();
    }
    for (name, handler) in handlers {
        let runtime = runtime.clone();
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        EventListener::new_with_options(&window(), name, options, move |event| {
            if matches!(name, "keydown" | "click" | "focusin" | "drop") {
                runtime.focus.is_touched.set(true);
            }
            handler(&runtime, event)
        })
        .forget();
    }
}

fn is_in(event: &web_sys::Event, selector: &str) -> bool {
    closest(event.target(), selector).is_some()
}

/// From the event, because a save may have rewritten the address since.
fn change_fragment(runtime: &Rc<Runtime>, event: &web_sys::Event) {
    if let Some((_, fragment)) = event
        .unchecked_ref::<HashChangeEvent>()
        .new_url()
        .split_once('#')
    {
        runtime.send(Event::Navigated(format!("#{fragment}")));
    }
}

/// Each step of the history shows its own board. `change_fragment` sees to those with a fragment.
fn go_back(runtime: &Rc<Runtime>, _: &web_sys::Event) {
    let address = address::current();
    if !address.contains('#') {
        runtime.send(Event::Navigated(address));
    }
}

/// What was typed at the empty placeholder is meant for an empty board, unless the address has one.
fn begin_anew(runtime: &Rc<Runtime>, _: &web_sys::Event) {
    if address::current().is_empty() {
        runtime.send(Event::NewBoard);
    }
}

/// `web/boot.js` hands over what the system's share sheet sent.
fn take_shared(runtime: &Rc<Runtime>, event: &web_sys::Event) {
    let shared: js_sys::Array = event
        .unchecked_ref::<CustomEvent>()
        .detail()
        .unchecked_into();
    files::take_files(runtime, shared.iter().map(JsCast::unchecked_into).collect());
}

/// The menu must not stay open over a button that Tab has gone on to.
fn focus(runtime: &Rc<Runtime>, event: &web_sys::Event) {
    runtime
        .focus
        .was_on_button
        .set(is_in(event, "button, input, textarea"));
    if is_menu_open(runtime) && !is_in(event, ".more") && is_in(event, ":focus-visible") {
        runtime.send(Event::ToggleMenu);
    }
}

fn is_menu_open(runtime: &Runtime) -> bool {
    matches!(runtime.state().overlay(), Some(Overlay::Menu))
}

fn key(runtime: &Rc<Runtime>, event: &web_sys::Event) {
    let Some(press) = event.dyn_ref::<KeyboardEvent>() else {
        return;
    };
    let (name, code) = (press.key(), press.code());
    // A held Enter would press each button that comes to stand in the last one's place.
    if press.repeat() && name == "Enter" && is_in(event, "button") {
        return event.prevent_default();
    }
    // A text to copy by hand has the focus, but takes no typing.
    let is_typing_on =
        name == "Escape" || typed(&name).is_some() && !press.ctrl_key() && !press.meta_key();
    let is_by_hand = is_in(event, ".by-hand textarea") && is_typing_on;
    if is_by_hand {
        runtime.send(Event::DismissNotice);
        runtime.send(Event::CloseOverlay);
    }
    if is_in(event, "textarea, dialog") && (!is_by_hand || name == "Escape") {
        return;
    }
    if name == "Escape" {
        return runtime.send(Event::Escape);
    }
    let is_on_nothing = is_by_hand || !is_in(event, "body *");
    // The diagnosis takes the focus only to be scrolled.
    let focus = if is_on_nothing || is_in(event, CELL) {
        Focus::Grid
    } else if is_in(event, ".keypad") || is_in(event, "#diagnosis") && !name.starts_with("Arrow") {
        Focus::Keypad
    } else {
        Focus::Elsewhere
    };
    let key = Key {
        name: &name,
        code: &code,
        command: press.ctrl_key() || press.meta_key(),
        shift: press.shift_key(),
        alt: press.alt_key(),
        focus,
    };
    if let Some(meant) = event_for(key) {
        event.prevent_default();
        if !press.repeat() || matches!(meant, Event::Edit(Edit::Move(..))) {
            runtime.focus.was_clicked.set(is_on_nothing);
            runtime.send(meant);
        }
    }
}

/// The second half of a double click would land on whatever the first has put in its place.
fn click(runtime: &Rc<Runtime>, event: &web_sys::Event, may_repeat: &Cell<bool>) {
    let count = event.unchecked_ref::<MouseEvent>().detail();
    if count > 1 && !(may_repeat.get() && is_in(event, REPEATABLE)) {
        event.prevent_default();
        event.stop_propagation();
        runtime.focus.was_clicked.set(true);
        return runtime.after_drawing();
    }
    // A key that answers a question brings the next one, or its reply.
    let is_answer = is_in(event, ".keys") && runtime.state().is_asking();
    may_repeat.set(is_in(event, REPEATABLE) && !is_answer || count == 0);
    runtime
        .focus
        .was_clicked
        .set(count > 0 && is_in(event, "button, label") && !is_in(event, ".guesses"));
    if is_menu_open(runtime) && is_in(event, UNDER_THE_MENU) {
        event.prevent_default();
        event.stop_propagation();
        runtime.focus.was_clicked.set(true);
        runtime.send(Event::CloseOverlay);
    } else if is_menu_open(runtime) && !is_in(event, ".more, button") {
        runtime.send(Event::CloseOverlay);
    }
}

fn paste(runtime: &Rc<Runtime>, event: &web_sys::Event) {
    let Some(transfer) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else {
        return;
    };
    // A text box takes its own text, but would ignore a file in silence.
    if !is_in(event, "textarea")
        || transfer
            .get_data("text/plain")
            .is_ok_and(|text| text.is_empty())
    {
        event.prevent_default();
        clipboard::take(runtime, &transfer);
    }
}

/// A dropped file brings its path as text, so a drop prefers the file.
fn drop(runtime: &Rc<Runtime>, event: &web_sys::Event) {
    event.prevent_default();
    let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer() else {
        return;
    };
    match files::files_of(transfer.files()) {
        _ if folders::take(runtime, &transfer) => {}
        files if files.is_empty() => clipboard::take(runtime, &transfer),
        files => files::take_files(runtime, files),
    }
}
