//! Pupils without an answer, and lists with a line for each: `Ada: 534678912…`.

use crate::ReadError;
use crate::ReadErrorKind::NoBoard;
use crate::text::read::names::name_in;
use crate::text::read::tokens::Line;

const NO_ANSWER: [&str; 12] = [
    "", "-", "?", "absent", "away", "ill", "missing", "n/a", "na", "nan", "none", "null",
];
/// A record with one of these words is a title or a total, and no pupil.
const CAPTIONS: [&str; 12] = [
    "answers", "average", "class", "count", "exported", "homework", "mean", "report", "results",
    "sudoku", "sum", "total",
];

pub fn no_answer(field: &str) -> ReadError {
    ReadError::new(
        NoBoard,
        match name_in(field) {
            Some(_) if field.len() < 30 => format!("there is no answer, only \"{field}\""),
            Some(_) => "the answer holds no board of 81 cells".into(),
            None => "there is no answer".into(),
        },
    )
}

/// A spreadsheet's errors begin with `#`.
pub fn means_no_answer(field: &str) -> bool {
    let field = field.trim_matches([' ', '\t', '(', ')', '.']);
    field.starts_with('#')
        || NO_ANSWER
            .iter()
            .any(|word| field.eq_ignore_ascii_case(word))
}

pub fn is_caption(name: &str) -> bool {
    name.split([' ', ':']).any(|word| {
        CAPTIONS
            .iter()
            .any(|caption| word.eq_ignore_ascii_case(caption))
    })
}

/// The name and the cause, if the line is a name, a colon and no answer. A name and a colon alone
/// are the heading of what follows, unless the next line has a name of its own.
pub fn absentee(line: &Line) -> Option<(String, ReadError)> {
    let (name, rest) = line.text().split_once(':')?;
    let next = line.source[line.place.end as usize..]
        .trim_start()
        .lines()
        .next();
    let is_heading =
        rest.trim().is_empty() && next.is_some_and(|next| next.len() < 81 || !next.contains(':'));
    // "Errors: none" is a program's.
    let is_absent = means_no_answer(rest)
        && !is_heading
        && !["none", "null"].contains(&&*rest.trim().to_ascii_lowercase());
    Some((
        name_in(name).filter(|name| is_absent && !is_caption(name))?,
        no_answer(rest.trim()),
    ))
}
