//! Undo and redo, as snapshots.

use super::sheet::Sheet;

/// Older steps are forgotten, so that memory stays flat.
pub const MOST_STEPS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Oldest first, and never empty.
    snapshots: Vec<Sheet>,
    present: usize,
}

impl Default for History {
    fn default() -> Self {
        Self::new(Vec::new(), 0)
    }
}

impl History {
    pub fn new(mut snapshots: Vec<Sheet>, present: usize) -> Self {
        if snapshots.is_empty() {
            snapshots.push(Sheet::default());
        }
        let present = present.min(snapshots.len() - 1);
        Self { snapshots, present }
    }

    pub fn present(&self) -> &Sheet {
        &self.snapshots[self.present]
    }

    /// Oldest first.
    pub fn past(&self) -> &[Sheet] {
        &self.snapshots[..self.present]
    }

    /// Nearest first.
    pub fn future(&self) -> &[Sheet] {
        &self.snapshots[self.present + 1..]
    }

    /// Makes the sheet the present. One that changes nothing is no step.
    pub fn record(&mut self, sheet: Sheet) {
        if sheet == *self.present() {
            return;
        }
        self.snapshots.truncate(self.present + 1);
        if self.present >= MOST_STEPS {
            self.snapshots.remove(0);
        }
        self.present = self.snapshots.len();
        self.snapshots.push(sheet);
    }

    /// Names this version of the work: where it stands, and where its redo ends.
    pub fn checksum(&self) -> u64 {
        let furthest = self.future().last().map_or(0, Sheet::checksum);
        self.present().checksum() ^ furthest.rotate_left(1)
    }

    pub fn contains(&self, sheet: &Sheet) -> bool {
        self.snapshots.contains(sheet)
    }

    pub fn has_steps(&self) -> bool {
        self.snapshots.len() > 1
    }

    /// False if there is no step that way.
    pub fn travel(&mut self, direction: Direction) -> bool {
        let before = self.present;
        self.present = match direction {
            Direction::Back => before.saturating_sub(1),
            Direction::Forward => (before + 1).min(self.snapshots.len() - 1),
        };
        self.present != before
    }
}
