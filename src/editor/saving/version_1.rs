//! The one board that version 1 saved, as lines: `version 1`, then `undo`, `now` and `redo` from
//! oldest to newest, each with the query of a link.
//!
//! Its key is never written, because a tab of that release may still be using it.

use super::filing::{Filed, Filing, Standing};
use super::format;
use super::shelf::{PREFIX, World};
use crate::editor::board::{Draft, History, Sheet};
use sudoku_checker::{Cell, Link};

const KEY: &str = "sudoku-checker";
/// A checksum of the text that was last taken over.
const MIGRATED: &str = "sudoku-checker.migrated";

/// All that can be read of a save that has not been taken over yet, and why that is not the whole.
pub fn migrate(world: &dyn World) -> Option<(Filed, Option<&'static str>)> {
    let text = world.stored(KEY)?;
    let checksum = text
        .bytes()
        .fold(0_u32, |sum, byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        })
        .to_string();
    if world.stored(MIGRATED).as_ref() == Some(&checksum) {
        return None;
    }
    let mut filing = Filing {
        key: format!("{PREFIX}{checksum}"),
        standing: Standing::Edited,
        time: world.now(),
        ..Filing::default()
    };
    let (draft, damage) = read(&text);
    let stored = if draft.is_untouched() {
        Ok(())
    } else {
        world.store(&filing.key, &format::write(&draft, &filing))
    };
    // Until both are stored, the next visit takes it over again.
    filing.is_unsaved = stored
        .and_then(|()| world.store(MIGRATED, &checksum))
        .is_err();
    Some((
        Filed {
            draft,
            filing,
            inherited_steps: 0,
        },
        damage,
    ))
}

fn read(text: &str) -> (Draft, Option<&'static str>) {
    let Some(steps) = text.strip_prefix("version 1\n") else {
        return (Draft::default(), Some("it is damaged"));
    };
    let (mut sheets, mut present, mut damage) = (Vec::new(), None, None);
    for line in steps.lines() {
        match (line.split(' ').next(), line.parse::<Link>()) {
            (Some(role @ ("undo" | "now" | "redo")), Ok(link)) if link.puzzle.is_some() => {
                present = present.or((role == "now").then_some((sheets.len(), link.strict)));
                sheets.push(Sheet::from(link));
            }
            _ => damage = Some("a step is damaged"),
        }
    }
    let (index, strict) = present.unwrap_or((usize::MAX, false));
    let mut draft = Draft::new(History::new(sheets, index));
    draft.rule.is_strict = strict;
    draft.cursor = draft.sheet().first_empty().unwrap_or(Cell::FIRST);
    (
        draft,
        damage.or(present.is_none().then_some("its latest step is missing")),
    )
}
