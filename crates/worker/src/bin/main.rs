//! The page's worker, with its lists kept in IndexedDB.

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::Uint8Array;
use std::cell::RefCell;
use sudoku_checker::SIZE_LIMIT;
use sudoku_checker::protocol::port::{blob_of, bytes_of, serve};
use sudoku_checker_worker::{Desk, Store, StoreError};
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

/// It is opened on first use, and again once the browser has closed it, as iOS does in the
/// background.
#[derive(Default)]
struct Indexed(RefCell<Option<Database>>);

impl Indexed {
    async fn open(&self, mode: TransactionMode) -> Result<(Transaction, ObjectStore), idb::Error> {
        let begun = self
            .0
            .borrow()
            .as_ref()
            .map(|database| database.transaction(&[TABLE], mode));
        let transaction = match begun {
            Some(Ok(transaction)) => transaction,
            _ => {
                let database = DatabaseBuilder::new(DATABASE)
                    .version(1)
                    .add_object_store(ObjectStoreBuilder::new(TABLE));
                let database = database.build().await?;
                self.0
                    .borrow_mut()
                    .insert(database)
                    .transaction(&[TABLE], mode)?
            }
        };
        let table = transaction.object_store(TABLE)?;
        Ok((transaction, table))
    }

    /// The next use opens a new connection, in case this one is the cause.
    fn failure(&self, error: impl std::fmt::Display) -> StoreError {
        self.0.take().inspect(Database::close);
        StoreError(format!("the browser's storage failed ({error})"))
    }
}

fn starting_with(prefix: &str) -> Result<Query, idb::Error> {
    KeyRange::bound(
        &prefix.into(),
        &format!("{prefix}\u{ffff}").into(),
        None,
        None,
    )
    .map(Query::KeyRange)
}

impl Store for Indexed {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    async fn write(
        &self,
        deleted: &[String],
        values: &[(String, Vec<u8>)],
    ) -> Result<(), StoreError> {
        let write = async {
            let (transaction, table) = self.open(TransactionMode::ReadWrite).await?;
            let asked = deleted
                .iter()
                .try_for_each(|prefix| table.delete(starting_with(prefix)?).map(drop))
                .and_then(|()| {
                    values.iter().try_for_each(|(key, value)| {
                        table
                            .put(&Uint8Array::from(&value[..]), Some(&key.into()))
                            .map(drop)
                    })
                });
            match asked {
                // A full disk shows only when the transaction ends.
                Ok(()) => transaction.await,
                Err(error) => transaction.abort().and(Err(error)),
            }
        };
        match write.await {
            Ok(end) if end.is_committed() => Ok(()),
            Ok(_) => Err(self.failure("it may be full")),
            Err(error) => Err(self.failure(error)),
        }
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let keys = async {
            self.open(TransactionMode::ReadOnly)
                .await?
                .1
                .get_all_keys(Some(starting_with(prefix)?), None)?
                .await
        };
        Ok(keys
            .await
            .map_err(|error| self.failure(error))?
            .iter()
            .filter_map(JsValue::as_string)
            .collect())
    }

    async fn entries(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, StoreError> {
        let both = async {
            let (_, table) = self.open(TransactionMode::ReadOnly).await?;
            let keys = table
                .get_all_keys(Some(starting_with(prefix)?), None)?
                .into_future();
            let values = table
                .get_all(Some(starting_with(prefix)?), None)?
                .into_future();
            Ok::<_, idb::Error>((keys.await?, values.await?))
        };
        let (keys, values) = both.await.map_err(|error| self.failure(error))?;
        Ok(keys
            .iter()
            .filter_map(JsValue::as_string)
            .zip(values.iter().map(|value| Uint8Array::new(value).to_vec()))
            .collect())
    }
}
