//! Every public name with its type. A change here needs its upgrade step in `CHANGELOG.md`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use sudoku_checker::*;

/// Compiles only while the type has these traits.
macro_rules! has {
    ($($type:ty),+ : $($bounds:tt)+) => {{
        fn has<Type: Debug + Clone + Send + Sync + 'static + $($bounds)+>() {}
        $(has::<$type>();)+
    }};
}

#[test]
fn the_traits_stay() {
    has!(Digit, Cell: Copy + Ord + Hash);
    has!(Board, Puzzle, CellSet: Copy + Eq + Hash + Default);
    has!(Verdict, Format: Copy + Eq + Hash);
    has!(Report, Solutions, Diagnosis, Repair, Link: Copy + Eq);
    has!(Board, Cell, Report, Link: Display);
    has!(Board, Link: FromStr<Err = ReadError> + Default);
    has!(Board: TryFrom<[[i32; 9]; 9], Error = ReadError>);
    has!(Puzzle: From<Board>);
    has!(CellSet: FromIterator<Cell>);
    has!(ReadError: Error + Eq);
    has!(Hint, Step: Eq);
    has!(Candidate, Unit, Level: Copy + Ord + Hash);
    has!(Marks, Constraint, Technique, ReadErrorKind: Copy + Eq + Hash);
    has!(Marks: Default + FromIterator<Candidate>);
    has!(Digit, Unit, Level: Display);
    has!(Reader, Pairs, Document, Table, Rules, PuzzleChoice, Summary: Default);
    has!(Reading, Entry, Change, Part: Sized);
}

#[test]
fn the_names_for_lists_and_marks_stay() {
    has!(Judgement, Outcome, Score, Status, Worth, Basis, Suspects, FileKind: Copy + Eq);
    has!(Role, Order, Adjustment, EntryKey: Copy + Eq);
    let _: fn(&Board, &Board, bool) -> Judgement = judge;
    let _: fn(&Judgement) -> Verdict = Judgement::verdict;
    let _: fn(&Judgement) -> Report = Judgement::report;
    let _: fn(&Judgement) -> CellSet = Judgement::changed_clues;
    let _: fn(&Board) -> Marks = Board::candidates;
    let _: fn(&Board, &Marks) -> Option<Hint> = Board::hint_from;
    let _: fn(Link) -> (CellSet, Board) = |link| (link.doubtful, link.next_likeliest);
    let _: fn(&Entry) -> Link = Entry::link;
    let _: fn(&Entry) -> std::ops::Range<usize> = Entry::span;
    let _: fn(&Entry) -> Option<&Board> = Entry::own_puzzle;
    let _: [fn(&Entry) -> bool; 2] = [Entry::is_picture, Entry::is_corrected];
    let _: fn(&Entry) -> Role = Entry::role;
    let _: fn(&Entry) -> Option<&str> = Entry::column;
    let _: fn(&Entry) -> Option<&Board> = Entry::countable;
    let _: fn(&ReadError) -> bool = ReadError::is_nothing_like_a_board;
    let _: fn(Entry, Board) -> Entry = Entry::against;
    let _: fn(Reading) -> Vec<Entry> = Reading::into_entries;
    let _: [fn(&str) -> Table; 2] = [Table::read, Table::refused];
    let _: fn(&mut Reader, &str, bool) -> Table = Reader::read;
    let _: fn(&str) -> usize = Reader::end_of_piece;
    let _: fn(&mut Pairs, Vec<Entry>, bool) -> Vec<Entry> = Pairs::join;
    let _: fn(&[u8]) -> FileKind = FileKind::of;
    let _: fn(&Link) -> Option<Board> = Link::clues;
    type Trust = ([CellSet; 2], Option<Board>, bool);
    let _: fn(Link) -> Trust = |link| {
        (
            [link.hidden, link.guessed],
            link.against,
            link.has_other_rules,
        )
    };
    let _: fn(Vec<(u64, Table)>) -> Change = Change::add;
    let _: fn(Vec<Change>) -> Document = Document::of;
    let _: fn(Rules, Vec<Change>) -> Document = Document::with_rules;
    let _: fn(&Document) -> &[Entry] = Document::entries;
    let _: fn(&Entry) -> Outcome = Entry::outcome;
    let _: fn(&Entry) -> Option<String> = Entry::full_name;
    let _: fn(&Entry) -> Option<Basis> = Entry::basis;
    let _: fn(&Entry) -> Option<&Board> = Entry::solution;
    let _: fn(&Link) -> Outcome = Outcome::of;
    let _: fn(&Entry, &Outcome) -> Option<Score> = Entry::score;
    let _: fn(&mut Summary, &Outcome) = Summary::add;
    let _: fn(&Summary) -> String = Summary::boards;
    let _: fn(&Board) -> Worth = Worth::of;
    let _: fn(&Board) -> usize = Board::digits;
    let _: fn(Board, CellSet) -> Board = Board::without;
    let _: fn(&Puzzle, u64) -> Option<Suspects> = Puzzle::suspects;
}

#[test]
fn the_signatures_stay() {
    let _: fn(&[[i32; 9]; 9]) -> Report = check_sdk;
    let _: fn(u64) -> Result<(), ReadError> = check_size;
    let _: fn(&[u8]) -> Result<String, ReadError> = decode;
    let _: fn(&str) -> Result<Reading, ReadError> = read;

    let _: fn(u8) -> Option<Digit> = Digit::new;
    let _: fn(char) -> Option<Digit> = Digit::from_char;
    let _: fn(Digit) -> u8 = Digit::get;

    let _: fn(usize, usize) -> Option<Cell> = Cell::new;
    let _: fn(usize) -> Option<Cell> = Cell::from_index;
    let _: [fn(Cell) -> usize; 3] = [Cell::index, Cell::row, Cell::column];
    let _: fn(CellSet, Cell) -> bool = CellSet::contains;
    let _: fn(CellSet) -> usize = CellSet::len;
    let _: fn(CellSet) -> bool = CellSet::is_empty;

    let _: fn(&Board, Cell) -> Option<Digit> = Board::get;
    let _: fn(&mut Board, Cell, Option<Digit>) = Board::set;
    let _: fn(&Board) -> CellSet = Board::filled;
    let _: [fn(&Board) -> Report; 2] = [Board::check, Board::check_strict];
    let _: fn(&Board, u64) -> Solutions = Board::solve;
    let _: fn(&Board, Format) -> String = Board::to_text;
    let _: fn(&Report) -> Verdict = Report::verdict;
    let _: fn(&Report) -> CellSet = Report::repeated_cells;

    let _: fn(&Puzzle) -> &Board = Puzzle::board;
    let _: fn(&Puzzle) -> CellSet = Puzzle::clues;
    let _: fn(&mut Puzzle, CellSet) = Puzzle::set_clues;
    let _: fn(&mut Puzzle, Cell, Option<Digit>) = Puzzle::enter;
    let _: fn(&Puzzle, u64) -> Diagnosis = Puzzle::diagnose;
    let _: [fn(&Repair) -> CellSet; 2] = [Repair::cells, Repair::flexible_cells];
    let _: fn(&Repair) -> Puzzle = Repair::repaired;
    let _: fn(&Repair) -> Option<bool> = Repair::is_tied;

    let _: fn(&Reading) -> &[Entry] = Reading::entries;
    let _: fn(&Reading) -> String = Reading::note;
    let _: fn(&Entry) -> usize = Entry::line;
    let _: fn(&Entry) -> Result<&Puzzle, &ReadError> = Entry::puzzle;

    let _: fn(Puzzle, bool) -> Link = Link::new;

    let _: fn(&Board, &Board) -> CellSet = Board::changed_in;
    let _: fn(&Puzzle) -> Board = Puzzle::givens;
    let _: fn(&Puzzle, Cell, u64) -> Option<bool> = Puzzle::is_suspect;
    let _: fn(&Entry) -> Option<&str> = Entry::name;

    let _: fn(&ReadError) -> ReadErrorKind = ReadError::kind;
    let _: fn(&ReadError) -> Option<usize> = ReadError::line;
    let _: fn(&ReadError) -> Option<std::ops::Range<usize>> = ReadError::span;

    let _: fn(&Marks, Candidate) -> bool = Marks::contains;
    let _: fn(&mut Marks, Candidate) = Marks::toggle;
    let _: fn(&Marks) -> CellSet = Marks::cells;
    let _: fn(&Marks, &Board, &Board) -> CellSet = Marks::lacking;
    let _: fn(Cell) -> [Unit; 3] = Unit::of;
    let _: fn(Unit) -> CellSet = Unit::cells;
    let _: fn(&Board) -> Option<Hint> = Board::hint;
    let _: fn(&Board) -> Level = Board::grade;
    let _: fn(&Hint) -> &[Step] = Hint::steps;
    let _: fn(&Hint) -> Constraint = Hint::constraint;
    let _: fn(&Hint) -> Candidate = Hint::single;
    let _: fn(&Hint) -> Level = Hint::level;
    let _: fn(&Step) -> Technique = Step::technique;
    let _: fn(&Step) -> &[Constraint] = Step::constraints;
    let _: fn(&Step) -> &[Candidate] = Step::basis;
    let _: fn(&Step) -> Marks = Step::removed;
    let _: [fn(&Hint) -> &Step; 2] = [Hint::last_step, Hint::hardest_step];
    let _: fn(&Board, &Marks) -> Vec<Step> = Board::explain;
    let _: fn(&Board, &Marks, usize) -> Vec<Step> = Board::steps_without_digit;
    let _: fn(&Board, &Marks) -> Marks = Board::position;
    let _: fn(&Step) -> &Pattern = Step::pattern;

    let _: fn(&Step) -> Option<Candidate> = Step::places;
    let _: fn(&Step) -> bool = Step::is_by_uniqueness;
    let _: fn(&Step) -> Vec<Unit> = Step::units;
    let _: [fn(&Step) -> String; 3] = [Step::name, Step::meaning, Step::to_string];
    let _: fn(Technique) -> Level = Technique::level;
}

#[test]
fn the_iterators_variants_and_fields_stay() {
    let board = Board::default();
    let report = board.check_strict();
    assert!(Cell::all().collect::<CellSet>().iter().eq(Cell::all()));
    assert_eq!(Cell::all().next(), Some(Cell::FIRST));
    assert!(report.bad_rows().eq(1..=9_usize) && report.bad_columns().eq(1..=9_usize));
    assert_eq!(report.bad_squares().last(), Some((7_usize, 7_usize)));

    // A program may match these two without a wildcard, so they can never grow.
    let (Verdict::Ok | Verdict::Bad | Verdict::Unfinished) = report.verdict();
    let (Solutions::None
    | Solutions::One(Board { .. })
    | Solutions::Several
    | Solutions::Undecided) = board.solve(0);
    let _: fn(Repair) -> Diagnosis = Diagnosis::OffTrack;
    let _ = [
        Diagnosis::OnTrack { unique: true },
        Diagnosis::ImpossibleClues,
        Diagnosis::Undecided { at_least: 0_usize },
    ];
    let _ = [
        Format::Line,
        Format::Printout,
        Format::Csv,
        Format::NestedList,
    ];
    let marks: Marks = Digit::all()
        .map(|digit| Candidate {
            cell: Cell::FIRST,
            digit,
        })
        .collect();
    assert!(
        marks
            .iter()
            .map(|mark| mark.digit)
            .eq(marks.digits(Cell::FIRST))
    );
    assert_eq!(Link::default().marks, Marks::default());
    let _ = |(
        Constraint::Digits(Cell { .. }) | Constraint::Places(Digit { .. }, Unit { .. })
    ): Constraint| ();
    let _ = [
        Level::Singles,
        Level::Locked,
        Level::Subsets,
        Level::Fish,
        Level::Chains,
        Level::Harder,
    ];
    let _ = [
        Technique::LockedCandidates,
        Technique::NakedSubset,
        Technique::HiddenSubset,
        Technique::Fish,
        Technique::Chain,
    ];
    let _ = [
        ReadErrorKind::NoBoard,
        ReadErrorKind::WrongSize,
        ReadErrorKind::WrongCell,
        ReadErrorKind::Ambiguous,
        ReadErrorKind::Variant,
        ReadErrorKind::TooLarge,
        ReadErrorKind::Unsupported,
    ];
    let Link { puzzle, strict, .. } = Link::default();
    assert_eq!((puzzle, strict), (None::<Puzzle>, false));
}
