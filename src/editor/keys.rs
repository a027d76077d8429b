//! What each key does.

use super::Action;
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
    /// Elsewhere the space bar and the arrows belong to buttons and to scrolling.
    pub in_grid: bool,
}

pub fn action_for(key: Key) -> Option<Action> {
    let is_letter = |letter: &str, code: &str| {
        key.name.eq_ignore_ascii_case(letter) || !key.name.is_ascii() && key.code == code
    };
    if key.alt {
        return None;
    }
    if key.command {
        return match key.name {
            _ if is_letter("z", "KeyZ") && !key.shift => Some(Action::Undo),
            _ if is_letter("z", "KeyZ") || is_letter("y", "KeyY") => Some(Action::Redo),
            "Home" if key.in_grid => Some(Action::Move(-8, -8)),
            "End" if key.in_grid => Some(Action::Move(8, 8)),
            _ => None,
        };
    }
    // On AZERTY the digit row gives signs unless Shift is held.
    let by_place = || key.code.strip_prefix("Digit").and_then(typed);
    let by_name = typed(key.name).filter(|_| key.in_grid || key.name != " ");
    by_name.or_else(by_place).or(match key.name {
        "Backspace" => Some(Action::Backspace),
        "Delete" => Some(Action::Delete),
        _ if !key.in_grid => None,
        "ArrowUp" => Some(Action::Move(-1, 0)),
        "ArrowDown" => Some(Action::Move(1, 0)),
        "ArrowLeft" => Some(Action::Move(0, -1)),
        "ArrowRight" => Some(Action::Move(0, 1)),
        "Home" => Some(Action::Move(0, -8)),
        "End" => Some(Action::Move(0, 8)),
        // The number pad's decimal key, where that is a comma.
        "," if key.code == "NumpadDecimal" => Some(Action::Type(None)),
        _ if is_letter("c", "KeyC") => Some(Action::ToggleClue),
        _ => None,
    })
}

/// Typing, if the text is a single digit or blank.
pub fn typed(text: &str) -> Option<Action> {
    let mut characters = text.chars();
    match (characters.next()?, characters.next()) {
        ('0' | '０' | '٠' | '۰' | '०' | '.' | '．' | ' ', None) => Some(Action::Type(None)),
        (character, None) => Digit::from_char(character).map(|digit| Action::Type(Some(digit))),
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
            in_grid: true,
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
                action_for(key(name, code)),
                Some(Action::Type(Digit::new(value))),
                "{name}"
            );
        }
    }

    #[test]
    fn the_number_pad_moves_when_num_lock_is_off() {
        assert_eq!(
            action_for(key("ArrowLeft", "Numpad4")),
            Some(Action::Move(0, -1))
        );
        assert_eq!(action_for(key("Clear", "Numpad5")), None);
    }

    #[test]
    fn the_browser_keeps_its_own_keys() {
        assert_eq!(
            action_for(Key {
                command: true,
                ..key("1", "Digit1")
            }),
            None
        );
        assert_eq!(
            action_for(Key {
                command: true,
                ..key("c", "KeyC")
            }),
            None
        );
        assert_eq!(
            action_for(Key {
                alt: true,
                ..key("ArrowLeft", "ArrowLeft")
            }),
            None
        );
        assert_eq!(
            action_for(Key {
                in_grid: false,
                ..key(" ", "Space")
            }),
            None
        );
        assert_eq!(action_for(key("F1", "F1")), None);
    }

    #[test]
    fn undo_follows_the_letter_and_in_other_scripts_the_place() {
        let command = |name, code, shift| {
            action_for(Key {
                command: true,
                shift,
                ..key(name, code)
            })
        };
        assert_eq!(command("z", "KeyW", false), Some(Action::Undo));
        assert_eq!(command("w", "KeyZ", false), None);
        assert_eq!(command("я", "KeyZ", false), Some(Action::Undo));
        assert_eq!(command("Z", "KeyZ", true), Some(Action::Redo));
        assert_eq!(command("y", "KeyZ", false), Some(Action::Redo));
    }
}
