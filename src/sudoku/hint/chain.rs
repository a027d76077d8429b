//! Chains: if one side of a constraint is false the other is true, which makes a side of the next
//! false.
//!
//! A side is one candidate, or a *group* of a digit's places that lie in both a square and a line.

use super::{Constraint, Either, Pattern, Step};
use crate::{Marks, Unit};

/// One way through a constraint.
struct Link {
    constraint: Constraint,
    sides: Either,
    /// What the first side and the second each rule out.
    rivals: [Marks; 2],
}

/// From each link, the shortest chains of at most this size that rule something out.
pub fn chains(position: &Marks, largest: usize) -> Vec<Step> {
    let links = links(position);
    let mut starting_at = vec![Vec::new(); 729];
    for (index, link) in links.iter().enumerate() {
        for first in link.sides.0.iter().take(1) {
            starting_at[first.index()].push(index);
        }
    }
    let follow = |link: &Link| -> Vec<usize> {
        let touched = link.rivals[1]
            .iter()
            .flat_map(|rival| &starting_at[rival.index()])
            .copied();
        touched
            .filter(|&next| {
                links[next].sides.0.is_within(&link.rivals[1])
                    && links[next].constraint != link.constraint
            })
            .collect()
    };
    let followers: Vec<_> = links.iter().map(follow).collect();
    (0..links.len())
        .flat_map(|start| from(start, &links, &followers, largest))
        .map(|path| step(&path, position))
        .collect()
}

/// Breadth first. A longer chain counts only if it rules out something new.
fn from<'a>(
    start: usize,
    links: &'a [Link],
    followers: &[Vec<usize>],
    largest: usize,
) -> Vec<Vec<&'a Link>> {
    let (mut paths, mut unrefuted) = (Vec::new(), links[start].rivals[0]);
    // Each link that is reached, with the place of the one before it and the length so far.
    let (mut reached, mut is_reached) = (vec![(start, None, 1)], vec![false; links.len()]);
    is_reached[start] = true;
    let mut at = 0;
    while let Some(&(index, _, length)) = reached.get(at).filter(|_| !unrefuted.is_empty()) {
        // Each chain is found from both ends, so one will do.
        if length > 1 && index > start && !unrefuted.and(&links[index].rivals[1]).is_empty() {
            let mut path: Vec<_> = std::iter::successors(Some(at), |&at| reached[at].1)
                .map(|at| &links[reached[at].0])
                .collect();
            path.reverse();
            if (1..path.len()).all(|at| {
                path[..at]
                    .iter()
                    .all(|earlier| earlier.constraint != path[at].constraint)
            }) {
                unrefuted = unrefuted.without(&links[index].rivals[1]);
                paths.push(path);
            }
        }
        if length < largest {
            for &next in followers[index].iter() {
                if !std::mem::replace(&mut is_reached[next], true) {
                    reached.push((next, Some(at), length + 1));
                }
            }
        }
        at += 1;
    }
    paths
}

fn step(path: &[&Link], position: &Marks) -> Step {
    let removed = path[0].rivals[0].and(&path[path.len() - 1].rivals[1]);
    let pattern = Pattern::Chain(path.iter().map(|link| link.sides).collect());
    Step::new(
        path.iter().map(|link| link.constraint).collect(),
        pattern,
        removed,
        position,
    )
}

/// The two ways through a constraint stand side by side, and those without groups come first.
fn links(position: &Marks) -> Vec<Link> {
    let plain = Constraint::all()
        .filter_map(|constraint| Some((constraint, constraint.pair(position)?.map(Marks::from))));
    let grouped = Constraint::all()
        .flat_map(|constraint| groups(constraint, position).map(move |sides| (constraint, sides)));
    let both_ways = |(constraint, [one, other]): (Constraint, [Marks; 2])| {
        let [of_one, of_other] = [one, other].map(|side| side.rivals_of_all().and(position));
        [
            Link {
                constraint,
                sides: Either(one, other),
                rivals: [of_one, of_other],
            },
            Link {
                constraint,
                sides: Either(other, one),
                rivals: [of_other, of_one],
            },
        ]
    };
    plain.chain(grouped).flat_map(both_ways).collect()
}

/// The ways to part three or more places in two, so that each side lies in one further unit.
fn groups(constraint: Constraint, position: &Marks) -> impl Iterator<Item = [Marks; 2]> {
    let mut ways: Vec<[Marks; 2]> = Vec::new();
    if let Constraint::Places(digit, unit) = constraint {
        let places = constraint.left_in(position);
        let crosses = |other: &Unit| (other.kind() == 2) != (unit.kind() == 2);
        for crossing in Unit::all()
            .filter(|_| (3..=6).contains(&places.len()))
            .filter(crosses)
        {
            let one = Constraint::Places(digit, crossing).left_in(&places);
            let other = places.without(&one);
            if !one.is_empty()
                && Unit::around(other.cells()).any(|around| crosses(&around))
                && !ways.iter().any(|way| way.contains(&one))
            {
                ways.push([one, other]);
            }
        }
    }
    ways.into_iter()
}
