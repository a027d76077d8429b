//! The list of a file's boards.

use super::markup::{
    Attributes, Sender, attributes, element, flag, group, nothing, progress, text, words,
};
use crate::editor::collection::{Change, Item, Page};
use crate::ui::message::{Command, Export};
use yew::Html;

pub fn list(page: &Page, send: &Sender) -> Html {
    let close = send.button(
        attributes!("class" = "dismiss", "aria-label" = "Close the list"),
        "×",
        Command::CloseList,
    );
    let count = match page.counting {
        Some(percent) => progress(
            "Counting solutions",
            percent,
            Command::List(Change::StopCounting),
            send,
        ),
        None if page.can_count => send.plain_button(
            "Count solutions of the unfinished",
            Command::List(Change::CountSolutions),
        ),
        None => nothing(),
    };
    // Silent while the numbers still change.
    let live: Attributes = attributes!(
        "class" = "summary",
        "aria-live" = "polite",
        "aria-busy" = flag(page.counting.is_some())
    );
    let items = match page.items.is_empty() {
        true => words("p", "None is bad."),
        false => element(
            "ul",
            attributes!(),
            page.items.iter().map(|entry| item(entry, send)).collect(),
        ),
    };
    element(
        "section",
        attributes!("class" = "boards", "aria-label" = "Imported boards"),
        vec![
            group(
                "heading",
                vec![
                    element(
                        "div",
                        live,
                        page.summary.iter().map(|line| words("p", line)).collect(),
                    ),
                    close,
                ],
            ),
            count,
            send.checkbox(
                "Show only the bad ones",
                page.is_narrowed,
                Command::List(Change::ToggleNarrowed),
            ),
            items,
            pager(page, send),
            send.plain_button(
                "Download verdicts as CSV",
                Command::Download(Export::Verdicts),
            ),
        ],
    )
}

fn item(item: &Item, send: &Sender) -> Html {
    let content = match item.board {
        Some(index) => send.button(
            attributes!("aria-current" = flag(item.is_chosen)),
            &item.text,
            Command::List(Change::Choose(index)),
        ),
        // Focusable, so that the keyboard can scroll a list of nothing else.
        None => element("p", attributes!("tabindex" = "0"), vec![text(&item.text)]),
    };
    element(
        "li",
        attributes!("class" = if item.is_bad { "bad" } else { "" }),
        vec![content],
    )
}

fn pager(page: &Page, send: &Sender) -> Html {
    if page.before + page.after == 0 {
        return nothing();
    }
    let last = page.before + page.items.len();
    group(
        "pager",
        vec![
            send.button_if(
                page.before > 0,
                "Previous",
                Command::List(Change::PreviousPage),
            ),
            words(
                "span",
                &format!("{}–{last} of {}", page.before + 1, last + page.after),
            ),
            send.button_if(page.after > 0, "Next", Command::List(Change::NextPage)),
        ],
    )
}
