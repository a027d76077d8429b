//! The keypad, the diagnosis and the buttons.

use super::markup::{Sender, attributes, element, fragment, group, nothing, progress, text, words};
use super::part::Part;
use crate::editor::advice::{Advice, Step};
use crate::editor::{Action, EXAMPLES, Editor};
use crate::ui::message::{Command, Dialog, Export};
use sudoku_checker::{Digit, Puzzle};
use yew::Html;

#[derive(PartialEq)]
pub struct Tools {
    can_undo: bool,
    can_redo: bool,
    has_clues: bool,
    is_strict: bool,
}

pub fn controls(editor: &Editor, advice: Option<&Advice>, send: &Sender) -> Html {
    let (clues, candidate) = (editor.puzzle().clues(), editor.clue_candidate());
    let label = if candidate.is_some_and(|cell| clues.contains(cell)) {
        "Unmark clue"
    } else {
        "Mark clue"
    };
    let mark = send.button_if(
        candidate.is_some(),
        label,
        Command::Edit(Action::ToggleClue),
    );
    let keypad = vec![Part::Keypad.draw(send), mark];
    let tools = Tools {
        can_undo: editor.can_undo(),
        can_redo: editor.can_redo(),
        has_clues: !clues.is_empty(),
        is_strict: editor.is_strict(),
    };
    group(
        "controls",
        vec![
            element(
                "div",
                attributes!(
                    "class" = "keypad",
                    "role" = "group",
                    "aria-label" = "Keypad"
                ),
                keypad,
            ),
            diagnosis(advice, send),
            Part::Tools(tools).draw(send),
        ],
    )
}

pub fn keypad(send: &Sender) -> Html {
    let mut keys = Vec::new();
    for value in 1..10_usize {
        let action = Action::Type(Digit::new(value as u8));
        keys.push(send.button(
            attributes!("class" = "digit"),
            &format!("{value}"),
            Command::Edit(action),
        ));
    }
    keys.push(send.plain_button("Blank", Command::Edit(Action::Type(None))));
    keys.push(send.plain_button("Erase", Command::Edit(Action::Backspace)));
    fragment(keys)
}

fn diagnosis(advice: Option<&Advice>, send: &Sender) -> Html {
    let mut paragraphs = Vec::new();
    for paragraph in advice.map(Advice::paragraphs).unwrap_or_default() {
        // The line break keeps sentences apart for whatever reads the text without its markup.
        paragraphs.push(words("p", &paragraph));
        paragraphs.push(text("\n"));
    }
    paragraphs.pop();
    let next = match (
        advice.and_then(Advice::progress),
        advice.and_then(Advice::step),
    ) {
        (Some(percent), _) => progress("Searching", percent, Command::StopSearch, send),
        (_, Some(step)) => {
            let label = match step {
                Step::Verdict => "Show where",
                Step::Where => "Show digits",
                Step::Digits => "Apply",
            };
            send.plain_button(label, Command::GoOn(step))
        }
        _ => nothing(),
    };
    let answer = element(
        "div",
        attributes!("id" = "diagnosis", "aria-live" = "polite"),
        paragraphs,
    );
    let card = group(
        if advice.is_some() { "answer" } else { "" },
        vec![answer, next],
    );
    group(
        "advice",
        vec![send.plain_button("Am I on track?", Command::Ask), card],
    )
}

pub fn tools(tools: &Tools, send: &Sender) -> Html {
    let (lock_label, lock) = match tools.has_clues {
        true => ("Unlock clues", Action::UnlockClues),
        false => ("Lock clues", Action::LockClues),
    };
    let buttons = vec![
        send.button_if(tools.can_undo, "Undo", Command::Edit(Action::Undo)),
        send.button_if(tools.can_redo, "Redo", Command::Edit(Action::Redo)),
        send.plain_button("Clear", Command::Edit(Action::Load(Puzzle::default()))),
        send.plain_button("Import", Command::Open(Dialog::Import)),
        send.plain_button("Export", Command::Open(Dialog::Export)),
        send.plain_button(lock_label, Command::Edit(lock)),
        send.button(
            attributes!("class" = "primary"),
            "Copy link",
            Command::Copy(Export::Link),
        ),
    ];
    let mut examples = vec![words("span", "Try an example:")];
    for (index, (name, _)) in EXAMPLES.iter().enumerate() {
        examples.push(send.plain_button(name, Command::LoadExample(index)));
    }
    fragment(vec![
        group("tools", buttons),
        send.checkbox(
            "Count empty cells as mistakes",
            tools.is_strict,
            Command::Edit(Action::ToggleStrict),
        ),
        group("examples", examples),
    ])
}
