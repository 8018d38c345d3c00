//! The dialog that changes what the cells hold and what a move does.

use super::setup::remade;
use crate::state::{State, capitalised};
use crate::view::{Block, Face, Form, Group, Style, Text, blocks, field, row, segmented};
use crate::work::Extent;
use tileproof_core::cover::{Motions, Shape, palette};
use tileproof_core::flip::{Family, Flip, Rules};
use tileproof_core::{Cell, Tiling};
use tileproof_figure::shape_outline;

const FAMILIES: [(Family, &str); 6] = [
    (Family::Neighbours, "A cell and its neighbours"),
    (Family::Rows, "A row"),
    (Family::Columns, "A column"),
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
    let blocks = blocks![
        Block::Group(
            Group::Chooser,
            columns.map(|column| Block::Group(Group::Column, column)).into()
        ),
        state.notice.as_ref().map(|notice| Text::Alert.of(notice)),
        state.button("Done", close).styled(Style::Primary),
    ];
    Form::Dialog { title: "Change the moves", blocks, close: state.on(close) }.into()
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
    let select = state.steps_list("Neighbours", &rules.steps, |state, steps| {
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
    let shape_of = move |cells: &[Cell]| Shape::new(tiling, cells.iter().copied()).ok();
    let mut shapes: Vec<Shape> = palette(tiling).into_iter().map(|(_, shape)| shape).collect();
    shapes.extend(Shape::rectangle(3, 3).ok().filter(|_| tiling == Tiling::SQUARE));
    for own in rules.pieces.iter().filter_map(|cells| shape_of(cells)) {
        if !own.orientations(Motions::ALL).iter().any(|turned| shapes.contains(turned)) {
            shapes.push(own);
        }
    }
    let choice = |shape: Shape| {
        let alike = shape.orientations(Motions::ALL);
        let is_alike =
            move |cells: &Vec<Cell>| shape_of(cells).is_some_and(|own| alike.contains(&own));
        let is_listed = rules.pieces.iter().any(&is_alike);
        let face = Face::Piece { paths: shape_outline(&shape, 40.0), fill: 1, note: String::new() };
        let name = shape.name().map_or("Another piece".into(), |name| capitalised(&name.singular));
        let toggle = state.button(name, move |state| {
            change(state, |rules| match is_listed {
                true => rules.pieces.retain(|cells| !is_alike(cells)),
                false => rules.pieces.push(shape.cells().into()),
            })
        });
        toggle.faced(face).chosen(is_listed)
    };
    let motions = (!rules.pieces.is_empty()).then(|| {
        row(blocks![
            flag(state, "May be turned", |rules| &mut rules.motions.rotate),
            flag(state, "May be flipped", |rules| &mut rules.motions.reflect),
            rules.clips.then(|| flag(state, "May hang off the board", |rules| &mut rules.clips)),
        ])
    });
    let is_offered = !shapes.is_empty();
    is_offered.then(|| {
        field(
            "Or the cells under a piece",
            blocks![Group::Palette.of(shapes.into_iter().map(choice)), motions],
        )
    })
}
