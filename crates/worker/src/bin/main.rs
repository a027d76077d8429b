//! The page's worker, with its lists kept in IndexedDB.

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::Uint8Array;
use std::cell::OnceCell;
use sudoku_checker::SIZE_LIMIT;
use sudoku_checker::protocol::port::{blob_of, bytes_of, serve};
use sudoku_checker_worker::{Desk, NotStored, Store};
use wasm_bindgen::JsValue;

const DATABASE: &str = "sudoku-checker";
const TABLE: &str = "values";

fn main() {
    let mut desk = Desk::new(Indexed::default());
    serve(async move |number, request, file| {
        let bytes = match &file {
            Some(file) => bytes_of(file, SIZE_LIMIT + 1).await,
            None => None,
        };
        let (reply, download) = desk.answer(number, request, bytes).await;
        (reply, download.and_then(|text| blob_of(text.as_bytes())))
    });
}

/// It is opened on first use, and again after each failure to open.
#[derive(Default)]
struct Indexed(OnceCell<Database>);

impl Indexed {
    async fn open(&self, mode: TransactionMode) -> Option<(Transaction, ObjectStore)> {
        if self.0.get().is_none() {
            let database = DatabaseBuilder::new(DATABASE)
                .version(1)
                .add_object_store(ObjectStoreBuilder::new(TABLE));
            self.0.set(database.build().await.ok()?).ok()?;
        }
        let transaction = self.0.get()?.transaction(&[TABLE], mode).ok()?;
        let table = transaction.object_store(TABLE).ok()?;
        Some((transaction, table))
    }

    /// A full disk shows only when the transaction ends.
    async fn write(&self, change: impl FnOnce(&ObjectStore) -> Option<()>) -> Option<()> {
        let (transaction, table) = self.open(TransactionMode::ReadWrite).await?;
        change(&table)?;
        transaction.await.ok()?.is_committed().then_some(())
    }
}

fn starting_with(prefix: &str) -> Option<Query> {
    let range = KeyRange::bound(
        &prefix.into(),
        &format!("{prefix}\u{ffff}").into(),
        None,
        None,
    );
    range.ok().map(Query::KeyRange)
}

impl Store for Indexed {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    async fn put(&self, values: &[(String, Vec<u8>)]) -> Result<(), NotStored> {
        let put = |table: &ObjectStore, (key, value): &(String, Vec<u8>)| {
            table
                .put(&Uint8Array::from(&value[..]), Some(&key.into()))
                .ok()
                .map(drop)
        };
        self.write(|table| values.iter().try_for_each(|value| put(table, value)))
            .await
            .ok_or(NotStored)
    }

    async fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = async {
            self.open(TransactionMode::ReadOnly)
                .await?
                .1
                .get_all_keys(starting_with(prefix), None)
                .ok()?
                .await
                .ok()
        };
        keys.await
            .unwrap_or_default()
            .iter()
            .filter_map(JsValue::as_string)
            .collect()
    }

    async fn values(&self, prefix: &str) -> Vec<Vec<u8>> {
        let values = async {
            self.open(TransactionMode::ReadOnly)
                .await?
                .1
                .get_all(starting_with(prefix), None)
                .ok()?
                .await
                .ok()
        };
        values
            .await
            .unwrap_or_default()
            .iter()
            .map(|value| Uint8Array::new(value).to_vec())
            .collect()
    }

    async fn delete(&self, prefix: &str) {
        self.write(|table| table.delete(starting_with(prefix)?).ok().map(drop))
            .await;
    }
}
