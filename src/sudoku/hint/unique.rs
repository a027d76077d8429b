//! The patterns that rest on there being one solution. In each, some candidates could be swapped
//! for a second solution, so one of the other candidates of their cells must be true.

use super::{Constraint, Pattern, Step};
use crate::{Candidate, Cell, CellSet, Digit, Marks, Unit};

/// Unique rectangles of the types 1, 2 and 4, and hidden ones.
pub fn rectangles(position: &Marks) -> Vec<Step> {
    let [_, two, three] = position.cells_with_at_least();
    let mut steps = Vec::new();
    for corner in CellSet(two & !three).iter() {
        let Some([one, other]) = Constraint::Digits(corner).pair(position) else {
            continue;
        };
        let with_both = CellSet(position.0[one.digit.index()] & position.0[other.digit.index()]);
        for opposite in with_both.iter() {
            let sides = [
                Cell::new(corner.row(), opposite.column()),
                Cell::new(opposite.row(), corner.column()),
            ];
            let cells: CellSet = sides
                .into_iter()
                .flatten()
                .chain([corner, opposite])
                .collect();
            let squares =
                CellSet::from_iter(cells.iter().map(|cell| Unit::of(cell)[2].first_cell()));
            if cells.len() == 4 && squares.len() == 2 && cells.0 & !with_both.0 == 0 {
                steps.extend(in_rectangle(
                    cells,
                    opposite,
                    [one.digit, other.digit],
                    position,
                ));
            }
        }
    }
    steps
}

/// The corner across from `opposite` has only the two digits.
fn in_rectangle(
    cells: CellSet,
    opposite: Cell,
    [one, other]: [Digit; 2],
    position: &Marks,
) -> Vec<Step> {
    let swappable = Marks::of_digit(one, cells.0).or(&Marks::of_digit(other, cells.0));
    let extras = position.and(&Marks([cells.0; 9])).without(&swappable);
    let step = |places: Vec<Constraint>, removed: Marks| {
        let constraints = cells.iter().map(Constraint::Digits).chain(places).collect();
        (!removed.is_empty()).then(|| {
            Step::new(
                constraints,
                Pattern::Deadly { swappable, extras },
                removed,
                position,
            )
        })
    };
    let roof = extras.cells();
    if roof.len() <= 1 {
        return step(Vec::new(), swappable.and(&Marks([roof.0; 9])))
            .into_iter()
            .collect();
    }
    let mut steps: Vec<_> = step(Vec::new(), extras.rivals_of_all().and(position))
        .into_iter()
        .collect();
    for (kept, removed) in [(one, other), (other, one)] {
        let is_confined = |unit: &Unit| {
            Constraint::Places(kept, *unit)
                .left_in(position)
                .is_within(&swappable)
        };
        let [row, column, _] = Unit::of(opposite);
        steps.extend(match Unit::around(roof).find(is_confined) {
            Some(unit) => step(
                vec![Constraint::Places(kept, unit)],
                Marks::of_digit(removed, roof.0),
            ),
            None if is_confined(&row) && is_confined(&column) => step(
                [row, column]
                    .map(|line| Constraint::Places(kept, line))
                    .into(),
                Marks::of_digit(removed, opposite.bit()),
            ),
            None => None,
        });
    }
    steps
}

/// All cells have two digits and all digits two places in a unit, but for one extra candidate.
pub fn bug(position: &Marks) -> Option<Step> {
    let [_, _, three] = position.cells_with_at_least();
    let cell = Cell::first_of(three).filter(|_| three.count_ones() == 1)?;
    let is_extra = |&extra: &Candidate| {
        let rest = position.without(&extra.into());
        Constraint::all().all(|constraint| matches!(constraint.left_in(&rest).len(), 0 | 2))
    };
    let extra = Constraint::Digits(cell)
        .left_in(position)
        .iter()
        .find(is_extra)?;
    let pattern = Pattern::Deadly {
        swappable: position.without(&extra.into()),
        extras: extra.into(),
    };
    Some(Step::new(
        vec![Constraint::Digits(cell)],
        pattern,
        Constraint::Digits(cell)
            .left_in(position)
            .without(&extra.into()),
        position,
    ))
}
