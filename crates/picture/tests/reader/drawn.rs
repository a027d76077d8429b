//! The drawn screenshot of the fixtures, turned, mirrored, cut and multiplied.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, crop_imm, flip_horizontal, overlay, resize, rotate90};
use image::{ImageEncoder, Rgba, RgbaImage};
use sudoku_checker::{Board, Format};
use sudoku_checker_picture::{Picture, PictureError, Scan};

const BOARD: &str =
    "534678912672195348198342567859761423426853791713924856861537284287419635345286179";
const WHITE: Rgba<u8> = Rgba([255; 4]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

fn picture(image: &RgbaImage) -> Picture {
    Picture::from_rgba(image.width(), image.height(), image).unwrap()
}

fn digits(scan: &Scan) -> String {
    Board::to_text(scan.puzzle().board(), Format::Line)
}

/// The fixture's grid alone, so many pixels wide.
fn grid(side: u32) -> RgbaImage {
    let scan = Picture::decode(include_bytes!("../../../../tests/fixtures/screenshot.png"))
        .unwrap()
        .read()
        .unwrap();
    let (width, height) = scan.straightened().size();
    let straightened = RgbaImage::from_raw(width, height, scan.straightened().to_rgba()).unwrap();
    resize(&straightened, side, side, FilterType::Triangle)
}

/// White, with grids at these places and of these widths.
fn page(grids: &[(i64, i64, u32)]) -> RgbaImage {
    let mut page = RgbaImage::from_pixel(1200, 1200, WHITE);
    grids
        .iter()
        .for_each(|&(x, y, side)| overlay(&mut page, &grid(side), x, y));
    page
}

#[test]
fn a_board_reads_the_same_in_every_turn_and_mirror_and_between_its_own_corners() {
    for mut image in [grid(500), flip_horizontal(&grid(500))] {
        for _turn in 0..4 {
            image = rotate90(&image);
            let scan = picture(&image).read().unwrap();
            assert_eq!(digits(&scan), BOARD);
            assert_eq!(
                digits(&picture(&image).read_between(scan.corners()).unwrap()),
                BOARD
            );
        }
    }
}

#[test]
fn a_page_gives_its_large_grids_in_reading_order_whichever_way_it_is_held() {
    let image = page(&[
        (620, 30, 500),
        (40, 60, 460),
        (60, 640, 480),
        (760, 760, 260),
    ]);
    let places = |scans: Vec<Scan>| {
        scans
            .iter()
            .map(|scan| scan.corners()[0].map(|at| at > 600.0))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        places(picture(&image).read_all().unwrap()),
        [[false, false], [true, false], [false, true]]
    );
    assert_eq!(
        places(picture(&rotate90(&image)).read_all().unwrap()),
        [[true, false], [true, true], [false, false]]
    );
    assert_eq!(picture(&image).read().unwrap().other_grids(), 3);
}

#[test]
fn a_cut_off_grid_is_refused_even_beside_a_small_whole_one() {
    for lost in [45, 100, 230] {
        assert_eq!(
            picture(&page(&[(-lost, 40, 760), (850, 850, 300)]))
                .read()
                .err(),
            Some(PictureError::CutOff),
            "{lost}"
        );
    }
}

#[test]
fn another_size_and_a_grid_without_digits_are_told_apart() {
    let mut six = page(&[]);
    overlay(
        &mut six,
        &crop_imm(&grid(928), 10, 10, 608, 608).to_image(),
        200,
        200,
    );
    assert_eq!(picture(&six).read().err(), Some(PictureError::OtherSize));
    for (cells, has_blocks) in [(9, false), (13, true)] {
        let ruled = RgbaImage::from_fn(1000, 1000, |x, y| {
            let [x, y] = [x, y].map(|at| at.wrapping_sub(100));
            let is_block = has_blocks && x / 60 % 2 == 1 && y / 60 % 2 == 1;
            if x.max(y) < 60 * cells + 2 && (x % 60 < 2 || y % 60 < 2 || is_block) {
                BLACK
            } else {
                WHITE
            }
        });
        assert_eq!(
            picture(&ruled).read().err(),
            Some(PictureError::NoDigits),
            "{cells}"
        );
    }
}

#[test]
fn a_jpeg_is_flipped_as_its_exif_says_and_a_truncated_one_is_damaged() {
    const TRANSPOSED: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x05\0\0\0\0\0\0\0";
    let image =
        image::DynamicImage::from(crop_imm(&page(&[(40, 40, 500)]), 0, 0, 800, 600).to_image())
            .into_rgb8();
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(TRANSPOSED.into()).unwrap();
    encoder.encode_image(&image).unwrap();
    assert_eq!(Picture::decode(&file).unwrap().size(), (600, 800));
    let truncated = Picture::decode(&file[..file.len() / 2]).and_then(|picture| picture.read());
    assert_eq!(truncated.err(), Some(PictureError::Damaged));
}

#[test]
fn corners_that_turn_an_upright_grid_are_refused_as_such() {
    let upright = picture(&grid(500));
    let mut corners = upright.read().unwrap().corners();
    for _turn in 1..4 {
        corners.rotate_left(1);
        assert_eq!(
            upright.read_between(corners).err(),
            Some(PictureError::Turned)
        );
    }
}

#[test]
fn a_larger_crossword_on_the_page_takes_no_boards_place() {
    let mut image = page(&[(850, 850, 320)]);
    for (x, y) in (0..782).flat_map(|x| (0..782).map(move |y| (x, y))) {
        if x % 60 < 2 || y % 60 < 2 || x / 60 % 2 == 1 && y / 60 % 2 == 1 {
            image.put_pixel(x + 30, y + 30, BLACK);
        }
    }
    assert_eq!(digits(&picture(&image).read().unwrap()), BOARD);
}

#[test]
fn small_digits_at_the_left_of_their_cells_are_digits() {
    let source = grid(928);
    let mut image = RgbaImage::from_fn(1000, 1000, |x, y| {
        let [x, y] = [x, y].map(|at| at.wrapping_sub(50));
        if x.max(y) < 902 && (x % 100 < 2 || y % 100 < 2) {
            BLACK
        } else {
            WHITE
        }
    });
    for (row, column) in (0..9).flat_map(|row| (0..9).map(move |column| (row, column))) {
        let digit = crop_imm(&source, 29 + 100 * column, 29 + 100 * row, 70, 70).to_image();
        let mut small = resize(&digit, 34, 34, FilterType::Triangle);
        small
            .pixels_mut()
            .filter(|pixel| pixel[1] > 190)
            .for_each(|pixel| *pixel = WHITE);
        overlay(
            &mut image,
            &small,
            (55 + 100 * column).into(),
            (84 + 100 * row).into(),
        );
    }
    assert_eq!(digits(&picture(&image).read().unwrap()), BOARD);
}
