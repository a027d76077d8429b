//! Writes the straightened board of each picture, for training.
//!
//!     cargo run --release --example straighten -- OUTPUT_FOLDER PICTURE...
//!
//! The board of `pen/a.jpg` becomes `OUTPUT_FOLDER/pen-a.png`.

use std::error::Error;
use std::path::PathBuf;
use sudoku_checker_picture::Picture;

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let output = paths.next().ok_or("give a folder, and then pictures")?;
    std::fs::create_dir_all(&output)?;
    for path in paths {
        let folder = path
            .parent()
            .and_then(|folder| folder.file_name())
            .unwrap_or_default();
        let name = format!(
            "{}-{}.png",
            folder.display(),
            path.file_stem().unwrap_or_default().display()
        );
        match Picture::decode(&std::fs::read(&path)?)?.straightened_unturned() {
            Some(board) => board.save(output.join(name))?,
            None => eprintln!("no grid in {}", path.display()),
        }
    }
    Ok(())
}
