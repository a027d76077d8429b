//! What titles say. A name is never searched for these words: it counts only as a whole.

use super::Role;

const NAMES: &str =
    "name student pupil learner username title nom élève schüler nombre alumno nome naam имя";
const PARTS_OF_NAMES: &str = "first last given family firstname lastname surname forename vorname \
                              nachname prénom apellido cognome";
const IDS: &str = "id no nr number email mail user login";
const PUZZLES: &str = "puzzle quiz quizzes question clue givens problem start starting original \
                       input rätsel aufgabe énoncé";
const ANSWERS: &str = "response attempt prediction pred result output submission answer reply \
                       antwort réponse respuesta risposta ответ";
const KEYS: &str = "key right correct expected solution solved target label truth richtige lösung";
const OTHERS: &str = "board grid timestamp time date score grade comment remark level difficulty";
const CAPTIONS: &str = "answer average class count error exported homework mean overall report \
                        result sudoku sum total";
const NO_ANSWERS: &str = "-|?|absent|away|ill|sick|missing|n/a|na|nan|none|null|no answer|";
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

/// Without the number at its end.
pub fn stem(text: &str) -> &str {
    text.trim_end_matches(|sign: char| sign.is_ascii_digit())
}

fn is_in(word: &str, known: &str) -> bool {
    known
        .split(' ')
        .any(|known| matches!(stem(word).strip_prefix(known), Some("" | "s")))
}

fn has(text: &str, known: &str) -> bool {
    words(text).iter().any(|word| is_in(word, known))
}

/// Whether every word is in one of these lists or holds a number, and the first is no number.
fn is_all(text: &str, lists: &[&str]) -> bool {
    let is_known = |word: &String| lists.iter().any(|known| is_in(word, known));
    let is_number = |word: &String| word.starts_with(|sign: char| sign.is_ascii_digit());
    let words = words(text);
    words.first().is_some_and(is_known)
        && words.iter().all(|word| is_known(word) || is_number(word))
}

/// The role that a row, a sheet or a file has by its whole name.
pub fn role_of_name(name: &str) -> Role {
    let is = |word: &str| name.trim().eq_ignore_ascii_case(word);
    match () {
        () if is("puzzle") || is("the puzzle") => Role::Puzzle,
        () if is("key") || is("the key") || is("answer key") || is("answer_key") => Role::Key,
        () => Role::Answer,
    }
}

/// What a title says that the boards under it are.
pub fn role_of_title(title: &str) -> Option<Role> {
    let is_model_answer = has(title, "model") && has(title, "answer");
    match () {
        () if (has(title, KEYS) || is_model_answer) && !has(title, "your my") => Some(Role::Key),
        () if has(title, ANSWERS) || has(title, KEYS) => Some(Role::Answer),
        () => (has(title, PUZZLES) && words(title).len() <= LONGEST_TITLE).then_some(Role::Puzzle),
    }
}

pub fn mentions_answers(title: &str) -> bool {
    has(title, ANSWERS)
}

pub fn is_name_title(title: &str) -> bool {
    // "Pupil 12", "Student B" and an address are names themselves.
    let is_numbered = words(title)
        .iter()
        .any(|word| word.len() == 1 || word != stem(word));
    (has(title, NAMES) || is_part_of_name(title))
        && !is_numbered
        && !title.contains('@')
        && !has(title, IDS)
}

pub fn is_part_of_name(title: &str) -> bool {
    has(title, PARTS_OF_NAMES) && is_all(title, &[PARTS_OF_NAMES, NAMES])
}

pub fn is_id_title(title: &str) -> bool {
    has(title, IDS) && !title.contains('@') && !means_no_answer(title)
}

/// Whether a sentence with a board in it sets that as a task.
pub fn sets_a_task(text: &str) -> bool {
    has(text, PUZZLES) || has(text, "solve complete your")
}

/// Whether some word of it says what something is, and not whose.
pub fn is_title(text: &str) -> bool {
    let has_role = || role_of_title(text).is_some() || has(text, OTHERS);
    text.len() < 60
        && words(text).len() <= LONGEST_TITLE
        && !means_no_answer(text)
        && (is_name_title(text) || is_id_title(text) || has_role())
}

/// Whether all of it does: "Expected output" and "Grid 2", but not "Tom Start".
pub fn is_label(text: &str) -> bool {
    is_all(text, &[PUZZLES, ANSWERS, KEYS, OTHERS, "the initial final"])
}

/// "Total" and "Class 4b", but not "Wing Sum".
pub fn is_caption(text: &str) -> bool {
    is_all(text, &[CAPTIONS])
}

pub fn starts_as_caption(text: &str) -> bool {
    words(text)
        .first()
        .is_some_and(|word| is_in(word, CAPTIONS))
}

/// A spreadsheet's errors begin with `#`.
pub fn means_no_answer(field: &str) -> bool {
    let field = field.trim_matches([' ', '\t', '(', ')', '.']);
    field.starts_with('#') && field.len() > 1
        || NO_ANSWERS
            .split('|')
            .any(|word| field.eq_ignore_ascii_case(word))
}
