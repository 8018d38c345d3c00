//! Solves and draws Meet.

mod generate;
mod print;

use crate::game::EngineGame;
use crate::generate::Family;
use crate::question::{Question, Reply};
use crate::{Key, Solved, puzzle};
use tileproof_core::meet::{Meet, Overlay, Shading};
use tileproof_core::{Cell, Meter};
use tileproof_figure::{Picture, meet_picture};
use tileproof_scene::Scene;

impl EngineGame for Meet {
    const FAMILIES: &[Family<Self>] = generate::FAMILIES;

    async fn solved(&self) -> Solved {
        puzzle::solved(self, &self.outcome(&Meter::new(Self::BUDGET)).await)
    }

    /// The page solves and judges Meet itself, since that needs only `core`.
    async fn reply(_: &Scene<Self>, question: Question, _: &Meter) -> Reply {
        question.refuse::<Self>()
    }

    async fn picture(scene: &Scene<Self>) -> Picture {
        let Scene { history, overlay, painting, .. } = scene;
        let shaded = if *overlay == Overlay::Mine { history.position() } else { history.start() };
        let shading = shaded.shade(*overlay, painting, &Meter::new(Self::BUDGET)).await;
        meet_picture(history.position(), *overlay, &shading)
    }

    async fn decide(&self, meter: &Meter) -> Option<bool> {
        let outcome = self.outcome(meter).await;
        let is_trivial = outcome.solution().is_some_and(|solution| solution.length <= 1);
        outcome.is_possible().filter(|_| !is_trivial)
    }

    fn start_picture(&self) -> Picture {
        meet_picture(self, Overlay::None, &Shading::default())
    }

    fn printed_rules(&self) -> Vec<String> {
        print::rules(self)
    }

    async fn key(&self) -> Key {
        print::key(self).await
    }

    fn setting(&self) -> String {
        print::setting(self)
    }

    fn counted_cells(&self) -> Option<Vec<Cell>> {
        Some(tileproof_core::proof::Puzzle::counted_cells(self))
    }

    async fn painting_proves(scene: &Scene<Self>) -> Option<bool> {
        let meter = Meter::new(Self::BUDGET);
        Some(scene.history.position().shade(Overlay::Mine, &scene.painting, &meter).await.is_proof)
    }
}
