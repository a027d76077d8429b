//! A hint as pages of words, each with what to draw on the grid.

use super::reasons::{self, numbered_cells};
use super::{Ask, Card};
use sudoku_checker::{
    Board, Candidate, Cell, CellSet, Constraint, Digit, Hint, Marks, Step, Technique, Unit,
};

/// About as many characters as fit under the grid of a phone.
const PAGE_LENGTH: usize = 250;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The units to look at.
    pub shaded: CellSet,
    /// The cell that gets its digit.
    pub target: Option<Cell>,
    pub basis: Marks,
    pub removed: Marks,
    /// What earlier steps removed.
    pub gone: Marks,
    /// A chain's candidates, and its cells in the order of their numbers.
    pub path: Vec<Candidate>,
    pub numbered: Vec<Cell>,
}

#[derive(Debug)]
struct Page {
    /// Past the last step, the page is about the single alone.
    step: usize,
    text: String,
}

#[derive(Debug)]
pub struct Lesson {
    /// `None` where the rules end.
    hint: Option<Hint>,
    pub single: Candidate,
    pages: Vec<Page>,
}

impl Lesson {
    /// `None` on a full board.
    pub fn new(board: &Board, solution: &Board) -> Option<Self> {
        let Some(hint) = board.hint() else {
            let cell = most_constrained(board)?;
            return Some(Self {
                hint: None,
                single: Candidate {
                    cell,
                    digit: solution.get(cell)?,
                },
                pages: Vec::new(),
            });
        };
        let mut pages: Vec<Page> = Vec::new();
        let sentences = hint.steps().iter().enumerate().flat_map(|(index, step)| {
            reasons::of_step(step)
                .into_iter()
                .map(move |text| (index, text))
        });
        for (step, text) in sentences.chain([(
            hint.steps().len().saturating_sub(1),
            reasons::of_single(&hint),
        )]) {
            match pages.last_mut() {
                Some(page) if page.step == step && page.text.len() + text.len() < PAGE_LENGTH => {
                    page.text += &format!(" {text}")
                }
                _ => pages.push(Page { step, text }),
            }
        }
        Some(Self {
            single: hint.single(),
            hint: Some(hint),
            pages,
        })
    }

    fn steps(&self) -> &[Step] {
        self.hint.as_ref().map_or(&[], Hint::steps)
    }

    fn hardest(&self) -> Option<&Step> {
        self.steps()
            .iter()
            .rev()
            .max_by_key(|step| step.technique().level())
    }

    /// Where the hint sends the eye first.
    fn units(&self) -> Vec<Unit> {
        match (self.hardest(), &self.hint) {
            (Some(step), _) => reasons::units_of(step),
            (None, Some(hint)) => vec![unit_of(hint)],
            (None, None) => Vec::new(),
        }
    }

    pub fn card(&self, asked: Ask) -> Card {
        let Some(hint) = &self.hint else {
            let card = Card::new("Harder than these hints go");
            return match asked {
                Ask::HintDigit => self.digit_card(card),
                _ => card.saying("No simple reason was found for any digit. The solution can still give you one.").offering("Show digit", Ask::HintDigit),
            };
        };
        let name = self
            .hardest()
            .map_or_else(|| reasons::single_name(hint).into(), reasons::name);
        match asked {
            Ask::HintDigit => self.digit_card(Card::new(name)),
            Ask::Why(number) => self.why_card(number, name),
            _ => {
                let idea = self
                    .hardest()
                    .map_or_else(|| reasons::single_idea(hint), reasons::idea);
                let length = if self.steps().len() > 1 {
                    format!(" The next digit takes {} steps.", self.steps().len())
                } else {
                    String::new()
                };
                Card::new(format!("{name}: look at {}", reasons::named(&self.units())))
                    .saying(format!("{idea}{length}"))
                    .offering("Show why", Ask::Why(0))
            }
        }
    }

    fn why_card(&self, number: usize, hardest: String) -> Card {
        let Some(page) = self.pages.get(number) else {
            return Card::default();
        };
        let name = self.steps().get(page.step).map_or(hardest, reasons::name);
        let heading = if self.pages.len() > 1 {
            format!("{name} ({} of {})", number + 1, self.pages.len())
        } else {
            name
        };
        let mut card = Card::new(heading)
            .saying(&page.text)
            .offering("Show digit", Ask::HintDigit);
        if number + 1 < self.pages.len() {
            card.actions.insert(0, ("Next step", Ask::Why(number + 1)));
        }
        if number > 0 {
            card.offering("Back", Ask::Why(number - 1))
        } else {
            card
        }
    }

    fn digit_card(&self, card: Card) -> Card {
        card.saying(format!(
            "So {} must be {}.",
            self.single.cell, self.single.digit
        ))
        .offering("Apply", Ask::Apply)
    }

    pub fn drawing(&self, asked: Ask) -> Drawing {
        let cells_of = |units: Vec<Unit>| {
            units
                .into_iter()
                .flat_map(|unit| unit.cells().iter())
                .collect()
        };
        let (number, page) = match asked {
            Ask::Why(number) if number < self.pages.len() => (number, &self.pages[number]),
            Ask::HintDigit => {
                return Drawing {
                    target: Some(self.single.cell),
                    basis: Marks::from_iter([self.single]),
                    ..Drawing::default()
                };
            }
            _ => {
                return Drawing {
                    shaded: cells_of(self.units()),
                    ..Drawing::default()
                };
            }
        };
        let target = (number + 1 == self.pages.len()).then_some(self.single.cell);
        let Some(step) = self.steps().get(page.step) else {
            return Drawing {
                shaded: cells_of(self.units()),
                target,
                ..Drawing::default()
            };
        };
        let is_chain = step.technique() == Technique::Chain;
        Drawing {
            shaded: if is_chain {
                CellSet::default()
            } else {
                cells_of(reasons::units_of(step))
            },
            target,
            // The digit that is left is not drawn before it is asked for.
            basis: step
                .basis()
                .iter()
                .copied()
                .filter(|&candidate| candidate != self.single)
                .collect(),
            removed: step.removed(),
            gone: self.steps()[..page.step]
                .iter()
                .flat_map(|earlier| earlier.removed().iter())
                .collect(),
            path: if is_chain {
                step.basis().to_vec()
            } else {
                Vec::new()
            },
            numbered: if is_chain {
                numbered_cells(step)
            } else {
                Vec::new()
            },
        }
    }
}

fn unit_of(hint: &Hint) -> Unit {
    match hint.constraint() {
        Constraint::Places(_, unit) => unit,
        Constraint::Digits(cell) => Unit::of(cell)[2],
    }
}

/// The empty cell that sees the most digits, whose own digit tells the least.
fn most_constrained(board: &Board) -> Option<Cell> {
    let sees = |cell: Cell, digit| {
        Unit::of(cell).iter().any(|unit| {
            unit.cells()
                .iter()
                .any(|other| board.get(other) == Some(digit))
        })
    };
    Cell::all()
        .filter(|&cell| board.get(cell).is_none())
        .max_by_key(|&cell| Digit::all().filter(|&digit| sees(cell, digit)).count())
}
