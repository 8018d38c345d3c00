//! Which fence squares hold a king, for each square inside the fence.
//!
//! A set of blocked fence squares *holds* her if, wherever she steps, she is not on the fence and
//! one more block gives a set that holds her there. The table is the largest family of such sets
//! among the fence squares that she can see. Squares here are counted from the fence's centre.

use crate::Cell;
use crate::games::angel::lattice::{ORIGIN, around, at, distance};
use alloc::{vec, vec::Vec};

/// The fence is the ring at this distance.
pub(in crate::games::angel) const RADIUS: i32 = 18;
/// She sees this far ahead of her, and `ASIDE` squares each way along the fence.
const AHEAD: i32 = 6;
const ASIDE: i32 = 2;

/// Three by each corner, where she could otherwise threaten two sides at once.
pub(super) const POSTS: [Cell; 12] = {
    let mut posts = [at(RADIUS - 4, -RADIUS); 12];
    (posts[1], posts[2]) = (at(RADIUS - 1, -RADIUS), at(RADIUS, 4 - RADIUS));
    let mut index = 3;
    while index < posts.len() {
        posts[index] = quarter_turn(posts[index - 3]);
        index += 1;
    }
    posts
};

const fn quarter_turn(square: Cell) -> Cell {
    at(-square.y, square.x)
}

/// A square's image in the quarter `x > 0, y >= 0`, and the quarter turns that take it there.
fn fold(mut square: Cell) -> (Cell, usize) {
    let mut turns = 0;
    while square != ORIGIN && (square.x <= 0 || square.y < 0) {
        (square, turns) = (quarter_turn(square), turns + 1);
    }
    (square, turns)
}

fn entry(king: Cell) -> usize {
    let (folded, _) = fold(king);
    (folded.x * RADIUS + folded.y) as usize
}

/// The fence squares that she sees, posts aside, in an order that quarter turns preserve.
fn view(king: Cell) -> Vec<Cell> {
    let (folded, turns) = fold(king);
    let mut view = Vec::new();
    for aside in -ASIDE..=ASIDE {
        let (east, south) = (at(RADIUS, folded.y + aside), at(folded.x + aside, RADIUS));
        for (square, ahead) in [(east, RADIUS - folded.x), (south, RADIUS - folded.y)] {
            if ahead <= AHEAD && distance(square, ORIGIN) == RADIUS {
                let square = (turns..4).fold(square, |square, _| quarter_turn(square));
                if !POSTS.contains(&square) && !view.contains(&square) {
                    view.push(square);
                }
            }
        }
    }
    view
}

/// For each square of one quarter, and each subset of its view, whether that holds her.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::games::angel) struct HoldingSets(Vec<Vec<bool>>);

/// A king step, as it acts on the subsets of her view.
struct Step {
    /// The entry that it leads to, or `None` on the fence.
    to: Option<usize>,
    /// What each subset looks like from there. On the fence, whether it blocks that square.
    images: Vec<usize>,
}

impl HoldingSets {
    /// Starts with every set, and strikes out those that some step defeats until none does.
    pub(in crate::games::angel) fn solve() -> Self {
        let kings = (0..RADIUS * RADIUS).map(|index| at(index / RADIUS, index % RADIUS));
        let steps: Vec<Vec<Step>> = kings.clone().map(steps_from).collect();
        let mut holds: Vec<Vec<bool>> =
            kings.map(|king| vec![true; 1 << view(king).len()]).collect();
        // Whether at most one more block makes a set hold.
        let mut mendable = holds.clone();
        let mut is_stale = vec![true; holds.len()];
        while let Some(entry) = is_stale.iter().rposition(|&is_stale| is_stale) {
            is_stale[entry] = false;
            let sets = &mut holds[entry];
            for Step { to, images } in &steps[entry] {
                for (holds, &image) in sets.iter_mut().zip(images) {
                    *holds &= to.map_or(image != 0, |to| mendable[to][image]);
                }
            }
            let can_mend =
                |set: usize| sets[set] || (0..sets.len().ilog2()).any(|bit| sets[set | 1 << bit]);
            let now: Vec<bool> = (0..sets.len()).map(can_mend).collect();
            if now != mendable[entry] {
                mendable[entry] = now;
                steps[entry].iter().filter_map(|step| step.to).for_each(|to| is_stale[to] = true);
            }
        }
        Self(holds)
    }

    /// Of the sets that would hold her, a smallest one with the fewest squares still to block.
    pub(in crate::games::angel) fn best_set(
        &self,
        king: Cell,
        is_blocked: &dyn Fn(Cell) -> bool,
    ) -> Option<Vec<Cell>> {
        let sets = self.0.get(entry(king)).filter(|_| distance(king, ORIGIN) < RADIUS)?;
        let view = view(king);
        let open =
            view.iter().rev().fold(0, |open, &square| open << 1 | usize::from(!is_blocked(square)));
        let holding = (0..sets.len()).filter(|&set| sets[set]);
        let best = holding.min_by_key(|set| ((set & open).count_ones(), set.count_ones()))?;
        Some((0..view.len()).filter(|bit| best >> bit & 1 == 1).map(|bit| view[bit]).collect())
    }
}

fn steps_from(king: Cell) -> Vec<Step> {
    let here = view(king);
    let step = |to: Cell| {
        let is_inside = distance(to, ORIGIN) < RADIUS;
        let there = if is_inside { view(to) } else { vec![to] };
        let mut images = vec![0];
        for square in &here {
            let bit = there.iter().position(|seen| seen == square).map_or(0, |index| 1 << index);
            for set in 0..images.len() {
                images.push(images[set] | bit);
            }
        }
        Step { to: is_inside.then(|| entry(to)), images }
    };
    around(king, 1).filter(|to| *to != king && !POSTS.contains(to)).map(step).collect()
}

#[cfg(test)]
mod tests {
    //! The exhaustive check. It knows nothing of views, folding or how the table was found.

    use super::*;
    use alloc::collections::{BTreeMap, BTreeSet};

    /// The minimal holding sets of every square inside the fence.
    fn minimal_sets() -> BTreeMap<Cell, Vec<BTreeSet<Cell>>> {
        let table = HoldingSets::solve();
        let sets_of = |king: Cell| {
            let (view, holds) = (view(king), &table.0[entry(king)]);
            let bits = |set: usize| (0..view.len()).filter(move |bit| set >> bit & 1 == 1);
            (0..holds.len())
                .filter(|&set| holds[set] && bits(set).all(|bit| !holds[set ^ 1 << bit]))
                .map(|set| bits(set).map(|bit| view[bit]).collect())
                .collect()
        };
        around(ORIGIN, RADIUS - 1).map(|king| (king, sets_of(king))).collect()
    }

    #[test]
    fn no_king_ever_reaches_the_fence() {
        let table = minimal_sets();
        for king in around(ORIGIN, POSTS.len() as i32) {
            assert!(table[&king].iter().any(|set| set.len() <= 1), "after the posts, at {king:?}");
        }
        let mut pairs = 0;
        for (&king, set) in
            table.iter().flat_map(|(king, sets)| sets.iter().map(move |set| (king, set)))
        {
            assert!(set.iter().all(|&square| distance(square, ORIGIN) == RADIUS));
            for to in around(king, 1).filter(|&to| to != king) {
                let is_held = match table.get(&to) {
                    Some(sets) => sets.iter().any(|next| next.difference(set).count() <= 1),
                    None => set.contains(&to) || POSTS.contains(&to),
                };
                assert!(is_held, "{set:?} fails when she steps from {king:?} to {to:?}");
                pairs += 1;
            }
        }
        assert_eq!((table.values().map(Vec::len).sum::<usize>(), pairs), (3661, 29_288));
    }

    #[test]
    fn along_a_side_the_sets_are_those_of_the_manual() {
        let expected: [&[&[i32]]; 6] = [
            &[&[-1, 0, 1]],
            &[&[-2, -1, 1, 2], &[-2, 0, 1], &[-1, 0, 1], &[-1, 0, 2]],
            &[&[-2, -1, 2], &[-2, 0, 1], &[-2, 0, 2], &[-2, 1, 2], &[-1, 0, 2], &[-1, 1]],
            &[&[-2, 0], &[-2, 2], &[-1, 0], &[-1, 1], &[0, 1], &[0, 2]],
            &[&[-2, 2], &[-1], &[0], &[1]],
            &[&[]],
        ];
        let table = minimal_sets();
        for (ahead, expected) in (1..).zip(expected) {
            let offsets = |set: &BTreeSet<Cell>| set.iter().map(|square| square.y).collect();
            let mut sets: Vec<Vec<i32>> =
                table[&at(RADIUS - ahead, 0)].iter().map(offsets).collect();
            sets.sort();
            assert_eq!(sets, expected);
        }
    }
}
