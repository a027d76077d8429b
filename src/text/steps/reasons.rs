//! Why a step holds, each pattern in its own terms.

use super::{CellName, digits_of, named};
use crate::sudoku::XyzWing;
use crate::text::wording::{capitalised, listed};
use crate::{
    Candidate, Cell, CellSet, Constraint, Digit, Either, Marks, Pattern, Step, Technique, Unit,
};

impl Step {
    /// The units that it argues from. For a chain or a what-if, the one in which it starts.
    pub fn units(&self) -> Vec<Unit> {
        let cells = |constraints: &[Constraint]| -> CellSet {
            constraints.iter().filter_map(cell_of).collect()
        };
        let square = |cell: Cell| Unit::of(cell)[2];
        let unit = |constraint: &Constraint| match *constraint {
            Constraint::Places(_, unit) => unit,
            Constraint::Digits(cell) => square(cell),
        };
        let mut units: Vec<_> = match (self.technique(), self.pattern()) {
            (Technique::NakedSubset, _) => {
                let (cells, victims) = (cells(self.constraints()), self.removed().cells());
                let holds_all = |unit: &Unit| victims.0 & !unit.cells().0 == 0;
                Unit::around(cells)
                    .find(holds_all)
                    .map_or_else(|| Unit::around(cells).collect(), |unit| vec![unit])
            }
            (Technique::AlmostLockedSets, Pattern::Sets { sets, .. }) => sets
                .iter()
                .filter_map(|set| Unit::around(set.cells()).last())
                .collect(),
            (Technique::UniqueRectangle, _) => {
                cells(self.constraints()).iter().map(square).collect()
            }
            (Technique::WhatIf, _) => self
                .basis()
                .iter()
                .take(1)
                .map(|supposed| square(supposed.cell))
                .collect(),
            (Technique::Chain, _) => self.constraints().iter().take(1).map(unit).collect(),
            _ => self.constraints().iter().map(unit).collect(),
        };
        units.sort_unstable();
        units.dedup();
        units
    }

    /// The argument, up to what it rules out. A nameless chain has a part for each link and one for
    /// its ends, and a what-if one for each digit and one for the end. Any other step has one part.
    pub fn reasons(&self, name: CellName) -> Vec<String> {
        let words = Words { step: self, name };
        let parts = match (self.technique(), self.pattern()) {
            (Technique::Chain, Pattern::Chain(links)) => words.chain(links),
            (_, Pattern::WhatIf(forced)) => words.what_if(forced),
            (_, Pattern::Single(single)) => vec![words.single(*single)],
            (_, Pattern::Cover { covers, fins }) => vec![words.cover(covers, fins)],
            (_, Pattern::Chain(links)) => vec![words.named_chain(links)],
            (_, Pattern::Sets { sets, shared }) => vec![words.sets(sets, *shared)],
            (_, Pattern::Deadly { swappable, extras }) => vec![words.deadly(swappable, extras)],
        };
        parts.iter().map(|part| capitalised(part)).collect()
    }
}

fn cell_of(constraint: &Constraint) -> Option<Cell> {
    match *constraint {
        Constraint::Digits(cell) => Some(cell),
        Constraint::Places(..) => None,
    }
}

fn unit_of(constraint: &Constraint) -> Option<Unit> {
    match *constraint {
        Constraint::Places(_, unit) => Some(unit),
        Constraint::Digits(_) => None,
    }
}

/// As in "rows 2 and 8".
fn units(constraints: &[Constraint]) -> String {
    let mut units: Vec<_> = constraints.iter().filter_map(unit_of).collect();
    units.dedup();
    match &units[..] {
        [first, _, ..] => format!(
            "{} {}",
            ["rows", "columns"][first.kind() % 2],
            listed(units.iter().map(|unit| unit.0 % 9 + 1), "and")
        ),
        _ => listed(units, "and"),
    }
}

fn digits(marks: &Marks, joint: &str) -> String {
    listed(digits_of(marks), joint)
}

/// What two candidates that clash have in common.
fn common_ground(one: &Marks, other: &Marks) -> &'static str {
    Unit::around(one.or(other).cells())
        .next()
        .map_or("line", |unit| ["row", "column", "square"][unit.kind()])
}

struct Words<'a> {
    step: &'a Step,
    name: CellName<'a>,
}

impl Words<'_> {
    fn all(&self, marks: &Marks) -> String {
        named(marks.cells(), "and", self.name)
    }

    fn any(&self, marks: &Marks) -> String {
        named(marks.cells(), "or", self.name)
    }

    fn basis(&self) -> Marks {
        self.step.basis().iter().copied().collect()
    }

    fn single(&self, Candidate { cell, digit }: Candidate) -> String {
        let (cell, unit) = ((self.name)(cell), units(self.step.constraints()));
        match self.step.technique() {
            Technique::LastCell => {
                format!("the only digit that {unit} lacks is {digit}, so {cell} is {digit}.")
            }
            Technique::HiddenSingle => {
                format!("in {unit}, the {digit} has one place left, so {cell} is {digit}.")
            }
            _ => format!("no other digit is left for it, so {cell} is {digit}."),
        }
    }

    fn cover(&self, covers: &[Constraint], fins: &Marks) -> String {
        let basis = self.basis();
        let bases = units(self.step.constraints());
        let covers = units(covers);
        let cells = self.all(&basis);
        let digits = digits(&basis, "and");
        match self.step.technique() {
            Technique::LockedCandidates => format!(
                "in {bases}, the {digits} can only go in {}, all in {covers}. So no other cell of \
                 {covers} can be {digits}.",
                self.any(&basis)
            ),
            Technique::NakedSubset => format!(
                "only {digits} fit in {cells}. These cells use those digits up, so no other cell \
                 of {} can have them.",
                listed(self.step.units(), "or")
            ),
            Technique::HiddenSubset => format!(
                "in {bases}, the digits {digits} fit only in {cells}. They fill those cells, so \
                 no other digit can go there."
            ),
            Technique::Fish => format!(
                "in {bases}, the {digits} can only go in {covers}. That uses up the {digits} of \
                 each of those, so none of their other cells can be {digits}."
            ),
            _ => format!(
                "in {bases}, the {digits} can only go in {covers}, or in the fin: {}. If it is \
                 not in the fin, it is used up in {covers}. If it is, no cell in the fin's square \
                 can be {digits}. Some cells lose it either way.",
                self.any(fins)
            ),
        }
    }

    fn named_chain(&self, links: &[Either]) -> String {
        let constraints = self.step.constraints();
        match (self.step.technique(), links) {
            (Technique::XyWing, [Either(end, _), Either(one, other), Either(_, far_end)]) => {
                let ([one_digit, other_digit, digit], [pivot, wing, far_wing]) = (
                    [one, other, end].map(|side| digits(side, "")),
                    [one, end, far_end].map(|side| self.any(side)),
                );
                format!(
                    "the pivot {pivot} is {one_digit} or {other_digit}. If it is {one_digit}, the \
                     wing {wing} is {digit}. If it is {other_digit}, the wing {far_wing} is \
                     {digit}. So one of the wings is {digit}."
                )
            }
            (Technique::WWing, [Either(end, _), Either(one, other), Either(_, far_end)]) => {
                let ([digit, bridge], [wing, far_wing, one, other]) = (
                    [end, one].map(|side| digits(side, "")),
                    [end, far_end, one, other].map(|side| self.any(side)),
                );
                format!(
                    "each of {wing} and {far_wing} is {digit} or {bridge}. The {bridge} of {} is \
                     in {one}, which sees {wing}, or in {other}, which sees {far_wing}. So they \
                     are not both {bridge}, and one of them is {digit}.",
                    units(&constraints[1..2])
                )
            }
            (_, [Either(end, near), Either(other_near, far_end)]) => {
                let (digit, ground) = (digits(end, ""), common_ground(near, other_near));
                let ends = self.any(&end.or(far_end));
                format!(
                    "the {digit} of {} is in {}. That of {} is in {}. Since {} share a {ground}, \
                     only one of them can be {digit}. So {ends} is {digit}.",
                    units(&constraints[..1]),
                    self.any(&end.or(near)),
                    units(&constraints[1..]),
                    self.any(&other_near.or(far_end)),
                    self.all(&near.or(other_near))
                )
            }
            _ => self.chain(links).join(" "),
        }
    }

    fn is(&self, side: &Marks) -> String {
        format!("{} is {}", self.any(side), digits(side, ""))
    }

    fn is_not(&self, side: &Marks) -> String {
        format!(
            "{} {} not {}",
            self.all(side),
            if side.len() == 1 { "is" } else { "are" },
            digits(side, "")
        )
    }

    fn chain(&self, links: &[Either]) -> Vec<String> {
        let link = |(index, (constraint, Either(from, to))): (usize, (&Constraint, &Either))| {
            let premise = match index.checked_sub(1).map(|before| &links[before].1) {
                None => format!("Suppose that {}.", self.is_not(from)),
                Some(truth) if truth.cells() == from.cells() => {
                    format!("So {}.", self.is_not(from))
                }
                Some(truth) => format!(
                    "So {}, in the same {}.",
                    self.is_not(from),
                    common_ground(truth, from)
                ),
            };
            match constraint {
                Constraint::Digits(_) => format!(
                    "{premise} Then it is {}, its only other digit.",
                    digits(to, "")
                ),
                Constraint::Places(_, unit) => format!(
                    "{premise} Then {}: {unit} has no other place for it.",
                    self.is(to)
                ),
            }
        };
        let ends = links.first().zip(links.last()).map(|(first, last)| {
            format!(
                "So either {} after all, or {}.",
                self.is(&first.0),
                self.is(&last.1)
            )
        });
        self.step
            .constraints()
            .iter()
            .zip(links)
            .enumerate()
            .map(link)
            .chain(ends)
            .collect()
    }

    fn what_if(&self, forced: &[Candidate]) -> Vec<String> {
        let constraints = self.step.constraints();
        let supposed = forced
            .iter()
            .take(1)
            .map(|&supposed| format!("Suppose that {}.", self.is(&supposed.into())));
        let singles = constraints
            .iter()
            .zip(forced.iter().skip(1))
            .map(|(constraint, &single)| match constraint {
                Constraint::Digits(_) => {
                    format!("Then {}, its last digit.", self.is(&single.into()))
                }
                Constraint::Places(digit, unit) => {
                    let cell = (self.name)(single.cell);
                    format!("Then only {cell} can be {digit} in {unit}.")
                }
            });
        let end = constraints.last().map(|constraint| match *constraint {
            Constraint::Digits(cell) => {
                format!("But then no digit is left for {}.", (self.name)(cell))
            }
            Constraint::Places(digit, unit) => {
                format!("But then {unit} has no place left for {digit}.")
            }
        });
        supposed.chain(singles).chain(end).collect()
    }

    fn sets(&self, [one, other]: &[Marks; 2], shared: Digit) -> String {
        let victims = digits(&self.step.removed(), "and");
        if let Some(XyzWing {
            pivot,
            wings: [(near, one), (far, other)],
            digit,
        }) = XyzWing::of(&[*one, *other], shared)
        {
            let (digits, [pivot, near, far]) = (
                listed(self.basis().digits(pivot), "or"),
                [pivot, near, far].map(self.name),
            );
            return format!(
                "the pivot {pivot} is {digits}. If it is {one}, the wing {near} is {digit}. If it \
                 is {other}, the wing {far} is {digit}. So the pivot or one of the wings is \
                 {digit}."
            );
        }
        format!(
            "one set, {}, has only {}. The other, {}, has only {}. Their {shared}s all see each \
             other, so one set goes without {shared}, and needs all its other digits. So \
             {victims} must be in one of the sets.",
            self.all(one),
            digits(one, "and"),
            self.all(other),
            digits(other, "and")
        )
    }

    fn deadly(&self, swappable: &Marks, extras: &Marks) -> String {
        if self.step.technique() == Technique::Bug {
            return format!(
                "without the {0} in {1}, every cell would have two digits left, and every digit \
                 two places in each row, column and square. Such a board never has just one \
                 solution, and this one has. So {1} is {0}.",
                digits(extras, ""),
                self.any(extras)
            );
        }
        let danger = format!(
            "if {} held only {}, those could be swapped. But the puzzle has one solution.",
            self.all(swappable),
            digits(swappable, "and")
        );
        let places = self.step.constraints().get(4..).unwrap_or_default();
        let victims = self.step.removed();
        let kept = listed(
            digits_of(swappable).filter(|digit| victims.0[digit.index()] == 0),
            "or",
        );
        let lines = listed(places.iter().filter_map(unit_of), "and");
        let escape = match places.len() {
            0 if extras.cells().len() == 1 => {
                format!("So {} is {}.", self.any(extras), digits(extras, "or"))
            }
            0 => format!("So {}.", self.is(extras)),
            1 => format!(
                "The {kept} of {lines} is in {}, so the other of these two must not be {}.",
                self.any(&victims),
                digits(&victims, "")
            ),
            _ => format!(
                "In {lines}, the {kept} fits only in these cells. So the {} in {} would force \
                 just that.",
                digits(&victims, ""),
                self.any(&victims)
            ),
        };
        format!("{danger} {escape}")
    }
}
