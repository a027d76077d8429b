//! One record, one entry: tables and JSON objects, and what only looks like them.

use crate::lists::{grid, roll};
use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_checker::{
    Adjustment, Board, Change, Document, Entry, Format, Link, ReadErrorKind, Role, Table, decode,
    read,
};

/// A pupil's field as it is typed, and whether it holds the solution.
fn answers() -> impl Strategy<Value = (String, bool)> {
    let given = [
        SOLUTION.into(),
        grid(SOLUTION, ""),
        grid(SOLUTION, " "),
        grid(SOLUTION, ",").replace('\n', "\r\n"),
        board(SOLUTION).to_text(Format::NestedList),
    ];
    let lacking = ["", "#N/A", "absent", "I lost it, sorry", "12345"].map(String::from);
    prop::sample::select(
        given
            .map(|text| (text, true))
            .into_iter()
            .chain(lacking.map(|text| (text, false)))
            .collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(
        ProptestConfig {
            rng_seed: RngSeed::Fixed(9),
            cases: 300,
            failure_persistence: None,
            ..ProptestConfig::default()
        }
    )]

    #[test]
    fn a_table_has_the_records_that_the_csv_crate_finds(
        pupils in prop::collection::vec(
            ("Z[a-zé]{2,6}(, | |'| \"Jo\" )Q[a-z]{2,6}", answers(), "[a-z ,;\t\n\"]{0,12}"), 1..12
        ),
        delimiter in prop::sample::select(&b",;\t"[..]),
        order in Just([0, 1, 2]).prop_shuffle(),
        quotes_all: bool,
        has_crlf: bool,
    ) {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .quote_style(if quotes_all {
                csv::QuoteStyle::Always
            } else {
                csv::QuoteStyle::Necessary
            })
            .terminator(if has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') })
            .from_writer(Vec::new());
        let records = pupils.iter().map(|(name, (answer, _), remark)| [&**name, answer, remark]);
        for record in [[
            "Name", "Answer", "Remark"
        ]].into_iter().chain(records).chain([["Last one", SOLUTION, ""]]) {
            writer.write_record(order.map(|column| record[column])).unwrap();
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();

        let mut oracle = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let name_column = order.iter().position(|&column| column == 0).unwrap();
        let has_answer = pupils.iter().map(|(_, (_, has), _)| *has).chain([true]);
        let expected: Vec<_> = oracle.records().zip(has_answer).map(
            |(record, has)| (record.unwrap()[name_column].to_owned(), has.then(|| board(SOLUTION)))
        ).collect();
        let reading = read(&text).unwrap();
        let found = |entry: &Entry| (
            entry.name().unwrap_or_default().to_owned(),
            entry.puzzle().ok().map(|puzzle| *puzzle.board())
        );
        prop_assert_eq!(
            reading.entries().iter().map(found).collect::<Vec<_>>(), expected, "{}", text
        );
    }
}

#[test]
fn an_absent_pupil_is_listed_however_the_sheet_is_laid_out() {
    let cells = |digits: &str| {
        digits
            .chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(",")
    };
    let header = (0..81)
        .map(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1))
        .collect::<Vec<_>>()
        .join(",");
    for text in [
        format!("Ada,\nBo,{SOLUTION}\nCy,{SOLUTION}"),
        format!("Week 12\n\nSchüler;Lösung\nAda;#NV\n;\nBo;{SOLUTION}\nCy;{SOLUTION}\nTotal;2\n"),
        format!(
            "Timestamp,Email Address,Your name,Your answer\n1/2/26 9:00,a@b.org,Ada,\n1/2/26 \
             9:01,b@b.org,Bo,{SOLUTION}\n1/2/26 9:02,c@b.org,Cy,{SOLUTION}"
        ),
        format!(
            "| Name | Answer |\n|---|---|\n| Ada | |\n| Bo | {SOLUTION} |\n| Cy | {SOLUTION} |"
        ),
        format!("1,Ada,\n2,Bo,{SOLUTION}\n3,Cy,{SOLUTION}"),
        format!(
            "Name,{header},Score\nAda{}\nBo,{1},7\nCy,{1},9",
            ",".repeat(82),
            cells(SOLUTION)
        ),
        format!(
            "[{{\"answer\": null, \"name\": \"Ada\"}}, {{\"answer\": \"{SOLUTION}\", \"name\": \
             \"Bo\"}},\n{{\n\"answer\": {},\n\"name\": \"Cy\"\n}}]",
            board(SOLUTION).to_text(Format::NestedList)
        ),
    ] {
        assert_eq!(roll(&text), ["Ada?", "Bo", "Cy"], "{text}");
        assert_eq!(
            read(&text).unwrap().entries()[0]
                .puzzle()
                .unwrap_err()
                .kind(),
            ReadErrorKind::NoBoard
        );
    }
    for middle in [
        "Ada: {}\nBo: absent\nCy: {}",
        "Ada: {}\nBo:\nCy: {}",
        "Ada\t{}\nBo\nCy\t{}",
    ] {
        assert_eq!(
            roll(&middle.replace("{}", SOLUTION)),
            ["Ada", "Bo?", "Cy"],
            "{middle}"
        );
    }
}

#[test]
fn another_delimiter_in_a_name_loses_no_pupil() {
    for name in ["Ada&nbsp;", "Ada\t", "Ada;"] {
        let text = format!("Name,Answer\n{name},{SOLUTION}\nDi,\nEd,{SOLUTION}\n");
        let reading = read(&text).unwrap();
        let names: Vec<_> = reading.entries().iter().map(Entry::name).collect();
        assert_eq!(names[1..], [Some("Di"), Some("Ed")], "{name}");
    }
}

#[test]
fn a_heading_a_level_or_a_debug_line_is_no_entry() {
    for text in [
        "Puzzle: {}\nDifficulty: easy\nErrors: none\nSolution:\n{}",
        "Hi all,\nhere it is, {}\nThanks, Bob\n{}",
        "{},0.03\n{},0.02\nsolved 2 puzzles, 0.05 s",
        "Class 4b,\nAda,{}\nBo,{}\nAverage,",
    ] {
        assert_eq!(
            entries(&text.replace("{}", SOLUTION)).unwrap(),
            [SOLUTION; 2],
            "{text}"
        );
    }
}

#[test]
fn the_columns_are_told_and_can_be_changed() {
    let text = format!(
        "Email,Name,Key,Puzzle,Answer\na@b.org,Ada,{SOLUTION},{PUZZLE},{}",
        SOLUTION.replacen('5', "1", 1)
    );
    let mut document = Document::of([Change::add(vec![(1, Table::read(&text))])]);
    let roles = |document: &Document| {
        document
            .guesses(None)
            .unwrap()
            .columns
            .iter()
            .map(|column| column.1)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        roles(&document),
        [
            Role::Text,
            Role::Name,
            Role::Key,
            Role::Puzzle,
            Role::Answer
        ]
    );

    for (column, role) in [
        (0, Role::Name),
        (1, Role::Text),
        (3, Role::LeftOut),
        (2, Role::LeftOut),
    ] {
        let table = document.entries()[0].key();
        document.apply([document
            .adjustment(table, Adjustment::Column(column, role))
            .unwrap()]);
    }
    let [entry] = document.entries() else {
        panic!("{document:?}")
    };
    assert_eq!((entry.name(), entry.basis()), (Some("a@b.org"), None));
    assert!(
        document
            .adjustment(entry.key(), Adjustment::Column(4, Role::LeftOut))
            .is_err()
    );
}

#[test]
fn names_are_spelt_as_their_writers_meant() {
    assert_eq!(
        roll(&format!(
            "{{\"name\": \"Ren\\u00e9e \\\"R\\\" \\ud83d\\ude00\", \"board\": \"{SOLUTION}\"}}"
        )),
        ["Renée \"R\" 😀"]
    );
    assert_eq!(
        decode(b"\x8aime \x8eana c\x9cur \x80").unwrap(),
        "Šime Žana cœur €"
    );
}

#[test]
fn printed_and_saved_boards_are_read_whole() {
    let matrix: String = grid(PUZZLE, " ")
        .lines()
        .enumerate()
        .map(|(at, row)| format!("##  [{},] {row}\n", at + 1))
        .collect();
    let numpy: String = grid(PUZZLE, " ")
        .lines()
        .map(|row| format!("# [{row}]\n"))
        .collect();
    let game = |version: usize| {
        let cells: String = PUZZLE
            .chars()
            .map(|digit| {
                format!(
                    "{digit}|{}{}|",
                    "0|".repeat(version - 2),
                    u8::from(digit == '0')
                )
            })
            .collect();
        format!("<game created=\"1\" cells_data=\"version: {version}&#10;{cells}\" />")
    };
    let headed = format!("##       [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{matrix}");
    let plain = grid(PUZZLE, " ")
        .lines()
        .map(|row| format!("## {row}\n"))
        .collect();
    for text in [matrix, headed, numpy, plain, game(4), game(5)] {
        assert_eq!(entries(&text), Ok(vec![PUZZLE.into()]), "{text}");
    }
    let counting = board(&format!("{:0<81}", "123456789456"));
    for end in ["\n", "\r\n"] {
        assert_eq!(
            (counting.to_text(Format::Csv).replace('\n', end) + end).parse(),
            Ok(counting)
        );
    }
}

#[test]
fn endless_nesting_is_refused() {
    for text in [
        format!("[{}", "ab(".repeat(20_000)),
        "matrix(c(\n".repeat(20_000),
    ] {
        let error = read(&text).unwrap_err();
        assert!(
            error.kind() == ReadErrorKind::TooLarge && error.to_string().contains("32"),
            "{error}"
        );
    }
}

#[test]
fn a_typo_in_a_line_is_the_place_of_its_fault() {
    let text = format!("Ada,{SOLUTION}\nBo,{}", SOLUTION.replacen('9', "g", 1));
    let reading = read(&text).unwrap();
    let entry = &reading.entries()[1];
    assert_eq!(
        (
            entry.span().len(),
            &text[entry.puzzle().unwrap_err().span().unwrap()]
        ),
        (81, "g")
    );
}

#[test]
fn doubts_travel_in_a_link_and_many_marks_are_no_board() {
    let query = format!("?board={PUZZLE}&doubts=117-130");
    let link: Link = query.parse().unwrap();
    assert_eq!(
        (
            link.doubtful.len(),
            link.next_likeliest.filled().len(),
            link.to_string()
        ),
        (2, 1, query.clone())
    );
    assert_eq!(read(&query).unwrap().entries()[0].link(), link);
    assert!(
        format!("?board={PUZZLE}&doubts=11")
            .parse::<Link>()
            .is_err()
    );
    let marks: Link = format!(
        "?marks={}",
        (1..=9)
            .map(|column| format!("1{column}123456789"))
            .collect::<Vec<_>>()
            .join("-")
    )
    .parse()
    .unwrap();
    assert_eq!(
        (marks.marks.cells().len(), *marks.puzzle.unwrap().board()),
        (9, Board::default())
    );
}

#[test]
fn pythons_words_are_replaced_only_outside_strings() {
    let names = ["Ada, NaN", "Bo: True", "Cy \"x\": None", "Di \\"];
    let record = |name| {
        let name = serde_json::to_string(name).unwrap();
        format!("{{\"name\": {name}, \"seconds\": NaN, \"answer\": \"{SOLUTION}\"}}\n")
    };
    let reading = read(&names.map(record).concat()).unwrap();
    let read: Vec<_> = reading.entries().iter().filter_map(Entry::name).collect();
    assert_eq!(read, names);
}
