//! Undo and redo, as snapshots.

use super::Sheet;

/// Older steps are forgotten, so that memory stays flat.
pub const MOST_STEPS: usize = 1000;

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

    pub fn undo(&mut self) {
        self.present = self.present.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.present += self.future().len().min(1);
    }
}
