//! Long work, a step at a time, and the list that most of it is for.

use super::AppState;
use crate::editor::advice::Advice;
use crate::editor::effect::{Effect, Part};
use crate::editor::job::{Job, Progress};
use crate::editor::list::{Change, Contents, Judging, List, Need};
use crate::editor::notice::Notice;
use crate::editor::saving::Standing;

impl AppState {
    pub fn progress(&self) -> Option<Progress> {
        self.jobs.current().map(Job::progress)
    }

    /// Whether a job needs `Event::Work` to go on.
    pub fn has_work(&self) -> bool {
        self.jobs
            .current()
            .is_some_and(|job| !matches!(job, Job::Pictures(_)))
    }

    /// Brings up to date what is too costly to derive after every step of work.
    pub fn settle(&mut self) {
        self.list.iter_mut().for_each(List::settle);
    }

    pub(super) fn start_job(&mut self, job: Job) {
        self.jobs.add(job);
        self.effects.push(Effect::Reveal(Part::Progress));
    }

    pub(super) fn work(&mut self) {
        let is_done = match (self.jobs.current_mut(), &mut self.list) {
            (Some(Job::Text(import)), _) => {
                let is_done = import.advance();
                if let Some(draft) = import.take_first_board() {
                    self.text_box.accept(import.text());
                    self.show_first_board(draft);
                }
                is_done
            }
            (Some(Job::Search(search)), _) => {
                if let Some(findings) = search.advance() {
                    let pictured = self
                        .tab
                        .draft()
                        .origin
                        .photo
                        .as_ref()
                        .map(|photo| photo.sheet);
                    self.advice = Advice::new(findings, pictured, search.wanted);
                    self.jobs.end_current();
                    self.show_step();
                }
                false
            }
            (Some(Job::Judging(judging)), Some(list)) => judging.advance(list.items()),
            (Some(Job::Counting(counting)), Some(list)) => list.count(counting),
            (Some(Job::Writing(writing)), Some(list)) => {
                writing.advance(list, &self.site, &mut self.effects)
            }
            (Some(Job::Pictures(_)) | None, _) => false,
            (Some(_), None) => true,
        };
        match is_done.then(|| self.jobs.end_current()).flatten() {
            Some(Job::Text(import)) => self.finish_text(*import),
            Some(Job::Judging(judging)) => self.finish_judging(*judging),
            _ => {}
        }
    }

    /// Stops the job whose progress is shown.
    pub(super) fn cancel(&mut self) {
        match (self.jobs.end_current(), &mut self.list) {
            (Some(Job::Pictures(_)), _) => self.effects.push(Effect::StopReadingPicture),
            (Some(Job::Counting(_)), Some(list)) => list.stop_counting(),
            (Some(Job::Judging(_)), Some(list)) if list.page().is_none() => self.close_list(),
            (Some(Job::Text(_)), Some(list)) if list.page().is_some() => list.refresh(),
            _ => {}
        }
    }

    pub(super) fn open_list(&mut self, list: List) {
        self.close_list();
        self.judge(list.judging());
        self.list = Some(list);
        self.follow_in_list();
    }

    /// With the same table, read by other columns.
    pub(super) fn replace_list(&mut self, contents: Contents) {
        let Some(earlier) = &self.list else { return };
        let mut list = List::new(Contents {
            title: earlier.contents().title.clone(),
            ..contents
        });
        let open = list.inherit(earlier).and_then(|index| list.draft(index));
        self.open_list(list);
        open.into_iter()
            .for_each(|draft| self.start_board(draft, Standing::Passing));
    }

    pub(super) fn close_list(&mut self) {
        self.list = None;
        self.jobs.end_all(Job::is_for_list);
    }

    fn judge(&mut self, judging: Judging) {
        self.jobs
            .end_all(|job| matches!(job, Job::Judging(_) | Job::Counting(_)));
        self.jobs.restart_files();
        self.start_job(Job::Judging(judging.into()));
    }

    fn finish_judging(&mut self, judging: Judging) {
        let Some(list) = &mut self.list else { return };
        let counting = list.judged(judging);
        // One board needs no list.
        let note = (list.items().len() == 1).then(|| list.contents().note.clone());
        self.update_open_entry();
        match (note, counting) {
            (Some(note), _) => {
                self.close_list();
                self.tab.draft_mut().origin.entry = None;
                self.tell(Notice::confirmation(note));
            }
            (None, Some(counting)) => self.start_job(Job::Counting(counting)),
            (None, None) => {}
        }
    }

    pub(super) fn follow_in_list(&mut self) {
        if let Some(judging) = self
            .list
            .as_mut()
            .and_then(|list| list.follow(self.tab.draft()))
        {
            self.judge(judging);
        }
    }

    /// The grid shows the open entry against the list's present puzzle.
    pub(super) fn update_open_entry(&mut self) {
        let Some(listed) = self.list().and_then(List::open_draft) else {
            return;
        };
        let before = *self.draft().sheet();
        self.tab.revise(listed);
        if *self.draft().sheet() != before {
            self.close_advice();
            self.effects.push(Effect::SaveSoon);
        }
    }

    pub(super) fn change_list(&mut self, change: Change) {
        // The buttons that step are pressed again and again, and keep the focus.
        let is_step = matches!(change, Change::Step { .. });
        let Some(need) = self.list.as_mut().and_then(|list| list.apply(change)) else {
            return;
        };
        match need {
            Need::Show(draft, fault) => {
                self.start_board(*draft, Standing::Passing);
                match fault {
                    Some(fault) => self.effects.push(Effect::SelectText(fault)),
                    None if is_step => self.effects.push(Effect::Reveal(Part::OpenEntry)),
                    None => self
                        .effects
                        .extend([Effect::FocusGrid, Effect::Reveal(Part::Board)]),
                }
            }
            Need::Judge(judging) => {
                self.notices.clear();
                self.judge(*judging);
            }
            Need::Count(counting) => self.start_job(Job::Counting(counting)),
            Need::Write(writing) => self.start_job(Job::Writing(writing)),
            Need::Refuse(cause, fault) => {
                self.tell(Notice::error(format!("Still unreadable: {cause}.")));
                self.effects.push(Effect::SelectText(fault));
            }
        }
    }
}
