//! The clipboard, in and out, and the system's share sheet.

use super::{Runtime, files, snapshot};
use crate::editor::Event;
use crate::editor::sharing::Snapshot;
use gloo::utils::window;
use js_sys::{Array, Object, Reflect};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardItem, DataTransfer, DomParser, Element, File, HtmlTableCellElement, ShareData,
    SupportedType,
};
use yew::platform::spawn_local;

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
        .filter(files::seems_a_picture)
        .map(files::held);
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
    let (written, runtime) = (JsFuture::from(clipboard.write_text(&text)), runtime.clone());
    spawn_local(async move {
        runtime.send(if written.await.is_ok() {
            Event::Copied
        } else {
            Event::CopyFailed(text)
        })
    });
}

/// Where the clipboard takes no picture, it is downloaded.
pub fn copy_picture(runtime: &Rc<Runtime>, snapshot: &Snapshot) {
    let (Some(png), runtime) = (snapshot::png(snapshot), runtime.clone()) else {
        return;
    };
    // Safari takes it only during the click, and so as a promise.
    let write = || -> Result<JsFuture, JsValue> {
        let kinds = Object::new();
        Reflect::set(&kinds, &"image/png".into(), &png)?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&kinds)?;
        Ok(window()
            .navigator()
            .clipboard()
            .write(&Array::of1(&item))
            .into())
    };
    let written = write();
    spawn_local(async move {
        if let Ok(written) = written
            && written.await.is_ok()
        {
            runtime.send(Event::Copied);
        } else if let Ok(file) = JsFuture::from(png).await {
            files::save_as("sudoku.png", file.unchecked_ref());
        }
    });
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn share(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    let shared = JsFuture::from(window().navigator().share_with_data(&data));
    // It fails when the user closes the sheet.
    spawn_local(async { drop(shared.await) });
}
