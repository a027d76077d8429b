//! One import under way. The main worker takes its inputs one by one, and sends back for a reader
//! where it needs one.

use super::Placing;
use crate::editor::board::File;
use crate::editor::effect::Effect;
use crate::editor::outbox::Outbox;
use sudoku_checker::protocol::{Goal, Id, Incoming, Refusal, Request};
use sudoku_checker::{Board, FileKind};

pub const MOST_FILES: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Text(String),
    File(File),
}

impl Input {
    pub fn file(&self) -> Option<&File> {
        match self {
            Self::File(file) => Some(file),
            Self::Text(_) => None,
        }
    }
}

#[derive(Debug)]
pub struct Import {
    /// Also that of the list that it makes.
    pub id: Id,
    pub inputs: Vec<Input>,
    pub goal: Goal,
    /// What the clipboard held beside a text: its HTML, or else its picture.
    pub fallback: Option<File>,
    /// Where this is that HTML, why the text was refused. That is the cause to give.
    pub first_refusal: Option<Refusal>,
    /// The pictures of the zip in hand, the next one last.
    unpacked: Vec<File>,
    /// The one of them that is in hand.
    picture: Option<File>,
    pub placing: Option<Placing>,
    pub awaited: Id,
    /// The id of the input in hand.
    pub source: Id,
    taken: usize,
    pub has_pictures: bool,
    /// The clues of the boards that a picture may go on with.
    pub recent: Vec<Board>,
}

impl Import {
    pub fn start(inputs: Vec<Input>, goal: Goal, outbox: &mut Outbox) -> Self {
        let mut import = Self {
            id: outbox.new_id(),
            inputs,
            goal,
            fallback: None,
            first_refusal: None,
            unpacked: Vec::new(),
            picture: None,
            placing: None,
            awaited: 0,
            source: 0,
            taken: 0,
            has_pictures: false,
            recent: Vec::new(),
        };
        import.send_input(outbox);
        import
    }

    pub fn file_in_hand(&self) -> Option<&File> {
        self.picture
            .as_ref()
            .or_else(|| self.inputs.get(self.taken)?.file())
    }

    pub fn is_finishing(&self) -> bool {
        self.taken == self.inputs.len()
    }

    fn send_input(&mut self, outbox: &mut Outbox) {
        self.source = outbox.new_id();
        self.awaited = match (self.file_in_hand(), self.inputs.get(self.taken)) {
            (Some(file), _) => {
                outbox.ask_with(self.request(Incoming::File), Some(file.handle.clone()))
            }
            (_, Some(Input::Text(text))) => outbox.ask(self.request(Incoming::Text(text.clone()))),
            _ => outbox.ask(Request::Finish {
                import: self.id,
                goal: self.goal.clone(),
                recent: self.recent.clone(),
            }),
        };
    }

    fn request(&self, content: Incoming) -> Request {
        Request::Take {
            import: self.id,
            source: self.source,
            name: self
                .file_in_hand()
                .map(|file| file.name.to_string())
                .unwrap_or_default(),
            content,
        }
    }

    pub fn note_taken(&mut self, outbox: &mut Outbox) {
        self.picture = self.unpacked.pop();
        self.taken += usize::from(self.picture.is_none());
        self.send_input(outbox);
    }

    pub fn send_to_reader(&mut self, kind: FileKind, outbox: &mut Outbox) {
        let Some(file) = self.file_in_hand().cloned() else {
            return;
        };
        self.awaited = outbox.new_id();
        self.has_pictures |= kind == FileKind::Picture;
        outbox.push(match kind {
            FileKind::Picture => Effect::ReadPicture(
                self.awaited,
                file.handle,
                self.placing.as_ref().map(|placing| placing.corners),
            ),
            _ => Effect::ReadFile(self.awaited, file),
        });
    }

    pub fn pass_on(&mut self, read: Incoming, pictures: Vec<File>, outbox: &mut Outbox) {
        self.unpacked.extend(pictures.into_iter().rev());
        self.awaited = outbox.ask(self.request(read));
    }

    /// Nothing of it remains, unless it is being added to a list already.
    pub fn cancel(self, outbox: &mut Outbox) {
        outbox.push(Effect::StopReaders);
        if self.is_finishing() && matches!(self.goal, Goal::Open(_)) {
            outbox.ask(Request::DiscardList(self.id));
        }
    }

    pub fn task(&self) -> String {
        let kind = if self.has_pictures { "picture" } else { "file" };
        match self.inputs.len() {
            1 if self.has_pictures => "Reading the picture".into(),
            1 => "Reading".into(),
            all => format!("Reading {kind} {} of {all}", all.min(self.taken + 1)),
        }
    }

    /// `None` for a single input, whose progress is not known.
    pub fn percent(&self) -> Option<usize> {
        (self.inputs.len() > 1).then(|| 100 * self.taken / self.inputs.len())
    }
}
