//! What each key does.

use super::board::Edit;
use super::event::Event;
use sudoku_checker::Digit;

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// What the key means in the user's layout.
    pub name: &'a str,
    /// Where it lies on the keyboard.
    pub code: &'a str,
    /// Ctrl or Cmd.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    pub focus: Focus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// Or on nothing.
    #[default]
    Grid,
    /// There the space bar and Enter press the button.
    Keypad,
    Elsewhere,
}

pub fn event_for(key: Key) -> Option<Event> {
    let is_letter = |letter: &str, code: &str| {
        key.name.eq_ignore_ascii_case(letter) || !key.name.is_ascii() && key.code == code
    };
    let in_grid = key.focus == Focus::Grid;
    let edit = match key.name {
        _ if key.alt => return None,
        _ if key.command && is_letter("z", "KeyZ") && !key.shift => return Some(Event::Undo),
        _ if key.command && (is_letter("z", "KeyZ") || is_letter("y", "KeyY")) => {
            return Some(Event::Redo);
        }
        _ if key.focus == Focus::Elsewhere => return None,
        "Home" if key.command => Edit::Move(-8, -8),
        "End" if key.command => Edit::Move(8, 8),
        _ if key.command => return None,
        " " | "Enter" if !in_grid => return None,
        "Enter" => Edit::Confirm,
        "Backspace" => Edit::Backspace,
        "Delete" if key.shift => Edit::RemoveCell,
        "Delete" => Edit::Delete,
        // Shift and Insert is a paste.
        "Insert" if !key.shift => Edit::InsertCell,
        "ArrowUp" => Edit::Move(-1, 0),
        "ArrowDown" => Edit::Move(1, 0),
        "ArrowLeft" => Edit::Move(0, -1),
        "ArrowRight" => Edit::Move(0, 1),
        "Home" => Edit::Move(0, -8),
        "End" => Edit::Move(0, 8),
        // The number pad's decimal key, where that is a comma.
        "," if key.code == "NumpadDecimal" => Edit::Type(None),
        _ if is_letter("c", "KeyC") => Edit::ToggleClue,
        _ if is_letter("p", "KeyP") => return Some(Event::TogglePencil),
        // On AZERTY the digit row gives signs unless Shift is held.
        _ => typed(key.name).or_else(|| typed(key.code.strip_prefix("Digit")?))?,
    };
    Some(Event::Edit(edit))
}

/// Typing, if the text is a single digit or blank.
pub fn typed(text: &str) -> Option<Edit> {
    let mut characters = text.chars();
    match (characters.next()?, characters.next()) {
        ('0' | '０' | '٠' | '۰' | '०' | '.' | '．' | ' ', None) => Some(Edit::Type(None)),
        (character, None) => Digit::from_char(character).map(|digit| Edit::Type(Some(digit))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &'static str, code: &'static str) -> Key<'static> {
        Key {
            name,
            code,
            ..Key::default()
        }
    }

    #[test]
    fn digits_come_by_name_or_by_place() {
        for (name, code, value) in [
            ("7", "Numpad7", 7),
            ("&", "Digit1", 1),
            ("à", "Digit0", 0),
            ("５", "", 5),
            ("٣", "", 3),
            ("۰", "", 0),
            ("7", "Digit1", 7),
            (" ", "Space", 0),
        ] {
            assert_eq!(
                event_for(key(name, code)),
                Some(Event::Edit(Edit::Type(Digit::new(value)))),
                "{name}"
            );
        }
    }

    #[test]
    fn the_number_pad_moves_when_num_lock_is_off() {
        assert_eq!(
            event_for(key("ArrowLeft", "Numpad4")),
            Some(Event::Edit(Edit::Move(0, -1)))
        );
        assert_eq!(event_for(key("Clear", "Numpad5")), None);
    }

    #[test]
    fn the_browser_keeps_its_own_keys() {
        assert_eq!(
            event_for(Key {
                command: true,
                ..key("1", "Digit1")
            }),
            None
        );
        assert_eq!(
            event_for(Key {
                command: true,
                ..key("c", "KeyC")
            }),
            None
        );
        assert_eq!(
            event_for(Key {
                alt: true,
                ..key("ArrowLeft", "ArrowLeft")
            }),
            None
        );
        assert_eq!(
            event_for(Key {
                focus: Focus::Keypad,
                ..key(" ", "Space")
            }),
            None
        );
        assert_eq!(
            event_for(Key {
                focus: Focus::Elsewhere,
                ..key("5", "Digit5")
            }),
            None
        );
        assert_eq!(event_for(key("F1", "F1")), None);
    }

    #[test]
    fn undo_follows_the_letter_and_in_other_scripts_the_place() {
        let command = |name, code, shift| {
            event_for(Key {
                command: true,
                shift,
                ..key(name, code)
            })
        };
        assert_eq!(command("z", "KeyW", false), Some(Event::Undo));
        assert_eq!(command("w", "KeyZ", false), None);
        assert_eq!(command("я", "KeyZ", false), Some(Event::Undo));
        assert_eq!(command("Z", "KeyZ", true), Some(Event::Redo));
        assert_eq!(command("y", "KeyZ", false), Some(Event::Redo));
    }
}
