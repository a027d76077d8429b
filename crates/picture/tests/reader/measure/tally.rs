//! What is right in a set of pictures.

use super::{Label, Outcome};
use sudoku_checker::{Board, Cell, Diagnosis, Link, Puzzle, Solutions, Verdict};
use sudoku_checker_picture::{Picture, PictureError, Scan};

const BUDGET: u64 = 2_000;

/// How many were right, of how many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share(pub usize, pub usize);

impl Share {
    fn add(&mut self, is_right: bool) {
        *self = Self(self.0 + usize::from(is_right), self.1 + 1);
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    pub read: Share,
    /// All 81 cells of every grid in order, or the refusal that another size should get.
    pub exact: Share,
    /// Pictures with a wrong cell that is not doubtful.
    pub undoubted: usize,
    pub questions: usize,
    /// Pictures in which every clue and answer is of the right kind.
    pub kinds: Share,
    pub marked_cells: Share,
    /// Cells that were given marks, and have none.
    pub invented_marks: usize,
    /// Cells of handwritten notes that were left empty.
    pub notes: Share,
    /// Boards without a repeat that have none in their undoubted cells either.
    pub unaccused: Share,
    pub cut_off: usize,
    /// Pictures that are taken for other rules if they have them, and else are not.
    pub rules: Share,
    /// Pictures whose answered questions leave the verdict on being on track that their true board
    /// gets.
    pub on_track: Share,
}

impl Tally {
    /// Gives what is wrong, in words.
    pub fn add(&mut self, picture: &Picture, label: &Label) -> Outcome<Vec<String>> {
        let several = !label.boards.is_empty();
        let scans = if several {
            picture.read_all()
        } else {
            picture.read().map(|scan| vec![scan])
        };
        self.read.add(scans.is_ok());
        let is_other_size = label.board.is_empty() && !several;
        let has_other_rules = scans
            .iter()
            .flatten()
            .any(|scan| scan.link().has_other_rules);
        self.rules.add(has_other_rules == label.variant.is_some());
        let mut faults = Vec::from_iter(
            (has_other_rules != label.variant.is_some()).then(|| "the wrong rules".to_owned()),
        );
        match scans {
            Ok(_) if label.variant.is_some() => {}
            Err(PictureError::OtherSize) if is_other_size && label.variant.is_none() => {
                self.exact.add(true)
            }
            Err(error) => {
                self.exact.add(false);
                self.cut_off += usize::from(error == PictureError::CutOff);
                faults.push(format!("{error:?}"));
            }
            Ok(scans) => {
                let boards = if several {
                    &label.boards
                } else {
                    std::slice::from_ref(&label.board)
                };
                let (mut is_exact, mut is_undoubted) = (scans.len() == boards.len(), false);
                faults.extend((!is_exact).then(|| format!("{} grids", scans.len())));
                for (scan, board) in scans.iter().zip(boards) {
                    let truth: Board = format!("{board:0<81}").parse()?;
                    for cell in Cell::all()
                        .filter(|&cell| scan.puzzle().board().get(cell) != truth.get(cell))
                    {
                        let is_doubtful = scan.doubtful().contains(cell);
                        (is_exact, is_undoubted) = (false, is_undoubted || !is_doubtful);
                        faults.push(format!(
                            "{}{}",
                            name(cell),
                            if is_doubtful { "?" } else { " UNDOUBTED" }
                        ));
                    }
                    self.add_details(scan, &truth, label, &mut faults)?;
                }
                self.exact.add(is_exact);
                self.undoubted += usize::from(is_undoubted);
            }
        }
        Ok(faults)
    }

    fn add_details(
        &mut self,
        scan: &Scan,
        truth: &Board,
        label: &Label,
        faults: &mut Vec<String>,
    ) -> Outcome {
        self.questions += scan.doubtful().len();
        if let Some(givens) = &label.givens {
            let givens: Board = givens.parse()?;
            let is_miscast =
                |&cell: &Cell| scan.puzzle().clues().contains(cell) != givens.get(cell).is_some();
            let miscast = truth.filled().iter().filter(is_miscast).count();
            self.kinds.add(miscast == 0);
            faults.extend((miscast > 0).then(|| format!("{miscast} of the wrong kind")));
        }
        let marks = format!("?board={:0<81}&marks={}", "", label.marks)
            .parse::<Link>()?
            .marks;
        let read = scan.marks();
        for cell in Cell::all() {
            let is_right = marks.digits(cell).eq(read.digits(cell));
            match marks.cells().contains(cell) {
                true => self.marked_cells.add(is_right),
                false => self.invented_marks += usize::from(!is_right),
            }
            faults.extend((!is_right).then(|| format!("{} marks", name(cell))));
        }
        for cell in label
            .noted
            .iter()
            .filter_map(|&[row, column]| Cell::new(row, column))
        {
            self.notes.add(scan.puzzle().board().get(cell).is_none());
        }
        // With every cell corrected, and the clues as they were guessed. Those count only with one
        // solution.
        let mut corrected = Puzzle::from(*truth);
        corrected.set_clues(scan.puzzle().clues());
        let is_on_track =
            |puzzle: Puzzle| matches!(puzzle.diagnose(BUDGET), Diagnosis::OnTrack { .. });
        let are_trusted = matches!(corrected.givens().solve(BUDGET), Solutions::One(_));
        self.on_track.add(
            (are_trusted
                || scan.link().guessed == scan.puzzle().clues()
                || scan.puzzle().board() != truth)
                && is_on_track(corrected) == is_on_track((*truth).into()),
        );
        if truth.check().verdict() != Verdict::Bad {
            let mut sure = *scan.puzzle().board();
            scan.doubtful().iter().for_each(|cell| sure.set(cell, None));
            self.unaccused.add(sure.check().verdict() != Verdict::Bad);
        }
        Ok(())
    }
}

fn name(cell: Cell) -> String {
    format!("r{}c{}", cell.row(), cell.column())
}

impl std::fmt::Display for Tally {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let shares = [
            (self.read, "read"),
            (self.exact, "exact"),
            (self.rules, "with the right rules"),
            (self.kinds, "with the right kinds"),
            (self.marked_cells, "marked cells right"),
            (self.notes, "noted cells empty"),
            (self.unaccused, "not called bad"),
            (self.on_track, "rightly on track or not"),
        ];
        for (Share(right, all), what) in shares.into_iter().filter(|(share, _)| share.1 > 0) {
            write!(out, "{right}/{all} {what}, ")?;
        }
        let questions = self.questions as f64 / self.read.0.max(1) as f64;
        write!(
            out,
            "{} with an undoubted error, {questions:.1} questions a picture, {} cells with \
             invented marks, {} cut off",
            self.undoubted, self.invented_marks, self.cut_off
        )
    }
}
