//! The component that owns the state, and turns each message into the next state.

use super::keeper::{Keeper, address_of};
use super::message::{Command, Dialog, Export, Message, Notice};
use super::{dom, listeners, transfer, view};
use crate::editor::advice::Advice;
use crate::editor::collection::{Change, Collection};
use crate::editor::import::Import;
use crate::editor::{Action, EXAMPLES, Editor, html_table, keys};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::Ref;
use std::rc::Rc;
use sudoku_checker::{Board, Cell, Format};
use yew::{Callback, Component, Context, Html};

/// Long work yields this often, which keeps every task well under 50 ms.
const SLICE_MS: f64 = 12.0;
/// A larger text would stall the text box.
const LONGEST_DRAFT: usize = 100_000;

pub struct App {
    keeper: Rc<Keeper>,
    pub(super) send: Callback<Message>,
    pub(super) advice: Option<Advice>,
    pub(super) incoming: Option<Incoming>,
    pub(super) collection: Option<Collection>,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Option<Notice>,
    next_slice: Option<Timeout>,
    /// Whether to look after the focus once the page is drawn.
    may_lose_focus: bool,
}

pub struct Incoming {
    pub import: Import,
    /// What to call it in a message.
    name: String,
    /// For the dialog, should it be refused.
    draft: Option<String>,
    html: String,
    is_loaded: bool,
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
            next_slice: None,
            may_lose_focus: true,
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
                self.notice = Some(notice);
                self.may_lose_focus = true;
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
        if !std::mem::take(&mut self.may_lose_focus) {
            return;
        }
        if let Some(dialog) = self.dialog {
            dom::show(dialog, true);
        } else if dom::is_focus_lost() {
            self.focus_cursor(false);
        }
        if let Some(text_box) = dom::text_box(dom::COPY_BOX) {
            dom::focus(dom::COPY_BOX, true);
            text_box.select();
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

    fn press(&mut self, command: Command, by_pointer: bool) {
        self.may_lose_focus = true;
        match command {
            Command::Edit(Action::LockClues)
                if self.editor().puzzle().board().filled().is_empty() =>
            {
                self.notice = Some(Notice::Info(
                    "Type the puzzle's printed digits first, then lock them.".into(),
                ));
            }
            Command::Edit(action) => {
                self.edit(action);
                // After a click the space bar must type a blank, not press the button again.
                if by_pointer || matches!(action, Action::Load(_) | Action::LockClues) {
                    self.focus_cursor(matches!(action, Action::Load(_)));
                }
            }
            Command::LoadExample(index) => {
                let board: Board = EXAMPLES[index].1.parse().unwrap_or_default();
                self.press(Command::Edit(Action::Load(board.into())), by_pointer);
            }
            Command::Ask => {
                let puzzle = *self.editor().puzzle();
                self.advice = Some(Advice::new(puzzle));
                self.work();
            }
            Command::GoOn => {
                if let Some(repaired) = self.advice.as_mut().and_then(Advice::go_on) {
                    self.edit(Action::Amend(repaired));
                }
            }
            Command::StopSearch => self.advice = None,
            Command::Open(dialog) => {
                self.dialog = Some(dialog);
                // An error stays, because the dialog holds the text that it is about.
                self.notice.take_if(|notice| {
                    dialog == Dialog::Export || !matches!(notice, Notice::Error(_))
                });
            }
            Command::CloseDialog => self.close_dialog(),
            Command::ImportTextBox => {
                let text = dom::text_box(dom::IMPORT_BOX).map(|text_box| text_box.value());
                self.start_import("the text".into(), text.unwrap_or_default(), String::new());
            }
            Command::StopImport => self.incoming = None,
            Command::Copy(export) => {
                let confirmation = if export == Export::Link {
                    "Link copied."
                } else {
                    "Copied."
                };
                transfer::copy(self.exported(export).1, confirmation, &self.send);
            }
            Command::Download(export) => {
                let (name, text) = self.exported(export);
                if transfer::download(name, &text).is_err() {
                    self.notice = Some(Notice::CopyByHand(text));
                }
            }
            Command::List(change) => self.change_list(change, by_pointer),
            Command::CloseList => self.collection = None,
            Command::Dismiss => self.notice = None,
        }
    }

    fn close_dialog(&mut self) {
        if let Some(dialog) = self.dialog.take() {
            dom::show(dialog, false);
            self.notice = None;
        }
    }

    /// A file name, and the text.
    fn exported(&self, export: Export) -> (&'static str, String) {
        let editor = self.editor();
        match export {
            Export::Link => ("", address_of(&format!("{}", editor.link()))),
            Export::Report => ("", format!("{}", editor.report())),
            Export::Verdicts => (
                "verdicts.csv",
                self.collection
                    .as_ref()
                    .map(Collection::to_csv)
                    .unwrap_or_default(),
            ),
            Export::Board(format) => {
                let name = match format {
                    Format::Csv => "sudoku.csv",
                    Format::NestedList => "sudoku.json",
                    _ => "sudoku.txt",
                };
                (name, editor.puzzle().board().to_text(format))
            }
        }
    }

    fn change_list(&mut self, change: Change, by_pointer: bool) {
        let Some(collection) = &mut self.collection else {
            return;
        };
        collection.apply(change);
        match change {
            Change::Choose(index) => {
                if let Some(puzzle) = collection.puzzle(index) {
                    self.edit(Action::Load(puzzle));
                }
                // By keyboard the focus stays in the list, to go on to the next board.
                if by_pointer {
                    self.focus_cursor(true);
                }
            }
            Change::CountSolutions => self.work(),
            _ => {}
        }
    }

    fn start_import(&mut self, name: String, text: String, html: String) {
        let draft = (text.len() <= LONGEST_DRAFT).then(|| text.clone());
        match Import::new(text) {
            Ok(import) => {
                self.incoming = Some(Incoming {
                    import,
                    name,
                    draft,
                    html,
                    is_loaded: false,
                });
                self.notice = None;
                self.work();
            }
            Err(error) => self.refuse(&name, &format!("{error}")),
        }
    }

    fn refuse(&mut self, name: &str, cause: &str) {
        self.notice = Some(Notice::Error(format!("Could not read {name}: {cause}.")));
    }

    /// One slice of the most urgent long work, with the next to follow if any is left.
    fn work(&mut self) {
        if let Some(advice) = self
            .advice
            .as_mut()
            .filter(|advice| advice.progress().is_some())
        {
            self.may_lose_focus |= for_a_slice(&mut || advice.advance());
        } else if let Some(mut incoming) = self.incoming.take() {
            let is_done = for_a_slice(&mut || incoming.import.advance());
            self.load_first_board(&mut incoming);
            if is_done {
                self.finish_import(incoming);
            } else {
                self.incoming = Some(incoming);
            }
        } else if let Some(collection) = self
            .collection
            .as_mut()
            .filter(|collection| collection.is_counting())
        {
            self.may_lose_focus |= for_a_slice(&mut || collection.advance());
            collection.refresh();
        } else {
            return;
        }
        let send = self.send.clone();
        self.next_slice = Some(Timeout::new(0, move || send.emit(Message::Tick)));
    }

    fn load_first_board(&mut self, incoming: &mut Incoming) {
        if let Some(puzzle) = incoming
            .import
            .first_board()
            .filter(|_| !incoming.is_loaded)
        {
            incoming.is_loaded = true;
            self.close_dialog();
            self.collection = None;
            self.edit(Action::Load(puzzle));
            self.focus_cursor(true);
            set_draft("");
        }
    }

    fn finish_import(
        &mut self,
        Incoming {
            import,
            name,
            draft,
            html,
            ..
        }: Incoming,
    ) {
        self.may_lose_focus = true;
        let error = match import.finish() {
            Ok((note, collection)) => {
                (self.notice, self.collection) = (Some(Notice::Info(note)), collection);
                return;
            }
            Err(error) => error,
        };
        if let Some(table) = draft.as_ref().and_then(|_| html_table::as_text(&html)) {
            return self.start_import(name, table, String::new());
        }
        if let Some(draft) = draft {
            set_draft(&draft);
        }
        self.refuse(&name, &format!("{error}"));
    }
}

fn set_draft(text: &str) {
    if let Some(text_box) = dom::text_box(dom::IMPORT_BOX) {
        text_box.set_value(text);
    }
}

/// Repeats the step until it says it is done, which gives true, or until the slice is over.
fn for_a_slice(step: &mut dyn FnMut() -> bool) -> bool {
    let clock = window().performance();
    let now = || clock.as_ref().map_or(f64::INFINITY, |clock| clock.now());
    let end = now() + SLICE_MS;
    while !step() {
        if now() >= end {
            return false;
        }
    }
    true
}
