//! A step on the grid: just the candidates that matter, and what joins them.

use super::lines::{self, Point, middle, spot};
use super::{Badge, Drawing, Ink};
use crate::{
    Board, Candidate, Cell, CellSet, Constraint, Digit, Either, Marks, Pattern, Step, Technique,
    Unit,
};

pub struct Sketch<'a> {
    board: &'a Board,
    /// The solver's own, which stay in view under it.
    marks: &'a Marks,
    /// The candidates before the first step.
    start: Marks,
    /// What earlier steps removed.
    gone: Marks,
    /// Each with the link from which on it shows.
    candidates: Vec<(usize, Ink, Candidate)>,
    joins: Vec<(usize, Ink, [Point; 2])>,
    drawing: Drawing,
}

impl<'a> Sketch<'a> {
    pub fn new(board: &'a Board, marks: &'a Marks, start: Marks, gone: Marks) -> Self {
        let mut sketch = Self {
            board,
            marks,
            start,
            gone,
            candidates: Vec::new(),
            joins: Vec::new(),
            drawing: Drawing::default(),
        };
        let stale = marks.without(&board.candidates()).or(&marks.and(&gone));
        sketch.add(
            0,
            Ink::Gone,
            &stale
                .iter()
                .filter(|mark| board.get(mark.cell).is_none())
                .collect(),
        );
        sketch
    }

    /// A candidate keeps the ink that it got first.
    fn add(&mut self, link: usize, ink: Ink, candidates: &Marks) {
        for candidate in candidates.iter() {
            if self
                .candidates
                .iter()
                .all(|&(_, _, drawn)| drawn != candidate)
            {
                self.candidates.push((link, ink, candidate));
            }
        }
    }

    /// Between the nearest two, where a side is a group. Within a cell, the colours say it.
    fn join(&mut self, link: usize, ink: Ink, from: &Marks, to: &Marks) {
        let pairs = from
            .iter()
            .flat_map(|from| to.iter().map(move |to| [from, to]))
            .filter(|[from, to]| from.cell != to.cell);
        let nearest = pairs.min_by_key(|[from, to]| {
            from.cell.row().abs_diff(to.cell.row()) + from.cell.column().abs_diff(to.cell.column())
        });
        self.joins
            .extend(nearest.map(|ends| (link, ink, ends.map(spot))));
    }

    pub fn shading(mut self, units: &[Unit]) -> Self {
        self.drawing.shaded = units.iter().flat_map(|unit| unit.cells().iter()).collect();
        self
    }

    pub fn step(mut self, step: &Step, letters: Vec<(Cell, String)>) -> Self {
        let (basis, mut last): (Marks, _) = (step.basis().iter().copied().collect(), 0);
        match step.pattern() {
            Pattern::Cover { fins, .. } => {
                self.add(0, Ink::Other, fins);
                self.add(0, Ink::Basis, &basis.without(&step.removed()));
                self = self.shading(&step.units());
            }
            Pattern::Chain(links) => last = self.chain(links, step),
            Pattern::WhatIf(forced) => last = self.what_if(forced, step),
            Pattern::Sets {
                sets: [one, other], ..
            } => {
                let is_wing = step.technique() == Technique::XyzWing;
                self.add(0, Ink::Basis, &one.without(&step.removed()));
                self.add(
                    0,
                    if is_wing { Ink::Basis } else { Ink::Other },
                    &other.without(&step.removed()),
                );
            }
            Pattern::Deadly { swappable, extras } if step.technique() == Technique::Bug => {
                self.add(0, Ink::Other, extras);
                self.add(0, Ink::Plain, swappable);
            }
            Pattern::Deadly { extras, .. } => {
                self.add(0, Ink::Other, extras);
                self.add(
                    0,
                    Ink::Basis,
                    &basis
                        .without(&step.removed())
                        .iter()
                        .filter(|mark| letters.iter().any(|(cell, _)| *cell == mark.cell))
                        .collect(),
                );
            }
            _ => {}
        }
        self.candidates
            .retain(|&(link, _, drawn)| !step.removed().contains(drawn) || link < last);
        self.candidates.extend(
            step.removed()
                .iter()
                .map(|removed| (last, Ink::Removed, removed)),
        );
        for constraint in step.constraints().iter() {
            self.add(0, Ink::Gone, &constraint.left_in(&self.gone));
        }
        self.drawing.letters = letters;
        self
    }

    /// Gives the link at which it ends. A chain with a name is drawn at once, with both ends alike.
    fn chain(&mut self, links: &[Either], step: &Step) -> usize {
        let is_walked = step.technique() == Technique::Chain;
        for (index, Either(from, to)) in links.iter().enumerate() {
            let link = if is_walked { index } else { 0 };
            let inks = match is_walked {
                true => [Ink::Denied, Ink::Basis],
                false => [index == 0, index + 1 == links.len()]
                    .map(|is_end| if is_end { Ink::Basis } else { Ink::Other }),
            };
            self.add(link, inks[0], from);
            self.add(link, inks[1], to);
            self.join(link, Ink::Strong, from, to);
            if let Some(before) = index.checked_sub(1) {
                self.join(link, Ink::Weak, &links[before].1, from);
            }
        }
        if is_walked { links.len() } else { 0 }
    }

    fn what_if(&mut self, forced: &[Candidate], step: &Step) -> usize {
        let open = self.start.without(&self.gone);
        let clashes = |one: Candidate, other: Candidate| {
            one != other
                && (one.cell == other.cell
                    || one.digit == other.digit && sees(one.cell, other.cell))
        };
        for (link, &truth) in forced.iter().enumerate() {
            self.add(
                link,
                if link == 0 { Ink::Other } else { Ink::Basis },
                &truth.into(),
            );
        }
        for (constraint, link) in step.constraints().iter().zip(1..) {
            for lost in constraint
                .left_in(&open)
                .iter()
                .filter(|lost| forced.get(link) != Some(lost))
            {
                if let Some(&cause) = forced[..link].iter().find(|&&cause| clashes(cause, lost)) {
                    self.add(link, Ink::Denied, &lost.into());
                    self.join(link, Ink::Weak, &cause.into(), &lost.into());
                }
            }
        }
        self.drawing.shaded = step
            .constraints()
            .last()
            .map_or(CellSet::default(), |constraint| match *constraint {
                Constraint::Digits(cell) => [cell].into_iter().collect(),
                Constraint::Places(_, unit) => unit.cells(),
            });
        forced.len()
    }

    /// The placed digits that shut the digit out of the unit's other cells, each with its line.
    pub fn hidden_single(mut self, single: Candidate, unit: Unit) -> Self {
        let digit = single.digit;
        let mut left: Vec<_> = unit
            .cells()
            .iter()
            .filter(|&cell| cell != single.cell && self.board.get(cell).is_none())
            .collect();
        let lines = |left: &[Cell]| {
            let placed = Cell::all().filter(|&cell| self.board.get(cell) == Some(digit));
            let shut = |cell: Cell| {
                Unit::of(cell).map(|line| {
                    (
                        cell,
                        left.iter()
                            .copied()
                            .filter(|&other| line.cells().contains(other))
                            .collect::<Vec<_>>(),
                    )
                })
            };
            placed
                .flat_map(shut)
                .max_by_key(|(_, shut)| shut.len())
                .filter(|(_, shut)| !shut.is_empty())
        };
        while let Some((placed, shut)) = lines(&left) {
            left.retain(|cell| !shut.contains(cell));
            self.drawing.paths.extend([
                (0, Ink::Shut, lines::strip(placed, &shut)),
                (0, Ink::Ring, lines::ring(middle(placed))),
            ]);
            self.candidates
                .retain(|(_, _, drawn)| drawn.digit != digit || !shut.contains(&drawn.cell));
            self.candidates.extend(
                shut.into_iter()
                    .map(|cell| (0, Ink::Gone, Candidate { cell, digit })),
            );
        }
        self.add(
            0,
            Ink::Gone,
            &left
                .into_iter()
                .map(|cell| Candidate { cell, digit })
                .collect(),
        );
        self
    }

    /// One of each digit that the cell sees.
    pub fn naked_single(mut self, single: Candidate) -> Self {
        let distance = |other: &Cell| {
            other.row().abs_diff(single.cell.row()) + other.column().abs_diff(single.cell.column())
        };
        for digit in Digit::all().filter(|&digit| digit != single.digit) {
            match Cell::all()
                .filter(|&cell| self.board.get(cell) == Some(digit) && sees(cell, single.cell))
                .min_by_key(distance)
            {
                Some(placed) => {
                    self.drawing
                        .paths
                        .push((0, Ink::Ring, lines::ring(middle(placed))))
                }
                None => self.add(0, Ink::Gone, &Candidate { digit, ..single }.into()),
            }
        }
        self.shading(&Unit::of(single.cell))
    }

    pub fn finish(mut self) -> Drawing {
        let badge = |point: Point, text: String| Badge {
            centre: point.map(|along| along as u16),
            text,
        };
        // A cell's letter stands where no candidate does.
        let label = |(cell, letter): &(Cell, String)| {
            let spots = [1, 3, 7, 9, 2, 4, 6, 8, 5]
                .into_iter()
                .filter_map(Digit::new)
                .map(|digit| Candidate { cell: *cell, digit });
            let free = spots.min_by_key(|&spot| {
                (
                    self.candidates.iter().any(|&(_, _, drawn)| drawn == spot),
                    self.marks.contains(spot),
                )
            })?;
            let link = self
                .candidates
                .iter()
                .filter(|(_, ink, drawn)| drawn.cell == *cell && *ink != Ink::Gone)
                .map(|(link, ..)| *link)
                .min();
            Some((
                link.unwrap_or(0),
                Ink::Letter,
                badge(spot(free), letter.clone()),
            ))
        };
        let labels: Vec<_> = self.drawing.letters.iter().filter_map(label).collect();
        let candidates = self.candidates.iter().map(|&(link, ink, candidate)| {
            (
                link,
                ink,
                badge(spot(candidate), candidate.digit.to_string()),
            )
        });
        self.drawing.badges = candidates.chain(labels).collect();
        let digits: Vec<_> = self.board.filled().iter().map(middle).collect();
        let badges: Vec<_> = self
            .drawing
            .badges
            .iter()
            .map(|(.., badge)| badge.centre.map(f32::from))
            .collect();
        self.drawing.paths.extend(
            self.joins
                .iter()
                .map(|&(link, ink, ends)| (link, ink, lines::curve(ends, &digits, &badges))),
        );
        self.drawing
    }
}

fn sees(one: Cell, other: Cell) -> bool {
    Unit::of(one)
        .iter()
        .any(|unit| unit.cells().contains(other))
}
