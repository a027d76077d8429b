//! Reads labelled pictures, and prints how well and how fast, for each set.
//!
//!     cargo bench -p sudoku-checker-picture -- [--all] [--faults] [--damaged] [--only=PREFIX]
//! [FOLDER]
//!
//! The folder holds `labels.json`, and is `../shared/pictures` by default. Without `--all`, the
//! pictures that the model was trained on are left out. `--faults` names each one that is misread.
//! `--damaged` spoils every third photo that is read exactly, in each of five ways, and reads
//! those.

#[path = "../tests/reader/measure/mod.rs"]
mod measure;

use measure::{Damage, Label, Outcome, Tally, shared_folder};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use sudoku_checker_picture::Picture;

const PHOTOS: [&str; 5] = ["printed", "pen", "pencilled", "hands", "solved"];

fn damaged(picture: &Picture, label: &Label, seed: usize) -> Vec<(String, Picture)> {
    let scan = (seed.is_multiple_of(3) && PHOTOS.contains(&label.set()))
        .then(|| picture.read().ok())
        .flatten();
    let Some(scan) = scan.filter(|scan| label.board.parse() == Ok(*scan.puzzle().board())) else {
        return Vec::new();
    };
    let spoilt = |damage: Damage| {
        Some((
            format!("{damage:?}"),
            damage.done_to(picture, scan.corners(), seed)?,
        ))
    };
    Damage::ALL.into_iter().filter_map(spoilt).collect()
}

fn main() -> Outcome {
    let (flags, folders): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let prefixes: Vec<_> = flags
        .iter()
        .filter_map(|flag| flag.strip_prefix("--only="))
        .collect();
    let folder = folders.first().map_or_else(shared_folder, PathBuf::from);
    if !folder.exists() {
        println!("skipped: the folder of labelled pictures is missing");
        return Ok(());
    }
    let mut labels = Label::all_in(&folder)?;
    labels.retain(|label| has("--all") || label.is_held_out());
    labels.retain(|label| {
        prefixes.is_empty() || prefixes.iter().any(|prefix| label.file.starts_with(prefix))
    });
    let mut sets: BTreeMap<String, (Tally, Duration)> = BTreeMap::new();
    for (index, label) in labels.iter().enumerate() {
        let picture = label.picture(&folder)?;
        let pictures = match has("--damaged") {
            true => damaged(&picture, label, index),
            false => vec![(label.set().into(), picture)],
        };
        for (set, picture) in pictures {
            let ((tally, time), start) = (sets.entry(set.clone()).or_default(), Instant::now());
            let faults = tally.add(&picture, label)?;
            *time += start.elapsed();
            if has("--faults") && !faults.is_empty() {
                println!("{set}: {}: {}", label.file, faults.join(", "));
            }
        }
    }
    for (set, (tally, time)) in sets {
        println!("{set}: {tally}, {:.0?} each", time / tally.read.1 as u32);
    }
    Ok(())
}
