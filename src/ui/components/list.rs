//! The boards of a text, summed up and listed.

use super::Send;
use super::button::{Button, button, checkbox, clicking, icon_button, toggle};
use super::icon::Icon;
use crate::editor::Event;
use crate::editor::list::{Change, File, Item, Mark, Page};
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
            <h2>{&page.title}</h2>
            <div class="summary">for line in &page.summary { <p>{line}</p> }</div>
            <div class="stepper">
                <div class="chosen" aria-live="polite">{page.chosen.as_ref().map(entry)}</div>
                {change("Previous", "soft", Change::Step { forward: false })}
                {change("Next", "primary", Change::Step { forward: true })}
            </div>
            <div class="segments">
                {toggle(format!("All {}", page.total), !page.is_narrowed, Event::List(Change::Narrow(false)), send)}
                {toggle(format!("To look at {}", page.to_look_at), page.is_narrowed, Event::List(Change::Narrow(true)), send)}
            </div>
            {page.checking.clone().map(|(label, is_on)| checkbox(label, is_on, Event::List(Change::ToggleChecking), send))}
            <div class="scroller">
                {page.earlier.map(|place| change("Show earlier", "link", Change::ShowFrom(place)))}
                <ul class="entries">
                    for item in &page.items {
                        <li>
                            <button type="button" aria-current={item.is_chosen.then_some("true")} onclick={clicking(send, Event::List(Change::Choose(item.index)))}>
                                {entry(item)}
                            </button>
                        </li>
                    }
                </ul>
                if page.items.is_empty() { <p class="quiet">{"Nothing needs a look."}</p> }
                {page.later.map(|place| change("Show later", "link", Change::ShowFrom(place)))}
                <p class="quiet">{&page.note}</p>
            </div>
            <div class="actions">
                if page.can_count { {change("Count the rest", "soft", Change::Count)} }
                <Button label="Download" name="Download verdicts as CSV" class="soft" event={Event::List(Change::Download(File::Verdicts))} {send} />
                if page.has_sound_puzzles { {change("Download sound puzzles", "soft", Change::Download(File::SoundPuzzles))} }
            </div>
            {icon_button("Close the list", "tool bare close", Icon::CLOSE, Event::CloseList, send)}
        </section>
    }
}

fn entry(item: &Item) -> Html {
    let class = match item.mark {
        Mark::Good => "mark good",
        Mark::Bad => "mark wrong",
        Mark::Open => "mark open",
        Mark::Unreadable => "mark unreadable",
    };
    html! { <><i {class} aria-hidden="true" /><span><strong>{&item.name}</strong>{" "}<small>{&item.verdict}</small></span></> }
}
