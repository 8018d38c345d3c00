//! The keys that say what the cells hold and what a move changes.

use crate::error::{of_setup, unknown_word};
use crate::games::cover::pieces;
use crate::read::{Fields, Node};
use crate::write::{self, Object};
use crate::{Error, shorthand, steps};
use tileproof_core::cover::{Motions, Piece};
use tileproof_core::flip::{Family, Flip, Rules};
use tileproof_core::{Board, Cell, Game, Tiling};

pub(super) fn read(board: Board, fields: &Fields) -> Result<Flip, Error> {
    let (tiling, mut rules) = (board.tiling(), Rules::lamps(Vec::new(), board.tiling()));
    if fields.find("flips").or(fields.find("pieces")).is_none() {
        return Err(Error::new(
            "say what a move changes: give flips, such as \"neighbours\" or \"rows columns\", or else pieces",
        ));
    }
    let Rules { may_subtract, clips, has_itself, motions: Motions { rotate, reflect }, .. } =
        &mut rules;
    let flags = [
        ("subtract", may_subtract),
        ("clip", clips),
        ("itself", has_itself),
        ("rotate", rotate),
        ("reflect", reflect),
    ];
    for (key, flag) in flags {
        *flag = fields.optional(key, Node::switch)?.unwrap_or(*flag);
    }
    let modulus = fields.optional("modulus", |node| node.number(0, Rules::LARGEST_MODULUS))?;
    (rules.modulus, rules.steps) = (modulus.unwrap_or(2), steps::read(fields, tiling)?);
    let cells = |node: Node| node.list(Flip::MOST_CELLS, |cell| cell.cell(tiling));
    fields.optional("flips", |node| {
        let mut add = |item: Node| match item.text() {
            Ok(text) => add_flips(&text, &board, &mut rules),
            Err(_) => cells(item).map(|cells| rules.switches.push(cells)),
        };
        if node.is_list() { node.each(2 * Rules::MOST_LISTED, &mut add) } else { add(node) }
    })?;
    let listed = fields.optional("pieces", |node| match node.text() {
        Ok(text) => {
            pieces::read(&text, tiling)?.iter().map(|piece| held(piece, rules.clips)).collect()
        }
        Err(_) => node.list(Rules::MOST_LISTED, cells),
    })?;
    rules.pieces = listed.unwrap_or_default();
    Flip::new(board, rules).map_err(of_setup)
}

/// Names, as in "rows and columns", or the cells of each switch: "a1 b1; b1 c1".
fn add_flips(text: &str, board: &Board, rules: &mut Rules) -> Result<(), Error> {
    for item in text.to_ascii_lowercase().split([';', '\n']) {
        if item.contains(|c: char| c.is_ascii_digit()) {
            rules.switches.push(shorthand::cells(item, board)?);
            continue;
        }
        let words = item.split(|c: char| c == ',' || c.is_whitespace());
        for word in words.filter(|word| !["", "and", "or"].contains(word)) {
            let stem = word.trim_end_matches('s');
            let stem = if stem == "neighbor" { "neighbour" } else { stem };
            let known = Family::ALL.iter().find(|(name, _)| name.trim_end_matches('s') == stem);
            let (_, family) =
                known.ok_or_else(|| unknown_word("flip", word, &Family::ALL.map(|each| each.0)))?;
            if !rules.families.contains(family) {
                rules.families.push(*family);
            }
        }
    }
    Ok(())
}

/// The cells of a piece that was named or drawn. A clipped one has its origin in the middle.
fn held(Piece { shape, count }: &Piece, clips: bool) -> Result<Vec<Cell>, Error> {
    let reach =
        |far: [i32; 3], cell: &Cell| [far[0].max(cell.x), far[1].max(cell.y), far[2].max(cell.z())];
    let [x, y, z] = if clips { shape.cells().iter().fold([0; 3], reach) } else { [0; 3] };
    let (tiling, middle) = (shape.tiling(), Cell::new(x / 2, y / 2, z as u8 / 2));
    if count.is_some() {
        Err(Error::new("in Flip a piece may be used any number of times, so it takes no count"))
    } else if (x | y | if tiling.is_cube() { z } else { 0 }) % 2 != 0 {
        Err(Error::new(
            "a clipped piece is held by its middle cell, and this has none; list its cells round [0, 0]",
        ))
    } else {
        Ok(shape.cells().iter().map(|&cell| tiling.slid(cell, middle, Cell::default())).collect())
    }
}

pub(super) fn write(game: &Flip, object: &mut Object) {
    let (rules, tiling) = (game.rules(), game.board().tiling());
    if rules.modulus != 2 {
        object.put("modulus", rules.modulus);
    }
    let names = rules.families.iter().map(|family| write::text(family.name()));
    let flips: Vec<String> = names.chain(lists(tiling, &rules.switches)).collect();
    if !flips.is_empty() || rules.pieces.is_empty() {
        object.put("flips", write::list(flips));
    }
    if !rules.pieces.is_empty() {
        object.put("pieces", write::list(lists(tiling, &rules.pieces)));
    }
    steps::write(&rules.steps, object);
    for (key, flag, usual) in [
        ("rotate", rules.motions.rotate, true),
        ("reflect", rules.motions.reflect, Motions::usual(tiling).reflect),
        ("clip", rules.clips, false),
        ("itself", rules.has_itself, true),
        ("subtract", rules.may_subtract, false),
    ] {
        if flag != usual {
            object.put(key, flag);
        }
    }
}

fn lists(tiling: Tiling, all: &[Vec<Cell>]) -> impl Iterator<Item = String> {
    all.iter().map(move |cells| write::cells(tiling, cells))
}
