//! Angel's keys and moves.

use crate::Error;
use crate::cast::{Cast, route};
use crate::duel::copy_attributes;
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use tileproof_core::angel::{Angel, Overlay, Rules, SetupError, Variant};
use tileproof_core::markup::Annotation;
use tileproof_core::{Board, Cell, Duel, Tiling};

/// The guardians are a game of another type.
const VARIANTS: [(&str, Option<Variant>); 6] = [
    ("plain", Some(Variant::Plain)),
    ("nice-devil", Some(Variant::NiceDevil)),
    ("fool", Some(Variant::Fool)),
    ("five-hits", Some(Variant::FiveHits)),
    ("bowditch", Some(Variant::Bowditch)),
    ("guardians", None),
];

pub(super) fn read_variant(fields: &Fields) -> Result<Option<Variant>, Error> {
    let named = fields.optional("variant", |node| node.choice("variant", VARIANTS.into_iter()))?;
    Ok(named.unwrap_or(Some(Variant::Plain)))
}

pub(super) fn check_board(board: &Board, place: &str) -> Result<(), Error> {
    match *board == Board::plane(Tiling::SQUARE) {
        true => Ok(()),
        false => Err(Error::new(format_args!(
            "Angel is played {place}, so it takes no tiling, size, cells or holes"
        ))),
    }
}

impl Cast for Angel {
    fn roles(&self) -> Vec<String> {
        roles()
    }

    fn letters(&self) -> Vec<char> {
        vec!['A']
    }

    fn trail(&self, moves: &[Option<Cell>]) -> Option<Vec<Annotation>> {
        Some(vec![route(0, self.route(moves).into_iter())])
    }
}

pub(super) fn roles() -> Vec<String> {
    vec!["the angel".into(), "the devil".into()]
}

impl Format for Angel {
    const KEYS: &[&str] = &["power", "variant", "spare", "nice", "engine", "level"];
    const OVERLAYS: &[(&str, Overlay)] =
        &[("none", Overlay::None), ("strategy", Overlay::Strategy), ("phantom", Overlay::Phantom)];
    const SIDE_NAMES: Option<[&'static str; 2]> = Some(Self::SIDES);

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        check_board(&board, "on the whole plane of squares")?;
        let variant = read_variant(fields)?.ok_or_else(|| {
            Error::new("the guardians' game is in space, and this one is on the plane")
                .within("variant")
        })?;
        let power = fields.optional("power", |node| node.integer(1, Rules::MOST_POWER as i32))?;
        let usual = variant.fixed_power().unwrap_or(if variant == Variant::Fool { 1 } else { 2 });
        let mut rules = Rules::new(power.map_or(usual, |power| power as u32), variant);
        rules.spare_every = fields
            .optional("spare", |node| node.integer(1, Cell::LIMIT))?
            .map(|turns| turns as u32);
        rules.is_niceness_off = fields.optional("nice", Node::flag)? == Some(false);
        Self::new(rules).map_err(|error| {
            let key = match error {
                SetupError::NoNiceness => "nice",
                SetupError::FixedPower(_) => "power",
                _ => "spare",
            };
            Error::new(error).within(key)
        })
    }

    fn write(&self, object: &mut Object) {
        let rules = self.rules();
        object.put("power", rules.power);
        for (name, _) in VARIANTS[1..].iter().filter(|(_, variant)| *variant == Some(rules.variant))
        {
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
        if !node.is_null() && !node.is_list() {
            return Err(node.expected("a cell [x, y], or null for a pass"));
        }
        (!node.is_null()).then(|| node.cell(tiling)).transpose()
    }

    fn write_move(square: &Option<Cell>, tiling: Tiling) -> String {
        square.map_or("null".into(), |square| write::cell(tiling, square))
    }
}
