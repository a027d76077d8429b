//! The worker that opens workbooks. It is loaded on first use.

use sudoku_checker::protocol::Incoming;
use sudoku_checker::protocol::port::{bytes_of, serve};
use sudoku_checker::{SIZE_LIMIT, worksheets};

fn main() {
    serve(async |_, (): (), file| {
        let bytes = match &file {
            Some(file) => bytes_of(file, SIZE_LIMIT + 1).await.unwrap_or_default(),
            None => Vec::new(),
        };
        let refused = |error: sudoku_checker::ReadError| Incoming::Refused {
            cause: error.to_string(),
            is_open: false,
        };
        (
            worksheets(&bytes).map_or_else(refused, Incoming::Sheets),
            None,
        )
    });
}
