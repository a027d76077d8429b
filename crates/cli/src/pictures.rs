//! A picture, as a table with remarks on what is unsure in it.

use crate::input::Options;
use sudoku_checker::{Cell, Table};
use sudoku_checker_picture::{Picture, Scan};

pub fn read(file: &[u8], options: &Options) -> Table {
    let scans = Picture::decode(file).and_then(|picture| {
        if options.every_grid {
            picture.read_all()
        } else {
            Ok(vec![picture.read()?])
        }
    });
    let scans = match scans {
        Ok(scans) => scans,
        Err(error) => return Table::of_picture(Err(error.to_string())),
    };
    let mut table = Table::of_picture(Ok(scans.iter().map(Scan::link).collect()));
    for (scan, number) in scans.iter().zip(1..) {
        let subject = if scans.len() > 1 {
            format!("grid {number}: ")
        } else {
            String::new()
        };
        match scan.link().has_other_rules && !options.rules.is_classic {
            true => table
                .remarks
                .push(format!("{subject}--classic judges it all the same")),
            false => table
                .remarks
                .extend(notes_on(scan).map(|note| format!("{subject}{note}"))),
        }
    }
    table
        .remarks
        .extend(match scans.first().map_or(0, Scan::other_grids) {
            0 => None,
            count if options.every_grid => Some(format!(
                "smaller grids or grids without digits left out: {count}"
            )),
            count => Some(format!(
                "other grids left out: {count}. --every-grid judges those of about this size"
            )),
        });
    table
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
