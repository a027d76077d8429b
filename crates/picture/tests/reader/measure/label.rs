//! A picture's known answers, from a folder's `labels.json`.

use super::Outcome;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use sudoku_checker_picture::Picture;

pub fn shared_folder() -> PathBuf {
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/pictures").into()
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Label {
    pub file: String,
    /// Empty for another size, and for a page of several grids.
    pub board: String,
    pub boards: Vec<String>,
    pub givens: Option<String>,
    pub marks: String,
    pub noted: Vec<[usize; 2]>,
    /// The kind of its other rules.
    pub variant: Option<String>,
}

impl Label {
    pub fn all_in(folder: &Path) -> Outcome<Vec<Self>> {
        Ok(serde_json::from_slice(&std::fs::read(
            folder.join("labels.json"),
        )?)?)
    }

    pub fn set(&self) -> &str {
        self.file.split('/').next().unwrap_or_default()
    }

    pub fn picture(&self, folder: &Path) -> Outcome<Picture> {
        Ok(Picture::decode(&std::fs::read(folder.join(&self.file))?)?)
    }

    /// By the rule of `training/photos.py`.
    pub fn is_held_out(&self) -> bool {
        let runs: BTreeMap<String, Vec<[u32; 2]>> =
            serde_json::from_str(include_str!("../../../training/held-out.json"))
                .unwrap_or_default();
        let signs = self.file.chars().skip_while(|sign| !sign.is_ascii_digit());
        let figures = signs
            .filter(|&sign| sign != '_')
            .map_while(|sign| sign.to_digit(10));
        let number = figures
            .take(4)
            .fold(0, |number, figure| 10 * number + figure);
        runs.get(self.set()).is_none_or(|runs| {
            runs.iter()
                .any(|&[first, last]| (first..=last).contains(&number))
        })
    }
}
