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
    Send, corners::Corners, examples::examples, export, help::help, import::import_form,
    menu::Tools, picture, recent::recent,
};
use crate::editor::advice::Advice;
use crate::editor::outlook::Next;
use crate::editor::{AppState, Event, Overlay, Purpose};
use crate::ui::browser::{Runtime, files_of, take_files};
use std::rc::Rc;
use sudoku_checker::Cell;
use sudoku_checker::protocol::Pointer;
use web_sys::{HtmlInputElement, ImageBitmap};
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
    let draft = state.draft();
    let editing = state.editing();
    let advice = state.advice();
    let outlook = state.outlook();
    let pictures = state.pictures();
    let sheet = *draft.sheet();
    let cursor = draft.cursor;
    let page = state.list();
    let wrong = state.wrong_cells();
    let pixels = pictures
        .pixels()
        .and_then(|pixels| pixels.get::<ImageBitmap>());
    let is_reviewed = pictures.has_picture() || outlook.next == Next::Confirm;
    let pointed: Vec<_> = match advice {
        Some(advice) => advice.stage().pointed.clone(),
        None => wrong
            .unwrap_or_default()
            .iter()
            .map(|cell| (cell, Pointer::MustChange))
            .collect(),
    };
    let class = classes!(
        "page",
        advice.is_some().then_some("has-diagnosis"),
        page.is_some().then_some("has-list"),
        is_reviewed.then_some("has-review"),
        pictures.has_picture().then_some("has-picture"),
        (editing.wants_keypad || outlook.next == Next::Confirm).then_some("wants-keypad"),
        (pixels.is_some() && editing.is_comparing && advice.is_none()).then_some("is-comparing"),
    );
    let in_dialog = state
        .overlay()
        .is_some_and(|overlay| !matches!(overlay, Overlay::Menu));
    let messages = html! {
        <>
            {progress(state.progress(), send)}
            <Notices
                notice={state.notice()}
                warns_of_unsaved={state.notices().warns_of_unsaved()}
                {in_dialog}
                {send}
            />
        </>
    };
    let straightened = pixels.map(|pixels| {
        let cells = outlook
            .report
            .repeated_cells()
            .iter()
            .chain(pointed.iter().map(|(cell, _)| *cell));
        picture::straightened(pixels, cursor, cells.collect(), send)
    });
    let review = is_reviewed.then(|| {
        html! {
            <Review
                {sheet}
                {cursor}
                pixels={pixels.cloned()}
                is_noted={pictures.photo().is_some_and(|photo| photo.noted.contains(cursor))}
                may_ask={outlook.next == Next::Confirm}
                has_file={draft.origin.photo.is_some_and(|key| pictures.file(key.source).is_some())}
                is_comparing={editing.is_comparing}
                is_chosen={editing.wants_keypad || cursor != Cell::FIRST}
                {send}
            />
        }
    });
    html! {
        <div {class} data-waiting={state.is_waiting().then_some("")}>
            <Toolbar
                tools={Tools::of(state, &outlook)}
                entry={page.and_then(
                    |page| Some(AttrValue::from(page.open.as_ref()?.name.clone()))
                )}
                {send}
            />
            <Grid
                {sheet}
                {outlook}
                {cursor}
                {pointed}
                changed={editing.changed}
                shows_repeats={wrong.is_none()}
                drawing={advice.and_then(Advice::drawing).map(Rc::new)}
                {send}
            />
            <Status {outlook} shows_wrong_cells={wrong.is_some()} {send} />
            <div class="dock">
                <div class="panel">
                    <Keypad mode={editing.mode()} {send} />
                    // A bare `Option` would shift its siblings, and Yew would build them anew.
                    if let Some(straightened) = straightened { {straightened} }
                    if let Some(review) = review { {review} }
                    if let Some(note) = pictures.photo().and_then(left_out) { {note} }
                    <Diagnosis
                        card={advice.map(Advice::card)}
                        pixels={pixels.cloned()}
                        is_waiting={state.is_searching()}
                        {send}
                    />
                    if !in_dialog { {messages.clone()} }
                    if outlook.next == Next::Begin { {examples(send)} }
                </div>
                if let Some(page) = page {
                    <ListCard
                        page={page.clone()}
                        correction={state.correction().map(|text| AttrValue::from(text.to_owned()))}
                        {send}
                    />
                }
            </div>
            if let Some(dialog) = dialog(state, messages, send, on_pick) { {dialog} }
            <input
                id="camera"
                type="file"
                accept="image/*"
                capture="environment"
                hidden=true
                onchange={on_pick}
            />
            <input
                id="gallery"
                type="file"
                accept="image/*"
                multiple=true
                hidden=true
                onchange={on_pick}
            />
        </div>
    }
}

fn dialog(
    state: &AppState,
    messages: Html,
    send: &Send,
    on_pick: &Callback<yew::Event>,
) -> Option<Html> {
    let (title, content) = match state.overlay()? {
        Overlay::Menu => return None,
        Overlay::Import(purpose) => (
            match purpose {
                Purpose::Open => "Import a board",
                Purpose::Add => "Add to the list",
                Purpose::Puzzle => "Choose the puzzle",
            },
            import_form(state, *purpose, messages, send, on_pick),
        ),
        Overlay::Export => (
            "Export the board",
            html! { <>{export::export(state, send)}{messages}</> },
        ),
        Overlay::Share => (
            "Share",
            html! { <>{export::share(state, send)}{messages}</> },
        ),
        Overlay::Help => ("Help", help()),
        Overlay::Recent(boards) => (
            "Recent boards",
            html! { <>{messages}{recent(boards, send)}</> },
        ),
        Overlay::Corners(placing) => (
            "Adjust corners",
            html! { <Corners placing={placing.clone()} {send} /> },
        ),
    };
    Some(html! {
        <Modal key={title} {title} on_close={send.reform(|()| Event::CloseOverlay)}>
            {content}
        </Modal>
    })
}

fn pick(runtime: &Rc<Runtime>, event: &yew::Event) {
    let picker: HtmlInputElement = event.target_unchecked_into();
    let files = files_of(picker.files());
    // Or choosing the same file again, once it is corrected, would be no change.
    picker.set_value("");
    take_files(runtime, files);
}
