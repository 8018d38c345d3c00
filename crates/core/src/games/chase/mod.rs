//! Chase: a policeman and a robber step south, east or north-west on an n × n board, and the
//! policeman may also jump from the bottom right corner to the top left one.
//!
//! Every step adds 1 to the colour (x + y) mod 3, so only the jump can change how many colours the
//! robber is ahead. A capture needs him to be one ahead. So n mod 3 and the start decide whether it
//! takes no jump, one or two, or can never happen.
//!
//! ```
//! use tileproof_core::chase::{Capture, Chase};
//!
//! let game = Chase::standard(2001)?;
//! assert_eq!(game.jumps_needed(), Some(2));
//! assert_eq!(game.capture(), Capture::In(10_000));
//! # Ok::<(), tileproof_core::chase::SetupError>(())
//! ```

mod engine;
mod explain;
mod heading;
mod legs;
mod overlay;
mod phase;
mod rules;
mod value;

pub use heading::Heading;
pub use overlay::Overlay;
pub use rules::{Chase, Refusal, SetupError};
pub use value::Capture;
