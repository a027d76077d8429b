//! Chains: suppose that a candidate is true, and follow what that forces until it is refuted.

use super::{Constraint, Step, Technique};
use crate::{Candidate, Marks};

/// In `constraint`, `to` is true if `from` is false.
#[derive(Clone, Copy)]
struct Link {
    constraint: Constraint,
    from: Candidate,
    to: Candidate,
}

/// The constraints with two candidates left.
struct Links {
    by_candidate: Vec<Vec<Link>>,
    linked: Marks,
}

/// For each candidate that a chain refutes, a shortest such chain.
pub fn chains(position: &Marks) -> impl Iterator<Item = Step> {
    let links = Links::new(position);
    let shortest = position.iter().filter_map(move |start| links.refute(start));
    // A chain of one link is locked candidates.
    shortest
        .filter(|path| path.len() > 1)
        .map(|path| step(&path, position))
}

impl Links {
    fn new(position: &Marks) -> Self {
        let (mut by_candidate, mut linked) = (vec![Vec::new(); 729], Marks::default());
        for constraint in Constraint::all().filter(|constraint| constraint.count(position) == 2) {
            let mut pair = constraint.span().and(position).iter();
            if let (Some(one), Some(other)) = (pair.next(), pair.next()) {
                for (from, to) in [(one, other), (other, one)] {
                    by_candidate[from.index()].push(Link {
                        constraint,
                        from,
                        to,
                    });
                    linked.insert(from);
                }
            }
        }
        Self {
            by_candidate,
            linked,
        }
    }

    /// Breadth first, from `start` to one of its rivals.
    fn refute(&self, start: Candidate) -> Option<Vec<Link>> {
        let goals = start.rivals();
        let mut unused = self.linked;
        // The links followed, each with the index of the one before it.
        let mut followed: Vec<(Link, Option<usize>)> = Vec::new();
        let (mut truth, mut index) = (start, None);
        loop {
            let falsified = truth.rivals().and(&unused);
            unused = unused.without(&falsified);
            for &link in falsified
                .iter()
                .flat_map(|candidate| &self.by_candidate[candidate.index()])
            {
                if goals.contains(link.to) {
                    let earlier = std::iter::successors(Some((link, index)), |&(_, before)| {
                        Some(followed[before?])
                    });
                    let mut path: Vec<_> = earlier.map(|(link, _)| link).collect();
                    path.reverse();
                    return Some(path);
                }
                if link.to != truth {
                    followed.push((link, index));
                }
            }
            let next = index.map_or(0, |index| index + 1);
            (truth, index) = (followed.get(next)?.0.to, Some(next));
        }
    }
}

fn step(path: &[Link], position: &Marks) -> Step {
    let basis: Vec<_> = path.iter().flat_map(|link| [link.from, link.to]).collect();
    let others = |link: &Link| {
        link.constraint
            .span()
            .without(&[link.from, link.to].into_iter().collect())
    };
    Step {
        technique: Technique::Chain,
        constraints: path.iter().map(|link| link.constraint).collect(),
        removed: position
            .and(&basis[0].rivals())
            .and(&basis[basis.len() - 1].rivals()),
        assumed_gone: path
            .iter()
            .fold(Marks::default(), |all, link| all.or(&others(link))),
        basis,
    }
}
