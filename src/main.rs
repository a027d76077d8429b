//! Mounts the page.

mod editor;
mod ui;

fn main() {
    if !cfg!(target_arch = "wasm32") {
        eprintln!("This is a web page. Start it with scripts/run or trunk serve.");
    } else {
        ui::start();
    }
}
