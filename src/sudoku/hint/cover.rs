//! Locked candidates, subsets and fish, which are one rule.
//!
//! Take n constraints that share no candidate, the *bases*. If their candidates all lie in n
//! others, the *covers*, the bases use up the covers, whose other candidates are then false. If
//! some lie outside, as *fins*, that still holds for the candidates that clash with all of those.

use super::constraint::span_of;
use super::{Constraint, Pattern, Step};
use crate::{Cell, CellSet, Digit, Marks, Unit};
use std::array::from_fn;

const LARGEST: u32 = 4;

type Nine = [Constraint; 9];

pub fn locked(position: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for (unit, digit) in Unit::all().flat_map(|unit| Digit::all().map(move |digit| (unit, digit))) {
        let everywhere = position.0[digit.index()];
        let places = CellSet(everywhere & unit.cells().0);
        for other in Unit::around(places).filter(|other| everywhere & other.cells().0 != places.0) {
            steps.extend(step(
                vec![Constraint::Places(digit, unit)],
                vec![Constraint::Places(digit, other)],
                position,
            ));
        }
    }
    steps
}

pub fn subsets(position: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    let digits_of = position.digits_by_cell();
    for unit in Unit::all() {
        let cells = nine(unit.cells().iter(), Cell::FIRST);
        let table = Table(cells.map(|cell| digits_of[cell.index()]));
        let cells = cells.map(Constraint::Digits);
        let digits = nine(
            Digit::all().map(|digit| Constraint::Places(digit, unit)),
            cells[0],
        );
        table.add_steps(&cells, &digits, position, &mut steps);
        table
            .flipped()
            .add_steps(&digits, &cells, position, &mut steps);
    }
    steps
}

pub fn fish(position: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for (table, bases, covers) in lines(position) {
        table.add_steps(&bases, &covers, position, &mut steps);
    }
    steps
}

/// Each square in turn is set aside to hold the fins.
pub fn finned_fish(position: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for (table, bases, covers) in lines(position) {
        for (band, stack) in (0..9).map(|square| (0o7 << (square / 3 * 3), 0o7 << (square % 3 * 3)))
        {
            let outside = Table(from_fn(|base| {
                table.0[base] & if band >> base & 1 == 1 { !stack } else { !0 }
            }));
            let is_in_square = |base: usize| band >> base & 1 == 1 && table.0[base] & stack != 0;
            outside.each_choice(
                LARGEST,
                &|base| table.0[base] != 0,
                &mut |chosen, covered| {
                    let [has_fin, has_victim] = [1, 0].map(|is_chosen| {
                        (0..9).any(|base| chosen >> base & 1 == is_chosen && is_in_square(base))
                    });
                    // A cover that only the square touches has to be added.
                    let added =
                        [0, 0o111 & stack, 0o222 & stack, 0o444 & stack].map(|line| covered | line);
                    for (at, &all) in added
                        .iter()
                        .enumerate()
                        .filter(|_| has_fin && has_victim && chosen.count_ones() > 1)
                    {
                        if all.count_ones() == chosen.count_ones()
                            && all & stack != 0
                            && (at == 0 || all != covered)
                        {
                            steps.extend(step(pick(&bases, chosen), pick(&covers, all), position));
                        }
                    }
                },
            );
        }
    }
    steps
}

/// For each digit, its rows against its columns and the other way round.
fn lines(position: &Marks) -> impl Iterator<Item = (Table, Nine, Nine)> {
    Digit::all().flat_map(|digit| {
        let [rows, columns] =
            [0, 9].map(|first| from_fn(|line| Constraint::Places(digit, Unit(first + line as u8))));
        let table = Table(from_fn(|row| {
            (position.0[digit.index()] >> (9 * row)) as u16 & 0o777
        }));
        [(table, rows, columns), (table.flipped(), columns, rows)]
    })
}

fn nine<Item: Copy>(mut items: impl Iterator<Item = Item>, filler: Item) -> [Item; 9] {
    from_fn(|_| items.next().unwrap_or(filler))
}

fn pick(all: &Nine, bits: u16) -> Vec<Constraint> {
    (0..9)
        .filter(|index| bits >> index & 1 == 1)
        .map(|index| all[index])
        .collect()
}

/// For each of nine bases, a bit for each of nine covers with which it shares a candidate.
#[derive(Clone, Copy)]
struct Table([u16; 9]);

impl Table {
    fn flipped(&self) -> Self {
        Self(from_fn(|cover| {
            (0..9).map(|base| (self.0[base] >> cover & 1) << base).sum()
        }))
    }

    /// Visits each set of so many usable bases or fewer that has at most so many covers, as bits.
    fn each_choice(
        &self,
        largest: u32,
        is_usable: &impl Fn(usize) -> bool,
        visit: &mut impl FnMut(u16, u16),
    ) {
        fn extend(
            table: &Table,
            largest: u32,
            left: u16,
            chosen: u16,
            covered: u16,
            visit: &mut impl FnMut(u16, u16),
        ) {
            let mut left = left;
            while left != 0 {
                let base = left.trailing_zeros() as usize;
                left &= left - 1;
                let (chosen, covered) = (chosen | 1 << base, covered | table.0[base]);
                if covered.count_ones() <= largest {
                    visit(chosen, covered);
                    if chosen.count_ones() < largest {
                        extend(table, largest, left, chosen, covered, visit);
                    }
                }
            }
        }
        extend(
            self,
            largest,
            (0..9)
                .filter(|&base| is_usable(base))
                .map(|base| 1 << base)
                .sum(),
            0,
            0,
            visit,
        );
    }

    fn add_steps(&self, bases: &Nine, covers: &Nine, position: &Marks, steps: &mut Vec<Step>) {
        let mut found: Vec<u16> = Vec::new();
        let is_usable = |base: usize| self.0[base] & self.0[base].wrapping_sub(1) != 0;
        // A larger set leaves a smaller one on the other side, which rules out the same.
        let largest =
            LARGEST.min((0..9).filter(|&base| is_usable(base)).count().div_ceil(2) as u32);
        self.each_choice(largest, &is_usable, &mut |chosen, covered| {
            let spills = |base: usize| chosen >> base & 1 == 0 && self.0[base] & covered != 0;
            // Two pairs are no quad.
            if chosen.count_ones() == covered.count_ones()
                && found.iter().all(|smaller| smaller & !chosen != 0)
                && (0..9).any(spills)
            {
                found.push(chosen);
                steps.extend(step(pick(bases, chosen), pick(covers, covered), position));
            }
        });
    }
}

fn step(bases: Vec<Constraint>, covers: Vec<Constraint>, position: &Marks) -> Option<Step> {
    let fins = span_of(&bases).and(position).without(&span_of(&covers));
    let pattern = Pattern::Cover { covers, fins };
    let removed = pattern
        .shows(&bases, position)
        .filter(|removed| !removed.is_empty())?;
    Some(Step::new(bases, pattern, removed, position))
}
