//! The command, as a script runs it.

#![cfg(test)]

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Child, Command, Stdio};

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const PICTURE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/fixtures/screenshot.png"
);

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-checker"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    // A wrong call ends before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(arguments: &[&str], input: &str) -> (i32, String) {
    let (status, out, _) = finish(start(arguments), input);
    (status, out)
}

fn objects(arguments: &[&str], input: &str) -> Vec<Value> {
    run(&[arguments, &["--json"]].concat(), input)
        .1
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn only_a_complete_and_right_board_passes() {
    assert_eq!(run(&[], SOLUTION), (0, "OK!\n".into()));
    assert_eq!(
        run(&[], &"0".repeat(81)),
        (1, "No repeats so far. 81 cells are empty.\n".into())
    );
    assert_eq!(
        run(&["-"], &SOLUTION.replacen("53", "35", 1)),
        (1, "Bad column(s): 1 2\n".into())
    );
    assert_eq!(
        run(&["--strict"], &SOLUTION.replacen('5', "0", 1)),
        (
            1,
            "Bad row(s): 1\nBad column(s): 1\nBad square(s): (1, 1)\n".into()
        )
    );
}

#[test]
fn an_unreadable_input_or_a_wrong_call_is_2_and_says_why() {
    for (arguments, input, cause) in [
        (&[][..], &SOLUTION[1..], "80 cells"),
        (&["no-such-file"], "", "no-such-file"),
        (&["--colour"], "", "--colour"),
        (&["--puzzle", "-"], SOLUTION, "only once"),
        (&[], "%PDF-1.7", "PDF"),
    ] {
        let (status, out, error) = finish(start(arguments), input);
        assert!(
            (status, &*out) == (2, "") && error.contains(cause),
            "{status} {out} {error}"
        );
    }
}

#[test]
fn several_boards_print_each_under_its_name() {
    let class = format!("Ada,{SOLUTION}\nBo,{}\n{PUZZLE}", &SOLUTION[1..]);
    assert_eq!(
        run(&[], &class),
        (
            2,
            "Ada:\nOK!\nBo:\nUnreadable\nline 3:\nNo repeats so far. 51 cells are empty.\n".into()
        )
    );
    let other = file("other.txt", SOLUTION);
    assert_eq!(
        run(&[&other, "-"], SOLUTION),
        (0, format!("{other}:\nOK!\n-:\nOK!\n"))
    );
}

#[test]
fn a_valid_grid_that_changes_a_clue_fails() {
    let (own, other) = (
        file("own.txt", PUZZLE),
        file("other-puzzle.txt", &PUZZLE.replacen('5', "1", 1)),
    );
    assert_eq!(run(&["--puzzle", &own], SOLUTION), (0, "OK!\n".into()));
    assert_eq!(
        run(&["--puzzle", &other], SOLUTION),
        (1, "Changes the clue in row 1, column 1\n".into())
    );
    let object = &objects(&["--puzzle", &other], SOLUTION)[0];
    assert_eq!(
        (&object["verdict"], &object["changed_clues"]),
        (&json!("bad"), &json!([[1, 1]]))
    );
}

#[test]
fn a_puzzle_passes_with_exactly_one_solution() {
    let texts = [
        format!("{:0<81}", "123456780000000009"),
        PUZZLE.into(),
        "0".repeat(81),
    ];
    for (solutions, text) in texts.iter().enumerate() {
        assert_eq!(run(&["--unique"], text).0, i32::from(solutions != 1));
        assert_eq!(objects(&["--unique"], text)[0]["solutions"], solutions);
    }
}

#[test]
fn json_has_the_promised_fields() {
    let report = "No repeats so far. 51 cells are empty.";
    assert_eq!(
        objects(&["--unique"], &format!("Ada,{PUZZLE}\nBo,{}", &PUZZLE[1..])),
        [
            json!({"file": "-", "line": 1, "name": "Ada", "board": PUZZLE, "givens": "0".repeat(81), "verdict": "unfinished", "report": report, "rows": [], "columns": [], "squares": [], "solutions": 1, "needs": "singles"}),
            json!({"file": "-", "line": 2, "name": "Bo", "board": null, "givens": null, "verdict": "unreadable", "report": null, "error": "line 2: 80 cells, not 81"}),
        ]
    );
}

#[test]
fn a_picture_is_read_with_its_clues_and_its_mistake() {
    let object = &objects(&[PICTURE], "")[0];
    assert_eq!(
        (&object["board"], &object["givens"]),
        (&json!(SOLUTION.replace("961", "861")), &json!(PUZZLE))
    );
    assert_eq!(
        (&object["verdict"], &object["doubtful"]),
        (&json!("bad"), &json!([]))
    );
}

#[test]
fn json_names_the_bad_units_and_the_marks() {
    let object = &objects(
        &[],
        &format!(
            "?board={}&marks=1324",
            SOLUTION.replace("961", "861").replacen('4', "0", 1)
        ),
    )[0];
    assert_eq!(
        ["rows", "columns", "squares", "marks"].map(|field| object[field].to_string()),
        ["[7]", "[1]", "[[7,1]]", "\"1324\""]
    );
}

fn verdicts(arguments: &[&str], input: &str) -> Vec<String> {
    objects(arguments, input)
        .iter()
        .map(|object| object["verdict"].as_str().unwrap().into())
        .collect()
}

#[test]
fn pairs_judge_only_the_answers_and_an_odd_one_is_an_error() {
    let other = PUZZLE.replacen('5', "1", 1);
    for joint in [" ", ",", "\n"] {
        let text = format!(
            "{PUZZLE}{joint}{SOLUTION}\n{other}{joint}{SOLUTION}\n{PUZZLE}{joint}{PUZZLE}\n"
        );
        assert_eq!(
            verdicts(&["--pairs"], &text),
            ["ok", "bad", "unfinished"],
            "{joint}"
        );
        let (status, out, error) = finish(start(&["--pairs"]), &format!("{text}{PUZZLE}"));
        assert!(
            (status, &*out) == (2, "") && error.contains("odd one out"),
            "{error}"
        );
    }
    assert_eq!(
        run(
            &["--pairs"],
            &format!("{PUZZLE}\n{PUZZLE} {SOLUTION}\n{PUZZLE}")
        )
        .0,
        2
    );
    assert_eq!(
        run(&["--pairs", &file("first.txt", PUZZLE), "-"], SOLUTION).0,
        0
    );
}

#[test]
fn several_puzzles_are_matched_in_order_and_must_be_as_many() {
    let puzzles = file(
        "two.txt",
        &format!("{PUZZLE}\n{}", PUZZLE.replacen('5', "1", 1)),
    );
    assert_eq!(
        verdicts(&["--puzzle", &puzzles], &[SOLUTION; 2].join("\n")),
        ["ok", "bad"]
    );
    let (status, _, error) = finish(start(&["--puzzle", &puzzles]), &[SOLUTION; 3].join("\n"));
    assert!(
        status == 2 && error.contains("Puzzles: 2. Answers: 3"),
        "{error}"
    );
}

#[test]
fn an_absent_pupil_is_unreadable_and_a_name_cannot_steer_the_terminal() {
    let class = format!("Name;Answer\n\u{1b}[31mAda\u{1b}[0m;{SOLUTION}\nBo;#N/A\n");
    assert_eq!(run(&[], &class), (2, "Ada:\nOK!\nBo:\nUnreadable\n".into()));
    assert_eq!(
        objects(&[], &class)[1]["error"],
        "line 3: there is no answer, only \"#N/A\""
    );
}

#[test]
fn a_page_of_grids_gives_its_largest_or_with_the_flag_all() {
    let one = image::open(PICTURE).unwrap().into_rgb8();
    let mut page = image::RgbImage::new(2 * one.width(), one.height());
    image::imageops::tile(&mut page, &one);
    let path = file("page.png", "");
    page.save(&path).unwrap();
    let (_, out, error) = finish(start(&[&path]), "");
    assert!(
        out.starts_with("Bad row(s): 7") && error.contains("other grids left out: 1"),
        "{error}"
    );
    let names: Vec<_> = objects(&["--every-grid", &path], "")
        .iter()
        .map(|object| object["name"].clone())
        .collect();
    assert_eq!(names, ["grid 1", "grid 2"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    let (status, _, error) = finish(child, &format!("{SOLUTION}\n").repeat(10_000));
    assert_eq!((status, error.lines().count()), (0, 1), "{error}");
}
