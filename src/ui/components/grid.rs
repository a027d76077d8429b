//! The board: its cells, with the highlights behind them and a hint's drawing above.

use super::drawing::drawing as draw_hint;
use super::highlights::Highlights;
use super::row::{Flag, Look, Repeat, Row};
use super::{Send, sending};
use crate::editor::Event;
use crate::editor::board::{Edit, Sheet};
use crate::editor::outlook::{Finding, Outlook};
use crate::ui::browser::cell_of;
use std::rc::Rc;
use sudoku_checker::protocol::{Drawing, Pointer};
use sudoku_checker::{Board, Cell, CellSet, Report, Unit};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub outlook: Outlook,
    pub cursor: Cell,
    pub pointed: Vec<(Cell, Pointer)>,
    /// The cells that `Apply` has just changed.
    pub changed: CellSet,
    /// False while an entry shows its wrong cells alone.
    pub shows_repeats: bool,
    pub drawing: Option<Rc<Drawing>>,
    pub send: Send,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let Props {
        sheet,
        outlook,
        cursor,
        send,
        ..
    } = props;
    let report = &if props.shows_repeats {
        outlook.report
    } else {
        Board::default().check()
    };
    let repeats = repeats(sheet, report);
    let flag = |cell: Cell| {
        let pointed = props
            .pointed
            .iter()
            .find(|(pointed, _)| *pointed == cell)
            .map(|(_, pointer)| Flag::Pointed(*pointer));
        pointed
            .or(props.changed.contains(cell).then_some(Flag::Changed))
            .or(outlook
                .changed_clues
                .contains(cell)
                .then_some(Flag::ChangesClue))
    };
    let look = |cell: Cell| Look {
        cell,
        slot: sheet[cell],
        is_cursor: cell == *cursor,
        repeat: repeats[cell.index()],
        flag: flag(cell),
        is_shaded: props
            .drawing
            .as_ref()
            .is_some_and(|drawing| drawing.shaded.contains(cell)),
        letter: props
            .drawing
            .iter()
            .flat_map(|drawing| &drawing.letters)
            .find(|(each, _)| *each == cell)
            .map(|(_, letter)| letter.clone()),
    };
    let looks: Vec<_> = Cell::all().map(look).collect();
    let onclick = sending(send, |click: MouseEvent| {
        Some(Event::Tap(cell_of(click.target())?, click.detail() > 1))
    });
    // A screen reader can move the focus to any cell. A pointer is kept from it, so that a tap on
    // the selected cell can be told from one on another.
    let cursor = *cursor;
    let onfocusin = sending(send, move |focus: FocusEvent| {
        Some(Event::Edit(Edit::Select(
            cell_of(focus.target()).filter(|&cell| cell != cursor)?,
        )))
    });
    let is_right = matches!(outlook.finding, Finding::Right | Finding::Mended);
    let mut bad = [0_u16; 3];
    report.bad_rows().for_each(|row| bad[0] |= 1 << (row - 1));
    for column in report.bad_columns() {
        bad[1] |= 1 << (column - 1);
    }
    for (row, column) in report.bad_squares() {
        bad[2] |= 1 << (row - 1 + column / 3);
    }
    html! {
        <div class={classes!("board", is_right.then_some("right"))}>
            <div
                role="grid"
                aria-label="Sudoku board"
                aria-describedby="grid-help"
                {onclick}
                {onfocusin}
                onmousedown={Callback::from(|press: MouseEvent| press.prevent_default())}>
                for looks in looks.as_chunks::<9>().0 { <Row looks={looks.clone()} /> }
            </div>
            <Highlights {bad} />
            if let Some(drawing) = &props.drawing { {draw_hint(drawing)} }
        </div>
    }
}

/// A repeated answer that clashes in its row, its column and its square at once is the likely
/// culprit.
fn repeats(sheet: &Sheet, report: &Report) -> [Repeat; 81] {
    let clashes_in = |cell: Cell, unit: &Unit| {
        unit.cells().iter().any(|other| {
            other != cell && sheet[other].digit == sheet[cell].digit && !sheet[other].is_doubtful()
        })
    };
    let mut repeats = [Repeat::None; 81];
    for cell in report.repeated_cells().iter() {
        let is_culprit =
            !sheet[cell].is_clue && Unit::of(cell).iter().all(|unit| clashes_in(cell, unit));
        repeats[cell.index()] = if is_culprit {
            Repeat::Culprit
        } else {
            Repeat::Involved
        };
    }
    repeats
}
