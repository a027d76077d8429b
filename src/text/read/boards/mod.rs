//! From rows to boards. `gather` collects rows of one shape in a `block`, which cuts them into
//! parts. `lanes` proposes which rows and columns of a `part` are cells, and `choose` accepts a
//! reading only if no rival gives another board.

mod block;
pub mod choose;
pub mod gather;
mod lanes;
mod part;
