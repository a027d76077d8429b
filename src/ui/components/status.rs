//! The report, and the one next action.

use super::Send;
use super::button::{button, icon_button};
use super::icon::Icon;
use super::unbroken::unbroken;
use crate::editor::board::Edit;
use crate::editor::outlook::{Finding, Next, Outlook};
use crate::editor::{Dialog, Event, Purpose};
use yew::prelude::*;

/// With more bad squares or lines of a kind, the report is set smaller, so that it moves nothing.
const MOST_SQUARES_IN_A_LINE: usize = 1;
const MOST_NUMBERS_IN_A_LINE: usize = 7;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outlook: Outlook,
    pub shows_wrong_cells: bool,
    pub send: Send,
}

#[component]
pub fn Status(
    Props {
        outlook,
        shows_wrong_cells,
        send,
    }: &Props,
) -> Html {
    let report = outlook.report;
    let is_long = report.bad_squares().count() > MOST_SQUARES_IN_A_LINE
        || report.bad_rows().count().max(report.bad_columns().count()) > MOST_NUMBERS_IN_A_LINE;
    let class = match outlook.finding {
        _ if outlook.next == Next::Begin => "status begin",
        Finding::Right => "status ok",
        Finding::BadUnits if is_long => "status bad long",
        Finding::BadUnits | Finding::ChangesClues | Finding::NotTheKey => "status bad",
        Finding::ToConfirm | Finding::OtherRules => "status doubting",
        Finding::Mended | Finding::Blank | Finding::Unfinished => "status",
    };
    let action = match outlook.next {
        Next::Begin => html! {
            <>
                {icon_button("Photo", "primary", Icon::CAMERA, Event::PickPicture(true), send)}
                {icon_button(
                    "Gallery", "soft touch-only", Icon::GALLERY, Event::PickPicture(false), send
                )}
                {icon_button(
                    "Import", "soft", Icon::IMPORT, Event::Open(Dialog::Import(Purpose::Open)), send
                )}
            </>
        },
        Next::Confirm => button("Accept all", "soft", Event::Edit(Edit::AcceptAll), send),
        Next::CheckAsClassic => button("Check as classic", "primary", Event::CheckAsClassic, send),
        Next::WrongCells => button(
            if *shows_wrong_cells {
                "Hide wrong cells"
            } else {
                "Show wrong cells"
            },
            "soft",
            Event::ToggleWrongCells,
            send,
        ),
        Next::Diagnose => button(outlook.diagnose_label(), "primary", Event::Diagnose, send),
        Next::NewBoard => button("New board", "soft", Event::NewBoard, send),
        Next::None => Html::default(),
    };
    html! {
        <div {class}>
            <div id="report" aria-live="polite">{unbroken(&outlook.to_string())}</div>
            <div class="next">
                if let Some(warning) = outlook.warning() {
                    <p class="warning">{warning}</p>
                }{action}
            </div>
        </div>
    }
}
