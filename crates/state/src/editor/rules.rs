//! The dialog in which a game's rules are changed, and its palette of pieces.

use crate::play::Play;
use crate::state::{State, capitalised};
use crate::view::{Block, Face, Form, Group, Style, Text, blocks};
use tileproof_core::Tiling;
use tileproof_core::cover::{Motions, Shape, palette};
use tileproof_figure::shape_faces;

impl<G: Play> State<G> {
    pub(crate) fn rules_dialog(
        &self,
        title: &'static str,
        columns: [Vec<Block>; 2],
        close: fn(&mut Self),
    ) -> Block {
        let blocks = blocks![
            Block::Group(
                Group::Chooser,
                columns.map(|column| Block::Group(Group::Column, column)).into()
            ),
            self.notice.as_ref().map(|notice| Text::Alert.of(notice)),
            self.button("Done", close).styled(Style::Primary),
        ];
        Form::Dialog { title, blocks, close: self.on(close) }.into()
    }

    /// What a piece's other side is called on a checkbox.
    pub(crate) fn reflection_label(&self) -> &'static str {
        if self.board().tiling().is_cube() { "May be mirrored" } else { "May be flipped" }
    }

    /// The tiling's well-known pieces and the game's `own`. `toggle` is told which of those a shape is.
    pub(crate) fn shape_palette(
        &self,
        own: Vec<Option<Shape>>,
        toggle: fn(&mut Self, &Shape, Option<usize>),
    ) -> Option<Block> {
        let tiling = self.board().tiling();
        let mut shapes: Vec<Shape> = palette(tiling).into_iter().map(|(_, shape)| shape).collect();
        shapes.extend(Shape::rectangle(3, 3).ok().filter(|_| tiling == Tiling::SQUARE));
        for shape in own.iter().flatten() {
            if !shape
                .orientations(Motions::usual(tiling))
                .iter()
                .any(|turned| shapes.contains(turned))
            {
                shapes.push(shape.clone());
            }
        }
        let choice = |shape: Shape| {
            let alike = shape.orientations(Motions::usual(tiling));
            let listed =
                own.iter().position(|own| own.as_ref().is_some_and(|own| alike.contains(own)));
            let face =
                Face::Piece { paths: shape_faces(&shape, 40.0), fill: 1, note: String::new() };
            let name =
                shape.name().map_or("Another piece".into(), |name| capitalised(&name.singular));
            self.button(name, move |state| toggle(state, &shape, listed))
                .faced(face)
                .chosen(listed.is_some())
        };
        (!shapes.is_empty()).then(|| Group::Palette.of(shapes.into_iter().map(choice)))
    }
}
