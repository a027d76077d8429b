//! `--summary`: a run in a few lines, or in one object.

use crate::record::{Judged, printable};
use serde_json::json;
use std::io::{self, Write};
use sudoku_checker::{Entry, Status, Summary};

const VERDICTS: [Status; 6] = [
    Status::Ok,
    Status::Bad,
    Status::Unfinished,
    Status::ToConfirm,
    Status::NoAnswer,
    Status::Unreadable,
];
const MOST_WORST: usize = 10;

/// The entries that miss the most cells, and of equals the earliest.
#[derive(Default)]
pub struct Worst(Vec<(usize, Entry)>);

impl Worst {
    pub fn add(&mut self, entry: &Entry, shortfall: usize) {
        let place = self.0.partition_point(|(other, _)| *other >= shortfall);
        if place < MOST_WORST && shortfall > 0 {
            self.0.insert(place, (shortfall, entry.clone()));
            self.0.truncate(MOST_WORST);
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().map(|(_, entry)| entry)
    }
}

pub fn write_json(summary: &Summary, worst: &[Judged], out: &mut impl Write) -> io::Result<()> {
    let verdicts = VERDICTS.map(|status| (status.to_string(), summary.count(status).into()));
    let worst: Vec<_> = worst.iter().map(Judged::record).collect();
    let totals = json!({
        "entries": summary.entries(),
        "verdicts": serde_json::Map::from_iter(verdicts),
        "cells": summary.cells(),
        "worst": worst,
    });
    writeln!(out, "{totals}")
}

pub fn write_text(
    summary: &Summary,
    worst: &[Judged],
    names_file: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "entries: {}", summary.entries())?;
    for (status, count) in VERDICTS.map(|status| (status, summary.count(status))) {
        if count > 0 || matches!(status, Status::Ok | Status::Bad | Status::Unfinished) {
            writeln!(
                out,
                "{status}: {count} ({})",
                Summary::share(count, summary.entries())
            )?;
        }
    }
    if let Some([right, total]) = summary.cells() {
        writeln!(
            out,
            "right cells: {right} of {total} ({})",
            Summary::share(right, total)
        )?;
    }
    if !worst.is_empty() {
        writeln!(out, "worst:")?;
    }
    worst.iter().try_for_each(|judged| {
        let (verdict, detail) = judged.entry.headline(&judged.outcome);
        writeln!(
            out,
            "  {}",
            printable(&format!(
                "{}: {verdict}{detail}",
                judged.heading(names_file, true)
            ))
        )
    })
}
