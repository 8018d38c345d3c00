//! Beam search: one level for each jump, of which only the most promising positions are kept. A
//! beam that never has to drop a position is an exhaustive search.

use super::arena::Arena;
use super::pagodas::Pagodas;
use hashbrown::HashTable;
use tileproof_core::{Exhausted, Meter};

/// The most bytes that one beam may hold.
const MOST_BYTES: usize = 160 << 20;
/// The work of looking at one jump, and of making the position after it.
const LINE_WORK: usize = 2;
const CHILD_WORK: usize = 40;

/// What to search for, and what looks promising. The lists run parallel to the arena's cells.
pub(super) struct Plan {
    pub(super) start: Vec<bool>,
    /// The cells that must end with a peg.
    pub(super) required: Vec<bool>,
    pub(super) fewest_jumps: usize,
    pub(super) most_jumps: usize,
    /// What a peg on each cell costs. Cheap positions are kept.
    pub(super) cost: Vec<i64>,
    /// What a peg with no neighbour costs besides.
    pub(super) lonely_cost: i64,
    /// Weights of which a solution can lose at most `slack`.
    pub(super) worth: Vec<i64>,
    pub(super) slack: i64,
    /// More weights of that kind, for wide beams.
    pub(super) pagodas: Option<Pagodas>,
}

pub(super) enum Outcome {
    /// The arena's lines to play.
    Solved(Vec<usize>),
    /// Every position was tried.
    Refuted,
    /// Some positions were dropped.
    Missed,
}

/// Where a position came from: its parent's place in the level before, and the line played.
type Link = [u32; 2];

#[derive(Clone, Copy)]
struct Node {
    /// Its cost, then its hash, which breaks ties without favouring any part of the board.
    rank: (i64, u64),
    slack: i64,
    link: Link,
}

/// Distinct positions with the same number of pegs.
struct Level {
    /// How many words one position has.
    stride: usize,
    words: Vec<u64>,
    nodes: Vec<Node>,
    seen: HashTable<u32>,
    /// The best rank that has been dropped.
    bar: Option<(i64, u64)>,
}

impl Level {
    fn new(stride: usize) -> Self {
        Self { stride, words: vec![], nodes: vec![], seen: HashTable::new(), bar: None }
    }

    fn position(&self, at: usize) -> &[u64] {
        &self.words[at * self.stride..][..self.stride]
    }

    fn contains(&self, position: &[u64], hash: u64) -> bool {
        self.seen.find(hash, |&at| self.position(at as usize) == position).is_some()
    }

    fn push(&mut self, position: &[u64], node: Node) {
        let rehash = |&at: &u32| self.nodes[at as usize].rank.1;
        self.seen.insert_unique(node.rank.1, self.nodes.len() as u32, rehash);
        self.words.extend_from_slice(position);
        self.nodes.push(node);
    }

    /// Keeps at most `width` of the best.
    fn narrow(&mut self, width: usize) {
        if self.nodes.len() <= width {
            return;
        }
        let mut ranks: Vec<_> = self.nodes.iter().map(|node| node.rank).collect();
        let bar = *ranks.select_nth_unstable(width).1;
        let mut kept = Self { bar: Some(bar), ..Self::new(self.stride) };
        for (at, &node) in self.nodes.iter().enumerate().filter(|(_, node)| node.rank < bar) {
            kept.push(self.position(at), node);
        }
        *self = kept;
    }
}

fn pack(cells: &[bool]) -> Vec<u64> {
    let word = |bits: &[bool]| bits.iter().rev().fold(0, |word, &bit| word << 1 | u64::from(bit));
    cells.chunks(64).map(word).collect()
}

#[inline]
fn has(position: &[u64], cell: usize) -> bool {
    position[cell / 64] >> (cell % 64) & 1 == 1
}

fn hash(position: &[u64]) -> u64 {
    let mix = |x: u64| (x ^ x >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    position.iter().fold(0, |hash, word| mix(mix(hash ^ word)).rotate_left(29))
}

fn lonely(arena: &Arena, position: &[u64], cells: &[usize]) -> i64 {
    let is_lonely = |&&cell: &&usize| {
        has(position, cell) && !arena.neighbours[cell].iter().any(|&next| has(position, next))
    };
    cells.iter().filter(is_lonely).count() as i64
}

/// Lists the legal lines, and returns the work done. It starts from the pegs or from the empty
/// cells, whichever are fewer.
fn legal_lines(arena: &Arena, position: &[u64], legal: &mut Vec<usize>) -> usize {
    let pegs: usize = position.iter().map(|word| word.count_ones() as usize).sum();
    let (flip, lines_at) =
        if 2 * pegs <= arena.cells.len() { (0, &arena.leaving) } else { (!0, &arena.landing) };
    let mut work = position.len();
    legal.clear();
    for (at, word) in position.iter().enumerate() {
        let mut bits = word ^ flip;
        while let Some(lines) =
            lines_at.get(64 * at + bits.trailing_zeros() as usize).filter(|_| bits != 0)
        {
            bits &= bits - 1;
            work += LINE_WORK * lines.len();
            legal.extend(lines.iter().filter(|&&line| {
                let [from, over, to] = arena.lines[line].cells;
                has(position, from) & has(position, over) & !has(position, to)
            }));
        }
    }
    work
}

/// The widest beam that fits in memory: three levels, one of them twice as wide, and the links.
pub(super) fn widest(arena: &Arena, plan: &Plan) -> usize {
    let position = arena.cells.len().div_ceil(8) + size_of::<Node>() + 24;
    MOST_BYTES / (4 * position + plan.most_jumps * size_of::<Link>())
}

pub(super) async fn run(
    arena: &Arena,
    plan: &Plan,
    width: usize,
    meter: &Meter,
) -> Result<Outcome, Exhausted> {
    let (mut child, required) = (pack(&plan.start), pack(&plan.required));
    let mut level = Level::new(child.len());
    level.push(&child, Node { rank: (0, 0), slack: plan.slack, link: [0; 2] });
    let (mut trail, mut legal) = (Vec::<Vec<Link>>::new(), vec![]);
    let mut is_exhaustive = true;
    while trail.len() < plan.most_jumps && !level.nodes.is_empty() {
        let may_end = trail.len() + 1 >= plan.fewest_jumps;
        let mut next = Level::new(level.stride);
        for (at, parent) in level.nodes.iter().enumerate() {
            let position = level.position(at);
            let mut work = legal_lines(arena, position, &mut legal);
            if let Some(pagodas) = &plan.pagodas {
                let margins = pagodas.margins(|cell| has(position, cell));
                work += arena.cells.len() + LINE_WORK * legal.len();
                legal.retain(|&line| !pagodas.forbid(margins, line));
            }
            meter.spend(work + legal.len() * (CHILD_WORK + position.len())).await?;
            for &number in &legal {
                let line = &arena.lines[number];
                let [from, over, to] = line.cells;
                let change = |values: &[i64]| values[to] - values[from] - values[over];
                let (slack, link) =
                    (parent.slack + change(&plan.worth), [at as u32, number as u32]);
                child.copy_from_slice(position);
                line.cells.iter().for_each(|&cell| child[cell / 64] ^= 1 << (cell % 64));
                if may_end && required.iter().zip(&child).all(|(must, has)| must & !has == 0) {
                    return Ok(Outcome::Solved(retrace(&trail, link)));
                }
                let hash = hash(&child);
                if slack < 0 || next.contains(&child, hash) {
                    continue;
                }
                let mut cost = parent.rank.0 + change(&plan.cost);
                if plan.lonely_cost != 0 {
                    let [before, after] =
                        [position, &child].map(|p| lonely(arena, p, &line.around));
                    cost += plan.lonely_cost * (after - before);
                }
                if next.bar.is_none_or(|bar| (cost, hash) < bar) {
                    next.push(&child, Node { rank: (cost, hash), slack, link });
                }
                if next.nodes.len() >= 2 * width {
                    next.narrow(width);
                }
            }
        }
        next.narrow(width);
        is_exhaustive &= next.bar.is_none();
        trail.push(next.nodes.iter().map(|node| node.link).collect());
        level = next;
    }
    Ok(if is_exhaustive { Outcome::Refuted } else { Outcome::Missed })
}

fn retrace(trail: &[Vec<Link>], mut link: Link) -> Vec<usize> {
    let mut lines = vec![link[1] as usize];
    for links in trail.iter().rev() {
        link = links[link[0] as usize];
        lines.push(link[1] as usize);
    }
    lines.reverse();
    lines
}
