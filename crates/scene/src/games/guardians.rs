//! The keys and moves of Angel's variant in space.

use super::angel::{check_board, read_variant, roles};
use crate::Error;
use crate::cast::Cast;
use crate::duel::copy_attributes;
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use tileproof_core::guardians::{Guardians, Overlay, Point};
use tileproof_core::markup::Annotation;
use tileproof_core::{Board, Cell, Duel, Tiling};

impl Cast for Guardians {
    fn roles(&self) -> Vec<String> {
        roles()
    }

    fn letters(&self) -> Vec<char> {
        vec!['A']
    }

    /// Its picture moves along with her, and shows one layer at a time.
    fn trail(&self, _: &[Option<Point>]) -> Option<Vec<Annotation>> {
        None
    }
}

impl Format for Guardians {
    const KEYS: &[&str] = &["power", "variant", "burst", "engine", "level"];
    const OVERLAYS: &[(&str, Overlay)] = &[
        ("none", Overlay::None),
        ("strategy", Overlay::Level1),
        ("level-2", Overlay::Level2),
        ("level-3", Overlay::Level3),
    ];
    const SIDE_NAMES: Option<[&'static str; 2]> = Some(Self::SIDES);
    const IS_BRANCH: bool = true;

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        check_board(&board, "in the whole of space")?;
        if read_variant(fields)?.is_some() {
            return Err(Error::new("expected \"guardians\"").within("variant"));
        }
        fields.optional("power", |node| {
            let power = Self::POWER as i32;
            node.integer(power, power)
                .map_err(|_| Error::new("in this variant the power is always 11"))
        })?;
        let burst = fields.optional("burst", |node| node.integer(1, Self::MOST_BURST as i32))?;
        Ok(Self::with_burst(burst.unwrap_or(1) as u32))
    }

    fn write(&self, object: &mut Object) {
        object.put("power", Self::POWER);
        object.put("variant", write::text("guardians"));
        if self.burst() > 1 {
            object.put("burst", self.burst());
        }
    }

    fn expand(attributes: &Attributes, _: &Board, object: &mut Object) -> Result<(), Error> {
        copy_attributes(attributes, &["variant"], &["power", "burst"], object)
    }

    fn read_move(node: Node, _: Tiling) -> Result<Option<Point>, Error> {
        let point = || {
            let [x, y, z] = node
                .tuple("a cell [x, y, z], or null for a pass")?
                .map(|at| at.integer(-Cell::LIMIT, Cell::LIMIT));
            Ok([x?, y?, z?])
        };
        (!node.is_null()).then(point).transpose()
    }

    fn write_move(cell: &Option<Point>, _: Tiling) -> String {
        cell.map_or("null".into(), |cell| write::list(cell.iter().map(i32::to_string)))
    }
}
