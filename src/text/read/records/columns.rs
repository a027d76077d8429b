//! Which columns of a table hold the name, the answer and the puzzle.

use super::split::Record;

/// The columns of a table that are read, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Columns {
    /// What each entry is called.
    pub name: Option<usize>,
    /// Its board. With a column for each cell, the first of those.
    pub answer: usize,
    /// The puzzle that the board answers.
    pub puzzle: Option<usize>,
}

/// What headers call a name and an answer, the surest first.
const NAME_TITLES: [&str; 8] = [
    "name", "student", "pupil", "user", "mail", "title", "id", "no",
];
const ANSWER_TITLES: [&str; 7] = [
    "answer", "response", "attempt", "solution", "board", "grid", "puzzle",
];

/// Where in the list the title's first known word stands. A short word must be the whole title.
fn rank(title: &str, words: &[&str]) -> Option<usize> {
    let title = title.to_ascii_lowercase();
    words
        .iter()
        .position(|word| title == *word || word.len() > 2 && title.contains(word))
}

/// Whether two titles of the record, or all of them, are those of a header.
pub fn is_known_header(record: &Record) -> bool {
    // "Pupil 12" and "Student B" are names.
    let is_name_title = |title: &str| {
        let is_short_word =
            |word: &str| word.len() == 1 || word.contains(|sign: char| sign.is_ascii_digit());
        rank(title, &NAME_TITLES).is_some()
            && !title.split(' ').any(is_short_word)
            && !title.contains('@')
    };
    record.texts().any(is_name_title)
        && record.texts().filter(|title| !title.is_empty()).count() > 1
        || record
            .texts()
            .filter(|title| rank(title, &ANSWER_TITLES).is_some())
            .count()
            > 1
}

/// The answer is the fullest column of boards, unless a title says which it is. The puzzle is the
/// emptiest, if that is emptier. `boards` gives each such column, and its boards' mean digits.
pub fn of_boards(boards: &[(usize, usize)], titles: &[String]) -> Option<Columns> {
    let &(emptiest, clues) = boards.iter().min_by_key(|(_, digits)| digits)?;
    let fuller = boards
        .iter()
        .filter(|&&(_, digits)| digits > clues + 81 / 10);
    let worth = |&&(column, digits): &&(usize, usize)| {
        (
            titles
                .get(column)
                .and_then(|title| rank(title, &ANSWER_TITLES))
                .unwrap_or(usize::MAX),
            81 - digits,
        )
    };
    let puzzle = fuller.clone().next().map(|_| emptiest);
    let &(answer, _) = fuller
        .min_by_key(worth)
        .or_else(|| boards.iter().min_by_key(worth))?;
    Some(Columns {
        name: None,
        answer,
        puzzle,
    })
}

/// The column of names among these, and any second one beside it, as for first and last names.
pub fn of_names(others: &[usize], titles: &[String], records: &[&Record]) -> [Option<usize>; 2] {
    let worth = |column: usize| {
        let mut values: Vec<_> = records
            .iter()
            .map(|record| record.text(column))
            .filter(|text| !text.is_empty())
            .collect();
        let is_wordy = |text: &&&str| text.contains(is_letter) && !text.contains([':', '@', '/']);
        let are_words = 2 * values.iter().filter(is_wordy).count() > values.len();
        values.dedup();
        let title = titles
            .get(column)
            .and_then(|title| rank(title, &NAME_TITLES));
        // A title counts for less than words do if it is that of an address or a number.
        let is_titled =
            title.is_some_and(|rank| rank < 4) && (values.len() > 1 || records.len() == 1);
        (!values.is_empty()).then_some((
            is_titled,
            are_words && (values.len() > 1 || title.is_none()),
            values.len() > 1,
            title.map(|rank| 9 - rank),
        ))
    };
    let best = others
        .iter()
        .rev()
        .copied()
        .filter(|&column| worth(column).is_some())
        .max_by_key(|&column| worth(column));
    let is_twin = |&next: &usize| {
        let is_personal = worth(next).is_some_and(|(is_titled, are_words, ..)| {
            are_words && (is_titled || titles.is_empty())
        });
        others.contains(&next) && is_personal && worth(next) == worth(next - 1)
    };
    [best, best.map(|column| column + 1).filter(is_twin)]
}

pub fn is_letter(sign: char) -> bool {
    sign.is_ascii_alphabetic() || !sign.is_ascii()
}

/// The first of 81 columns whose titles count the cells: 1 to 81, 0 to 80, r1c1 to r9c9 or A1 to I9.
pub fn first_cell(header: &Record) -> Option<usize> {
    let number = |title: &str| {
        title
            .bytes()
            .filter(u8::is_ascii_digit)
            .take(3)
            .fold(0, |number, figure| 10 * number + usize::from(figure - b'0'))
    };
    let numbers: Vec<_> = header
        .texts()
        .map(|title| (!title.is_empty()).then(|| number(title)))
        .collect();
    let countings: [fn(usize) -> usize; 4] = [
        |at| at + 1,
        |at| at,
        |at| at / 9 * 10 + at % 9 + 11,
        |at| at % 9 + 1,
    ];
    let counts = |run: &[Option<usize>]| {
        countings
            .iter()
            .any(|counting| (0..81).all(|at| run[at] == Some(counting(at))))
    };
    let has_text = header.texts().any(|title| title.len() > 1);
    // From the right, because a title without a number would pass for 0.
    numbers.windows(81).rposition(counts).filter(|_| has_text)
}
