//! The worker that opens zips, workbooks, arrays and HTML. It is loaded on first use.

use sudoku_checker::protocol::port::{bytes_of, serve};
use sudoku_checker::protocol::{Incoming, UNOPENED};
use sudoku_checker::{SIZE_LIMIT, open};

fn main() {
    serve(async |_, name: String, file| {
        let bytes = match &file {
            Some(file) => bytes_of(file, SIZE_LIMIT + 1).await,
            None => None,
        };
        let unopened = Incoming::Refused {
            cause: UNOPENED.into(),
            is_open: false,
        };
        (
            bytes.map_or(unopened, |bytes| Incoming::Parts(open(&name, &bytes))),
            None,
        )
    });
}
