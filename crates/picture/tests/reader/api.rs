//! Every public name with its type. All of it is promised: add lines, and never change one.

use std::error::Error;
use std::fmt::Debug;
use sudoku_checker::{Cell, CellSet, Digit, Marks, Puzzle};
use sudoku_checker_picture::*;

#[test]
fn the_signatures_stay() {
    fn is_a_value<Type: Clone + Debug + Send + Sync + 'static>() {}
    fn is_an_error<Type: Copy + Eq + Error + Send + Sync + 'static>() {}
    is_a_value::<(Picture, Scan)>();
    is_an_error::<PictureError>();

    let _: fn(Corners) -> [[f32; 2]; 4] = |corners| corners;
    let _: fn(u64) -> Result<(), PictureError> = check_size;
    let _: fn(&[u8]) -> Result<(), PictureError> = check_file;
    let _: fn(&[u8]) -> Option<&'static str> = format_name;
    let _: fn(&[u8]) -> PictureError = PictureError::undecodable;

    let _: (u32, u64) = (Picture::USEFUL_SIDE, Picture::LARGEST_SCREEN);
    let _: fn(&[u8]) -> Result<Picture, PictureError> = Picture::decode;
    let _: fn(u32, u32, &[u8]) -> Option<Picture> = Picture::from_rgba;
    let _: fn(&Picture) -> Vec<u8> = Picture::to_rgba;
    let _: fn(&Picture) -> (u32, u32) = Picture::size;
    let _: fn(&Picture) -> Result<Scan, PictureError> = Picture::read;
    let _: fn(&Picture) -> Result<Vec<Scan>, PictureError> = Picture::read_all;
    let _: fn(&Picture, Corners) -> Result<Scan, PictureError> = Picture::read_between;

    let _: fn(&Scan) -> &Puzzle = Scan::puzzle;
    let _: [fn(&Scan) -> CellSet; 2] = [Scan::doubtful, Scan::noted];
    let _: fn(&Scan) -> sudoku_checker::Link = Scan::link;
    let _: fn(&Scan) -> Marks = Scan::marks;
    let _: fn(&Scan, Cell) -> Option<Digit> = Scan::next_likeliest;
    let _: fn(&Scan) -> usize = Scan::other_grids;
    let _: fn(&Scan) -> Corners = Scan::corners;
    let _: fn(&Scan) -> &Picture = Scan::straightened;
}

#[test]
fn each_refusal_names_its_cause() {
    use PictureError::*;
    for (error, cause) in [
        (TooManyBytes, "50 MB"),
        (TooManyPixels, "120 megapixels"),
        (Pdf, "PDF"),
        (Damaged, "damaged"),
        (Unsupported("HEIC"), "HEIC"),
        (NoGrid, "no 9x9 grid"),
        (BadCorners, "corners"),
        (Failed, "failed"),
        (CutOff, "cut off"),
        (OtherSize, "another size"),
        (NoDigits, "no digits"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}
