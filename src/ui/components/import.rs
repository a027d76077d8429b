//! The import dialog's form.

use super::Send;
use super::button::button;
use crate::editor::Event;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// `hides_typing` says that a refused text stands in front of what the user typed.
pub fn import_form(
    text: &str,
    hides_typing: bool,
    notices: Html,
    send: &Send,
    on_pick: &Callback<yew::Event>,
) -> Html {
    let oninput = send.reform(|input: InputEvent| {
        Event::TextBoxChanged(input.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html! {
        <>
            <label for="import-text">{"Paste a line of 81 cells, a grid, an array, a table or a link. Many boards at once are fine."}</label>
            <textarea id="import-text" rows="11" wrap="off" spellcheck="false" autocapitalize="off" value={text.to_owned()} {oninput} />
            {notices}
            if hides_typing { {button("Back to what you typed", "link", Event::RestoreTextBox, send)} }
            <div class="actions">
                <label class="picker soft">{"Or open a file or pictures"}<input type="file" multiple=true onchange={on_pick} /></label>
                {button("Import", "primary", Event::ImportTextBox, send)}
            </div>
        </>
    }
}
