//! The board saved in the browser, and what the page opens with.
//!
//! Version 1 is lines of text: `version 1`, then `undo`, `now` and `redo` lines from oldest to
//! newest, each with the query of a link. Every later release must read it.

use super::history::History;
use super::{Action, Editor};
use sudoku_checker::{Link, Puzzle};

const VERSION: &str = "version 1";
/// More than two whole boards, typed key by key.
const SAVED_STEPS: usize = 200;

/// The text to store. A board that another tab has stored meanwhile stays, as the oldest step.
pub fn write(editor: &Editor, other_tab: Option<&Puzzle>) -> String {
    let mut text = String::from(VERSION);
    let mut add = |role: &str, puzzles: &[Puzzle], strict: bool| {
        for &puzzle in puzzles {
            text += &format!("\n{role} {}", Link::new(puzzle, strict));
        }
    };
    let (past, future) = (editor.history.past(), editor.history.future());
    add("undo", other_tab.copied().as_slice(), false);
    add(
        "undo",
        &past[past.len().saturating_sub(SAVED_STEPS)..],
        false,
    );
    add("now", &[*editor.puzzle()], editor.strict);
    add("redo", &future[..future.len().min(SAVED_STEPS)], false);
    text
}

/// All that can be read of a stored text, and the first reason if that is not the whole.
pub fn read(text: &str) -> (Editor, Option<String>) {
    let mut editor = Editor::default();
    let mut lines = text.split('\n');
    match lines.next() {
        Some(VERSION) => {}
        Some(other) if other.starts_with("version ") => {
            return (
                editor,
                Some("it was saved by a newer version of this page".into()),
            );
        }
        _ => {
            return (
                editor,
                Some("it is damaged, and has no format version".into()),
            );
        }
    }
    let (mut snapshots, mut present, mut damage) = (Vec::new(), None, None);
    for line in lines {
        match (line.get(..4), line.parse()) {
            (
                Some(role @ ("undo" | "now " | "redo")),
                Ok(Link {
                    puzzle: Some(puzzle),
                    strict,
                    ..
                }),
            ) => {
                if role == "now " {
                    (present, editor.strict) = (Some(snapshots.len()), strict);
                }
                snapshots.push(puzzle);
            }
            (_, Err(error)) => damage = damage.or(Some(format!("a step is damaged ({error})"))),
            _ => damage = damage.or(Some("a step is damaged".into())),
        }
    }
    editor.history = History::new(snapshots, present.unwrap_or(usize::MAX));
    (
        editor,
        damage.or(present
            .is_none()
            .then(|| "its latest step is missing".into())),
    )
}

/// The editor to start with, and what to tell the user if the link or the saved board is broken.
pub fn open(query: &str, saved: Option<&str>) -> (Editor, Option<String>) {
    let (mut editor, damage) = saved.map(read).unwrap_or_default();
    let mut problem = String::new();
    match query.parse() {
        Ok(Link {
            puzzle: Some(puzzle),
            strict,
            ..
        }) => {
            editor.strict = strict;
            if saved.is_none() {
                editor.history = History::new(vec![puzzle], 0);
            }
            editor.apply(Action::Load(puzzle));
        }
        Ok(link) => editor.strict |= link.strict,
        Err(error) => {
            problem = format!("Could not open this link: {error}. ");
            if *editor.puzzle() != Puzzle::default() {
                problem += "The board shown is your last one. ";
            }
        }
    }
    if let Some(damage) = damage {
        problem += &format!(
            "Could not read all of the saved board: {damage}. A copy stays in this browser's storage."
        );
    }
    (editor, Some(problem).filter(|problem| !problem.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::super::puzzle;
    use super::*;

    fn edited(boards: &[&str]) -> Editor {
        let mut editor = Editor::default();
        boards
            .iter()
            .for_each(|start| editor.apply(Action::Load(puzzle(start))));
        editor
    }

    /// The fixture is promised for good. A new format gets a new fixture.
    #[test]
    fn version_1_opens_whole() {
        let text = include_str!("../../tests/fixtures/saved-version-1.txt").trim_end();
        let mut expected = edited(&["53"]);
        for action in [
            Action::LockClues,
            Action::Type(sudoku_checker::Digit::new(4)),
            Action::Load(puzzle("9")),
            Action::Undo,
            Action::ToggleStrict,
        ] {
            expected.apply(action);
        }
        let (editor, damage) = read(text);
        assert_eq!(
            (&editor.history, editor.strict, damage),
            (&expected.history, true, None)
        );
        assert_eq!(write(&editor, None), text);
    }

    #[test]
    fn a_link_wins_and_the_saved_board_is_one_undo_away() {
        let saved = write(&edited(&["1"]), None);
        let (mut editor, problem) = open(&Link::new(puzzle("2"), false).to_string(), Some(&saved));
        assert_eq!((*editor.puzzle(), problem), (puzzle("2"), None));
        editor.apply(Action::Undo);
        assert_eq!(*editor.puzzle(), puzzle("1"));
    }

    #[test]
    fn a_reload_keeps_redo() {
        let mut editor = edited(&["1", "2"]);
        editor.apply(Action::Undo);
        assert_eq!(
            open(&editor.link().to_string(), Some(&write(&editor, None)))
                .0
                .history,
            editor.history
        );
    }

    #[test]
    fn a_broken_link_leaves_the_saved_board() {
        let (editor, problem) = open("?board=123", Some(&write(&edited(&["1"]), None)));
        assert_eq!(*editor.puzzle(), puzzle("1"));
        assert!(problem.unwrap().contains("3 cells, not 81"));
    }

    #[test]
    fn a_damaged_save_gives_what_is_left_and_says_so() {
        let saved = write(&edited(&["1", "2"]), None);
        let (editor, damage) = read(&saved[..saved.len() - 1]);
        assert_eq!(*editor.puzzle(), puzzle("1"));
        assert!(damage.unwrap().contains("80 cells"));
        assert!(
            read(&saved.replace(VERSION, "version 2"))
                .1
                .unwrap()
                .contains("newer")
        );
        for text in ["", "{}", VERSION, "version 1\né€"] {
            assert!(read(text).1.is_some(), "{text}");
        }
    }

    #[test]
    fn only_recent_steps_and_another_tabs_board_are_saved() {
        let editor = edited(&["1", "2"].repeat(SAVED_STEPS));
        let past = read(&write(&editor, Some(&puzzle("7"))))
            .0
            .history
            .past()
            .to_vec();
        assert_eq!((past.len(), past[0]), (SAVED_STEPS + 1, puzzle("7")));
    }
}
