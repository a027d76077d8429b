//! The order in which a person reads the grids of a page.

use crate::Scan;
use glam::Vec2;

/// Row by row, with up and left as the digits of the first grid have them.
pub fn as_read(mut scans: Vec<Scan>) -> Vec<Scan> {
    let Some([rightward, downward]) = scans.first().map(Scan::axes) else {
        return scans;
    };
    // In widths of the first grid.
    let along = |scan: &Scan, axis: Vec2| {
        let middle = scan.corners().map(Vec2::from).iter().sum::<Vec2>() / 4.0;
        middle.dot(axis) / axis.length_squared()
    };
    scans.sort_by(|a, b| along(a, downward).total_cmp(&along(b, downward)));
    for row in scans.chunk_by_mut(|a, b| along(b, downward) - along(a, downward) < 0.5) {
        row.sort_by(|a, b| along(a, rightward).total_cmp(&along(b, rightward)));
    }
    scans
}
