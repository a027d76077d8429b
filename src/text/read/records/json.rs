//! The objects of JSON and of JSON Lines. Each is a record, and its keys are the columns.

use super::{FEWEST_CELLS, LineCounter, Raw, Record};
use crate::ReadError;
use crate::ReadErrorKind::Unsupported;
use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::HashMap;

const DEEPEST: usize = 32;
/// An object that is never closed is searched to the end of the text. So only a few may be.
const MOST_LONG_FAILURES: usize = 32;
/// The column of the keys in `{"Ada": {…}, "Bo": {…}}`.
const KEY_COLUMN: &str = "name";
/// That of a line which is no JSON.
const DAMAGE_COLUMN: usize = u32::MAX as usize - 1;

pub fn has_objects(source: &str) -> bool {
    source.contains("\":") && objects(source).any(|(_, object)| object.is_some())
}

/// Python prints a dictionary as JSON with other quotes, and writes numbers that JSON has not.
/// Every byte keeps its place.
pub fn from_python(source: &str) -> Cow<'_, str> {
    const WORDS: [(&str, &str); 8] = [
        (": None", ": null"),
        (": True", ": true"),
        (": False", ": false"),
        (": NaN", ": [ ]"),
        (", NaN", ", 0.0"),
        ("[NaN", "[0.0"),
        (": Infinity", ": 9.99e+99"),
        (": -Infinity", ": -9.99e+99"),
    ];
    let start = source.trim_start_matches(['[', ' ', '\n', '\r']);
    if !start.starts_with('{') {
        return source.into();
    }
    let mut text = Cow::from(source);
    if start.starts_with("{'") && !source.contains('"') {
        text = source.replace('\'', "\"").into();
    }
    for (python, json) in WORDS {
        if text.contains(python) {
            text = outside_strings(&text, |part| part.replace(python, json)).into();
        }
    }
    text
}

/// No string of JSON goes on past its line, so a damaged line does not spoil the next.
fn outside_strings(text: &str, change: impl Fn(&str) -> String) -> String {
    let mut changed = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let mut is_in_string = false;
        for part in line.split_inclusive('"') {
            match is_in_string {
                true => changed += part,
                false => changed += &change(part),
            }
            let escapes = part.bytes().rev().skip(1).take_while(|&sign| sign == b'\\');
            is_in_string ^= escapes.count() % 2 == 0;
        }
    }
    changed
}

/// An object's members in their order. A key may come twice, as a pupil's name does.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(Cow<'a, str>, &'a RawValue)>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

fn members(object: &RawValue) -> serde_json::Result<Vec<(Cow<'_, str>, &RawValue)>> {
    Deserializer::from_str(object.get()).deserialize_map(Members)
}

/// Each object that only a list's punctuation stands before on its line. A damaged one is `None`.
fn objects(source: &str) -> impl Iterator<Item = (&str, Option<&RawValue>)> {
    let (mut rest, mut long_failures) = (source, 0);
    std::iter::from_fn(move || {
        while !rest.is_empty() && long_failures < MOST_LONG_FAILURES {
            let text = rest.trim_start_matches(|sign: char| {
                sign.is_whitespace() || "[],\u{feff}".contains(sign)
            });
            let object = text
                .starts_with('{')
                .then(|| Deserializer::from_str(text).into_iter::<&RawValue>().next())
                .flatten();
            if let Some(Ok(object)) = object {
                rest = &text[object.get().len()..];
                return Some((object.get(), Some(object)));
            }
            let line;
            (line, rest) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
            if let Some(Err(error)) = object {
                long_failures += usize::from(error.line() > 2);
                if line.contains("\":") && !line.trim_end().ends_with(['[', '{']) {
                    return Some((line, None));
                }
            }
        }
        None
    })
}

pub fn records<'a>(source: &'a str, first_line: u64, keys: &mut Vec<String>) -> Vec<Record<'a>> {
    let mut walk = Walk {
        source,
        lines: LineCounter::new(source, first_line),
        columns: (0..keys.len())
            .rev()
            .map(|column| (keys[column].clone(), column))
            .collect(),
        keys,
        last_users: Vec::new(),
        groups: HashMap::from([(String::new(), 0)]),
        records: Vec::new(),
    };
    for (text, object) in objects(source) {
        let record = walk.open(text, "", None);
        match object {
            Some(object) => walk.add_members(record, "", object, 0),
            None => walk.add_damage(record, text),
        }
    }
    for record in &mut walk.records {
        record.fields.sort_by_key(|field| field.column);
    }
    walk.records
}

struct Walk<'a, 'b> {
    source: &'a str,
    lines: LineCounter<'a>,
    keys: &'b mut Vec<String>,
    columns: HashMap<String, usize>,
    /// For each column, the record that had it last.
    last_users: Vec<Option<usize>>,
    groups: HashMap<String, usize>,
    records: Vec<Record<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn span(&self, part: &str) -> std::ops::Range<usize> {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        start..start + part.len()
    }

    fn open(&mut self, text: &'a str, key: &str, parent: Option<usize>) -> usize {
        let (place, count) = (self.lines.place(self.span(text)), self.groups.len());
        let group = *self.groups.entry(key.into()).or_insert(count);
        self.records.push(Record {
            place,
            group,
            parent,
            ..Record::default()
        });
        self.records.len() - 1
    }

    fn add_members(&mut self, record: usize, path: &str, object: &'a RawValue, depth: usize) {
        let Ok(members) = members(object) else {
            return self.add_damage(record, object.get());
        };
        // `{"Ada": {…}, "Bo": {…}}` is told from `{"input": {…}, "meta": {…}}` by a key that
        // repeats.
        let inner_keys = |at: usize| {
            self::members(members[at].1)
                .into_iter()
                .flatten()
                .map(|(key, _)| key)
        };
        let is_by_name = members.len() > 1
            && members
                .iter()
                .all(|(_, value)| value.get().starts_with('{'))
            && inner_keys(0)
                .take(DEEPEST)
                .any(|key| inner_keys(1).any(|other| other == key));
        for (key, value) in members {
            if is_by_name && depth < DEEPEST {
                let child = self.open(value.get(), &format!("{path}*"), Some(record));
                self.add_field(
                    child,
                    KEY_COLUMN,
                    key.into_owned().into(),
                    &value.get()[..0],
                );
                self.add_members(child, "", value, depth + 1);
            } else {
                self.add_value(
                    record,
                    &if path.is_empty() {
                        key
                    } else {
                        format!("{path} {key}").into()
                    },
                    value,
                    depth,
                );
            }
        }
    }

    fn add_value(&mut self, record: usize, key: &str, value: &'a RawValue, depth: usize) {
        let raw = value.get();
        match raw.as_bytes() {
            [b'{', ..] if depth < DEEPEST => self.add_members(record, key, value, depth + 1),
            [b'"', ..] if raw.contains('\\') => match serde_json::from_str::<String>(raw) {
                Ok(text) => self.add_field(record, key, text.into(), raw),
                Err(_) => self.add_field(record, key, raw.into(), raw),
            },
            [b'"', ..] => self.add_field(
                record,
                key,
                raw[1..raw.len() - 1].into(),
                &raw[1..raw.len() - 1],
            ),
            b"null" | b"[]" | b"[ ]" => self.add_field(record, key, raw[..0].into(), &raw[..0]),
            [b'[', ..] if depth < DEEPEST => self.add_list(record, key, value, depth),
            _ => self.add_field(record, key, raw.into(), raw),
        }
    }

    /// A list of rows or cells is one field. In a list of objects or of boards, each is a record.
    fn add_list(&mut self, record: usize, key: &str, list: &'a RawValue, depth: usize) {
        let items = serde_json::from_str::<Vec<&RawValue>>(list.get()).unwrap_or_default();
        let is_record = |item: &&RawValue| {
            item.get().starts_with('{')
                || item
                    .get()
                    .bytes()
                    .filter(|sign| !sign.is_ascii_whitespace())
                    .count()
                    > FEWEST_CELLS
        };
        if !items.iter().any(is_record) {
            return self.add_field(record, key, list.get().into(), list.get());
        }
        for item in items {
            let child = self.open(item.get(), key, Some(record));
            self.add_value(
                child,
                if item.get().starts_with('{') { "" } else { key },
                item,
                depth + 1,
            );
        }
    }

    fn add_damage(&mut self, record: usize, text: &'a str) {
        let damage = Some(ReadError::new(Unsupported, "this JSON is damaged or cut short").into());
        let raw = Raw::new(
            DAMAGE_COLUMN,
            text.into(),
            self.lines.place(self.span(text)),
        );
        self.records[record].fields.push(Raw { damage, ..raw });
    }

    /// A key that the object has already gets a column of its own.
    fn add_field(&mut self, record: usize, key: &str, text: Cow<'a, str>, raw: &'a str) {
        let known = self.columns.get(key).copied();
        let is_free = |&column: &usize| self.last_users.get(column) != Some(&Some(record));
        let column = known.filter(is_free).unwrap_or_else(|| {
            self.columns.entry(key.into()).or_insert(self.keys.len());
            self.keys.push(key.into());
            self.keys.len() - 1
        });
        self.last_users.resize(self.keys.len(), None);
        self.last_users[column] = Some(record);
        let place = self.lines.place(self.span(raw));
        self.records[record]
            .fields
            .push(Raw::new(column, text, place));
    }
}
