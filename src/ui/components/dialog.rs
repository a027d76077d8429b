//! A modal dialog, open for as long as it is drawn.

use super::icon::Icon;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(
    Props {
        title,
        on_close,
        children,
    }: &Props,
) -> Html {
    let node = use_node_ref();
    let shown = node.clone();
    use_effect(move || {
        if let Some(dialog) = shown
            .cast::<HtmlDialogElement>()
            .filter(|dialog| !dialog.open())
        {
            dialog.show_modal().unwrap_or_default();
        }
    });
    // Closing it, rather than just removing it, returns the focus to the button that opened it.
    // The browser's own `close` comes a frame later, and a key pressed until then would be lost.
    let (closed, tell) = (node.clone(), on_close.clone());
    let close = Callback::from(move |()| {
        if let Some(dialog) = closed.cast::<HtmlDialogElement>() {
            dialog.close();
        }
        tell.emit(());
    });
    let cancel = close.clone();
    let oncancel = move |event: Event| {
        // A file picker's `cancel` bubbles up to here too.
        if event.target_dyn_into::<HtmlDialogElement>().is_some() {
            cancel.emit(());
        }
    };
    html! {
        <dialog ref={node} aria-label={*title} {oncancel} onclose={on_close.reform(|_| ())}>
            <h2>{*title}</h2>
            {children.clone()}
            <button type="button" class="tool bare close" onclick={close.reform(|_| ())}>
                {Icon::CLOSE.draw()}<span>{"Close"}</span>
            </button>
        </dialog>
    }
}
