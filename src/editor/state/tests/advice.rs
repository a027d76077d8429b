use super::*;
use crate::editor::advice::{Ask, Card, Place};
use serde_json::Value;

// Each is named for the hardest level that it needs.
const NEEDS_CHAINS: &str =
    "534670012072000040098042507859760000426003790713920000061007004287410600045006070";
const HARDER: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn diagnosed(address: &str) -> Page {
    let mut page = Page::open(&Rc::default(), address);
    page.send([Event::Diagnose]);
    page
}

fn of(board: &str, givens: &str) -> Page {
    diagnosed(&format!("?board={board:0<81}&givens={givens:0<81}"))
}

fn of_case(case: &Value) -> Page {
    let [board, givens, marks] =
        ["board", "givens", "marks"].map(|field| case[field].as_str().unwrap_or_default());
    diagnosed(&format!(
        "?board={board}&givens={givens:0<81}&marks={marks}"
    ))
}

fn places(cells: &Value) -> Vec<[usize; 2]> {
    serde_json::from_value(cells.clone()).unwrap()
}

impl Page {
    fn card(&self) -> Card {
        self.state.advice().unwrap().card()
    }

    fn text(&self) -> String {
        [vec![self.card().heading], self.card().paragraphs]
            .concat()
            .join(" ")
    }

    fn offers(&self, label: &str) -> bool {
        self.card()
            .actions
            .iter()
            .any(|action| action.label == label)
    }

    #[track_caller]
    fn press(&mut self, labels: &[&str]) {
        for label in labels {
            let action = self
                .card()
                .actions
                .into_iter()
                .find(|action| action.label == *label);
            self.send([Event::Ask(
                action
                    .unwrap_or_else(|| panic!("no {label} under {}", self.text()))
                    .ask,
            )]);
        }
    }

    fn pointed(&self) -> Vec<[usize; 2]> {
        self.state
            .advice()
            .unwrap()
            .pointed()
            .iter()
            .map(|(cell, _)| [cell.row(), cell.column()])
            .collect()
    }
}

#[test]
fn each_step_gives_away_one_thing_and_none_can_be_skipped() {
    let mut page = of(EXAMPLES[1].1, PUZZLE);
    page.send([Event::Ask(Ask::Apply), Event::Ask(Ask::Digits)]);
    assert_eq!(
        (&*page.text(), page.pointed().len()),
        ("Not on track: 1 digit must change.", 0)
    );
    page.press(&["Show where"]);
    assert_eq!(
        (&*page.card().paragraphs[0], page.pointed()),
        ("row 7, column 1", vec![[7, 1]])
    );
    page.press(&["Show digits"]);
    assert_eq!(page.card().paragraphs, ["row 7, column 1 should hold 9"]);
    page.press(&["Apply"]);
    assert_eq!(*page.state.draft().sheet(), sheet(SOLUTION, PUZZLE));
}

#[test]
fn ties_and_free_digits_are_told_at_their_step() {
    let mut page = of("55", "");
    for (labels, told) in [
        (&[][..], [true, false, false]),
        (&["Show where"], [true, true, false]),
        (&["Show digits"], [false, true, true]),
    ] {
        page.press(labels);
        assert_eq!(
            [
                "No clue is marked",
                "more than one way to fix",
                "several digits"
            ]
            .map(|words| page.text().contains(words)),
            told
        );
    }
}

#[test]
fn unsound_clues_come_first_and_take_their_digit_as_a_clue() {
    let [board, givens] = [SOLUTION, PUZZLE].map(|digits| digits.replacen('7', "2", 1));
    let mut page = of(&board, &givens);
    assert!(
        page.text().starts_with("A clue may be miscopied")
            && page.text().contains("extra rules")
            && !page.text().contains("row")
    );
    page.press(&["Show clue"]);
    page.type_in("7");
    assert_eq!(
        (*page.state.draft().sheet(), page.state.mode()),
        (sheet(SOLUTION, PUZZLE), Mode::Answer)
    );
}

#[test]
fn the_doubt_about_the_clues_lasts_until_apply() {
    let mut page = of("535", "53");
    for label in ["The clues are right", "Show where", "Show digits"] {
        page.press(&[label]);
        assert!(
            page.text().starts_with("Not on track")
                && page.text().contains("if the clues are right")
        );
    }
}

#[test]
fn a_digit_in_a_pointed_cell_is_an_answer_in_any_mode() {
    for mode in [Mode::Clue, Mode::Pencil] {
        let mut page = Page::open(
            &Rc::default(),
            &format!("?board={}&givens={PUZZLE}", EXAMPLES[1].1),
        );
        page.send([
            Event::SetMode(mode),
            Event::Diagnose,
            Event::Ask(Ask::Where),
        ]);
        page.send([Event::Tap(page.state.draft().cursor, false)]);
        page.type_in("9");
        assert_eq!(
            (*page.state.draft().sheet(), page.state.mode()),
            (sheet(SOLUTION, PUZZLE), mode)
        );
    }
}

#[test]
fn lost_marks_lead_only_where_the_marks_are_full() {
    let mut page = diagnosed(&format!("?givens={PUZZLE}&marks=1312-1426"));
    assert_eq!(
        (&*page.card().heading, page.card().actions[0].label),
        ("On track.", "Hint")
    );
    assert!(
        page.text()
            .contains("the pencil marks of 1 cell leave out its digit. That is no mistake")
    );
    page.send([Event::Edit(Edit::FillMarks), Event::Diagnose]);
    assert!(
        page.card().heading.contains("the pencil marks of 1 cell")
            && page.card().actions[0].label == "Show where"
    );
    page.press(&["Show where"]);
    assert_eq!(page.pointed(), [[1, 3]]);
}

#[test]
fn hints_finish_a_puzzle_and_spoil_nothing_on_the_way() {
    for (puzzle, hardest) in [(NEEDS_CHAINS, "chain"), (HARDER, "Harder")] {
        let (mut page, mut headings) = (of(puzzle, puzzle), String::new());
        while page.offers("Hint") {
            page.press(&["Hint"]);
            headings += &page.card().heading;
            assert!(
                page.pointed().is_empty()
                    && page
                        .state
                        .advice()
                        .unwrap()
                        .drawing()
                        .unwrap()
                        .basis
                        .iter()
                        .next()
                        .is_none()
            );
            let mut drawn = Vec::new();
            while let Some(action) = page
                .card()
                .actions
                .into_iter()
                .find(|action| action.place == Place::Onward)
            {
                page.press(&[action.label]);
                let drawing = page.state.advice().unwrap().drawing().unwrap();
                drawn.extend(drawing.basis.iter().chain(drawing.denied.iter()));
                assert!(
                    !page.text().contains("must be") && page.text().len() < 400,
                    "{}",
                    page.text()
                );
                assert!(page.offers("Next step") || page.text().ends_with("Type it."));
            }
            page.press(&["Show digit"]);
            let (cell, text) = (page.state.draft().cursor, page.text());
            page.press(&["Apply"]);
            let digit = page.state.draft().sheet()[cell].digit.unwrap();
            assert!(
                text.contains(&format!("{cell} must be {digit}"))
                    && !drawn.contains(&sudoku_checker::Candidate { cell, digit })
            );
            page.send([Event::Diagnose]);
        }
        assert!(
            headings.contains(hardest) && page.report() == "OK!",
            "{headings}"
        );
    }
}

#[test]
fn steps_applied_to_the_marks_are_not_replayed() {
    let mut page = of(NEEDS_CHAINS, NEEDS_CHAINS);
    page.send([Event::Edit(Edit::FillMarks), Event::Diagnose]);
    page.press(&["Hint"]);
    assert!(page.card().heading.contains("chain"));
    for _ in 0..10 {
        if page.card().heading.contains("single") {
            return;
        }
        page.press(&["Show why"]);
        while !page.offers("Apply to marks") {
            page.press(&["Next step"]);
        }
        page.press(&["Apply to marks"]);
        page.send([Event::Diagnose]);
        page.press(&["Hint"]);
    }
    panic!("no single after ten steps");
}

#[test]
fn a_link_opens_at_the_very_step_or_else_just_the_board() {
    let walks = [
        (
            of(EXAMPLES[1].1, PUZZLE),
            &["Show where", "Show digits"][..],
        ),
        (
            of("535", "53"),
            &["Show clue", "The clues are right", "Show where"],
        ),
        (
            of(NEEDS_CHAINS, NEEDS_CHAINS),
            &["Hint", "Show why", "Next step", "Show digit"],
        ),
    ];
    for (mut sender, labels) in walks {
        for step in 0..=labels.len() {
            sender.send([Event::Copy(Export::Link)]);
            assert_eq!(
                Page::open(&Rc::default(), &format!("{}.", sender.clipboard)).card(),
                sender.card()
            );
            sender.press(labels.get(step..=step).unwrap_or_default());
        }
    }
    for step in ["digits", "clue", "why0", "why99", "apply", ""] {
        let page = Page::open(&Rc::default(), &format!("?givens={PUZZLE}&step={step}"));
        assert!(
            page.state.advice().is_none() && page.notice().is_empty() && page.board() == PUZZLE,
            "{step}"
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn the_shared_cases_blame_the_wrong_answer_or_the_gap() {
    for case in shared_cases("blame") {
        let mut page = of_case(&case);
        let (start, label, cell) = match &case["wrong"] {
            Value::Null => ("A clue may be miscopied", "Show clue", &case["gap"]),
            wrong => ("Not on track: 1 digit must change.", "Show where", wrong),
        };
        assert!(
            page.text().starts_with(start) && page.offers("Show clue") == (label == "Show clue"),
            "{}: {}",
            case["name"],
            page.text()
        );
        page.press(&[label]);
        assert_eq!(
            Value::from(page.pointed()[0].to_vec()),
            *cell,
            "{}",
            case["name"]
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn the_shared_cases_name_their_suspects_lost_marks_and_fixes() {
    for case in shared_cases("clues") {
        let mut page = of_case(&case);
        if page.offers("Show clue") {
            page.press(&["Show clue"]);
            let sheet = page.state.draft().sheet();
            let clues: Vec<_> = page
                .pointed()
                .into_iter()
                .filter(|[row, column]| sheet.0[row * 9 + column - 10].is_clue)
                .collect();
            assert_eq!(clues, places(&case["suspects"]), "{}", case["name"]);
        } else {
            assert!(
                places(&case["suspects"]).is_empty()
                    || page.text().contains(" 1 digit ")
                    || page.text().starts_with("On track"),
                "{}",
                case["name"]
            );
        }
    }
    for case in shared_cases("marks") {
        let mut page = of_case(&case);
        page.send([Event::Ask(Ask::Where)]);
        assert_eq!(page.pointed(), places(&case["lost"]), "{}", case["name"]);
    }
    for case in shared_cases("fixes")
        .iter()
        .filter(|case| case["fewest"].is_u64())
    {
        let mut page = of_case(case);
        page.send([Event::Ask(Ask::Answers), Event::Ask(Ask::Where)]);
        assert_eq!(page.pointed().len(), case["fewest"], "{}", case["name"]);
        assert!(
            case["cells"].is_null() || page.pointed() == places(&case["cells"]),
            "{}",
            case["name"]
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn the_shared_hints_have_their_level_from_digits_and_from_marks() {
    for case in [shared_cases("hints"), shared_cases("onward")].concat() {
        let mut page = of_case(&case);
        page.press(&["Hint"]);
        let words: &[_] = match case["needs"].as_str().unwrap() {
            "singles" => &["single"],
            "locked" => &["Locked candidates"],
            "subsets" => &["pair", "triple", "quad"],
            "fish" => &["X-wing", "Swordfish", "Jellyfish"],
            "chains" => &["chain"],
            _ => &["Harder"],
        };
        assert!(
            words.iter().any(|word| page.card().heading.contains(word)),
            "{}: {}",
            case["name"],
            page.text()
        );
        page.send([Event::Ask(Ask::Why(0))]);
        page.press(&["Show digit", "Apply"]);
        let solution: sudoku_checker::Board = case["solution"].as_str().unwrap().parse().unwrap();
        assert!(
            page.state
                .draft()
                .sheet()
                .board()
                .changed_in(&solution)
                .is_empty()
                && page.state.editing().changed.len() == 1
        );
    }
}
