//! What the worker needs of the browser's storage.

/// Why storage could not be read or written, in the browser's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError(pub String);

/// The clock, and values under keys.
#[allow(async_fn_in_trait, reason = "a worker has one thread")]
pub trait Store {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;
    /// Deletes all whose keys start with one of the prefixes, and then puts the values. It does all
    /// of that or nothing.
    async fn write(
        &self,
        deleted: &[String],
        values: &[(String, Vec<u8>)],
    ) -> Result<(), StoreError>;
    /// In their order.
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, StoreError>;
    /// In the order of their keys.
    async fn entries(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, StoreError>;
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self(format!("it is damaged, or from a later release: {error}"))
    }
}
