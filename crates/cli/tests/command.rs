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
    let own = file("own.txt", PUZZLE);
    let other = file("other-puzzle.txt", &PUZZLE.replacen('5', "1", 1));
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
            json!({
                "file": "-",
                "line": 1,
                "name": "Ada",
                "board": PUZZLE,
                "givens": "0".repeat(81),
                "puzzle": null,
                "score": null,
                "solution": null,
                "on_track": true,
                "verdict": "unfinished",
                "report": report,
                "rows": [],
                "columns": [],
                "squares": [],
                "solutions": 1,
                "needs": "singles"
            }),
            json!({
                "file": "-",
                "line": 2,
                "name": "Bo",
                "board": null,
                "givens": null,
                "puzzle": null,
                "score": null,
                "solution": null,
                "verdict": "unreadable",
                "report": null,
                "error": "line 2: 80 cells, not 81"
            }),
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
fn pairs_judge_only_the_answers_and_go_on_past_a_missing_one() {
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
        assert_eq!(
            verdicts(&["--pairs"], &format!("{text}{PUZZLE}"))[3..],
            ["no answer"],
            "{joint}"
        );
    }
    let inverted: String = PUZZLE.chars().rev().collect();
    let text = format!(
        "{inverted}\nNo solution\n{PUZZLE}\n{SOLUTION}\n{inverted}\n{SOLUTION}\n{SOLUTION}"
    );
    assert_eq!(
        verdicts(&["--pairs"], &text),
        ["no answer", "ok", "bad", "unreadable"]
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
fn an_absent_pupil_has_no_answer_and_a_name_cannot_steer_the_terminal() {
    let class = format!("Name;Answer\n\u{1b}[31mAda\u{1b}[0m;{SOLUTION}\nBo;#N/A\n");
    assert_eq!(run(&[], &class), (1, "Ada:\nOK!\nBo:\nNo answer\n".into()));
}

#[test]
fn a_solvers_lines_are_matched_with_those_of_its_puzzles() {
    let puzzles = file("four.txt", &format!("{PUZZLE}\n").repeat(4));
    let output = format!("No solution\n{SOLUTION}\n{SOLUTION}\nNo solution\n");
    assert_eq!(
        verdicts(&["--puzzle", &puzzles], &output),
        ["no answer", "ok", "ok", "no answer"]
    );
}

#[test]
fn a_key_is_set_aside_and_one_column_can_be_chosen() {
    let wrong = SOLUTION.replacen('4', "5", 1);
    let table = format!(
        "puzzle,solution,result\n{PUZZLE},{SOLUTION},{SOLUTION}\n{PUZZLE},{SOLUTION},{wrong}\n"
    );
    for arguments in [&[][..], &["--pairs"], &["--answer", "Result"]] {
        let scores: Vec<_> = objects(arguments, &table)
            .iter()
            .map(|object| object["score"].to_string())
            .collect();
        assert_eq!(
            (scores, run(arguments, &table).0),
            (vec!["[51,51]".into(), "[50,51]".into()], 1)
        );
    }
    let (_, _, error) = finish(start(&[]), &table);
    assert!(
        error.contains("“solution”") && error.contains("2 boards: 1 OK, 1 bad"),
        "{error}"
    );
    assert_eq!(
        [
            run(&["--answer", "solution"], &table).0,
            run(&["--answer", "guess"], &table).0
        ],
        [0, 2]
    );
}

#[test]
fn a_key_that_is_wrong_past_16_mb_is_reported() {
    let row = |answer: &str, key: &str| format!("{answer},{key},{}\n", "-".repeat(40));
    let wrong = SOLUTION.replacen('4', "5", 1);
    let text = [
        "result,solution,note\n".into(),
        row(SOLUTION, SOLUTION).repeat(90_000),
        row(SOLUTION, &wrong),
    ]
    .concat();
    let (status, out) = run(&[&file("long.csv", &text)], "");
    assert_eq!((status, out.matches("OK!").count()), (1, 90_001));
    assert!(out.contains("line 90002, solution:\nBad row(s): 1"));
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn each_pupil_of_the_shared_records_gets_their_verdicts() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/cases");
    let cases = |name| {
        serde_json::from_str::<Vec<Value>>(
            &std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap(),
        )
        .unwrap()
    };
    for case in [cases("records"), cases("sheets")].concat() {
        let results = match case["file"].as_str() {
            Some(name) => objects(&[&format!("{folder}/{name}")], ""),
            None => objects(&[], case["text"].as_str().unwrap()),
        };
        let mut left = results
            .iter()
            .filter(|result| result["name"] != "Solution")
            .count();
        for (name, expected) in case["verdicts"].as_object().unwrap() {
            let is_own = |result: &&Value| {
                result["name"]
                    .as_str()
                    .is_some_and(|own| own == name || own.starts_with(&format!("{name}, ")))
            };
            let verdicts: Vec<_> = results
                .iter()
                .filter(is_own)
                .map(|result| result["verdict"].to_string())
                .collect();
            assert_eq!(
                verdicts.join(","),
                expected.to_string().trim_matches(['[', ']']).to_lowercase(),
                "{}: {name}",
                case["name"]
            );
            left -= verdicts.len();
        }
        assert_eq!(left, 0, "{}", case["name"]);
    }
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
    assert_eq!(
        (status, error.lines().last()),
        (
            0,
            Some("sudoku-checker: 10000 boards: 10000 OK, 0 bad, 0 unfinished")
        )
    );
}

#[test]
fn explain_gives_a_step_for_every_empty_cell() {
    let steps = objects(&["--explain"], PUZZLE)[0]["steps"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(
        steps
            .iter()
            .filter(|step| step["places"].is_array())
            .count(),
        51
    );
    assert!(
        steps
            .iter()
            .all(|step| step["constraints"].as_array().unwrap().len() == 1
                && step["by_uniqueness"] == false)
    );
    assert!(
        run(&["--explain"], PUZZLE)
            .1
            .contains(steps[0]["text"].as_str().unwrap())
    );
}

#[test]
fn other_rules_are_an_error_unless_it_is_told_to_judge_them_as_classic() {
    let link = format!("?board={SOLUTION}&rules=other");
    assert!(
        objects(&[], &link)[0]["error"]
            .as_str()
            .unwrap()
            .contains("other rules")
    );
    assert_eq!(run(&["--classic"], &link), (0, "OK!\n".into()));
}

#[test]
fn among_several_files_one_with_nothing_like_a_board_is_no_answer() {
    let right = file("right.txt", SOLUTION);
    for (text, verdict, status) in [
        ("", "no answer", 1),
        ("I was ill on 3 May", "no answer", 1),
        (&SOLUTION[1..], "unreadable", 2),
        ("1234 and 56789 and 98", "unreadable", 2),
    ] {
        assert_eq!(
            objects(&[&right, "-"], text)[1]["verdict"],
            verdict,
            "{text}"
        );
        assert_eq!((run(&[&right, "-"], text).0, run(&[], text).0), (status, 2));
    }
}

#[test]
fn its_arguments_are_one_list_and_output_changes_no_verdict() {
    let folder = format!("{}/handed in", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&folder).unwrap();
    let other = SOLUTION
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2");
    let texts = [
        (".hidden", ""),
        ("ada.txt", SOLUTION),
        ("bo.txt", &other),
        ("puzzle.txt", PUZZLE),
    ];
    let [_, ada, bo, puzzle] = texts.map(|(name, text)| file(&format!("handed in/{name}"), text));
    for arguments in [
        &[&*folder][..],
        &[&puzzle, &ada, &bo],
        &["--explain", &ada, &bo, &puzzle],
    ] {
        assert_eq!(verdicts(arguments, ""), ["ok", "bad"]);
    }
}

#[test]
fn a_run_is_summed_up_with_its_worst_entries() {
    let (slip, astray) = (SOLUTION.replacen('4', "5", 1), PUZZLE.replacen('0', "1", 1));
    let table =
        format!("id,input,output\na,{PUZZLE},{slip}\nb,{PUZZLE},{SOLUTION}\nc,{PUZZLE},{astray}\n");
    let [totals] = &objects(&["--summary"], &table)[..] else {
        panic!()
    };
    assert_eq!(
        [
            &totals["entries"],
            &totals["verdicts"]["bad"],
            &totals["cells"]
        ],
        [&json!(3), &json!(1), &json!([101, 153])]
    );
    let worst = &totals["worst"][0];
    assert_eq!(
        ["name", "wrong", "on_track", "solution"].map(|field| worst[field].clone()),
        [json!("c"), json!([[1, 3]]), json!(false), json!(SOLUTION)]
    );
    let (status, text) = run(&["--summary"], &table);
    assert!(
        status == 1
            && text.contains("ok: 1 (33.3%)")
            && text.contains("right cells: 101 of 153 (66%)"),
        "{text}"
    );
    assert!(run(&[], &astray).1.contains("Not on track"));
}

#[test]
fn a_slow_producer_sees_its_results_while_its_pipe_is_open() {
    let mut child = start(&["--json"]);
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut results = std::io::BufRead::lines(std::io::BufReader::new(output));
    // The last puzzle of the first part has its answer in the second.
    let pairs = format!("{PUZZLE}\n{SOLUTION}\n").repeat(100);
    for (part, count) in [
        (format!("{pairs}{PUZZLE}\n"), 100),
        (format!("{SOLUTION}\n"), 1),
    ] {
        input.write_all(part.as_bytes()).unwrap();
        assert!(
            results
                .by_ref()
                .take(count)
                .all(|result| result.unwrap().contains("[51,51]"))
        );
    }
    drop(input);
    assert_eq!(
        (results.count(), child.wait().unwrap().code()),
        (0, Some(0))
    );
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn the_shared_files_and_step_grids_give_what_is_expected() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/cases");
    let cases = |name| {
        serde_json::from_str::<Vec<Value>>(
            &std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap(),
        )
        .unwrap()
    };
    let listed = |value: &Value| value.as_array().cloned().unwrap_or(vec![value.clone()]);
    for case in cases("files") {
        let path = format!("{folder}/{}", case["file"].as_str().unwrap());
        let (results, (_, _, said)) = (objects(&[&path], ""), finish(start(&[&path]), ""));
        let of = |name: &str| {
            let is_own = |result: &&Value| {
                result["name"]
                    .as_str()
                    .unwrap_or_default()
                    .starts_with(name)
            };
            results
                .iter()
                .filter(is_own)
                .map(|result| result["verdict"].as_str().unwrap())
                .collect::<Vec<_>>()
        };
        let are = |name: &str, due: &Value| {
            let fits = |(own, due): (&&str, Value)| {
                due.as_str().unwrap().split('|').any(|due| due == *own)
            };
            of(name).len() == listed(due).len() && of(name).iter().zip(listed(due)).all(fits)
        };
        let is_refused = of("") == ["unreadable"];
        let holds = |(field, due): (&String, &Value)| match (field.as_str(), due.as_object()) {
            ("verdicts", Some(names)) => names.iter().all(|(name, due)| are(name, due)),
            ("verdicts", None) => are("", due),
            ("boards", _) => results
                .iter()
                .map(|result| result["board"].clone())
                .eq(listed(due)),
            ("fails", _) => listed(due)
                .iter()
                .all(|name| matches!(of(name.as_str().unwrap())[..], [own] if own != "ok")),
            ("refuse", _) => is_refused,
            ("says", _) => said.contains(due.as_str().unwrap().split('.').next().unwrap()),
            _ => true,
        };
        assert!(
            is_refused && case["may_refuse"] == true || case.as_object().unwrap().iter().all(holds),
            "{case}: {results:?}"
        );
    }
    for case in cases("step-grids") {
        let [result] = &objects(&[], case["text"].as_str().unwrap())[..] else {
            panic!("{case}")
        };
        let mut marks = result["marks"]
            .as_str()
            .unwrap()
            .split('-')
            .map(|group| &group[2..]);
        let cell = |digit| {
            if digit == "0" {
                marks.next().unwrap()
            } else {
                digit
            }
        };
        let cells: Vec<_> = result["board"]
            .as_str()
            .unwrap()
            .matches(char::is_numeric)
            .map(cell)
            .collect();
        assert_eq!(cells.join(" "), case["candidates"]);
    }
}
