//! How each game is written: its keys, its moves and its answer.

mod angel;
mod chase;
mod cover;
mod crossout;
mod meet;
mod pegs;

pub use cover::cover_answer_json;
pub use meet::meet_answer_json;
pub use pegs::pegs_answer_json;
