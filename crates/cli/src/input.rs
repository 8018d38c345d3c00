//! Finds the scene that the arguments name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use tileproof_scene::{AnyScene, Error, MOST_BYTES, decode, with_some_board};

/// One argument is a whole scene, or where to find it. Several are its short attributes.
pub(crate) fn read_scene(arguments: &[String]) -> Result<AnyScene, String> {
    read_with(arguments, AnyScene::read)
}

/// The same for a question that ignores the board, so that the scene need not have one.
pub(crate) fn read_boardless(arguments: &[String]) -> Result<AnyScene, String> {
    let (mut words, joined) = (arguments.to_vec(), arguments.join(" "));
    if words.len() > 1 {
        words
            .extend(with_some_board(&joined).strip_prefix(&format!("{joined} ")).map(String::from));
    }
    read_with(&words, |bytes| AnyScene::read(with_some_board(&decode(bytes)?).as_bytes()))
}

fn read_with(
    arguments: &[String],
    read: fn(&[u8]) -> Result<AnyScene, Error>,
) -> Result<AnyScene, String> {
    let [argument] = arguments else { return read_words(arguments) };
    let looks_inline =
        ["://", "#", "%23", "{", "=", "<"].iter().any(|sign| argument.contains(sign));
    if looks_inline && !Path::new(argument).exists() {
        return read(argument.as_bytes()).map_err(|error| error.to_string());
    }
    let (name, bytes) = match argument.as_str() {
        "-" => ("standard input", read_bounded(io::stdin())),
        path => (path, File::open(path).and_then(read_bounded)),
    };
    let bytes = bytes.map_err(|error| format!("cannot read {name}: {error}"))?;
    read(&bytes).map_err(|error| format!("{name}: {error}"))
}

/// The shell has already taken off the quotes and parted the words, so each value is whole.
fn read_words(words: &[String]) -> Result<AnyScene, String> {
    if !words.iter().any(|word| word.contains('=')) || Path::new(&words[0]).is_file() {
        return Err(
            "give one file or link, or else only key=value words such as game=cover board=8x8"
                .into(),
        );
    }
    let pair = |word: &String| {
        let (key, value) = word.split_once('=').unwrap_or((word, ""));
        // Some shells, and words copied from a tag, leave a value's quotes on.
        let bare = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        (key.to_ascii_lowercase(), bare.filter(|bare| !bare.contains('"')).unwrap_or(value).into())
    };
    AnyScene::from_tag(&words.iter().map(pair).collect::<Vec<_>>())
        .map_err(|error| error.to_string())
}

/// Reads one byte past the limit, which is enough for the scene's reader to refuse it.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
