use super::*;
use serde_json::Value;
use sudoku_checker::protocol::{Ask, Card, Ink, Place};

// Each is named for the hardest level that it needs.
const NEEDS_CHAINS: &str =
    "534670012072000040098042507859760000426003790713920000061007004287410600045006070";
const NEEDS_STEPS: &str =
    "528037049763000052194000370080010763341769020670000491057000080416582937830070010";
const HARDER: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

pub(super) fn diagnosed(address: &str) -> Page {
    let mut page = Page::open(&Rc::default(), address);
    page.send([Event::Diagnose]);
    page
}

pub(super) fn of(board: &str, givens: &str) -> Page {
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
    pub(super) fn card(&self) -> Card {
        self.state.advice().unwrap().card()
    }

    pub(super) fn text(&self) -> String {
        [
            vec![self.card().heading],
            self.card().links,
            self.card().paragraphs,
        ]
        .concat()
        .join(" ")
    }

    pub(super) fn offers(&self, label: &str) -> bool {
        self.card()
            .actions
            .iter()
            .any(|action| action.label == label)
    }

    #[track_caller]
    pub(super) fn press(&mut self, labels: &[&str]) {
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

    pub(super) fn pointed(&self) -> Vec<[usize; 2]> {
        self.state
            .advice()
            .unwrap()
            .stage()
            .pointed
            .iter()
            .map(|(cell, _)| [cell.row(), cell.column()])
            .collect()
    }
}

#[test]
fn each_step_gives_away_one_thing_and_none_can_be_skipped() {
    let mut page = of(ONE_WRONG, PUZZLE);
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
        (*page.state.draft().sheet(), page.state.editing().mode()),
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
fn wrong_answers_are_mended_as_answers_whatever_the_mode_was() {
    for mode in [Mode::Clue, Mode::Pencil] {
        let mut page = Page::open(
            &Rc::default(),
            &format!("?board={}&givens={PUZZLE}", ONE_WRONG),
        );
        page.send([
            Event::SetMode(mode),
            Event::Diagnose,
            Event::Ask(Ask::Where),
        ]);
        page.send([Event::Tap(page.state.draft().cursor, false)]);
        page.type_in("9");
        assert_eq!(
            (*page.state.draft().sheet(), page.state.editing().mode()),
            (sheet(SOLUTION, PUZZLE), Mode::Answer)
        );
    }
}

#[test]
fn lost_marks_lead_only_where_the_marks_are_full() {
    let mut page = diagnosed(&format!("?givens={PUZZLE}&marks=1312-1426"));
    assert_eq!(
        (&*page.card().heading, &*page.card().actions[0].label),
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
    assert_eq!(
        (page.pointed(), page.state.editing().mode()),
        (vec![[1, 3]], Mode::Pencil)
    );
}

#[test]
fn hints_finish_a_puzzle_and_spoil_nothing_on_the_way() {
    for puzzle in [NEEDS_CHAINS, HARDER] {
        let mut page = of(puzzle, puzzle);
        page.press(&["Hint"]);
        loop {
            assert!(
                page.pointed().is_empty()
                    && page
                        .state
                        .advice()
                        .unwrap()
                        .drawing()
                        .unwrap_or_default()
                        .badges
                        .iter()
                        .all(|(_, ink, _)| *ink == Ink::Gone)
            );
            while let Some(action) = page
                .card()
                .actions
                .into_iter()
                .find(|action| action.place == Place::Onward)
            {
                page.press(&[&action.label]);
            }
            page.press(&["Show digit"]);
            let (cell, text) = (page.state.draft().cursor, page.text());
            page.press(&["Apply"]);
            assert!(text.contains(&format!(
                "{cell} must be {}",
                page.state.draft().sheet()[cell].digit.unwrap()
            )));
            if !page.offers("Next hint") {
                break;
            }
            page.press(&["Next hint"]);
        }
        assert_eq!(page.report(), "OK!");
    }
}

#[test]
fn a_typed_digit_is_told_right_or_wrong_and_leaves_its_neighbours_marks() {
    let mut page = Page::open(&Rc::default(), &format!("?givens={PUZZLE}"));
    page.send([Event::Edit(Edit::FillMarks), Event::Diagnose]);
    page.press(&["Hint", "Show why"]);
    let single = page
        .state
        .advice()
        .unwrap()
        .stage()
        .invitation
        .unwrap()
        .single;
    let asked = page.card();
    page.send([Event::Tap(single.cell, false)]);
    page.type_in(&(single.digit.get() % 9 + 1).to_string());
    page.press(&["Try again"]);
    assert_eq!((page.card(), page.board()), (asked, PUZZLE.into()));
    page.type_in(&single.digit.to_string());
    let sheet = page.state.draft().sheet();
    assert!(page.card().heading.starts_with("Right") && page.offers("Next hint"));
    assert!(
        sheet
            .marks()
            .without(&sheet.board().candidates())
            .iter()
            .all(|mark| mark.cell == single.cell)
    );
}

#[test]
fn a_step_applied_to_the_marks_is_applied_whole_and_never_taught_again() {
    let mut page = Page::open(
        &Rc::default(),
        "?board=083020090000809123029300008200698700070000060006740000300006980002085000010030540&\
         givens=083020090000800100029300008000098700070000060006740000300006980002005000010030540",
    );
    page.send([Event::Edit(Edit::FillMarks), Event::Diagnose]);
    page.press(&["Hint", "Show why"]);
    let mut taught = Vec::new();
    while page.offers("Apply to marks") {
        let step = page.state.advice().unwrap().text();
        assert!(!taught.contains(&step), "{step}");
        taught.push(step);
        page.press(&["Apply to marks"]);
    }
    // The single needs neither of these removals.
    let marks: Vec<_> = page.state.draft().sheet().0[8]
        .marks()
        .map(Digit::get)
        .collect();
    assert!(
        !marks.contains(&4)
            && !marks.contains(&6)
            && page.text().to_lowercase().ends_with("type it."),
        "{taught:#?}"
    );
}

#[test]
fn undo_and_apply_to_marks_keep_a_hint_on_its_route() {
    let mut page = Page::open(&Rc::default(), &format!("?givens={NEEDS_STEPS}"));
    page.send([Event::Edit(Edit::FillMarks), Event::Diagnose]);
    page.press(&["Hint", "Show why"]);
    let first = page.card();
    page.press(&["Next step"]);
    let second = page.card();
    page.send([Event::Ask(Ask::Why(0))]);
    page.press(&["Apply to marks"]);
    assert_eq!(
        (page.card().heading, page.card().links),
        (second.heading, second.links)
    );
    page.send([Event::Undo]);
    assert_eq!(page.card(), first);
}

#[test]
fn a_hint_takes_its_digit_as_an_answer_and_never_over_another() {
    let mut page = Page::open(
        &Rc::default(),
        &format!("?board=534{}&givens={PUZZLE}", &PUZZLE[3..]),
    );
    page.send([Event::SetMode(Mode::Pencil), Event::Diagnose]);
    page.press(&["Hint", "Show why"]);
    let before = page.board();
    page.send([Event::Tap(sudoku_checker::Cell::new(1, 3).unwrap(), false)]);
    page.type_in("9");
    assert_eq!(
        (page.board(), page.notice()),
        (before, "Choose an empty cell first.")
    );
    page.send([Event::Tap(sudoku_checker::Cell::new(9, 1).unwrap(), false)]);
    page.type_in("3");
    assert!(page.card().heading.starts_with("Right"), "{}", page.text());
}

#[test]
fn what_a_subset_removes_is_never_taught_as_a_harder_pattern() {
    let page = Page::open(
        &Rc::default(),
        concat!(
            "?board=52803704976300005219400037008001076334176902067000049105700008041658293783007\
             0010",
            "&givens=5000000097600000520040003000800100600007090006000000010500000804005020070300\
             70010",
            "&step=why1"
        ),
    );
    assert!(page.text().starts_with("Hidden pair"), "{}", page.text());
}

#[test]
fn among_locked_clues_a_skipped_cell_shifts_the_answers_alone() {
    let answers = SOLUTION
        .chars()
        .zip(PUZZLE.chars())
        .filter(|(_, clue)| *clue == '0');
    let mut typed = answers
        .map(|(digit, _)| digit)
        .take(30)
        .enumerate()
        .filter(|(place, _)| *place != 4);
    let board: String = PUZZLE
        .chars()
        .map(|clue| match clue {
            '0' => typed.next().map_or('0', |(_, digit)| digit),
            clue => clue,
        })
        .collect();
    let mut page = of(&board, PUZZLE);
    assert_eq!(page.card().actions[0].label, "Insert cell");
    page.press(&["Insert cell"]);
    let mended = page.state.draft().sheet().board();
    assert_eq!(
        (
            mended.digits(),
            mended.changed_in(&SOLUTION.parse().unwrap()).len()
        ),
        (59, 0)
    );
}

#[test]
fn a_board_is_diagnosed_against_the_puzzle_that_it_is_judged_against() {
    let page = diagnosed(&format!("?board={}&against={PUZZLE}", other_solution()));
    assert!(page.text().starts_with("Not on track"), "{}", page.text());
}

#[test]
fn a_chain_is_walked_link_by_link_and_its_text_stands_alone() {
    let mut page = of(NEEDS_CHAINS, NEEDS_CHAINS);
    page.press(&["Hint", "Show why"]);
    let whole = page.card();
    let drawn = page.state.advice().unwrap().drawing().unwrap().badges.len();
    page.press(&["Link by link"]);
    assert!(
        page.text().ends_with(&whole.links[0])
            && page.state.advice().unwrap().drawing().unwrap().badges.len() < drawn
    );
    page.press(&vec!["Next link"; whole.links.len() - 1]);
    page.press(&["All links"]);
    page.send([Event::Copy(Export::Text)]);
    assert_eq!(page.card(), whole);
    assert!(
        page.clipboard.ends_with("&step=why1") && page.clipboard.contains(" r"),
        "{}",
        page.clipboard
    );
}

#[test]
fn a_skipped_or_doubled_cell_is_found_and_mended() {
    let start = &SOLUTION[..60];
    for (typed, label) in [
        (format!("{}{}", &start[..20], &start[21..]), "Insert cell"),
        (format!("{}{}", &start[..21], &start[20..]), "Remove cell"),
    ] {
        let mut page = of(&typed, "");
        page.press(&[label]);
        page.send([Event::Diagnose]);
        assert!(page.text().starts_with("On track"), "{label}");
    }
}

#[test]
fn guessed_clues_that_have_no_one_solution_accuse_nobody() {
    let mut link = sheet(&SOLUTION[..70], &PUZZLE[..50]).link(false);
    link.guessed = link.puzzle.unwrap().clues();
    let page = diagnosed(&link.to_string());
    assert!(
        page.text().starts_with("On track") && !page.text().contains("miscopied"),
        "{}",
        page.text()
    );
}

#[test]
fn a_link_opens_at_the_very_step_or_else_just_the_board() {
    let walks = [
        (of(ONE_WRONG, PUZZLE), &["Show where", "Show digits"][..]),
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
    let at = |step: &str| Page::open(&Rc::default(), &format!("?givens={PUZZLE}&step={step}"));
    assert_eq!(at("why99").reload().card(), at("why1").card());
    assert_eq!(at("digits").card(), at("verdict").card());
    for step in ["why0", "apply", ""] {
        assert!(
            at(step).state.advice().is_none() && at(step).board() == PUZZLE,
            "{step}"
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn the_shared_miscopies_name_their_clue() {
    for case in shared_cases("miscopies") {
        let mut page = of_case(&case);
        page.press(&["Show clue"]);
        assert!(
            page.pointed()
                .contains(&serde_json::from_value(case["clue"].clone()).unwrap()),
            "{}: {}",
            case["name"],
            page.text()
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn nine_in_ten_of_the_shared_patterns_get_a_hint_with_a_name() {
    let cases = shared_cases("patterns");
    let heading = |case| {
        let mut page = of_case(case);
        page.press(&["Hint"]);
        page.card().heading
    };
    let nameless: Vec<_> = cases
        .iter()
        .map(heading)
        .filter(|heading| {
            ["chain", "What if", "Harder"]
                .iter()
                .any(|word| heading.contains(word))
        })
        .collect();

    assert!(10 * nameless.len() <= cases.len(), "{nameless:#?}");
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
fn the_shared_hints_reach_a_right_digit_and_up_to_subsets_have_their_level() {
    for case in [shared_cases("hints"), shared_cases("onward")].concat() {
        let mut page = of_case(&case);
        page.press(&["Hint"]);
        let words: &[_] = match case["needs"].as_str().unwrap() {
            "singles" => &["single", "last empty cell"],
            "locked" => &["Locked candidates"],
            "subsets" => &["pair", "triple", "quad"],
            _ => &[":"],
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
