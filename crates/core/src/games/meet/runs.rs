//! Replays a walk on the bare plane that is too long to take step by step.
//!
//! The plane looks the same from every tile of one prototile. So two legal steps that lead back to
//! that prototile may be repeated any number of times, and where they end is a multiplication. The
//! formula only chooses the steps: if it were wrong, the walk would not arrive.

use super::formula::{Formula, Spot};
use crate::Cell;
use crate::graph::Graph;

/// Each run uses up one pair of steps, and hexagons have 36 pairs.
const MOST_RUNS: usize = 100;

/// Whether a walk of exactly `steps` legal steps was found from one tile to the other.
pub(super) fn replays_in_runs(
    graph: &Graph,
    formula: Formula,
    from: Spot,
    to: Spot,
    steps: i64,
) -> bool {
    let step = |from: Spot, left: i64| {
        let landings = graph.landings(Cell::new(0, 0, from.t as u8)).into_iter().map(Spot::from);
        let mut landings = landings.map(|by| Spot { x: from.x + by.x, y: from.y + by.y, t: by.t });
        landings.find(|&next| formula.walks(next, to, left - 1))
    };
    let (mut here, mut left) = (from, steps);
    for _ in 0..MOST_RUNS {
        let Some(first) = step(here, left) else { break };
        let Some(second) = step(first, left - 1).filter(|second| second.t == here.t) else {
            (here, left) = (first, left - 1);
            continue;
        };
        let (dx, dy) = (second.x - here.x, second.y - here.y);
        let after = |times: i64| Spot { x: here.x + times * dx, y: here.y + times * dy, t: here.t };
        let (mut times, mut too_many) = (1, left / 2 + 1);
        while too_many - times > 1 {
            let middle = times.midpoint(too_many);
            let is_on_course = formula.walks(after(middle), to, left - 2 * middle);
            *(if is_on_course { &mut times } else { &mut too_many }) = middle;
        }
        (here, left) = (after(times), left - 2 * times);
    }
    here == to && left == 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::block;
    use crate::{Board, CellSet, Tiling};

    fn plane(tiling: Tiling, steps: Option<&[[i32; 2]]>) -> Graph {
        Graph { board: Board::plane(tiling).into(), steps: steps.map(Into::into), rises: None }
    }

    const THREE_WAY: &[[i32; 2]] = &[[0, 1], [1, 0], [-1, -1]];

    #[test]
    fn runs_arrive_just_where_single_steps_do() {
        let by_sides = [Tiling::SQUARE, Tiling::HEX, Tiling::TRIANGLE].map(|on| plane(on, None));
        for graph in by_sides.into_iter().chain([plane(Tiling::SQUARE, Some(THREE_WAY))]) {
            let (formula, from) = (Formula::for_moves(&graph).unwrap(), Cell::new(1, -2, 0));
            let mut reached = CellSet::from_iter([from]);
            for steps in 0..12 {
                for to in block(graph.tiling(), [-14, -14], [29, 29]) {
                    let arrives = replays_in_runs(&graph, formula, from.into(), to.into(), steps);
                    assert_eq!(arrives, reached.contains(to), "{graph:?}: {to:?} in {steps}");
                }
                reached = reached.unordered().flat_map(|cell| graph.landings(cell)).collect();
            }
        }
    }

    #[test]
    fn a_wrong_formula_proves_no_walk() {
        let (from, to) = (Spot { x: 0, y: 0, t: 0 }, Spot { x: -500_000, y: 0, t: 0 });
        let arrives = |steps| {
            replays_in_runs(&plane(Tiling::SQUARE, steps), Formula::Square, from, to, 500_000)
        };
        assert!(arrives(None));
        assert!(!arrives(Some(THREE_WAY)));
    }
}
