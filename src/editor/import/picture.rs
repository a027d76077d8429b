//! The job that has the worker read pictures, one after another. Their pixels stay with the browser.

use super::placing::Placing;
use crate::editor::board::{Corners, Handle, Photo, PictureFile, Sheet};
use crate::editor::effect::Effect;
use crate::editor::list::{Contents, Item};
use crate::editor::words::counted;
use sudoku_checker::{Board, CellSet};

/// Each grid keeps about a megabyte of pixels.
pub const MOST_PICTURES: usize = 100;
/// Shown until the worker has started.
const FIRST_PERCENT: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub sheet: Sheet,
    pub corners: Corners,
    pub straightened: Handle,
    pub noted: CellSet,
    pub other_grids: usize,
}

/// What the worker says.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Progress(usize),
    Read(Vec<Grid>),
    /// `is_open` says that the picture itself could be opened.
    Refused {
        cause: String,
        is_open: bool,
    },
    /// It could not be downloaded or started.
    Unavailable,
    /// It belongs to a release whose messages differ.
    Outdated,
}

#[derive(Debug)]
pub struct PictureImport {
    /// That of the list to come.
    id: u32,
    pub pictures: Vec<PictureFile>,
    /// Set if the one picture's corners were placed by hand.
    pub placing: Option<Placing>,
    locked: Option<Board>,
    /// The number of the request that is awaited.
    awaited: u32,
    done: usize,
    percent_of_next: usize,
    items: Vec<Item>,
}

impl PictureImport {
    pub fn new(
        id: u32,
        pictures: Vec<PictureFile>,
        placing: Option<Placing>,
        locked: Option<Board>,
    ) -> Self {
        Self {
            id,
            pictures,
            placing,
            locked,
            awaited: id,
            done: 0,
            percent_of_next: FIRST_PERCENT,
            items: Vec::new(),
        }
    }

    pub fn task(&self) -> String {
        match self.pictures.len() {
            1 => "Reading the picture".into(),
            count => format!("Reading picture {} of {count}", self.done + 1),
        }
    }

    pub fn percent(&self) -> usize {
        (self.done * 100 + self.percent_of_next) / self.pictures.len().max(1)
    }

    pub fn awaits(&self, number: u32) -> bool {
        self.awaited == number
    }

    /// `None` once all are read.
    pub fn next_request(&mut self, number: u32) -> Option<Effect> {
        let file = self.pictures.get(self.done)?.file.clone();
        self.awaited = number;
        Some(Effect::ReadPicture {
            number,
            file,
            corners: self.placing.as_ref().map(|placing| placing.corners),
        })
    }

    pub fn note_progress(&mut self, percent: usize) {
        self.percent_of_next = percent;
    }

    pub fn add_grids(&mut self, grids: Vec<Grid>) {
        let Some(picture) = self.take_picture() else {
            return;
        };
        let is_alone = grids.len() == 1;
        for (
            index,
            Grid {
                sheet,
                corners,
                straightened,
                noted,
                other_grids,
            },
        ) in grids.into_iter().enumerate()
        {
            let name = if is_alone {
                picture.name.clone()
            } else {
                format!("{}, grid {}", picture.name, index + 1).into()
            };
            let photo = Photo {
                picture: picture.clone(),
                sheet,
                corners,
                straightened,
                noted,
                other_grids,
            };
            self.items.push(Item::of_photo(name, photo));
        }
    }

    pub fn add_refusal(&mut self, cause: String, is_open: bool) {
        if let Some(picture) = self.take_picture() {
            self.items.push(Item::refused(
                picture.name.clone(),
                cause,
                is_open.then_some(picture),
            ));
        }
    }

    fn take_picture(&mut self) -> Option<PictureFile> {
        (self.done, self.percent_of_next) = (self.done + 1, 0);
        self.pictures.get(self.done - 1).cloned()
    }

    pub fn finish(self) -> Contents {
        let title = match &self.pictures[..] {
            [only] => only.name.to_string(),
            pictures => counted(pictures.len(), "picture", "pictures"),
        };
        let note = "A grid much smaller than the largest in its picture is left out.".into();
        Contents {
            id: self.id,
            title,
            note,
            items: self.items,
            table: None,
            locked: self.locked,
        }
    }
}
