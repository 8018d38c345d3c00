//! The most heap that the cokernel or a whole answer takes. It is a program apart because counting slows allocation.

use peak_alloc::PeakAlloc;
use serde_json::json;
use tileproof_bench::{Fallible, cokernel, move_matrix, serve};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Fallible<()> {
    serve(|task, scene| {
        let matrix = (task != "solve").then(|| move_matrix(scene)).transpose()?;
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        match &matrix {
            Some(matrix) => drop(cokernel(matrix)?),
            None => drop(tileproof_core::finish(tileproof_engine::solve(scene))),
        }
        Ok(json!({"answer": HEAP.peak_usage() - before, "seconds": 0}))
    })
}
