//! A draft as text, in version 3, which adds words and signs to version 2. Every later release must
//! read both: see `docs/formats.md`.

use super::filing::{Filed, Filing, Standing};
use crate::editor::board::{Doubt, Draft, History, Origin, Sheet, Slot};
use sudoku_checker::EntryKey;
use sudoku_checker::protocol::{BY_OFFSET, EntryId, PhotoKey};
use sudoku_checker::{Board, Cell, Digit, Format};

const VERSION: &str = "version 3";
const EARLIER_VERSION: &str = "version 2";
/// In each direction. It is more than four whole boards, typed key by key.
pub const SAVED_STEPS: usize = 400;
/// The first with a name is the one that is read.
const STANDINGS: [(Standing, &str); 5] = [
    (Standing::Passing, "passing"),
    (Standing::Linked, "linked"),
    (Standing::Undone, "linked"),
    (Standing::Opened, "opened"),
    (Standing::Edited, "edited"),
];

// Optional words at the end of the second line.
const OWN: &str = "own";
const UNSAVED: &str = "unsaved";
const LINKS_RULE: &str = "links-rule";
const FOREIGN_CLUES: &str = "foreign-clues";
const NEXT_LIKELIEST: &str = "or=";
const PARENT: &str = "after=";
const LATER: &str = "later=";
const OTHER_RULES: &str = "other-rules";
const AGAINST: &str = "against=";
const FIELD: &str = "field=";
/// An entry of a list of version 1, by its byte in its source.
const ENTRY: &str = "entry=";
const PHOTO: &str = "photo=";
/// It comes last, and takes the rest of the line.
const NAME: &str = " name=";

pub fn write(draft: &Draft, filing: &Filing) -> String {
    let Filing {
        key, time, writer, ..
    } = filing;
    let standing = STANDINGS[filing.standing as usize].1;
    let rule = if draft.rule.is_strict {
        "strict"
    } else {
        "lenient"
    };
    let mut text = format!(
        "{VERSION}\n{key} {standing} {time} {writer}{}\n{}{} {rule}",
        optional_words(draft, filing),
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
            for cell in Cell::all().filter(|&cell| sheet[cell] != before[cell]) {
                write_cell(&mut text, cell, sheet[cell]);
            }
            before = sheet;
        }
    }
    text
}

fn optional_words(draft: &Draft, filing: &Filing) -> String {
    let flags = [
        (OWN, filing.is_own),
        (UNSAVED, filing.is_unsaved),
        (LINKS_RULE, draft.rule.is_from_link),
        (FOREIGN_CLUES, draft.origin.has_foreign_clues),
        (OTHER_RULES, draft.origin.has_other_rules),
    ];
    let mut words = String::new();
    for (flag, _) in flags.into_iter().filter(|(_, is_set)| *is_set) {
        words += &format!(" {flag}");
    }
    if let Some(parent) = filing.parent {
        words += &format!(" {PARENT}{parent}");
    }
    if let Some(later) = &filing.later {
        words += &format!(" {LATER}{later}");
    }
    if let Some(against) = draft.origin.against {
        words += &format!(" {AGAINST}{}", against.to_text(Format::Line));
    }
    if let Some(EntryId {
        list,
        key:
            EntryKey {
                source,
                table,
                row,
                column,
            },
    }) = draft.origin.entry
    {
        words += &match table {
            BY_OFFSET => format!(" {ENTRY}{list}-{source}-{row}"),
            _ => format!(" {FIELD}{list}-{source}-{table}-{row}-{column}"),
        };
    }
    if let Some(key) = draft.origin.photo {
        words += &format!(" {PHOTO}{}-{}", key.source, key.grid);
    }
    // Doubts come only with a new board, so its first sheet has them all.
    let first = draft.history.past().first().unwrap_or(draft.sheet());
    for cell in Cell::all() {
        if let Some(Doubt {
            next_likeliest: Some(digit),
            ..
        }) = draft.sheet()[cell].doubt.or(first[cell].doubt)
        {
            words += &format!(" {NEXT_LIKELIEST}{}{}{digit}", cell.row(), cell.column());
        }
    }
    if let Some(name) = &draft.origin.name {
        words += NAME;
        words.extend(
            name.chars()
                .map(|sign| if sign == '\n' { ' ' } else { sign }),
        );
    }
    words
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
            .chain(slot.is_guessed.then_some('g'))
            .chain(slot.is_doubtful().then_some('?'))
            .chain(slot.doubt.filter(|doubt| doubt.is_hidden).map(|_| 'h')),
    );
}

pub fn read_filing(text: &str) -> Option<Filing> {
    let mut words = text
        .strip_prefix(VERSION)
        .or(text.strip_prefix(EARLIER_VERSION))?
        .strip_prefix('\n')?
        .split([' ', '\n']);
    let (key, standing) = (words.next()?.into(), words.next()?);
    let standing = STANDINGS.iter().find(|(_, name)| *name == standing)?.0;
    Some(Filing {
        key,
        standing,
        time: words.next()?.parse().ok()?,
        writer: words.next()?.parse().ok()?,
        parent: heading(text)?
            .0
            .split(' ')
            .find_map(|word| word.strip_prefix(PARENT)?.parse().ok()),
        ..Filing::default()
    })
}

/// The second line's words, and the name after them.
fn heading(text: &str) -> Option<(&str, Option<&str>)> {
    let line = text.split('\n').nth(1)?;
    Some(
        line.split_once(NAME)
            .map_or((line, None), |(words, name)| (words, Some(name))),
    )
}

pub fn read_origin(text: &str) -> Option<Origin> {
    let (words, name) = heading(text)?;
    let word = |prefix| words.split(' ').find_map(|word| word.strip_prefix(prefix));
    let numbers = |prefix| {
        word(prefix)?
            .split('-')
            .map(|number| number.parse().ok())
            .collect::<Option<Vec<u64>>>()
    };
    let key = |source, place: [u64; 3]| EntryKey {
        source,
        table: place[0] as u32,
        row: place[1] as u32,
        column: place[2] as u32,
    };
    let entry = match numbers(FIELD).or(numbers(ENTRY)).as_deref() {
        Some(&[list, source, table, row, column]) => Some(EntryId {
            list,
            key: key(source, [table, row, column]),
        }),
        Some(&[list, source, offset]) => Some(EntryId {
            list,
            key: key(source, [BY_OFFSET.into(), offset, 0]),
        }),
        _ => None,
    };
    let photo = numbers(PHOTO).and_then(|numbers| {
        Some(PhotoKey {
            source: *numbers.first()?,
            grid: *numbers.get(1)? as u32,
        })
    });
    let board = |word: &str| {
        let mut board = Board::default();
        for (cell, sign) in Cell::all().zip(word.chars()) {
            board.set(cell, Digit::from_char(sign));
        }
        board
    };
    Some(Origin {
        name: name.map(Into::into),
        has_foreign_clues: word(FOREIGN_CLUES).is_some(),
        against: word(AGAINST).map(board),
        has_other_rules: word(OTHER_RULES).is_some(),
        entry,
        photo,
    })
}

/// `None` unless all of it is sound.
pub fn read(text: &str) -> Option<Filed> {
    let mut filing = read_filing(text)?;
    let mut lines = text.split('\n').skip(2);
    let (heading, _) = heading(text)?;
    let has = |flag| heading.split(' ').any(|word| word == flag);
    let mut next_likeliest = Board::default();
    for word in heading
        .split(' ')
        .filter_map(|word| word.strip_prefix(NEXT_LIKELIEST))
    {
        next_likeliest.set(cell(word)?, word.chars().last().and_then(Digit::from_char));
    }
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
            sheet[cell(word)?] = slot(word.get(2..)?, next_likeliest.get(cell(word)?))?;
        }
        sheets.push(sheet);
    }
    let mut draft = Draft::new(History::new(sheets, present?));
    draft.cursor = cell(cursor)?;
    (draft.rule.is_strict, draft.rule.is_from_link) = (rule == "strict", has(LINKS_RULE));
    draft.origin = read_origin(text)?;
    (filing.is_own, filing.is_unsaved) = (has(OWN), has(UNSAVED));
    filing.later = heading
        .split(' ')
        .find_map(|word| word.strip_prefix(LATER))
        .map(Into::into);
    filing.stored_as = (draft.history.checksum(), filing.time);
    Some(Filed {
        draft,
        filing,
        inherited_steps: 0,
    })
}

fn cell(word: &str) -> Option<Cell> {
    let mut figures = word
        .bytes()
        .map(|figure| usize::from(figure.wrapping_sub(b'0')));
    Cell::new(figures.next()?, figures.next()?)
}

fn slot(signs: &str, next_likeliest: Option<Digit>) -> Option<Slot> {
    let mut slot = Slot::default();
    slot.write(
        Digit::new(signs.chars().next()?.to_digit(10)? as u8),
        signs.contains('c'),
    );
    slot.is_guessed = signs.contains('g');
    slot.doubt = signs.contains('?').then_some(Doubt {
        next_likeliest,
        is_hidden: signs.contains('h'),
    });
    for sign in signs
        .chars()
        .skip(1)
        .filter(|sign| !matches!(sign, 'c' | 'g' | '?' | 'h'))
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
        let Filed { draft, filing, .. } = read(text).unwrap();
        assert_eq!(
            draft.link().to_string(),
            format!(
                "?board={:0<81}&givens={:0<81}&marks=1427&doubts=130&strict=1",
                534, 53
            )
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
        assert_eq!(
            write(&draft, &filing),
            text.replace(EARLIER_VERSION, VERSION)
        );
    }

    #[test]
    fn the_optional_words_come_back_and_stand_only_on_the_second_line() {
        let text =
            include_str!("../../../tests/fixtures/saved-version-2-with-words.txt").trim_end();
        let Filed { draft, filing, .. } = read(text).unwrap();
        assert!(
            draft.link().to_string().contains("&doubts=139&")
                && draft.rule.is_from_link
                && draft.origin.has_foreign_clues
        );
        assert_eq!(draft.origin.name.as_deref(), Some("Ada name=own unsaved"));
        assert!(!filing.is_own && !filing.is_unsaved);
        assert_eq!(
            write(&draft, &filing),
            text.replace(EARLIER_VERSION, VERSION)
        );
    }

    #[test]
    fn version_3_opens_whole() {
        let text = include_str!("../../../tests/fixtures/saved-version-3.txt").trim_end();
        let Filed { draft, filing, .. } = read(text).unwrap();
        let link = draft.link();
        let key = EntryKey {
            source: 8,
            table: BY_OFFSET,
            row: 1,
            column: 0,
        };
        assert_eq!(
            (
                link.guessed.len(),
                link.hidden.len(),
                link.against.unwrap().digits(),
                link.has_other_rules
            ),
            (1, 1, 2, true)
        );
        assert_eq!(
            (draft.origin.entry, draft.origin.photo),
            (
                Some(EntryId { list: 7, key }),
                Some(PhotoKey { source: 8, grid: 1 })
            )
        );
        assert_eq!(write(&draft, &filing), text.replace(" from=5", ""));
    }

    #[test]
    fn a_board_keeps_its_field_and_its_kin() {
        let text =
            include_str!("../../../tests/fixtures/saved-version-3-with-field.txt").trim_end();
        let Filed { draft, filing, .. } = read(text).unwrap();
        let key = draft.origin.entry.unwrap().key;
        assert_eq!((key.source, key.table, key.row, key.column), (8, 0, 3, 1));
        assert_eq!(
            (filing.parent, filing.later.as_deref()),
            (Some(5), Some("sudoku-checker.board.10-2"))
        );
        assert_eq!(write(&draft, &filing), text);
    }

    #[test]
    fn damage_anywhere_is_noticed() {
        let text = include_str!("../../../tests/fixtures/saved-version-2.txt").trim_end();
        for (sound, damaged) in [
            ("version 2", "version 4"),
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
