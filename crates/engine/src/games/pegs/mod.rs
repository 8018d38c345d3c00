//! Solves and draws Pegs.

mod generate;
mod print;

use crate::game::EngineGame;
use crate::generate::Family;
use crate::puzzle::{is_possible, verdict_name};
use crate::{Key, Solved};
use tileproof_core::pegs::{Answer, Overlay, Pegs};
use tileproof_core::{Cell, Meter, Painting};
use tileproof_figure::{Diagram, PegsView, Picture, pegs_picture};
use tileproof_prover::{DEFAULT_BUDGET, solve_pegs};
use tileproof_scene::{Scene, pegs_answer_json};

impl EngineGame for Pegs {
    const FAMILIES: &[Family<Self>] = generate::FAMILIES;
    const HAS_LIVE_TALLY: bool = true;

    async fn solved(&self) -> Solved {
        let answer = answer(self).await;
        Solved {
            verdict: verdict_name(answer.verdict),
            json: pegs_answer_json(self, &answer),
            explanation: answer.explanation,
        }
    }

    async fn picture(scene: &Scene<Self>) -> Picture {
        let (start, position) = (scene.history.start(), scene.history.position());
        let mut proofs = Vec::new();
        if scene.overlay == Overlay::Proof {
            // What rules out the start still holds, so the picture stays the same as the game goes on.
            proofs = answer(start).await.proofs;
            if proofs.is_empty() && position != start {
                proofs = answer(position).await.proofs;
            }
        }
        let mut view = PegsView::new(scene.overlay, &scene.painting);
        view.proof = proofs.first();
        pegs_picture(start, position, &view)
    }

    async fn decide(&self, meter: &Meter) -> Option<bool> {
        is_possible(solve_pegs(self, meter).await.verdict)
    }

    fn start_picture(&self) -> Picture {
        pegs_picture(self, self, &PegsView::new(Overlay::None, &Painting::default()))
    }

    fn printed_rules(&self) -> Vec<String> {
        print::rules(self)
    }

    async fn key(&self) -> Key {
        print::key(self).await
    }

    /// Printed pegs cannot be taken off, and they leave no room for colours.
    fn blank_picture(&self, start: &Picture) -> Picture {
        print::dotted_pegs(self, start)
    }

    fn cut_outs(&self, _: &Picture, _: &[(Diagram, Option<u32>)]) -> Vec<(Diagram, u32)> {
        print::peg_counters(self).into_iter().collect()
    }

    fn counted_cells(&self) -> Option<Vec<Cell>> {
        Some(self.pegs().sorted())
    }
}

async fn answer(position: &Pegs) -> Answer {
    solve_pegs(position, &Meter::new(DEFAULT_BUDGET)).await
}
