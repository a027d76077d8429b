//! The CSV of a list's verdicts: its titles, and how users' text is kept from becoming a formula.

/// New columns go at the end.
pub const TITLES: [&str; 11] = [
    "line",
    "verdict",
    "solutions",
    "report",
    "link",
    "name",
    "clues",
    "level",
    "duplicate_of",
    "score",
    "puzzle",
];

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// An apostrophe keeps a spreadsheet from taking text for a formula. It is needed wherever a field
/// could begin, and a spreadsheet that splits on semicolons ignores our quotes.
pub fn defused(text: &str) -> String {
    let (mut safe, mut is_at_start) = (String::with_capacity(text.len()), true);
    for sign in text.chars() {
        if is_at_start && FORMULA_SIGNS.contains(&sign) {
            safe.push('\'');
        }
        is_at_start = matches!(sign, ',' | ';' | '\t') || is_at_start && matches!(sign, ' ' | '"');
        safe.push(sign);
    }
    safe
}

/// Takes those apostrophes out again.
pub fn rearmed(text: &str) -> String {
    let kept = text
        .char_indices()
        .filter(|&(at, sign)| sign != '\'' || !text[at + 1..].starts_with(FORMULA_SIGNS));
    kept.map(|(_, sign)| sign).collect()
}
