//! A text or files, from their arrival to their board, their list or their refusal.

use super::{AppState, Overlay};
use crate::editor::board::{Draft, Edit, File};
use crate::editor::effect::{Effect, Part};
use crate::editor::event::{Dialog, Event, Purpose};
use crate::editor::import::{Import, Input, MOST_FILES, Placing};
use crate::editor::keys;
use crate::editor::notice::{Notice, Tone};
use crate::editor::saving::Standing;
use sudoku_checker::EntryKey;
use sudoku_checker::protocol::{EntryId, Goal, Id, Opened, Refusal, Reply, Request, counted};
use sudoku_checker::{Board, FileKind};

impl AppState {
    /// What comes in is for the dialog that is open.
    pub(super) fn goal(&self) -> Goal {
        match (self.purpose(), self.draft().origin.entry) {
            (Purpose::Add, Some(entry)) => Goal::AddTo(entry.list),
            (Purpose::Puzzle, Some(entry)) => Goal::PuzzleOf(entry.list),
            _ => Goal::Open(self.draft().locked_clues()),
        }
    }

    /// Ends whatever would later replace the board.
    pub(super) fn end_import(&mut self) {
        self.list.opening = None;
        if let Some(import) = self.import.take() {
            import.cancel(&mut self.outbox);
        }
    }

    pub(super) fn paste(&mut self, text: String, html: Option<File>, picture: Option<File>) {
        if let (Some(edit @ Edit::Type(_)), None, None) =
            (keys::typed(text.trim()), &html, &self.overlay)
        {
            return self.edit(edit);
        }
        self.start_import(vec![Input::Text(text)], self.goal());
        if let Some(import) = &mut self.import {
            import.fallback = html.or(picture);
        }
    }

    pub(super) fn start_import(&mut self, inputs: Vec<Input>, goal: Goal) {
        if inputs.len() > MOST_FILES {
            return self.tell(Notice::error(format!(
                "Could not read {} files: the limit is {MOST_FILES} at a time.",
                inputs.len()
            )));
        }
        self.end_import();
        self.notices.clear();
        let import = Import::start(inputs, goal, &mut self.outbox);
        self.watch(import.id);
        self.import = Some(import);
    }

    pub(super) fn advance_import(&mut self, number: Id, reply: Reply) {
        let Some(mut import) = self.import.take() else {
            return;
        };
        match reply {
            Reply::Done => import.note_taken(&mut self.outbox),
            Reply::NeedsReader(kind) => {
                if let Some(file) = import.file_in_hand().filter(|_| kind == FileKind::Picture) {
                    self.pictures.keep_file(import.source, file.clone());
                    self.outbox.push(Effect::Reveal(Part::Progress));
                }
                if kind == FileKind::Picture && import.inputs.len() == 1 && import.placing.is_none()
                {
                    import.recent = self.tab.puzzles().map(|(_, clues)| clues).collect();
                }
                import.send_to_reader(kind, &mut self.outbox);
            }
            Reply::Refused(refusal) => return self.refuse(import, refusal),
            Reply::ListGone(list) => return self.lose_list(number, list),
            Reply::Failed(cause) => return self.offer_again(import, Notice::error(cause)),
            reply => return self.accept(import, number, reply),
        }
        self.import = Some(import);
    }

    fn accept(&mut self, import: Import, number: Id, reply: Reply) {
        match &import.inputs[..] {
            [Input::Text(text)] => self.text_box_mut().accept(text),
            _ => self.text_box_mut().restore(),
        }
        self.overlay = None;
        match reply {
            Reply::Board(opened, note) => self.show_board(&import, *opened, note),
            Reply::NextPhoto(opened, clues) => self.go_on_with(&import, *opened, &clues),
            Reply::List(reply) => {
                self.list.opening = Some(number);
                self.show_list(number, *reply);
                if matches!(import.goal, Goal::Open(_)) {
                    self.outbox.ask(Request::MakeRoom);
                }
            }
            _ => {}
        }
        if let Some(placing) = &import.placing {
            self.restore_typing(placing);
        }
    }

    fn show_board(&mut self, import: &Import, opened: Opened, notes: Vec<String>) {
        let (list, has_photo) = (self.draft().origin.entry, opened.photo.is_some());
        let could_be_puzzle = opened.link.clues().is_some_and(|clues| clues.digits() < 81);
        self.start_board(Draft::opened(opened), Standing::Opened);
        if has_photo {
            self.tidy_photos();
        }
        if let Some(EntryId { list, .. }) = list {
            let again = |goal| Event::Import(import.inputs.clone(), goal);
            let notice = Notice::new(Tone::Offer, "Undo returns to the list.")
                .offering("Add to the list", again(Goal::AddTo(list)));
            self.tell(if could_be_puzzle {
                notice.offering("Use as its puzzle", again(Goal::PuzzleOf(list)))
            } else {
                notice
            });
        } else if !notes.is_empty() {
            // The first says what was read. What was skipped or guessed must not go unseen.
            self.tell(Notice::new(
                if notes.len() > 1 {
                    Tone::Offer
                } else {
                    Tone::Confirmation
                },
                notes.join(" "),
            ));
        }
    }

    /// Makes the picture the next step of the board with these clues.
    fn go_on_with(&mut self, import: &Import, opened: Opened, clues: &Board) {
        let key = self
            .tab
            .puzzles()
            .find(|(_, own)| own == clues)
            .map(|(key, _)| key);
        if !key.is_some_and(|key| key.is_none_or(|key| self.tab.open_recent(&key))) {
            return self.show_board(import, opened, Vec::new());
        }
        self.after_switch();
        let draft = self.tab.draft_mut();
        draft.go_on_with(opened.link.into());
        (draft.origin.photo, draft.origin.name) = (opened.photo, opened.name.map(Into::into));
        self.note_edit();
        self.tidy_photos();
        self.outbox.push(Effect::FocusGrid);
        self.tell(Notice::confirmation(
            "The same puzzle, with its clues and marks. Undo goes back.",
        ));
    }

    pub(super) fn refuse(&mut self, import: Import, refusal: Refusal) {
        // A picture of a faulty text is no way round the fault.
        if let Some(fallback) = import
            .fallback
            .filter(|file| file.name.is_empty() || refusal.is_no_attempt)
        {
            let is_html = fallback.name.is_empty();
            self.start_import(vec![Input::File(fallback)], import.goal);
            if let Some(import) = &mut self.import {
                import.first_refusal = is_html.then_some(refusal);
            }
            return;
        }
        let refusal = import.first_refusal.unwrap_or(refusal);
        let file = import
            .inputs
            .first()
            .and_then(Input::file)
            .filter(|file| !file.name.is_empty());
        let (what, cause) = (file.map_or("the text", |file| &file.name), &refusal.cause);
        let mut notice = Notice::error(match import.goal {
            Goal::PuzzleOf(_) => format!("Could not use {what} as the puzzle: {cause}."),
            _ => format!("Could not read {what}: {cause}."),
        });
        if let Some(file) = file.filter(|_| refusal.is_open) {
            let placing = import
                .placing
                .unwrap_or_else(|| Placing::new(file.clone(), import.goal));
            notice = notice.offering("Adjust corners", Event::PlaceCorners(placing));
        }
        if !refusal.typo.text.is_empty() {
            notice = notice.offering("Correct it", Event::Open(Dialog::Import(Purpose::Open)));
            self.text_box_mut().refuse(refusal.typo);
            self.select_fault();
        }
        self.tell(notice);
    }

    pub(super) fn offer_again(&mut self, import: Import, mut notice: Notice) {
        let again = import.placing.map_or(
            Event::Import(import.inputs, import.goal),
            Event::ReadCorners,
        );
        notice.actions.insert(0, ("Try again".into(), again));
        self.tell(notice);
    }

    pub(super) fn place_corners(&mut self, placing: Option<Placing>) {
        self.notices.clear();
        self.overlay = placing.map(Overlay::Corners);
    }

    pub(super) fn place_entry(&mut self, key: EntryKey) {
        match self
            .pictures
            .file(key.source)
            .zip(self.draft().origin.entry)
        {
            Some((file, entry)) => self.place_corners(Some(Placing::new(
                file.clone(),
                Goal::Replace(EntryId { key, ..entry }),
            ))),
            None => self.tell(Notice::error(
                "That picture's file is not kept over a reload. Choose Add, and give it again.",
            )),
        }
    }

    pub(super) fn read_corners(&mut self, placing: Placing) {
        self.overlay = None;
        self.start_import(
            vec![Input::File(placing.picture.clone())],
            placing.goal.clone(),
        );
        if let Some(import) = &mut self.import {
            import.placing = Some(placing);
        }
    }

    fn restore_typing(&mut self, placing: &Placing) {
        let (sheet, yielded) = placing.with_typing(*self.draft().sheet());
        if sheet != *self.draft().sheet() {
            let mut placed = Draft::of(sheet, self.draft().origin.clone());
            placed.rule = self.draft().rule;
            *self.tab.draft_mut() = placed;
            self.note_edit();
        }
        if yielded > 0 {
            let answers = counted(
                yielded,
                "answer that you typed has",
                "answers that you typed have",
            );
            self.tell(Notice::new(
                Tone::Offer,
                format!(
                    "{answers} made way for a printed digit. Undo returns to the board before."
                ),
            ));
        }
    }
}
