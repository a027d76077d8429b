//! Which steps are tried, and how hard a person finds each.

use super::{Step, Technique, chain, cover, sets, unique, what_if};
use crate::Marks;

/// How far a search goes.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    Locked,
    Subsets,
    /// The well-known patterns up to the first size, and the nameless steps up to the second.
    Sizes(usize, usize),
}

/// Each is tried only if those before it lead to no digit. The last is the limit of all hints.
pub const REACHES: [Reach; 10] = [
    Reach::Locked,
    Reach::Subsets,
    Reach::Sizes(4, 0),
    Reach::Sizes(6, 4),
    Reach::Sizes(8, 6),
    Reach::Sizes(8, 9),
    Reach::Sizes(8, 13),
    Reach::Sizes(8, 16),
    Reach::Sizes(8, 20),
    Reach::Sizes(8, 30),
];

/// The weight of the lightest step.
pub const LIGHTEST: usize = 20;
/// A longer chain is no easier than the what-if that says the same.
const LONGEST_CHAIN: usize = 9;

impl Reach {
    /// The lightest first, and none that a lighter one makes needless. The board has one solution
    /// if `is_unique`.
    pub fn steps(self, position: &Marks, is_unique: bool) -> Vec<Step> {
        let mut steps = cover::locked(position);
        if !matches!(self, Self::Locked) {
            steps.extend(cover::subsets(position));
        }
        if let Self::Sizes(named, nameless) = self {
            let chains = chain::chains(position, nameless.clamp(3, LONGEST_CHAIN));
            steps.extend(chains.into_iter().filter(|step| {
                step.technique() != Technique::Chain || step.constraints.len() <= nameless
            }));
            steps.extend(
                [
                    cover::fish(position),
                    cover::finned_fish(position),
                    sets::pairs(position, named),
                ]
                .into_iter()
                .flatten(),
            );
            if is_unique {
                steps.extend(
                    unique::rectangles(position)
                        .into_iter()
                        .chain(unique::bug(position)),
                );
            }
            if nameless > 0 {
                steps.extend(what_if::what_ifs(position, nameless));
            }
        }
        steps.sort_by_cached_key(|step| (weight(step), usize::MAX - step.removed.len()));
        let mut kept: Vec<Step> = Vec::new();
        for step in steps {
            if !kept
                .iter()
                .any(|lighter| step.removed.is_within(&lighter.removed))
            {
                kept.push(step);
            }
        }
        kept
    }
}

/// The effort of finding and following the step. It grows faster than its size.
pub fn weight(step: &Step) -> usize {
    use Technique::*;
    let size = step.constraints.len();
    LIGHTEST
        + match step.technique() {
            LastCell | HiddenSingle | NakedSingle | LockedCandidates => 0,
            NakedSubset => size,
            HiddenSubset => size + 1,
            Fish => 2 + size * size,
            Skyscraper | TwoStringKite | Bug => 8,
            XyWing | UniqueRectangle => 7 + size,
            EmptyRectangle | WWing | XyzWing => 13,
            FinnedFish => 8 + size * size,
            AlmostLockedSets => 12 + size * size,
            Chain => 30 + 2 * size * size + step.basis().len() - 2 * size,
            WhatIf => 40 + 2 * size * size,
        }
}
