//! The four properties of a list, on made-up classes whose true verdicts are known.

use crate::lists::grid;
use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_checker::{Change, Document, Role, Status, Table};

/// Names that look like roles, totals or titles.
const NAMES: [&str; 10] = [
    "Ada Lee",
    "Tom Start",
    "7-problem3",
    "Alma Key",
    "Jo final solution",
    "Max Total",
    "Sam Right",
    "林 小明",
    "quiz retake",
    "Puzzle Pete",
];
const TITLES: [[&str; 4]; 4] = [
    ["Name", "Answer", "Puzzle", "Correct answer"],
    ["id", "prediction", "input", "target"],
    ["Nimi", "Vastaus", "Tehtävä", "Malli"],
    ["氏名", "回答", "問題", "正解"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Work {
    Right,
    Repeat,
    NearlyDone,
    Begun,
    OtherGrid,
    Absent,
    CellShort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Given {
    Nothing,
    Puzzle,
    Key,
    Both,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Columns(&'static str),
    JsonLines,
    Rows,
    Roll,
    Files,
    Folders,
    Sheets,
}

const FORMS: [Form; 8] = [
    Form::Columns(","),
    Form::Columns("\t"),
    Form::JsonLines,
    Form::Rows,
    Form::Roll,
    Form::Files,
    Form::Folders,
    Form::Sheets,
];

#[derive(Clone, Debug)]
struct Class {
    works: Vec<Work>,
    names: Vec<&'static str>,
    given: Given,
    titles: [&'static str; 4],
    order: Vec<usize>,
}

impl Work {
    /// `seed` makes two pupils' slips differ.
    fn board(self, seed: usize) -> String {
        let free: Vec<_> = PUZZLE
            .match_indices('0')
            .map(|(at, _)| at)
            .cycle()
            .skip(7 * seed)
            .take(51)
            .collect();
        let without = |count| {
            SOLUTION
                .char_indices()
                .map(|(at, digit)| {
                    if free[..count].contains(&at) {
                        '0'
                    } else {
                        digit
                    }
                })
                .collect()
        };
        match self {
            Self::Right => SOLUTION.into(),
            Self::Repeat => SOLUTION.replacen('4', "5", 1),
            Self::NearlyDone => without(3),
            Self::Begun => without(46),
            Self::OtherGrid => SOLUTION
                .replace('1', "x")
                .replace('2', "1")
                .replace('x', "2"),
            Self::Absent => String::new(),
            Self::CellShort => SOLUTION[1..].into(),
        }
    }

    fn verdict(self, given: Given) -> Status {
        match self {
            Self::OtherGrid if given == Given::Nothing => Status::Ok,
            Self::Right => Status::Ok,
            Self::Repeat | Self::OtherGrid => Status::Bad,
            Self::NearlyDone | Self::Begun => Status::Unfinished,
            Self::Absent => Status::NoAnswer,
            Self::CellShort => Status::Unreadable,
        }
    }
}

impl Class {
    fn truth(&self) -> Vec<(String, Status)> {
        self.names
            .iter()
            .zip(&self.works)
            .map(|(name, work)| (name.to_string(), work.verdict(self.given)))
            .collect()
    }

    fn tables(&self, form: Form) -> Vec<Table> {
        let has = [
            true,
            true,
            matches!(self.given, Given::Puzzle | Given::Both),
            matches!(self.given, Given::Key | Given::Both),
        ];
        let pupils = || {
            self.names
                .iter()
                .zip(&self.works)
                .zip(0..)
                .map(|((name, work), seed)| (*name, work.board(seed)))
        };
        let apart = [("Puzzle", PUZZLE), ("Key", SOLUTION)]
            .into_iter()
            .zip(&has[2..])
            .filter(|(_, has)| **has);
        let all = pupils().chain(apart.map(|((name, board), _)| (name, board.into())));
        let columns = || self.order.iter().copied().filter(|&column| has[column]);
        let records =
            pupils().map(|(name, board)| [name.into(), board, PUZZLE.into(), SOLUTION.into()]);
        let one = |lines: Vec<String>| vec![Table::read(&lines.join("\n"))];
        match form {
            Form::Columns(joint) => {
                let line = |fields: [String; 4]| {
                    columns()
                        .map(|column| &*fields[column])
                        .collect::<Vec<_>>()
                        .join(joint)
                };
                one([self.titles.map(Into::into)]
                    .into_iter()
                    .chain(records)
                    .map(line)
                    .collect())
            }
            Form::JsonLines => {
                let member = |fields: &[String; 4], column: usize| {
                    format!("{:?}: {:?}", self.titles[column], fields[column])
                };
                one(records
                    .map(|fields| {
                        format!(
                            "{{{}}}",
                            columns()
                                .map(|column| member(&fields, column))
                                .collect::<Vec<_>>()
                                .join(", ")
                        )
                    })
                    .collect())
            }
            Form::Rows => one([(self.titles[0], self.titles[1].into())]
                .into_iter()
                .chain(all)
                .map(|(name, board)| format!("{name};{board}"))
                .collect()),
            Form::Roll => one(all
                .map(|(name, board)| format!("{name}: {board}"))
                .collect()),
            Form::Files => all
                .map(|(name, board)| Table::read(&board).in_file(&format!("week 3/{name}")))
                .collect(),
            Form::Folders => all
                .map(|(name, board)| {
                    Table::read(&format!("Solution:\n{board}"))
                        .in_file(&format!("all.zip/{name}_41_assignsubmission_file/out.txt"))
                })
                .collect(),
            Form::Sheets => {
                let sheet = |(name, board): (&str, String)| {
                    let mut table = Table::read(&if board.len() == 81 {
                        grid(&board, "\t")
                    } else {
                        board
                    })
                    .in_file("class.xlsx");
                    table.sheet = Some(name.into());
                    table
                };
                all.map(sheet).collect()
            }
        }
    }

    fn addition(&self, form: Form) -> Change {
        Change::add(
            self.tables(form)
                .into_iter()
                .map(|table| (1, table))
                .collect(),
        )
    }
}

fn results(change: Change) -> Vec<(String, Status)> {
    let document = Document::of([change]);
    let answers = document
        .entries()
        .iter()
        .filter(|entry| entry.role() == Role::Answer);
    answers
        .map(|entry| (entry.title(), entry.outcome().status))
        .collect()
}

/// One pupil is right and one is not, so that the boards alone can show which column is whose.
fn class() -> impl Strategy<Value = Class> {
    use Work::*;
    let others = prop::collection::vec(
        prop::sample::select(
            &[
                Right, Repeat, NearlyDone, Begun, OtherGrid, Absent, CellShort,
            ][..],
        ),
        1..6,
    );
    let works = (others, prop::sample::select(&[Repeat, NearlyDone][..]))
        .prop_map(|(others, fault)| [vec![Right, fault], others].concat());
    let given = prop::sample::select(&[Given::Nothing, Given::Puzzle, Given::Key, Given::Both][..]);
    (
        works.prop_shuffle(),
        Just(NAMES.to_vec()).prop_shuffle(),
        given,
        prop::sample::select(&TITLES[..]),
        Just(vec![0, 1, 2, 3]).prop_shuffle(),
    )
        .prop_map(|(works, names, given, titles, order)| Class {
            works,
            names,
            given,
            titles,
            order,
        })
}

fn form() -> impl Strategy<Value = Form> {
    prop::sample::select(&FORMS[..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(27),
        cases: 500,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_pupil_gets_one_result_and_the_true_one(class in class(), form in form()) {
        prop_assert_eq!(results(class.addition(form)), class.truth());
    }

    #[test]
    fn a_name_is_only_a_name(class in class(), form in form(), shift in 1..NAMES.len()) {
        let mut renamed = class.clone();
        renamed.names.rotate_left(shift);
        let [before, after] = [class, renamed].map(|class| results(class.addition(form)));
        prop_assert!(before.iter().map(|own| own.1).eq(after.iter().map(|own| own.1)));
    }

    #[test]
    fn the_form_does_not_matter(class in class(), one in form(), other in form()) {
        prop_assert_eq!(results(class.addition(one)), results(class.addition(other)));
    }

    #[test]
    fn a_stored_list_opens_without_its_texts(class in class(), form in form()) {
        let stored = serde_json::to_string(&class.addition(form)).unwrap();
        prop_assert_eq!(results(serde_json::from_str(&stored).unwrap()), class.truth());
    }
}
