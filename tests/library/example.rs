//! `examples/check.rs`, as its user runs it.

use crate::support::*;
use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code and the standard output.
fn check(input: &str) -> (i32, String) {
    let mut child = Command::new(env!("CARGO"))
        .args([
            "run",
            "--quiet",
            "--example",
            "check",
            "--no-default-features",
        ])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn the_exit_code_tells_right_from_bad_from_unreadable() {
    assert_eq!(check(SOLUTION), (0, "OK!\n".into()));
    assert_eq!(check(PUZZLE).0, 0);
    assert_eq!(
        check(&SOLUTION.replacen("53", "35", 1)),
        (1, "Bad column(s): 1 2\n".into())
    );
    assert_eq!(check(&format!("1{},{SOLUTION}", &PUZZLE[1..])).0, 1);
    assert_eq!(
        check(&format!("{SOLUTION}\n{}", &SOLUTION[1..])),
        (2, "line 1:\nOK!\n".into())
    );
    assert_eq!(check("nothing"), (2, String::new()));
}
