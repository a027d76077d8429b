//! What the report and the keypad mean, on one phone screen.

use yew::prelude::*;

const TERMS: [(&str, &str); 7] = [
    (
        "Square",
        "A 3x3 block, named by its top left cell. Square (7, 4) starts in row 7, column 4.",
    ),
    ("Answer", "A digit writes your own answer, and moves on."),
    (
        "Clue",
        "A digit writes a printed digit. Answers cannot change it.",
    ),
    ("Pencil", "A digit adds a small mark, or removes it."),
    ("Blank", "Leaves the cell empty, and moves on."),
    ("Erase", "Takes back the last digit, or empties the cell."),
    (
        "Stuck?",
        "Ask Am I on track? for a hint. More has Show this cell and Show solution.",
    ),
];

pub fn help() -> Html {
    html! {
        <div class="help">
            <p>{"Photograph, paste or type a board. A row, column or square is bad if a digit \
                repeats in it. It turns red, and the report under the grid names it."}</p>
            <dl>for (term, meaning) in TERMS { <dt>{term}</dt><dd>{meaning}</dd> }</dl>
        </div>
    }
}
