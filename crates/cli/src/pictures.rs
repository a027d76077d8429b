//! A picture, as entries and as notes on what is unsure in it.

use crate::input::Options;
use sudoku_checker::{Cell, Entry};
use sudoku_checker_picture::{Picture, PictureError, Scan};

pub const OTHER_RULES: &str = "the puzzle seems to have other rules, so a classic verdict could be wrong. --classic judges it all the same";

pub fn read(file: &[u8], options: &Options) -> Result<(Vec<Entry>, Vec<String>), PictureError> {
    let picture = Picture::decode(file)?;
    let scans = if options.every_grid {
        picture.read_all()?
    } else {
        vec![picture.read()?]
    };
    let (mut entries, mut notes) = (Vec::new(), Vec::new());
    for (scan, number) in scans.iter().zip(1..) {
        let name = (scans.len() > 1).then(|| format!("grid {number}"));
        let mut link = scan.link();
        let entry = match std::mem::take(&mut link.has_other_rules) && !options.classic {
            true => Entry::refused(OTHER_RULES),
            false => {
                let subject = name
                    .as_ref()
                    .map(|name| format!("{name}: "))
                    .unwrap_or_default();
                notes.extend(notes_on(scan).map(|note| format!("{subject}{note}")));
                link.into()
            }
        };
        entries.push(name.iter().fold(entry, |entry, name| entry.named(name)));
    }
    notes.extend(match scans.first().map_or(0, Scan::other_grids) {
        0 => None,
        count if options.every_grid => Some(format!(
            "smaller grids or grids without digits left out: {count}"
        )),
        count => Some(format!(
            "other grids left out: {count}. --every-grid judges those of about this size"
        )),
    });
    Ok((entries, notes))
}

fn notes_on(scan: &Scan) -> impl Iterator<Item = String> {
    let doubt = |cell: Cell| {
        let reading = scan
            .puzzle()
            .board()
            .get(cell)
            .map_or("empty".into(), |digit| digit.to_string());
        format!("{cell} is doubtful, and was read as {reading}")
    };
    let note = |cell| format!("{cell} holds handwritten notes, which were left out");
    scan.doubtful()
        .iter()
        .map(doubt)
        .chain(scan.noted().iter().map(note))
}
