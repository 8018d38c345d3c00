//! Solves and draws Flip.

mod generate;
mod print;

use crate::game::EngineGame;
use crate::generate::Family;
use crate::print::Shown;
use crate::question::{Question, Reply, packed};
use crate::{FullKey, Solved, ToldJudgement, ToldOutcome, puzzle};
use tileproof_core::flip::{Flip, Overlay};
use tileproof_core::proof::{self, Outcome, Sentence};
use tileproof_core::{Cell, Meter, Painting};
use tileproof_figure::{Picture, flip_picture};
use tileproof_prover::DEFAULT_BUDGET;
use tileproof_prover::games::flip::{judge_colouring, solve};
use tileproof_scene::Scene;

impl EngineGame for Flip {
    const FAMILIES: &[Family<Self>] = generate::FAMILIES;
    const HAS_LIVE_TALLY: bool = true;
    const COUNTED: &str = "Lit cells of";

    async fn solved(&self) -> Solved {
        puzzle::solved(self, &outcome(self).await)
    }

    async fn reply(scene: &Scene<Self>, question: Question, meter: &Meter) -> Reply {
        let position = scene.history.position();
        match question {
            Question::Solve => packed(&ToldOutcome::new(position, &solve(position, meter).await)),
            Question::Judge => packed(&judge_mine(scene, meter).await),
            Question::Survey => question.refuse::<Self>(),
            Question::Loss => puzzle::loss(scene, meter).await,
        }
    }

    async fn picture(scene: &Scene<Self>) -> Picture {
        let position = scene.history.position();
        if scene.overlay != Overlay::Proof {
            return flip_picture(position, None, (scene.overlay, &scene.painting), None);
        }
        let found = puzzle::lasting_outcome(scene, outcome).await;
        let mut picture = with_proof(position, found.proofs().first().map(|proof| &proof.picture));
        picture.lacks_proof = puzzle::lacks_proof(&found);
        picture
    }

    async fn decide(&self, meter: &Meter) -> Option<bool> {
        solve(self, meter).await.is_possible()
    }

    fn start_picture(&self) -> Picture {
        with_proof(self, None)
    }

    fn printed_rules(&self) -> Vec<String> {
        print::rules(self)
    }

    async fn key(&self) -> FullKey {
        print::key(self).await
    }

    fn setting(&self) -> String {
        print::setting(self)
    }

    fn shown_pieces(&self) -> impl ExactSizeIterator<Item = Shown> {
        self.rules().pieces.iter().map(|piece| print::shown(self, piece))
    }

    /// Printed lamps cannot be put out, so the copies are bare.
    fn blank_picture(&self, start: &Picture) -> Picture {
        Picture::new(start.board.clone())
    }

    fn counted_cells(&self) -> Option<Vec<Cell>> {
        Some(self.lit())
    }

    async fn judge_painting(scene: &Scene<Self>) -> Option<(bool, Vec<Sentence>)> {
        let judged = judge_mine(scene, &Meter::new(DEFAULT_BUDGET)).await;
        Some((judged.is_proof, judged.sentences))
    }
}

fn with_proof(game: &Flip, drawn: Option<&proof::Picture>) -> Picture {
    flip_picture(game, None, (Overlay::Proof, &Painting::default()), drawn)
}

async fn judge_mine(scene: &Scene<Flip>, meter: &Meter) -> ToldJudgement {
    let position = scene.history.position();
    ToldJudgement::new(position, judge_colouring(position, &scene.painting, meter).await)
}

async fn outcome(position: &Flip) -> Outcome<Flip> {
    solve(position, &Meter::new(DEFAULT_BUDGET)).await
}
