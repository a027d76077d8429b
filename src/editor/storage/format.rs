//! A draft as text, in version 2. Every later release must read it: see `docs/formats.md`.

use super::{Filing, Standing};
use crate::editor::draft::Draft;
use crate::editor::history::History;
use crate::editor::{Sheet, Slot};
use sudoku_checker::{Cell, Digit};

const VERSION: &str = "version 2";
/// In each direction. It is more than four whole boards, typed key by key.
const SAVED_STEPS: usize = 400;
const STANDINGS: [(Standing, &str); 4] = [
    (Standing::Passing, "passing"),
    (Standing::Linked, "linked"),
    (Standing::Opened, "opened"),
    (Standing::Edited, "edited"),
];

pub fn write(draft: &Draft) -> String {
    let Filing {
        key,
        standing,
        time,
        writer,
    } = &draft.filing;
    let (standing, rule) = (
        STANDINGS[*standing as usize].1,
        if draft.strict { "strict" } else { "lenient" },
    );
    let mut text = format!(
        "{VERSION}\n{key} {standing} {time} {writer}\n{}{} {rule}",
        draft.cursor.row(),
        draft.cursor.column()
    );
    let (past, future) = (draft.history.past(), draft.history.future());
    let mut before = &Sheet::default();
    for (role, sheets) in [
        ("\nundo", &past[past.len().saturating_sub(SAVED_STEPS)..]),
        ("\nnow", std::slice::from_ref(draft.sheet())),
        ("\nredo", &future[..future.len().min(SAVED_STEPS)]),
    ] {
        for sheet in sheets {
            text += role;
            Cell::all()
                .filter(|&cell| sheet[cell] != before[cell])
                .for_each(|cell| write_cell(&mut text, cell, sheet[cell]));
            before = sheet;
        }
    }
    text
}

fn write_cell(text: &mut String, cell: Cell, slot: Slot) {
    let figure = |number: u8| char::from(b'0' + number);
    text.extend([
        ' ',
        figure(cell.row() as u8),
        figure(cell.column() as u8),
        figure(slot.digit.map_or(0, Digit::get)),
    ]);
    text.extend(
        slot.marks()
            .map(|mark| figure(mark.get()))
            .chain(slot.is_clue.then_some('c'))
            .chain(slot.is_doubtful.then_some('?')),
    );
}

pub fn read_filing(text: &str) -> Option<Filing> {
    let mut words = text
        .strip_prefix(VERSION)?
        .strip_prefix('\n')?
        .split([' ', '\n']);
    let (key, standing) = (words.next()?.into(), words.next()?);
    let standing = STANDINGS.iter().find(|(_, name)| *name == standing)?.0;
    Some(Filing {
        key,
        standing,
        time: words.next()?.parse().ok()?,
        writer: words.next()?.parse().ok()?,
    })
}

/// `None` unless all of it is sound.
pub fn read(text: &str) -> Option<Draft> {
    let filing = read_filing(text)?;
    let mut lines = text.split('\n').skip(2);
    let (cursor, rule) = lines.next()?.split_once(' ')?;
    let (mut sheets, mut sheet, mut present) = (Vec::new(), Sheet::default(), None);
    for line in lines {
        let mut words = line.split(' ');
        match words.next()? {
            "now" => present = Some(sheets.len()),
            "undo" | "redo" => {}
            _ => return None,
        }
        for word in words {
            sheet[cell(word)?] = slot(word.get(2..)?)?;
        }
        sheets.push(sheet);
    }
    let mut draft = Draft::new(History::new(sheets, present?), rule == "strict", filing);
    draft.cursor = cell(cursor)?;
    Some(draft)
}

fn cell(word: &str) -> Option<Cell> {
    let mut figures = word
        .bytes()
        .map(|figure| usize::from(figure.wrapping_sub(b'0')));
    Cell::new(figures.next()?, figures.next()?)
}

fn slot(signs: &str) -> Option<Slot> {
    let mut slot = Slot::default();
    slot.write(
        Digit::new(signs.chars().next()?.to_digit(10)? as u8),
        signs.contains('c'),
    );
    slot.is_doubtful = signs.contains('?');
    for sign in signs
        .chars()
        .skip(1)
        .filter(|sign| !matches!(sign, 'c' | '?'))
    {
        slot.toggle_mark(Digit::from_char(sign)?);
    }
    Some(slot)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::sheet;

    /// The fixture is promised for good. A new format gets a new fixture.
    #[test]
    fn version_2_opens_whole() {
        let text = include_str!("../../../tests/fixtures/saved-version-2.txt").trim_end();
        let draft = read(text).unwrap();
        assert_eq!(
            draft.link().to_string(),
            format!("?board={:0<81}&givens={:0<81}&marks=1427&strict=1", 534, 53)
        );
        assert_eq!(
            (
                draft.cursor.index(),
                draft
                    .sheet()
                    .doubtful()
                    .iter()
                    .map(Cell::index)
                    .collect::<Vec<_>>()
            ),
            (3, vec![2])
        );
        assert_eq!(
            (draft.history.past(), draft.history.future().len()),
            (&[sheet("", ""), sheet("53", "53")][..], 1)
        );
        assert_eq!(write(&draft), text);
    }

    #[test]
    fn damage_anywhere_is_noticed() {
        let text = include_str!("../../../tests/fixtures/saved-version-2.txt").trim_end();
        for (sound, damaged) in [
            ("version 2", "version 3"),
            ("edited", "é"),
            ("now", "undo"),
            ("115c", "105c"),
            ("115c", "11"),
            ("14027", "14é"),
            ("14 strict", "14"),
        ] {
            assert_eq!(read(&text.replace(sound, damaged)), None, "{damaged}");
        }
    }
}
