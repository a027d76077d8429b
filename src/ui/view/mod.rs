//! Draws the state. Nothing here changes it.

mod controls;
mod dialogs;
mod grid;
mod list;
mod markup;
mod part;

use super::App;
use super::dom::COPY_BOX;
use super::message::{Command, Notice};
use markup::{Sender, attributes, element, group, nothing, progress, text, words};
use part::Part;
use sudoku_checker::{Report, Verdict};
use yew::Html;

pub fn page(app: &App) -> Html {
    let (editor, send) = (app.editor(), &Sender(app.send.clone()));
    let marked = app.advice.as_ref().map(|advice| advice.marked_cells());
    let report = editor.report();
    let list = app
        .collection
        .as_ref()
        .map(|collection| Part::List(collection.page()).draw(send));
    let (on_page, in_dialog) = match app.dialog {
        None => (notice(app, send), nothing()),
        Some(_) => (nothing(), notice(app, send)),
    };
    group(
        if list.is_some() {
            "page has-list"
        } else {
            "page"
        },
        vec![
            group(
                "checker",
                vec![
                    grid::board(&editor, report, marked.unwrap_or_default(), send),
                    report_card(report),
                ],
            ),
            controls::controls(&editor, app.advice.as_ref(), send),
            list.unwrap_or_default(),
            on_page,
            dialogs::dialogs(app.dialog, app.collection.is_some(), in_dialog, send),
        ],
    )
}

fn report_card(report: Report) -> Html {
    let class = match report.verdict() {
        Verdict::Ok => "ok",
        Verdict::Bad => "bad",
        Verdict::Unfinished => "unfinished",
    };
    // A square's name, such as "(7, 4)", must not break at its space.
    let (mut pieces, mut piece) = (Vec::new(), String::new());
    for character in format!("{report}").chars() {
        if character == '(' && piece.ends_with(' ') {
            pieces.push(text(&std::mem::take(&mut piece)));
        }
        piece.push(character);
        if character == ')' && piece.starts_with('(') {
            pieces.push(words("span", &std::mem::take(&mut piece)));
        }
    }
    pieces.push(text(&piece));
    element(
        "div",
        attributes!(
            "id" = "report",
            "class" = class,
            "aria-live" = "polite",
            "aria-atomic" = "true"
        ),
        pieces,
    )
}

/// The live region is always there, because one that arrives with its text is not read out.
fn notice(app: &App, send: &Sender) -> Html {
    let (mut info, mut other) = ("", nothing());
    let class = match &app.notice {
        _ if app.incoming.is_some() => "notice",
        None => "notice empty",
        Some(Notice::Info(message)) => {
            info = message;
            "notice"
        }
        Some(Notice::Error(message)) => {
            other = element("p", attributes!("role" = "alert"), vec![text(message)]);
            "notice error"
        }
        Some(Notice::CopyByHand(content)) => {
            info = "The browser would not copy this. It is selected, so copy it yourself.";
            other = markup::text_box(
                attributes!(
                    "id" = COPY_BOX,
                    "aria-label" = "Text to copy",
                    "readonly" = ""
                ),
                content,
            );
            "notice"
        }
    };
    let end = match &app.incoming {
        Some(incoming) => progress(
            "Reading",
            incoming.import.percent(),
            Command::StopImport,
            send,
        ),
        None if app.notice.is_some() => send.button(
            attributes!("class" = "dismiss", "aria-label" = "Dismiss"),
            "×",
            Command::Dismiss,
        ),
        None => nothing(),
    };
    let info = element("p", attributes!("role" = "status"), vec![text(info)]);
    group(class, vec![group("message", vec![info, other]), end])
}
