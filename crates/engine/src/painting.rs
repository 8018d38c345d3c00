//! What a scene's own painting proves.

use crate::game::EngineGame;
use tileproof_core::proof::{Names, Sentence};
use tileproof_scene::{AnyScene, with_scene};

/// The verdict on a painting.
#[doc(hidden)]
pub struct Judged {
    /// Whether it shows that the goal is out of reach.
    pub is_proof: bool,
    sentences: Vec<Sentence>,
}

impl Judged {
    /// For the position after a scene's moves, if it has any paint and its game judges that.
    pub async fn of(scene: &AnyScene) -> Option<Self> {
        with_scene!(scene, scene => {
            scene.painting.tiles().next()?;
            let (is_proof, sentences) = EngineGame::judge_painting(scene).await?;
            Some(Self { is_proof, sentences })
        })
    }

    /// A heading for the sentences.
    pub fn heading(&self) -> &'static str {
        if self.is_proof {
            "The painted colouring is a proof."
        } else {
            "The painted colouring is not shown to be a proof."
        }
    }

    /// Why, or why not.
    pub fn sentences(&self, names: Names) -> Vec<String> {
        names.write(&self.sentences)
    }
}
