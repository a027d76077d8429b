//! The title, undo and redo, and the ways in and out.

use super::Send;
use super::button::{Button, icon_button};
use super::icon::Icon;
use super::menu::menu;
use super::status::Next;
use crate::editor::{AppState, Dialog, Edit, Event, Export};
use yew::prelude::*;

/// All that the toolbar and its menu depend on, so that most keys do not redraw them.
#[derive(Clone, Copy, PartialEq)]
pub struct Tools {
    can_undo: bool,
    can_redo: bool,
    pub has_answers: bool,
    pub has_clues: bool,
    pub is_strict: bool,
    pub is_menu_open: bool,
    pub next: Next,
}

impl Tools {
    pub fn of(state: &AppState, next: Next) -> Self {
        let slots = &state.draft().sheet().0;
        Self {
            can_undo: state.tab.can_undo(),
            can_redo: state.tab.can_redo(),
            has_answers: slots
                .iter()
                .any(|slot| slot.digit.is_some() && !slot.is_clue),
            has_clues: slots.iter().any(|slot| slot.is_clue),
            is_strict: state.draft().strict,
            is_menu_open: state.is_menu_open,
            next,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tools: Tools,
    pub send: Send,
}

#[component]
pub fn Toolbar(Props { tools, send }: &Props) -> Html {
    html! {
        <>
            <h1>{"Sudoku Checker"}</h1>
            <div class="history">
                <Button label="Undo" class="tool" icon={Icon::UNDO} event={Event::Undo} disabled={!tools.can_undo} {send} />
                <Button label="Redo" class="tool" icon={Icon::REDO} event={Event::Redo} disabled={!tools.can_redo} {send} />
                if tools.has_answers && !tools.has_clues {
                    {icon_button("Lock clues", "tool wide-only", Icon::LOCK, Event::Edit(Edit::LockClues), send)}
                }
            </div>
            <div class="tools">
                {icon_button("Photo", "tool", Icon::CAMERA, Event::PickPicture(true), send)}
                {icon_button("Import", "tool wide-only", Icon::IMPORT, Event::Open(Dialog::Import), send)}
                {icon_button("Export", "tool wide-only", Icon::EXPORT, Event::Open(Dialog::Export), send)}
                {icon_button("Copy link", "tool", Icon::LINK, Event::Copy(Export::Link), send)}
                {icon_button("Recent", "tool wide-only", Icon::RECENT, Event::Open(Dialog::Recent), send)}
                {menu(tools, send)}
            </div>
        </>
    }
}
