//! The page with the table of sizes. `sizes-page.js` gives its figure the scene in the address.

use crate::{File, Page, escape};
use tileproof_scene::AnyScene;

/// Each one's name, its words, and whether it is about boards of n × n. The first opens the page.
const EXAMPLES: [(&str, &str, bool); 9] = [
    ("L-tetrominoes", "game=cover board=8x8 pieces=L-tetromino", false),
    ("L-trominoes", "game=cover board=6x6 pieces=L-tromino", false),
    ("1 × 4 bars", "game=cover board=8x8 pieces=1x4", false),
    ("3 × 4 bricks", "game=cover board=12x7 pieces=3x4", false),
    ("2 × 2 and 3 × 3", "game=cover board=6x5 pieces=\"2x2, 3x3\"", false),
    ("T-tetrominoes", "game=cover board=8x8 pieces=T-tetromino", false),
    ("Ls without corners", "game=cover board=6x6 pieces=L-tetromino holes=\"a1 a6 f1 f6\"", true),
    ("Knight’s tours", "game=walk board=6x6 steps=knight goal=tour", false),
    ("Blocks of pegs", "game=pegs start=4x4", false),
];

/// Builds the page.
pub fn build() -> Result<Vec<File>, String> {
    let mut links = String::new();
    for (name, words, is_square) in EXAMPLES {
        let scene = AnyScene::read(words.as_bytes()).map_err(|error| format!("{name}: {error}"))?;
        let address =
            format!("#{}{}", scene.to_fragment(), if is_square { "&squares" } else { "" });
        links += &format!("<li><a class=\"button\" href=\"{}\">{name}</a></li>", escape(&address));
    }
    let main = format!(
        r#"<h1>Which sizes?</h1>
<noscript><p>The table of sizes needs JavaScript.</p></noscript>
<div id="figure"></div>
<nav aria-label="Other tables"><h2>Try others</h2><ul><li><a id="change" class="button primary" href="../">Change the puzzle</a></li>{links}</ul></nav>"#
    );
    let assets = &["sizes-page.css", "sizes-page.js"];
    Ok(vec![Page { folder: "sizes/", title: "Which sizes?", assets, main: &main }.into_file()])
}
