//! What leaves the page comes back.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sudoku_checker::Marks;

/// From nearly empty to full, with repeats, clues, and any marks in the empty cells.
fn any_sheet() -> impl Strategy<Value = Sheet> {
    let slots = |(filled, marked)| {
        let digit = prop::option::weighted(filled, (1..10_u8, any::<bool>()));
        prop::collection::vec((digit, prop::option::weighted(marked, 1..512_u16)), 81)
    };
    (0.02..0.99, 0.01..0.99)
        .prop_flat_map(slots)
        .prop_map(|slots| {
            let mut sheet = Sheet::default();
            for (slot, (digit, marks)) in sheet.0.iter_mut().zip(slots) {
                match digit {
                    Some((digit, is_clue)) => slot.write(Digit::new(digit), is_clue),
                    None => (1..10)
                        .filter(|digit| marks.unwrap_or(0) >> (digit - 1) & 1 == 1)
                        .filter_map(Digit::new)
                        .for_each(|digit| slot.toggle_mark(digit)),
                }
            }
            sheet
        })
}

/// Each cell's digit, or else these candidates of it.
fn options(sheet: &Sheet, candidates: Marks) -> Vec<Vec<Digit>> {
    let of = |cell| {
        sheet[cell]
            .digit
            .into_iter()
            .chain(candidates.digits(cell))
            .collect()
    };
    sudoku_checker::Cell::all().map(of).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_export_of_any_board_is_read_again(sheet in any_sheet()) {
        let mut sender = Page::open(&Rc::default(), &sheet.link(false).to_string());
        let formats = [Format::Line, Format::Printout, Format::Csv, Format::NestedList];
        let others = [Export::Link, Export::Text, Export::Candidates];
        for export in formats.map(Export::Board).into_iter().chain(others) {
            sender.send([Event::Copy(export)]);
            let receiver = pasted("", &[&sender.clipboard]);
            let (read, text) = (receiver.state.draft().sheet(), &sender.clipboard);
            match export {
                Export::Link => prop_assert_eq!(read, &sheet),
                // There a digit and a last candidate look alike.
                Export::Candidates => {
                    let written = options(&sheet, sheet.board().position(&sheet.marks()));
                    prop_assert_eq!(options(read, read.marks()), written, "{}", text);
                }
                _ => prop_assert_eq!(read.board(), sheet.board(), "{}", text),
            }
        }
    }
}
