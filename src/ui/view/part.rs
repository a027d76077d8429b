//! The parts of the page that most keys leave alone. Yew draws one again only when it differs.

use super::markup::Sender;
use super::{controls, dialogs, grid, list};
use crate::editor::collection::Page;
use std::rc::Rc;
use yew::{Component, Context, Html, Properties, html};

#[derive(PartialEq)]
pub enum Part {
    Row(grid::Row),
    /// For each of nine units, whether it is bad.
    Bands(&'static str, [bool; 9]),
    Keypad,
    Tools(controls::Tools),
    List(Rc<Page>),
    ImportForm,
}

impl Part {
    pub fn draw(self, send: &Sender) -> Html {
        html! { <PartView part={self} send={send.clone()} /> }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    part: Part,
    send: Sender,
}

/// One component for all parts, because each further one costs kilobytes.
struct PartView;

impl Component for PartView {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { part, send } = context.props();
        match part {
            Part::Row(row) => grid::row(row),
            Part::Bands(class, are_bad) => grid::bands(class, are_bad),
            Part::Keypad => controls::keypad(send),
            Part::Tools(tools) => controls::tools(tools, send),
            Part::List(page) => list::list(page, send),
            Part::ImportForm => dialogs::import_form(send),
        }
    }
}
