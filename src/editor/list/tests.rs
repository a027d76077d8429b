use super::*;
use crate::editor::import::{Fallback, Import};
use crate::editor::{EXAMPLES, PUZZLE};

const SOLUTION: &str = EXAMPLES[0].1;
const SITE: &str = "https://example.org/";

fn list_against(locked: &str, lines: &[&str]) -> List {
    let mut import = Import::new(
        lines.join("\n"),
        None,
        Fallback::None,
        format!("{locked:0<81}").parse().unwrap(),
    )
    .unwrap();
    while !import.advance() {}
    List::new(
        [String::new(), SITE.into()],
        import.reader.finish().unwrap(),
        import.findings,
        import.locked,
        0,
    )
}

/// What is downloaded meanwhile.
fn finish(list: &mut List) -> String {
    let mut effects = Vec::new();
    while list.progress().is_some() {
        list.advance(&mut effects);
    }
    list.refresh();
    effects
        .into_iter()
        .filter_map(|effect| {
            if let Effect::Download { part, .. } = effect {
                Some(part)
            } else {
                None
            }
        })
        .collect()
}

fn to_look_at(list: &mut List) -> Vec<String> {
    list.apply(Change::Narrow(true));
    list.page()
        .items
        .iter()
        .map(|item| format!("{}: {}", item.name, item.verdict))
        .collect()
}

/// A valid grid, with the ones and twos of the solution swapped.
fn other_solution() -> String {
    SOLUTION
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2")
}

#[test]
fn answers_are_checked_against_the_first_entry_until_that_is_turned_off() {
    let answers = [
        ("Ada", SOLUTION),
        ("Bo", &other_solution()),
        ("Cy", &SOLUTION.replacen('4', "0", 1)),
        ("Di", &SOLUTION[1..]),
    ]
    .map(|(name, digits)| format!("{name},{digits}"));
    let mut list = list_against("", &[PUZZLE, &answers.join("\n")]);
    assert_eq!(
        list.page().summary,
        [
            "3 boards: 1 OK, 1 bad, 1 unfinished",
            "1 entry is unreadable, on line 5"
        ]
    );
    assert_eq!(
        to_look_at(&mut list),
        [
            "Bo: Bad: no repeats, but changes 5 clues",
            "Cy: Unfinished: 1 cell is empty",
            "Di: Unreadable, line 5: 80 cells, not 81"
        ]
    );
    list.apply(Change::Step { forward: true });
    let (sheet, changed) = list.chosen().unwrap();
    assert_eq!((changed.len(), sheet.puzzle().clues().len()), (5, 25));
    list.apply(Change::ToggleChecking);
    assert_eq!(
        list.page().summary[0],
        "4 boards: 2 OK, 0 bad, 2 unfinished"
    );
}

#[test]
fn locked_clues_count_only_for_boards_that_answer_them() {
    let lines = [SOLUTION, &other_solution()];
    assert_eq!(
        list_against(PUZZLE, &lines).page().summary,
        ["2 boards: 1 OK, 1 bad, 0 unfinished"]
    );
    assert_eq!(
        list_against("123456789", &lines).page().summary,
        ["2 boards: 2 OK, 0 bad, 0 unfinished"]
    );
}

#[test]
fn a_file_of_puzzles_is_counted_and_gives_no_early_all_clear() {
    let mut list = list_against(
        "",
        &[
            PUZZLE,
            &format!("{:0<81}", "123456780000000009"),
            &"0".repeat(81),
            PUZZLE,
        ],
    );
    assert_eq!(list.page().to_look_at, 4);
    list.apply(Change::Download(File::SoundPuzzles));
    assert_eq!(finish(&mut list), format!("{PUZZLE}\n"));
    assert_eq!(
        list.page().summary[1],
        "4 puzzles: 2 with one solution, 1 with none, 1 with several, 1 duplicate"
    );
    assert_eq!(
        list.page().items[0].verdict,
        "30 clues, exactly one solution, level: singles"
    );
    assert_eq!(
        to_look_at(&mut list),
        [
            "line 2: 9 clues, no solution",
            "line 3: 0 clues, more than one solution",
            "line 4: Duplicate of line 1, 30 clues"
        ]
    );
}

#[test]
fn stepping_turns_the_page_and_wraps() {
    let mut list = list_against("", &[SOLUTION; 120]);
    list.apply(Change::Step { forward: false });
    assert_eq!(
        (
            list.page().items.len(),
            list.page().earlier,
            list.page().later
        ),
        (20, Some(50), None)
    );
    assert!(list.page().items[19].is_chosen);
}

#[test]
fn the_csv_has_whole_links_that_read_back_and_starts_no_formula() {
    let mut list = list_against(
        "",
        &[
            &format!("+Ada,{}", EXAMPLES[1].1),
            &format!("Bo,{SOLUTION}"),
            "",
            &"1,2,3,4,5,6,7,8,a;=1\n".repeat(9),
        ],
    );
    list.apply(Change::Download(File::Verdicts));
    let csv = finish(&mut list);
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(
        rows[1],
        format!(
            "1,bad,,\"Bad row(s): 7 / Bad column(s): 1 / Bad square(s): (7, 1)\",\"{SITE}?board={}\",\"'+Ada\",,,",
            EXAMPLES[1].1
        )
    );
    assert!(rows[3].contains("a;'=1") && !csv.contains(";="), "{csv}");
    let again = sudoku_checker::read(&csv).unwrap();
    assert_eq!(
        again.entries()[1].puzzle().unwrap().board(),
        &SOLUTION.parse().unwrap()
    );
}
