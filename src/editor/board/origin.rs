//! Where a board came from.

use std::any::Any;
use std::rc::Rc;
use sudoku_checker::Board;

use sudoku_checker::protocol::{EntryId, Id, PhotoKey};

/// Something of the browser's, such as a file or pixels. It is freed with the last board that needs
/// it.
#[derive(Clone, Debug)]
pub struct Handle(Rc<dyn Any>);

impl Handle {
    pub fn new(thing: impl Any) -> Self {
        Self(Rc::new(thing))
    }

    pub fn get<Thing: Any>(&self) -> Option<&Thing> {
        self.0.downcast_ref()
    }
}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: Rc<str>,
    pub handle: Handle,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// That of its file, its entry or its example.
    pub name: Option<Rc<str>>,
    /// Whether a list or a picture marked its clues, and not the user or a link.
    pub has_foreign_clues: bool,
    /// What it is judged against, where that is not just its clues.
    pub against: Option<Board>,
    pub has_other_rules: bool,
    pub entry: Option<EntryId>,
    /// Its straightened picture is stored under this.
    pub photo: Option<PhotoKey>,
}

impl Origin {
    pub fn is_of_list(&self, list: Id) -> bool {
        self.entry.is_some_and(|entry| entry.list == list)
    }
}
