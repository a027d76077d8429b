//! The title, undo and redo, and the ways in and out.

use super::Send;
use super::button::{Button, icon_button};
use super::icon::Icon;
use super::menu::{Tools, menu};
use crate::editor::board::Edit;
use crate::editor::sharing::Export;
use crate::editor::{Dialog, Event, Purpose};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tools: Tools,
    /// The name of the list's entry that is on the grid.
    pub entry: Option<AttrValue>,
    pub send: Send,
}

#[component]
pub fn Toolbar(Props { tools, entry, send }: &Props) -> Html {
    html! {
        <>
            <div class="title">
                <h1>{"Sudoku Checker"}</h1>
                if let Some(name) = entry { <p>{name.clone()}</p> }
            </div>
            <div class="history">
                <Button
                    label="Undo"
                    class="tool"
                    icon={Icon::UNDO}
                    event={Event::Undo}
                    disabled={!tools.can_undo}
                    {send}
                />
                <Button
                    label="Redo"
                    class="tool"
                    icon={Icon::REDO}
                    event={Event::Redo}
                    disabled={!tools.can_redo}
                    {send}
                />
                if tools.has_answers && !tools.has_clues {
                    {icon_button(
                        "Lock clues",
                        "tool wide-only",
                        Icon::LOCK,
                        Event::Edit(Edit::LockClues),
                        send
                    )}
                }
            </div>
            <div class="tools">
                {icon_button("Photo", "tool", Icon::CAMERA, Event::PickPicture(true), send)}
                {icon_button(
                    "Import",
                    "tool wide-only",
                    Icon::IMPORT,
                    Event::Open(Dialog::Import(Purpose::Open)),
                    send
                )}
                {icon_button(
                    "Export", "tool wide-only", Icon::EXPORT, Event::Open(Dialog::Export), send
                )}
                {icon_button(
                    "Copy link",
                    if tools.is_sharing { "tool unseen" } else { "tool" },
                    Icon::LINK,
                    Event::Copy(Export::Link),
                    send
                )}
                {icon_button(
                    "Recent", "tool wide-only", Icon::RECENT, Event::Open(Dialog::Recent), send
                )}
                {menu(tools, send)}
            </div>
        </>
    }
}
