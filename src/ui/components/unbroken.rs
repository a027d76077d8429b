//! Text whose lines may not break inside brackets, as in "(4, 7)" and "(1 of 3)".

use yew::prelude::*;

pub fn unbroken(text: &str) -> Html {
    let part = |part: &str| match part.split_once(" (") {
        Some((before, bracketed)) => {
            html! {
                <>{format!("{before} ")}<span class="unbroken">{format!("({bracketed}")}</span></>
            }
        }
        None => part.into(),
    };
    text.split_inclusive(')').map(part).collect()
}
