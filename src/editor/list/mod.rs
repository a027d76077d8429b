//! The boards of one text or of several pictures: a class's answers, or a setter's puzzles.

mod count;
mod download;
mod items;
mod page;
mod puzzle;
mod wording;

pub use count::Counting;
pub use download::{File, Writing};
pub use items::{Item, Status};
pub use page::{Line, Mark, Page, Remedy};
pub use puzzle::{Choice, Judging};

use super::board::{Draft, EntryId, Origin};
use items::{Content, Worth};
use page::View;
use puzzle::Key;
use std::ops::Range;
use std::rc::Rc;
use sudoku_checker::{Board, Columns};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Open(usize),
    /// To the next or the previous entry that the filter keeps.
    Step {
        forward: bool,
    },
    Narrow(bool),
    /// Shows the entries from this place in the filtered list.
    ShowFrom(usize),
    Use(Choice),
    Retype(String),
    Correct,
    Count,
    Download(File),
}

/// What a change needs from the rest of the page.
#[derive(Debug)]
pub enum Need {
    /// With the fault to select in its text box, if it is being corrected.
    Show(Box<Draft>, Option<Range<u32>>),
    Judge(Box<Judging>),
    Count(Counting),
    Write(Writing),
    /// The correction is still unreadable, for this cause and at this place.
    Refuse(String, Range<u32>),
}

/// A text with a record for each entry, kept to be read by other columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub text: Rc<str>,
    pub columns: Columns,
    pub titles: Vec<(usize, String)>,
}

/// What an import hands over.
#[derive(Debug)]
pub struct Contents {
    /// Tells its entries from those of any other list.
    pub id: u32,
    pub title: String,
    /// What was read, and what was skipped.
    pub note: String,
    pub items: Vec<Item>,
    pub table: Option<Table>,
    /// The clues that the user had locked when it arrived.
    pub locked: Option<Board>,
}

#[derive(Debug)]
pub struct List {
    contents: Contents,
    key: Key,
    /// `None` while the key is the preselected one.
    choice: Option<Choice>,
    /// Whether it is a collection of puzzles, with no answers.
    is_of_puzzles: bool,
    is_count_wanted: bool,
    /// Corrections made in another answer column, for when that is chosen again.
    set_aside: Vec<(Option<usize>, Item)>,
    view: View,
    /// Kept, because typing must not walk through every entry. `None` until all are judged.
    page: Option<Rc<Page>>,
}

impl List {
    pub fn new(contents: Contents) -> Self {
        Self {
            contents,
            key: Key::default(),
            choice: None,
            is_of_puzzles: false,
            is_count_wanted: false,
            set_aside: Vec::new(),
            view: View::default(),
            page: None,
        }
    }

    /// Takes over the user's work from the same table, read by other columns. Gives the index of
    /// the entry that was open.
    pub fn inherit(&mut self, earlier: &Self) -> Option<usize> {
        let answers = |list: &Self| list.table().map(|table| table.columns.answer);
        let same = |list: &Self, item: &Item| {
            list.items()
                .binary_search_by_key(&item.line, |own| own.line)
                .ok()
        };
        let corrected = earlier
            .items()
            .iter()
            .filter(|item| item.is_corrected)
            .map(|item| (answers(earlier), item.clone()));
        for (column, corrected) in earlier.set_aside.iter().cloned().chain(corrected) {
            match same(self, &corrected).filter(|_| column == answers(self)) {
                Some(index) => {
                    self.contents.items[index].set_content(corrected.content);
                    self.contents.items[index].is_corrected = true;
                }
                None => self.set_aside.push((column, corrected)),
            }
        }
        let puzzles = |list: &Self| list.table().and_then(|table| table.columns.puzzle);
        self.choice = match earlier.choice.filter(|_| puzzles(self) == puzzles(earlier)) {
            Some(Choice::Entry(index)) => same(self, &earlier.items()[index]).map(Choice::Entry),
            other => other,
        };
        same(self, &earlier.items()[earlier.view.open?])
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub fn items(&self) -> &[Item] {
        &self.contents.items
    }

    pub fn table(&self) -> Option<&Table> {
        self.contents.table.as_ref()
    }

    pub fn page(&self) -> Option<&Rc<Page>> {
        self.page.as_ref()
    }

    /// The entry that is on the grid.
    pub fn open_item(&self) -> Option<&Item> {
        self.items().get(self.view.open?)
    }

    pub fn open_draft(&self) -> Option<Draft> {
        self.draft(self.view.open?)
    }

    fn entry_id(&self, index: usize) -> EntryId {
        EntryId {
            list: self.contents.id,
            index,
        }
    }

    /// The entry for the grid, with its puzzle's clues marked. An unreadable one leaves the grid
    /// empty, or the last board would stand under its name.
    pub fn draft(&self, index: usize) -> Option<Draft> {
        let item = self.items().get(index)?;
        let mut draft = first_draft(item, self.entry_id(index));
        let (mut sheet, puzzle) = (*draft.sheet(), self.puzzle_for(item));
        // A picture shows its own clues, and a board by itself comes as it is.
        let shows_clues = item.photo.is_none() && (self.items().len() > 1 || self.key.uses_own);
        for cell in puzzle.filled().iter().filter(|_| shows_clues) {
            sheet[cell].is_clue = sheet[cell].digit == puzzle.get(cell);
        }
        draft.origin.puzzle = puzzle;
        draft.origin.has_foreign_clues |= shows_clues;
        Some(Draft::of(sheet, draft.origin))
    }

    fn puzzle_for(&self, item: &Item) -> Board {
        if item.is_readable() {
            self.key.puzzle_for(item)
        } else {
            Board::default()
        }
    }

    /// Notes which entry the grid shows. The user corrects a picture's entry there, and then the
    /// list must be judged again.
    pub fn follow(&mut self, draft: &Draft) -> Option<Judging> {
        let entry = draft
            .origin
            .entry
            .filter(|entry| entry.list == self.contents.id);
        let open = entry.map(|entry| entry.index);
        if open != self.view.open {
            self.turn_to(open);
        }
        let (item, photo) = (
            self.contents.items.get_mut(open?)?,
            draft.origin.photo.as_ref()?,
        );
        if item.sheet().as_ref() == Some(draft.sheet()) {
            return None;
        }
        item.set_content(Content::Sheet((*draft.sheet()).into()));
        item.photo = Some(photo.clone());
        Some(self.judging())
    }

    pub fn judging(&self) -> Judging {
        Judging::new(self.choice, self.items(), self.contents.locked)
    }

    /// Takes the result. Gives the count that should follow, if any.
    pub fn judged(&mut self, judging: Judging) -> Option<Counting> {
        (self.key, self.choice) = (judging.key, judging.choice);
        self.contents
            .items
            .iter_mut()
            .zip(judging.statuses)
            .for_each(|(item, status)| item.status = status);
        self.is_of_puzzles = self.key == Key::default() && !self.items().iter().any(Item::is_full);
        self.is_count_wanted |= self.is_of_puzzles && self.page.is_none();
        self.refresh();
        self.is_count_wanted
            .then(|| Counting::new(self.items().len()))
    }

    /// Works for a millisecond or so. True once all are counted.
    pub fn count(&mut self, counting: &mut Counting) -> bool {
        self.view.is_stale = true;
        counting.advance(&mut self.contents.items)
    }

    pub fn stop_counting(&mut self) {
        self.is_count_wanted = false;
        self.refresh();
    }

    pub fn apply(&mut self, change: Change) -> Option<Need> {
        let mut need = None;
        match change {
            Change::Open(index) => {
                need = Some(Need::Show(
                    self.draft(index)?.into(),
                    self.items()[index].typo().map(|typo| typo.caret()),
                ))
            }
            Change::Step { forward } => {
                need = Some(Need::Show(
                    self.draft(self.neighbour(forward)?)?.into(),
                    None,
                ))
            }
            Change::Narrow(is_narrowed) => {
                (self.view.is_narrowed, self.view.first_shown) = (is_narrowed, 0)
            }
            Change::ShowFrom(place) => self.view.first_shown = place,
            Change::Use(choice) => {
                need = Some(Need::Judge(
                    Judging::new(Some(choice), self.items(), self.contents.locked).into(),
                ))
            }
            Change::Retype(text) => self.contents.items.get_mut(self.view.open?)?.retype(text),
            Change::Correct => {
                let item = self.contents.items.get_mut(self.view.open?)?;
                need = Some(match item.correct() {
                    Ok(()) => Need::Judge(self.judging().into()),
                    Err(cause) => Need::Refuse(cause, item.typo()?.caret()),
                });
            }
            Change::Count => {
                self.is_count_wanted = true;
                need = Some(Need::Count(Counting::new(self.items().len())));
            }
            Change::Download(file) => {
                need = Some(Need::Write(Writing::new(file, self.items().len())))
            }
        }
        self.refresh();
        need
    }

    /// All that is not known to be right.
    fn needs_a_look(&self, item: &Item) -> bool {
        match (item.status, item.worth) {
            (Status::ThePuzzle, _) => item.doubts() > 0,
            (Status::Ok, worth) => matches!(worth, Worth::None | Worth::Several),
            (Status::Unfinished, Worth::One(_)) => !self.is_of_puzzles,
            _ => true,
        }
    }
}

/// An entry as it can be shown before its list is whole.
pub fn first_draft(item: &Item, entry: EntryId) -> Draft {
    let origin = Origin {
        name: item.name.clone(),
        has_foreign_clues: item.photo.is_some(),
        entry: Some(entry),
        photo: item.photo.clone(),
        ..Origin::default()
    };
    Draft::of(item.sheet().unwrap_or_default(), origin)
}
