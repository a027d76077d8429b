//! The address bar.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::PerformanceNavigation;

/// Without the query and the fragment.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// The query and the fragment.
pub fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// Adds no history entry. Safari refuses when it is asked too often.
pub fn set(query: &str) -> Result<(), JsValue> {
    if current() == query {
        return Ok(());
    }
    window()
        .history()?
        .replace_state_with_url(&JsValue::NULL, "", Some(query))
}

pub fn is_reload() -> bool {
    window().performance().is_some_and(|performance| {
        performance.navigation().type_() == PerformanceNavigation::TYPE_RELOAD
    })
}
