//! The second law, for steps and hints: a card gives a beginning of the proof for the position on
//! the board, and the board lights what the chosen step speaks of and nothing else.

use crate::support::{Tab, blocks};
use tileproof_core::Cell;
use tileproof_core::proof::{self, Light, Rung, Step};
use tileproof_figure::Mark;
use tileproof_state::view::{Block, Face, Group};

/// The cells of each light on the board.
fn lights(tab: &Tab) -> Vec<Vec<Cell>> {
    let cells = |mark: &Mark| match mark {
        Mark::Lit(cells) | Mark::Trail(cells) => Some(cells.to_vec()),
        _ => None,
    };
    tab.view().showing.picture.marks.iter().filter_map(cells).collect()
}

/// Lights are no part of the picture that is shared, and need a chosen step to explain them.
pub(super) fn check_board(tab: &Tab) {
    assert!(!tab.view().picture.marks.iter().any(|mark| matches!(mark, Mark::Lit(_))));
    let card = blocks::within(&tab.view().controls.panel);
    let is_lit = tab.view().showing.picture.marks.iter().any(|mark| matches!(mark, Mark::Lit(_)));
    assert!(!is_lit || blocks::chosen_step(&card).is_some(), "no step is chosen");
}

/// Hints stop between two rungs, short of the conclusion and of the pupil's limit.
pub(super) fn check_rungs(tab: &Tab, card: &[Block], steps: &[Step]) {
    let said = blocks::steps(card);
    let given = &steps[..said.len()];
    assert_eq!(said, proof::Names::Screen.write(given.iter().map(|step| &step.text)));
    assert!(tab.verdict().is_empty() && given.iter().all(|step| step.rung < Rung::Conclusion));
    if let Some(last) = given.last() {
        assert!(steps[given.len()].rung > last.rung, "a rung is only half given");
        assert!(!tab.app.is_pupil() || (last.rung as u8) < tab.pupil_rungs());
    }
}

pub(super) fn check_light(tab: &Tab, card: &[Block], steps: &[Step], counted: &[Cell]) {
    let Some(step) = blocks::chosen_step(card).map(|index| &steps[index]) else { return };
    let (picture, lights) = (&tab.view().showing.picture, lights(tab));
    let colour = |cell| picture.colouring.as_ref().and_then(|colouring| colouring.colour(cell));
    if let Some(own @ (proof::Picture::Periodic(_) | proof::Picture::Colours(_))) = &step.picture {
        for cell in picture.board.tiles_near(None, 200) {
            assert_eq!(colour(cell), own.colour(cell).map(i64::from));
        }
    }
    for piece in &step.supposed {
        let is_drawn = |mark: &Mark| matches!(mark, Mark::Piece(cells, _) if **cells == **piece);
        assert!(picture.marks.iter().any(is_drawn), "a supposed piece is not drawn");
    }
    match &step.light {
        Light::Nothing => {}
        Light::Cells(cells) | Light::Path(cells) => assert!(lights.contains(cells)),
        Light::Colours(colours) => {
            let is_named = |&cell: &Cell| colours.iter().any(|&c| colour(cell) == Some(c.into()));
            let [mut lit, mut named] =
                [lights.concat(), counted.iter().copied().filter(is_named).collect()];
            lit.sort_unstable();
            named.sort_unstable();
            assert_eq!(lit, named);
        }
        Light::Ways => {
            let picked = blocks::buttons(card).into_iter().find_map(|button| match button.face {
                Face::Way(_, way) if button.is_chosen == Some(true) => Some(way),
                _ => None,
            });
            assert!(blocks::group(card, |kind| kind == Group::Ways).is_some());
            match picked {
                Some(way) => assert_eq!(lights, [way.cells]),
                None => assert!(lights.contains(&step.ways[0].cells)),
            }
        }
    }
}
