//! How the types of `sudoku/`, which knows no library, go into messages and stored lists.

use crate::{Board, Candidate, Cell, CellSet, Digit, Format, Link, Marks};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

macro_rules! serialized_as {
    ($($type:ty => $plain:ty, $to:expr, $from:expr;)+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let to: fn(&Self) -> $plain = $to;
                to(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let from: fn($plain) -> Option<Self> = $from;
                from(<$plain>::deserialize(deserializer)?).ok_or_else(
                    || de::Error::custom(concat!("not a valid ", stringify!($type)))
                )
            }
        }
    )+};
}

serialized_as! {
    Digit => u8, |digit| digit.get(), Digit::new;
    Cell => u8, |cell| cell.index() as u8, |index| Cell::from_index(index.into());
    Candidate => (Cell, Digit), |candidate| (
        candidate.cell, candidate.digit
    ), |(cell, digit)| Some(Candidate { cell, digit });
    CellSet => Vec<Cell>, |cells| cells.iter().collect(), |cells| Some(cells.into_iter().collect());
    Marks => Vec<Candidate>, |marks| marks.iter().collect(), |marks| Some(
        marks.into_iter().collect()
    );
    Board => String, |board| board.to_text(Format::Line),
        |digits| super::cells::board_of_characters(digits.as_bytes()).ok();
    Link => String, ToString::to_string, |query| query.parse().ok();
}
