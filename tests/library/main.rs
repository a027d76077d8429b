//! The library, through its public names alone.

mod api;
mod check;
mod diagnose;
mod formats;
mod layouts;
mod links;
mod refusals;
mod round_trips;
mod shared_cases;
mod support;
