//! Mounts the page.

mod editor;
mod ui;

/// It weighs 3 KB less than the standard one, which every first visit would download.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn main() {
    if !cfg!(target_arch = "wasm32") {
        eprintln!("This is a web page. Start it with scripts/run or trunk serve.");
    } else {
        ui::start();
    }
}
