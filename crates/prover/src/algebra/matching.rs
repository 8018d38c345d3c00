//! Moves that each cover two cells: a solution is a perfect matching, found by Edmonds' algorithm.

use crate::algebra::incidence::Incidence;
use crate::algebra::problem::{Finding, NONE, Problem};
use num_bigint::BigInt;
use tileproof_core::certificate::{Certificate, Entry, Rule};
use tileproof_core::{Exhausted, Meter};

/// The cells as vertices and the moves as edges. Counters are ignored.
#[derive(Clone, Copy)]
pub(crate) struct Pairs<'a> {
    problem: Problem<'a>,
    incidence: &'a Incidence,
    /// With two layers each cell has two vertices, and every edge joins the layers. A perfect
    /// matching there is a solution in half moves.
    layers: usize,
}

impl<'a> Pairs<'a> {
    /// `None` unless every move covers two cells, and each cell is wanted once or not at all.
    pub(crate) fn new(problem: Problem<'a>, incidence: &'a Incidence) -> Option<Self> {
        let is_pair =
            |row| matches!(problem.split(row).0, [Entry { value: 1, .. }, Entry { value: 1, .. }]);
        let wanted = &problem.matrix.target()[..problem.cells.len()];
        let applies = (0..problem.matrix.row_count()).all(is_pair)
            && wanted.iter().all(|value| (0..=1).contains(value));
        applies.then_some(Self { problem, incidence, layers: 1 })
    }

    fn is_wanted(self, vertex: usize) -> bool {
        self.problem.matrix.target()[vertex >> (self.layers - 1)] == 1
    }

    fn vertices(self) -> impl Iterator<Item = usize> {
        (0..self.problem.cells.len() * self.layers).filter(move |&vertex| self.is_wanted(vertex))
    }

    /// Each neighbour, and the row that leads to it.
    fn edges(self, vertex: usize) -> impl Iterator<Item = (usize, usize)> {
        let layer_bit = self.layers - 1;
        let cell = vertex >> layer_bit;
        let edges = self.incidence.rows(cell).iter().map(move |&row| {
            let ends = self.problem.matrix.row(row as usize);
            let other = (ends[0].column ^ ends[1].column) as usize ^ cell;
            (other << layer_bit | !vertex & layer_bit, row as usize)
        });
        edges.filter(move |&(other, _)| self.is_wanted(other))
    }

    /// Rows that cover each wanted cell once, or else a barrier: cells without which the others fall
    /// into more odd groups than there are cells in it.
    pub(crate) async fn solution(
        self,
        meter: &Meter,
    ) -> Result<Result<Vec<usize>, Vec<usize>>, Exhausted> {
        let mut matching = Matching::greedy(self, meter).await?;
        for root in self.vertices() {
            if matching.grow(root, usize::MAX, meter).await? != Growth::Matched {
                let is_odd = |&vertex: &usize| matching.vertices[vertex].depth == Depth::Odd;
                let mut barrier: Vec<usize> =
                    matching.tree.iter().copied().filter(is_odd).collect();
                barrier.sort_unstable();
                return Ok(Err(barrier));
            }
        }
        Ok(Ok(matching.rows()))
    }

    /// An inequality from Hall's theorem: some cells with fewer neighbours than their own number.
    pub(crate) async fn inequality(self, meter: &Meter) -> Result<Finding, Exhausted> {
        let doubled = Self { layers: 2, ..self };
        let matrix = self.problem.matrix;
        let mut matching = Matching::greedy(doubled, meter).await?;
        let mut smallest: Option<Vec<usize>> = None;
        let mut deadline = u64::MAX;
        for root in doubled.vertices().filter(|vertex| vertex % 2 == 0) {
            let most = smallest.as_ref().map_or(usize::MAX, |tree| tree.len() - 1);
            if matching.grow(root, most, meter).await? == Growth::Stuck {
                smallest = Some(matching.tree.clone());
                // Look a little longer, since a smaller obstruction is easier to see.
                deadline = deadline.min(meter.spent() + 100 * matrix.entry_count() as u64);
            }
            if meter.spent() > deadline {
                break;
            }
        }
        let Some(tree) = smallest else {
            let is_solved = matrix.is_solved_by(matching.rows().into_iter().map(|row| (row, 1)), 2);
            return Ok(if is_solved { Finding::Absent } else { Finding::Unknown });
        };
        // Unwanted cells cost the target nothing, and they pay for the moves that touch them.
        let mut weights: Vec<BigInt> = vec![BigInt::ZERO; matrix.target().len()];
        (0..self.problem.cells.len()).for_each(|c| weights[c] += 1 - matrix.target()[c]);
        tree.iter().for_each(|vertex| weights[vertex / 2] += if vertex % 2 == 0 { -1 } else { 1 });
        Ok(Finding::Found(Certificate { weights, rule: Rule::NotNegative }))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Growth {
    Matched,
    /// No alternating path leads from the root to a free vertex, so no matching is perfect.
    Stuck,
    TooLarge,
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Unreached,
    Even,
    Odd,
}

#[derive(Clone, Copy)]
struct Vertex {
    mate: u32,
    /// The way back to the root along an unmatched edge.
    link: u32,
    /// Leads to the base of its blossom.
    blossom: u32,
    depth: Depth,
    visit: u64,
}

struct Matching<'a> {
    graph: Pairs<'a>,
    vertices: Vec<Vertex>,
    /// The vertices that the last search reached.
    tree: Vec<usize>,
    queue: Vec<usize>,
    visits: u64,
    work: usize,
}

impl<'a> Matching<'a> {
    async fn greedy(graph: Pairs<'a>, meter: &Meter) -> Result<Self, Exhausted> {
        let free =
            |blossom| Vertex { mate: NONE, link: NONE, blossom, depth: Depth::Unreached, visit: 0 };
        let vertices = (0..(graph.problem.cells.len() * graph.layers) as u32).map(free).collect();
        let mut this = Self { graph, vertices, tree: vec![], queue: vec![], visits: 0, work: 0 };
        for vertex in graph.vertices() {
            meter.spend(12).await?;
            if this.mate(vertex).is_none()
                && let Some((other, _)) = graph.edges(vertex).find(|e| this.mate(e.0).is_none())
            {
                this.join(vertex, other);
            }
        }
        Ok(this)
    }

    fn mate(&self, vertex: usize) -> Option<usize> {
        Some(self.vertices[vertex].mate).filter(|&mate| mate != NONE).map(|mate| mate as usize)
    }

    fn join(&mut self, a: usize, b: usize) {
        (self.vertices[a].mate, self.vertices[b].mate) = (b as u32, a as u32);
    }

    fn rows(&self) -> Vec<usize> {
        let row = |vertex| {
            let mate = self.mate(vertex).filter(|&mate| mate > vertex)?;
            self.graph.edges(vertex).find(|edge| edge.0 == mate).map(|edge| edge.1)
        };
        self.graph.vertices().filter_map(row).collect()
    }

    fn reach(&mut self, vertex: usize, depth: Depth) {
        if std::mem::replace(&mut self.vertices[vertex].depth, depth) == Depth::Unreached {
            self.tree.push(vertex);
        }
        if depth == Depth::Even {
            self.queue.push(vertex);
        }
    }

    /// Matches the root, if an alternating tree of up to `most` vertices can.
    async fn grow(&mut self, root: usize, most: usize, meter: &Meter) -> Result<Growth, Exhausted> {
        if self.mate(root).is_some() {
            return Ok(Growth::Matched);
        }
        for vertex in self.tree.drain(..) {
            let reset = &mut self.vertices[vertex];
            (reset.blossom, reset.depth) = (vertex as u32, Depth::Unreached);
        }
        self.queue.clear();
        self.reach(root, Depth::Even);
        let mut next = 0;
        while let Some(&vertex) = self.queue.get(next) {
            next += 1;
            for (other, _) in self.graph.edges(vertex) {
                self.work += 6;
                let depth = self.vertices[other].depth;
                match depth {
                    Depth::Unreached => {
                        self.vertices[other].link = vertex as u32;
                        self.reach(other, Depth::Odd);
                        let Some(mate) = self.mate(other) else {
                            self.augment(other);
                            return Ok(Growth::Matched);
                        };
                        self.reach(mate, Depth::Even);
                    }
                    Depth::Even if self.base(vertex) != self.base(other) => {
                        let base = self.common_base(vertex, other);
                        self.contract(vertex, other, base);
                        self.contract(other, vertex, base);
                    }
                    Depth::Even | Depth::Odd => {}
                }
            }
            meter.spend(std::mem::take(&mut self.work)).await?;
            if self.tree.len() > most {
                return Ok(Growth::TooLarge);
            }
        }
        Ok(Growth::Stuck)
    }

    fn augment(&mut self, end: usize) {
        let mut free = Some(end);
        while let Some(vertex) = free {
            let before = self.vertices[vertex].link as usize;
            free = self.mate(before);
            self.join(vertex, before);
        }
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.vertices[vertex].blossom as usize != vertex {
            let above = self.vertices[self.vertices[vertex].blossom as usize].blossom;
            self.vertices[vertex].blossom = above;
            vertex = above as usize;
        }
        vertex
    }

    /// Where the paths from two even vertices to the root meet. They are climbed in turn.
    fn common_base(&mut self, a: usize, b: usize) -> usize {
        self.visits += 1;
        let mut climbers = [Some(a), Some(b)];
        loop {
            if let Some(vertex) = climbers[0] {
                let base = self.base(vertex);
                if std::mem::replace(&mut self.vertices[base].visit, self.visits) == self.visits {
                    return base;
                }
                climbers[0] = self.mate(base).map(|mate| self.vertices[mate].link as usize);
            }
            climbers.swap(0, 1);
        }
    }

    /// Merges one side of an odd cycle into its base, so that paths may go round it either way.
    fn contract(&mut self, mut vertex: usize, mut across: usize, base: usize) {
        while self.base(vertex) != base {
            let Some(mate) = self.mate(vertex) else { return };
            self.work += 12;
            self.vertices[vertex].link = across as u32;
            if self.vertices[mate].depth == Depth::Odd {
                self.reach(mate, Depth::Even);
            }
            for member in [vertex, mate] {
                if self.vertices[member].blossom as usize == member {
                    self.vertices[member].blossom = base as u32;
                }
            }
            (vertex, across) = (self.vertices[mate].link as usize, mate);
        }
    }
}
