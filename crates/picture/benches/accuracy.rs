//! Reads labelled pictures, and prints how well and how fast, for each set.
//!
//!     cargo bench -p sudoku-checker-picture -- [--all] [--faults] [FOLDER]
//!
//! The folder holds `labels.json`, and is `../shared/pictures` by default. Without `--all`, the
//! pictures that the model was trained on are left out. `--faults` names each one that is misread.

use serde_json::Value;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use sudoku_checker::{Board, Cell};
use sudoku_checker_picture::{Picture, Scan};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Default)]
struct Tally {
    pictures: usize,
    read: usize,
    exact: usize,
    undoubted: usize,
    questions: usize,
    digits: usize,
    right_kinds: usize,
    time: Duration,
}

impl Tally {
    /// Gives the cells that are wrong, and those of the wrong kind.
    fn add(&mut self, scan: &Scan, label: &Value) -> Outcome<[Vec<Cell>; 2]> {
        let board = |field: &str| label[field].as_str().map(str::parse::<Board>).transpose();
        let (truth, puzzle) = (board("board")?.unwrap_or_default(), scan.puzzle());
        let wrong: Vec<_> = Cell::all()
            .filter(|&cell| puzzle.board().get(cell) != truth.get(cell))
            .collect();
        self.read += 1;
        self.exact += usize::from(wrong.is_empty());
        self.undoubted += usize::from(wrong.iter().any(|&cell| !scan.doubtful().contains(cell)));
        self.questions += scan.doubtful().len();
        let Some(givens) = board("givens")? else {
            return Ok([wrong, Vec::new()]);
        };
        let miscast: Vec<_> = truth
            .filled()
            .iter()
            .filter(|&cell| puzzle.clues().contains(cell) != givens.get(cell).is_some())
            .collect();
        self.digits += truth.filled().len();
        self.right_kinds += truth.filled().len() - miscast.len();
        Ok([wrong, miscast])
    }

    fn print(&self, set: &str) {
        let Self {
            pictures,
            read,
            exact,
            undoubted,
            ..
        } = self;
        let questions = self.questions as f64 / (*read).max(1) as f64;
        let kinds =
            (100 * self.right_kinds)
                .checked_div(self.digits)
                .map_or("unlabelled".into(), |_| {
                    format!(
                        "{:.1}%",
                        100.0 * self.right_kinds as f64 / self.digits as f64
                    )
                });
        let time = self.time / *pictures as u32;
        println!(
            "{set}: {pictures} pictures, {read} read, {exact} exact, {undoubted} with an undoubted error, {questions:.2} questions a board, right kind {kinds}, {time:.0?} each"
        );
    }
}

fn main() -> Outcome {
    let (flags, folders): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let folder = folders.first().map_or_else(
        || concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/pictures").into(),
        PathBuf::from,
    );
    let Ok(labels) = std::fs::read_to_string(folder.join("labels.json")) else {
        println!("skipped: the folder of labelled pictures is missing");
        return Ok(());
    };
    let held_out: BTreeMap<String, Vec<[u32; 2]>> =
        serde_json::from_str(include_str!("../training/held-out.json"))?;
    let mut sets: BTreeMap<String, Tally> = BTreeMap::new();
    for label in serde_json::from_str::<Vec<Value>>(&labels)? {
        let file = label["file"].as_str().unwrap_or_default();
        let set = file.split('/').next().unwrap_or_default();
        let number: u32 = file
            .replace(|sign: char| !sign.is_ascii_digit(), "")
            .parse()?;
        if !has("--all")
            && held_out.get(set).is_some_and(|runs| {
                !runs
                    .iter()
                    .any(|&[first, last]| (first..=last).contains(&number))
            })
        {
            continue;
        }
        let (picture, tally) = (
            Picture::decode(&std::fs::read(folder.join(file))?)?,
            sets.entry(set.into()).or_default(),
        );
        let start = Instant::now();
        let scan = picture.read();
        (tally.pictures, tally.time) = (tally.pictures + 1, tally.time + start.elapsed());
        let fault = match scan {
            Ok(scan) => {
                let [wrong, miscast] = tally.add(&scan, &label)?;
                let undoubted: Vec<_> = wrong
                    .iter()
                    .filter(|&&cell| !scan.doubtful().contains(cell))
                    .take(3)
                    .map(Cell::to_string)
                    .collect();
                (wrong.len() + miscast.len() > 0).then(|| {
                    format!(
                        "{} wrong, {} of the wrong kind, undoubted {undoubted:?}",
                        wrong.len(),
                        miscast.len()
                    )
                })
            }
            Err(error) => Some(error.to_string()),
        };
        if let Some(fault) = fault.filter(|_| has("--faults")) {
            println!("{file}: {fault}");
        }
    }
    sets.iter().for_each(|(set, tally)| tally.print(set));
    Ok(())
}
