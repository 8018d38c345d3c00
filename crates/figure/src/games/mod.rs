//! Each game's picture of a position.

mod angel;
mod board;
mod chase;
mod cover;
mod crossout;
mod flip;
mod guardians;
mod meet;
mod pegs;
mod place;
mod walk;

// The shared marks draw any arrow between tiles as one of these.
pub(crate) use tileproof_core::meet::Step;

macro_rules! export_pictures {
    ($($Game:ident, $module:ident, $title:literal, $kind:ident;)*) => {
        $(pub use $module::*;)*
    };
}

tileproof_core::with_games!(export_pictures);
