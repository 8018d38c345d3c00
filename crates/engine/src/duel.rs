//! What the games for two players share.

use crate::text::numbered;
use crate::{FullKey, Solved};
use tileproof_core::{Duel, Meter, Outlook, Side};
use tileproof_figure::Picture;
use tileproof_scene::{duel_answer_json, winner_name};

pub(crate) fn solved<G: Duel>(
    game: &G,
    outlook: Outlook,
    measure: Option<(&'static str, u32)>,
) -> Solved {
    let json = duel_answer_json::<G>(&outlook, measure);
    let text = match outlook.proof() {
        Some(proof) => [outlook.reasons(), &[numbered(proof, game.board())]].concat().join("\n"),
        None => outlook.explanation.join("\n"),
    };
    Solved {
        verdict: winner_name::<G>(outlook.winner),
        json,
        text,
        explanation: outlook.explanation,
    }
}

pub(crate) fn key<G: Duel>(outlook: Outlook, picture: Option<Picture>) -> FullKey {
    FullKey::new(winner_name::<G>(outlook.winner), outlook.explanation, picture)
}

pub(crate) async fn first_wins<G: Duel>(game: &G, meter: &Meter) -> Option<bool> {
    Some(game.outlook(meter).await.winner? == Side::First)
}
