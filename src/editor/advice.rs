//! "Am I on track?" and hints: the stages that the worker found, and the one that is asked for.

use super::board::Sheet;
use sudoku_checker::protocol::{Ask, Card, Drawing, Id, Place, Pointer, Stage};
use sudoku_checker::{Cell, Link};

/// A request for advice that is not answered yet.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub number: Id,
    pub wanted: Ask,
    /// Whether the address named a step, and so goes on naming it.
    pub is_linked: bool,
}

#[derive(Debug)]
pub struct Advice {
    stages: Vec<Stage>,
    shown: Stage,
    /// The board that the stages were found for. `Apply to marks` changes the one on the grid.
    pub start: Link,
    /// Each sheet that this hint has been open on, with its last stage there, for undo and redo.
    visits: Vec<(Sheet, Stage)>,
    /// The sheets of the hints that led to it.
    earlier: Vec<Sheet>,
    /// The link of a chain that is shown by itself, from 0.
    link: Option<usize>,
    pub is_linked: bool,
}

impl Advice {
    /// A page past the last opens the last, and any other step that does not fit opens the verdict.
    pub fn new(
        stages: Vec<Stage>,
        search: Search,
        start: Link,
        before: Option<Self>,
    ) -> Option<Self> {
        let fits = |stage: &&Stage| match (stage.ask, search.wanted) {
            (Ask::Why(page), Ask::Why(wanted)) => page <= wanted,
            (ask, wanted) => ask == wanted,
        };
        let shown = stages.iter().rfind(fits).or(stages.first())?.clone();
        let sheets = |before: Self| {
            before
                .earlier
                .into_iter()
                .chain(before.visits.into_iter().map(|(sheet, _)| sheet))
                .collect()
        };
        Some(Self {
            start,
            visits: Vec::new(),
            earlier: before.map(sheets).unwrap_or_default(),
            stages,
            shown,
            link: None,
            is_linked: search.is_linked,
        })
    }

    pub fn stage(&self) -> &Stage {
        &self.shown
    }

    fn find(&self, ask: Ask) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.ask == ask)
    }

    /// While a chain is walked, the card has that link alone, and its buttons turn the links.
    pub fn card(&self) -> Card {
        let card = &self.shown.card;
        let Some(link) = self.link else {
            return card.clone();
        };
        Card::new(format!(
            "{}: link {} of {}",
            card.heading,
            link + 1,
            card.links.len()
        ))
        .saying(&card.links[link])
        .offering(Place::Back, "Back", Ask::WalkBack)
        .offering(
            Place::Onward,
            if link + 1 < card.links.len() {
                "Next link"
            } else {
                "All links"
            },
            Ask::Walk,
        )
    }

    pub fn drawing(&self) -> Option<Drawing> {
        let mut drawing = self.shown.drawing.clone()?;
        if let Some(link) = self
            .link
            .filter(|link| link + 1 < self.shown.card.links.len())
        {
            drawing.paths.retain(|(from, ..)| *from <= link);
            drawing.badges.retain(|(from, ..)| *from <= link);
        }
        Some(drawing)
    }

    pub fn offers(&self, ask: Ask) -> bool {
        self.card().actions.iter().any(|action| action.ask == ask)
    }

    /// False if that stage is not among those that were found.
    pub fn go_to(&mut self, ask: Ask) -> bool {
        let links = self.shown.card.links.len();
        match (ask, self.find(ask)) {
            (Ask::Walk, _) => {
                self.link = Some(self.link.map_or(0, |link| link + 1)).filter(|&link| link < links)
            }
            (Ask::WalkBack, _) => self.link = self.link.and_then(|link| link.checked_sub(1)),
            (_, Some(stage)) => self.show(stage.clone()),
            (_, None) => return false,
        }
        true
    }

    pub fn show(&mut self, stage: Stage) {
        (self.shown, self.link) = (stage, None);
    }

    /// The page after this one, or else this one.
    pub fn next_page(&self) -> Ask {
        let onward = self
            .shown
            .card
            .actions
            .iter()
            .find(|action| action.place == Place::Onward);
        onward.map_or(self.shown.ask, |action| action.ask)
    }

    pub fn note_visit(&mut self, sheet: Sheet) {
        if self.shown.invitation.is_some() || matches!(self.shown.ask, Ask::Right | Ask::Applied) {
            self.visits.retain(|(own, _)| *own != sheet);
            self.visits.push((sheet, self.shown.clone()));
        }
    }

    /// Shows what the hint last showed on this sheet. False if it was never open there.
    pub fn return_to(&mut self, sheet: &Sheet) -> bool {
        let visit = self.visits.iter().find(|(own, _)| own == sheet);
        visit.cloned().map(|(_, stage)| self.show(stage)).is_some()
    }

    pub fn had_hint_on(&self, sheet: &Sheet) -> bool {
        self.earlier.contains(sheet)
    }

    /// The sheet as it was before any wrong digit.
    pub fn sound_sheet(&self) -> Option<Sheet> {
        self.visits
            .iter()
            .rfind(|(_, stage)| stage.invitation.is_some() && stage.ask != Ask::Wrong)
            .map(|(sheet, _)| *sheet)
    }

    pub fn pointer_at(&self, cell: Cell) -> Option<Pointer> {
        self.shown
            .pointed
            .iter()
            .find(|(pointed, _)| *pointed == cell)
            .map(|(_, pointer)| *pointer)
    }

    /// The board with the hint's digit, and without the marks that its route rules out.
    pub fn solved(&self) -> Option<Link> {
        self.find(Ask::HintDigit)?.applied.as_deref().copied()
    }

    /// It stands without the drawing.
    pub fn text(&self) -> String {
        let Stage { text, card, .. } = &self.shown;
        text.clone()
            .unwrap_or_else(|| format!("{}\n{}", card.heading, card.paragraphs.join(" ")))
    }
}
