//! The columns that hold an answer key.

use crate::Entry;
use crate::text::read::labels::{is_answer_title, is_key_title};
use std::collections::BTreeMap;

/// Those that are right in each of two or more records, while another answer column remains. That
/// can hide no fault. A title only decides which of the right ones stay in.
pub fn keys<'a>(entries: impl Iterator<Item = (&'a Entry, bool)>) -> Vec<String> {
    let mut columns = BTreeMap::<&str, (usize, bool)>::new();
    for (entry, is_right) in entries {
        if let Some(title) = entry.column() {
            let (records, is_always_right) = columns.entry(title).or_insert((0, true));
            (*records, *is_always_right) = (
                *records + 1,
                *is_always_right && is_right && !entry.is_corrected(),
            );
        }
    }
    let (right, mut kept): (Vec<_>, Vec<_>) = columns
        .keys()
        .copied()
        .partition(|title| columns[title].1 && columns[title].0 > 1);
    let likeliest = right
        .iter()
        .min_by_key(|title| (is_key_title(title), !is_answer_title(title), title.len()));
    // A slip in the "Key" must not stand as the verdict on pupils whose "Answer" is right.
    let is_beside_faulty_keys = |title: &str| {
        is_answer_title(title) && !is_key_title(title) && kept.iter().all(|kept| is_key_title(kept))
    };
    let answers = likeliest.filter(|title| kept.is_empty() || is_beside_faulty_keys(title));
    kept.extend(answers);
    // "Response 2" answers another question than "Response 1".
    let stem = |title: &'a str| title.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let stays = |title: &&'a str| {
        kept.contains(title)
            || is_answer_title(title) && kept.iter().any(|other| stem(other) == stem(title))
    };
    right
        .into_iter()
        .filter(|title| !stays(title))
        .map(Into::into)
        .collect()
}
