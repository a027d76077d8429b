use super::*;
use crate::editor::{EXAMPLES, PUZZLE, sheet};
use sudoku_checker::{Digit, Level};

const SOLUTION: &str = EXAMPLES[0].1;
// Each is named for the hardest level that it needs.
const NEEDS_CHAINS: &str =
    "534670012072000040098042507859760000426003790713920000061007004287410600045006070";
const HARDER: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn answered(sheet: Sheet) -> Advice {
    let mut advice = Advice::new(sheet);
    assert_eq!(advice.card(), Card::default());
    while advice.progress().is_some() {
        advice.advance();
    }
    advice
}

fn text(advice: &Advice) -> String {
    let card = advice.card();
    format!("{} {}", card.heading, card.paragraphs.join(" "))
}

fn labels(advice: &Advice) -> Vec<&'static str> {
    advice
        .card()
        .actions
        .iter()
        .map(|(label, _)| *label)
        .collect()
}

#[test]
fn each_step_gives_away_one_thing_and_none_can_be_skipped() {
    let mut advice = answered(sheet(EXAMPLES[1].1, PUZZLE));
    assert_eq!(
        (advice.ask(Ask::Apply), advice.ask(Ask::Digits)),
        (None, None)
    );
    assert_eq!(
        (text(&advice).trim(), advice.marked().0.len()),
        ("Not on track: 1 digit must change.", 0)
    );
    advice.ask(Ask::Where);
    assert_eq!(
        (&*advice.card().paragraphs[0], advice.marked().0.len()),
        ("row 7, column 1", 1)
    );
    advice.ask(Ask::Digits);
    assert_eq!(advice.card().paragraphs, ["row 7, column 1 should hold 9"]);
    assert_eq!(advice.ask(Ask::Apply), Some(sheet(SOLUTION, PUZZLE)));
}

#[test]
fn ties_and_free_digits_are_told_at_their_step() {
    let mut advice = answered(sheet("55", ""));
    for (ask, told) in [
        (Ask::Verdict, [true, false, false]),
        (Ask::Where, [true, true, false]),
        (Ask::Digits, [false, true, true]),
    ] {
        advice.ask(ask);
        assert_eq!(
            [
                "No clue is marked",
                "more than one way to fix",
                "several digits"
            ]
            .map(|words| text(&advice).contains(words)),
            told
        );
    }
}

#[test]
fn a_miscopied_clue_comes_before_any_blame_on_the_answers() {
    let [board, givens] = [SOLUTION, PUZZLE].map(|digits| digits.replacen('5', "1", 1));
    let mut advice = answered(sheet(&board, &givens));
    assert!(text(&advice).starts_with("A clue may be miscopied") && !text(&advice).contains("row"));
    assert_eq!(labels(&advice)[0], "Show clue");
    advice.ask(Ask::Clue);
    assert_eq!(advice.shown_suspects(), [Cell::FIRST]);
}

#[test]
fn too_few_clues_are_named_on_a_board_that_is_on_track() {
    let advice = answered(sheet(PUZZLE, "53"));
    assert!(
        text(&advice).starts_with("On track")
            && text(&advice).contains("A clue may be miscopied or missing")
    );
    assert!(!text(&answered(sheet(PUZZLE, PUZZLE))).contains("miscopied"));
}

#[test]
fn marks_without_their_digit_are_counted_and_then_named() {
    let mut marked = sheet(PUZZLE, PUZZLE);
    for (index, digit) in [(2, 1), (3, 6), (0, 1)] {
        marked.0[index].toggle_mark(Digit::new(digit).unwrap());
    }
    let mut advice = answered(marked);
    assert!(
        text(&advice).contains("the pencil marks of 1 cell leave out its digit")
            && !text(&advice).contains("row")
    );
    advice.ask(Ask::Where);
    assert!(
        advice.marked().0.iter().eq(Cell::new(1, 3)) && text(&advice).contains("row 1, column 3")
    );
}

#[test]
fn hints_finish_a_puzzle_and_spoil_nothing_on_the_way() {
    for (puzzle, hardest) in [(NEEDS_CHAINS, "chain"), (HARDER, "Harder")] {
        let (mut board, mut headings) = (sheet(puzzle, puzzle), String::new());
        while board.board().filled().len() < 81 {
            let mut advice = answered(board);
            advice.ask(Ask::Hint);
            let single = advice.lesson.as_ref().unwrap().single;
            headings += &advice.card().heading;
            assert!(
                !text(&advice).contains(&single.cell.to_string())
                    && advice.drawing().unwrap().basis.iter().next().is_none()
            );
            while let Some(&(_, ask @ Ask::Why(_))) = advice.card().actions.first() {
                advice.ask(ask);
                assert!(
                    !advice.drawing().unwrap().basis.contains(single)
                        && !text(&advice).contains("must be")
                        && text(&advice).len() < 330
                );
            }
            advice.ask(Ask::HintDigit);
            assert!(text(&advice).contains(&format!("{} must be {}", single.cell, single.digit)));
            board = advice.ask(Ask::Apply).unwrap();
        }
        assert!(
            headings.contains(hardest) && board.board().grade() == Level::Singles,
            "{headings}"
        );
    }
}
