//! The straightened pictures in storage. Their form has not changed since version 1.

use crate::shelf::Shelf;
use crate::store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use sudoku_checker::protocol::{Corners, Id, Photo, PhotoKey};
use sudoku_checker::{CellSet, Link};

const OF_BOARDS: &str = "1/board/";

/// Its JPEG stands under the next key.
#[derive(Serialize, Deserialize)]
struct StoredPhoto {
    board: Link,
    corners: Corners,
    noted: CellSet,
    other_grids: usize,
}

fn prefix(list: Option<Id>, PhotoKey { source, grid }: PhotoKey) -> String {
    format!(
        "{}photo/{source}-{grid}/",
        list.map_or(OF_BOARDS.into(), |id| format!("1/list/{id}/"))
    )
}

impl<S: Store> Shelf<S> {
    /// They are stored with the next flush.
    pub fn add_photos(
        &mut self,
        list: Option<Id>,
        photos: Vec<(PhotoKey, Photo)>,
    ) -> Result<(), StoreError> {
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
            let key = prefix(list, key);
            let facts = serde_json::to_vec(&StoredPhoto {
                board: *board,
                corners,
                noted,
                other_grids,
            })?;
            self.unsaved.entry(list).or_default().extend([
                (format!("{key}facts"), facts),
                (format!("{key}jpeg"), straightened),
            ]);
        }
        Ok(())
    }

    pub async fn photo(
        &self,
        list: Option<Id>,
        key: PhotoKey,
    ) -> Result<Option<Photo>, StoreError> {
        let key = prefix(list, key);
        let mut entries = self.unsaved_under(list, &key);
        if entries.is_empty() {
            entries = self.store.entries(&key).await?;
        }
        let Ok([(_, facts), (_, straightened)]) = <[_; 2]>::try_from(entries) else {
            return Ok(None);
        };
        let StoredPhoto {
            board,
            corners,
            noted,
            other_grids,
        } = serde_json::from_slice(&facts)?;
        Ok(Some(Photo {
            board: board.into(),
            corners,
            noted,
            other_grids,
            straightened,
        }))
    }

    /// Deletes the pictures of boards by themselves, all but these.
    pub async fn keep_photos(&mut self, kept: &[PhotoKey]) -> Result<(), StoreError> {
        let kept: Vec<_> = kept.iter().map(|&key| prefix(None, key)).collect();
        let is_kept = |key: &str| kept.iter().any(|kept| key.starts_with(kept));
        self.unsaved
            .entry(None)
            .and_modify(|values| values.retain(|(key, _)| is_kept(key)));
        // Where storage has just refused the new picture, it is off or full, and the page says so.
        if self.unsaved.contains_key(&None) {
            return Ok(());
        }
        let mut spare = self.store.keys(OF_BOARDS).await?;
        spare.retain(|key| !is_kept(key));
        self.store.write(&spare, &[]).await
    }
}
