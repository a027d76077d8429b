//! What lies behind `More`: the rarer buttons, the examples and the key help.

use super::Send;
use super::button::{button, checkbox, clicking, flag, icon_button};
use super::icon::Icon;
use super::status::Next;
use super::toolbar::Tools;
use crate::editor::{Dialog, EXAMPLES, Edit, Event};
use yew::prelude::*;

const KEYS: [(&str, &str); 10] = [
    ("1 to 9", "fill the cell and move on"),
    ("0 . Space", "leave it empty and move on"),
    ("Backspace", "take back the last digit"),
    ("Delete", "empty the cell"),
    ("Insert, Shift+Delete", "insert or remove a cell"),
    ("C", "mark or unmark a clue"),
    ("P", "pencil on and off"),
    ("Arrows, Home, End", "move"),
    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
    ("Ctrl+V", "paste a board or a picture"),
];

pub fn menu(tools: &Tools, send: &Send) -> Html {
    html! {
        <div class="more">
            <button type="button" class="tool bare" aria-expanded={flag(tools.is_menu_open)} onclick={clicking(send, Event::ToggleMenu)}>
                {Icon::MORE.draw()}<span>{"More"}</span>
            </button>
            <div class="menu" hidden={!tools.is_menu_open}>
                <div class="items">if tools.is_menu_open { {items(tools, send)} }</div>
                {checkbox("Count empty cells as mistakes", tools.is_strict, Event::ToggleStrict, send)}
                if tools.is_menu_open { {help(tools, send)} }
            </div>
        </div>
    }
}

/// Each stands here only while it is not on the screen.
fn items(tools: &Tools, send: &Send) -> Html {
    let items = [
        (
            tools.next != Next::NewBoard,
            "New board",
            "",
            Icon::NEW,
            Event::NewBoard,
        ),
        (
            true,
            "Recent",
            "narrow-only",
            Icon::RECENT,
            Event::Open(Dialog::Recent),
        ),
        (
            tools.next != Next::Begin,
            "Import",
            "narrow-only",
            Icon::IMPORT,
            Event::Open(Dialog::Import),
        ),
        (
            true,
            "Export",
            "narrow-only",
            Icon::EXPORT,
            Event::Open(Dialog::Export),
        ),
        (
            tools.next != Next::Begin,
            "Gallery",
            "touch-only",
            Icon::GALLERY,
            Event::PickPicture(false),
        ),
        (
            !matches!(tools.next, Next::Diagnose(_)),
            "Am I on track?",
            "",
            Icon::CHECK,
            Event::Diagnose,
        ),
        (
            tools.has_answers || !tools.has_clues,
            "Lock clues",
            if tools.has_answers && !tools.has_clues {
                "narrow-only"
            } else {
                ""
            },
            Icon::LOCK,
            Event::Edit(Edit::LockClues),
        ),
        (
            tools.has_clues,
            "Unlock clues",
            "",
            Icon::LOCK,
            Event::Edit(Edit::UnlockClues),
        ),
        (
            true,
            "Insert cell",
            "",
            Icon::INSERT,
            Event::Edit(Edit::InsertCell),
        ),
        (
            true,
            "Remove cell",
            "",
            Icon::REMOVE,
            Event::Edit(Edit::RemoveCell),
        ),
    ];
    items
        .into_iter()
        .filter(|item| item.0)
        .map(|(_, label, class, icon, event)| icon_button(label, class, icon, event, send))
        .collect()
}

pub fn example_buttons(send: &Send) -> Html {
    EXAMPLES
        .iter()
        .enumerate()
        .map(|(index, (name, _))| button(*name, "chip", Event::Example(index), send))
        .collect()
}

fn help(tools: &Tools, send: &Send) -> Html {
    html! {
        <>
            if tools.next != Next::Begin {
                <h2>{"Examples"}</h2>
                <div class="chips">{example_buttons(send)}</div>
            }
            <h2>{"Keys"}</h2>
            <dl>for (key, effect) in KEYS { <dt>{key}</dt><dd>{effect}</dd> }</dl>
            <p>{"On a Mac, use Cmd for Ctrl. Boards and pictures stay on this device. "}<a href="licences.txt">{"Licences"}</a></p>
        </>
    }
}
