//! A proof by cases in words.

mod forced;
mod leftover;
mod pairs;
mod split;

use super::{Leaf, Question, Situation, Tree};
use crate::games::cover::{Cover, Name};
use crate::proof::{Light, Picture, Rung, Searched, Step, Telling, Way};
use crate::{Cell, Game, Meter, finish};
use alloc::{format, string::String, vec, vec::Vec};

/// The most ways in a strip.
const MOST_WAYS: usize = 10;
/// The most work that goes into finding examples for a strip.
const STRIP_WORK: u64 = 1_000_000;

impl Cover {
    pub(in crate::games::cover) fn tell_cases(
        &self,
        tree: &Tree,
        searched: Option<Searched>,
    ) -> Telling {
        let place = if self.placed().is_empty() { "the board" } else { "the uncovered part" };
        let mut verdict = format!("{place} cannot be covered.");
        let is_on_cells = matches!(tree, Tree::Split { question: Question::Cover(_), .. });
        if is_on_cells && searched.is_some_and(|known| known.no_colouring && known.no_inequality) {
            verdict += " No single colouring could have shown this.";
        }
        let mut teller = Teller { cover: self, verdict, steps: vec![], rung: Rung::Colouring };
        let whole = &Within::default();
        teller.tell(tree, whole);
        if teller.rung < Rung::Conclusion {
            teller.rung = Rung::Conclusion;
            teller.say(whole, format!("Every case fails, so {}", teller.verdict), vec![]);
        }
        let idea = match tree {
            Tree::Pairs(..) => "Lay one piece. What can lie next to it?",
            Tree::Leftover(..) => {
                "Find colours that all the other pieces cover equally. What is left?"
            }
            Tree::Split { question: Question::Class(..) | Question::Place(_), .. } => {
                "Start with a piece that has a count. In how many really different ways can it lie?"
            }
            _ => "Look for a cell that can be covered in only a few ways, and try each of them.",
        };
        Telling { idea: idea.into(), steps: teller.steps }
    }
}

/// A placement in a strip.
fn way(cells: Vec<Cell>, label: String) -> Way {
    Way { cells, is_move: false, label: label.into(), places: None }
}

/// Gives a step a strip to light. Its `marked` cells are then outlined instead.
fn show_ways(step: &mut Step, ways: Vec<Way>, marked: Vec<Cell>) {
    if (1..=MOST_WAYS).contains(&ways.len()) {
        (step.ways, step.light) = (ways, Light::Ways);
        if !marked.is_empty() {
            step.picture = Some(Picture::Highlight(marked));
        }
    }
}

/// What is supposed at some point of the proof.
#[derive(Clone, Default)]
struct Within {
    depth: u8,
    /// The number of the case and a point, such as "2.1.", or nothing.
    label: String,
    laid: Vec<Vec<Cell>>,
    is_paired: bool,
    /// Whether some places of a counted piece have been set aside.
    is_narrowed: bool,
    /// The piece that was last narrowed, if that was to one of its turns.
    turned: Option<usize>,
}

struct Teller<'a> {
    cover: &'a Cover,
    /// What the whole proof shows, to follow "so".
    verdict: String,
    steps: Vec<Step>,
    /// Of the next step. The first case is one hint, and all the others are the next.
    rung: Rung,
}

impl Teller<'_> {
    fn tell(&mut self, tree: &Tree, within: &Within) {
        match tree {
            &Tree::Dead(cell) => {
                self.climb(Rung::Conclusion, within.depth == 0);
                let text =
                    format!("But now {}. {}", self.out_of_reach(within, cell), self.ending(within));
                self.say(within, text, vec![cell]);
            }
            Tree::Leaf(leaf) => self.leaf(leaf, within),
            Tree::Split { question: Question::Cover(_), ways: 1, .. } => self.forced(tree, within),
            Tree::Split { question, ways, cases } => self.split(*question, *ways, cases, within),
            Tree::Leftover(leftover, then) => {
                self.leftover(leftover, within);
                let within = Within { is_narrowed: true, turned: None, ..within.clone() };
                then.iter().for_each(|then| self.tell(then, &within));
            }
            Tree::Pairs(pairing, then) => {
                self.pairs(pairing, within);
                self.tell(then, &Within { is_paired: true, ..within.clone() });
            }
        }
    }

    /// The steps of an ordinary proof.
    fn leaf(&mut self, leaf: &Leaf, within: &Within) {
        let ending = self.ending(within);
        for mut step in self.position(within).tell_argument(&leaf.argument, &leaf.picture, &ending)
        {
            self.climb(step.rung, within.depth == 0);
            (step.rung, step.depth) = (self.rung, step.depth + within.depth);
            step.supposed.extend_from_slice(&within.laid);
            step.picture.get_or_insert_with(|| leaf.picture.clone());
            self.steps.push(step);
        }
    }

    /// What follows from a contradiction here.
    fn ending(&self, within: &Within) -> String {
        if within.depth > 0 { "So this case fails.".into() } else { format!("So {}", self.verdict) }
    }

    /// Only what lies outside every case may move on to a later hint.
    fn climb(&mut self, rung: Rung, is_outside: bool) {
        if is_outside {
            self.rung = self.rung.max(rung);
        }
    }

    fn say(&mut self, within: &Within, text: String, lit: Vec<Cell>) -> &mut Step {
        let light = if lit.is_empty() { Light::Nothing } else { Light::Cells(lit) };
        let mut step = Step::new(self.rung, text).lighting(light);
        (step.depth, step.supposed) = (within.depth, within.laid.clone());
        step.picture = Some(Picture::Plain);
        let at = self.steps.len();
        self.steps.push(step);
        &mut self.steps[at]
    }

    /// With the supposed pieces laid. A pair is no piece, and is left off.
    fn position(&self, within: &Within) -> Cover {
        let mut position = self.cover.clone();
        within.laid.iter().for_each(|cells| _ = position.play(cells));
        position
    }

    /// Every placement beside the supposed pieces, even those that have been set aside.
    fn situation(&self, within: &Within) -> Option<Situation> {
        if within.is_paired {
            return None;
        }
        let placements = finish(self.position(within).placements(&Meter::new(STRIP_WORK))).ok()?;
        Some(Situation::new(self.cover.board().tiling(), placements))
    }

    fn place(&self, within: &Within) -> &'static str {
        let is_bare = within.laid.is_empty() && self.cover.placed().is_empty();
        if is_bare { "the board" } else { "the uncovered part" }
    }

    fn cell(&self, cell: Cell) -> String {
        self.cover.board().name(cell).unwrap_or_else(|| "the marked cell".into())
    }

    /// "on a1 and a2", or "as shown".
    fn on(&self, cells: &[Cell]) -> String {
        let names = self.cover.board().name_all(cells).filter(|names| !names.is_empty());
        names.map_or("as shown".into(), |names| format!("on {names}"))
    }

    fn name(&self, within: &Within, piece: usize) -> Name {
        let pieces = self.cover.pieces();
        let name = pieces.get(piece).and_then(|piece| self.cover.name_apart(&piece.shape));
        let [singular, plural] = match name {
            _ if within.is_paired => ["pair", "pairs"].map(String::from),
            Some(name) => return name,
            _ if pieces.len() == 1 => ["piece", "pieces"].map(String::from),
            _ => ["copy", "copies"].map(|noun| format!("{noun} of piece {}", piece + 1)),
        };
        Name { singular, plural }
    }

    /// What to call any piece that can still be laid.
    fn any(&self, within: &Within) -> String {
        match self.cover.pieces() {
            all if within.is_paired || all.len() == 1 => self.name(within, 0).singular,
            all if all.iter().any(|piece| piece.count.is_some()) => "remaining piece".into(),
            _ => "piece".into(),
        }
    }

    fn out_of_reach(&self, within: &Within, cell: Cell) -> String {
        format!("no {} can cover {}", self.any(within), self.cell(cell))
    }
}
