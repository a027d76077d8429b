//! What is stored of lists and pictures, in version 1. Every later release must read it: see
//! `docs/formats.md`.
//!
//! A list is a log of changes, each under a key of its own. So a correction is saved without the
//! rest of the list, and two tabs never overwrite each other.

use crate::list::Change;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use sudoku_checker::protocol::{Corners, EntryKey, Id, ListPage, Photo, RecentList};
use sudoku_checker::{CellSet, Link};

const HEADINGS: &str = "1/heading/";
const MOST_LISTS: usize = 10;

/// Storage is full, or turned off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotStored;

/// The clock, and values under keys. What cannot be read is not there.
#[allow(async_fn_in_trait, reason = "a worker has one thread")]
pub trait Store {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;
    /// All of them or none.
    async fn put(&self, values: &[(String, Vec<u8>)]) -> Result<(), NotStored>;
    /// In their order.
    async fn keys(&self, prefix: &str) -> Vec<String>;
    /// In the order of their keys.
    async fn values(&self, prefix: &str) -> Vec<Vec<u8>>;
    /// All whose keys start with this.
    async fn delete(&self, prefix: &str);
}

#[derive(Serialize, Deserialize)]
struct Heading {
    id: Id,
    title: String,
    summary: String,
    time: u64,
}

/// Its JPEG stands under the next key.
#[derive(Serialize, Deserialize)]
struct StoredPhoto {
    board: Link,
    corners: Corners,
    noted: CellSet,
    other_grids: usize,
}

pub struct Shelf<S> {
    store: S,
    /// What is still to be stored, for each list and for the boards by themselves.
    unsaved: BTreeMap<Option<Id>, Vec<(String, Vec<u8>)>>,
    /// The summary that is stored of each list that this worker has stored or read.
    summaries: BTreeMap<Id, String>,
    /// The lists that were deleted or pushed out while they were open here. They stay deleted.
    gone: BTreeSet<Id>,
    /// The values of the list that the user deleted last.
    deleted: Vec<(String, Vec<u8>)>,
    latest_stamp: u64,
}

fn folder(list: Option<Id>) -> String {
    list.map_or("1/board/".into(), |id| format!("1/list/{id}/"))
}

fn photo_key(list: Option<Id>, EntryKey { source, offset }: EntryKey) -> String {
    format!("{}photo/{source}-{offset}/", folder(list))
}

fn heading_key(id: Id) -> String {
    format!("{HEADINGS}{id}/")
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).unwrap_or_default()
}

impl<S: Store> Shelf<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            unsaved: BTreeMap::new(),
            summaries: BTreeMap::new(),
            gone: BTreeSet::new(),
            deleted: Vec::new(),
            latest_stamp: 0,
        }
    }

    pub fn is_saved(&self, id: Id) -> bool {
        !self.unsaved.contains_key(&Some(id)) && !self.gone.contains(&id)
    }

    /// Newest first.
    pub async fn recent(&self) -> Vec<RecentList> {
        let headings = self.store.values(HEADINGS).await;
        let headings = headings
            .iter()
            .filter_map(|heading| serde_json::from_slice(heading).ok());
        let mut lists: Vec<_> = headings
            .map(
                |Heading {
                     id,
                     title,
                     summary,
                     time,
                 }| RecentList {
                    id,
                    title,
                    summary,
                    time,
                },
            )
            .collect();
        lists.sort_unstable_by_key(|list| std::cmp::Reverse(list.time));
        lists
    }

    /// `None` unless all of them are sound.
    pub async fn changes(&mut self, id: Id) -> Option<Vec<Change>> {
        let changes = self
            .store
            .values(&format!("{}change/", folder(Some(id))))
            .await;
        let changes: Vec<_> = changes
            .iter()
            .map(|change| serde_json::from_slice(change).ok())
            .collect::<Option<_>>()?;
        self.summaries.insert(id, String::new());
        Some(changes)
    }

    /// Whether all of the list is now stored. `number` tells this tab's changes from another's.
    pub async fn save(&mut self, number: Id, page: &ListPage, changes: Vec<Change>) -> bool {
        let (id, summary) = (page.id, page.summary.first().cloned().unwrap_or_default());
        let is_current = self.summaries.get(&id) == Some(&summary)
            || page.counted.is_some() && self.summaries.contains_key(&id);
        if changes.is_empty() && is_current && self.is_saved(id) {
            return true;
        }
        let recent = self.recent().await;
        if self.summaries.contains_key(&id) && recent.iter().all(|list| list.id != id) {
            self.gone.insert(id);
        }
        if self.gone.contains(&id) {
            return false;
        }
        // Later than all that is stored, even if the clock was set back.
        self.latest_stamp = self
            .store
            .now()
            .max(self.latest_stamp)
            .max(recent.first().map_or(0, |newest| newest.time));
        let unsaved = self.unsaved.entry(Some(id)).or_default();
        for change in changes {
            self.latest_stamp += 1;
            unsaved.push((
                format!(
                    "{}change/{:016}-{number}",
                    folder(Some(id)),
                    self.latest_stamp
                ),
                json(&change),
            ));
        }
        self.latest_stamp += 1;
        unsaved.retain(|(key, _)| *key != heading_key(id));
        unsaved.push((
            heading_key(id),
            json(&Heading {
                id,
                title: page.title.clone(),
                summary: summary.clone(),
                time: self.latest_stamp,
            }),
        ));
        if !self.flush(Some(id)).await {
            return false;
        }
        self.summaries.insert(id, summary);
        for oldest in recent
            .iter()
            .filter(|list| list.id != id)
            .skip(MOST_LISTS - 1)
        {
            self.delete_list(oldest.id).await;
        }
        true
    }

    /// What fails is kept, and tried again with the next change.
    pub async fn flush(&mut self, list: Option<Id>) -> bool {
        let Some(values) = self.unsaved.get(&list) else {
            return true;
        };
        let is_stored = self.store.put(values).await.is_ok();
        if is_stored {
            self.unsaved.remove(&list);
        }
        is_stored
    }

    /// Deletes it from storage, and keeps a copy in memory.
    pub async fn set_aside(&mut self, id: Id) {
        self.deleted.clear();
        for prefix in [folder(Some(id)), heading_key(id)] {
            let keys = self.store.keys(&prefix).await;
            self.deleted
                .extend(keys.into_iter().zip(self.store.values(&prefix).await));
        }
        self.delete_list(id).await;
    }

    pub async fn restore(&mut self) {
        if self.store.put(&self.deleted).await.is_ok() {
            self.deleted.clear();
        }
    }

    pub async fn delete_list(&mut self, id: Id) {
        self.unsaved.remove(&Some(id));
        self.store.delete(&folder(Some(id))).await;
        self.store.delete(&heading_key(id)).await;
    }

    pub fn add_photos(&mut self, list: Option<Id>, photos: Vec<(EntryKey, Photo)>) {
        for (
            key,
            Photo {
                board,
                corners,
                noted,
                other_grids,
                straightened,
            },
        ) in photos
        {
            let (key, facts) = (
                photo_key(list, key),
                json(&StoredPhoto {
                    board: *board,
                    corners,
                    noted,
                    other_grids,
                }),
            );
            self.unsaved.entry(list).or_default().extend([
                (format!("{key}facts"), facts),
                (format!("{key}jpeg"), straightened),
            ]);
        }
    }

    pub async fn photo(&self, list: Option<Id>, key: EntryKey) -> Option<Photo> {
        let key = photo_key(list, key);
        let unsaved = self
            .unsaved
            .get(&list)
            .into_iter()
            .flatten()
            .filter(|(own, _)| own.starts_with(&key));
        let mut values: Vec<_> = unsaved.map(|(_, value)| value.clone()).collect();
        if values.is_empty() {
            values = self.store.values(&key).await;
        }
        let [facts, straightened] = values.try_into().ok()?;
        let StoredPhoto {
            board,
            corners,
            noted,
            other_grids,
        } = serde_json::from_slice(&facts).ok()?;
        Some(Photo {
            board: board.into(),
            corners,
            noted,
            other_grids,
            straightened,
        })
    }

    pub async fn keep_photos(&mut self, kept: &[EntryKey]) {
        let kept: Vec<_> = kept.iter().map(|&key| photo_key(None, key)).collect();
        let is_kept = |key: &str| kept.iter().any(|kept| key.starts_with(kept));
        self.unsaved
            .entry(None)
            .and_modify(|values| values.retain(|(key, _)| is_kept(key)));
        for key in self
            .store
            .keys(&folder(None))
            .await
            .iter()
            .filter(|key| !is_kept(key))
        {
            self.store.delete(key).await;
        }
    }
}
