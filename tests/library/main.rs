//! The library, through its public names alone.

// Tells clippy that the helpers may unwrap, as the tests do.
#![cfg(test)]

mod api;
mod check;
mod classes;
mod diagnose;
mod files;

mod formats;
mod hints;
mod layouts;
mod links;
mod lists;
mod records;
mod refusals;
mod round_trips;
mod shared_cases;
mod slips;
mod strategies;
mod support;
mod tables;
