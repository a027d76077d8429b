//! What each technique is called, and why it works.

use crate::{Pattern, Step, Technique, Unit};

impl Step {
    /// As in `Hidden pair` or `Finned X-wing`.
    pub fn name(&self) -> String {
        let size = self.constraints().len().clamp(2, 4) - 2;
        let group = ["pair", "triple", "quad"][size];
        let fish = ["X-wing", "Swordfish", "Jellyfish"][size];
        let name = match self.technique() {
            Technique::LastCell => "The last empty cell",
            Technique::HiddenSingle => "Hidden single",
            Technique::NakedSingle => "Naked single",
            Technique::LockedCandidates => "Locked candidates",
            Technique::NakedSubset => return format!("Naked {group}"),
            Technique::HiddenSubset => return format!("Hidden {group}"),
            Technique::Fish => fish,
            Technique::FinnedFish => return format!("Finned {fish}"),
            Technique::Skyscraper => "Skyscraper",
            Technique::TwoStringKite => "Two-string kite",
            Technique::EmptyRectangle => "Empty rectangle",
            Technique::XyWing => "XY-wing",
            Technique::XyzWing => "XYZ-wing",
            Technique::WWing => "W-wing",
            Technique::AlmostLockedSets => "Almost locked sets",
            Technique::UniqueRectangle => match (self.constraints().len(), self.pattern()) {
                (6, _) => "Unique rectangle (hidden)",
                (5, _) => "Unique rectangle (type 4)",
                (_, Pattern::Deadly { extras, .. }) if extras.cells().len() == 1 => {
                    "Unique rectangle (type 1)"
                }
                (_, Pattern::Deadly { extras, .. })
                    if Unit::around(extras.cells())
                        .next()
                        .is_some_and(|unit| unit.kind() != 2) =>
                {
                    "Unique rectangle (type 2)"
                }
                _ => "Unique rectangle (type 5)",
            },
            Technique::Bug => "BUG+1",
            Technique::Chain => "A chain",
            Technique::WhatIf => "What if",
        };
        name.into()
    }

    /// One sentence on what to look for, which gives away nothing of this board.
    pub fn meaning(&self) -> String {
        let many = ["two", "three", "four"][self.constraints().len().clamp(2, 4) - 2];
        let meaning = match self.technique() {
            Technique::LastCell => "Only one cell is empty there, so only one digit is missing.",
            Technique::HiddenSingle => "Look for a digit that fits in only one of its cells.",
            Technique::NakedSingle => "Look for a cell in which only one digit fits.",
            Technique::LockedCandidates => {
                "Look for a digit whose places all lie where a square and a row or column cross."
            }
            Technique::NakedSubset => {
                return format!(
                    "Look for {many} cells in which only {many} digits fit. They use those digits \
                     up."
                );
            }
            Technique::HiddenSubset => {
                return format!(
                    "Look for {many} digits that fit in only {many} cells. They fill those cells."
                );
            }
            Technique::Fish => {
                return format!(
                    "Look for a digit that fits in {many} rows only where {many} columns cross \
                     them, or the other way round."
                );
            }
            Technique::FinnedFish => {
                return format!(
                    "Look for a digit that fits in {many} lines only where {many} other lines \
                     cross them, but for extra places in one square: the fin."
                );
            }
            Technique::Skyscraper => {
                "Look for a digit with two places in each of two parallel lines, where one end of \
                 each is in line with the other."
            }
            Technique::TwoStringKite => {
                "Look for a digit with two ends in a row and two in a column, where one end of \
                 each lies in the same square."
            }
            Technique::EmptyRectangle => {
                "Look for a digit whose places in a square lie on just two lines, and a line with \
                 two ends for it that meets one of them."
            }
            Technique::XyWing => {
                "Look for a cell with two digits, the pivot, that sees two more such cells, the \
                 wings. Whichever the pivot is, one wing gets the same digit."
            }
            Technique::XyzWing => {
                "Look for a cell with three digits, the pivot, that sees two cells with two of \
                 them each, the wings."
            }
            Technique::WWing => {
                "Look for two cells with the same two digits, which cannot both take the same one \
                 of them."
            }
            Technique::AlmostLockedSets => {
                "Look for two sets of cells, each with just one digit more than it has cells. A \
                 set that loses one digit needs all its others."
            }
            Technique::UniqueRectangle => {
                "Look for four cells in two squares that share two digits. With only those, the \
                 puzzle would have two solutions, and it has one solution."
            }
            Technique::Bug => {
                "Look for the only cell with three digits left. If all cells had two, the puzzle \
                 would not have just one solution."
            }
            Technique::Chain => {
                "A chain starts at a choice between two options, and shows that both rule out the \
                 same thing."
            }
            Technique::WhatIf => {
                "Try a digit in your head, and follow what it forces until something has no place \
                 left."
            }
        };
        meaning.into()
    }
}
