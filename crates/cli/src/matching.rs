//! Gives each answer its puzzle, for `--puzzle` and `--pairs`.

use crate::input::{Item, Source};
use sudoku_checker::Board;

/// Those of `--puzzle`. A solution on its puzzle's line is none.
pub fn puzzles_in(source: &Source) -> Result<Vec<Board>, String> {
    let has_pairs = source.items.iter().any(|item| item.is_beside_answer);
    let puzzles = source.items.iter().filter(|item| !item.is_beside_answer);
    let clues = |item: &Item| {
        item.own_puzzle
            .filter(|_| has_pairs)
            .map_or_else(|| item.clues(), Ok)
    };
    puzzles
        .map(clues)
        .collect::<Result<_, _>>()
        .map_err(|cause| format!("{}: {cause}", source.name))
}

/// One puzzle is every answer's. Several are the answers' in order.
pub fn give(puzzles: &[Board], sources: &mut [Source]) -> Result<(), String> {
    if puzzles.len() > 1 {
        sources
            .iter_mut()
            .for_each(|source| source.items.retain(|item| !item.is_beside_answer));
        let answers: usize = sources.iter().map(|source| source.items.len()).sum();
        if answers != puzzles.len() {
            return Err(format!(
                "--puzzle needs one puzzle, or one for each answer. Puzzles: {}. Answers: {answers}",
                puzzles.len()
            ));
        }
    }
    let answers = sources.iter_mut().flat_map(|source| &mut source.items);
    answers
        .zip(puzzles.iter().cycle())
        .for_each(|(answer, puzzle)| answer.given = Some(*puzzle));
    Ok(())
}

/// Leaves only the answers. A pair may span two files only if every file holds one board.
pub fn pair(sources: &mut [Source]) -> Result<(), String> {
    let spans_files = sources.iter().all(|source| source.items.len() == 1);
    let mut waiting: Option<(String, Item)> = None;
    let odd = |(file, item): (String, Item)| {
        let place = item
            .line
            .map(|line| format!("line {line}: "))
            .unwrap_or_default();
        let cause = item.puzzle.err().unwrap_or(format!(
            "{place}this board is the odd one out. --pairs needs an answer after each puzzle"
        ));
        Err(format!("{file}: {cause}"))
    };
    for source in sources {
        let mut answers = Vec::new();
        let mut items = std::mem::take(&mut source.items)
            .into_iter()
            .filter(|item| !item.is_beside_answer)
            .peekable();
        while let Some(item) = items.next() {
            let shares_line =
                item.line.is_some() && items.peek().is_some_and(|next| next.line == item.line);
            match waiting.take() {
                Some(unanswered)
                    if item.own_puzzle.is_some()
                        || shares_line && unanswered.1.line != item.line =>
                {
                    return odd(unanswered);
                }
                Some((_, puzzle)) => answers.push(answering(puzzle, item)),
                None if item.own_puzzle.is_some() => answers.push(Item {
                    given: item.own_puzzle,
                    ..item
                }),
                None => waiting = Some((source.name.clone(), item)),
            }
        }
        source.items = answers;
        waiting.take_if(|_| !spans_files).map_or(Ok(()), odd)?;
    }
    waiting.map_or(Ok(()), odd)
}

fn answering(puzzle: Item, answer: Item) -> Item {
    match puzzle.clues() {
        Ok(clues) => Item {
            given: Some(clues),
            name: answer.name.or(puzzle.name),
            ..answer
        },
        Err(cause) => Item {
            puzzle: Err(format!("its puzzle is unreadable: {cause}")),
            ..answer
        },
    }
}
