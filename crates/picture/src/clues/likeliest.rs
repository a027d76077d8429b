//! Of the choices of clues that have exactly one solution, the one that suits their look best.

use super::{CLUES, MOST_PRINTED, Odds, printed, solution};
use sudoku_checker::{Board, Cell, CellSet};

// All of these are in log odds.
/// A digit whose look is clearer than this is not tried as the other kind on its own.
const UNSURE: f32 = 4.5;
/// No choice may go further against the look.
const MOST_COST: f32 = 6.0;
/// Most printed puzzles have a half-turn symmetry, and chance all but never gives one.
const SYMMETRY: f32 = -9.0;
/// For each answer that a choice makes wrong, beyond those that the best choice does.
const WRONG_ANSWER: f32 = 2.0;

/// Every mix of so many unsure digits is tried.
const MOST_UNSURE: usize = 7;

/// With at most so many clues.
pub fn clues(board: &Board, odds: &Odds, most: usize) -> Option<CellSet> {
    let (digits, looks) = (board.filled(), printed(board, odds));
    let flipped = |clues: CellSet| {
        let is_flipped = move |&cell: &Cell| clues.contains(cell) != looks.contains(cell);
        digits
            .iter()
            .filter(is_flipped)
            .map(|cell| odds[cell.index()].abs())
    };
    let cost = |clues: CellSet| {
        // One font or one shadow can make many printed digits look written at once.
        let causes = if clues == digits && clues.len() <= MOST_PRINTED {
            flipped(clues).count().max(1)
        } else {
            1
        };
        let is_symmetric = clues.iter().all(|cell| clues.contains(opposite(cell)));
        flipped(clues).sum::<f32>() / causes as f32 + if is_symmetric { SYMMETRY } else { 0.0 }
    };
    let total = |clues: CellSet| {
        let wrong = board.changed_in(&solution(board, clues)?).len();
        Some((clues, cost(clues) + WRONG_ANSWER * wrong as f32))
    };
    mixes(board, odds)
        .chain([digits, symmetric(board, odds)])
        .filter(|&clues| (*CLUES.start()..=most).contains(&clues.len()) && cost(clues) < MOST_COST)
        .filter_map(total)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(clues, _)| clues)
}

fn opposite(cell: Cell) -> Cell {
    Cell::from_index(80 - cell.index()).unwrap_or(cell)
}

/// The pairs of opposite digits that look printed together.
fn symmetric(board: &Board, odds: &Odds) -> CellSet {
    let is_clue = |&cell: &Cell| {
        board.get(opposite(cell)).is_some()
            && odds[cell.index()] + odds[opposite(cell).index()] < 0.0
    };
    board.filled().iter().filter(is_clue).collect()
}

/// What looks printed, with each choice of the least sure digits taken for the other kind.
fn mixes(board: &Board, odds: &Odds) -> impl Iterator<Item = CellSet> + use<> {
    let (digits, looks) = (board.filled(), printed(board, odds));
    let sureness = |cell: &Cell| odds[cell.index()].abs();
    let mut unsure: Vec<_> = digits
        .iter()
        .filter(|cell| sureness(cell) < UNSURE)
        .collect();
    unsure.sort_by(|a, b| sureness(a).total_cmp(&sureness(b)));
    unsure.truncate(MOST_UNSURE);
    (0..1_u32 << unsure.len()).map(move |mix| {
        let place = |cell| unsure.iter().position(|&own| own == cell);
        let is_flipped = |cell| place(cell).is_some_and(|place| mix >> place & 1 == 1);
        digits
            .iter()
            .filter(|&cell| looks.contains(cell) != is_flipped(cell))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    const SOLUTION: &str =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    /// The clues look printed and the answers written, but for these cells.
    fn chosen(digits: &str, odd: &[(usize, f32)]) -> Option<CellSet> {
        let mut odds: Odds = std::array::from_fn(|index| match PUZZLE.as_bytes()[index] {
            b'0' => 8.0,
            _ => -8.0,
        });
        odd.iter().for_each(|&(index, own)| odds[index] = own);
        clues(&digits.parse().unwrap(), &odds, 45)
    }

    fn true_clues() -> Option<CellSet> {
        Some(PUZZLE.parse::<Board>().unwrap().filled())
    }

    #[test]
    fn all_the_ones_are_clues_again_where_a_font_makes_them_look_written() {
        let ones: Vec<_> = PUZZLE
            .match_indices('1')
            .map(|(index, _)| (index, 3.0))
            .collect();
        assert_eq!(chosen(PUZZLE, &ones), true_clues());
        assert_eq!(chosen(SOLUTION, &ones), true_clues());
    }

    #[test]
    fn a_neat_answer_stays_an_answer_whether_it_is_right_or_wrong() {
        for digit in ["4", "1", "2"] {
            let board = format!("53{digit}{}", &PUZZLE[3..]);
            assert_eq!(chosen(&board, &[(2, -3.0)]), true_clues(), "{digit}");
        }
    }

    #[test]
    fn clear_handwriting_is_never_made_a_clue_to_get_one_solution() {
        let written: Vec<_> = (0..45).map(|index| (index, 8.0)).collect();
        assert_eq!(chosen(SOLUTION, &written), None);
    }
}
