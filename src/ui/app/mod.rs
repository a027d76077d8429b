//! The component that owns the state, and turns each message into the next state.

mod commands;
mod importing;
mod slices;

use super::keeper::Keeper;
use super::message::{Dialog, Message, Notice};
use super::{dom, listeners, transfer, view};
use crate::editor::advice::Advice;
use crate::editor::collection::Collection;
use crate::editor::{Action, Editor, html_table, keys};
use gloo::timers::callback::Timeout;
use importing::Incoming;
use std::cell::Ref;
use std::rc::Rc;
use sudoku_checker::Cell;
use yew::{Callback, Component, Context, Html};

pub struct App {
    keeper: Rc<Keeper>,
    pub(super) send: Callback<Message>,
    pub(super) advice: Option<Advice>,
    pub(super) incoming: Option<Incoming>,
    pub(super) collection: Option<Collection>,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Option<Notice>,
    /// The refused text that the page itself put into the dialog.
    offered_draft: String,
    next_slice: Option<Timeout>,
    /// Whether to look after the focus once the page is drawn.
    may_lose_focus: bool,
    has_text_to_select: bool,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        listeners::listen(&send);
        let (keeper, problem) = Keeper::open();
        Self {
            keeper,
            send,
            advice: None,
            incoming: None,
            collection: None,
            dialog: None,
            notice: problem.map(Notice::Error),
            offered_draft: String::new(),
            next_slice: None,
            may_lose_focus: true,
            has_text_to_select: false,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Key(action) => {
                self.edit(action);
                self.focus_cursor(true);
            }
            Message::Pressed {
                command,
                by_pointer,
            } => self.press(command, by_pointer),
            Message::FocusEnteredGrid => match dom::focused_cell() {
                Some(cell) if cell != self.editor().cursor() => self.edit(Action::Select(cell)),
                _ => return false,
            },
            Message::Text { text, html } => match keys::typed(text.trim_ascii()) {
                // One digit may be all that is left of a copied table.
                Some(action) if self.dialog.is_none() && !html_table::has_many_cells(&html) => {
                    self.send.emit(Message::Key(action))
                }
                _ => self.start_import("the text".into(), text, html),
            },
            Message::File(file) => transfer::read_file(&file, &self.send),
            Message::FileRead { name, text } => match text {
                Ok(text) => self.start_import(name, text, String::new()),
                Err(cause) => self.refuse(&name, &cause),
            },
            Message::Tick => self.work(),
            Message::Tell(notice) => {
                self.has_text_to_select = matches!(notice, Notice::CopyByHand(_));
                self.notice = Some(notice);
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::page(self)
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first {
            dom::move_tab_stop(Cell::FIRST, Cell::FIRST);
        }
        if std::mem::take(&mut self.has_text_to_select)
            && let Some(text_box) = dom::text_box(dom::COPY_BOX)
        {
            dom::focus(dom::COPY_BOX, true);
            text_box.select();
        }
        if !std::mem::take(&mut self.may_lose_focus) {
            return;
        }
        if let Some(dialog) = self.dialog {
            dom::show(dialog, true);
        } else if dom::is_focus_lost() {
            self.focus_cursor(false);
        }
    }
}

impl App {
    pub(super) fn editor(&self) -> Ref<'_, Editor> {
        self.keeper.editor.borrow()
    }

    /// Once the page is drawn, and in the same task, so before it is painted or the next key comes.
    fn focus_cursor(&self, scroll: bool) {
        let keeper = self.keeper.clone();
        yew::platform::spawn_local(async move {
            let cursor = keeper.editor.borrow().cursor();
            dom::focus(&dom::cell_id(cursor), scroll);
        });
    }

    fn edit(&mut self, action: Action) {
        let (before, cursor) = (self.editor().link(), self.editor().cursor());
        self.keeper.editor.borrow_mut().apply(action);
        let after = self.editor().link();
        dom::move_tab_stop(cursor, self.editor().cursor());
        if after != before {
            self.keeper.note_edit();
            self.notice = None;
        }
        if after.puzzle != before.puzzle || matches!(action, Action::Type(_) | Action::Load(_)) {
            self.advice = None;
        }
    }
}
