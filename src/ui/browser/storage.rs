//! Local storage for the recent boards, and session storage for this tab. Either may be missing.

use crate::editor::saving::{NotStored, World};
use gloo::utils::window;
use web_sys::Storage;

const TAB: &str = "sudoku-checker.tab";

pub struct Browser;

impl World for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn keys(&self) -> Vec<String> {
        let Some(local) = local() else {
            return Vec::new();
        };
        (0..).map_while(|index| local.key(index).ok()?).collect()
    }

    fn stored(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn store(&self, key: &str, value: &str) -> Result<(), NotStored> {
        local()
            .and_then(|local| local.set_item(key, value).ok())
            .ok_or(NotStored)
    }

    fn remove(&self, key: &str) {
        local().map(|local| local.remove_item(key));
    }
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn tab() -> Option<String> {
    session()?.get_item(TAB).ok()?
}

/// An outdated record is worse than none, since a reload trusts it over the address.
pub fn store_tab(text: &str) {
    session().map(|session| {
        session
            .set_item(TAB, text)
            .or_else(|_| session.remove_item(TAB))
    });
}

/// The browser may say no, and on plain http cannot be asked.
pub fn persist() {
    let storage = window().navigator().storage();
    if storage.is_object()
        && let Ok(answer) = storage.persist()
    {
        yew::platform::spawn_local(async {
            drop(wasm_bindgen_futures::JsFuture::from(answer).await)
        });
    }
}
