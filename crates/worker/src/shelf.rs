//! The lists in storage, in version 2. Every later release must read it: see `docs/formats.md`.
//!
//! A list is a log of changes, each under a key of its own. So a correction is saved without the
//! rest of the list, and two tabs never overwrite each other.

use crate::store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use sudoku_checker::protocol::{Id, ListPage, RecentList};
use sudoku_checker::{Change, Document};

const MOST_LISTS: usize = 10;

type Values = Vec<(String, Vec<u8>)>;

#[derive(Serialize, Deserialize)]
struct Heading {
    id: Id,
    title: String,
    summary: String,
    time: u64,
    /// Version 1 did not say, so its lists count as edited.
    #[serde(default)]
    is_only_opened: bool,
}

/// What a list in hand was made from.
#[derive(Default)]
pub struct Log {
    /// Those of its changes, stored or not.
    keys: Vec<String>,
    is_stored: bool,
    /// As its heading has it, once this worker has written that.
    summary: Option<String>,
}

pub enum Found {
    Same,
    Other(Box<Document>),
    Gone,
}

pub struct Shelf<S> {
    pub store: S,
    /// What is still to be stored, for each list and for the boards by themselves.
    pub unsaved: BTreeMap<Option<Id>, Values>,
    /// The values of the list that the user deleted last.
    deleted: Values,
    latest_stamp: u64,
}

fn changes_key(version: u8, id: Id) -> String {
    format!("{version}/list/{id}/change/")
}

fn heading_key(version: u8, id: Id) -> String {
    format!("{version}/heading/{id}/")
}

fn all_keys(id: Id) -> Vec<String> {
    [1, 2]
        .into_iter()
        .flat_map(|version| [format!("{version}/list/{id}/"), heading_key(version, id)])
        .collect()
}

impl<S: Store> Shelf<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            unsaved: BTreeMap::new(),
            deleted: Vec::new(),
            latest_stamp: 0,
        }
    }

    pub fn unsaved_under(&self, list: Option<Id>, prefix: &str) -> Values {
        self.unsaved
            .get(&list)
            .into_iter()
            .flatten()
            .filter(|(key, _)| key.starts_with(prefix))
            .cloned()
            .collect()
    }

    pub fn is_saved(&self, id: Id) -> bool {
        !self.unsaved.contains_key(&Some(id))
    }

    pub fn are_all_saved(&self) -> bool {
        self.unsaved.keys().all(Option::is_none)
    }

    /// Newest first, with those that are not stored yet. A heading that cannot be read leaves its
    /// list as it is, for a release that can.
    async fn headings(&self) -> Result<Vec<Heading>, StoreError> {
        let mut values: Values = self
            .unsaved
            .keys()
            .flat_map(|&list| self.unsaved_under(list, "2/heading/"))
            .collect();
        for prefix in ["2/heading/", "1/heading/"] {
            match self.store.entries(prefix).await {
                Ok(stored) => values.extend(stored),
                Err(error) if values.is_empty() => return Err(error),
                Err(_) => break,
            }
        }
        let mut headings = Vec::<Heading>::new();
        for heading in values
            .iter()
            .filter_map(|(_, json)| serde_json::from_slice::<Heading>(json).ok())
        {
            headings.extend(
                headings
                    .iter()
                    .all(|other| other.id != heading.id)
                    .then_some(heading),
            );
        }
        headings.sort_unstable_by_key(|heading| Reverse(heading.time));
        Ok(headings)
    }

    pub async fn recent(&self) -> Result<Vec<RecentList>, StoreError> {
        let recent = |Heading {
                          id,
                          title,
                          summary,
                          time,
                          ..
                      }| RecentList {
            id,
            title,
            summary,
            time,
        };
        Ok(self.headings().await?.into_iter().map(recent).collect())
    }

    /// The list as storage has it now, where that is not what the log was made from. One that is
    /// in hand stays as it is while storage cannot be read.
    pub async fn find(&mut self, id: Id, log: &mut Log) -> Result<Found, StoreError> {
        let prefix = changes_key(2, id);
        let mut keys = match self.store.keys(&prefix).await {
            Err(_) if !log.keys.is_empty() => return Ok(Found::Same),
            Err(_) if self.holds_all_of(id) => Vec::new(),
            keys => keys?,
        };
        if keys.is_empty() && log.is_stored {
            self.unsaved.remove(&Some(id));
            return Ok(Found::Gone);
        }
        log.is_stored = !keys.is_empty();
        keys.retain(|key| log.keys.binary_search(key).is_err());
        if keys.is_empty() && !log.keys.is_empty() {
            return Ok(Found::Same);
        }
        let mut values = if log.is_stored {
            self.store.entries(&prefix).await?
        } else {
            Vec::new()
        };
        values.extend(self.unsaved_under(Some(id), &prefix));
        values.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        let mut changes = values
            .iter()
            .map(|(_, json)| serde_json::from_slice(json))
            .collect::<Result<Vec<Change>, _>>()?;
        log.keys = values.into_iter().map(|(key, _)| key).collect();
        if changes.is_empty() {
            let old = self.store.entries(&changes_key(1, id)).await?;
            changes =
                Change::from_version_1(&old.into_iter().map(|(_, json)| json).collect::<Vec<_>>())?;
            // Two tabs that convert it at once write the same keys.
            for (place, change) in changes.iter().enumerate() {
                self.add(id, format!("{prefix}{place:016}-0"), change, log)?;
            }
        }
        Ok(if changes.is_empty() {
            Found::Gone
        } else {
            Found::Other(Document::of(changes).into())
        })
    }

    /// Whether not even its beginning is stored.
    fn holds_all_of(&self, id: Id) -> bool {
        self.unsaved
            .get(&Some(id))
            .into_iter()
            .flatten()
            .any(|(_, json)| json.starts_with(b"{\"Begin\""))
    }

    fn add(
        &mut self,
        id: Id,
        key: String,
        change: &Change,
        log: &mut Log,
    ) -> Result<(), StoreError> {
        self.unsaved
            .entry(Some(id))
            .or_default()
            .push((key.clone(), serde_json::to_vec(change)?));
        log.keys.push(key);
        Ok(())
    }

    /// Later than the list's other changes, even if the clock was set back.
    fn stamp(&mut self, log: &Log) -> u64 {
        let last = log
            .keys
            .last()
            .and_then(|key| key.rsplit('/').next()?.split('-').next()?.parse().ok());
        self.latest_stamp = self
            .store
            .now()
            .max(self.latest_stamp.max(last.unwrap_or_default()) + 1);
        self.latest_stamp
    }

    /// `number` tells this tab's changes from another's.
    pub async fn save(
        &mut self,
        number: Id,
        page: &ListPage,
        changes: &[Change],
        log: &mut Log,
    ) -> Result<(), StoreError> {
        let (id, summary) = (page.id, page.summary.first().cloned().unwrap_or_default());
        for change in changes {
            let key = format!("{}{:016}-{number}", changes_key(2, id), self.stamp(log));
            self.add(id, key, change, log)?;
        }
        if !changes.is_empty()
            || log
                .summary
                .as_ref()
                .is_none_or(|stored| *stored != summary && page.counted.is_none())
        {
            let newest = self
                .headings()
                .await
                .ok()
                .and_then(|headings| Some(headings.first()?.time));
            self.latest_stamp = self.latest_stamp.max(newest.unwrap_or_default());
            let title = page.title.clone();
            let time = self.stamp(log);
            let is_only_opened = !page.can_undo && !page.can_redo;
            let heading = serde_json::to_vec(&Heading {
                id,
                title,
                summary: summary.clone(),
                time,
                is_only_opened,
            })?;
            let unsaved = self.unsaved.entry(Some(id)).or_default();
            unsaved.retain(|(key, _)| *key != heading_key(2, id));
            unsaved.push((heading_key(2, id), heading));
            log.summary = Some(summary);
        }
        self.flush().await;
        log.is_stored |= self.is_saved(id);
        Ok(())
    }

    /// What fails is kept, and tried again. A list's version 1 goes as its version 2 is stored.
    pub async fn flush(&mut self) {
        for (list, values) in std::mem::take(&mut self.unsaved) {
            let outdated: Vec<_> = list
                .into_iter()
                .flat_map(|id| [changes_key(1, id), heading_key(1, id)])
                .collect();
            if self.store.write(&outdated, &values).await.is_err() {
                self.unsaved.insert(list, values);
            }
        }
    }

    /// Makes room for the newest, once all are stored. Those that were only opened go first, and
    /// of each kind the oldest. Gives those that went.
    pub async fn trim(&mut self) -> Result<Vec<Id>, StoreError> {
        let mut others = if self.are_all_saved() {
            self.headings().await?
        } else {
            Vec::new()
        };
        others.drain(..others.len().min(1));
        others.sort_unstable_by_key(|heading| (heading.is_only_opened, Reverse(heading.time)));
        let spare: Vec<_> = others
            .iter()
            .skip(MOST_LISTS - 1)
            .map(|heading| heading.id)
            .collect();
        for &id in &spare {
            self.delete(id).await?;
        }
        Ok(spare)
    }

    /// Deletes it from storage, and keeps a copy in memory.
    pub async fn set_aside(&mut self, id: Id) -> Result<(), StoreError> {
        let mut values = Vec::new();
        if !self.holds_all_of(id) {
            for prefix in all_keys(id) {
                values.extend(self.store.entries(&prefix).await?);
            }
        }
        values.extend(self.unsaved_under(Some(id), ""));
        self.delete(id).await?;
        self.deleted = values;
        Ok(())
    }

    pub async fn restore(&mut self) -> Result<(), StoreError> {
        self.store.write(&[], &self.deleted).await?;
        self.deleted.clear();
        Ok(())
    }

    pub async fn delete(&mut self, id: Id) -> Result<(), StoreError> {
        let was_never_stored = self.holds_all_of(id)
            && self
                .store
                .keys(&changes_key(1, id))
                .await
                .unwrap_or_default()
                .is_empty();
        if !was_never_stored {
            self.store.write(&all_keys(id), &[]).await?;
        }
        self.unsaved.remove(&Some(id));
        Ok(())
    }
}
