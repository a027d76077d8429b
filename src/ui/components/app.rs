//! The page as a whole.

use super::diagnosis::Diagnosis;
use super::dialog::Modal;
use super::grid::Grid;
use super::keypad::Keypad;
use super::list::ListCard;
use super::notice::{Notices, progress};
use super::review::{Review, left_out};
use super::status::Status;
use super::toolbar::Toolbar;
use super::{
    Send, corners::Corners, examples::examples, export::export, import::import_form, menu::Tools,
    picture, recent::recent,
};
use crate::editor::advice::Advice;
use crate::editor::list::List;
use crate::editor::outlook::Next;
use crate::editor::{AppState, Event, Overlay};
use crate::ui::browser::{Runtime, files_of, take_files};
use std::rc::Rc;
use web_sys::{HtmlInputElement, ImageData};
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

    let ((send, on_pick), state) = (&*callbacks, &*runtime.state());
    let (draft, editing, advice, outlook) = (
        state.draft(),
        state.editing(),
        state.advice(),
        state.outlook(),
    );
    let (sheet, cursor, photo) = (*draft.sheet(), draft.cursor, draft.origin.photo.as_deref());
    let pixels = photo.and_then(|photo| photo.straightened.get::<ImageData>());
    let is_reviewed = pixels.is_some() || outlook.next == Next::Confirm;
    let page = state.list().and_then(List::page);
    let pointed = advice.map(Advice::pointed).unwrap_or_default();
    let class = classes!(
        "page",
        advice.is_some().then_some("has-diagnosis"),
        page.is_some().then_some("has-list"),
        is_reviewed.then_some("has-review"),
        pixels.is_some().then_some("has-picture"),
        (editing.wants_keypad || outlook.next == Next::Confirm).then_some("wants-keypad"),
        (pixels.is_some() && editing.is_comparing).then_some("is-comparing"),
    );
    let in_dialog = state
        .overlay()
        .is_some_and(|overlay| !matches!(overlay, Overlay::Menu));
    let notices = html! { <Notices notice={state.notices().shown().cloned()} warns_of_unsaved={state.notices().warns_of_unsaved()} {in_dialog} {send} /> };
    let straightened = pixels.map(|pixels| {
        let cells = outlook
            .report
            .repeated_cells()
            .iter()
            .chain(pointed.iter().map(|(cell, _)| *cell));
        picture::straightened(pixels, cursor, cells.collect(), send)
    });
    let is_noted = photo.is_some_and(|photo| photo.noted.contains(cursor));
    html! {
        <div {class}>
            <Toolbar tools={Tools::of(state, &outlook)} entry={page.and_then(|page| Some(page.open.as_ref()?.name.clone()))} {send} />
            <Grid {sheet} {outlook} {cursor} {pointed} changed={editing.changed} drawing={advice.and_then(Advice::drawing).map(Rc::new)} {send} />
            <Status {outlook} {send} />
            <div class="dock">
                <div class="panel">
                    <Keypad mode={state.mode()} {send} />
                    if let Some(straightened) = straightened { {straightened} }
                    if is_reviewed { <Review {sheet} {cursor} pixels={pixels.cloned()} {is_noted} is_comparing={editing.is_comparing} {send} /> }
                    if let Some(photo) = photo { {left_out(photo)} }
                    <Diagnosis card={advice.map(Advice::card)} pixels={pixels.cloned()} {send} />
                    if !in_dialog { {progress(state.progress(), send)}{notices.clone()} }
                    if outlook.next == Next::Begin && page.is_none() { {examples(send)} }
                </div>
                if let Some(page) = page { <ListCard page={page.clone()} {send} /> }
            </div>
            if let Some(dialog) = dialog(state, notices, send, on_pick) { {dialog} }
            <input id="camera" type="file" accept="image/*" capture="environment" hidden=true onchange={on_pick} />
            <input id="gallery" type="file" accept="image/*" multiple=true hidden=true onchange={on_pick} />
        </div>
    }
}

fn dialog(
    state: &AppState,
    notices: Html,
    send: &Send,
    on_pick: &Callback<yew::Event>,
) -> Option<Html> {
    let text_box = state.text_box();
    let (title, content) = match state.overlay()? {
        Overlay::Menu => return None,
        Overlay::Import => (
            "Import a board",
            import_form(
                text_box.text(),
                text_box.hides_typing(),
                html! { <>{progress(state.progress(), send)}{notices}</> },
                send,
                on_pick,
            ),
        ),
        Overlay::Export => (
            "Export the board",
            html! { <>{export(state.list().is_some(), send)}{progress(state.progress(), send)}{notices}</> },
        ),
        Overlay::Recent(boards) => (
            "Recent boards",
            html! { <>{notices}{recent(boards, send)}</> },
        ),
        Overlay::Corners(placing) => (
            "Adjust corners",
            html! { <Corners placing={placing.clone()} {send} /> },
        ),
    };
    Some(
        html! { <Modal key={title} {title} on_close={send.reform(|()| Event::CloseOverlay)}>{content}</Modal> },
    )
}

fn pick(runtime: &Rc<Runtime>, event: &yew::Event) {
    let picker: HtmlInputElement = event.target_unchecked_into();
    let files = files_of(picker.files());
    // Or choosing the same file again, once it is corrected, would be no change.
    picker.set_value("");
    take_files(runtime, files);
}
