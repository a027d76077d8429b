//! The geometry of a drawing, in units of 60 to a cell, and its paths as SVG writes them.

use crate::{Candidate, Cell};

pub type Point = [f32; 2];

const CELL: f32 = 60.0;
/// How far a line keeps from the middle of a digit, and of a candidate.
const DIGIT_RADIUS: f32 = 19.0;
const BADGE_RADIUS: f32 = 11.0;
/// How far a curve's handles may lie to its side. The straightest wins a tie.
const BENDS: [f32; 11] = [
    0.0, 18.0, -18.0, 30.0, -30.0, 42.0, -42.0, 58.0, -58.0, 76.0, -76.0,
];
const SAMPLES: usize = 60;

pub fn middle(cell: Cell) -> Point {
    [cell.column(), cell.row()].map(|line| (line as f32 - 0.5) * CELL)
}

/// Where a pencil mark stands.
pub fn spot(Candidate { cell, digit }: Candidate) -> Point {
    let ([x, y], place) = (middle(cell), digit.get() - 1);
    [
        x + 18.0 * (f32::from(place % 3) - 1.0),
        y + 18.0 * (f32::from(place / 3) - 1.0),
    ]
}

pub fn ring([x, y]: Point) -> String {
    format!("M{} {}a24 24 0 1 0 .01 0z", x as i32, y as i32 - 24)
}

/// A band from a placed digit over the cells that it shuts out.
pub fn strip(placed: Cell, shut: &[Cell]) -> String {
    const HALF_WIDTH: i32 = 24;
    let all = || {
        shut.iter()
            .chain([&placed])
            .map(|&cell| middle(cell).map(|along| along as i32))
    };
    let [left, top] =
        [0, 1].map(|axis| all().map(|point| point[axis]).min().unwrap_or(0) - HALF_WIDTH);
    let [right, bottom] =
        [0, 1].map(|axis| all().map(|point| point[axis]).max().unwrap_or(0) + HALF_WIDTH);
    format!("M{left} {top}H{right}V{bottom}H{left}z")
}

fn distance(one: Point, other: Point) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

/// The curve between two candidates that keeps clearest of the digits, and then of other
/// candidates.
pub fn curve([from, to]: [Point; 2], digits: &[Point], badges: &[Point]) -> String {
    let length = distance(from, to).max(1.0);
    let along = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    let reach = (length / 3.0).min(CELL / 2.0);
    let handle = |end: Point, forward: f32, bend: f32| {
        [
            end[0] + along[0] * forward - along[1] * bend,
            end[1] + along[1] * forward + along[0] * bend,
        ]
    };
    let shapes = BENDS.iter().flat_map(|&first| {
        BENDS.map(|second| {
            (
                [
                    from,
                    handle(from, reach, first),
                    handle(to, -reach, second),
                    to,
                ],
                first.abs() + second.abs(),
            )
        })
    });
    let near = |points: &[Point]| -> Vec<Point> {
        points
            .iter()
            .copied()
            .filter(|&point| {
                distance(point, from) + distance(point, to) < length + 2.5 * CELL
                    && point != from
                    && point != to
            })
            .collect()
    };
    let (digits, badges) = (near(digits), near(badges));
    let cost = |(points, bend): &([Point; 4], f32)| {
        let depth = |point: Point, obstacles: &[Point], radius: f32| {
            obstacles
                .iter()
                .map(|&obstacle| (radius - distance(point, obstacle)).max(0.0))
                .sum::<f32>()
        };
        let outside = |point: Point| {
            point
                .iter()
                .map(|&along| (-along).max(along - 9.0 * CELL).max(0.0))
                .sum::<f32>()
        };
        let samples = (0..SAMPLES).map(|sample| at(points, sample as f32 / SAMPLES as f32));
        samples
            .map(|point| {
                3.0 * depth(point, &digits, DIGIT_RADIUS)
                    + depth(point, &badges, BADGE_RADIUS)
                    + outside(point)
            })
            .sum::<f32>()
            * length
            / SAMPLES as f32
            + bend
    };
    let best = shapes
        .map(|shape| (cost(&shape), shape.0))
        .min_by(|one, other| one.0.total_cmp(&other.0));
    let [from, first, second, to] = best
        .map_or([from, from, to, to], |(_, points)| points)
        .map(|[x, y]| format!("{} {}", x as i32, y as i32));
    format!("M{from}C{first} {second} {to}")
}

/// The point of a cubic Bézier curve at this share of its way.
fn at(points: &[Point; 4], share: f32) -> Point {
    let rest = 1.0 - share;
    let weights = [
        rest * rest * rest,
        3.0 * rest * rest * share,
        3.0 * rest * share * share,
        share * share * share,
    ];
    [0, 1].map(|axis| {
        points
            .iter()
            .zip(weights)
            .map(|(point, weight)| point[axis] * weight)
            .sum()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_straight_until_a_digit_stands_in_its_way() {
        let ends = [[30.0, 270.0], [270.0, 270.0]];
        assert_eq!(curve(ends, &[], &[]), "M30 270C60 270 240 270 270 270");
        assert!(!curve(ends, &[[150.0, 270.0]], &[]).contains("C60 270 240 270"));
    }
}
