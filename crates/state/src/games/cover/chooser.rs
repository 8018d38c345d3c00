//! The dialog that changes the pieces: a palette, rectangles of any size, a drawing pad, and counts.

use super::pieces::{name, thumbnail};
use crate::action::{Input, Value};
use crate::state::State;
use crate::view::{Block, Form, Grab, Group, Icon, Showing, Style, Text, blocks, field, row};
use crate::work::Extent;
use std::rc::Rc;
use tileproof_core::cover::{Cover, CoverError, Motions, Piece, Shape, palette};
use tileproof_core::{Board, Cell, Outline, Tiling};
use tileproof_figure::{Mark, Picture};

pub(super) struct Chooser {
    pub(super) is_open: bool,
    /// The length and breadth of the rectangle to add, and for a brick its layers.
    sides: [i32; 3],
    /// What is drawn on the pad of each tiling. It stays there until it is added.
    drawn: Vec<(Tiling, Cell)>,
    /// Whether the present drag draws or rubs out, which its first cell decides.
    is_drawing: bool,
}

impl Default for Chooser {
    fn default() -> Self {
        Self { is_open: false, sides: [6, 1, 1], drawn: Vec::new(), is_drawing: true }
    }
}

/// Tells whether the pieces changed.
fn change(state: &mut State<Cover>, edit: impl FnOnce(&mut Vec<Piece>, &mut Motions)) -> bool {
    let (mut pieces, mut motions) = (state.start().pieces().to_vec(), state.start().motions());
    edit(&mut pieces, &mut motions);
    state.edit(Cover::new(state.board().clone(), pieces, motions), Extent::Small)
}

fn add(state: &mut State<Cover>, shape: Result<Shape, CoverError>) -> bool {
    let Ok(shape) = shape.map_err(|error| state.refuse(error.to_string())) else { return false };
    change(state, |pieces, _| pieces.push(Piece { shape, count: None }))
}

pub(super) fn dialog(state: &State<Cover>) -> Block {
    let game = state.start();
    let known = palette(state.board().tiling()).into_iter().map(|(name, shape)| {
        let (face, alike) = (
            thumbnail(&shape, 0, String::new()),
            shape.orientations(Motions::usual(shape.tiling())),
        );
        let is_listed = game.pieces().iter().any(|piece| alike.contains(&piece.shape));
        let toggle = state.button(name.singular, move |state| match is_listed {
            true => {
                _ = change(state, |pieces, _| pieces.retain(|piece| !alike.contains(&piece.shape)))
            }
            false => _ = add(state, Ok(shape.clone())),
        });
        toggle.faced(face).chosen(is_listed)
    });
    let switch = |label, pick: fn(&mut Motions) -> &mut bool| {
        state.checkbox(label, *pick(&mut game.motions()), move |state| {
            _ = change(state, |_, motions| *pick(motions) ^= true)
        })
    };
    let choices = vec![
        field("Palette", vec![Group::Palette.of(known)]),
        any_size(state),
        field(
            "In this puzzle",
            (0..game.pieces().len()).map(|piece| listed(state, piece)).collect(),
        ),
        row(vec![
            switch("May be turned", |m| &mut m.rotate),
            switch(state.reflection_label(), |m| &mut m.reflect),
        ]),
    ];
    let done = state.button("Done", |state| {
        state.hand.chooser.is_open = !drawn(state).is_empty() && !add_drawn(state)
    });
    let blocks = blocks![
        Block::Group(Group::Chooser, vec![Block::Group(Group::Column, choices), pad(state)]),
        state.notice.as_ref().map(|notice| Text::Alert.of(notice)),
        done.styled(Style::Primary),
    ];
    Form::Dialog {
        title: "Change pieces",
        blocks,
        close: state.on(|state| state.hand.chooser.is_open = false),
    }
    .into()
}

fn listed(state: &State<Cover>, piece: usize) -> Block {
    let (Piece { shape, count }, name) =
        (&state.start().pieces()[piece], name(state.start(), piece));
    let set_count = move |state: &mut State<Cover>, count: Option<i32>| {
        change(state, |pieces, _| {
            pieces
                .get_mut(piece)
                .into_iter()
                .for_each(|piece| piece.count = count.map(|count| count as u32))
        });
    };
    let count = state.number_field(
        format!("Exact count of {name}"),
        count.map(|count| count as i32),
        [0, 1_000_000],
        true,
        Box::new(set_count),
    );
    let remove = state.button("Remove this piece", move |state| {
        change(state, |pieces, _| _ = (piece < pieces.len()).then(|| pieces.remove(piece)));
    });
    let name = Block::Group(Group::Phrase, vec![Text::Plain.of(name)]);
    Block::Group(
        Group::Listed,
        blocks![
            Form::Picture(thumbnail(shape, piece, String::new())),
            name,
            count,
            remove.icon(Icon::CLOSE)
        ],
    )
}

/// Rectangles on squares, bricks on cubes, and bars elsewhere.
fn any_size(state: &State<Cover>) -> Block {
    let (tiling, is_square) = (state.board().tiling(), state.board().tiling() == Tiling::SQUARE);
    let side = |name, axis: usize| {
        state.number(name, state.hand.chooser.sides[axis], [1, 10_000], move |state, side| {
            state.hand.chooser.sides[axis] = side
        })
    };
    let add = state.button("Add", move |state| {
        let [w, h, _] = state.hand.chooser.sides.map(|side| side as u32);
        let shape = match () {
            () if tiling.is_cube() => Shape::brick(state.hand.chooser.sides),
            () if is_square => Shape::rectangle(w, h),
            () => Shape::bar(tiling, w),
        };
        add(state, shape);
    });
    if tiling.is_cube() {
        return field(
            "A brick",
            blocks![
                crate::view::in_pairs([side("Length", 0), side("Breadth", 1), side("Layers", 2)]),
                add
            ],
        );
    }
    let controls =
        blocks![side("Length", 0), is_square.then(|| side("Breadth", 1)), add.styled(Style::Snug)];
    field(if is_square { "A bar or rectangle" } else { "A bar" }, vec![row(controls)])
}

fn drawn(state: &State<Cover>) -> Vec<Cell> {
    state
        .hand
        .chooser
        .drawn
        .iter()
        .filter(|(tiling, _)| *tiling == state.board().tiling())
        .map(|&(_, cell)| cell)
        .collect()
}

/// Tells whether it was added.
fn add_drawn(state: &mut State<Cover>) -> bool {
    let tiling = state.board().tiling();
    let is_added = add(state, Shape::new(tiling, drawn(state)));
    state.hand.chooser.drawn.retain(|(other, _)| !is_added || *other != tiling);
    is_added
}

/// A small board to draw a piece on.
fn pad(state: &State<Cover>) -> Block {
    let tiling = state.board().tiling();
    let outline = match tiling {
        Tiling::SQUARE => Outline::Rectangle(7, 7),
        Tiling::HEX => Outline::Hexagon(4),
        _ => Outline::Hexagon(3),
    };
    let board = if tiling.is_cube() { Board::cuboid([4, 4, 3]) } else { outline.board(tiling) };
    let board = Rc::new(board.unwrap_or(Board::plane(tiling)));
    let mut picture = Picture::new(board.clone());
    picture.marks.push(Mark::Piece(drawn(state).into(), Some(1)));
    let draw = state.on_value(move |state, value| {
        let Chooser { drawn, is_drawing, is_open, .. } = &mut state.hand.chooser;
        // The pad has the keys, so the dialog never sees this one.
        *is_open &= !matches!(value, Value::Input(Input::Escape));
        let Value::Input(
            input @ (Input::Tap(cell) | Input::DragStart(cell) | Input::DragOver(cell)),
        ) = value
        else {
            return;
        };
        if input != Input::DragOver(cell) {
            *is_drawing = !drawn.contains(&(tiling, cell));
        }
        drawn.retain(|&other| other != (tiling, cell));
        drawn.extend((*is_drawing && board.contains(cell)).then_some((tiling, cell)));
    });
    let showing = Rc::new(Showing { grab: Box::new(|_| Grab::Firm), ..Showing::new(picture) });
    field(
        "Draw your own",
        blocks![
            Form::Pad { showing, draw },
            state.button("Add this piece", |state| _ = add_drawn(state))
        ],
    )
}
