//! What-ifs: suppose a candidate, and follow the singles until a constraint has none left.
//!
//! Each single remembers the earlier ones that it needs, and the one that needs the fewest is
//! placed next. So the first constraint to run empty has about the smallest proof there is.

use super::{Constraint, Pattern, Step};
use crate::{Candidate, Marks};

/// A bit for each of the candidates placed so far.
type Proof = u128;

/// For each candidate that one of at most this size refutes, the smallest that is found.
pub fn what_ifs(position: &Marks, largest: usize) -> Vec<Step> {
    let mut counts = [0_u8; 324];
    for constraint in position.iter().flat_map(Constraint::of) {
        counts[constraint.index()] += 1;
    }
    position
        .iter()
        .filter_map(|supposed| refute(supposed, position, counts, largest))
        .collect()
}

fn refute(
    supposed: Candidate,
    position: &Marks,
    mut counts: [u8; 324],
    largest: usize,
) -> Option<Step> {
    let (mut left, mut proofs) = (*position, [0 as Proof; 324]);
    let mut placed: Vec<(Option<Constraint>, Candidate)> = Vec::new();
    // The constraints with one candidate left or none.
    let mut pending: Vec<Constraint> = Vec::new();
    let (mut cause, mut truth, mut proof) = (None, supposed, 0);
    loop {
        proof |= 1 << placed.len();
        placed.push((cause, truth));
        let met = Constraint::of(truth);
        for constraint in left
            .take_rivals(truth)
            .flat_map(Constraint::of)
            .filter(|constraint| !met.contains(constraint))
        {
            counts[constraint.index()] -= 1;
            proofs[constraint.index()] |= proof;
            pending.extend((counts[constraint.index()] == 1).then_some(constraint));
        }
        pending.retain(|constraint| !met.contains(constraint));
        // A single needs one step more than its proof before it can end anything.
        let size = |constraint: &Constraint| {
            proofs[constraint.index()].count_ones() as usize
                + usize::from(counts[constraint.index()])
        };
        let next = *pending
            .iter()
            .min_by_key(|constraint| (size(constraint), counts[constraint.index()]))
            .filter(|constraint| size(constraint) <= largest)?;
        proof = proofs[next.index()];
        let Some(single) = next.left_in(&left).iter().next() else {
            let (causes, forced): (Vec<_>, Vec<_>) = placed
                .iter()
                .enumerate()
                .filter(|(at, _)| proof >> at & 1 == 1)
                .map(|(_, &each)| each)
                .unzip();
            let constraints = causes.into_iter().flatten().chain([next]).collect();
            return Some(Step::new(
                constraints,
                Pattern::WhatIf(forced),
                supposed.into(),
                position,
            ));
        };
        (cause, truth) = (Some(next), single);
    }
}
