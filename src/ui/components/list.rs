//! The boards of texts, files and pictures, summed up and listed.

use super::Send;
use super::button::{Button, button, checkbox, icon_button, toggle};
use super::entry::{entry, verdict};
use super::guesses::guesses;
use super::icon::Icon;
use crate::editor::{Dialog, Event, Purpose};
use crate::ui::browser::site;
use std::rc::Rc;
use sudoku_checker::protocol::{Command, ListPage};
use yew::prelude::*;

const UNSAVED: &str =
    "This list is not saved: the browser's storage is full or turned off. Download it to keep it.";

#[derive(Properties)]
pub struct Props {
    pub page: Rc<ListPage>,
    /// The text of the open entry, while it is being corrected.
    pub correction: Option<AttrValue>,
    pub send: Send,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.page, &other.page) && self.correction == other.correction
    }
}

#[component]
pub fn ListCard(
    Props {
        page,
        correction,
        send,
    }: &Props,
) -> Html {
    let event = |command| Event::List(page.id, command);
    let open = page.open.as_ref().map(|line| line.key);
    html! {
        <section class="card list" aria-label="Imported boards">
            <div class="summary">
                <h2>{&page.title}</h2>
                for line in &page.summary { {" "}<p>{line}</p> }
                {icon_button(
                    "Close the list", "tool bare close", Icon::CLOSE, Event::CloseList, send
                )}
            </div>
            <div class="stepper">
                <div class="chosen" aria-live="polite">
                    {page.open.as_ref().map(|line| verdict(line, ""))}
                </div>
                {icon_button(
                    "Previous",
                    "soft bare",
                    Icon::PREVIOUS,
                    event(Command::Step { forward: false }),
                    send
                )}
                {button("Next", "primary", event(Command::Step { forward: true }), send)}
            </div>
            if !page.is_saved { <p class="warning" role="alert">{UNSAVED}</p> }
            <p class="checking">
                {&page.checking}{" "}{button(
                    "Choose the puzzle", "link", Event::Open(Dialog::Import(Purpose::Puzzle)), send
                )}
            </p>
            if let Some(guessed) = &page.guesses { {guesses(page.id, guessed, send)} }
            <div class="segments">
                {toggle(
                    format!("All {}", page.total),
                    !page.is_narrowed,
                    event(Command::Narrow(false)),
                    send
                )}
                {toggle(
                    format!("To look at {}", page.to_look_at),
                    page.is_narrowed,
                    event(Command::Narrow(true)),
                    send
                )}
            </div>
            if let Some(is_on) = page.is_worst_first {
                {checkbox("Worst first", is_on, event(Command::PutWorstFirst(!is_on)), send)}
            }
            <div class="scroller">
                if let Some(place) = page.earlier {
                    {button("Show earlier", "link", event(Command::ShowFrom(place)), send)}
                }
                <ul class="entries">
                    {
                        for page.lines.iter().map(
                            |line| entry(
                                page.id, line, Some(line.key) == open, correction.as_ref(), send
                            )
                        )
                    }
                </ul>
                if page.lines.is_empty() { <p class="quiet">{"Nothing needs a look."}</p> }
                if let Some(place) = page.later {
                    {button("Show later", "link", event(Command::ShowFrom(place)), send)}
                }
                <p class="quiet">{&page.note}</p>
            </div>
            <div class="actions">
                {button("Add", "soft", Event::Open(Dialog::Import(Purpose::Add)), send)}
                if page.can_count {
                    {button("Count solutions", "soft", event(Command::Count), send)}
                }
                <Button
                    label="Download"
                    name="Download verdicts as CSV"
                    class="soft"
                    event={event(Command::DownloadVerdicts(site()))}
                    {send}
                />
                if page.has_sound_puzzles {
                    {button(
                        "Download sound puzzles", "soft", event(Command::DownloadSoundPuzzles), send
                    )}
                }
            </div>
        </section>
    }
}
