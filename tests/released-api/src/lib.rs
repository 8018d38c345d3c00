//! Uses every released item as another crate might. Nothing here runs: the test is that it compiles.

// Lints would only remark on the style of generated code.
#![allow(warnings, clippy::all)]

use std::panic::{RefUnwindSafe, UnwindSafe};

include!("0.1.0.rs");

// Rustdoc does not say who implements a sealed trait.
macro_rules! each_is_saved {
    ($($Game:ident, $module:ident, $title:literal, $kind:ident;)*) => {
        $(const _: () = {
            fn f(value: tileproof_core::$module::$Game) -> impl tileproof_scene::Saved { value }
        };)*
    };
}
tileproof_core::with_games!(each_is_saved);
