//! "Am I on track?" and hints: the stages that the worker found, and the one that is asked for.

use sudoku_checker::protocol::{Ask, Card, Drawing, Id, Invitation, Place, Pointer, Stage};
use sudoku_checker::{Candidate, Cell, Link};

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
    /// Where the solver was when they typed a wrong digit.
    attempted: Ask,
    /// The link of a chain that is shown by itself, from 0.
    link: Option<usize>,
    pub is_linked: bool,
}

impl Advice {
    /// A page past the last opens the last, and any other step that does not fit opens the verdict.
    pub fn new(stages: Vec<Stage>, search: Search) -> Option<Self> {
        let fits = |stage: &&Stage| match (stage.ask, search.wanted) {
            (Ask::Why(page), Ask::Why(wanted)) => page <= wanted,
            (ask, wanted) => ask == wanted,
        };
        let shown = stages.iter().rfind(fits).or(stages.first())?.clone();
        Some(Self {
            attempted: shown.ask,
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
        match (
            ask,
            self.find(if ask == Ask::TryAgain {
                self.attempted
            } else {
                ask
            }),
        ) {
            (Ask::Walk, _) => {
                self.link = Some(self.link.map_or(0, |link| link + 1)).filter(|&link| link < links)
            }
            (Ask::WalkBack, _) => self.link = self.link.and_then(|link| link.checked_sub(1)),
            (_, Some(stage)) => {
                (self.shown, self.link) = (stage.clone(), None);
                if ask != Ask::Wrong {
                    self.attempted = self.shown.ask;
                }
            }
            (_, None) => return false,
        }
        true
    }

    pub fn pointer_at(&self, cell: Cell) -> Option<Pointer> {
        self.shown
            .pointed
            .iter()
            .find(|(pointed, _)| *pointed == cell)
            .map(|(_, pointer)| *pointer)
    }

    /// Whether the digit is the right answer to the hint. `None` if it is no answer to it.
    pub fn is_right(&self, typed: Candidate) -> Option<bool> {
        let Invitation { single, cells } = self.shown.invitation?;
        (typed.cell == single.cell || typed.digit == single.digit && cells.contains(typed.cell))
            .then_some(typed == single)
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
