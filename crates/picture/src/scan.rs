//! One grid, taken through all the steps.

use crate::cells::{self, Turning};
use crate::grid::Mesh;
use crate::network::Guess;
use crate::sheet::Sheet;
use crate::style::Styles;
use crate::{Corners, Picture, PictureError, aside, clues, doubts, hidden, marks, rules, sizes};
use glam::Vec2;
use image::RgbImage;
use sudoku_checker::{Board, Cell, CellSet, Digit, Link, Marks, Puzzle};

/// A crossword's numbers or a stain can pass for a digit or two.
const FEWEST_DIGITS: usize = 3;
const FEWEST_DIGITS_WITHOUT_LINES: usize = 12;
/// With more doubts than this, what was found is no Sudoku.
const MOST_DOUBTS: usize = 32;
const FEW_DOUBTS: usize = 12;
const MOST_DOUBTS_AT_AN_EDGE: usize = 22;

/// What was read.
#[derive(Clone, Debug)]
pub struct Scan {
    puzzle: Puzzle,
    marks: Marks,
    noted: CellSet,
    doubtful: CellSet,
    hidden: CellSet,
    has_other_rules: bool,
    next_likeliest: Board,
    other_grids: usize,
    corners: Corners,
    is_mirrored: bool,
    /// Whether its heavy lines show that it lies a row or a column off.
    is_shifted: bool,
    is_askew: bool,
    /// Whether its clues have exactly one solution.
    has_one_solution: bool,
    is_screenshot: bool,
    straightened: Picture,
}

impl Scan {
    /// The digits. The printed ones are clues, unless the picture does not tell them apart.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board with all that is known and unsure of it.
    pub fn link(&self) -> Link {
        let mut link = Link::new(self.puzzle, false);
        (link.marks, link.doubtful, link.next_likeliest) =
            (self.marks, self.doubtful, self.next_likeliest);
        (link.hidden, link.has_other_rules) = (self.hidden, self.has_other_rules);
        // Clues with exactly one solution count, and so need no mark, unless a question may yet
        // change them.
        if !self.doubtful.is_empty() || !self.has_one_solution {
            link.guessed = self.puzzle.clues();
        }
        link
    }

    /// The pencil marks of a screen.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// The cells with handwritten notes, which are not read. These cells are left empty.
    pub fn noted(&self) -> CellSet {
        self.noted
    }

    /// The cells that may be misread, or that the picture hides.
    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    /// What a doubtful cell most likely holds if it is misread. `None` is an empty cell.
    pub fn next_likeliest(&self, cell: Cell) -> Option<Digit> {
        self.next_likeliest.get(cell)
    }

    /// How many more whole grids the picture shows, which the call that gave this scan left out.
    pub fn other_grids(&self) -> usize {
        self.other_grids
    }

    /// Where the grid lies in the picture.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// The board alone, upright and square, with a margin of 0.14 cells.
    pub fn straightened(&self) -> &Picture {
        &self.straightened
    }

    pub(crate) fn of(
        picture: &RgbImage,
        mesh: &Mesh,
        turning: Turning,
    ) -> Result<Self, PictureError> {
        let cells::Upright {
            mesh,
            is_mirrored,
            is_askew,
            straightened,
            mut guesses,
        } = cells::read(picture, mesh, turning)?;
        let styles = Styles::of(&straightened);
        let sheet = Sheet::new(&straightened, &styles);
        hidden::settle(&mut guesses, &sheet);
        aside::read(picture, &mesh, &styles, &mut guesses)?;
        sizes::enlarge_small_digits(picture, &mesh, &mut guesses)?;
        let is_paper = is_paper(&guesses, styles.is_screenshot);
        if is_paper {
            sizes::promote_stray_notes(&mut guesses);
        }
        sizes::demote_lone_marks(&mut guesses, is_paper);
        let (marks, noted) = marks::read(picture, &mesh, &guesses, styles.is_screenshot, is_paper)?;
        let (mut board, mut next_likeliest) = (Board::default(), Board::default());
        for (cell, guess) in Cell::all().zip(&guesses) {
            board.set(cell, guess.digit());
            next_likeliest.set(cell, guess.next_likeliest());
        }
        let mut puzzle = Puzzle::from(board);
        let kinds = clues::kinds(&board, &guesses, &styles);
        puzzle.set_clues(kinds.clues);
        let clockwise = if is_mirrored { mesh.transposed() } else { mesh };
        let unsure = doubts::doubtful(&puzzle, &guesses);
        let is_handwritten =
            kinds.has_print && (is_paper || !noted.is_empty() && !styles.is_screenshot);
        let has_other_rules = rules::are_other(
            &sheet,
            &rules::Digits {
                sure: board.without(unsure),
                clues: kinds.clues,
                prove_classic: kinds.prove_classic,
                lack_print: kinds.lacks_print
                    && clockwise.is_printed()
                    && 2 * unsure.len() < board.digits(),
                is_handwritten,
            },
        );
        // What other rules draw in a cell is no digit.
        let is_unread = |&cell: &Cell| {
            !has_other_rules && !noted.contains(cell) && !marks.cells().contains(cell)
        };
        let answers = if is_paper {
            board.without(kinds.clues).filled()
        } else {
            CellSet::default()
        };
        let inked = doubts::inked(&board, answers, &styles).iter();
        let doubtful: CellSet = unsure.iter().chain(inked.filter(is_unread)).collect();
        Ok(Self {
            doubtful,
            hidden: doubtful
                .iter()
                .filter(|cell| hidden::is_hidden(&guesses[cell.index()]))
                .collect(),
            has_other_rules,
            puzzle,
            marks,
            noted,
            next_likeliest,
            other_grids: 0,
            corners: clockwise.corners().map(Into::into),
            is_mirrored,
            is_shifted: rules::is_shifted(&sheet),
            is_askew,
            has_one_solution: kinds.has_one_solution,
            is_screenshot: styles.is_screenshot,
            straightened: Picture::new(straightened),
        })
    }

    /// In a picture that is `scale` times smaller, and has so many other grids.
    pub(crate) fn placed(self, scale: f32, other_grids: usize) -> Self {
        let corners = self.corners.map(|corner| corner.map(|place| place / scale));
        Self {
            corners,
            other_grids,
            ..self
        }
    }

    /// Along row 1, and down column 1.
    pub(crate) fn axes(&self) -> [Vec2; 2] {
        let ends = if self.is_mirrored { [3, 1] } else { [1, 3] };
        ends.map(|end| Vec2::from(self.corners[end]) - Vec2::from(self.corners[0]))
    }

    pub(crate) fn has_digits(&self) -> bool {
        let digits = self.puzzle.board().filled();
        digits
            .iter()
            .filter(|&cell| !self.doubtful.contains(cell))
            .count()
            >= FEWEST_DIGITS
    }

    /// At the picture's edge, a mesh may have made up for a missing row with the margin on the
    /// other side.
    pub(crate) fn if_whole(self, picture: &RgbImage) -> Result<Self, PictureError> {
        let size = Vec2::new(picture.width() as f32, picture.height() as f32);
        let cell = self.axes()[0].length() / 9.0;
        let is_at_edge = self
            .corners
            .map(Vec2::from)
            .iter()
            .any(|&corner| corner.min(size - corner).min_element() < cell);
        // A screenshot is often cropped to its grid, and what other rules draw there raises doubts.
        let is_explained = self.has_other_rules && self.is_screenshot;
        let is_astray =
            self.is_shifted || !is_explained && self.doubtful.len() > MOST_DOUBTS_AT_AN_EDGE;
        if is_at_edge && is_astray {
            Err(PictureError::CutOff)
        } else if self.is_shifted && !self.has_one_solution && !self.has_other_rules {
            // A thumb can hide the line at which the grid ends.
            Err(PictureError::NoGrid)
        } else {
            Ok(self)
        }
    }

    /// Digits on their side would be refused for another cause, or be misread.
    pub(crate) fn if_upright(self) -> Result<Self, PictureError> {
        if self.is_askew && !self.has_one_solution {
            Err(PictureError::Turned)
        } else {
            Ok(self)
        }
    }

    /// Without lines, only its digits show that it is a Sudoku.
    pub(crate) fn if_legible(self) -> Result<Self, PictureError> {
        let sure = self.puzzle.board().without(self.doubtful).digits();
        if sure >= FEWEST_DIGITS_WITHOUT_LINES && self.doubtful.len() <= MOST_DOUBTS {
            Ok(self)
        } else {
            Err(PictureError::NoGrid)
        }
    }

    /// Some letters pass for digits and repeat, and the others raise doubts.
    fn is_lettered(&self) -> bool {
        let unclear = self.doubtful.len() - self.hidden.len();
        let sure = self.puzzle.board().without(self.doubtful);
        unclear > FEW_DOUBTS && unclear + sure.check().repeated_cells().len() > sure.digits()
    }

    /// A crossword or a calendar has lines too.
    pub(crate) fn if_sudoku(self) -> Result<Self, PictureError> {
        match self.has_digits() {
            // A killer puzzle may have no digit at all.
            _ if self.has_other_rules && self.doubtful.len() <= 2 * MOST_DOUBTS => Ok(self),
            false => Err(PictureError::NoDigits),
            true if self.doubtful.len() > MOST_DOUBTS => Err(PictureError::NoGrid),
            true if self.is_lettered() => Err(PictureError::NoDigits),

            true => Ok(self),
        }
    }
}

/// Handwriting tells paper from a photographed screen.
pub fn is_paper(guesses: &[Guess], is_screenshot: bool) -> bool {
    let is_written_digit = |guess: &Guess| guess.digit().is_some() && guess.is_written();
    !is_screenshot && guesses.iter().any(is_written_digit)
}
