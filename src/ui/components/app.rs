//! The page as a whole.

use super::diagnosis::Diagnosis;
use super::dialog::Modal;
use super::grid::Grid;
use super::keypad::Keypad;
use super::list::ListCard;
use super::notice::{Notices, progress};
use super::review::Review;
use super::status::{Next, Status, examples};
use super::toolbar::{Toolbar, Tools};
use super::{Send, corners::Corners, export::export, import::import_form, picture, recent::recent};
use crate::editor::advice::Advice;
use crate::editor::{AppState, CHANGES_CLUE, Dialog, Event};
use crate::ui::browser::{Pictures, Runtime, take_file};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub runtime: Rc<Runtime>,
}

#[component]
pub fn App(AppProps { runtime }: &AppProps) -> Html {
    let redraw = use_force_update();
    let callbacks = use_memo((), |()| {
        runtime
            .redraw
            .replace(Callback::from(move |()| redraw.force_update()));
        let (sender, taker) = (runtime.clone(), runtime.clone());
        (
            Callback::from(move |event| sender.send(event)),
            Callback::from(move |event| pick(&taker, &event)),
        )
    });
    let drawn = runtime.clone();
    // The focus forces a layout, so it waits until Yew and all who watch the DOM are done.
    use_effect(move || yew::platform::spawn_local(async move { drawn.after_drawing() }));

    let ((send, on_pick), state, pictures) = (&*callbacks, &*runtime.state(), runtime.pictures());
    let (draft, advice) = (state.draft(), state.advice.as_ref());
    let (sheet, report) = (*draft.sheet(), draft.report());
    let straightened = pictures
        .straightened
        .clone()
        .filter(|_| state.shows_picture());
    let is_reviewed = straightened.is_some() || !sheet.doubtful().is_empty();
    let changed_clues = if state.flagged.1 == CHANGES_CLUE {
        state.flagged.0.len()
    } else {
        0
    };
    let card = advice
        .map(Advice::card)
        .filter(|card| !card.heading.is_empty());
    let status = Next::of(&sheet, &report, advice.is_some(), changed_clues);
    let class = classes!(
        "page",
        card.is_some().then_some("has-diagnosis"),
        state.list.is_some().then_some("has-list"),
        is_reviewed.then_some("has-review"),
        straightened.is_some().then_some("has-picture"),
        state.wants_keypad.then_some("wants-keypad"),
        (straightened.is_some() && state.photo.is_comparing).then_some("is-comparing"),
    );
    let notices = html! { <Notices notice={state.notice.clone()} in_dialog={state.dialog.is_some()} {send} /> };
    html! {
        <div {class}>
            <Toolbar tools={Tools::of(state, status)} {send} />
            <Grid {sheet} {report} cursor={draft.cursor} flagged={state.flagged} marked={advice.map(Advice::marked).unwrap_or_default()}
                drawing={advice.and_then(Advice::drawing).map(Rc::new)} {send} />
            <Status {report} next={status} {changed_clues} {send} />
            <div class="dock">
                <Keypad mode={state.mode} {send} />
                if let Some(pixels) = &straightened {
                    {picture::straightened(pixels, draft.cursor, send)}
                }
                if is_reviewed {
                    <Review {sheet} cursor={draft.cursor} pixels={straightened.clone()} is_comparing={state.photo.is_comparing}
                        can_adjust={straightened.is_some() && state.photo.corners.is_some()} {send} />
                }
                <Diagnosis {card} {send} />
                { progress(state.progress(), send) }
                if state.dialog.is_none() { {notices.clone()} }
                if let Some(list) = &state.list { <ListCard page={list.page()} {send} /> }
                if status == Next::Begin { {examples(send)} }
            </div>
            if let Some(dialog) = state.dialog {
                { self::dialog(dialog, state, pictures, notices, send, on_pick) }
            }
            <input id="camera" type="file" accept="image/*" capture="environment" hidden=true onchange={on_pick} />
            <input id="gallery" type="file" accept="image/*" hidden=true onchange={on_pick} />
        </div>
    }
}

fn dialog(
    dialog: Dialog,
    state: &AppState,
    pictures: Pictures,
    notices: Html,
    send: &Send,
    on_pick: &Callback<yew::Event>,
) -> Html {
    let (title, content) = match dialog {
        Dialog::Import => (
            "Import a board",
            import_form(
                state.text_box.text(),
                state.text_box.hides_typing(),
                notices,
                send,
                on_pick,
            ),
        ),
        Dialog::Export => (
            "Export the board",
            html! { <>{export(state.list.is_some(), send)}{notices}</> },
        ),
        Dialog::Recent => (
            "Recent boards",
            html! { <>{notices}{recent(&state.recent, state.deleted.is_some(), send)}</> },
        ),
        Dialog::Corners => (
            "Adjust corners",
            html! {
                if let Some((picture, corners)) = pictures.whole.zip(state.photo.corners) { <Corners {picture} {corners} {send} /> }
            },
        ),
    };
    html! { <Modal key={title} {title} on_close={send.reform(|()| Event::CloseDialog)}>{content}</Modal> }
}

fn pick(runtime: &Rc<Runtime>, event: &yew::Event) {
    let picker: HtmlInputElement = event.target_unchecked_into();
    if let Some(file) = picker.files().and_then(|files| files.get(0)) {
        // Or choosing the same file again, once it is corrected, would be no change.
        picker.set_value("");
        take_file(runtime, file);
    }
}
