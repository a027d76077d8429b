//! Long work. One job is under way at a time, with one progress bar and one cancel.

use super::advice::Search;
use super::import::{PictureImport, TextImport};
use super::list::{Counting, Judging, Writing};

#[derive(Debug)]
pub enum Job {
    Text(Box<TextImport>),
    /// The worker does this one.
    Pictures(Box<PictureImport>),
    Search(Box<Search>),
    Judging(Box<Judging>),
    Counting(Counting),
    Writing(Writing),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub task: String,
    pub percent: usize,
}

impl Job {
    pub fn is_import(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Pictures(_))
    }

    pub fn is_for_list(&self) -> bool {
        matches!(
            self,
            Self::Judging(_) | Self::Counting(_) | Self::Writing(_)
        )
    }

    /// A job goes before those of a later turn. So a file waits for all that belongs in it.
    fn turn(&self) -> u8 {
        match self {
            Self::Text(_) | Self::Pictures(_) => 0,
            Self::Search(_) => 1,
            Self::Judging(_) => 2,
            Self::Counting(_) => 3,
            Self::Writing(_) => 4,
        }
    }

    pub fn progress(&self) -> Progress {
        let (task, percent) = match self {
            Self::Text(import) => ("Reading".into(), import.percent()),
            Self::Pictures(import) => (import.task(), import.percent()),
            Self::Search(search) => ("Searching".into(), search.percent()),
            Self::Judging(judging) => ("Checking".into(), judging.percent()),
            Self::Counting(counting) => ("Counting solutions".into(), counting.percent()),
            Self::Writing(writing) => ("Writing the file".into(), writing.percent()),
        };
        Progress { task, percent }
    }
}

/// The job that is under way, and those that wait behind it.
#[derive(Debug, Default)]
pub struct Jobs {
    queue: Vec<Job>,
    numbers_given: u32,
}

impl Jobs {
    /// For a list or a request, so that nothing late is taken for a newer one.
    pub fn next_number(&mut self) -> u32 {
        self.numbers_given += 1;
        self.numbers_given
    }

    /// Takes out the job that awaits the reply to this request, if one does.
    pub fn take_pictures(&mut self, number: u32) -> Option<Box<PictureImport>> {
        self.current()
            .filter(|job| matches!(job, Job::Pictures(import) if import.awaits(number)))?;
        match self.end_current()? {
            Job::Pictures(import) => Some(import),
            _ => None,
        }
    }

    pub fn add(&mut self, job: Job) {
        let place = self
            .queue
            .partition_point(|other| other.turn() <= job.turn());
        self.queue.insert(place, job);
    }

    pub fn current(&self) -> Option<&Job> {
        self.queue.first()
    }

    pub fn current_mut(&mut self) -> Option<&mut Job> {
        self.queue.first_mut()
    }

    pub fn end_current(&mut self) -> Option<Job> {
        (!self.queue.is_empty()).then(|| self.queue.remove(0))
    }

    pub fn end_all(&mut self, is_ended: fn(&Job) -> bool) {
        self.queue.retain(|job| !is_ended(job));
    }

    pub fn has(&self, test: fn(&Job) -> bool) -> bool {
        self.queue.iter().any(test)
    }

    /// The list has changed, and no file may be half of the old one and half of the new.
    pub fn restart_files(&mut self) {
        for job in &mut self.queue {
            if let Job::Writing(writing) = job {
                writing.restart();
            }
        }
    }
}
