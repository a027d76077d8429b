//! The files in a zip.

use super::is_hidden;
use crate::ReadError;
use crate::ReadErrorKind::{TooLarge, Unsupported};
use std::io::{Cursor, Read};
use zip::ZipArchive;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

fn damaged(error: impl std::fmt::Display) -> ReadError {
    ReadError::new(
        Unsupported,
        format!("it is a zip or a workbook that is damaged or locked ({error})"),
    )
}

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        ZipArchive::new(Cursor::new(bytes))
            .map(Self)
            .map_err(damaged)
    }

    pub fn names(&self) -> Vec<String> {
        self.0.file_names().flatten().map(Into::into).collect()
    }

    /// Each file that is not hidden, with its path. Hidden ones count toward `room` too, since a
    /// workbook's reader opens them. A zip can lie about its sizes, so the bytes are counted as
    /// they come.
    pub fn unpack(&mut self, room: &mut u64) -> Result<Vec<(String, Vec<u8>)>, ReadError> {
        let too_large = || {
            ReadError::new(
                TooLarge,
                "it unpacks to more than the limit of 16 MB. Split it into smaller files",
            )
        };
        if self
            .0
            .decompressed_size()
            .is_some_and(|size| size > u128::from(*room))
        {
            return Err(too_large());
        }
        let mut members = Vec::new();
        for index in 0..self.0.len() {
            let (member, mut bytes) = (self.0.by_index(index).map_err(damaged)?, Vec::new());
            let name = member.name().map_err(damaged)?.replace('\\', "/");
            member
                .take(*room + 1)
                .read_to_end(&mut bytes)
                .map_err(damaged)?;
            *room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
            if !name.ends_with('/') && !name.split('/').any(is_hidden) {
                members.push((name, bytes));
            }
        }
        Ok(members)
    }
}
