//! Finds the scene that an argument names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use tileproof_scene::{AnyScene, MOST_BYTES};

pub(crate) fn read_scene(argument: &str) -> Result<AnyScene, String> {
    let looks_inline = ["://", "#", "%23", "{"].iter().any(|sign| argument.contains(sign));
    if (looks_inline || argument.starts_with("s=")) && !Path::new(argument).exists() {
        return AnyScene::read(argument.as_bytes()).map_err(|error| error.to_string());
    }
    let (name, bytes) = match argument {
        "-" => ("standard input", read_bounded(io::stdin())),
        path => (path, File::open(path).and_then(read_bounded)),
    };
    let bytes = bytes.map_err(|error| format!("cannot read {name}: {error}"))?;
    AnyScene::read(&bytes).map_err(|error| format!("{name}: {error}"))
}

/// Reads one byte past the limit, which is enough for the scene's reader to refuse it.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
