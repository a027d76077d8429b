//! Jigsaw puzzles: nine regions that are not the squares, by heavy borders or by colour.

use crate::sheet::{Edge, Sheet, grey, median};
use std::collections::BTreeSet;
use sudoku_checker::Cell;

/// In pixels to each side, of the heaviest line.
const REACH: i32 = 5;
/// In grey levels. What differs less from the paper is its grain.
const GRAIN: f32 = 4.0;
/// How much heavier a region's border is than a line within it.
const HEAVIER: f32 = 1.4;
/// The same for each of three whole lines, beside the heaviest of the others.
const CLEARLY_HEAVIER: f32 = 1.15;
/// In grey levels, between the colours of two regions.
const OTHER_COLOUR: f32 = 8.0;
/// Heavy edges within squares, and light ones between them, where the regions do not come out
/// whole.
const ASTRAY: [usize; 2] = [16, 7];

/// Of the 16 inner lines, so many are a border in parts. A classic line has one weight all along.
const FEWEST_MIXED_LINES: usize = 7;

/// `is_suspected` lets less evidence do.
pub fn are_irregular(sheet: &Sheet, is_suspected: bool) -> bool {
    let weights: Vec<_> = Edge::all()
        .map(|edge| (edge, weight(sheet, &edge)))
        .collect();
    let colours: Vec<_> = Edge::all()
        .map(|edge| {
            (
                edge,
                sheet
                    .paper(edge.cells[0])
                    .distance(sheet.paper(edge.cells[1])),
            )
        })
        .collect();
    borders(&weights).is_some_and(|[inner, border]| border > HEAVIER * inner)
        || borders(&colours).is_some_and(|[inner, border]| border > 2.0 * inner + OTHER_COLOUR)
        || stray_from_squares(&weights, is_suspected)
}

/// Whether the heavy lines lie one line off those between the squares, as when a margin is taken
/// for a row.
pub fn are_shifted(sheet: &Sheet) -> bool {
    [false, true].into_iter().any(|is_upright| {
        let line = |number| {
            median(
                Edge::all()
                    .filter(|edge| edge.line() == (is_upright, number))
                    .map(|edge| weight(sheet, &edge)),
            )
        };
        let lines: Vec<_> = (1..9).map(line).collect();
        let stands_out = |first: usize| {
            let heaviest_other = (0..8)
                .filter(|index| index % 3 != first)
                .map(|index| lines[index])
                .fold(0.0, f32::max);
            lines[first..]
                .iter()
                .step_by(3)
                .all(|&weight| weight > CLEARLY_HEAVIER * heaviest_other)
        };
        stands_out(0) || stands_out(1)
    })
}

/// `kind` gives whether an edge is a border, where that is clear.
fn have_mixed_lines(edges: &[(Edge, f32)], kind: impl Fn(&Edge, f32) -> Option<bool>) -> bool {
    let kinds: BTreeSet<_> = edges
        .iter()
        .filter_map(|(edge, measure)| Some((edge.line(), kind(edge, *measure)?)))
        .collect();
    kinds
        .iter()
        .filter(|&&(line, is_border)| is_border && kinds.contains(&(line, false)))
        .count()
        >= FEWEST_MIXED_LINES
}

/// How much ink the edge has. Of three stretches the middle value counts, since a digit may touch
/// one.
fn weight(sheet: &Sheet, edge: &Edge) -> f32 {
    let [one, other] = edge.cells.map(|cell| grey(sheet.paper(cell)));
    let ink =
        |shade: f32| ((shade - shade.clamp(one.min(other), one.max(other))).abs() - GRAIN).max(0.0);
    let stretch = |steps: std::ops::Range<i32>| {
        let start = |depth: i32| edge.middle + edge.across * (depth as f32 + 0.5);
        (-REACH..REACH)
            .map(|depth| {
                ink(grey(sheet.along(
                    start(depth),
                    edge.across.perp(),
                    steps.clone(),
                )))
            })
            .sum()
    };
    let light = if sheet.styles.is_screenshot {
        1.0
    } else {
        one.max(other).max(1.0)
    };
    median([-17..-9, -4..4, 9..17].into_iter().map(stretch)) / light
}

/// Joins cells over the lightest edges first. If that gives nine regions of nine, and not the
/// squares, it gives the usual measure within a region and on a border.
fn borders(edges: &[(Edge, f32)]) -> Option<[f32; 2]> {
    let mut sorted = edges.to_vec();
    sorted.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut regions: Vec<_> = Cell::all().collect();
    let size = |regions: &[Cell], region| regions.iter().filter(|&&own| own == region).count();
    for (edge, _) in sorted {
        let [one, other] = edge.cells.map(|cell| regions[cell.index()]);
        if one != other && size(&regions, one) + size(&regions, other) <= 9 {
            for region in regions.iter_mut().filter(|region| **region == other) {
                *region = one;
            }
        }
    }
    let is_border = |edge: &Edge| regions[edge.cells[0].index()] != regions[edge.cells[1].index()];
    // Only the edges on which the regions and the squares disagree can tell them apart.
    let usual = |on_border| {
        let telling = edges
            .iter()
            .filter(|(edge, _)| is_border(edge) == on_border && edge.parts_squares() != on_border);
        median(telling.map(|(_, measure)| *measure))
    };
    let are_whole = regions.iter().all(|&region| size(&regions, region) == 9);
    (are_whole && have_mixed_lines(edges, |edge, _| Some(is_border(edge))))
        .then(|| [false, true].map(usual))
}

fn stray_from_squares(edges: &[(Edge, f32)], is_suspected: bool) -> bool {
    let mut weights: Vec<_> = edges.iter().map(|(_, weight)| *weight).collect();
    weights.sort_by(f32::total_cmp);
    // At least a quarter of the edges are borders, and at most half.
    let (light, heavy) = (weights[weights.len() / 4], weights[weights.len() * 7 / 8]);
    let kind = |_: &Edge, weight: f32| match (weight - light) / (heavy - light) {
        0.7.. => Some(true),
        ..0.25 => Some(false),
        _ => None,
    };
    let (worth, contrast) = if is_suspected {
        (2, HEAVIER)
    } else {
        (1, HEAVIER * HEAVIER)
    };
    let astray = |is_border| {
        let is_astray = |(edge, weight): &&(Edge, f32)| {
            kind(edge, *weight) == Some(is_border) && edge.parts_squares() != is_border
        };
        worth * edges.iter().filter(is_astray).count()
    };
    heavy > contrast * light
        && astray(true) >= ASTRAY[0]
        && astray(false) >= ASTRAY[1]
        && have_mixed_lines(edges, kind)
}
