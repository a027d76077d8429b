//! The shortest route to a single.
//!
//! Each round applies every step that holds, and remembers it. When singles appear, each one's
//! route is traced back through the steps that it needs.

use super::constraint::singles;
use super::{Hint, Level, Step, Technique, steps_up_to};
use crate::{Candidate, Marks};

/// A step that held in some round.
struct Found {
    step: Step,
    round: usize,
    /// What earlier steps must remove for it.
    needs: Marks,
    /// Its own weight, with that of the steps that it needs.
    cost: usize,
}

/// One step more outweighs any difference in their sizes.
fn weight(step: &Step) -> usize {
    1000 + 2 * step.basis.len() + 3 * step.technique.level() as usize
}

/// The hint with the fewest and smallest steps up to this level. `start` must have no single.
pub fn shortest(start: &Marks, level: Level) -> Option<Hint> {
    let (mut position, mut search) = (
        *start,
        Search {
            found: Vec::new(),
            removers: vec![Vec::new(); 729],
        },
    );
    let mut best: Option<Hint> = None;
    for round in 1.. {
        // A route that needs this round has a step from each round so far.
        if best.as_ref().is_some_and(|best| best.steps.len() < round) {
            break;
        }
        let bound = |best: &Option<Hint>| {
            best.as_ref()
                .map_or(usize::MAX, |best| best.steps.iter().map(weight).sum())
        };
        for step in steps_up_to(&position, level) {
            let needs = step.assumed_gone.and(start);
            if weight(&step) + search.least_cost(&needs) >= bound(&best) {
                continue;
            }
            position = position.without(&step.removed);
            let cost = weight(&step) + search.weight_of(&search.route(needs, round));
            step.removed
                .iter()
                .for_each(|removed| search.removers[removed.index()].push(search.found.len()));
            search.found.push(Found {
                step,
                round,
                needs,
                cost,
            });
        }
        for (constraint, single) in singles(&position) {
            let wanted = constraint.span().and(start).and(&single.rivals());
            if search.least_cost(&wanted) < bound(&best) {
                let hint = Some(Hint {
                    steps: search.steps(start, wanted),
                    constraint,
                    single,
                });
                best = std::cmp::min_by_key(best, hint, bound);
            }
        }
        if search.found.last().is_none_or(|last| last.round < round) {
            break;
        }
    }
    best
}

struct Search {
    found: Vec<Found>,
    /// For each candidate, the steps that remove it.
    removers: Vec<Vec<usize>>,
}

impl Search {
    fn weight_of(&self, route: &[usize]) -> usize {
        route
            .iter()
            .map(|&index| weight(&self.found[index].step))
            .sum()
    }

    /// No route removes all of `wanted` for less than its dearest candidate costs.
    fn least_cost(&self, wanted: &Marks) -> usize {
        let cheapest = |candidate: Candidate| {
            self.removers[candidate.index()]
                .iter()
                .map(|&index| self.found[index].cost)
                .min()
        };
        wanted.iter().filter_map(cheapest).max().unwrap_or(0)
    }

    /// Steps from before this round that remove all of `wanted`, in the order in which they hold.
    fn route(&self, wanted: Marks, round: usize) -> Vec<usize> {
        let mut route = Vec::new();
        self.gather(wanted, round, &mut route);
        for at in (0..route.len()).rev() {
            let dropped = route.remove(at);
            if !self.removes(&route, &wanted) {
                route.insert(at, dropped);
            }
        }
        route
    }

    /// Takes the step that costs least for each candidate that it removes, until none is left.
    fn gather(&self, mut wanted: Marks, round: usize, route: &mut Vec<usize>) {
        while !wanted.is_empty() {
            let removers = wanted
                .iter()
                .flat_map(|candidate| &self.removers[candidate.index()]);
            let price = |&index: &usize| {
                let found = &self.found[index];
                let cost = if route.contains(&index) {
                    0
                } else {
                    found.cost
                };
                (found.round < round).then(|| (cost / found.step.removed.and(&wanted).len(), index))
            };
            let Some((_, index)) = removers.filter_map(price).min() else {
                return;
            };
            let found = &self.found[index];
            wanted = wanted.without(&found.step.removed);
            if let Err(place) = route.binary_search(&index) {
                route.insert(place, index);
                self.gather(found.needs, found.round, route);
            }
        }
    }

    /// Whether each step holds in its turn, and together they remove all of `wanted`.
    fn removes(&self, route: &[usize], wanted: &Marks) -> bool {
        let gone = route.iter().map(|&index| &self.found[index]).try_fold(
            Marks::default(),
            |gone, found| {
                found
                    .needs
                    .without(&gone)
                    .is_empty()
                    .then(|| gone.or(&found.step.removed))
            },
        );
        gone.is_some_and(|gone| wanted.without(&gone).is_empty())
    }

    /// The route that removes all of `wanted`, with each step cut down to the removals that it uses.
    fn steps(&self, start: &Marks, wanted: Marks) -> Vec<Step> {
        let route = self.route(wanted, usize::MAX);
        let used = route
            .iter()
            .fold(wanted, |used, &index| used.or(&self.found[index].needs));
        let mut position = *start;
        let replay = |&index: &usize| {
            let mut step = self.found[index].step.clone();
            if step.technique != Technique::Chain {
                step.basis = step
                    .constraints
                    .iter()
                    .flat_map(|each| each.span().and(&position).iter())
                    .collect();
            }
            step.removed = step.removed.and(&used).and(&position);
            position = position.without(&step.removed);
            step
        };
        route.iter().map(replay).collect()
    }
}
