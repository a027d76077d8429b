//! A button that sends one event.

use super::Send;
use super::icon::Icon;
use crate::editor::Event;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub event: Event,
    pub send: Send,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// The accessible name, where the label alone would not tell it from others.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Button(props: &Props) -> Html {
    html! {
        <button
            type="button"
            class={props.class}
            disabled={props.disabled}
            aria-label={props.name.clone()}
            aria-pressed={props.pressed.map(flag)}
            onclick={clicking(&props.send, props.event.clone())}>
            {props.icon.map(Icon::draw)}
            <span>{&props.label}</span>
        </button>
    }
}

/// The commonest kind: a label and a look.
pub fn button(label: impl Into<AttrValue>, class: &'static str, event: Event, send: &Send) -> Html {
    html! { <Button label={label.into()} {class} {event} {send} /> }
}

pub fn icon_button(
    label: &'static str,
    class: &'static str,
    icon: Icon,
    event: Event,
    send: &Send,
) -> Html {
    html! { <Button {label} {class} {icon} {event} {send} /> }
}

/// One of several, of which one is on.
pub fn toggle(label: impl Into<AttrValue>, pressed: bool, event: Event, send: &Send) -> Html {
    html! { <Button label={label.into()} {pressed} {event} {send} /> }
}

pub fn checkbox(label: impl Into<AttrValue>, checked: bool, event: Event, send: &Send) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} onclick={clicking(send, event)} />{label.into()}
        </label>
    }
}

pub fn clicking(send: &Send, event: Event) -> Callback<MouseEvent> {
    send.reform(move |_| event.clone())
}

pub fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}
