//! Angel's keys and moves.

use crate::Error;
use crate::duel::copy_attributes;
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use tileproof_core::angel::{Angel, Overlay, Rules, SetupError, Variant};
use tileproof_core::{Board, Cell, Duel, Tiling};

const VARIANTS: [(&str, Variant); 3] =
    [("plain", Variant::Plain), ("nice-devil", Variant::NiceDevil), ("fool", Variant::Fool)];

impl Format for Angel {
    const KEYS: &[&str] = &["power", "variant", "spare", "nice", "engine", "level"];
    const OVERLAYS: &[(&str, Overlay)] =
        &[("none", Overlay::None), ("strategy", Overlay::Strategy)];
    const SIDE_NAMES: Option<[&'static str; 2]> = Some(Self::SIDES);

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        if board != Board::plane(Tiling::SQUARE) {
            return Err(Error::new(
                "Angel is played on the whole plane of squares, so it takes no tiling, size, cells or holes",
            ));
        }
        let variant = fields
            .optional("variant", |node| node.choice("variant", VARIANTS.into_iter()))?
            .unwrap_or_default();
        let power = fields.optional("power", |node| node.integer(1, Rules::MOST_POWER as i32))?;
        let mut rules = Rules::new(
            power.unwrap_or(if variant == Variant::Fool { 1 } else { 2 }) as u32,
            variant,
        );
        rules.spare_every = fields
            .optional("spare", |node| node.integer(1, Cell::LIMIT))?
            .map(|turns| turns as u32);
        rules.is_niceness_off = fields.optional("nice", Node::flag)? == Some(false);
        Self::new(rules).map_err(|error| {
            let key = if error == SetupError::NoNiceness { "nice" } else { "spare" };
            Error::new(error).within(key)
        })
    }

    fn write(&self, object: &mut Object) {
        let rules = self.rules();
        object.put("power", rules.power);
        for (name, _) in VARIANTS[1..].iter().filter(|(_, variant)| *variant == rules.variant) {
            object.put("variant", write::text(name));
        }
        rules.spare_every.into_iter().for_each(|turns| object.put("spare", turns));
        if rules.is_niceness_off {
            object.put("nice", false);
        }
    }

    fn expand(attributes: &Attributes, _: &Board, object: &mut Object) -> Result<(), Error> {
        copy_attributes(attributes, &["variant"], &["power", "spare", "nice"], object)
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Option<Cell>, Error> {
        (!node.is_null()).then(|| node.cell(tiling)).transpose()
    }

    fn write_move(square: &Option<Cell>, tiling: Tiling) -> String {
        square.map_or("null".into(), |square| write::cell(tiling, square))
    }
}
