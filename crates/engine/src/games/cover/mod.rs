//! Solves and draws Cover.

mod generate;
mod print;

use crate::game::EngineGame;
use crate::generate::Family;
use crate::print::Shown;
use crate::puzzle::{is_possible, verdict_name};
use crate::tally::count_colours;
use crate::{Key, Solved};
use std::collections::BTreeSet;
use tileproof_core::cover::{self, Cover, Judgement, Overlay, Verdict};
use tileproof_core::{Cell, Game, Meter};
use tileproof_figure::{Diagram, Picture, cover_picture, painted_picture, removal_marks};
use tileproof_prover::{DEFAULT_BUDGET, judge_checkerboard, removable_cells, solve_cover};
use tileproof_scene::{Scene, cover_answer_json};

const PLACEMENT_BUDGET: u64 = 1_000_000_000;

impl EngineGame for Cover {
    const FAMILIES: &[Family<Self>] = generate::FAMILIES;
    const HAS_LIVE_TALLY: bool = true;

    async fn solved(&self) -> Solved {
        let answer = solve_cover(self, &Meter::new(DEFAULT_BUDGET)).await;
        Solved {
            verdict: verdict_name(answer.verdict),
            json: cover_answer_json(self, &answer),
            explanation: answer.explanation,
        }
    }

    async fn picture(scene: &Scene<Self>) -> Picture {
        let (start, game, meter) =
            (scene.history.start(), scene.history.position(), || Meter::new(DEFAULT_BUDGET));
        let drawn = match scene.overlay {
            Overlay::Mine => return painted_picture(game, &scene.painting),
            // As on the page, a proof about the whole board comes before one about what is left.
            Overlay::Proof => {
                let mut answer = solve_cover(start, &meter()).await;
                if matches!(answer.verdict, Verdict::Possible | Verdict::Unknown { .. })
                    && game != start
                {
                    answer = solve_cover(game, &meter()).await;
                }
                answer.proofs.into_iter().next().map(|proof| proof.picture)
            }
            Overlay::Checkerboard => match judge_checkerboard(start, &meter()).await {
                Judgement::Proves(cover::Proof { picture, .. })
                | Judgement::Undecided { picture, .. } => Some(picture),
            },
            _ => None,
        };
        let mut picture = cover_picture(game, &drawn.unwrap_or(cover::Picture::Plain));
        if scene.overlay == Overlay::Removable {
            picture.marks.extend(removal_marks(&removable_cells(game, &meter()).await));
        }
        picture
    }

    async fn decide(&self, meter: &Meter) -> Option<bool> {
        is_possible(solve_cover(self, meter).await.verdict)
    }

    fn start_picture(&self) -> Picture {
        Picture::new(self.board().clone())
    }

    fn printed_rules(&self) -> Vec<String> {
        print::rules(self)
    }

    async fn key(&self) -> Key {
        print::key(self).await
    }

    fn shown_pieces(&self) -> impl ExactSizeIterator<Item = Shown> {
        self.pieces().iter().map(print::shown)
    }

    fn cut_outs(&self, _: &Picture, pieces: &[(Diagram, Option<u32>)]) -> Vec<(Diagram, u32)> {
        print::enough_pieces(self, pieces)
    }

    fn counted_cells(&self) -> Option<Vec<Cell>> {
        Some(self.uncovered())
    }

    async fn move_tallies(scene: &Scene<Self>) -> Option<BTreeSet<Vec<usize>>> {
        let placements =
            scene.history.start().placements(&Meter::new(PLACEMENT_BUDGET)).await.ok()?;
        let rows = 0..placements.matrix.row_count();
        Some(rows.map(|row| count_colours(&placements.cells_of(row), &scene.painting)).collect())
    }
}
