//! Zips, arrays, notebooks and HTML, and the limits on what they unpack to.
#![cfg(feature = "files")]

use crate::lists::grid;
use crate::support::*;
use std::io::{Cursor, Write};
use sudoku_checker::{Change, Document, Role, open};

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn array(kind: &str, order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!(
        "{:<117}\n",
        format!("{{'descr': '{kind}', 'fortran_order': {order}, 'shape': {shape}, }}")
    );
    [b"\x93NUMPY\x01\x00v\x00", header.as_bytes(), data].concat()
}

fn numbers(boards: &[&str]) -> Vec<u8> {
    boards.concat().bytes().map(|digit| digit - b'0').collect()
}

/// Each answer's line in the list, and then the notes.
fn listed(name: &str, bytes: &[u8]) -> Vec<String> {
    let document = Document::of([Change::add(
        open(name, bytes)
            .iter()
            .map(|part| (1, part.table()))
            .collect(),
    )]);
    let answers = document
        .entries()
        .iter()
        .filter(|entry| entry.role() == Role::Answer);
    let line = |entry: &sudoku_checker::Entry| {
        let (verdict, detail) = entry.headline(&entry.outcome());
        format!("{}: {verdict}{detail}", entry.title())
    };
    answers.map(line).chain(document.notes()).collect()
}

#[test]
fn a_zip_is_the_files_in_it_less_the_hidden_ones() {
    let inner = zipped(&[("out.txt", SOLUTION.as_bytes())]);
    let zip = zipped(&[
        ("7b/Ada/out.txt", SOLUTION.as_bytes()),
        ("7b/Bo/out.txt", b""),
        ("7b/Cy.zip", &inner),
        ("7b/puzzle.txt", PUZZLE.as_bytes()),
        ("__MACOSX/7b/._puzzle.txt", b"\0\0"),
    ]);
    assert_eq!(
        listed("all.zip", &zip),
        [
            "Ada: OK: 51 of 51 right",
            "Bo: No answer",
            "Cy.zip: OK: 51 of 51 right"
        ]
    );
}

#[test]
fn an_array_of_any_type_and_order_gives_its_boards() {
    let cells = numbers(&[SOLUTION, PUZZLE]);
    let floats: Vec<_> = cells
        .iter()
        .flat_map(|&cell| if cell == 0 { f32::NAN } else { cell.into() }.to_be_bytes())
        .collect();
    let spread: Vec<_> = (0..162)
        .map(|at| cells[at % 2 * 81 + at / 2 % 9 * 9 + at / 18])
        .collect();
    for file in [
        array("|u1", "False", "(2, 81)", &cells),
        array(">f4", "False", "(2, 1, 9, 9)", &floats),
        array("|i1", "True", "(2, 9, 9)", &spread),
    ] {
        let document = Document::of([Change::add(vec![(1, open("a.npy", &file)[0].table())])]);
        assert!(
            document
                .entries()
                .iter()
                .map(|entry| line(entry.puzzle().unwrap().board()))
                .eq([SOLUTION, PUZZLE])
        );
    }
}

#[test]
fn an_npz_has_a_column_for_each_array_of_boards() {
    let boards = |boards: &[&str]| array("|u1", "False", "(2, 9, 9)", &numbers(boards));
    let npz = zipped(&[
        ("x.npy", &boards(&[PUZZLE; 2])),
        (
            "y.npy",
            &boards(&[SOLUTION, &SOLUTION.replacen('4', ":", 1)]),
        ),
        ("loss.npy", &array("|u1", "False", "(2,)", &[1, 2])),
    ]);
    let lines = listed("run.npz", &npz);
    assert_eq!(lines[0], "board 1: OK: 51 of 51 right");
    assert!(
        lines[1].contains("row 1, column 3 holds 10") && lines[2].contains("“loss”"),
        "{lines:?}"
    );
}

#[test]
fn a_refusal_gives_its_true_cause() {
    let from_zero: Vec<_> = numbers(&[SOLUTION]).iter().map(|digit| digit - 1).collect();
    let stray = r#"<table:table>
        <table:table-row><table:table-cell office:value="5"/></table:table-row>
        <table:table-row table:number-rows-repeated="1048574"/><table:table-row>
        <table:table-cell table:number-columns-repeated="90"/><table:table-cell office:value="1"/>
        </table:table-row></table:table>"#;
    let log = "This is pdfTeX, Version 3.141592653\n 12345678901234567890123 strings\n".to_owned()
        + &"(./a.tex)\n".repeat(90);
    for (name, bytes, cause) in [
        (
            "a.npy",
            array("|O", "False", "(9, 9)", b"\x80\x04"),
            "pickled",
        ),
        (
            "a.npy",
            array("<i8", "False", "(9999999999, 81)", b""),
            "more than the file holds",
        ),
        (
            "a.npy",
            b"\x93NUMPY\x02\x00\xff\xff\xff\xff".into(),
            "claims too much",
        ),
        (
            "a.npy",
            array("|u1", "False", "(3, 27)", &from_zero),
            "(3, 27)",
        ),
        (
            "a.npy",
            array("|u1", "False", "(81,)", &from_zero),
            "may count from 0",
        ),
        (
            "a.docx",
            zipped(&[("word/document.xml", b"")]),
            "Word document",
        ),
        (
            "a.zip",
            zipped(&[("a.txt", &vec![b' '; 17 << 20])]),
            "16 MB",
        ),
        (
            "a.ods",
            zipped(&[
                ("mimetype", b"spreadsheet"),
                ("content.xml", stray.as_bytes()),
            ]),
            "2 million cells",
        ),
        ("a.jpg", Vec::new(), "is empty"),
        ("a.log", log.into(), "no board was found"),
        (
            "a.ipynb",
            br#"{"cells": [{"cell_type": "#.into(),
            "notebook is damaged",
        ),
    ] {
        let said = listed(name, &bytes).join(" ");
        assert!(said.contains(cause), "{name}: {said}");
    }
}

#[test]
fn html_is_its_text_and_a_notebook_its_sources_and_outputs() {
    let rows = |open: &str, joint: &str| {
        grid(PUZZLE, joint)
            .lines()
            .map(|row| format!("{open}{}\n", row.replace('0', "&nbsp;")))
            .collect::<String>()
    };
    let paragraphs = grid(PUZZLE, " ").replace('\n', "<br>\n");
    for page in [
        format!("<table>{}</table>", rows("<tr><td>", "<td>")),
        format!("<script>{SOLUTION}</script><p>{paragraphs}"),
    ] {
        assert!(
            listed("a.html", page.as_bytes())
                .concat()
                .ends_with(": Unfinished: 51 cells are empty"),
            "{page}"
        );
    }
    let output = serde_json::json!({
        "output_type": "stream", "text": [grid(&SOLUTION.replacen('4', "5", 1), " ")]
    });
    let notebook = serde_json::json!({
        "cells": [{
            "cell_type": "code", "source": format!("solve(\"{PUZZLE}\")"), "outputs": [output]
        }]
    });
    assert_eq!(
        listed("a.ipynb", notebook.to_string().as_bytes())[0],
        "Cell 1 (output): Bad: 50 of 51 right, 1 wrong"
    );
}

#[test]
fn grids_side_by_side_stand_each_under_its_heading() {
    let left = grid(SOLUTION, ",");
    let right = grid(&SOLUTION.replacen('4', "", 1).replacen('3', "30", 1), ",");
    let rows: String = left
        .lines()
        .zip(right.lines())
        .map(|(left, right)| format!("{left},,{right}\n"))
        .collect();
    let text = format!("Ada,,,,,,,,,,Bo,,,,,,,,\n{rows}");
    assert_eq!(
        listed("a.csv", text.as_bytes()),
        ["Ada: OK", "Bo: Unfinished: 1 cell is empty"]
    );
}

/// A sheet of these bands, each of named grids with an empty column between them.
fn side_by_side(title: &str, bands: &[&[(&str, &str)]]) -> Vec<String> {
    let mut text = format!("{title}\n");
    for band in bands {
        let names = band.iter().map(|(name, _)| format!("{name},,,,,,,,"));
        text += &(names.collect::<Vec<_>>().join(",,") + "\n");
        for row in 0..9 {
            let cells = |(_, digits): &(&str, &str)| {
                let cells = format!("{digits:0<81}")[9 * row..][..9].to_owned();
                Vec::from_iter(cells.chars().map(String::from))
                    .join(",")
                    .replace('0', "")
            };
            text += &(band.iter().map(cells).collect::<Vec<_>>().join(",,") + "\n");
        }
        text += "\n";
    }
    listed("a.csv", text.as_bytes())
}

#[test]
fn a_blank_or_barely_begun_grid_among_others_is_an_entry_wherever_it_stands() {
    let names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
    // Unfinished where its edges can be told, and else unreadable.
    for (digits, verdict) in [("", "No answer"), ("53", "Un")] {
        // How many there are, and how many stand side by side.
        let sheets = [(3, 1), (3, 3), (5, 3), (6, 3), (6, 2)].into_iter();
        for ((count, across), odd) in
            sheets.flat_map(|sheet| (0..sheet.0).map(move |odd| (sheet, odd)))
        {
            let class: Vec<_> = (0..count)
                .map(|at| (names[at], if at == odd { digits } else { SOLUTION }))
                .collect();
            let lines = side_by_side("Class 7B", &class.chunks(across).collect::<Vec<_>>());
            for (at, name) in names[..count].iter().enumerate() {
                let expected = format!("{name}: {}", if at == odd { verdict } else { "OK" });
                assert!(lines[at].starts_with(&expected), "{expected} in {lines:?}");
            }
        }
    }
}

#[test]
fn a_title_over_grids_side_by_side_is_that_of_them_all() {
    let pair: &[_] = &[("Ada", SOLUTION), ("Bo", SOLUTION)];
    assert_eq!(
        side_by_side("Class 7B", &[pair]),
        ["Ada: OK", "Bo: OK", "Skipped the text on line 1."]
    );
    let killers = side_by_side("Killer sudoku", &[pair]);
    assert!(
        killers.iter().all(|line| line.contains("marks a variant")),
        "{killers:?}"
    );
}

#[test]
fn any_space_around_a_grid_and_its_remarks_leaves_one_board() {
    let space = |rows| ",,,,,,,,\n".repeat(rows);
    for (above, below) in (0..12).flat_map(|above| (0..20).map(move |below| (above, below))) {
        let (above, below) = (space(above), space(below));
        let grid = grid(SOLUTION, ",");
        let text = format!("Ada,,,,,,,,\n{above}{grid}{below}Notes,,,,,,,,\n{below}Jo,,,,,,,,\n");
        assert_eq!(text.parse(), Ok(board(SOLUTION)), "{text}");
    }
}
