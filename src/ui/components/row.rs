//! Nine cells. A key redraws only the rows that it changes.

use crate::editor::board::Slot;
use crate::ui::browser::cell_id;
use sudoku_checker::Cell;
use sudoku_checker::protocol::Pointer;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    None,
    Involved,
    Culprit,
}

/// Why a cell stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Pointed(Pointer),
    Changed,
    ChangesClue,
}

impl Flag {
    /// Its class, and what a screen reader says.
    fn look(self) -> (&'static str, &'static str) {
        match self {
            Self::Pointed(Pointer::MustChange) => ("marked ", "must change"),
            Self::Pointed(Pointer::ShouldHold(_)) => ("marked told ", "must change"),
            Self::Pointed(Pointer::Suspect) => ("marked ", "may be miscopied"),
            Self::Pointed(Pointer::Gap) => ("marked ", "may be missing its printed digit"),
            Self::Pointed(Pointer::LacksMark) => ("marked ", "marks leave out its digit"),
            Self::Pointed(Pointer::Target) => ("marked ", "the hint ends here"),
            Self::Pointed(Pointer::Told(_)) => ("marked told ", "the hint ends here"),
            Self::Pointed(Pointer::Solved(_)) => ("told solved ", ""),
            Self::Pointed(Pointer::Either(..)) => {
                ("marked told either ", "differs between two solutions")
            }
            Self::Changed => ("changed ", "changed"),
            Self::ChangesClue => ("marked departs ", "changes a clue"),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Look {
    pub cell: Cell,
    pub slot: Slot,
    pub is_cursor: bool,
    pub repeat: Repeat,
    pub flag: Option<Flag>,
    pub is_shaded: bool,
    /// What a hint's words call it.
    pub letter: Option<String>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub looks: [Look; 9],
}

#[component]
pub fn Row(Props { looks }: &Props) -> Html {
    html! { <div role="row">{for looks.iter().map(cell)}</div> }
}

fn cell(look: &Look) -> Html {
    let slot = look.slot;
    let digit = slot
        .digit
        .map(|digit| digit.to_string())
        .unwrap_or_default();
    let mut name = format!(
        "{}, {}",
        if digit.is_empty() { "empty" } else { &digit },
        look.cell
    );
    let (flag_class, flag_said) = look.flag.map(Flag::look).unwrap_or_default();
    let told = match look.flag {
        Some(Flag::Pointed(
            Pointer::ShouldHold(digit) | Pointer::Told(digit) | Pointer::Solved(digit),
        )) => Some(digit.to_string()),
        Some(Flag::Pointed(Pointer::Either(one, other))) => Some(format!("{one}/{other}")),
        _ => None,
    };
    let mut class = String::new();
    for (applies, class_name, said) in [
        (look.is_cursor, "cursor ", ""),
        (look.is_shaded, "shaded ", ""),
        (slot.is_clue, "clue ", "clue"),
        (slot.is_doubtful(), "doubtful ", "doubtful"),
        (
            look.repeat != Repeat::None,
            "repeated ",
            "conflict: repeated digit",
        ),
        (look.repeat == Repeat::Culprit, "culprit ", ""),
        (look.flag.is_some(), flag_class, flag_said),
    ] {
        if applies {
            class += class_name;
            name.extend([", ", said].into_iter().filter(|_| !said.is_empty()));
        }
    }
    name.extend(
        told.iter()
            .map(|digit| format!(", should hold {}", digit.replace('/', " or "))),
    );
    name.extend(
        look.letter
            .iter()
            .map(|letter| format!(", cell {letter} of the hint")),
    );
    let content = if slot.shows_marks() {
        name += ", pencil marks";
        name.extend(slot.marks().map(|mark| format!(" {mark}")));
        slot.marks()
            .map(|mark| html! { <i data-mark={mark.to_string()}>{mark.to_string()}</i> })
            .collect()
    } else {
        Html::from(digit)
    };
    // `browser/focus.rs` makes the cursor the tab stop.
    html! {
        <div
            id={cell_id(look.cell)}
            role="gridcell"
            {class}
            aria-label={name}
            data-told={told}
            tabindex="-1"
        >
            {content}
        </div>
    }
}
