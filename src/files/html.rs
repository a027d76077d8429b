//! The text of a web page: a line for each paragraph, break or row, and a field for each cell.

use html5gum::{DefaultEmitter, Token, Tokenizer};

const BLOCKS: &str =
    "p div br li h1 h2 h3 h4 h5 h6 pre hr dt dd blockquote section article caption";
const UNSEEN: &str = "script style title template";
/// A cell that claims to be wider is a title over everything.
const WIDEST_CELL: usize = 100;

#[derive(Default)]
struct Page {
    text: String,
    /// The cells of the row that is open.
    row: Option<Vec<String>>,
    is_preformatted: bool,
    is_unseen: bool,
    /// The empty fields that a merged cell leaves after itself.
    merged: usize,
}

pub fn text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let span = tag
                    .attributes
                    .get(&b"colspan"[..])
                    .and_then(|span| str::from_utf8(span).ok()?.parse().ok());
                page.tag(&String::from_utf8_lossy(&tag.name), true, span.unwrap_or(1));
            }
            Token::EndTag(tag) => page.tag(&String::from_utf8_lossy(&tag.name), false, 1),
            Token::String(text) if !page.is_unseen => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.end_row();
    page.text
}

impl Page {
    fn tag(&mut self, name: &str, opens: bool, span: usize) {
        let is_in = |names: &str| names.split(' ').any(|known| known == name);
        match name {
            "tr" | "table" => {
                self.end_row();
                self.text.extend((name == "table").then_some('\n'));
            }
            "td" | "th" if opens => {
                let cells = 1 + std::mem::replace(&mut self.merged, span.clamp(1, WIDEST_CELL) - 1);
                self.row
                    .get_or_insert_default()
                    .extend(vec![String::new(); cells]);
            }
            _ if is_in(UNSEEN) => self.is_unseen = opens,
            _ if is_in(BLOCKS) => {
                self.is_preformatted = if name == "pre" {
                    opens
                } else {
                    self.is_preformatted
                };
                let text = self.current();
                if name == "br" || !text.is_empty() && !text.ends_with('\n') {
                    text.push('\n');
                }
            }
            _ => {}
        }
    }

    fn current(&mut self) -> &mut String {
        self.row
            .as_mut()
            .and_then(|row| row.last_mut())
            .unwrap_or(&mut self.text)
    }

    /// Breaks in the source are no lines, but must not join two digits either.
    fn write(&mut self, words: &str) {
        let (is_preformatted, text) = (self.is_preformatted, self.current());
        for sign in words.chars() {
            match sign.is_ascii_whitespace() && !is_preformatted {
                true => {
                    text.extend((!text.is_empty() && !text.ends_with([' ', '\n'])).then_some(' '))
                }
                false => text.push(sign),
            }
        }
    }

    fn end_row(&mut self) {
        let Some(mut row) = self.row.take() else {
            return;
        };
        row.resize(row.len() + std::mem::take(&mut self.merged), String::new());
        let field = |cell: &String| match cell.trim() {
            cell if cell.contains(['\n', '\t', '"']) => {
                format!("\"{}\"", cell.replace('"', "\"\""))
            }
            cell => cell.into(),
        };
        self.text += &(row.iter().map(field).collect::<Vec<_>>().join("\t") + "\n");
    }
}
