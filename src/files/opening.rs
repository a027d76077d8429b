//! Which library opens a file.

use super::archive::Archive;
use super::{Content, Part, array, html, workbook};
use crate::ReadErrorKind::Unsupported;
use crate::{FileKind, ReadError, SIZE_LIMIT, check_size, decode};

/// A course's download is a zip, and a pupil may have handed in another.
const DEEPEST_ZIP: usize = 3;
const DOCUMENTS: [(&str, &str); 3] = [
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint presentation"),
    (
        "Index/Document.iwa",
        "a document of Pages, Numbers or Keynote",
    ),
];

/// The texts, sheets and pictures in a file. What cannot be opened is a part that says why.
///
/// Nothing is unpacked past 16 MB.
pub fn open(file: &str, bytes: &[u8]) -> Vec<Part> {
    parts(file, bytes, &mut SIZE_LIMIT.clone(), 0)
}

/// `room` is how many bytes may still be unpacked.
fn parts(file: &str, bytes: &[u8], room: &mut u64, depth: usize) -> Vec<Part> {
    let opened = match FileKind::of_file(file, bytes) {
        FileKind::Picture => Ok(vec![Part {
            content: Content::Picture(bytes.into()),
            ..Part::new(file, Ok(String::new()))
        }]),
        FileKind::Html => decode(bytes).map(|page| vec![Part::new(file, Ok(html::text(&page)))]),
        FileKind::Array => check_size(bytes.len() as u64)
            .and_then(|()| array::part(file, vec![("board".into(), bytes.into())])),
        FileKind::Workbook if bytes.starts_with(b"PK") => zipped(file, bytes, room, depth),
        FileKind::Workbook => {
            check_size(bytes.len() as u64).and_then(|()| workbook::sheets(file, bytes))
        }
        FileKind::Text | FileKind::Notebook => Ok(vec![Part::of_text(file, bytes)]),
    };
    opened.unwrap_or_else(|error| vec![Part::new(file, Err(error))])
}

fn zipped(file: &str, bytes: &[u8], room: &mut u64, depth: usize) -> Result<Vec<Part>, ReadError> {
    check_size(bytes.len() as u64)?;
    let mut archive = Archive::new(bytes)?;
    let names = archive.names();
    let has = |name: &str| names.iter().any(|own| own == name);
    if let Some((_, what)) = DOCUMENTS.iter().find(|(name, _)| has(name)) {
        return Err(document(what));
    }
    if !names.is_empty()
        && names
            .iter()
            .all(|name| name.ends_with(".npy") && !name.contains('/'))
        && !file.ends_with(".zip")
    {
        // Its numbers take up to eight bytes each, and the limit is on the text that they make.
        let arrays = archive.unpack(&mut (8 * *room))?.into_iter();
        return array::part(
            file,
            arrays
                .map(|(name, array)| (name.trim_end_matches(".npy").into(), array))
                .collect(),
        );
    }
    let members = archive.unpack(room)?;
    let member = |name: &str| {
        members
            .iter()
            .find(|(own, _)| own == name)
            .map(|(_, bytes)| &bytes[..])
    };
    match (member("mimetype"), member("content.xml")) {
        (Some(kind), Some(content)) if kind.ends_with(b"spreadsheet") => {
            workbook::check_repeats(content)?;
            workbook::sheets(file, bytes)
        }
        (Some(_), Some(_)) => Err(document("an OpenDocument text or drawing")),
        // Either reader would take the other's parts, without its check.
        (_, None) if has("[Content_Types].xml") => workbook::sheets(file, bytes),
        _ if members.is_empty() => Err(ReadError::new(Unsupported, "this zip holds no file")),
        _ if depth == DEEPEST_ZIP => Err(ReadError::new(
            Unsupported,
            "it is a zip within too many others",
        )),
        _ => Ok(members
            .iter()
            .flat_map(|(name, bytes)| parts(&format!("{file}/{name}"), bytes, room, depth + 1))
            .collect()),
    }
}

fn document(what: &str) -> ReadError {
    ReadError::new(
        Unsupported,
        format!("it is {what}. Copy the board there, and paste it"),
    )
}
