//! The page: one component that owns the state, views that only draw, and adapters for the browser.

mod app;
mod dom;
mod keeper;
mod listeners;
mod message;
mod transfer;
mod view;

pub use app::App;
pub use dom::element_by_id;
