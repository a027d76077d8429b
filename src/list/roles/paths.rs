//! What the paths and sheets of files that come together say: who is who, and which is the puzzle.

use super::words::role_of_name;
use super::{Role, Roles};
use crate::ReadErrorKind::NoBoard;
use crate::text::read::{BOARD, Form, Table, as_typed};

/// The roles of tables that were given at one time.
pub fn of_batch(tables: &[Table]) -> Vec<Roles> {
    let mut all: Vec<_> = tables
        .iter()
        .map(|table| Roles::guess(table, None))
        .collect();
    let workbooks = || tables.chunk_by(|one, next| one.file == next.file && one.sheet.is_some());
    let mut rest = &mut all[..];
    let mut paths = Vec::new();
    for sheets in workbooks() {
        let roles;
        (roles, rest) = rest.split_at_mut(sheets.len());
        leave_out_notes(sheets, roles);
        let counting = sheets
            .iter()
            .zip(&*roles)
            .filter(|(sheet, roles)| !roles.is_only_mentioned(sheet));
        let is_one = counting.count() == 1;
        paths.extend(sheets.iter().map(|sheet| path(sheet, is_one)));
    }
    let is_own = |path: &&Vec<&str>| {
        path.last()
            .is_some_and(|name| role_of_file(name) == Role::Answer)
    };
    let own: Vec<_> = paths.iter().filter(is_own).collect();
    let start = shared(paths.iter().map(|path| path.iter()).collect());
    let end = shared(own.iter().map(|path| path.iter().rev()).collect());
    for ((roles, path), table) in all.iter_mut().zip(&paths).zip(tables) {
        let first = start.min(path.len().saturating_sub(1));
        let last = if is_own(&path) {
            path.len().saturating_sub(end)
        } else {
            path.len()
        };
        let parts = path.get(first..last.max(first + 1)).unwrap_or_default();
        let label = as_typed(
            &parts
                .iter()
                .map(|part| owner(part))
                .collect::<Vec<_>>()
                .join("/"),
        );
        let names = [table.sheet.as_deref(), path.last().copied(), Some(&label)];
        roles.whole = names
            .into_iter()
            .flatten()
            .map(role_of_file)
            .find(|role| *role != Role::Answer)
            .unwrap_or_default();
        roles.label = Some(label).filter(|label| !label.is_empty());
    }
    all
}

/// The sheet of a workbook with one that counts is as good as its file.
fn path(table: &Table, is_one_sheet: bool) -> Vec<&str> {
    let folders = table
        .file
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."));
    folders
        .chain(table.sheet.as_deref().filter(|_| !is_one_sheet))
        .collect()
}

/// How many parts two or more paths all begin with.
fn shared<Part: PartialEq>(mut paths: Vec<impl Iterator<Item = Part>>) -> usize {
    let [first, others @ ..] = &mut paths[..] else {
        return 0;
    };
    first
        .take_while(|part| {
            !others.is_empty()
                && others
                    .iter_mut()
                    .all(|other| other.next().as_ref() == Some(part))
        })
        .count()
}

/// Moodle calls a pupil's folder `Ada Byrne_4100_assignsubmission_file`.
fn owner(part: &str) -> &str {
    let numbered = part
        .split_once("_assignsubmission_")
        .and_then(|(start, _)| start.rsplit_once('_'));
    numbered.map_or(part, |(name, _)| name)
}

fn role_of_file(name: &str) -> Role {
    role_of_name(without_extension(name))
}

pub fn without_extension(name: &str) -> &str {
    let is_extension = |(_, end): &(&str, &str)| {
        (2..=5).contains(&end.len()) && end.chars().all(|sign| sign.is_ascii_alphabetic())
    };
    name.rsplit_once('.')
        .filter(is_extension)
        .map_or(name, |(stem, _)| stem)
}

/// A sheet without a board is a pupil's only among sheets that hold one answer each. Where no
/// sheet has any, the first stands for the workbook.
fn leave_out_notes(sheets: &[Table], roles: &mut [Roles]) {
    let is_boardless = |sheet: &Table| {
        let fault = sheet
            .rows
            .first()
            .and_then(|row| row.field(BOARD)?.holding.clone()?.err());
        sheet.form == Form::Refused && fault.is_some_and(|fault| fault.kind() == NoBoard)
    };
    let is_pupils = |sheet: &&Table| {
        let is_named = sheet
            .sheet
            .as_deref()
            .is_some_and(|name| role_of_name(name) != Role::Answer);
        !is_boardless(sheet) && !sheet.has_columns() && sheet.rows.len() <= 2 && !is_named
    };
    if sheets.iter().filter(is_pupils).count() < 2 {
        let standing_in = usize::from(sheets.iter().all(is_boardless));
        for (_, roles) in sheets
            .iter()
            .zip(roles)
            .skip(standing_in)
            .filter(|(sheet, _)| is_boardless(sheet))
        {
            roles.columns[BOARD].role = Role::LeftOut;
        }
    }
}
