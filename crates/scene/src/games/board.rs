//! The plain board, which has no keys or moves of its own.

use crate::Error;
use crate::cast::Cast;
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::Attributes;
use crate::write::Object;
use tileproof_core::board::PlainBoard;
use tileproof_core::markup::Annotation;
use tileproof_core::meet::Overlay;
use tileproof_core::{Board, Tiling};

impl Cast for PlainBoard {
    fn roles(&self) -> Vec<String> {
        Vec::new()
    }

    fn trail(&self, _: &[()]) -> Option<Vec<Annotation>> {
        None
    }
}

impl Format for PlainBoard {
    const KEYS: &[&str] = &[];
    const OVERLAYS: &[(&str, Overlay)] = &[
        ("none", Overlay::None),
        ("two", Overlay::Two),
        ("three", Overlay::Three),
        ("fewest", Overlay::Fewest),
        ("dual", Overlay::Dual),
        ("corners", Overlay::Corners),
        ("mine", Overlay::Mine),
    ];
    const HAS_RULES: bool = false;

    fn read(board: Board, _: &Fields) -> Result<Self, Error> {
        Ok(Self::new(board))
    }

    fn write(&self, _: &mut Object) {}

    fn expand(_: &Attributes, _: &Board, _: &mut Object) -> Result<(), Error> {
        Ok(())
    }

    fn read_move(_: Node, _: Tiling) -> Result<(), Error> {
        Err(Error::new(Self::NO_RULES))
    }

    fn write_move((): &(), _: Tiling) -> String {
        "null".into()
    }
}
