//! What the command prints for the recorded scenes, held against `tests/snapshots`.
//! `docs/contributing/testing.md` says how to accept a change.
#![cfg(test)]

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const MOST_SHOWN: usize = 10;

/// What is recorded of each scene, by the scene's name.
type Records = BTreeMap<String, String>;

fn in_tests(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(folder)
}

/// The name and text of each file with this extension.
fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(in_tests(folder)).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap())
    };
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).map(read).collect()
}

/// Every scene with its name, under the name of its snapshot file.
fn scenes() -> BTreeMap<String, Vec<(String, String)>> {
    let mut groups = BTreeMap::from([("format-1".into(), files("format-1", "json"))]);
    for (group, text) in files("cases", "json") {
        let cases: Value = serde_json::from_str(&text).unwrap();
        for case in cases.as_array().into_iter().flatten() {
            if let (Some(name), Some(scene)) = (case["name"].as_str(), case.get("scene")) {
                groups.entry(group.clone()).or_default().push((name.into(), scene.to_string()));
            }
        }
    }
    groups
}

/// What the command prints, or its complaint.
fn run(words: &str, scene: &str) -> Result<String, String> {
    let program = env::var_os("TILEPROOF_COMMAND");
    let mut child = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_tileproof").into()))
        .args(words.split(' ').chain(["-"]))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(scene.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// FNV-1a, since the standard library's hash may change between releases.
fn digest(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}, {} bytes", text.bytes().fold(0xcbf2_9ce4_8422_2325, step), text.len())
}

/// The words of `solve` in full, and a digest of everything else.
fn record(scene: &str) -> String {
    let printed =
        |words| run(words, scene).unwrap_or_else(|cause| panic!("{words} {scene}: {cause}"));
    let mut record = printed("solve");
    for words in ["solve --json", "render --format svg", "render --format tikz"] {
        record += &format!("$ {words}: {}\n", digest(&printed(words)));
    }
    if record.starts_with("impossible\n") {
        let mut scene: Value = serde_json::from_str(scene).unwrap();
        scene["overlay"] = "proof".into();
        // Not every game has that overlay.
        if let Ok(picture) = run("render --format svg", &scene.to_string()) {
            record += &format!("$ render, with the overlay \"proof\": {}\n", digest(&picture));
        }
    }
    record
}

fn written(records: &Records) -> String {
    records.iter().map(|(name, record)| format!("\n## {name}\n{record}")).collect()
}

fn parsed(text: &str) -> Records {
    let text = text.replace("\r\n", "\n");
    let entries = text.split("\n## ").filter_map(|entry| entry.split_once('\n'));
    entries.map(|(name, record)| (name.into(), record.into())).collect()
}

/// For each scene whose record differs, the lines that went and the lines that came.
fn changes(group: &str, before: &Records, now: &Records) -> Vec<String> {
    let only_in = |sign: char, one: Option<&String>, other: Option<&String>| -> String {
        let is_own = |line: &&str| !other.is_some_and(|text| text.lines().any(|own| own == *line));
        let lines = one.into_iter().flat_map(|text| text.lines());
        lines.filter(is_own).map(|line| format!("  {sign} {line}\n")).collect()
    };
    let names: BTreeSet<&String> = before.keys().chain(now.keys()).collect();
    let change = |name: &String| {
        let (old, new) = (before.get(name), now.get(name));
        (old != new).then(|| {
            format!("{group}: {name}\n{}{}", only_in('-', old, new), only_in('+', new, old))
        })
    };
    names.into_iter().filter_map(change).collect()
}

#[test]
fn the_command_prints_what_was_recorded() {
    let mut recorded: BTreeMap<String, String> = files("snapshots", "txt").into_iter().collect();
    let mut changed = Vec::new();
    for (group, scenes) in scenes() {
        let now: Records =
            scenes.iter().map(|(name, scene)| (name.clone(), record(scene))).collect();
        assert_eq!(now.len(), scenes.len(), "two scenes in {group} share a name");
        let before = parsed(&recorded.remove(&group).unwrap_or_default());
        if env::var("TILEPROOF_ACCEPT").is_ok_and(|value| value == "1") {
            fs::write(in_tests("snapshots").join(format!("{group}.txt")), written(&now)).unwrap();
        } else {
            changed.extend(changes(&group, &before, &now));
        }
    }
    assert!(recorded.is_empty(), "these snapshots have no scenes: {:?}", recorded.keys());
    assert!(
        changed.is_empty(),
        "{} scenes differ from tests/snapshots, among them:\n\n{}\nIf that is meant, run ./dev accept and read the diff.",
        changed.len(),
        changed[..changed.len().min(MOST_SHOWN)].join("\n"),
    );
}
