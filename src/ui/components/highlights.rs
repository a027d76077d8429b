//! The bands of bad rows and columns, the frames of bad squares, and the numbers on the edges.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// For rows, columns and squares, a bit for each bad one.
    pub bad: [u16; 3],
}

#[component]
pub fn Highlights(Props { bad }: &Props) -> Html {
    html! {
        for (class, bad) in ["rows", "columns", "squares"].into_iter().zip(bad) {
            <div {class} aria-hidden="true">
                for index in 0..9 {
                    <div
                        class={(bad >> index & 1 == 1).then_some("bad")}
                        data-number={(index + 1).to_string()}
                    />
                }
            </div>
        }
    }
}
