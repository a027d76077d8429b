//! Line drawings on a 24 by 24 grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const UNDO: Self = Self("M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3");
    pub const REDO: Self = Self("m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3");
    pub const CAMERA: Self = Self("M3 8h4l2-3h6l2 3h4v12H3zm9 2.5a3.2 3.2 0 1 0 .01 0");
    pub const GALLERY: Self = Self("M3 5h18v14H3zm0 12 6-6 5 5 2-2 5 4M16 9h.01");
    pub const IMPORT: Self = Self("M12 4v11m-5-5 5 5 5-5M5 20h14");
    pub const EXPORT: Self = Self("M12 15V4M7 9l5-5 5 5M5 20h14");
    pub const LINK: Self = Self(
        "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 \
         5 12.5L6.5 11",
    );
    pub const MORE: Self =
        Self("M5 11.5a.5.5 0 1 0 .01 0m7 0a.5.5 0 1 0 .01 0m7 0a.5.5 0 1 0 .01 0");
    pub const RECENT: Self = Self("M12 3.5a8.5 8.5 0 1 0 .01 0M12 7v5l3 2");
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const LOCK: Self = Self("M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3");
    pub const INSERT: Self = Self("M4 5v14m4-7h12m-4-4 4 4-4 4");
    pub const REMOVE: Self = Self("M4 5v14m4-7h12m-8-4-4 4 4 4");
    pub const CHECK: Self = Self("m5 12.5 4.5 4.5L19 7.5");
    pub const BLANK: Self = Self("M5 12h14m-6-6 6 6-6 6");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6");
    pub const MARKS: Self = Self("m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5 17.5 10");
    pub const SHARE: Self = Self(
        "M18 3a2.5 2.5 0 1 0 .01 0M6 9.5a2.5 2.5 0 1 0 .01 0M18 16a2.5 2.5 0 1 0 .01 0M8.2 \
         10.8l7.6-4.1M8.2 13.2l7.6 4.1",
    );
    pub const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01");
    pub const CELL: Self = Self("M5 5h14v14H5zm5.5 5 2-1.5v7");
    pub const SOLUTION: Self = Self("M4 4h16v16H4zm5.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16");
    pub const HELP: Self =
        Self("M12 3.5a8.5 8.5 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5m0 3h.01");
    pub const PREVIOUS: Self = Self("m14.5 6-6 6 6 6");
    pub const CLOSE: Self = Self("m6 6 12 12m0-12L6 18");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
