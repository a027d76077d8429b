//! The views. Each draws a part of the state, and sends events. None holds any state of the page.

mod app;
mod button;
mod corners;
mod diagnosis;
mod dialog;
mod drawing;
mod entry;
mod examples;
mod export;
mod grid;
mod guesses;
mod help;
mod highlights;
mod icon;
mod import;
mod keypad;
mod list;
mod menu;
mod notice;
mod picture;
mod recent;
mod review;
mod row;
mod status;
mod toolbar;
mod unbroken;

pub use app::{App, AppProps};

type Send = yew::Callback<crate::editor::Event>;

/// A listener that sends the event, if any, that a browser's event stands for.
fn sending<Heard>(
    send: &Send,
    meaning: impl Fn(Heard) -> Option<crate::editor::Event> + 'static,
) -> yew::Callback<Heard> {
    let send = send.clone();
    yew::Callback::from(move |heard| {
        if let Some(event) = meaning(heard) {
            send.emit(event);
        }
    })
}
