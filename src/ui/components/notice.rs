//! Confirmations, offers, errors and progress.

use super::Send;
use super::button::{button, icon_button};
use super::icon::Icon;
use crate::editor::notice::{Notice, Tone};
use crate::editor::{Event, Progress};
use crate::ui::browser::find;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const UNSAVED: &str = "A board or a list could not be saved: the browser's storage is full or \
                       turned off. The page keeps trying. Copy a board's link, or download a \
                       list, to keep it.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub notice: Option<Notice>,
    pub warns_of_unsaved: bool,
    /// There an action would lead to where the user is already.
    pub in_dialog: bool,
    pub send: Send,
}

#[component]
pub fn Notices(
    Props {
        notice,
        warns_of_unsaved,
        in_dialog,
        send,
    }: &Props,
) -> Html {
    use_effect(|| {
        if let Some(text) = find::<HtmlTextAreaElement>(".by-hand textarea") {
            text.focus().unwrap_or_default();
            text.select();
        }
    });
    let text_if = |tones: &[Tone]| {
        notice
            .as_ref()
            .filter(|notice| tones.contains(&notice.tone))
            .map(|notice| notice.text.clone())
    };
    let class = match notice.as_ref().map(|notice| notice.tone) {
        None => "absent",
        Some(Tone::Confirmation) => "notice confirmation",
        Some(Tone::Error) => "notice error",
        Some(Tone::Offer) => "notice",
        Some(Tone::CopyByHand) => "notice by-hand",
    };
    html! {
        <div class={if notice.is_some() || *warns_of_unsaved { "messages" } else { "absent" }}>
            <div {class}>
                <p role="status">{text_if(&[Tone::Confirmation, Tone::Offer])}</p>
                if let Some(error) = text_if(&[Tone::Error]) { <p role="alert">{error}</p> }
                if let Some(text) = text_if(&[Tone::CopyByHand]) {
                    <label>{"Text to copy"}<textarea readonly=true rows="2" value={text} /></label>
                }
                if let Some(notice) = notice.as_ref().filter(
                    |notice| notice.tone != Tone::Confirmation && !in_dialog
                ) {
                    for (label, event) in notice.actions.clone() {
                        {button(label, "soft", event, send)}
                    }
                    {icon_button("Dismiss", "tool bare", Icon::CLOSE, Event::DismissNotice, send)}
                }
            </div>
            if *warns_of_unsaved {
                <div class="notice error">
                    <p role="alert">{UNSAVED}</p>
                    {icon_button("Dismiss", "tool bare", Icon::CLOSE, Event::DismissNotice, send)}
                </div>
            }
        </div>
    }
}

pub fn progress(progress: Option<Progress>, send: &Send) -> Html {
    html! {
        if let Some(Progress { task, percent }) = progress {
            <div class="notice progress">
                <label>
                    {task}<progress max="100" value={percent.map(|percent| percent.to_string())} />
                </label>
                {button("Cancel", "soft", Event::Cancel, send)}
            </div>
        }
    }
}
