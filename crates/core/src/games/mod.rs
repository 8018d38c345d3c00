//! The games, and the one list of them. Every layer, the build and the tests loop over it.

pub mod angel;
pub mod board;
pub mod chase;
pub mod cover;
pub mod crossout;
pub mod flip;
pub mod guardians;
pub mod meet;
pub mod pegs;
pub mod place;
pub mod walk;

/// Calls a macro with every game, in the order in which the page offers them.
///
/// A line gives the game's type, its module in each layer, its title, and whether it is a `puzzle`,
/// a `duel` or `plain`, with no rules. The build's scripts read these lines too, so each game keeps to one.
///
/// The module is named as the game is in a scene, except for a *branch*: a variant of a game that
/// needs a type of its own. It shares the game's `NAME`, and its module is named as its `variant`.
/// Branches come last.
#[doc(hidden)]
#[macro_export]
macro_rules! with_games {
    ($callback:ident) => {
        $callback! {
            Meet, meet, "Meet", puzzle;
            Cover, cover, "Cover", puzzle;
            Pegs, pegs, "Pegs", puzzle;
            Flip, flip, "Flip", puzzle;
            Walk, walk, "Walk", puzzle;
            Place, place, "Place", puzzle;
            Chase, chase, "Chase", duel;
            CrossOut, crossout, "Cross out", duel;
            Angel, angel, "Angel", duel;
            PlainBoard, board, "Board", plain;
            Guardians, guardians, "Angel", duel;
        }
    };
}
