//! Solves and draws Meet.

mod generate;
mod print;

use crate::game::EngineGame;
use crate::generate::Family;
use crate::{Key, Solved};
use tileproof_core::meet::{Answer, Meet, Overlay, Shading};
use tileproof_core::{Cell, Meter};
use tileproof_figure::{Picture, meet_picture};
use tileproof_scene::{Scene, meet_answer_json};

impl EngineGame for Meet {
    const FAMILIES: &[Family<Self>] = generate::FAMILIES;

    async fn solved(&self) -> Solved {
        let answer = self.solve(&Meter::new(Self::BUDGET)).await;
        let verdict = match answer {
            Answer::Possible(_) => "possible",
            Answer::Impossible(_) => "impossible",
            Answer::Unknown => "unknown",
        };
        Solved { verdict, explanation: answer.explain(self), json: meet_answer_json(self, &answer) }
    }

    async fn picture(scene: &Scene<Self>) -> Picture {
        let Scene { history, overlay, painting, .. } = scene;
        let shaded = if *overlay == Overlay::Mine { history.position() } else { history.start() };
        let shading = shaded.shade(*overlay, painting, &Meter::new(Self::BUDGET)).await;
        meet_picture(history.position(), *overlay, &shading)
    }

    async fn decide(&self, meter: &Meter) -> Option<bool> {
        match self.solve(meter).await {
            Answer::Possible(plan) => (plan.turns() > 1).then_some(true),
            Answer::Impossible(_) => Some(false),
            Answer::Unknown => None,
        }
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
        Some(self.pieces().to_vec())
    }

    async fn painting_proves(scene: &Scene<Self>) -> Option<bool> {
        let meter = Meter::new(Self::BUDGET);
        Some(scene.history.position().shade(Overlay::Mine, &scene.painting, &meter).await.is_proof)
    }
}
