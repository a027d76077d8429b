//! Where one digit can still go, as a bit for each cell, and what the rules make of that.
//!
//! Written in base 3, a cell's index has four figures: its column within its stack, its stack,
//! its row within its band, and its band. Stepping one figure for all cells at once takes two
//! shifts, so each rule here works on the whole board without a loop.

pub const ALL_CELLS: u128 = (1 << 81) - 1;

// What a step in each figure adds to the index.
const COLUMN: u32 = 1;
const STACK: u32 = 3;
const ROW: u32 = 9;
const BAND: u32 = 27;

/// The cells whose figure is 2, and so wraps round to 0.
const fn wrapping_cells(figure: u32) -> u128 {
    let (mut cells, mut index) = (0, 0);
    while index < 81 {
        if index / figure % 3 == 2 {
            cells |= 1 << index;
        }
        index += 1;
    }
    cells
}

/// Gives each cell the bit of the next cell along the figure.
#[inline(always)]
fn next<const FIGURE: u32>(cells: u128) -> u128 {
    let wrapping = const { wrapping_cells(FIGURE) };
    (cells >> FIGURE) & (ALL_CELLS ^ wrapping) | (cells << (2 * FIGURE)) & wrapping
}

/// The cells for which one of the two others along the figure is in `cells`.
#[inline(always)]
fn beside<const FIGURE: u32>(cells: u128) -> u128 {
    next::<FIGURE>(cells | next::<FIGURE>(cells))
}

/// Three lines cross three squares, and the digit takes each line once and each square once. So
/// it can use a crossing only if the two other lines can share out the two other squares.
#[inline(always)]
fn usable<const LINE: u32, const SQUARE: u32>(crossings: u128) -> u128 {
    let second_line = next::<LINE>(crossings);
    let third_line = next::<LINE>(second_line);
    next::<SQUARE>(
        second_line & next::<SQUARE>(third_line) | third_line & next::<SQUARE>(second_line),
    )
}

/// Drops the places that would leave some unit without the digit. Repeated until nothing changes,
/// this finds every hidden single and locked candidate, and leaves no place if the digit is stuck.
pub fn narrow(places: u128) -> u128 {
    let places = places & usable::<ROW, STACK>(places | beside::<COLUMN>(places));
    places & usable::<COLUMN, BAND>(places | beside::<ROW>(places))
}

/// The cells that share a unit with one of `cells`, other than themselves: by rows, columns and
/// squares.
#[inline(always)]
fn peers_by_unit(cells: u128) -> [u128; 3] {
    let (across, down) = (beside::<COLUMN>(cells), beside::<ROW>(cells));
    [
        across | beside::<STACK>(cells | across),
        down | beside::<BAND>(cells | down),
        across | beside::<ROW>(cells | across),
    ]
}

pub fn peers_of_any(cells: u128) -> u128 {
    let [rows, columns, squares] = peers_by_unit(cells);
    rows | columns | squares
}

/// Those of the places that are the only one in some unit.
pub fn alone_in_a_unit(places: u128) -> u128 {
    let [rows, columns, squares] = peers_by_unit(places);
    places & !(rows & columns & squares)
}

#[cfg(test)]
mod tests {
    use super::super::unit::{UNIT_CELLS, units_of};
    use super::*;

    #[test]
    fn a_placed_digit_leaves_its_twenty_peers_and_no_other_cell() {
        for index in 0..81 {
            let cell = 1 << index;
            let units = units_of(index).map(|unit| UNIT_CELLS[unit]);
            let peers = (units[0] | units[1] | units[2]) ^ cell;
            assert_eq!(
                (peers_of_any(cell), narrow(ALL_CELLS ^ units[0] ^ cell)),
                (peers, ALL_CELLS ^ peers)
            );
        }
    }

    #[test]
    fn a_digit_with_no_place_in_some_unit_has_none_at_all() {
        for unit in UNIT_CELLS {
            assert_eq!(narrow(narrow(ALL_CELLS ^ unit)), 0);
        }
    }
}
