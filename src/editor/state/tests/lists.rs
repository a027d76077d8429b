use super::*;
use sudoku_checker::PuzzleChoice;
use sudoku_checker::{Adjustment, Role};

#[test]
fn the_puzzle_is_found_wherever_it_stands_and_can_be_changed() {
    let mut page = class();
    assert_eq!(
        page.list().summary,
        [
            "3 boards: 1 OK, 1 bad, 1 unfinished",
            "Right: 20% of the boards and 90.8% of the cells",
            "1 entry has no answer",
            "1 entry is unreadable: line 6"
        ]
    );
    assert_eq!(page.list().checking, "Checked against “Puzzle” on line 4.");
    assert_eq!(
        page.lines()[..4],
        [
            "Ada: OK: 51 of 51 right",
            "Bo: Bad: 38 of 51 right, 13 wrong, changes 5 clues",
            "Puzzle: The puzzle",
            "Cy: Unfinished: 50 of 51 right, 0 wrong, 1 empty"
        ]
    );
    page.command([Command::Step { forward: true }]);
    assert_eq!(
        (
            page.report(),
            page.state.draft().sheet().puzzle().clues().len()
        ),
        (
            "No repeats, but it changes 5 clues of the puzzle.".into(),
            25
        )
    );
    page.command([Command::Choose(PuzzleChoice::Nothing)]);
    assert_eq!(
        (&*page.list().summary[0], &*page.report()),
        ("4 boards: 2 OK, 0 bad, 2 unfinished", "OK!")
    );
    page.command([Command::Choose(PuzzleChoice::Entry(
        page.list().lines[2].key,
    ))]);
    assert_eq!(page.lines()[2], "Puzzle: The puzzle");
}

#[test]
fn a_pupil_with_few_digits_is_not_taken_for_the_puzzle() {
    let page = pasted(
        "",
        &[
            &format!("Ada,{PUZZLE}"),
            &format!("Bo,{SOLUTION}"),
            &format!("Cy,{SOLUTION}"),
        ],
    );
    assert!(
        page.list().checking.contains("nothing") && page.lines()[0].starts_with("Ada: Unfinished")
    );
}

#[test]
fn locked_clues_are_the_puzzle_but_not_those_of_an_earlier_list() {
    let locked = format!("?givens={PUZZLE}");
    let answers = [SOLUTION, SOLUTION, &other_solution()].join("\n");
    assert_eq!(
        pasted(&locked, &[&answers]).list().summary,
        [
            "3 boards: 2 OK, 1 bad, 0 unfinished",
            "Right: 66.6% of the boards and 91.5% of the cells"
        ]
    );
    for mut page in [class(), class().reload()] {
        page.paste(&answers);
        assert_eq!(
            page.list().summary,
            [
                "3 boards: 3 OK, 0 bad, 0 unfinished",
                "1 right board differs from most"
            ]
        );
    }
    assert_eq!(pasted(&locked, &[&other_solution()]).report(), "OK!");
    assert!(
        pasted(&locked, &[&link("123"), &link("456")])
            .list()
            .checking
            .contains("nothing")
    );
}

#[test]
fn the_list_and_the_grid_agree_after_undo_and_after_an_edit() {
    let mut page = pasted(&link("9"), &[ONE_WRONG, SOLUTION]);
    page.open_entry(1);
    page.send([Event::Undo]);
    assert_eq!(
        (page.open_name(), &*page.board()),
        (Some("line 1"), ONE_WRONG)
    );
    page.send([Event::Edit(Edit::Move(6, 0))]);
    page.type_in("9");
    assert!(page.report().starts_with("OK after your changes") && page.lines()[0].contains("Bad"));
    page.send([Event::Undo, Event::Undo]);
    assert_eq!((page.open_name(), &*page.board()), (None, "9"));
}

#[test]
fn a_correction_starts_on_the_typo_and_outlasts_a_change_of_columns() {
    let mut page = class();
    page.open_entry(4);
    assert_eq!(page.selection, Some(3..4));
    page.send([
        Event::RetypeEntry(SOLUTION[1..].into()),
        Event::CorrectEntry,
    ]);
    assert_eq!(page.notice(), "Still unreadable: 80 cells, not 81.");
    page.send([Event::RetypeEntry(SOLUTION.into()), Event::CorrectEntry]);
    assert_eq!(
        (&*page.lines()[4], &*page.board()),
        ("Di: OK: 51 of 51 right (corrected here)", SOLUTION)
    );
    for (column, role, line) in [
        (1, Role::Text, "line 6: OK (corrected here)"),
        (0, Role::Name, "p5@example.org: OK (corrected here)"),
        (1, Role::Name, "p5@example.org Di: OK (corrected here)"),
    ] {
        page.command([Command::Adjust(
            page.list().lines[0].key,
            Adjustment::Column(column, role),
        )]);
        assert_eq!(page.lines()[4], line);
    }
}

#[test]
fn a_file_of_puzzles_is_counted_by_itself() {
    let easy = SOLUTION.replace('7', "0");
    let mut page = pasted(
        "",
        &[
            PUZZLE,
            &format!("{:0<81}", "123456780000000009"),
            &"0".repeat(81),
            PUZZLE,
            &easy,
        ],
    );
    assert_eq!(
        page.list().summary[0],
        "5 puzzles: 3 with one solution, 1 with none, 1 with several, 1 duplicate"
    );
    assert_eq!(
        page.lines()[0],
        "line 1: 30 clues, exactly one solution, level: singles"
    );
    page.command([Command::Narrow(true), Command::DownloadSoundPuzzles]);
    assert_eq!(
        page.lines(),
        [
            "line 2: 9 clues, no solution",
            "line 3: 0 clues, more than one solution",
        ]
    );
    assert_eq!(
        page.files,
        [("sound-puzzles.txt".into(), format!("{PUZZLE}\n{easy}\n"))]
    );
}

#[test]
fn puzzles_beside_their_solutions_are_one_entry_each_and_counted_on_request() {
    let mut page = pasted(
        "",
        &[
            &format!("{PUZZLE},{SOLUTION}"),
            &format!("{:0<81},{SOLUTION}", 1),
        ],
    );
    assert!(page.list().can_count);
    page.command([Command::Count]);
    assert_eq!(
        page.lines(),
        [
            "line 1: OK: 51 of 51 right. Its puzzle: 30 clues, exactly one solution, level: \
             singles",
            "line 2: Bad: no repeats, but changes 1 clue. Its puzzle: 1 clue, more than one \
             solution"
        ]
    );
}

#[test]
fn stepping_turns_the_page_and_wraps() {
    let mut page = pasted("", &[SOLUTION; 120]);
    page.command([Command::Step { forward: false }]);
    assert_eq!(
        (page.lines().len(), page.list().earlier, page.list().later),
        (20, Some(50), None)
    );
    assert_eq!(page.open_name(), Some("line 120"));
}

#[test]
fn the_csv_has_whole_links_that_read_back_and_starts_no_formula() {
    let mut page = pasted(
        "",
        &[
            &format!("+Ada,{}", ONE_WRONG),
            &format!("Bo,{SOLUTION}"),
            "",
            &"1,2,3,4,5,6,7,8,a;=1\n".repeat(9),
        ],
    );
    page.command([Command::DownloadVerdicts(SITE.into())]);
    let csv = &page.files[0].1;
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        rows[1],
        format!(
            "1,bad,,\"Bad row(s): 7 / Bad column(s): 1 / Bad square(s): (7, \
             1)\",\"{SITE}?board={}\",\"'+Ada\",,,,,",
            ONE_WRONG
        )
    );
    assert!(rows[3].contains("a;'=1") && !csv.contains(";="), "{csv}");
    let again = sudoku_checker::read(csv).unwrap();
    assert_eq!(
        again.entries()[1].puzzle().unwrap().board(),
        &SOLUTION.parse().unwrap()
    );
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn each_pupil_of_the_shared_sheets_and_records_gets_their_verdicts_also_from_the_download() {
    for case in [shared_cases("sheets"), shared_cases("records")].concat() {
        let Some(text) = case["text"].as_str() else {
            continue;
        };
        let mut page = pasted("", &[text]);
        page.command([Command::DownloadVerdicts(SITE.into())]);
        // A file without any board is refused.
        let again = Some(&page.files[0].1).filter(|file| file.contains(SITE));
        for lines in again
            .map(|file| pasted("", &[file]).lines())
            .into_iter()
            .chain([page.lines()])
        {
            for (name, verdicts) in case["verdicts"].as_object().unwrap() {
                let verdicts = verdicts
                    .as_array()
                    .cloned()
                    .unwrap_or(vec![verdicts.clone()]);
                let own: Vec<_> = lines
                    .iter()
                    .filter(|line| {
                        [':', ',']
                            .iter()
                            .any(|sign| line.starts_with(&format!("{name}{sign}")))
                    })
                    .collect();
                let is_told = |(line, verdict): (&&String, &serde_json::Value)| {
                    line.contains(&format!(": {}", verdict.as_str().unwrap()))
                };
                assert!(
                    own.len() == verdicts.len() && own.iter().zip(&verdicts).all(is_told),
                    "{}: {name} {verdicts:?} in {lines:#?}",
                    case["name"]
                );
            }
        }
    }
}
