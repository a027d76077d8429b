//! The report, and the one next action.

use super::Send;
use super::button::{button, icon_button};
use super::icon::Icon;
use super::menu::example_buttons;
use crate::editor::{Dialog, Event, Sheet, counted};
use sudoku_checker::{Report, Verdict};
use yew::prelude::*;

/// With a line of more characters, the report is set smaller, so that it moves nothing.
const LONG_LINE: usize = 28;

#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Begin,
    /// With whether it is the main action, which it is not while cells are in doubt.
    Diagnose(bool),
    NewBoard,
    /// The diagnosis has its own.
    None,
}

impl Next {
    pub fn of(sheet: &Sheet, report: &Report, has_advice: bool, changed_clues: usize) -> Self {
        match report.verdict() {
            _ if has_advice || changed_clues > 0 => Self::None,
            Verdict::Ok => Self::NewBoard,
            Verdict::Unfinished if sheet.is_blank() => Self::Begin,
            _ => Self::Diagnose(sheet.doubtful().is_empty()),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub report: Report,
    pub next: Next,
    pub changed_clues: usize,
    pub send: Send,
}

#[component]
pub fn Status(
    Props {
        report,
        next,
        changed_clues,
        send,
    }: &Props,
) -> Html {
    let text = if *next == Next::Begin {
        "Photograph, paste or type a board to check it.".into()
    } else {
        report.to_string()
    };
    let look = match report.verdict() {
        _ if *next == Next::Begin => "status begin",
        Verdict::Ok if *changed_clues == 0 => "status ok",
        Verdict::Bad if text.lines().any(|line| line.len() > LONG_LINE) => "status bad long",
        Verdict::Bad => "status bad",
        _ => "status",
    };
    let action = match next {
        Next::Begin => html! {
            <>
                {icon_button("Photo", "primary", Icon::CAMERA, Event::PickPicture(true), send)}
                {icon_button("Gallery", "soft touch-only", Icon::GALLERY, Event::PickPicture(false), send)}
                {icon_button("Import", "soft", Icon::IMPORT, Event::Open(Dialog::Import), send)}
            </>
        },
        Next::Diagnose(is_main) => button(
            "Am I on track?",
            if *is_main { "primary" } else { "soft" },
            Event::Diagnose,
            send,
        ),
        Next::NewBoard => button("New board", "soft", Event::NewBoard, send),
        Next::None if *changed_clues > 0 => {
            html! { <p class="warning">{format!("It changes {} of the puzzle.", counted(*changed_clues, "clue", "clues"))}</p> }
        }
        Next::None => Html::default(),
    };
    html! {
        <div class={look}>
            <div id="report" aria-live="polite">{text}</div>
            <div class="next">{action}</div>
        </div>
    }
}

pub fn examples(send: &Send) -> Html {
    html! { <div class="chips examples"><span>{"Or try an example:"}</span>{example_buttons(send)}</div> }
}
