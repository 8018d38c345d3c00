//! Solves and draws Walk.

mod generate;
mod print;

use crate::FullKey;
use crate::game::EngineGame;
use crate::generate::Family;
use crate::puzzle::{self, Searched};
use tileproof_core::proof::{Judgement, Outcome, Proof, Puzzle};
use tileproof_core::walk::{Overlay, Walk};
use tileproof_core::{Meter, Painting};
use tileproof_figure::{Picture, walk_picture};
use tileproof_prover::games::walk::{judge_colouring, solve};

impl Searched for Walk {
    const PROOF: Overlay = Overlay::Proof;

    async fn search(&self, meter: &Meter) -> Outcome<Self> {
        solve(self, meter).await
    }

    async fn judge(&self, painting: &Painting, meter: &Meter) -> Judgement<Self> {
        judge_colouring(self, painting, meter).await
    }

    fn draw(&self, overlay: (Overlay, &Painting), proof: Option<&Proof<Self>>) -> Picture {
        walk_picture(self, false, overlay, proof.map(|proof| &proof.picture))
    }
}

impl EngineGame for Walk {
    const FAMILIES: &[Family<Self>] = generate::FAMILIES;

    puzzle::as_searched!();

    fn printed_rules(&self) -> Vec<String> {
        print::rules(self)
    }

    async fn key(&self) -> FullKey {
        print::key(self).await
    }

    fn setting(&self) -> String {
        print::setting(self)
    }

    async fn decide(&self, meter: &Meter) -> Option<bool> {
        let outcome = solve(self, meter).await;
        outcome.is_possible().filter(|_| !outcome.may_search_longer())
    }

    fn has_two_answers(&self) -> bool {
        !self.seeks_record()
    }
}
