//! One digit's places in one band: three rows of nine cells, as 27 bits in reading order.
//!
//! A band's three rows cross its three squares in nine *triples* of cells. The digit takes each row
//! once and each square once, so which triples it can use depends only on which are left to it.
//! That is nine bits, and a table answers it. One look-up thus finds all locked candidates of the
//! band, and with them its hidden singles.

pub const ALL: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
/// The first cell of each row. Times a row's bits, it gives those columns.
const FIRST_CELLS: u32 = 0o001_001_001;
const LAST_CELLS: u32 = FIRST_CELLS << 8;

/// A table with an entry for each set of nine bits.
macro_rules! table {
    (|$bits:ident| $entry:expr) => {{
        let mut table = [0; 512];
        let mut $bits = 0;
        while $bits < 512 {
            table[$bits as usize] = $entry;
            $bits += 1;
        }
        table
    }};
}

/// For the triples that are left, square by square, the cells of those that can be used.
static USABLE: [u32; 512] = table!(|triples| usable(triples));
/// For the columns that have a place, the cells that this leaves to the two other bands.
static LEFT_TO_OTHERS: [u32; 512] = table!(|columns| ALL ^ (lone_in_square(columns) * FIRST_CELLS));

const fn usable(triples: u32) -> u32 {
    const SQUARES_OF_ROWS: [[u32; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let (mut cells, mut way) = (0, 0);
    while way < SQUARES_OF_ROWS.len() {
        let [top, middle, bottom] = SQUARES_OF_ROWS[way];
        if triples >> (3 * top) & triples >> (3 * middle + 1) & triples >> (3 * bottom + 2) & 1 == 1
        {
            cells |= 0o7 << (3 * top) | 0o7 << (9 + 3 * middle) | 0o7 << (18 + 3 * bottom);
        }
        way += 1;
    }
    cells
}

/// The columns that are the only ones with a place in their square.
const fn lone_in_square(columns: u32) -> u32 {
    let others = (columns >> 1 & 0o333)
        | (columns >> 2 & 0o111)
        | (columns << 1 & 0o666)
        | (columns << 2 & 0o444);
    columns & !others
}

/// The places that leave each row and each square one. None at all if there is no such way.
#[inline]
pub fn narrowed(places: u32) -> u32 {
    // Each triple with a place marks its first cell. The lower rows' marks then move into the top
    // row's gaps.
    let marks = (places | places >> 1 | places >> 2) & 0o111_111_111;
    places & USABLE[((marks | marks >> 8 | marks >> 16) & ROW) as usize]
}

#[inline]
fn columns(places: u32) -> u32 {
    (places | places >> 9 | places >> 18) & ROW
}

/// The whole of each column that holds one of these cells.
#[inline]
pub fn columns_of(cells: u32) -> u32 {
    columns(cells) * FIRST_CELLS
}

/// A square whose places lie in one column takes the digit from the rest of that column.
#[inline]
pub fn left_to_other_bands(places: u32) -> u32 {
    LEFT_TO_OTHERS[columns(places) as usize]
}

/// The whole of each row that holds one of these cells.
#[inline]
pub fn rows_of(cells: u32) -> u32 {
    // Adding all but the last bit of a row carries into that bit, unless the rest is empty.
    let used = (((cells & !LAST_CELLS) + (ALL ^ LAST_CELLS)) | cells) & LAST_CELLS;
    (used << 1) - (used >> 8)
}

/// Those of the places that are alone in their row. Every row must have one.
#[inline]
pub fn alone_in_row(places: u32) -> u32 {
    // Subtracting 1 from a row clears its lowest bit.
    places & !rows_of(places & places.wrapping_sub(FIRST_CELLS))
}

/// What a digit keeps of the band once it stands in these cells. Two in one row leave that row
/// nothing.
#[inline]
pub fn kept_with(cells: u32) -> u32 {
    alone_in_row(cells | ALL & !rows_of(cells)) | !rows_of(cells)
}

/// The cells of this band that share a row or a square with its cell of this index, and those of
/// its column.
pub const fn around(index: usize) -> [u32; 2] {
    [
        ROW << (index / 9 * 9) | (0o7 * FIRST_CELLS) << (index % 9 / 3 * 3),
        FIRST_CELLS << (index % 9),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placed_digit_leaves_its_row_its_square_and_its_column() {
        for index in 0..27 {
            let (places, [row_and_square, column]) =
                (narrowed(ALL & kept_with(1 << index)), around(index));
            assert_eq!(
                (places, alone_in_row(places)),
                (ALL ^ row_and_square | 1 << index, 1 << index)
            );
            assert_eq!(left_to_other_bands(places), ALL ^ column);
        }
    }

    #[test]
    fn two_in_a_row_or_in_a_square_leave_no_place() {
        for cells in [0o401, 0o001_002, 0o600 << 18] {
            assert_eq!(narrowed(ALL & kept_with(cells)), 0);
        }
    }
}
