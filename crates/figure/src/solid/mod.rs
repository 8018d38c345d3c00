//! Boards of cubes, for any game: as layers side by side, and as a solid.

mod isometric;
mod layers;
mod overview;
pub(crate) mod stack;
mod tabs;

pub(crate) use isometric::Isometric;
pub use layers::Layers;
pub(crate) use overview::piece_faces;
pub use overview::piece_picture;
pub(crate) use tabs::Tabs;

/// With a true minus sign.
pub(crate) fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

pub(crate) const AXES: [&str; 3] = ["x", "y", "z"];
