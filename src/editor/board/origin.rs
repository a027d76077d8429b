//! Where a board came from.

use super::sheet::Sheet;
use std::any::Any;
use std::rc::Rc;
use sudoku_checker::{Board, CellSet};

/// Clockwise from the corner at row 1, column 1, each as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

/// Something of the browser's, such as a file or pixels. It is freed with the last board that needs it.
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
pub struct PictureFile {
    pub name: Rc<str>,
    pub file: Handle,
}

/// One grid of a picture, as it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub picture: PictureFile,
    pub sheet: Sheet,
    pub corners: Corners,
    pub straightened: Handle,
    /// The cells whose handwritten marks were left out.
    pub noted: CellSet,
    /// How many more grids of the picture were left out.
    pub other_grids: usize,
}

/// An entry of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryId {
    pub list: u32,
    pub index: usize,
}

/// Only `name` and `has_foreign_clues` are saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// That of its file, its entry or its example.
    pub name: Option<Rc<str>>,
    /// Whether a list or a picture marked its clues, and not the user or a link.
    pub has_foreign_clues: bool,
    /// What it is judged against. Any board keeps the clues of the empty one.
    pub puzzle: Board,
    pub entry: Option<EntryId>,
    pub photo: Option<Rc<Photo>>,
}

impl Origin {
    pub fn named(name: &str) -> Self {
        Self {
            name: Some(name.into()),
            ..Self::default()
        }
    }
}
