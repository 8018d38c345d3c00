//! Standard input a line at a time, for `tileproof play`.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};
use tileproof_scene::{AnyScene, MOST_BYTES, decode};

/// Far more than any move needs.
const LONGEST_MOVE: usize = 4096;

pub(crate) struct Lines {
    input: Box<dyn BufRead>,
    count: usize,
}

impl Lines {
    pub(crate) fn new() -> Self {
        // A line break is two bytes in UTF-16, so that becomes UTF-8 before lines are split. Other
        // bytes pass unchanged, and `decode` refuses those that are not text.
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(io::stdin());
        Self { input: Box::new(BufReader::new(input)), count: 0 }
    }

    /// A scene on the first line, which leaves the rest for moves.
    pub(crate) fn scene(&mut self) -> Result<AnyScene, String> {
        // One byte past the limit is enough for the scene's reader to refuse it.
        let line = self.read(MOST_BYTES + 1)?;
        AnyScene::read(&line).map_err(|error| format!("the first line of standard input: {error}"))
    }

    /// The next line, unless the input has ended.
    pub(crate) fn next_move(&mut self) -> Result<Option<String>, String> {
        let line = self.read(LONGEST_MOVE)?;
        match line.len() {
            0 => Ok(None),
            LONGEST_MOVE => Err(self.fault("this line is too long to be a move")),
            _ => Ok(Some(decode(&line).map_err(|error| self.fault(error))?.into_owned())),
        }
    }

    /// Names the line that was read last.
    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> String {
        format!("standard input, line {}: {cause}", self.count)
    }

    fn read(&mut self, most: usize) -> Result<Vec<u8>, String> {
        let mut line = Vec::new();
        let outcome = self.input.by_ref().take(most as u64).read_until(b'\n', &mut line);
        outcome.map_err(|error| format!("cannot read standard input: {error}"))?;
        self.count += 1;
        Ok(line)
    }
}
