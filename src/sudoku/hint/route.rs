//! The easiest route to a single.
//!
//! Each round applies every step that holds, and remembers it. When singles appear, each one's
//! route is traced back through the steps that it needs.

use super::Step;
use super::constraint::singles;
use super::repertoire::{LIGHTEST, Reach, weight};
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

/// The lightest route that is found within this reach. `start` must have no single.
pub fn easiest(start: &Marks, reach: Reach, is_unique: bool) -> Option<Vec<Step>> {
    let mut position = *start;
    let mut search = Search {
        found: Vec::new(),
        removers: vec![Vec::new(); 729],
    };
    let (mut best, mut bound) = (None, usize::MAX);
    // What subsets remove is theirs, or a harder pattern would be taught for two easy steps.
    let mut easy_rounds = 0;
    let mut has_easy_steps = matches!(reach, Reach::Sizes(..));
    while has_easy_steps {
        easy_rounds += 1;
        let steps = Reach::Subsets.steps(&position, is_unique);
        has_easy_steps = search.take(steps, start, &mut position, easy_rounds, bound);
    }
    // A route that needs a round has a step from each round so far. Past the first singles, what
    // holds is mostly what they would show anyway.
    let mut last_round = usize::MAX;
    for round in 1.. {
        if round > last_round || round * LIGHTEST >= bound {
            break;
        }
        let steps = reach.steps(&position, is_unique);
        let has_grown = search.take(steps, start, &mut position, easy_rounds + round, bound);
        for (constraint, single) in singles(&position) {
            let wanted = constraint.left_in(start).without(&single.into());
            if search.least_cost(&wanted) < bound {
                let route = search.route(wanted, usize::MAX);
                if search.weight_of(&route) < bound {
                    (bound, best, last_round) = (
                        search.weight_of(&route),
                        Some(route),
                        last_round.min(round + 1),
                    );
                }
            }
        }
        if !has_grown {
            break;
        }
    }
    Some(
        best?
            .into_iter()
            .map(|index| search.found[index].step.clone())
            .collect(),
    )
}

struct Search {
    found: Vec<Found>,
    /// For each candidate, the steps that remove it.
    removers: Vec<Vec<usize>>,
}

impl Search {
    /// Applies and remembers those steps that a route below the bound could use. False if none.
    fn take(
        &mut self,
        steps: Vec<Step>,
        start: &Marks,
        position: &mut Marks,
        round: usize,
        bound: usize,
    ) -> bool {
        let known = self.found.len();
        for step in steps {
            let needs = step.assumed_gone().and(start);
            if weight(&step) + self.least_cost(&needs) < bound {
                *position = position.without(&step.removed);
                let cost = weight(&step) + self.weight_of(&self.route(needs, round));
                for removed in step.removed.iter() {
                    self.removers[removed.index()].push(self.found.len());
                }
                self.found.push(Found {
                    step,
                    round,
                    needs,
                    cost,
                });
            }
        }
        self.found.len() > known
    }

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
}
