//! The page: `components` draw the state, and `browser` feeds it events and runs its effects.

mod browser;
mod components;

use components::{App, AppProps};

pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root_and_props(
            root,
            AppProps {
                runtime: browser::Runtime::start(),
            },
        )
        .render();
    }
}
