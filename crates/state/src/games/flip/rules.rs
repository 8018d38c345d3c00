//! The dialog that changes what the cells hold and what a move does.

use super::setup::remade;
use crate::state::State;
use crate::view::{Block, blocks, field, row, segmented};
use crate::work::Extent;
use tileproof_core::cover::Shape;
use tileproof_core::flip::{Family, Flip, Rules};

const FAMILIES: [(Family, &str); 7] = [
    (Family::Neighbours, "A cell and its neighbours"),
    (Family::Rows, "A row"),
    (Family::Columns, "A column"),
    (Family::Pillars, "A pillar through the layers"),
    (Family::Diagonals, "A diagonal"),
    (Family::Squares, "A square block"),
    (Family::Rectangles, "Any rectangular block"),
];

fn change(state: &mut State<Flip>, edit: impl FnOnce(&mut Rules)) {
    let mut rules = state.start().rules().clone();
    edit(&mut rules);
    state.edit(remade(state.start(), state.board().clone(), rules), Extent::Small);
}

fn flag(state: &State<Flip>, label: &str, pick: fn(&mut Rules) -> &mut bool) -> Block {
    let is_on = *pick(&mut state.start().rules().clone());
    state.checkbox(label, is_on, move |state| change(state, |rules| *pick(rules) ^= true))
}

pub(super) fn dialog(state: &State<Flip>) -> Block {
    let close = |state: &mut State<Flip>| state.hand.setup.is_choosing_moves = false;
    let columns =
        [vec![moves(state), neighbours(state).into()], vec![contents(state), pieces(state).into()]];
    state.rules_dialog("Change the moves", columns, close)
}

fn moves(state: &State<Flip>) -> Block {
    let rules = state.start().rules();
    let fitting = FAMILIES.into_iter().filter(|(family, _)| family.lack(state.board()).is_none());
    let tick = |(family, label): (Family, &str)| {
        let is_on = rules.families.contains(&family);
        state.checkbox(label, is_on, move |state| {
            change(state, |rules| {
                rules.families.retain(|&other| other != family);
                rules.families.extend((!is_on).then_some(family));
            })
        })
    };
    let forget = state
        .button("Remove the fixed groups", |state| change(state, |rules| rules.switches.clear()));
    field(
        "A move changes",
        blocks![Vec::from_iter(fitting.map(tick)), (!rules.switches.is_empty()).then_some(forget)],
    )
}

fn neighbours(state: &State<Flip>) -> Option<Block> {
    let rules = state.start().rules();
    let select = state.steps_list("Neighbours", &rules.steps, true, |state, steps| {
        change(state, |rules| rules.steps = steps)
    });
    let controls =
        blocks![select, flag(state, "The cell itself changes too", |rules| &mut rules.has_itself)];
    rules.families.contains(&Family::Neighbours).then(|| field("Neighbours", controls))
}

fn contents(state: &State<Flip>) -> Block {
    let modulus = state.start().rules().modulus;
    let choice = |(name, usual, is_chosen): (&str, i32, bool)| {
        let wanted = if is_chosen { modulus } else { usual };
        state
            .button(name, move |state| change(state, |rules| rules.modulus = wanted))
            .chosen(is_chosen)
    };
    let choices =
        [("A lamp", 2, modulus == 2), ("A dial", 3, modulus > 2), ("A number", 0, modulus == 0)];
    let positions = state.number(
        "Positions on a dial",
        modulus,
        [3, Rules::LARGEST_MODULUS],
        |state, modulus| change(state, |rules| rules.modulus = modulus),
    );
    let controls = blocks![
        segmented(choices.map(choice)),
        (modulus > 2).then(|| row(vec![positions])),
        (modulus != 2)
            .then(|| flag(state, "A move may take 1 instead", |rules| &mut rules.may_subtract)),
    ];
    field("Each cell holds", controls)
}

fn pieces(state: &State<Flip>) -> Option<Block> {
    let (rules, tiling) = (state.start().rules(), state.board().tiling());
    let own = rules.pieces.iter().map(|cells| Shape::new(tiling, cells.iter().copied()).ok());
    let palette = state.shape_palette(own.collect(), |state, shape, listed| {
        change(state, |rules| match listed.filter(|&at| at < rules.pieces.len()) {
            Some(at) => _ = rules.pieces.remove(at),
            None => rules.pieces.push(shape.cells().into()),
        })
    });
    let motions = (!rules.pieces.is_empty()).then(|| {
        row(blocks![
            flag(state, "May be turned", |rules| &mut rules.motions.rotate),
            flag(state, state.reflection_label(), |rules| &mut rules.motions.reflect),
            rules.clips.then(|| flag(state, "May hang off the board", |rules| &mut rules.clips)),
        ])
    });
    Some(field("Or the cells under a piece", blocks![palette?, motions]))
}
