//! Finds a solution, or the colouring that shows there is none.
//!
//! ```
//! use tileproof_core::cover::{Cover, Motions, Piece, Shape, Verdict};
//! use tileproof_core::{Board, Cell, Meter, Tiling, finish};
//! use tileproof_prover::{DEFAULT_BUDGET, solve_cover};
//!
//! let mut board = Board::rectangle(Tiling::SQUARE, 8, 8)?;
//! board.remove(Cell::new(0, 0, 0));
//! board.remove(Cell::new(7, 7, 0));
//! let domino = Piece { shape: Shape::rectangle(2, 1)?, count: None };
//! let cover = Cover::new(board, vec![domino], Motions::ALL)?;
//!
//! let answer = finish(solve_cover(&cover, &Meter::new(DEFAULT_BUDGET)));
//! assert_eq!(answer.verdict, Verdict::Impossible);
//! assert_eq!(answer.proofs[0].title, "Checkerboard");
//! assert_eq!(answer.proofs[0].tally, [(0, 30), (1, 32)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Only `games` knows a game. `algebra` and `search` work on a matrix of moves.

mod algebra;
mod compat;
#[doc(hidden)]
pub mod games;
mod search;
mod solvers;

#[doc(hidden)]
pub use algebra::lattice::{CokernelShape, cokernel_shape};
pub use compat::*;
#[doc(hidden)]
pub use solvers::Solvers;

/// A budget for a [`Meter`](tileproof_core::Meter) that lasts a few seconds at most.
pub const DEFAULT_BUDGET: u64 = 1_000_000_000;

/// A search that is compiled in this crate. A bare `async fn` is compiled in the crate that awaits
/// it, which on the web is optimised for size.
type Boxed<'a, T> = std::pin::Pin<Box<dyn Future<Output = T> + 'a>>;
