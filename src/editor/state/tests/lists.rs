use super::*;
use crate::editor::list::{Choice, File};

/// A valid grid, with the ones and twos of the solution swapped.
fn other_solution() -> String {
    SOLUTION
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2")
}

fn pasted(address: &str, lines: &[&str]) -> Page {
    let mut page = Page::open(&Rc::default(), address);
    page.paste(&lines.join("\n"));
    page
}

fn class() -> Page {
    let rows = [
        ("Ada", SOLUTION),
        ("Bo", &other_solution()),
        ("Sheet 4", PUZZLE),
        ("Cy", &SOLUTION.replacen('4', "0", 1)),
        ("Di", &SOLUTION.replacen('6', "b", 1)),
        ("Ed", ""),
    ];
    let rows = rows
        .iter()
        .zip(1..)
        .map(|((name, digits), id)| format!("p{id}@example.org,{name},{digits}"));
    pasted(
        "",
        &["Email,Name,Answer", &rows.collect::<Vec<_>>().join("\n")],
    )
}

impl Page {
    fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.send(changes.into_iter().map(Event::List));
    }

    fn open_name(&self) -> Option<&str> {
        self.list().open.as_ref().map(|line| &*line.name)
    }
}

#[test]
fn the_puzzle_is_found_wherever_it_stands_and_can_be_changed() {
    let mut page = class();
    assert_eq!(
        page.list().summary,
        [
            "3 boards: 1 OK, 1 bad, 1 unfinished",
            "1 entry has no answer",
            "1 entry is unreadable: line 6"
        ]
    );
    assert_eq!(page.list().checking, "Checked against “Sheet 4” on line 4.");
    assert_eq!(
        page.lines()[..4],
        [
            "Ada: OK",
            "Bo: Bad: no repeats, but changes 5 clues",
            "Sheet 4: The puzzle",
            "Cy: Unfinished: 1 cell is empty"
        ]
    );
    page.change([Change::Step { forward: true }]);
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
    page.change([Change::Use(Choice::Nothing)]);
    assert_eq!(
        (&*page.list().summary[0], &*page.report()),
        ("4 boards: 2 OK, 0 bad, 2 unfinished", "OK!")
    );
    page.change([Change::Use(Choice::Entry(1))]);
    assert_eq!(
        page.lines()[..2],
        [
            "Ada: Bad: no repeats, but changes 18 clues",
            "Bo: The puzzle"
        ]
    );
}

#[test]
fn two_entries_that_could_be_the_puzzle_make_it_neither() {
    let page = pasted("", &[PUZZLE, &PUZZLE.replacen('0', "4", 1), SOLUTION]);
    assert!(page.list().checking.contains("nothing"));
}

#[test]
fn locked_clues_are_the_puzzle_but_not_those_of_an_earlier_list() {
    let (locked, answers) = (
        format!("?givens={PUZZLE}"),
        [SOLUTION, &other_solution()].join("\n"),
    );
    assert_eq!(
        pasted(&locked, &[&answers]).list().summary,
        ["2 boards: 1 OK, 1 bad, 0 unfinished"]
    );
    for mut page in [class(), class().reload()] {
        page.paste(&answers);
        assert_eq!(page.list().summary, ["2 boards: 2 OK, 0 bad, 0 unfinished"]);
    }
    assert!(
        pasted(&locked, &[&other_solution()])
            .report()
            .contains("changes 5 clues")
    );
    assert!(
        pasted(&locked, &[&link("123"), &link("456")])
            .list()
            .checking
            .contains("nothing")
    );
}

#[test]
fn the_list_and_the_grid_agree_after_undo_and_after_an_edit() {
    let mut page = pasted(&link("9"), &[EXAMPLES[1].1, SOLUTION]);
    page.change([Change::Open(1)]);
    page.send([Event::Undo]);
    assert_eq!(
        (page.open_name(), &*page.board()),
        (Some("line 1"), EXAMPLES[1].1)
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
    page.change([Change::Open(4)]);
    assert_eq!(page.selection, Some(3..4));
    page.change([Change::Retype(SOLUTION[1..].into()), Change::Correct]);
    assert_eq!(page.notice(), "Still unreadable: line 6: 80 cells, not 81.");
    page.change([Change::Retype(SOLUTION.into()), Change::Correct]);
    assert_eq!(
        (&*page.lines()[4], &*page.board()),
        ("Di: OK (corrected here)", SOLUTION)
    );
    let mut columns = page.list().columns.as_ref().unwrap().0;
    columns.name = Some(0);
    page.send([Event::ChooseColumns(columns)]);
    assert_eq!(
        (&*page.lines()[4], page.open_name()),
        (
            "p5@example.org: OK (corrected here)",
            Some("p5@example.org")
        )
    );
    columns.answer = 1;
    page.send([Event::ChooseColumns(columns)]);
    assert_eq!(page.lines()[4], "p5@example.org: No answer");
    columns.answer = 2;
    page.send([Event::ChooseColumns(columns)]);
    assert_eq!(page.lines()[4], "p5@example.org: OK (corrected here)");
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
        page.list().summary[1],
        "5 puzzles: 3 with one solution, 1 with none, 1 with several, 1 duplicate"
    );
    assert_eq!(
        page.lines()[0],
        "line 1: Unfinished. 30 clues, exactly one solution, level: singles"
    );
    page.change([Change::Narrow(true), Change::Download(File::SoundPuzzles)]);
    assert_eq!(
        page.lines(),
        [
            "line 2: Unfinished. 9 clues, no solution",
            "line 3: Unfinished. 0 clues, more than one solution",
            "line 4: Unfinished. Duplicate of line 1, 30 clues"
        ]
    );
    assert_eq!(
        page.files,
        [(Some("sound-puzzles.txt"), format!("{PUZZLE}\n{easy}\n"))]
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
    page.change([Change::Count]);
    assert_eq!(
        page.lines(),
        [
            "line 1: OK. Its puzzle: 30 clues, exactly one solution, level: singles",
            "line 2: Bad: no repeats, but changes 1 clue. Its puzzle: 1 clue, more than one solution"
        ]
    );
}

#[test]
fn stepping_turns_the_page_and_wraps() {
    let mut page = pasted("", &[SOLUTION; 120]);
    page.change([Change::Step { forward: false }]);
    assert_eq!(
        (page.lines().len(), page.list().earlier, page.list().later),
        (20, Some(50), None)
    );
    assert!(page.list().lines[19].is_open);
}

#[test]
fn two_downloads_and_a_change_of_puzzle_leave_each_file_whole() {
    let mut page = pasted(
        "",
        &[PUZZLE, &vec![other_solution(); 300].join("\n"), SOLUTION],
    );
    let [download, change] = [
        Change::Download(File::Verdicts),
        Change::Use(Choice::Nothing),
    ]
    .map(Event::List);
    [download.clone(), Event::Work, download, Event::Work, change]
        .into_iter()
        .for_each(|event| page.post(event));
    page.work();
    assert_eq!((page.files.len(), &page.files[0]), (2, &page.files[1]));
    assert_eq!(
        (
            page.files[0].1.lines().count(),
            page.files[0].1.matches(",OK,").count()
        ),
        (303, 301)
    );
}

#[test]
fn the_csv_has_whole_links_that_read_back_and_starts_no_formula() {
    let mut page = pasted(
        "",
        &[
            &format!("+Ada,{}", EXAMPLES[1].1),
            &format!("Bo,{SOLUTION}"),
            "",
            &"1,2,3,4,5,6,7,8,a;=1\n".repeat(9),
        ],
    );
    page.change([Change::Download(File::Verdicts)]);
    let csv = &page.files[0].1;
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        rows[1],
        format!(
            "1,bad,,\"Bad row(s): 7 / Bad column(s): 1 / Bad square(s): (7, 1)\",\"{SITE}?board={}\",\"'+Ada\",,,",
            EXAMPLES[1].1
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
fn each_pupil_of_the_shared_sheets_gets_their_verdict() {
    for case in shared_cases("sheets") {
        let lines = pasted("", &[case["text"].as_str().unwrap()]).lines();
        let verdicts = case["verdicts"].as_object().unwrap();
        for (name, verdict) in verdicts {
            let start = format!("{name}: {}", verdict.as_str().unwrap());
            assert_eq!(
                lines.iter().filter(|line| line.starts_with(&start)).count(),
                1,
                "{}: {start} in {lines:#?}",
                case["name"]
            );
        }
        assert_eq!(
            lines
                .iter()
                .filter(|line| line.starts_with("Pupil"))
                .count(),
            verdicts.len()
        );
    }
}
