//! What titles and names say. A word only ever confirms or orders: no board is left out for one.

const NAMES: &[&str] = &[
    "name", "student", "pupil", "learner", "username", "title", "nom", "élève", "schüler",
    "nombre", "alumno", "nome", "naam", "имя",
];
const PARTS_OF_NAMES: &[&str] = &[
    "first",
    "last",
    "given",
    "family",
    "firstname",
    "lastname",
    "surname",
    "forename",
    "vorname",
    "nachname",
    "prénom",
    "apellido",
    "apellidos",
    "cognome",
];
const IDS: &[&str] = &["id", "no", "nr", "number", "email", "mail", "user", "login"];
const PUZZLES: &[&str] = &[
    "puzzle", "puzzles", "quiz", "quizzes", "question", "clues", "givens", "problem", "start",
    "starting", "original", "input", "rätsel", "aufgabe", "énoncé",
];
const ANSWERS: &[&str] = &[
    "response",
    "responses",
    "attempt",
    "prediction",
    "result",
    "output",
    "submission",
    "answer",
    "answers",
    "antwort",
    "réponse",
    "respuesta",
    "risposta",
    "ответ",
];
const KEYS: &[&str] = &[
    "key",
    "right",
    "correct",
    "expected",
    "model",
    "solution",
    "solutions",
    "solved",
    "richtige",
    "lösung",
];
const OTHER_TITLES: &[&str] = &[
    "board",
    "grid",
    "timestamp",
    "time",
    "date",
    "score",
    "grade",
    "comment",
    "remark",
    "level",
    "difficulty",
];
const CAPTIONS: &[&str] = &[
    "answers", "average", "class", "count", "errors", "exported", "homework", "mean", "overall",
    "report", "results", "sudoku", "sum", "total",
];
const NO_ANSWERS: &[&str] = &[
    "",
    "-",
    "?",
    "absent",
    "away",
    "ill",
    "sick",
    "missing",
    "n/a",
    "na",
    "nan",
    "none",
    "null",
    "no answer",
];
/// In words. "Solve this puzzle and type your answer" is a sentence.
const LONGEST_TITLE: usize = 4;

fn words(text: &str) -> Vec<String> {
    let words = text
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words
        .take(4 * LONGEST_TITLE)
        .map(str::to_lowercase)
        .collect()
}

fn has(text: &str, known: &[&str]) -> bool {
    words(text)
        .iter()
        .any(|word| known.contains(&word.trim_end_matches(|sign: char| sign.is_ascii_digit())))
}

pub fn is_name_title(title: &str) -> bool {
    // "Pupil 12", "Student B" and an address are names themselves.
    let is_numbered = words(title)
        .iter()
        .any(|word| word.len() == 1 || word.contains(|sign: char| sign.is_ascii_digit()));
    (has(title, NAMES) || is_part_of_name(title))
        && !is_numbered
        && !title.contains('@')
        && !has(title, IDS)
}

pub fn is_part_of_name(title: &str) -> bool {
    has(title, PARTS_OF_NAMES)
        && words(title)
            .iter()
            .all(|word| PARTS_OF_NAMES.contains(&&**word) || NAMES.contains(&&**word))
}

pub fn is_id_title(title: &str) -> bool {
    has(title, IDS) && !title.contains('@') && !means_no_answer(title)
}

pub fn is_answer_title(title: &str) -> bool {
    has(title, ANSWERS) || has(title, KEYS)
}

pub fn is_key_title(title: &str) -> bool {
    has(title, KEYS) && !has(title, &["your", "my"])
}

pub fn is_puzzle_title(title: &str) -> bool {
    has(title, PUZZLES) && !is_answer_title(title) && words(title).len() <= LONGEST_TITLE
}

/// Whether a sentence with a board in it sets that as a task.
pub fn sets_a_task(text: &str) -> bool {
    has(text, PUZZLES) || has(text, &["solve", "complete", "your"])
}

/// Whether it says what something is, and not whose.
pub fn is_title(text: &str) -> bool {
    let is_known = || {
        is_name_title(text)
            || is_id_title(text)
            || is_answer_title(text)
            || has(text, PUZZLES)
            || has(text, OTHER_TITLES)
    };
    text.len() < 60 && words(text).len() <= LONGEST_TITLE && !means_no_answer(text) && is_known()
}

/// "Total" and "Class 4b", but not "Wing Sum Lee".
pub fn is_caption(name: &str) -> bool {
    let words = words(name);
    starts_as_caption(name)
        && words.iter().all(|word| {
            CAPTIONS.contains(&&**word) || word.contains(|sign: char| sign.is_ascii_digit())
        })
}

pub fn starts_as_caption(name: &str) -> bool {
    words(name)
        .first()
        .is_some_and(|word| CAPTIONS.contains(&&**word))
}

/// A spreadsheet's errors begin with `#`.
pub fn means_no_answer(field: &str) -> bool {
    let field = field.trim_matches([' ', '\t', '(', ')', '.']);
    field.starts_with('#') && field.len() > 1
        || NO_ANSWERS
            .iter()
            .any(|word| field.eq_ignore_ascii_case(word))
}
