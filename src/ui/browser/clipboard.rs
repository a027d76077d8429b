//! The clipboard, in and out.

use super::{Runtime, files};
use crate::editor::Event;
use gloo::utils::window;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{DataTransfer, DomParser, Element, File, HtmlTableCellElement, SupportedType};

/// Parsing more would block the page, and a sheet this large has lost no edges that matter.
const LONGEST_HTML: usize = 500_000;

pub fn take(runtime: &Rc<Runtime>, transfer: &DataTransfer) {
    let data = |kind| transfer.get_data(kind).unwrap_or_default();
    let (text, files, table) = (
        data("text/plain"),
        files::files_of(transfer.files()),
        table_text(&data("text/html")),
    );
    // A file manager adds the files' names as text.
    let is_just_files =
        !files.is_empty() && (text.is_empty() || text.lines().eq(files.iter().map(File::name)));
    if is_just_files && table.is_none() {
        return files::take_files(runtime, files);
    }
    let picture = files
        .into_iter()
        .next()
        .filter(files::is_picture)
        .map(files::picture_file);
    runtime.send(Event::Pasted {
        text,
        table,
        picture,
    });
}

/// The cells between tabs, a row to a line. LibreOffice keeps empty outer rows and columns in the
/// HTML alone. `None` without a table, or if cells are merged.
fn table_text(html: &str) -> Option<String> {
    if html.is_empty() || html.len() > LONGEST_HTML {
        return None;
    }
    // Even in an inert document, a style is reported as a breach of the page's policy.
    let html = html.replace("style", "x-style").replace("STYLE", "x-style");
    let document = DomParser::new()
        .ok()?
        .parse_from_string(&html, SupportedType::TextHtml)
        .ok()?;
    let rows = document.get_elements_by_tag_name("tr");
    let lines: Vec<_> = (0..rows.length())
        .map(|index| row_text(&rows.item(index)?))
        .collect::<Option<_>>()?;
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn row_text(row: &Element) -> Option<String> {
    let text = |cell: HtmlTableCellElement| {
        // Breaks in the source are no rows or columns, but must not join two digits either.
        (cell.col_span() == 1 && cell.row_span() == 1).then(|| {
            cell.text_content()
                .unwrap_or_default()
                .replace(['\t', '\n', '\r'], " ")
        })
    };
    let cells = std::iter::successors(row.first_element_child(), Element::next_element_sibling);
    Some(
        cells
            .filter_map(|cell| cell.dyn_into().ok())
            .map(text)
            .collect::<Option<Vec<_>>>()?
            .join("\t"),
    )
}

pub fn copy(runtime: &Rc<Runtime>, text: String) {
    let clipboard = window().navigator().clipboard();
    // It is absent on plain http.
    if !clipboard.is_object() {
        return runtime.send(Event::CopyFailed(text));
    }
    let written = clipboard.write_text(&text);
    let [success, failure] = [Event::Copied, Event::CopyFailed(text)].map(|event| {
        let runtime = runtime.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |_| runtime.send(event.clone()))
    });
    let _ = written.then2(&success, &failure);
    success.forget();
    failure.forget();
}
