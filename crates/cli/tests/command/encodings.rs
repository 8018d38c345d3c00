//! Input as Windows editors and shells write it.

use crate::support::{printed, run};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// In UTF-16 the title holds the byte of a line break.
const SCENE: &str = "{\"game\": \"angel\", \"title\": \"Zoë 上\"}\r\n";
const MARK: &str = "\u{FEFF}";

type Encoding = fn(&str) -> Vec<u8>;

const ENCODINGS: [Encoding; 3] = [
    |text| text.into(),
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

#[test]
fn a_marked_scene_is_solved_and_drawn_as_a_plain_one_is() {
    for (command, encode) in ["solve", "render"].into_iter().flat_map(|c| ENCODINGS.map(|e| (c, e)))
    {
        let marked = encode(&format!("{MARK}{SCENE}"));
        assert_eq!(printed(&[command, "-"], marked), printed(&[command, "-"], SCENE));
    }
}

#[test]
fn play_answers_each_marked_line_before_the_next_is_sent() {
    for encode in ENCODINGS {
        for (scene, opening) in [("-", SCENE), (SCENE, "")] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_tileproof"));
            command.args(["play", scene, "--as", "angel"]);
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
            let mut reply = |text: &str| {
                child.stdin.as_ref().unwrap().write_all(&encode(text)).unwrap();
                replies.next().unwrap().unwrap()
            };
            assert_eq!(reply(&format!("{MARK}{opening}null\r\n")), "[0,-2]");
            assert_eq!(reply("[5, 5]\r\n"), "[0,-4]");
            assert!(child.wait().unwrap().success());
        }
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_by_name() {
    for encode in &ENCODINGS[1..] {
        for (arguments, input) in [
            (&["solve", "-"][..], SCENE),
            (&["play", "-", "--as", "angel"], SCENE),
            (&["play", SCENE, "--as", "angel"], "null\r\n"),
        ] {
            let output = run(arguments, encode(input));
            let message = String::from_utf8(output.stderr).unwrap();
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
            assert!(message.contains("UTF-16 with a byte order mark"), "{message}");
        }
    }
}

#[test]
fn a_line_that_is_too_long_is_refused_by_its_number() {
    for encode in ENCODINGS {
        let input = encode(&format!("{MARK}{SCENE}{}null\r\n", " ".repeat(4096)));
        let message =
            String::from_utf8(run(&["play", "-", "--as", "angel"], input).stderr).unwrap();
        assert!(message.contains("line 2: this line is too long"), "{message}");
    }
}
