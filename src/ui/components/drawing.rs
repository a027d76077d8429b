//! A hint's step on the grid, as the worker has laid it out.

use sudoku_checker::protocol::{Badge, Drawing, Ink};
use yew::prelude::*;

fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::Basis => "basis",
        Ink::Other => "other",
        Ink::Denied => "denied",
        Ink::Removed => "removed",
        Ink::Gone => "gone",
        Ink::Plain => "plain",
        Ink::Letter => "letter",
        Ink::Strong => "strong",
        Ink::Weak => "weak",
        Ink::Shut => "shut",
        Ink::Ring => "ring",
    }
}

pub fn drawing(drawing: &Drawing) -> Html {
    html! {
        <svg class="drawing" viewBox="0 0 540 540" aria-hidden="true">
            for (_, ink, path) in &drawing.paths { <path class={class(*ink)} d={path.clone()} /> }
            for (_, ink, Badge { centre: [x, y], text }) in &drawing.badges {
                <g class={class(*ink)} transform={format!("translate({x} {y})")}>
                    <circle r="10" /><text>{text}</text><path d="M-7 7 7-7" />
                </g>
            }
        </svg>
    }
}
