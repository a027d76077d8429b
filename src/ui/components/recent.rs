//! The list of recent boards.

use super::Send;
use super::button::{button, clicking, icon_button};
use super::icon::Icon;
use crate::editor::Event;
use crate::editor::board::Sheet;
use crate::editor::saving::{RecentBoard, RecentBoards};
use sudoku_checker::protocol::RecentList;
use yew::prelude::*;

pub fn recent(recent: &RecentBoards, send: &Send) -> Html {
    let lines = |boards: &[RecentBoard]| {
        boards
            .iter()
            .map(|board| line(board, send))
            .collect::<Html>()
    };
    // The way back stands where the board stood, and so is in view.
    let (before, after) = recent
        .boards
        .split_at(recent.place_of_deleted().unwrap_or(recent.boards.len()));
    html! {
        <>
            if recent.boards.is_empty() && recent.lists.is_empty() {
                <p class="quiet">
                    {"No boards yet. The last 50 that you edit in this browser are kept here."}
                </p>
            }
            <div class="recent">
                if recent.has_deleted_list {
                    <div class="deleted">
                        {button("Restore the deleted list", "soft", Event::RestoreRecent, send)}
                    </div>
                }
                if !recent.lists.is_empty() {
                    <ul class="entries">
                        for (list, age) in &recent.lists { {list_line(list, age, send)} }
                    </ul>
                }
                if !before.is_empty() { <ul class="entries">{lines(before)}</ul> }
                if recent.place_of_deleted().is_some() {
                    <div class="deleted">
                        {button("Restore the deleted board", "soft", Event::RestoreRecent, send)}
                    </div>
                }
                if !after.is_empty() { <ul class="entries">{lines(after)}</ul> }
            </div>
        </>
    }
}

fn list_line(list: &RecentList, age: &str, send: &Send) -> Html {
    html! {
        <li key={list.id}>
            <button type="button" onclick={clicking(send, Event::OpenList(list.id))}>
                <span class="stack">{Icon::LIST.draw()}</span>
                <span>
                    <strong>{&list.title}</strong>
                    {" "}<small>{&list.summary}</small>{" "}<small>{age}</small>
                </span>
            </button>
            {icon_button("Delete", "tool bare", Icon::DELETE, Event::DeleteList(list.id), send)}
        </li>
    }
}

fn line(board: &RecentBoard, send: &Send) -> Html {
    html! {
        <li key={board.key.clone()}>
            <button
                type="button"
                aria-current={board.is_open.then_some("true")}
                onclick={clicking(send, Event::OpenRecent(board.key.clone()))}
            >
                {thumbnail(&board.sheet)}
                <span>
                    <strong>{&board.age}</strong>{" "}<small>{&board.progress}</small>
                    if let Some(name) = &board.name { {" "}<small>{name.clone()}</small> }
                    if board.is_open { {" "}<small>{"On the grid now"}</small> }
                </span>
            </button>
            {icon_button(
                "Delete", "tool bare", Icon::DELETE, Event::DeleteRecent(board.key.clone()), send
            )}
        </li>
    }
}

/// The clues lie over the answers, each as nine lines of fixed-width text.
fn thumbnail(sheet: &Sheet) -> Html {
    let digits = |are_clues: bool| -> String {
        let mut text = String::new();
        for (index, slot) in sheet.0.iter().enumerate() {
            text.push(
                slot.digit
                    .filter(|_| slot.is_clue == are_clues)
                    .map_or(' ', |digit| char::from(b'0' + digit.get())),
            );
            text.extend((index % 9 == 8).then_some('\n'));
        }
        text
    };
    html! {
        <span
            class="thumbnail"
            aria-hidden="true"
            data-clues={digits(true)}
            data-answers={digits(false)}
        />
    }
}
