//! The grid with its step, as a PNG. It has the light colours whatever the screen has.

use crate::editor::sharing::Snapshot;
use gloo::utils::document;
use js_sys::{Array, Promise};
use sudoku_checker::Cell;
use sudoku_checker::protocol::{Ink, Pointer};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

/// In the units of a hint's drawing.
const CELL: u16 = 60;
const MARGIN: u16 = 26;
const LINE: u16 = 22;
/// Pixels to a unit.
const SCALE: u16 = 2;

const INK: &str = "#171b26";
const QUIET: &str = "#565d6e";
const ACCENT: &str = "#2450d4";
const BAD: &str = "#bd2419";
const GOOD: &str = "#15743b";
const DOUBT: &str = "#865000";
const WHITE: &str = "#fff";

struct Pen(CanvasRenderingContext2d);

/// A promise of the file.
pub fn png(snapshot: &Snapshot) -> Option<Promise> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let side = 9 * CELL + 2 * MARGIN;
    let lines = snapshot.caption.lines().count() as u16;
    canvas.set_width((SCALE * side).into());
    canvas.set_height((SCALE * (side + lines * LINE)).into());
    let pen = Pen(canvas.get_context("2d").ok()??.unchecked_into());
    pen.0.scale(SCALE.into(), SCALE.into()).ok()?;
    pen.fill(&format!("M0 0H{side}V{}H0z", side + lines * LINE), WHITE);
    pen.0.translate(MARGIN.into(), MARGIN.into()).ok()?;
    pen.0.set_text_align("center");
    pen.0.set_text_baseline("middle");
    pen.grid(snapshot);
    pen.step(snapshot);
    for (line, text) in (1..).zip(snapshot.caption.lines()) {
        pen.write(
            text,
            [9 * CELL / 2, 9 * CELL + line * LINE].map(f64::from),
            "600 16px",
            INK,
        );
    }
    Some(Promise::new(&mut |resolve, _| {
        drop(canvas.to_blob(&resolve))
    }))
}

fn corner(cell: Cell) -> [u16; 2] {
    [cell.column(), cell.row()].map(|line| (line as u16 - 1) * CELL)
}

fn frames(cells: impl Iterator<Item = Cell>) -> String {
    cells
        .map(corner)
        .map(|[x, y]| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"))
        .collect()
}

impl Pen {
    fn fill(&self, path: &str, colour: &str) {
        self.0.set_fill_style_str(colour);
        if let Ok(path) = &Path2d::new_with_path_string(path) {
            self.0.fill_with_path_2d(path);
        }
    }

    fn stroke(&self, path: &str, colour: &str, width: f64) {
        self.0.set_stroke_style_str(colour);
        self.0.set_line_width(width);
        if let Ok(path) = &Path2d::new_with_path_string(path) {
            self.0.stroke_with_path(path);
        }
    }

    fn write(&self, text: &str, [x, y]: [f64; 2], font: &str, colour: &str) {
        self.0.set_font(&format!("{font} system-ui, sans-serif"));
        self.0.set_fill_style_str(colour);
        self.0
            .fill_text_with_max_width(text, x, y + 1.0, (9 * CELL).into())
            .unwrap_or_default();
    }

    fn grid(
        &self,
        Snapshot {
            sheet,
            report,
            pointed,
            drawing,
            ..
        }: &Snapshot,
    ) {
        self.fill(&frames(drawing.shaded.iter()), "#e6ecfd");
        self.fill(&frames(report.repeated_cells().iter()), "#fde5e2");
        self.fill(
            &frames(
                pointed
                    .iter()
                    .map(|(cell, _)| *cell)
                    .chain(sheet.doubtful().iter()),
            ),
            "#fff0c9",
        );
        let lines = |step| {
            (0..=9 * CELL)
                .step_by(step)
                .map(|at| format!("M{at} 0v540M0 {at}h540"))
                .collect::<String>()
        };
        self.stroke(&lines(CELL.into()), "#c5c9d3", 1.0);
        self.stroke(&lines((3 * CELL).into()), INK, 2.5);
        for number in 1..=9 {
            let along = f64::from(number * CELL - CELL / 2);
            for at in [[along, -13.0], [-13.0, along]] {
                self.write(&number.to_string(), at, "13px", QUIET);
            }
        }
        for cell in Cell::all() {
            let ([left, top], slot) = (corner(cell), sheet[cell]);
            let middle = [left, top].map(|edge| f64::from(edge + CELL / 2));
            match (pointed.iter().find(|(own, _)| *own == cell), slot.digit) {
                (Some((_, Pointer::Either(one, other))), _) => {
                    self.write(&format!("{one}/{other}"), middle, "700 24px", GOOD)
                }
                (
                    Some((
                        _,
                        Pointer::ShouldHold(digit) | Pointer::Told(digit) | Pointer::Solved(digit),
                    )),
                    _,
                ) => self.write(&digit.to_string(), middle, "700 36px", GOOD),
                (_, Some(digit)) if slot.is_clue => {
                    self.write(&digit.to_string(), middle, "650 33px", INK)
                }
                (_, Some(digit)) => self.write(&digit.to_string(), middle, "33px", ACCENT),
                (_, None) => {
                    for mark in slot.marks() {
                        let place = u16::from(mark.get() - 1);
                        self.write(
                            &mark.to_string(),
                            [left + 13 + 17 * (place % 3), top + 13 + 17 * (place / 3)]
                                .map(f64::from),
                            "15px",
                            QUIET,
                        );
                    }
                }
            }
        }
    }

    fn step(&self, Snapshot { drawing, .. }: &Snapshot) {
        for (_, ink, path) in &drawing.paths {
            let dashes: Array = (*ink == Ink::Weak)
                .then_some(JsValue::from(4))
                .into_iter()
                .collect();
            self.0.set_line_dash(&dashes).unwrap_or_default();
            match ink {
                Ink::Shut => self.fill(path, "#86500026"),
                Ink::Ring => self.stroke(path, DOUBT, 2.0),
                Ink::Weak => self.stroke(path, ACCENT, 1.5),
                _ => self.stroke(path, ACCENT, 2.5),
            }
        }
        self.0.set_line_dash(&Array::new()).unwrap_or_default();
        for (_, ink, badge) in &drawing.badges {
            let (fill, colour, is_struck) = match ink {
                Ink::Basis => (ACCENT, WHITE, false),
                Ink::Other => (GOOD, WHITE, false),
                Ink::Denied => (WHITE, ACCENT, true),
                Ink::Removed => ("#fde5e2", BAD, true),
                Ink::Plain => (WHITE, QUIET, false),
                Ink::Letter => ("#0000", DOUBT, false),
                _ => (WHITE, QUIET, true),
            };
            let [x, y] = badge.centre;
            self.fill(
                &format!("M{x} {y}m-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0"),
                fill,
            );
            self.write(&badge.text, badge.centre.map(f64::from), "700 15px", colour);
            if is_struck {
                self.stroke(&format!("M{x} {y}m-7 7 14-14"), colour, 1.2);
            }
        }
    }
}
