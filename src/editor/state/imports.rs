//! A text or pictures, from their arrival to their board, their list or their refusal.

use super::{AppState, Overlay};
use crate::editor::board::{Draft, Edit, EntryId, Origin, PictureFile};
use crate::editor::effect::{Effect, Part};
use crate::editor::event::{Dialog, Event};
use crate::editor::import::{
    Fallback, MOST_PICTURES, PictureImport, Placing, Purpose, Refusal, Reply, TextImport,
};
use crate::editor::job::Job;
use crate::editor::keys;
use crate::editor::list::{Contents, Item, List, first_draft};
use crate::editor::notice::{Notice, Tone};
use crate::editor::saving::Standing;
use crate::editor::words::counted;
use sudoku_checker::Columns;

impl AppState {
    /// Ends whatever would later replace the board.
    pub(super) fn end_imports(&mut self) {
        if self.jobs.has(|job| matches!(job, Job::Pictures(_))) {
            self.effects.push(Effect::StopReadingPicture);
        }
        self.jobs.end_all(Job::is_import);
    }

    pub(super) fn paste(
        &mut self,
        text: String,
        table: Option<String>,
        picture: Option<PictureFile>,
    ) {
        // A spreadsheet's picture of its cells is no way round a fault in them.
        let fallback = table
            .filter(|table| table.contains('\t'))
            .map(Fallback::Table)
            .or(picture.map(Fallback::Picture));
        match (keys::typed(text.trim()), &fallback) {
            (Some(edit @ Edit::Type(_)), None | Some(Fallback::Picture(_))) => self.edit(edit),
            _ => self.read_text(text, None, fallback),
        }
    }

    pub(super) fn take_file(&mut self, name: String, text: Result<String, String>) {
        match text {
            Ok(text) => self.read_text(text, Some(name), None),
            Err(cause) => self.tell(Notice::error(format!("Could not read {name}: {cause}."))),
        }
    }

    pub(super) fn read_text(
        &mut self,
        text: String,
        name: Option<String>,
        fallback: Option<Fallback>,
    ) {
        self.end_imports();
        let import = TextImport::new(
            self.jobs.next_number(),
            text,
            Purpose::New { name, fallback },
            self.draft().locked_clues(),
        );
        self.start_job(Job::Text(import.into()));
    }

    pub(super) fn read_columns(&mut self, columns: Columns) {
        self.end_imports();
        if let Some(Contents {
            table: Some(table),
            locked,
            ..
        }) = self.list.as_ref().map(List::contents)
        {
            let import = TextImport::new(
                self.jobs.next_number(),
                table.text.to_string(),
                Purpose::Columns(columns),
                *locked,
            );
            self.start_job(Job::Text(import.into()));
        }
    }

    pub(super) fn show_first_board(&mut self, draft: Draft) {
        self.close_list();
        self.start_board(draft, Standing::Opened);
        self.effects.push(Effect::FocusGrid);
    }

    pub(super) fn finish_text(&mut self, import: TextImport) {
        match import.finish() {
            Ok((contents, Purpose::New { .. })) => self.open_list(List::new(contents)),
            Ok((contents, Purpose::Columns(_))) => self.replace_list(contents),
            Err(refusal) => self.refuse_text(*refusal),
        }
    }

    fn refuse_text(
        &mut self,
        Refusal {
            error,
            typo,
            purpose,
        }: Refusal,
    ) {
        let name = match purpose {
            Purpose::New {
                name,
                fallback: Some(Fallback::Table(table)),
            } => return self.read_text(table, name, None),
            Purpose::New {
                fallback: Some(Fallback::Picture(picture)),
                ..
            } => return self.read_pictures(vec![picture], None),
            Purpose::New {
                name,
                fallback: None,
            } => name,
            Purpose::Columns(_) => {
                self.list.iter_mut().for_each(List::refresh);
                return self.tell(Notice::error(format!(
                    "Could not read that column: {error}."
                )));
            }
        };
        let notice = Notice::error(format!(
            "Could not read {}: {error}.",
            name.as_deref().unwrap_or("the text")
        ));
        self.tell(if typo.text.is_empty() {
            notice
        } else {
            notice.offering("Correct it", Event::Open(Dialog::Import))
        });
        self.text_box.refuse(typo);
        if matches!(self.overlay, Some(Overlay::Import)) {
            self.effects
                .extend(self.text_box.selection.clone().map(Effect::SelectText));
        }
    }

    pub(super) fn place_corners(&mut self, placing: Option<Placing>) {
        self.notices.clear();
        self.overlay = placing.map(Overlay::Corners);
    }

    pub(super) fn read_pictures(&mut self, pictures: Vec<PictureFile>, placing: Option<Placing>) {
        if pictures.len() > MOST_PICTURES {
            return self.tell(Notice::error(format!(
                "Could not read {} pictures: the limit is {MOST_PICTURES} at a time.",
                pictures.len()
            )));
        }
        self.end_imports();
        self.overlay = None;
        self.notices.clear();
        let import = PictureImport::new(
            self.jobs.next_number(),
            pictures,
            placing,
            self.draft().locked_clues(),
        );
        self.ask_for_picture(import);
        self.effects.push(Effect::Reveal(Part::Progress));
    }

    fn ask_for_picture(&mut self, mut import: PictureImport) {
        match import.next_request(self.jobs.next_number()) {
            Some(request) => {
                self.effects.push(request);
                self.jobs.add(Job::Pictures(import.into()));
            }
            None => self.finish_pictures(import),
        }
    }

    pub(super) fn take_reply(&mut self, number: u32, reply: Reply) {
        let Some(mut import) = self.jobs.take_pictures(number) else {
            return;
        };
        match reply {
            Reply::Progress(percent) => {
                import.note_progress(percent);
                return self.jobs.add(Job::Pictures(import));
            }
            Reply::Read(grids) => import.add_grids(grids),
            Reply::Refused { cause, is_open } if import.pictures.len() > 1 => {
                import.add_refusal(cause, is_open)
            }
            Reply::Refused { cause, is_open } => {
                return self.refuse_picture(*import, &cause, is_open);
            }
            Reply::Unavailable => {
                let notice = Notice::error(
                    "The picture reader could not be downloaded or started. Check your connection, and try again.",
                );
                return self.tell(
                    notice.offering(
                        "Try again",
                        import
                            .placing
                            .map_or(Event::ReadPictures(import.pictures), Event::ReadCorners),
                    ),
                );
            }
            Reply::Outdated => {
                return self.tell(
                    Notice::error(
                        "The checker has been updated. Reload it, and choose the picture again.",
                    )
                    .offering("Reload", Event::Reload),
                );
            }
        }
        self.ask_for_picture(*import);
    }

    fn refuse_picture(&mut self, mut import: PictureImport, cause: &str, is_open: bool) {
        let Some(picture) = import.pictures.pop() else {
            return;
        };
        let notice = Notice::error(format!("Could not read {}: {cause}.", picture.name));
        let placing = import
            .placing
            .unwrap_or_else(|| Placing::new(picture, None));
        self.tell(if is_open {
            notice.offering("Adjust corners", Event::PlaceCorners(placing))
        } else {
            notice
        });
    }

    fn finish_pictures(&mut self, mut import: PictureImport) {
        let (placing, contents) = (import.placing.take(), import.finish());
        let index = contents.items.iter().position(Item::is_readable);
        let first = index.map(|index| {
            first_draft(
                &contents.items[index],
                EntryId {
                    list: contents.id,
                    index,
                },
            )
        });
        match (placing, first) {
            (Some(placing), Some(draft)) => self.show_placed(&placing, draft),
            (_, Some(draft)) if contents.items.len() == 1 => self.show_first_board(draft),
            (_, first) => {
                first
                    .into_iter()
                    .for_each(|draft| self.show_first_board(draft));
                self.open_list(List::new(contents));
            }
        }
    }

    fn show_placed(&mut self, placing: &Placing, read: Draft) {
        let (sheet, yielded) = placing.with_typing(*read.sheet());
        let standing = if sheet == *read.sheet() {
            Standing::Opened
        } else {
            Standing::Edited
        };
        self.start_board(
            Draft::of(
                sheet,
                Origin {
                    entry: placing.entry,
                    ..read.origin
                },
            ),
            standing,
        );
        self.effects.push(Effect::FocusGrid);
        if yielded > 0 {
            let answers = counted(
                yielded,
                "answer that you typed has",
                "answers that you typed have",
            );
            self.tell(Notice::new(
                Tone::Offer,
                format!(
                    "{answers} made way for a printed digit. Undo returns to the board before."
                ),
            ));
        }
    }
}
