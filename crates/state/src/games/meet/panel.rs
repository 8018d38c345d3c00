//! Meet's panel: the question, the verdict, the colourings and the editor.

use super::proof::has_two_colours;
use super::{gluing, setup, steps};
use crate::play::{Describe, Panel};
use crate::state::State;
use crate::view::{Block, Group, Text, blocks, keys, row};
use tileproof_core::meet::{Meet, Overlay};
use tileproof_core::{Board, Cell, Tiling};
use tileproof_scene::Scene;

impl Panel for Meet {
    /// Two pieces that look as if they could meet.
    fn opening() -> Option<Scene<Self>> {
        let pieces = vec![Cell::new(-2, 1, 0), Cell::new(1, -1, 0)];
        Self::new(Board::plane(Tiling::SQUARE), None, pieces).ok().map(Scene::new)
    }

    fn panel(state: &State<Self>, verdict: Block, caption: Block) -> Vec<Block> {
        let (game, add_piece) = (state.position(), state.button("Add a piece", setup::add_piece));
        if state.mode().is_editing() {
            let remove_piece = state.button(
                format!("Remove {}", game.called(state.hand.turn.selected)),
                setup::remove_piece,
            );
            return blocks![
                Text::Title.of("Edit the board"),
                state.tool_field(),
                row(blocks![add_piece, remove_piece]),
                verdict,
                state.shape_field(true),
                state.gluing_field(gluing::glue),
                steps::steps_field(state),
                state.tiling_field(),
                colourings(state, caption),
                Block::Group(Group::Foot, blocks![state.edit_button()]),
            ];
        }
        blocks![
            state.heading_block(),
            Text::Rules.of(game.rules()),
            verdict,
            colourings(state, caption),
            state.tiling_field(),
            keys(&[]),
            Block::Group(
                Group::Foot,
                blocks![state.edit_button(), add_piece, state.button("Shuffle", setup::shuffle)]
            ),
        ]
    }
}

fn colourings(state: &State<Meet>, caption: Block) -> Block {
    let choice = |(name, overlay)| state.overlay_choice(name, overlay);
    let is_custom = state.position().steps().is_some();
    let is_proof_two = state.overlay() == Overlay::Proof
        && state.shown_proof().is_none_or(|(_, proof)| has_two_colours(state, proof));
    let two = choice((if is_custom { "Finest" } else { "Two" }, Overlay::Two))
        .chosen(state.overlay() == Overlay::Two || is_proof_two);
    let colours = vec![choice(("None", Overlay::None)), two, choice(("Three", Overlay::Three))];
    let reasons = [
        ("Path", Overlay::Path),
        ("Fewest", Overlay::Fewest),
        ("Dual graph", Overlay::Dual),
        ("Corners", Overlay::Corners),
    ];
    // The last two are about how tiles lie in the plane.
    let offered = if state.board().tiling().is_cube() { 2 } else { reasons.len() };
    state.colouring_field(colours, reasons.into_iter().take(offered).map(choice).collect(), caption)
}
