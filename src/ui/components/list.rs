//! The boards of a text or of pictures, summed up and listed.

use super::Send;
use super::button::{Button, button, icon_button, toggle};
use super::columns::columns;
use super::entry::{entry, verdict};
use super::icon::Icon;
use crate::editor::Event;
use crate::editor::list::{Change, File, Page};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub page: Rc<Page>,
    pub send: Send,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.page, &other.page)
    }
}

#[component]
pub fn ListCard(Props { page, send }: &Props) -> Html {
    let change = |label, class, change| button(label, class, Event::List(change), send);
    html! {
        <section class="card list" aria-label="Imported boards">
            <div class="summary">
                <h2>{&page.title}</h2>
                for line in &page.summary { {" "}<p>{line}</p> }
                {icon_button("Close the list", "tool bare close", Icon::CLOSE, Event::CloseList, send)}
            </div>
            <div class="stepper">
                <div class="chosen" aria-live="polite">
                    if let Some(line) = &page.open { {verdict(line)} } else { <small>{"The grid shows none of these."}</small> }
                </div>
                {icon_button("Previous", "soft bare", Icon::PREVIOUS, Event::List(Change::Step { forward: false }), send)}
                {change("Next", "primary", Change::Step { forward: true })}
            </div>
            <p class="checking">
                {&page.checking}
                for &(label, choice) in &page.choices { {" "}{change(label, "link", Change::Use(choice))} }
            </p>
            if let Some((chosen, titles)) = &page.columns { {columns(*chosen, titles, send)} }
            <div class="segments">
                {toggle(format!("All {}", page.total), !page.is_narrowed, Event::List(Change::Narrow(false)), send)}
                {toggle(format!("To look at {}", page.to_look_at), page.is_narrowed, Event::List(Change::Narrow(true)), send)}
            </div>
            <div class="scroller">
                {page.earlier.map(|place| change("Show earlier", "link", Change::ShowFrom(place)))}
                <ul class="entries">{for page.lines.iter().map(|line| entry(line, send))}</ul>
                if page.lines.is_empty() { <p class="quiet">{"Nothing needs a look."}</p> }
                {page.later.map(|place| change("Show later", "link", Change::ShowFrom(place)))}
                <p class="quiet">{&page.note}</p>
            </div>
            <div class="actions">
                if page.can_count { {change("Count solutions", "soft", Change::Count)} }
                <Button label="Download" name="Download verdicts as CSV" class="soft" event={Event::List(Change::Download(File::Verdicts))} {send} />
                if page.has_sound_puzzles { {change("Download sound puzzles", "soft", Change::Download(File::SoundPuzzles))} }
            </div>
        </section>
    }
}
