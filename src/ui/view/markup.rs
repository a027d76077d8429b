//! Builds elements. Each use of `html!` compiles to its own code, so these few functions weigh
//! far less than writing every element out.

use crate::editor::advice::Step;
use crate::ui::message::{Command, Message};
use std::rc::Rc;
use yew::html::onclick;
use yew::virtual_dom::{self, AttrValue, AttributeOrProperty, VList, VTag, VText};
use yew::{Callback, Html, MouseEvent};

/// Names, and a value for each. Yew compares these by place, without hashing.
pub type Attributes<'a> = (&'static [&'static str], &'a [&'a str]);

macro_rules! attributes {
    ($($name:literal = $value:expr),* $(,)?) => {
        (&[$($name),*], &[$($value),*])
    };
}
pub(super) use attributes;

pub fn nothing() -> Html {
    Html::default()
}

/// Always text, whatever signs it holds.
pub fn text(content: &str) -> Html {
    VText::new(AttrValue::Rc(content.into())).into()
}

pub fn fragment(children: Vec<Html>) -> Html {
    VList::with_children(children, None).into()
}

fn tag(name: &'static str, attributes: Attributes, children: Vec<Html>) -> VTag {
    let mut tag = VTag::new(name);
    let (keys, values) = attributes;
    let owned = |&value: &&str| Some(AttributeOrProperty::Attribute(AttrValue::Rc(value.into())));
    let values = values.iter().map(owned).collect();
    tag.attributes = virtual_dom::Attributes::Dynamic { keys, values };
    if let Some(slot) = tag.children_mut() {
        *slot = fragment(children);
    }
    tag
}

pub fn element(name: &'static str, attributes: Attributes, children: Vec<Html>) -> Html {
    tag(name, attributes, children).into()
}

pub fn group(class: &str, children: Vec<Html>) -> Html {
    element("div", attributes!("class" = class), children)
}

pub fn words(name: &'static str, content: &str) -> Html {
    element(name, attributes!(), vec![text(content)])
}

pub fn text_box(attributes: Attributes, content: &str) -> Html {
    let mut tag = tag("textarea", attributes, Vec::new());
    if !content.is_empty() {
        tag.set_value(AttrValue::Rc(content.into()));
    }
    tag.into()
}

pub fn flag(is_set: bool) -> &'static str {
    if is_set { "true" } else { "false" }
}

pub fn progress(label: &str, percent: usize, cancel: Command, send: &Sender) -> Html {
    let bar = element(
        "progress",
        attributes!("max" = "100", "value" = &format!("{percent}")),
        Vec::new(),
    );
    group(
        "progress",
        vec![
            element("label", attributes!(), vec![text(label), bar]),
            send.plain_button("Cancel", cancel),
        ],
    )
}

/// Builds the elements that send messages.
#[derive(Clone, PartialEq)]
pub struct Sender(pub Callback<Message>);

impl Sender {
    pub fn plain_button(&self, label: &str, command: Command) -> Html {
        self.button(attributes!(), label, command)
    }

    /// It stays focusable when it has nothing to do, so that the keyboard does not lose its place.
    pub fn button_if(&self, is_enabled: bool, label: &str, command: Command) -> Html {
        self.button(
            attributes!("aria-disabled" = flag(!is_enabled)),
            label,
            command,
        )
    }

    pub fn button(&self, attributes: Attributes, label: &str, command: Command) -> Html {
        self.clickable(tag("button", attributes, vec![text(label)]), command)
    }

    pub fn checkbox(&self, label: &str, is_checked: bool, command: Command) -> Html {
        let mut input = tag("input", attributes!("type" = "checkbox"), Vec::new());
        input.set_checked(is_checked);
        element(
            "label",
            attributes!("class" = "check"),
            vec![self.clickable(input, command), text(label)],
        )
    }

    fn clickable(&self, mut tag: VTag, command: Command) -> Html {
        let send = self.0.clone();
        let pressed = move |event: MouseEvent| {
            // Show digits takes the place of Show where, and a double click must not spoil them.
            if event.detail() < 2 || !matches!(command, Command::GoOn(Step::Where)) {
                let by_pointer = event.detail() > 0;
                send.emit(Message::Pressed {
                    command,
                    by_pointer,
                });
            }
        };
        tag.set_listeners(Box::new([Some(
            Rc::new(onclick::Wrapper::new(pressed.into())) as _,
        )]));
        tag.into()
    }
}
