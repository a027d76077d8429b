//! Tables with several columns of answers, with damage, in pieces, and as the download.

use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_checker::{
    Change, Document, Entry, Reader, Status, Table, read, verdicts_header, verdicts_row,
};

const KEY_TITLES: [&str; 4] = ["Key", "Right answer", "solution", "Richtige Antwort"];
const ANSWER_TITLES: [&str; 5] = ["Answer", "Response 1", "Response 2", "result", "Antwort"];

#[derive(Clone, Debug)]
struct Class {
    /// For each pupil, what stands in each column of answers.
    pupils: Vec<Vec<Status>>,
    titles: Vec<&'static str>,
    has_key: bool,
    has_puzzle: bool,
    /// Of the name, a remark, the puzzle, the key and the answers.
    order: Vec<usize>,
    /// A delimiter, or a brace for JSON Lines.
    form: u8,
}

fn field(status: Status) -> String {
    match status {
        Status::Ok => SOLUTION.into(),
        Status::Bad => SOLUTION.replacen('4', "5", 1),
        Status::Unfinished => SOLUTION.replacen('4', "0", 3),
        Status::Unreadable => "5.34679E+80".into(),
        _ => String::new(),
    }
}

fn name(index: usize) -> String {
    [
        "Ada Lee",
        "Wing Sum Lee",
        "Bo, Jr",
        "# 12",
        "Zoë O'Neil",
        "Di; Ed",
        "Nan",
        "Total Smith",
    ][index]
        .into()
}

impl Class {
    fn text(&self) -> String {
        let arranged =
            |name: String, remark: &str, puzzle: &str, key: &str, answers: Vec<String>| {
                let fields = [
                    Some(name),
                    Some(remark.into()),
                    self.has_puzzle.then(|| puzzle.into()),
                    self.has_key.then(|| key.into()),
                ];
                let fields: Vec<_> = fields
                    .into_iter()
                    .chain(answers.into_iter().map(Some))
                    .collect();
                self.order
                    .iter()
                    .filter_map(|&at| fields.get(at).cloned().flatten())
                    .collect::<Vec<_>>()
            };
        let answer_titles = self.titles[1..]
            .iter()
            .take(self.pupils[0].len())
            .map(|&title| title.into())
            .collect();
        let titles = arranged(
            "Name".into(),
            "Remark",
            "Puzzle",
            self.titles[0],
            answer_titles,
        );
        let row = |(index, answers): (usize, &Vec<Status>)| {
            arranged(
                name(index),
                "killer sudoku next?",
                PUZZLE,
                SOLUTION,
                answers.iter().copied().map(field).collect(),
            )
        };
        let rows = self.pupils.iter().enumerate().map(row);
        if self.form == b'{' {
            let member = |(title, field): (&String, String)| format!("{title:?}: {field:?}");
            return rows
                .map(|row| {
                    format!(
                        "{{{}}}\n",
                        titles
                            .iter()
                            .zip(row)
                            .map(member)
                            .collect::<Vec<_>>()
                            .join(", ")
                    )
                })
                .collect();
        }
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.form)
            .from_writer(Vec::new());
        std::iter::once(titles.clone())
            .chain(rows)
            .for_each(|row| writer.write_record(row).unwrap());
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }

    fn column(&self, column: usize) -> impl Iterator<Item = Status> {
        self.pupils.iter().map(move |answers| answers[column])
    }
}

fn class() -> impl Strategy<Value = Class> {
    let status = prop_oneof![
        6 => Just(Status::Ok),
        1 => Just(Status::Bad),
        1 => Just(Status::Unfinished),
        1 => Just(Status::Unreadable),
        2 => Just(Status::NoAnswer)
    ];
    let pupils = (1..3_usize).prop_flat_map(move |columns| {
        prop::collection::vec(prop::collection::vec(status.clone(), columns), 2..8)
    });
    (
        pupils,
        (
            prop::sample::select(&KEY_TITLES[..]),
            Just(ANSWER_TITLES.to_vec()).prop_shuffle(),
        )
            .prop_map(|(key, answers)| [vec![key], answers].concat()),
        any::<[bool; 2]>(),
        Just((0..6).collect::<Vec<_>>()).prop_shuffle(),
        prop::sample::select(&b",;\t{"[..]),
    )
        .prop_map(
            |(pupils, titles, [has_key, has_puzzle], order, form)| Class {
                pupils,
                titles,
                has_key,
                has_puzzle,
                order,
                form,
            },
        )
        .prop_filter("a column with nothing in it holds no boards", |class| {
            (0..class.pupils[0].len()).all(|column| {
                class
                    .column(column)
                    .any(|status| status != Status::NoAnswer)
            })
        })
}

proptest! {
    #![proptest_config(
        ProptestConfig {
            rng_seed: RngSeed::Fixed(9),
            cases: 1000,
            failure_persistence: None,
            ..ProptestConfig::default()
        }
    )]

    #[test]
    fn each_record_gives_one_result_for_each_answer_column(class in class()) {
        let titles = &class.titles[1..=class.pupils[0].len()];
        let mut expected = Vec::new();
        for (index, answers) in class.pupils.iter().enumerate() {
            for (title, &status) in titles.iter().zip(answers) {
                let column = if titles.len() > 1 { format!(", {title}") } else { String::new() };
                expected.push((name(index) + &column, status));
            }
        }
        let mut results = verdicts(&class.text());
        for all in [&mut results, &mut expected] {
            all.sort_by_key(|(name, _)| name.clone());
        }
        prop_assert_eq!(results, expected, "{}", class.text());
    }

    #[test]
    fn nothing_passes_unseen_even_in_a_damaged_table(
        class in class(),
        at in any::<prop::sample::Index>(),
        slip in prop::sample::select(vec![",", ";", "\t", "\n", "\"", "Puzzle"])
    ) {
        let mut text = class.text();
        let edges: Vec<_> = text.match_indices([',', ';', '\t', '\n'])
            .map(|(edge, _)| edge + 1)
            .collect();
        text.insert_str(*at.get(&edges), slip);
        let has_fault = class.pupils.iter().flatten().any(
            |status| matches!(status, Status::Bad | Status::Unfinished)
        );
        let passes = read(&text).is_ok() && verdicts(&text).iter().all(
            |(_, status)| matches!(status, Status::Ok | Status::Puzzle)
        );
        prop_assert!(!(has_fault && passes), "{text}");
    }

    #[test]
    fn a_text_in_two_pieces_gives_the_entries_of_the_whole(class in class()) {
        let start = class.text();
        let twice = Class {
                pupils: [
                    class.pupils.clone(), class.pupils.clone()
                ].concat().into_iter().take(8).collect(),
                ..class
            }.text();
        let mut reader = Reader::default();
        let first = Document::of([Change::add(vec![(1, reader.read(&start, false))])]);
        let mut second = first.sequel();
        second.apply([first.continuation(reader.read(&twice[start.len()..], true))]);
        let said = |entry: &Entry| (
            entry.line(), entry.full_name(), entry.link(), entry.outcome().status
        );
        let pieces: Vec<_> = first.entries().iter().chain(second.entries()).map(said).collect();
        prop_assert_eq!(
            pieces,
            read(&twice).unwrap().entries().iter().map(said).collect::<Vec<_>>(),
            "{}",
            twice
        );
    }

    #[test]
    fn the_csv_of_verdicts_opens_as_the_same_list(class in class()) {
        let entries = read(&class.text()).unwrap().into_entries();
        prop_assume!(
            verdicts(&class.text()).iter().any(
                |(_, status)| !matches!(status, Status::Unreadable | Status::NoAnswer)
            )
        );
        let row = |entry: &Entry| verdicts_row((entry.line(), entry), None, "https://example.org/");
        let csv = verdicts_header() + &entries.iter().map(row).collect::<String>();
        prop_assert_eq!(verdicts(&csv), verdicts(&class.text()), "{}", csv);
    }
}

fn statuses(text: &str) -> Vec<Status> {
    let other = SOLUTION
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2");
    let text = text
        .replace("<P>", PUZZLE)
        .replace("<S>", SOLUTION)
        .replace("<O>", &other);
    verdicts(&text)
        .into_iter()
        .map(|(_, status)| status)
        .collect()
}

#[test]
fn the_puzzle_is_the_one_that_the_file_sets_apart_and_never_a_pupil() {
    use Status::*;
    for (text, expected) in [
        ("<P>\n<S>\n<S>\n<O>", &[Puzzle, Ok, Ok, Bad][..]),
        ("Class 4b\n<P>\n<S>\n<S>\n<O>", &[Puzzle, Ok, Ok, Bad]),
        ("<P>\n<S>\n<O>\n<O>\n<O>", &[Unfinished, Ok, Ok, Ok, Ok]),
        ("Ada,<P>\nBo,<S>\nCy,<S>\nDi,<O>", &[Unfinished, Ok, Ok, Ok]),
        ("Ada: <P>\nBo: <S>", &[Unfinished, Ok]),
        ("Bo,<O>\nThe puzzle,<P>", &[Bad, Puzzle]),
        (
            "{\"puzzle\": \"<P>\", \"answers\": [{\"name\": \"Ada\", \"grid\": \"<O>\"}, \
             {\"name\": \"Bo\"}]}",
            &[Bad, NoAnswer],
        ),
        (
            "{\"puzzle\": \"<P>\", \"outputs\": [\"<S>\", \"<O>\"]}\n{\"puzzle\": \"<P>\", \
             \"outputs\": [\"<O>\"]}",
            &[Ok, Bad, Bad],
        ),
        (
            "{\"Ada\": {\"answer\": \"<S>\"}, \"Bo\": {\"answer\": null}}",
            &[Ok, NoAnswer],
        ),
        ("Name,Answer,Key\nAda,,<S>\nBo,-,<S>", &[NoAnswer, NoAnswer]),
        (
            "Name,Answer\nLee, Jo,<O>\nBo,<S>\nCy,<S>\nPuzzle,<P>",
            &[Bad, Ok, Ok, Puzzle],
        ),
        ("Before\n<P>\nAfter\n<O>", &[Bad]),
        ("Input: <P>\nTime: 3 ms\nOutput: <O>", &[Bad]),
        ("Puzzle\n<P>\nPuzzle\n<P>\nPuzzle\n<P>", &[Unfinished; 3]),
        ("Bo,<O>\nKey,<S>\nCy,<S>", &[Bad, Key, Ok]),
        ("Bo,<S>\nKey,<O>\nPuzzle,<P>", &[Ok, Bad, Puzzle]),
        (
            "Name,Puzzle,Answer\nAda,<P>,<S>\nBo,,<O>\nCy,<P>,<S>",
            &[Ok, Bad, Ok],
        ),
        ("Ada,Bo,Cy\n<S>,,<O>", &[Ok, NoAnswer, Ok]),
        (
            "Grid 1\n<S>\nGrid 2\nNo solution\nGrid 3\n<S>\nGrid 4\nTimed out",
            &[Ok, NoAnswer, Ok, NoAnswer],
        ),
    ] {
        assert_eq!(statuses(text), expected, "{text}");
    }
}

#[test]
fn a_slip_in_the_key_is_not_put_down_to_the_pupils() {
    let key = SOLUTION.replacen('4', "5", 1);
    let text = format!("Name,Answer,Key\nAda,{SOLUTION},{key}\nBo,{SOLUTION},{SOLUTION}");
    let expected = [
        ("Ada, Answer", Status::Ok),
        ("Ada, Key", Status::Bad),
        ("Bo, Answer", Status::Ok),
        ("Bo, Key", Status::Ok),
    ];
    assert_eq!(
        verdicts(&text),
        expected.map(|(name, status)| (name.to_owned(), status))
    );
}

#[test]
fn one_pupils_attempts_keep_the_name() {
    let slip = SOLUTION.replacen('4', "5", 1);
    let text = format!("Name,Answer\nAda,{slip}\nAda,{SOLUTION}");
    assert_eq!(
        verdicts(&text),
        [Status::Bad, Status::Ok].map(|status| ("Ada".to_owned(), status))
    );
}

#[test]
fn boards_that_show_answers_are_no_list_of_puzzles() {
    let begun = PUZZLE.replacen('0', "4", 1);
    for (board, is_of_puzzles) in [(PUZZLE, true), (&begun, false)] {
        let link = format!("https://example.org/?board={board}&givens={PUZZLE}\n");
        let document = Document::of([Change::add(vec![(1, Table::read(&link.repeat(3)))])]);
        assert_eq!(document.is_of_puzzles(), is_of_puzzles, "{board}");
    }
}

#[test]
fn a_score_counts_the_right_answers_and_finds_the_wrong_ones() {
    let answer = SOLUTION.replacen("534678", "531070", 1);
    let entries = read(&format!("{PUZZLE},{answer}")).unwrap().into_entries();
    let score = entries[0].score(&entries[0].outcome()).unwrap();
    assert_eq!(
        (score.to_string(), score.wrong.len()),
        ("48 of 51".into(), 1)
    );
}

#[test]
fn the_lines_under_a_board_do_not_name_the_next() {
    let text = format!("{PUZZLE}\nNumber of Givens: 30\nDifficulty: Easy\n").repeat(3);
    assert_eq!(
        verdicts(&text),
        vec![(String::new(), Status::Unfinished); 3]
    );
}
