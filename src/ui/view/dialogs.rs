//! The Import and Export dialogs.

use super::markup::{
    Attributes, Sender, attributes, element, fragment, group, nothing, text, text_box, words,
};
use super::part::Part;
use crate::ui::dom::IMPORT_BOX;
use crate::ui::message::{Command, Dialog, Export};
use sudoku_checker::Format;
use yew::Html;

/// The import form is always there, so that its text outlasts the dialog.
pub fn dialogs(open: Option<Dialog>, has_list: bool, notice: Html, send: &Sender) -> Html {
    let (import_notice, export_content) = match open {
        Some(Dialog::Export) => (nothing(), vec![export_form(has_list, send), notice]),
        _ => (notice, Vec::new()),
    };
    let import_content = vec![Part::ImportForm.draw(send), import_notice];
    fragment(vec![
        element(
            "dialog",
            attributes!("id" = Dialog::Import.id(), "aria-label" = "Import a board"),
            import_content,
        ),
        element(
            "dialog",
            attributes!(
                "id" = Dialog::Export.id(),
                "aria-label" = "Export the board"
            ),
            export_content,
        ),
    ])
}

pub fn import_form(send: &Sender) -> Html {
    let attributes: Attributes = attributes!(
        "id" = IMPORT_BOX,
        "rows" = "11",
        "wrap" = "off",
        "spellcheck" = "false",
        "autocapitalize" = "off"
    );
    let hint = text(
        "Paste a line of 81 cells, a grid, an array, a table or a link. Many boards at once are fine.",
    );
    let picker = element("input", attributes!("type" = "file"), Vec::new());
    fragment(vec![
        words("h2", "Import a board"),
        element("label", attributes!("for" = IMPORT_BOX), vec![hint]),
        text_box(attributes, ""),
        element(
            "label",
            attributes!("class" = "picker"),
            vec![text("Or open a file"), picker],
        ),
        group(
            "actions",
            vec![
                send.plain_button("Close", Command::CloseDialog),
                send.button(
                    attributes!("class" = "primary"),
                    "Import",
                    Command::ImportTextBox,
                ),
            ],
        ),
    ])
}

fn export_form(has_list: bool, send: &Sender) -> Html {
    let choices = [
        ("Line", "530070000600195…", Export::Board(Format::Line)),
        (
            "Printout",
            "5 3 . | . 7 . | …",
            Export::Board(Format::Printout),
        ),
        ("CSV", "5,3,0,0,7,0,0,0,0", Export::Board(Format::Csv)),
        (
            "Nested list",
            "[[5, 3, 0, 0, 7, …",
            Export::Board(Format::NestedList),
        ),
        ("Report", "as under the grid", Export::Report),
        ("Verdicts", "of the list, as CSV", Export::Verdicts),
    ];
    let mut rows = vec![words("h2", "Export the board")];
    for (name, sample, export) in choices.into_iter().take(5 + usize::from(has_list)) {
        let button = |verb: &str, command| {
            send.button(
                attributes!("aria-label" = &format!("{verb} {name}")),
                verb,
                command,
            )
        };
        let copy = if export == Export::Verdicts {
            nothing()
        } else {
            button("Copy", Command::Copy(export))
        };
        let download = button("Download", Command::Download(export));
        rows.push(group(
            "choice",
            vec![
                element("p", attributes!(), vec![text(name), words("small", sample)]),
                copy,
                download,
            ],
        ));
    }
    rows.push(group(
        "actions",
        vec![send.plain_button("Close", Command::CloseDialog)],
    ));
    fragment(rows)
}
