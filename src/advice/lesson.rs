//! A hint as stages: what to look for, one step to a page, and the digit.

use super::diagnosis::written;
use super::drawing::Sketch;
use super::findings::Findings;

use super::{Ask, Card, Invitation, Mode, Place, Pointer, Stage, capitalised, listed};
use crate::{Board, Candidate, Cell, CellSet, Hint, Link, Marks, Step, Technique, Unit};

/// Where no digit follows, so many steps are shown at a time.
const MOST_STEPS_WITHOUT_DIGIT: usize = 12;

/// These show that one of a few cells has the digit.
const ENDS_IN_ONE_OF_SEVERAL: [Technique; 6] = [
    Technique::Skyscraper,
    Technique::TwoStringKite,
    Technique::EmptyRectangle,
    Technique::XyWing,
    Technique::XyzWing,
    Technique::WWing,
];

struct Lesson<'a> {
    link: &'a Link,
    board: &'a Board,
    is_from_marks: bool,
    /// The candidates before the first step.
    start: Marks,
    steps: &'a [Step],
    /// `None` where the rules end.
    hint: Option<&'a Hint>,
    single: Candidate,
    solution: Board,
}

/// Empty unless the board is unfinished and on track to one solution.
pub fn stages(findings: &Findings) -> Vec<Stage> {
    let board = findings.puzzle.board();
    let is_from_marks = findings.has_full_marks() && findings.lacking().is_empty();
    let marks = if is_from_marks {
        findings.link.marks
    } else {
        Marks::default()
    };
    let start = board.position(&marks);
    // The empty cell with the fewest candidates tells the least.
    let cell = start
        .cells()
        .iter()
        .min_by_key(|&cell| start.digits(cell).count());
    let Some(told) = cell.and_then(|cell| {
        Some(Candidate {
            cell,
            digit: findings.solution?.get(cell)?,
        })
    }) else {
        return Vec::new();
    };
    let hint = board.hint_from(&marks);
    let steps = hint.as_ref().map_or_else(
        || board.steps_without_digit(&marks, MOST_STEPS_WITHOUT_DIGIT),
        |hint| hint.steps().to_vec(),
    );
    let lesson = Lesson {
        link: findings.link,
        board,
        is_from_marks,
        start,
        steps: &steps,
        single: hint.as_ref().map_or(told, Hint::single),
        hint: hint.as_ref(),
        solution: findings.solution.unwrap_or_default(),
    };
    let mut stages = vec![lesson.opening()];
    stages.extend((0..steps.len()).map(|page| lesson.step(page)));
    stages.extend(hint.as_ref().map(|hint| lesson.last_page(hint)));
    stages.push(lesson.digit());
    stages.push(lesson.wrong());
    stages
}

/// A to Z, and then A2.
fn letter(place: usize) -> String {
    let letter = char::from(b'A' + (place % 26) as u8);
    match place / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}

/// Cells get their letters in the order in which the words come to them.
fn letters(step: &Step) -> Vec<(Cell, String)> {
    let words = step.reasons(&|cell| format!("<{}>", cell.index())).concat();
    let mut named: Vec<_> = Cell::all()
        .filter_map(|cell| Some((words.find(&format!("<{}>", cell.index()))?, cell)))
        .collect();
    named.sort_unstable();
    named
        .into_iter()
        .enumerate()
        .map(|(place, (_, cell))| (cell, letter(place)))
        .collect()
}

impl Lesson<'_> {
    fn pages(&self) -> usize {
        self.steps.len() + usize::from(self.hint.is_some())
    }

    fn removed_by(&self, steps: usize) -> Marks {
        self.steps[..steps]
            .iter()
            .fold(Marks::default(), |all, step| all.or(&step.removed()))
    }

    fn sketch(&self, page: usize) -> Sketch<'_> {
        Sketch::new(
            self.board,
            &self.link.marks,
            self.start,
            self.removed_by(page),
        )
    }

    /// The board without what so many steps rule out. A cell without marks may take all that it
    /// does not see.
    fn with_marks_after(&self, steps: usize) -> Link {
        let (mut link, removed) = (*self.link, self.removed_by(steps));
        if self.is_from_marks {
            let touched: Marks = self
                .start
                .iter()
                .filter(|candidate| removed.cells().contains(candidate.cell))
                .collect();
            link.marks = link.marks.or(&touched).without(&removed);
        }
        link
    }

    /// The digit that it waits for is an answer to the hint at any stage.
    fn stage(&self, ask: Ask, card: Card) -> Stage {
        Stage {
            invitation: Some(Invitation {
                single: self.single,
                solution: self.solution,
            }),
            mode: Some(Mode::Answer),
            ..Stage::new(ask, card)
        }
    }

    fn opening(&self) -> Stage {
        let Some(hint) = self.hint else {
            let card = Card::new("Harder than these hints go")
                .saying(
                    "No reason of a size that a person could follow leads to a digit. The \
                     solution can still give you one.",
                )
                .saying_if(
                    !self.steps.is_empty(),
                    "Some marks can be ruled out all the same.",
                )
                .offering_if(
                    !self.steps.is_empty(),
                    Place::Onward,
                    "Show why",
                    Ask::Why(0),
                );
            return self.stage(
                Ask::Hint,
                card.offering(Place::Lesser, "Show digit", Ask::HintDigit),
            );
        };
        let (step, units) = (hint.hardest_step(), hint.hardest_step().units());
        let card = Card::new(format!(
            "{}: look at {}",
            step.name(),
            listed(&units, "and")
        ))
        .saying(step.meaning())
        .saying_if(
            self.steps.len() > 1,
            &format!("The way to the next digit has {} steps.", self.steps.len()),
        )
        .saying_if(self.is_from_marks, "This starts from your pencil marks.")
        .offering(Place::Onward, "Show why", Ask::Why(0));
        Stage {
            drawing: Some(self.sketch(0).shading(&units).finish()),
            ..self.stage(Ask::Hint, card)
        }
    }

    fn page_card(&self, page: usize, name: String) -> Card {
        Card::new(if self.pages() > 1 {
            format!("{name} ({} of {})", page + 1, self.pages())
        } else {
            name
        })
        .offering(
            Place::Back,
            "Back",
            page.checked_sub(1).map_or(Ask::Hint, Ask::Why),
        )
        .offering_if(
            page + 1 < self.pages(),
            Place::Onward,
            "Next step",
            Ask::Why(page + 1),
        )
        .offering(Place::Lesser, "Show digit", Ask::HintDigit)
    }

    fn step(&self, page: usize) -> Stage {
        let step = &self.steps[page];
        let letters = letters(step);
        let name = |cell: Cell| {
            letters
                .iter()
                .find(|(named, _)| *named == cell)
                .map(|(_, letter)| letter.clone())
                .unwrap_or_default()
        };
        let mut reasons = step.reasons(&name);
        let mut card = self.page_card(page, step.name()).offering_if(
            self.is_from_marks,
            Place::Extra,
            "Apply to marks",
            Ask::ApplyToMarks,
        );
        if reasons.len() > 1 {
            card = Card {
                links: std::mem::take(&mut reasons),
                ..card
            }
            .offering(Place::Walk, "Link by link", Ask::Walk);
        }
        reasons.push(ruled_out(step));
        Stage {
            drawing: Some(self.sketch(page).step(step, letters).finish()),
            applied: Some(self.with_marks_after(page + 1).into()),
            text: Some(self.route(page + 1, None)),
            ..self.stage(Ask::Why(page), card.saying(reasons.join(" ")))
        }
    }

    /// It leaves one thing to find: the cell of a hidden single, or else the digit.
    fn last_page(&self, hint: &Hint) -> Stage {
        let (page, step, Candidate { cell, digit }) =
            (self.steps.len(), hint.last_step(), self.single);
        let unit = step.units().first().copied().unwrap_or(Unit::of(cell)[2]);
        let is_by_marks = step.constraints().iter().any(|constraint| {
            constraint
                .left_in(&self.board.candidates().without(&self.removed_by(page)))
                .len()
                > 1
        });
        let why = match (is_by_marks, page) {
            (true, _) => "By your marks, ",
            (false, 0) => "",
            (false, _) => "Now ",
        };
        let task = match step.technique() {
            Technique::HiddenSingle => format!("In {unit}, the {digit} has one place left"),
            _ => format!(
                "Only one digit is left for r{}c{}",
                cell.row(),
                cell.column()
            ),
        };
        let sketch = self.sketch(page).shading(&[unit]);
        let (words, sketch, cells) = match step.technique() {
            Technique::HiddenSingle => (
                format!(
                    "{why}the {digit} is shut out of all empty cells of {unit} but one. Can you \
                     see which? Choose it, and type it."
                ),
                sketch.hidden_single(self.single, unit),
                unit.cells(),
            ),
            Technique::LastCell => (
                format!(
                    "{cell} is the last empty cell of {unit}. Which digit is missing there? Type \
                     it."
                ),
                sketch,
                CellSet::default(),
            ),
            _ => (
                format!(
                    "{why}every digit but one is ruled out in {cell}. Those that it sees are \
                     ringed. Which is left? Type it."
                ),
                self.sketch(page).naked_single(self.single),
                CellSet::default(),
            ),
        };
        Stage {
            pointed: cells
                .is_empty()
                .then_some((cell, Pointer::Target))
                .into_iter()
                .collect(),
            drawing: Some(sketch.finish()),
            wants_keypad: true,
            text: Some(self.route(page, Some(format!("{}: {task}.", step.name())))),
            ..self.stage(
                Ask::Why(page),
                self.page_card(page, step.name())
                    .saying(capitalised(&words)),
            )
        }
    }

    fn digit(&self) -> Stage {
        let Candidate { cell, digit } = self.single;
        let name = self
            .hint
            .map_or("Harder than these hints go".into(), |hint| {
                hint.hardest_step().name()
            });
        let applied = written(&self.with_marks_after(self.steps.len()), [(cell, digit)]);
        let route = self
            .hint
            .map(|hint| self.route(self.steps.len(), Some(hint.last_step().to_string())));
        Stage {
            pointed: vec![(cell, Pointer::Told(digit))],
            applied: Some(applied.into()),
            text: route,
            ..self.stage(
                Ask::HintDigit,
                Card::new(name)
                    .saying(format!("So {cell} must be {digit}."))
                    .offering(Place::Onward, "Apply", Ask::Apply),
            )
        }
    }

    /// So many steps as a text that stands alone: each rests on those before it.
    fn route(&self, steps: usize, end: Option<String>) -> String {
        let start = self
            .is_from_marks
            .then(|| "From the pencil marks in the link:".into());
        start
            .into_iter()
            .chain(self.steps[..steps].iter().map(Step::to_string))
            .chain(end)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn wrong(&self) -> Stage {
        let card = Card::new("No, that is not right.")
            .saying("Try again takes it back, and returns to the hint.");
        Stage {
            wants_keypad: true,
            ..self.stage(
                Ask::Wrong,
                card.offering(Place::Main, "Try again", Ask::TryAgain),
            )
        }
    }
}

fn ruled_out(step: &Step) -> String {
    let removed = step.removed();
    let sentence = match removed.iter().next() {
        Some(Candidate { cell, digit }) if removed.len() == 1 => {
            format!("That rules out the red {digit} in {cell}")
        }
        _ => format!("That rules out the {} red marks", removed.len()),
    };
    match ENDS_IN_ONE_OF_SEVERAL.contains(&step.technique()) {
        true => format!(
            "{sentence}, because either way the same digit would share a row, column or square."
        ),
        false => format!("{sentence}."),
    }
}
