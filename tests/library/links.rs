//! Links: round trips, leniency, refusals, and the links that releases have written.

use crate::strategies::*;
use crate::support::*;
use proptest::prelude::*;
use sudoku_checker::{Candidate, Cell, Digit, Link};

fn link(address: &str) -> Link {
    address
        .parse()
        .unwrap_or_else(|error| panic!("{address}: {error}"))
}

#[test]
fn links_round_trip() {
    let marks = prop::collection::vec((0..81_usize, 1..=9_u8), 0..60);
    for_all(
        500,
        (with_some_clues(any_board()), any::<bool>(), marks),
        |(puzzle, strict, marks)| {
            let mut written = Link::new(puzzle, strict);
            let candidate = |(index, digit)| Candidate {
                cell: Cell::from_index(index).unwrap(),
                digit: Digit::new(digit).unwrap(),
            };
            written.marks = marks.into_iter().map(candidate).collect();
            assert_eq!(link(&written.to_string()), written);
            let pasted =
                sudoku_checker::read(&format!("Look: https://example.org/{written}.")).unwrap();
            assert_eq!(pasted.entries()[0].puzzle(), Ok(&puzzle));
            assert_eq!(pasted.entries()[0].link().marks, written.marks);
        },
    );
}

/// Every line of the fixture is promised for good. Add lines, and never change one.
#[test]
fn released_links_open() {
    let fixture = include_str!("../fixtures/links.txt");
    for entry in fixture.lines().filter(|entry| !entry.starts_with('#')) {
        let [address, digits, givens, strict] = entry.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{entry}")
        };
        assert_eq!(
            link(address),
            Link::new(
                with_clues(board(digits), &board(givens)),
                strict == "strict"
            ),
            "{address}"
        );
    }
}

#[test]
fn the_canonical_form_is_board_givens_strict() {
    let written = Link::new(with_clues(board(SOLUTION), &board(PUZZLE)), true);
    assert_eq!(
        written.to_string(),
        format!("?board={SOLUTION}&givens={PUZZLE}&strict=1")
    );
    assert_eq!(
        Link::new(board(PUZZLE).into(), false).to_string(),
        format!("?board={PUZZLE}")
    );
}

#[test]
fn punctuation_and_tracking_are_ignored() {
    for digits in [PUZZLE, SOLUTION] {
        for tail in [
            ".",
            "...",
            ").",
            ",",
            "!",
            "?",
            "%29",
            "%22",
            "”",
            "。",
            "*",
            "&s=20",
            "&amp;fbclid=x1",
            "?utm_source=a",
            "#top",
        ] {
            assert_eq!(
                link(&format!("?board={digits}{tail}")),
                Link::new(board(digits).into(), false),
                "{tail}"
            );
        }
    }
    let dotted = format!("{}.", &PUZZLE.replace('0', ".")[..80]);
    assert_eq!(
        link(&format!("?board={dotted}).")).puzzle,
        Some(board(&dotted).into())
    );
    assert!(link(&format!("?board={PUZZLE}&strict=1).")).strict);
    assert!(!link(&format!("?board={PUZZLE}&strict=0")).strict);
}

#[test]
fn an_address_without_a_board_is_no_error() {
    for address in ["", "?", "?utm_source=chat", "https://example.org/sudoku/"] {
        assert_eq!(link(address), Link::default());
    }
}

#[test]
fn a_broken_link_says_why() {
    let short = &PUZZLE[..80];
    for (address, cause) in [
        (format!("?board={short}"), "board has 80 cells, not 81"),
        (format!("?board={short}."), "80 cells, not 81"),
        (format!("?s={short}"), "80 cells, not 81"),
        (format!("?s={}A", &PUZZLE[..79]), "80 cells, not 81"),
        (format!("?board={PUZZLE}1"), "82 cells, not 81"),
        (format!("#{short}"), "80 cells, not 81"),
        (format!("?{PUZZLE}#{SOLUTION}"), "two different boards"),
        (
            format!("?board={PUZZLE}&marks=13-571"),
            "pencil marks are damaged",
        ),
        ("?board=".to_owned(), "0 cells, not 81"),
        (format!("?board=é{short}"), "row 1, column 1 holds é"),
        (
            format!("?board={PUZZLE}&givens={short}"),
            "givens have 80 cells",
        ),
        (
            format!("?board={PUZZLE}&givens={SOLUTION}"),
            "disagree with its board at row 1, column 3",
        ),
        (
            format!("?board={PUZZLE}&givens=1{}", &PUZZLE[1..]),
            "row 1, column 1",
        ),
        (
            format!("?board={PUZZLE}&board={SOLUTION}"),
            "two different boards",
        ),
    ] {
        let error = address.parse::<Link>().unwrap_err().to_string();
        assert!(error.contains(cause), "{address}: {error}");
    }
}

#[test]
fn cells_without_a_parameter_are_the_board() {
    for address in [
        "?{}",
        "#{}",
        "https://example.org/sudoku/?grid={}&utm=1",
        "?utm=1#/play/{}.",
    ] {
        assert_eq!(
            link(&address.replace("{}", PUZZLE)).puzzle,
            Some(board(PUZZLE).into()),
            "{address}"
        );
    }
    assert_eq!(
        link(&format!("?board={PUZZLE}#{SOLUTION}")).puzzle,
        Some(board(PUZZLE).into())
    );
}

#[test]
fn marks_are_written_cell_by_cell() {
    let read = link(&format!("?marks=571-1342&board={PUZZLE}"));
    assert_eq!(read.to_string(), format!("?board={PUZZLE}&marks=1324-571"));
    assert!(
        read.marks
            .digits(Cell::new(1, 3).unwrap())
            .map(Digit::get)
            .eq([2, 4])
    );
}
