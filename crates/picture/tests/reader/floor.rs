//! The least that the reader must get right on real pictures, none of which it was trained on.

use crate::measure::{Damage, Label, Tally, shared_folder};
use image::{RgbaImage, imageops};
use sudoku_checker_picture::Picture;

fn held_out(set: &str, step: usize) -> Vec<Label> {
    let labels = Label::all_in(&shared_folder()).unwrap().into_iter();
    labels
        .filter(|label| label.set() == set && label.is_held_out())
        .step_by(step)
        .collect()
}

fn tally(set: &str, step: usize) -> Tally {
    let mut tally = Tally::default();
    for label in held_out(set, step) {
        tally
            .add(&label.picture(&shared_folder()).unwrap(), &label)
            .unwrap();
    }
    tally
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn screenshots_give_their_digits_clues_and_marks() {
    let apps = tally("apps", 1);
    assert!(
        apps.exact.0 >= 24 && apps.kinds.0 >= 22 && apps.undoubted == 0,
        "{apps}"
    );
    assert!(
        apps.marked_cells.0 >= 550 && apps.invented_marks == 0,
        "{apps}"
    );
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn papers_give_their_digits_and_not_their_notes() {
    let papers = tally("pencilled", 3);
    assert!(
        papers.exact.0 >= 12 && papers.undoubted == 0 && papers.questions <= 2 * papers.read.0,
        "{papers}"
    );
    assert!(
        10 * papers.notes.0 >= 9 * papers.notes.1
            && papers.unaccused.0 == papers.unaccused.1
            && papers.on_track.0 == papers.on_track.1,
        "{papers}"
    );
    for (set, step, fewest) in [
        ("printed", 5, 6),
        ("pen", 10, 5),
        ("hands", 1, 2),
        ("several", 1, 2),
        ("other-sizes", 1, 2),
    ] {
        let tally = tally(set, step);
        assert!(
            tally.exact.0 >= fewest && tally.undoubted == 0 && tally.on_track.0 == tally.on_track.1,
            "{set}: {tally}"
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn a_damaged_photo_is_doubted_or_refused() {
    let mut tallies = Damage::ALL.map(|_| Tally::default());
    for (seed, label) in held_out("pencilled", 10).iter().enumerate() {
        let picture = label.picture(&shared_folder()).unwrap();
        let corners = picture.read().unwrap().corners();
        for (damage, tally) in Damage::ALL.into_iter().zip(&mut tallies) {
            tally
                .add(&damage.done_to(&picture, corners, seed).unwrap(), label)
                .unwrap();
        }
    }
    assert_eq!(
        tallies
            .each_ref()
            .map(|tally| (tally.read.0, tally.undoubted)),
        [(4, 0), (4, 0), (4, 0), (4, 0), (0, 0)]
    );
    assert_eq!(tallies[4].cut_off, 4);
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn variants_are_told_from_classic_boards_and_guessed_clues_accuse_nobody() {
    let (variants, more) = (tally("variants", 1), tally("more", 1));
    assert!(variants.rules.0 >= 15, "{variants}");
    assert_eq!(
        (more.rules.0, more.kinds.0, more.on_track.0),
        (13, 13, 13),
        "{more}"
    );
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn handwriting_on_a_printed_grid_without_its_clues_is_no_classic_puzzle() {
    for label in held_out("solved", 1) {
        let scan = label.picture(&shared_folder()).unwrap().read().unwrap();
        let (side, _) = scan.straightened().size();
        let mut board = RgbaImage::from_raw(side, side, scan.straightened().to_rgba()).unwrap();
        for clue in scan.puzzle().clues().iter() {
            let [left, top] = [clue.column(), clue.row()].map(|line| 50 * line as u32 - 39);
            let paper = RgbaImage::from_pixel(42, 42, *board.get_pixel(left + 3, top + 21));
            imageops::overlay(&mut board, &paper, left.into(), top.into());
        }
        let bare = Picture::from_rgba(side, side, &board)
            .unwrap()
            .read()
            .unwrap();
        assert!(
            bare.link().has_other_rules && !scan.link().has_other_rules,
            "{}",
            label.file
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "../shared is missing")]
fn corners_placed_by_hand_make_no_board_of_another_size_or_of_no_grid() {
    for label in held_out("other-sizes", 1)
        .into_iter()
        .chain(held_out("hands", 1))
    {
        let picture = label.picture(&shared_folder()).unwrap();
        let [width, height] = <[u32; 2]>::from(picture.size()).map(|side| side as f32);
        // All of another size, or a few cells of a board.
        let (from, to) = if label.board.is_empty() {
            (0.01, 0.99)
        } else {
            (0.4, 0.6)
        };
        let corners =
            [[from, from], [to, from], [to, to], [from, to]].map(|[x, y]| [x * width, y * height]);
        assert!(picture.read_between(corners).is_err(), "{}", label.file);
    }
}
