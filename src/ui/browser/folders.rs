//! Dropped folders, as the files in them.

use super::{Runtime, files};
use crate::editor::Event;
use crate::editor::board::{File, Handle};
use crate::editor::import::MOST_FILES;
use js_sys::{Array, Function, Promise};
use std::rc::Rc;
use sudoku_checker::is_hidden;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

/// False unless some item is a folder. The items can be asked for only during the drop.
pub fn take(runtime: &Rc<Runtime>, transfer: &DataTransfer) -> bool {
    let items = (0..).map_while(|index| transfer.items().get(index));
    let mut waiting: Vec<_> = items
        .filter_map(|item| item.webkit_get_as_entry().ok()?)
        .collect();
    if !waiting.iter().any(FileSystemEntry::is_directory) {
        return false;
    }
    let runtime = runtime.clone();
    waiting.reverse();
    yew::platform::spawn_local(async move {
        let mut found = Vec::new();
        while let Some(entry) = waiting.pop().filter(|_| found.len() <= MOST_FILES) {
            let path = entry.full_path();
            let name = path.trim_start_matches('/');
            // What cannot be opened goes on without its bytes, and the list says so.
            let unopened = || File {
                name: name.into(),
                handle: Handle::new(()),
            };
            if entry.is_file() {
                let entry: FileSystemFileEntry = entry.unchecked_into();
                let file =
                    called(|give, fail| entry.file_with_callback_and_callback(&give, &fail)).await;
                found.push(file.map_or_else(
                    |_| unopened(),
                    |file| files::named(name, file.unchecked_into()),
                ));
            } else if add_children(entry.unchecked_ref(), &mut waiting)
                .await
                .is_err()
            {
                found.push(unopened());
            }
        }
        runtime.send(Event::Files(found));
    });
    true
}

/// So that they come off the end in the order of their names.
async fn add_children(
    folder: &FileSystemDirectoryEntry,
    waiting: &mut Vec<FileSystemEntry>,
) -> Result<(), JsValue> {
    let (reader, start) = (folder.create_reader(), waiting.len());
    loop {
        let ask = |give: Function, fail: Function| {
            reader
                .read_entries_with_callback_and_callback(&give, &fail)
                .unwrap_or_default()
        };
        let some: Array = called(ask).await?.unchecked_into();
        if some.length() == 0 {
            return Ok(());
        }
        for child in some
            .iter()
            .map(FileSystemEntry::unchecked_from_js)
            .filter(|child| !is_hidden(&child.name()))
        {
            let place = waiting[start..].partition_point(|other| other.name() > child.name());
            waiting.insert(start + place, child);
        }
    }
}

fn called(mut ask: impl FnMut(Function, Function)) -> JsFuture {
    Promise::new(&mut ask).into()
}
