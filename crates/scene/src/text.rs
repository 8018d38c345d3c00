//! Bytes to text, and the limit on both.

use crate::{Error, MOST_BYTES};
use std::borrow::Cow;

/// The text of a file: UTF-8, or UTF-16 with its byte order mark.
///
/// The library's tables add about 130 kB gzipped to a wasm file that reaches this, as every reader
/// of bytes does.
#[doc(hidden)]
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(bytes)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text holds a zero, but UTF-16 without its mark would pass for UTF-8 that is full of them.
    let is_fault = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    let Some(at) = text.find(is_fault) else { return Ok(text) };
    let line = 1 + text[..at].matches('\n').count();
    let place =
        if text.trim_end().contains('\n') { format!(" (see line {line})") } else { String::new() };
    Err(Error::new(format_args!(
        "this is not UTF-8 text, nor UTF-16 with a byte order mark{place}; save it as UTF-8"
    )))
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Error::new(format_args!("a scene may be at most {} MB", MOST_BYTES >> 20)));
    }
    Ok(())
}
