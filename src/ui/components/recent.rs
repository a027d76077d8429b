//! The list of recent boards.

use super::Send;
use super::button::{button, clicking, icon_button};
use super::icon::Icon;
use crate::editor::storage::Recent;
use crate::editor::{Event, Sheet};
use sudoku_checker::Cell;
use yew::prelude::*;

pub fn recent(boards: &[Recent], can_restore: bool, send: &Send) -> Html {
    html! {
        <>
            if boards.is_empty() { <p class="quiet">{"No boards yet. The last 50 that you edit in this browser are kept here."}</p> }
            <ul class="entries recent">
                for board in boards {
                    <li key={board.key.clone()}>
                        <button type="button" onclick={clicking(send, Event::OpenRecent(board.key.clone()))}>
                            {thumbnail(&board.sheet)}
                            <span><strong>{&board.age}</strong>{" "}<small>{&board.progress}</small></span>
                        </button>
                        {icon_button("Delete", "tool bare", Icon::DELETE, Event::DeleteRecent(board.key.clone()), send)}
                    </li>
                }
            </ul>
            if can_restore { {button("Restore the deleted board", "soft", Event::RestoreRecent, send)} }
        </>
    }
}

/// A dot for each digit, dark for a clue.
fn thumbnail(sheet: &Sheet) -> Html {
    let dots = |are_clues: bool| -> String {
        let cells = Cell::all()
            .filter(|&cell| sheet[cell].digit.is_some() && sheet[cell].is_clue == are_clues);
        cells
            .map(|cell| format!("M{} {}h3v3h-3z", cell.column() * 5 - 4, cell.row() * 5 - 4))
            .collect()
    };
    html! {
        <svg class="thumbnail" viewBox="0 0 45 45" aria-hidden="true">
            <path class="lines" d="M15 0v45M30 0v45M0 15h45M0 30h45" /><path class="clues" d={dots(true)} /><path d={dots(false)} />
        </svg>
    }
}
