//! A hint as pages of words, each with what to draw on the grid.

use super::card::{Card, Place};
use super::step::Ask;
use super::{chain, reasons};
use crate::editor::board::Sheet;
use crate::editor::words::listed;
use sudoku_checker::{
    Board, Candidate, Cell, CellSet, Constraint, Hint, Marks, Step, Technique, Unit,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The units to look at.
    pub shaded: CellSet,
    /// What the step rests on, and in a chain what is supposed true.
    pub basis: Marks,
    /// What a chain supposes false.
    pub denied: Marks,
    pub removed: Marks,
    /// What earlier steps removed.
    pub gone: Marks,
    /// A chain's candidates so far, and its cells in the order of their letters.
    pub path: Vec<Candidate>,
    pub lettered: Vec<Cell>,
}

#[derive(Debug)]
struct Page {
    /// Past the last step, the page is about the single alone.
    step: usize,
    /// How many links of a chain are drawn. `None` where the step concludes.
    links: Option<usize>,
    text: String,
}

#[derive(Debug)]
pub struct Lesson {
    /// `None` where the rules end.
    hint: Option<Hint>,
    pub single: Candidate,
    pages: Vec<Page>,
    is_from_marks: bool,
}

impl Lesson {
    /// It starts from `marks` if there are any. `None` on a full board.
    pub fn new(board: &Board, marks: Option<Marks>, solution: &Board) -> Option<Self> {
        let is_from_marks = marks.is_some();
        let Some(hint) = board.hint_from(&marks.unwrap_or_default()) else {
            let cell = most_constrained(board)?;
            let single = Candidate {
                cell,
                digit: solution.get(cell)?,
            };
            return Some(Self {
                hint: None,
                single,
                pages: Vec::new(),
                is_from_marks,
            });
        };
        let mut pages = Vec::new();
        for (index, step) in hint.steps().iter().enumerate() {
            let links = chain::links(step).into_iter().zip(1..);
            pages.extend(links.map(|(text, links)| Page {
                step: index,
                links: Some(links),
                text,
            }));
            pages.push(Page {
                step: index,
                links: None,
                text: reasons::of_step(step),
            });
        }
        pages.push(Page {
            step: hint.steps().len(),
            links: None,
            text: reasons::of_single(&hint, is_from_marks),
        });
        Some(Self {
            single: hint.single(),
            hint: Some(hint),
            pages,
            is_from_marks,
        })
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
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
            (None, hint) => hint.iter().map(unit_of).collect(),
        }
    }

    pub fn card(&self, asked: Ask) -> Card {
        let Some(hint) = &self.hint else {
            let card = Card::new("Harder than these hints go");
            return match asked {
                Ask::HintDigit => self.digit_card(card),
                _ => card
                    .saying("No simple reason was found for any digit. The solution can still give you one.")
                    .offering(Place::Lesser, "Show digit", Ask::HintDigit),
            };
        };
        let (name, meaning) = reasons::term(self.hardest(), hint);
        match asked {
            Ask::HintDigit => self.digit_card(Card::new(name)),
            Ask::Why(number) => self.why_card(number, hint),
            _ => Card::new(format!("{name}: look at {}", listed(&self.units())))
                .saying(meaning)
                .saying_if(
                    self.steps().len() > 1,
                    &format!(
                        "The way to the next digit has {} parts.",
                        self.steps().len()
                    ),
                )
                .saying_if(self.is_from_marks, "This starts from your pencil marks.")
                .offering(Place::Onward, "Show why", Ask::Why(0)),
        }
    }

    fn why_card(&self, number: usize, hint: &Hint) -> Card {
        let Some(page) = self.pages.get(number) else {
            return Card::default();
        };
        let step = self.steps().get(page.step);
        let (name, meaning) = reasons::term(step, hint);
        // The hint itself has explained the hardest one.
        let mut earlier = self.pages[..number]
            .iter()
            .map(|page| self.steps().get(page.step))
            .chain([self.hardest()]);
        let is_new = !earlier.any(|step| reasons::term(step, hint).0 == name);
        let is_last = number + 1 == self.pages();
        let heading = match self.pages() {
            1 => name,
            _ if is_last => "The last step".into(),
            pages => format!("{name} ({} of {pages})", number + 1),
        };
        let mut card = Card::new(heading)
            .saying_if(is_new && !is_last, &meaning)
            .saying(&page.text);
        card = card.offering(
            Place::Back,
            "Back",
            number.checked_sub(1).map_or(Ask::Hint, Ask::Why),
        );
        if !is_last {
            card = card.offering(Place::Onward, "Next step", Ask::Why(number + 1));
        }
        card = card.offering(Place::Lesser, "Show digit", Ask::HintDigit);
        match self.is_from_marks && step.is_some() && page.links.is_none() {
            true => card.offering(Place::Marks, "Apply to marks", Ask::ApplyToMarks),
            false => card,
        }
    }

    fn digit_card(&self, card: Card) -> Card {
        card.saying(format!(
            "So {} must be {}.",
            self.single.cell, self.single.digit
        ))
        .offering(Place::Onward, "Apply", Ask::Apply)
    }

    fn removed_by(&self, steps: usize) -> Marks {
        self.steps()
            .iter()
            .take(steps)
            .flat_map(|step| step.removed().iter())
            .collect()
    }

    /// Takes out what this page's step and those before it rule out.
    pub fn remove_marks(&self, page: usize, sheet: &mut Sheet) {
        let removed = self.removed_by(self.pages.get(page).map_or(0, |page| page.step + 1));
        // A cell without marks may still take all that it does not see.
        let mut filled = *sheet;
        filled.fill_marks();
        for cell in removed.cells().iter() {
            sheet[cell].set_marks(
                filled[cell]
                    .marks()
                    .filter(|&digit| !removed.contains(Candidate { cell, digit })),
            );
        }
    }

    pub fn drawing(&self, asked: Ask) -> Option<Drawing> {
        let shading = |units: Vec<Unit>| Drawing {
            shaded: units
                .into_iter()
                .flat_map(|unit| unit.cells().iter())
                .collect(),
            ..Drawing::default()
        };
        let page = match asked {
            Ask::Hint => return Some(shading(self.units())),
            Ask::Why(number) => self.pages.get(number)?,
            _ => return None,
        };
        let drawing = match self.steps().get(page.step) {
            None => shading(self.hint.iter().map(unit_of).collect()),
            Some(step) if step.technique() == Technique::Chain => chain_drawing(step, page.links),
            Some(step) => Drawing {
                basis: step.basis().iter().copied().collect(),
                removed: step.removed(),
                ..shading(reasons::units_of(step))
            },
        };
        // The digit that is left is not drawn before it is asked for.
        let unspoilt = |marks: Marks| marks.iter().filter(|&mark| mark != self.single).collect();
        Some(Drawing {
            basis: unspoilt(drawing.basis),
            denied: unspoilt(drawing.denied),
            gone: self.removed_by(page.step),
            ..drawing
        })
    }
}

/// Up to so many links, or else the whole with what it rules out.
fn chain_drawing(step: &Step, links: Option<usize>) -> Drawing {
    let path: Vec<_> = step
        .basis()
        .iter()
        .copied()
        .take(links.map_or(usize::MAX, |links| 2 * links))
        .collect();
    let every_other = |from: usize| path.iter().copied().skip(from).step_by(2).collect();
    let lettered = chain::cells_of(&path);
    match links.and_then(|links| step.constraints().get(links - 1)) {
        Some(&link) => {
            let shaded = if let Constraint::Places(_, unit) = link {
                unit.cells()
            } else {
                CellSet::default()
            };
            Drawing {
                shaded,
                denied: every_other(0),
                basis: every_other(1),
                lettered,
                path,
                ..Drawing::default()
            }
        }
        None => {
            let ends = path
                .first()
                .into_iter()
                .chain(path.last())
                .copied()
                .collect();
            Drawing {
                basis: ends,
                removed: step.removed(),
                lettered,
                path,
                ..Drawing::default()
            }
        }
    }
}

fn unit_of(hint: &Hint) -> Unit {
    match hint.constraint() {
        Constraint::Places(_, unit) => unit,
        Constraint::Digits(cell) => Unit::of(cell)[2],
    }
}

/// The empty cell with the fewest candidates, whose own digit tells the least.
fn most_constrained(board: &Board) -> Option<Cell> {
    let candidates = board.candidates();
    Cell::all()
        .filter(|&cell| board.get(cell).is_none())
        .min_by_key(|&cell| candidates.digits(cell).count())
}
