//! Locked candidates, subsets and fish, which are one rule.
//!
//! Take n constraints that share no candidate, the *bases*. If their candidates all lie in n
//! others, the *covers*, the bases use up the covers, whose other candidates are then false.

use super::{Constraint, Step, Technique};
use crate::{Cell, Digit, Marks, Unit};
use std::array;

const LARGEST: usize = 4;

pub fn locked(position: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for (unit, digit) in Unit::all().flat_map(|unit| Digit::all().map(move |digit| (unit, digit))) {
        let everywhere = position.0[digit.index()];
        let places = everywhere & unit.cells().0;
        let Some(first) = Cell::first_of(places).filter(|_| places.count_ones() >= 2) else {
            continue;
        };
        for other in Unit::of(first) {
            let in_other = everywhere & other.cells().0;
            if places & !in_other == 0 && in_other != places {
                let (base, cover) = (
                    Constraint::Places(digit, unit),
                    Constraint::Places(digit, other),
                );
                steps.extend(step(
                    Technique::LockedCandidates,
                    vec![base],
                    &[cover],
                    position,
                ));
            }
        }
    }
    steps
}

pub fn subsets(position: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in Unit::all() {
        let cells: Vec<_> = unit.cells().iter().map(Constraint::Digits).collect();
        let digits: Vec<_> = Digit::all()
            .map(|digit| Constraint::Places(digit, unit))
            .collect();
        let mut table = Table::default();
        for (row, cell) in unit.cells().iter().enumerate() {
            position
                .digits(cell)
                .for_each(|digit| table.set(row, digit.index()));
        }
        steps.extend(table.steps(Technique::NakedSubset, &cells, &digits, position));
        steps.extend(
            table
                .flipped()
                .steps(Technique::HiddenSubset, &digits, &cells, position),
        );
    }
    steps
}

pub fn fish(position: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in Digit::all() {
        let lines: Vec<_> = Unit::all()
            .take(18)
            .map(|unit| Constraint::Places(digit, unit))
            .collect();
        let (rows, columns) = lines.split_at(9);
        let table = Table(array::from_fn(|row| {
            (position.0[digit.index()] >> (9 * row)) as u16 & 0x1ff
        }));
        steps.extend(table.steps(Technique::Fish, rows, columns, position));
        steps.extend(
            table
                .flipped()
                .steps(Technique::Fish, columns, rows, position),
        );
    }
    steps
}

/// For each of nine bases, a bit for each of nine covers with which it shares a candidate.
#[derive(Default)]
struct Table([u16; 9]);

impl Table {
    fn set(&mut self, base: usize, cover: usize) {
        self.0[base] |= 1 << cover;
    }

    fn flipped(&self) -> Self {
        Self(array::from_fn(|cover| {
            (0..9).map(|base| (self.0[base] >> cover & 1) << base).sum()
        }))
    }

    fn steps(
        &self,
        technique: Technique,
        bases: &[Constraint],
        covers: &[Constraint],
        position: &Marks,
    ) -> Vec<Step> {
        let pick = |all: &[Constraint], bits: u16| -> Vec<_> {
            (0..9)
                .filter(|index| bits >> index & 1 == 1)
                .map(|index| all[index])
                .collect()
        };
        let mut steps = Vec::new();
        // Each holds the next base to try, and the bases and covers so far.
        let mut pending = vec![(0, 0_u16, 0_u16)];
        while let Some((next, chosen, covered)) = pending.pop() {
            let spills = |base: usize| chosen >> base & 1 == 0 && self.0[base] & covered != 0;
            if chosen != 0 && chosen.count_ones() == covered.count_ones() {
                if (0..9).any(spills) {
                    steps.extend(step(
                        technique,
                        pick(bases, chosen),
                        &pick(covers, covered),
                        position,
                    ));
                }
                continue;
            }
            for base in next..9 {
                let covered = covered | self.0[base];
                if self.0[base].count_ones() >= 2 && covered.count_ones() as usize <= LARGEST {
                    pending.push((base + 1, chosen | 1 << base, covered));
                }
            }
        }
        steps
    }
}

fn step(
    technique: Technique,
    bases: Vec<Constraint>,
    covers: &[Constraint],
    position: &Marks,
) -> Option<Step> {
    let span = |constraints: &[Constraint]| {
        constraints
            .iter()
            .fold(Marks::default(), |all, each| all.or(&each.span()))
    };
    let (based, covered) = (span(&bases), span(covers));
    let removed = position.and(&covered).without(&based);
    (!removed.is_empty()).then(|| Step {
        technique,
        constraints: bases,
        basis: position.and(&based).iter().collect(),
        removed,
        assumed_gone: based.without(&covered),
    })
}
