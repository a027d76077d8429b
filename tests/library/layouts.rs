//! Ways to write a board, written here apart from the library's own writer.

/// A board's cells as text, row by row. A test may add or drop one.
pub type Rows = Vec<Vec<String>>;

pub struct Layout {
    pub blank: &'static str,
    pub write: fn(&Rows) -> String,
}

pub fn rows_of(line: &str, blank: &str) -> Rows {
    let cell = |sign: &u8| {
        if *sign == b'0' {
            blank.to_owned()
        } else {
            char::from(*sign).to_string()
        }
    };
    line.as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(cell).collect())
        .collect()
}

fn each(rows: &Rows, joint: &str, write: impl Fn(usize, &[String]) -> String) -> String {
    let lines: Vec<_> = rows
        .iter()
        .enumerate()
        .map(|(index, row)| write(index, row))
        .collect();
    lines.join(joint)
}

fn table(rows: &Rows, delimiter: &str) -> String {
    each(rows, "\n", |_, row| row.join(delimiter)) + "\n"
}

fn wrapped(rows: &Rows, before: &str, after: &str) -> Rows {
    let wrap = |cell: &String| format!("{before}{cell}{after}");
    rows.iter()
        .map(|row| row.iter().map(wrap).collect())
        .collect()
}

fn squares(row: &[String], between_cells: &str, between_squares: &str) -> String {
    let thirds: Vec<_> = row
        .chunks(3)
        .map(|third| third.join(between_cells))
        .collect();
    thirds.join(between_squares)
}

fn banded(rows: &Rows, rule: &str, write: impl Fn(usize, &[String]) -> String) -> String {
    each(rows, "\n", |index, row| match index {
        3 | 6 => format!("{rule}\n{}", write(index, row)),
        _ => write(index, row),
    })
}

fn framed(rows: &Rows, rule: &str, wall: &str) -> String {
    let inside = banded(rows, rule, |_, row| {
        format!("{wall} {} {wall}", squares(row, " ", &format!(" {wall} ")))
    });
    format!("{rule}\n{inside}\n{rule}\n")
}

fn nested(
    rows: &Rows,
    [opening, closing]: [&str; 2],
    between_cells: &str,
    between_rows: &str,
) -> String {
    let inside = each(rows, between_rows, |_, row| {
        format!("{opening}{}{closing}", row.join(between_cells))
    });
    format!("{opening}{inside}{closing}")
}

fn markdown(rows: &Rows) -> String {
    each(rows, "\n", |_, row| format!("| {} |", row.join(" | ")))
}

fn line(rows: &Rows) -> String {
    rows.concat().concat()
}

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

const SQUARE: [&str; 2] = ["[", "]"];
const MARKDOWN_RULE: &str = "|---|:-:|---|---|---|---|---|---|---|";

// The names are for the reader of this table.
macro_rules! layouts {
    ($($name:literal, $blank:literal, $write:expr;)*) => {
        pub const LAYOUTS: &[Layout] = &[$(Layout { blank: $blank, write: $write }),*];
    };
}

layouts! {
    "line of zeros", "0", line;
    "line of dots", ".", line;
    "line of stars", "*", line;
    "line of dashes", "-", line;
    "line of underscores", "_", line;
    "line of crosses", "x", |rows| line(rows) + "\r\n";
    "line with hash and rating", "X", |rows| format!(
        "d41d8cd98f00b204e9800998ecf8427e\t{}\tED=11.9/1.2/1.2", line(rows)
    );
    "numbered line", ".", |rows| format!("#12 {} (hard, 3 stars) # 2024-01-15", line(rows));
    "line in a sentence", "0", |rows| format!(
        "I'm stuck on this :( It is \"{}\". Any hints?", line(rows)
    );
    "line in JSON", ".", |rows| format!("{{\n  \"id\": 17,\n  \"puzzle\": \"{}\"\n}}", line(rows));
    "line of rows", ".", |rows| each(rows, " ", |_, row| row.concat());
    "line of rows with slashes", "0", |rows| each(rows, "/", |_, row| row.concat());
    "line of CSV", "", |rows| rows.concat().join(",");
    "line of spaced cells", "0", |rows| rows.concat().join(" ");
    "OpenSudoku", "0", |rows| format!(
        "<?xml version=\"1.0\"?>\n<opensudoku><name>Set 1</name><game data=\"{}\"/></opensudoku>",
        line(rows)
    );
    "link", "0", |rows| format!("See (https://example.org/app/?utm=1&board={}&s=20).", line(rows));
    "link with a path", ".", |rows| format!(
        "[mine](https://example.org/v2/{}/edit?lang=en)", line(rows)
    );
    "link with escapes", "%2E", |rows| format!(
        "https://example.org/solve.php?p={}#top", line(rows)
    );
    "link to a file", "0", |rows| format!("www.example.org/sudoku-{}.html", line(rows));

    "block", ".", |rows| table(rows, "");
    "block after a count", "0", |rows| format!("1\n{}", table(rows, ""));
    "block after a date", "0", |rows| format!("2024-01-15\n{}\n0.0042\n", table(rows, ""));
    "block of dashes", "-", |rows| table(rows, "");
    "sdk", ".", |rows| format!(
        "#A Someone\n#B 27/08/2009\n[Puzzle]\n{}", table(rows, "")
    ).replace('\n', "\r\n");
    "old Mac lines", "0", |rows| table(rows, " ").replace('\n', "\r");
    "double-spaced", "_", |rows| table(rows, " ").replace('\n', "\n\n");
    "indented by tabs", "0", |rows| each(rows, "\n", |_, row| format!("\t\t{}", row.join(" ")));
    "quoted mail", ".", |rows| each(rows, "\n", |_, row| format!("> {}", squares(row, " ", "  ")));
    "no-break spaces", "·", |rows| table(rows, "\u{a0}");
    "bands", "*", |rows| banded(rows, "", |_, row| squares(row, "", " "));
    "ss", ".", |rows| banded(rows, "---+---+---", |_, row| squares(row, "", "!"));
    "ss with crosses", "X", |rows| format!(
        "*-----------*\n{}\n*-----------*",
        banded(rows, "|---+---+---|", |_, row| format!("|{}|", squares(row, "", "|")))
    );
    "dashes for rules too", "-", |rows| banded(rows, "---|---|---", |_, row| squares(row, "", "|"));
    "printout", ".", |rows| banded(
        rows, "- - - + - - - + - - -", |_, row| squares(row, " ", " | ")
    );
    "rules of nine dashes", "0", |rows| banded(rows, "- - - - - - - - -", |_, row| row.join(" "));
    "frame", ".", |rows| format!(
        "Solved in 0.25 s after 1234 guesses:\n```text\n{}```\n",
        framed(rows, "+-------+-------+-------+", "|")
    );
    "forum code", ".", |rows| format!(
        "Puzzle 42 (SE 7.2)\n[code]{}[/code]\nTry r5c5 = 5.",
        framed(rows, "+-------+-------+-------+", "|")
    );
    "box drawing", "□", |rows| framed(rows, "╠═══════╬═══════╬═══════╣", "║");
    "cell walls", " ", |rows| each(
        rows,
        "\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n",
        |_,
        row| format!("║ {} ║", squares(row, " │ ", " ║ "))
    );
    "double walls", " ", |rows| each(
        rows, "\n++---+---++\n", |_, row| format!("|| {} ||", squares(row, " | ", " || "))
    );
    "numbered frame", ".", |rows| format!(
        "    1 2 3   4 5 6   7 8 9\n  +-------+\n{}",
        banded(
            rows,
            "  +-------+",
            |index,
            row| format!("{} | {} |", index + 1, squares(row, " ", " | "))
        )
    );
    "lettered rows", ".", |rows| format!(
        "  1 2 3 4 5 6 7 8 9\n{}",
        each(rows, "\n", |index, row| format!("{} {}", letter(index + index / 8), row.join(" ")))
    );
    "chess labels", "0", |rows| each(
        rows, "\n", |index, row| format!("{} {}", 9 - index, row.join(" "))
    ) + "\n  a b c d e f g h i";
    "named rows", "0", |rows| each(
        rows, "\n", |index, row| format!("Row {}: {}", index + 1, row.join(" "))
    );
    "r and c labels", ".", |rows| format!(
        "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}",
        each(rows, "\n", |index, row| format!("r{}  {}", index + 1, row.join("  ")))
    );
    "listed rows", ".", |rows| each(
        rows, "\n", |index, row| format!("{}) {}", index + 1, row.concat())
    );
    "commented rows", "0", |rows| each(
        rows,
        "\n",
        |index,
        row| format!("{}  {}", row.join(" "), ["# 1 2 3", "<- row 2", "", "looks wrong"][index % 4])
    );
    "remarks on rows and rules", "_", |rows| banded(
        rows,
        "---+---+--- next band",
        |index,
        row| format!(
            "{} {}",
            squares(row, "", "|"),
            ["a first remark that goes on and on", "(4)r1c3", ""][index % 3]
        )
    );
    "R matrix", "NA", |rows| format!(
        "      [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{}",
        each(rows, "\n", |index, row| format!(" [{},] {}", index + 1, row.join("    ")))
    );
    "pandas", "NaN", |rows| format!(
        "   0  1  2  3  4  5  6  7  8\n{}\n\n[9 rows x 9 columns]",
        each(rows, "\n", |index, row| format!("{index}  {}", row.join(".0  ")))
    ).replace("NaN.0", "NaN");
    "savetxt", "0", |rows| format!(
        "# 9 by 9\n{}", table(&wrapped(rows, "", ".000000000000000000e+00"), ",")
    );
    "scientific cells", "0", |rows| table(&wrapped(rows, "", "E+00"), " ");
    "LaTeX", "0", |rows| each(rows, " \\\\\n", |_, row| row.join(" & "));
    "tags on the rows", ".", |rows| format!(
        "[code]{}[/code]", each(rows, "<br>\n", |_, row| row.join(" "))
    );
    "long string", "0", |rows| format!(
        "grid = \"\"\"{}\"\"\"", each(rows, "\n", |_, row| row.join(" "))
    );
    "lines of a file", "0", |rows| format!(
        "[{}]", each(rows, ", ", |_, row| format!("'{}\\n'", row.concat()))
    );
    "escaped string", ".", |rows| format!("'{}'", each(rows, "\\n", |_, row| row.concat()));
    "joined strings", "0", |rows| format!(
        "String s =\n{};", each(rows, " +\n", |_, row| format!("    \"{}\"", row.concat()))
    );

    "Python", "None", |rows| format!(">>> board_2\n{}", nested(rows, SQUARE, ", ", ",\n "));
    "tuples", "0", |rows| nested(rows, ["(", ")"], ", ", ", ");
    "printed rows", "0", |rows| each(rows, "\n", |_, row| format!("[{}]", row.join(", ")));
    "assigned rows", "0", |rows| each(
        rows, "\n", |index, row| format!("grid[{index}] = [{}]  # row {index}", row.join(","))
    );
    "NumPy scalars", "0", |rows| nested(&wrapped(rows, "np.int64(", ")"), SQUARE, ", ", ", ");
    "NumPy floats", "nan", |rows| format!(
        "array({}, shape=(9, 9), dtype=float32)",
        nested(&wrapped(rows, "", "."), SQUARE, ",\n  ", ",\n").replace("nan.", "nan")
    );
    "NumPy strings", "", |rows| nested(&wrapped(rows, "'", "'"), SQUARE, " ", "\n ");
    "list of arrays", "0", |rows| format!(
        "[{}]", each(rows, ", ", |_, row| format!("array([{}])", row.join(", ")))
    );
    "quoted spaces", " ", |rows| nested(&wrapped(rows, "\"", "\""), SQUARE, ",", ",");
    "pretty JSON", "null", |rows| format!(
        "{{\n \"size\": 9,\n \"board\": {}\n}}", nested(rows, ["[\n", "\n]"], ",\n", ",\n")
    );
    "flat list", "-1", |rows| format!("[{},\n]", each(rows, ",\n", |_, row| row.join(", ")));
    "commented flat list", "0", |rows| format!(
        "[\n{}\n]", each(rows, "\n", |index, row| format!("{}, // {index}", row.join(", ")))
    );
    "list of strings", ".", |rows| format!(
        "[{}]", each(rows, ", ", |_, row| format!("'{}'", row.concat()))
    );
    "Java", "0", |rows| format!(
        "int[][] grid1 = new int[9][9] {};", nested(rows, ["{ ", " }"], ", ", ", // 1 row\n")
    );
    "Java chars", ".", |rows| nested(&wrapped(rows, "'", "'"), ["{", "}"], ",", ",\n");
    "Rust", "0", |rows| format!(
        "let board: [[u8; 9]; 9] = {};", nested(rows, ["vec![", ",]"], ", ", ",\n")
    );
    "MATLAB", "0", |rows| format!("A = [{}];", each(rows, "; ", |_, row| row.join(" ")));
    "MATLAB lines", "NaN", |rows| format!("A = [{}];", each(rows, ";\n", |_, row| row.join(",")));

    "CSV", "", |rows| table(rows, ",");
    "CSV with a trailing comma", "0", |rows| table(rows, ",").replace('\n', ",\n");
    "quoted CSV", "", |rows| format!("\u{feff}{}", table(&wrapped(rows, "\"", "\""), ";"));
    "CSV with a title", "", |rows| format!("Puzzle (3),,,,,,,,\n{}", table(rows, ","));
    "CSV with a date", "", |rows| format!("2024-01-15,,,,,,,,\n{}", table(rows, ","));
    "CSV with a header", "", |rows| format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", table(rows, ","));
    "CSV with letters", "", |rows| format!("sep=;\nA;B;C;D;E;F;G;H;I\n{}", table(rows, ";"));
    "CSV with an index", "", |rows| format!(
        ",0,1,2,3,4,5,6,7,8\n{}",
        each(rows, "\n", |index, row| format!("{index},{}", row.join(",")))
    );
    "CSV from R", "NA", |rows| format!(
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n{}",
        each(rows, "\n", |index, row| format!("\"{}\",{}", index + 1, row.join(",")))
    );
    "sheet with margins", "0", |rows| format!(
        "\tMonday 5\t\t\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\t\t\t\n{}\n\t\t\t\t\t\t\t\t\t\t\n",
        each(rows, "\n", |_, row| format!("\t{}\t", row.join("\t")))
    );
    "TSV", "", |rows| table(rows, "\t");
    "Markdown", ".", |rows| markdown(rows).replacen('\n', &format!("\n{MARKDOWN_RULE}\n"), 1);
    "Markdown with an empty header", " ", |rows| format!(
        "## Day 3\n\n| | | | | | | | | |\n{MARKDOWN_RULE}\n{}", markdown(rows)
    );
    "Markdown with labels", " ", |rows| format!(
        "| | A | B | C | D | E | F | G | H | I |\n|-{MARKDOWN_RULE}\n{}",
        each(rows, "\n", |index, row| format!("| **{}** | {} |", index + 1, row.join(" | ")))
    );
    "tight Markdown", "", |rows| format!(
        "|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n{}",
        each(rows, "\n", |_, row| format!("|{}|", row.join("|")))
    );
}

/// Layouts that show blanks by position alone, and so need a board with digits all over.
pub const SPACED_LAYOUTS: [fn(&Rows) -> String; 9] = [
    line,
    |rows| line(rows) + " # 3 stars",
    |rows| {
        format!(
            "   0  1  2  3  4  5  6  7  8\n{}",
            each(rows, "\n", |index, row| format!(
                "{index}  {}",
                row.join("  ")
            ))
        )
    },
    |rows| {
        banded(rows, "  +-------+", |index, row| {
            format!("{} | {} |", letter(index), squares(row, " ", " | "))
        })
    },
    |rows| table(rows, ""),
    |rows| table(rows, " "),
    |rows| each(rows, "\n", |_, row| row.join(" ").trim_end().to_owned()),
    |rows| framed(rows, "+-------+-------+-------+", "|"),
    |rows| {
        format!(
            "Puzzle:\n{}\n",
            banded(rows, "---+---+---", |_, row| squares(row, "", "|"))
        )
    },
];
