//! The grid, and the highlights behind it.

use super::markup::{Attributes, Sender, attributes, element, group, text, words};
use super::part::Part;
use crate::editor::Editor;
use crate::ui::dom::cell_id;
use sudoku_checker::{Cell, CellSet, Digit, Report};
use yew::Html;

#[derive(Clone, Copy, PartialEq)]
struct Look {
    cell: Cell,
    digit: Option<Digit>,
    is_cursor: bool,
    is_clue: bool,
    is_repeated: bool,
    must_change: bool,
}

#[derive(PartialEq)]
pub struct Row(Vec<Look>);

pub fn board(editor: &Editor, report: Report, marked: CellSet, send: &Sender) -> Html {
    let [mut rows, mut columns, mut squares] = [[false; 9]; 3];
    let square_at = |row: usize, column: usize| (row - 1) / 3 * 3 + (column - 1) / 3;
    report.bad_rows().for_each(|row| rows[row - 1] = true);
    report
        .bad_columns()
        .for_each(|column| columns[column - 1] = true);
    report
        .bad_squares()
        .for_each(|(row, column)| squares[square_at(row, column)] = true);

    let (mut drawn_rows, mut looks) = (Vec::new(), Vec::new());
    for cell in Cell::all() {
        looks.push(Look {
            cell,
            digit: editor.puzzle().board().get(cell),
            is_cursor: cell == editor.cursor(),
            is_clue: editor.puzzle().clues().contains(cell),
            is_repeated: report.repeated_cells().contains(cell),
            must_change: marked.contains(cell),
        });
        if cell.column() == 9 {
            drawn_rows.push(Part::Row(Row(std::mem::take(&mut looks))).draw(send));
        }
    }
    group(
        "board",
        vec![
            Part::Bands("rows", rows).draw(send),
            Part::Bands("columns", columns).draw(send),
            Part::Bands("squares", squares).draw(send),
            element(
                "div",
                attributes!(
                    "role" = "grid",
                    "aria-label" = "Sudoku board",
                    "aria-describedby" = "grid-help"
                ),
                drawn_rows,
            ),
        ],
    )
}

pub fn bands(class: &str, are_bad: &[bool; 9]) -> Html {
    let mut bands = Vec::new();
    for (index, &is_bad) in are_bad.iter().enumerate() {
        let number = if class == "squares" {
            Vec::new()
        } else {
            vec![words("span", &format!("{}", index + 1))]
        };
        bands.push(group(if is_bad { "bad" } else { "" }, number));
    }
    element(
        "div",
        attributes!("class" = class, "aria-hidden" = "true"),
        bands,
    )
}

pub fn row(Row(looks): &Row) -> Html {
    element(
        "div",
        attributes!("role" = "row"),
        looks.iter().map(cell).collect(),
    )
}

fn cell(look: &Look) -> Html {
    let digit = look
        .digit
        .map(|digit| format!("{}", usize::from(digit.get())))
        .unwrap_or_default();
    let mut name = format!(
        "{}, {}",
        if digit.is_empty() { "empty" } else { &digit },
        look.cell
    );
    let mut class = String::new();
    for (applies, class_name, said) in [
        (look.is_cursor, "cursor ", ""),
        (look.is_clue, "clue ", ", clue"),
        (look.is_repeated, "repeated ", ", conflict: repeated digit"),
        (look.must_change, "must-change ", ", must change"),
    ] {
        if applies {
            class += class_name;
            name += said;
        }
    }
    let attributes: Attributes = attributes!(
        "id" = &*cell_id(look.cell),
        "role" = "gridcell",
        "class" = &class,
        "aria-label" = &name,
        // The cursor's own 0 is set by `dom::move_tab_stop`.
        "tabindex" = "-1"
    );
    element("div", attributes, vec![text(&digit)])
}
