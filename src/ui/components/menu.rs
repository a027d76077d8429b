//! What lies behind `More`: the rarer buttons, the examples and the key help.

use super::Send;
use super::button::{checkbox, clicking, flag, icon_button};
use super::examples::example_buttons;
use super::icon::Icon;
use crate::editor::board::{Direction, Edit};
use crate::editor::outlook::{Next, Outlook};
use crate::editor::{AppState, Dialog, Event, Overlay, Purpose};
use yew::prelude::*;

/// All that the toolbar and its menu depend on, so that most keys do not redraw them.
#[derive(Clone, Copy, PartialEq)]
pub struct Tools {
    pub can_undo: bool,
    pub can_redo: bool,
    pub has_answers: bool,
    pub has_clues: bool,
    can_fill_marks: bool,
    /// The button's label, unless it is on the screen or would not help.
    diagnose: Option<&'static str>,
    is_strict: bool,
    is_menu_open: bool,
    /// That dialog has a `Copy link` of its own.
    pub is_sharing: bool,
    has_advice: bool,
    next: Next,
}

impl Tools {
    pub fn of(state: &AppState, outlook: &Outlook) -> Self {
        let slots = &state.draft().sheet().0;
        Self {
            can_undo: state.can_travel(Direction::Back),
            can_redo: state.can_travel(Direction::Forward),
            has_answers: slots
                .iter()
                .any(|slot| slot.digit.is_some() && !slot.is_clue),
            has_clues: slots.iter().any(|slot| slot.is_clue),
            can_fill_marks: slots
                .iter()
                .any(|slot| slot.digit.is_none() && !slot.shows_marks()),
            diagnose: (!matches!(outlook.next, Next::Diagnose | Next::CheckAsClassic))
                .then(|| outlook.diagnose_label()),
            is_strict: state.draft().rule.is_strict,
            is_menu_open: matches!(state.overlay(), Some(Overlay::Menu)),
            is_sharing: matches!(state.overlay(), Some(Overlay::Share)),
            has_advice: state.advice().is_some(),
            next: outlook.next,
        }
    }
}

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
            <button
                type="button"
                class="tool bare"
                aria-expanded={flag(tools.is_menu_open)}
                onclick={clicking(send, Event::ToggleMenu)}
            >
                {Icon::MORE.draw()}<span>{"More"}</span>
            </button>
            <div class="menu" hidden={!tools.is_menu_open}>
                <div class="items">if tools.is_menu_open { {items(tools, send)} }</div>
                {checkbox(
                    "Count empty cells as mistakes", tools.is_strict, Event::ToggleStrict, send
                )}
                if tools.is_menu_open { {help(tools, send)} }
            </div>
        </div>
    }
}

/// Each stands here only while it is not on the screen.
fn items(tools: &Tools, send: &Send) -> Html {
    let has_board = tools.next != Next::Begin;
    let can_lock = tools.has_answers && !tools.has_clues;
    let can_answer = (tools.has_answers || tools.has_clues) && tools.next != Next::CheckAsClassic;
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
            has_board,
            "Import",
            "narrow-only",
            Icon::IMPORT,
            Event::Open(Dialog::Import(Purpose::Open)),
        ),
        (
            true,
            "Export",
            "narrow-only",
            Icon::EXPORT,
            Event::Open(Dialog::Export),
        ),
        (
            has_board && !tools.has_advice,
            "Share",
            "",
            Icon::SHARE,
            Event::Open(Dialog::Share),
        ),
        (
            tools.diagnose.is_some(),
            tools.diagnose.unwrap_or_default(),
            "",
            Icon::CHECK,
            Event::Diagnose,
        ),
        (
            can_answer,
            "Show this cell",
            "",
            Icon::CELL,
            Event::ShowCell,
        ),
        (
            can_answer,
            "Show solution",
            "",
            Icon::SOLUTION,
            Event::ShowSolution,
        ),
        (
            !tools.has_clues,
            "Lock clues",
            if can_lock { "narrow-only" } else { "" },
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
            tools.can_fill_marks,
            "Fill marks",
            "",
            Icon::MARKS,
            Event::Edit(Edit::FillMarks),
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
        (true, "Help", "", Icon::HELP, Event::Open(Dialog::Help)),
    ];
    items
        .into_iter()
        .filter(|item| item.0)
        .map(|(_, label, class, icon, event)| icon_button(label, class, icon, event, send))
        .collect()
}

fn help(tools: &Tools, send: &Send) -> Html {
    html! {
        <>
            if tools.next != Next::Begin {
                <h2>{"Examples"}</h2>
                <div class="chips">{example_buttons(send)}</div>
            }
            <div class="key-help">
                <h2>{"Keys"}</h2>
                <dl>for (key, effect) in KEYS { <dt>{key}</dt><dd>{effect}</dd> }</dl>
                <p>{"On a Mac, use Cmd for Ctrl."}</p>
            </div>
            <p>
                {"Boards and pictures stay on this device. "}<a href="licences.txt">{"Licences"}</a>
            </p>
        </>
    }
}
