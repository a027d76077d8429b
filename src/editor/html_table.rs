//! The table in copied HTML. LibreOffice keeps empty outer rows and columns there, and not in the
//! plain text.

/// The cells between tabs, a row to a line. `None` without a table, or if cells are merged.
pub fn as_text(html: &str) -> Option<String> {
    let (mut text, mut in_cell, mut cells_in_row) = (Vec::new(), false, 0);
    for piece in html.as_bytes().split(|&byte| byte == b'<').skip(1) {
        let (tag, content) = piece.split_at(
            piece
                .iter()
                .position(|&byte| byte == b'>')
                .map_or(piece.len(), |end| end + 1),
        );
        let name = tag.split(|byte| matches!(byte, 0..=b' ' | b'>')).next()?;
        let is = |wanted: &str| name.eq_ignore_ascii_case(wanted.as_bytes());
        if is("td") || is("th") {
            if (0..tag.len()).any(|at| tag[at..].starts_with(b"span=")) {
                return None;
            }
            text.extend((cells_in_row > 0).then_some(b'\t'));
            (in_cell, cells_in_row) = (true, cells_in_row + 1);
        } else if is("/td") || is("/th") {
            in_cell = false;
        } else if is("/tr") {
            text.push(b'\n');
            (in_cell, cells_in_row) = (false, 0);
        }
        if in_cell {
            // Breaks in the source are no rows or columns, but must not join two digits either.
            text.extend(content.iter().map(|&byte| byte.max(b' ')));
        }
    }
    String::from_utf8(text).ok().filter(|text| !text.is_empty())
}

pub fn has_many_cells(html: &str) -> bool {
    as_text(html).is_some_and(|text| text.as_bytes().contains(&b'\t'))
}

#[cfg(test)]
mod tests {
    use super::super::puzzle;
    use super::*;

    #[test]
    fn empty_edges_keep_their_place() {
        let empty = "<td height=\"17\"><br></td>\n\t";
        let rows = format!("<tr>{}</tr>\n", empty.repeat(9));
        let second = format!(
            "<TR><td>&nbsp;</td><td sdval=\"7\">\n<b>5</b></td>{}</TR>",
            empty.repeat(7)
        );
        let html = format!(
            "<style>td {{ width: 1px }}</style><table>{rows}{second}{}</table>",
            rows.repeat(7)
        );
        assert_eq!(
            as_text(&html).unwrap().parse(),
            Ok(*puzzle("00000000005").board())
        );
    }

    #[test]
    fn merged_cells_and_plain_markup_give_nothing() {
        assert_eq!(
            as_text("<table><tr><td colspan=2>5</td></tr></table>"),
            None
        );
        assert_eq!(as_text("<p>5 3 <"), None);
    }
}
