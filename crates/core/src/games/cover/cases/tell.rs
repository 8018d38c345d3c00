//! A proof by cases in words.

use super::{Case, Leaf, Pairing, Question, Tree};
use crate::games::cover::Cover;
use crate::proof::{Light, Picture, Proof, Puzzle, Rung, Step, Telling, Way};
use crate::words::list;
use crate::{Cell, Game};
use alloc::{format, string::String, vec, vec::Vec};

impl Cover {
    pub(in crate::games::cover) fn tell_cases(&self, tree: &Tree) -> Telling {
        let mut teller = Teller { cover: self, steps: vec![], rung: Rung::Colouring };
        teller.tell(tree, &Within::default());
        if teller.rung < Rung::Conclusion {
            teller.rung = Rung::Conclusion;
            let place = if self.placed().is_empty() { "board" } else { "uncovered part" };
            let has_cases = teller.steps.iter().any(|step| step.depth > 0);
            let so = if has_cases { "Every case fails" } else { "There was no other choice" };
            let text = format!("{so}, so the {place} cannot be covered.");
            teller.say(&Within::default(), text, vec![]);
        }
        let idea = match tree {
            Tree::Pairs(..) => "Lay one piece. What can lie next to it?",
            Tree::Split { question: Question::Class(..) | Question::Place(_), .. } => {
                "Start with a piece that has a count. In how many really different ways can it lie?"
            }
            _ => "Look for a cell that can be covered in only a few ways, and try each of them.",
        };
        Telling { idea: idea.into(), steps: teller.steps }
    }
}

/// What is supposed at some point of the proof.
#[derive(Clone, Default)]
struct Within {
    depth: u8,
    laid: Vec<Vec<Cell>>,
    is_paired: bool,
    /// Whether a piece is supposed to lie in one class of places.
    is_narrowed: bool,
}

struct Teller<'a> {
    cover: &'a Cover,
    steps: Vec<Step>,
    /// Of the next step. The first case is one hint, and all the others are the next.
    rung: Rung,
}

impl Teller<'_> {
    fn say(&mut self, within: &Within, text: String, lit: Vec<Cell>) -> &mut Step {
        let light = if lit.is_empty() { Light::Nothing } else { Light::Cells(lit) };
        let mut step = Step::new(self.rung, text).lighting(light);
        (step.depth, step.supposed) = (within.depth, within.laid.clone());
        step.picture = Some(Picture::Plain);
        let at = self.steps.len();
        self.steps.push(step);
        &mut self.steps[at]
    }

    fn cell(&self, cell: Cell) -> String {
        self.cover.board().name(cell).unwrap_or_else(|| "the marked cell".into())
    }

    /// "on a1 and a2", or "as shown".
    fn on(&self, cells: &[Cell]) -> String {
        let names: Vec<String> = cells.iter().filter_map(|&c| self.cover.board().name(c)).collect();
        if names.is_empty() { "as shown".into() } else { format!("on {}", list(names)) }
    }

    fn noun(&self, within: &Within, piece: usize) -> String {
        let name =
            self.cover.pieces().get(piece).and_then(|piece| self.cover.name_of(&piece.shape));
        match name {
            _ if within.is_paired => "pair".into(),
            Some(name) => name.singular,
            None if self.cover.pieces().len() == 1 => "piece".into(),
            None => format!("copy of piece {}", piece + 1),
        }
    }

    /// What to call any piece that can still be laid.
    fn any(&self, within: &Within) -> String {
        match self.cover.pieces() {
            all if within.is_paired || all.len() == 1 => self.noun(within, 0),
            all if all.iter().any(|piece| piece.count.is_some()) => "remaining piece".into(),
            _ => "piece".into(),
        }
    }

    fn out_of_reach(&self, within: &Within, cell: Cell) -> String {
        format!("no {} can cover {}", self.any(within), self.cell(cell))
    }

    fn tell(&mut self, tree: &Tree, within: &Within) {
        match tree {
            &Tree::Dead(cell) => {
                let text = format!("But now {}.", self.out_of_reach(within, cell));
                self.say(within, text, vec![cell]);
            }
            Tree::Leaf(leaf) => self.leaf(leaf, within),
            Tree::Split { question, ways, cases } => self.split(*question, *ways, cases, within),
            Tree::Pairs(pairing, then) => {
                self.pairs(pairing, within);
                self.tell(then, &Within { is_paired: true, ..within.clone() });
            }
        }
    }

    fn leaf(&mut self, leaf: &Leaf, within: &Within) {
        let mut position = self.cover.clone();
        within.laid.iter().for_each(|cells| _ = position.play(cells));
        let mut proof = Proof::new(leaf.argument.clone(), leaf.picture.clone());
        (proof.tally, proof.certificates) = (leaf.tally.clone(), vec![leaf.certificate.clone()]);
        let is_whole_proof = within.depth == 0 && within.laid.is_empty();
        for mut step in position.tell_proof(&proof).steps {
            if is_whole_proof {
                self.rung = self.rung.max(step.rung);
            }
            (step.rung, step.depth) = (self.rung, step.depth + within.depth);
            step.supposed.extend_from_slice(&within.laid);
            step.picture.get_or_insert_with(|| leaf.picture.clone());
            self.steps.push(step);
        }
    }

    fn split(&mut self, question: Question, ways: usize, cases: &[Case], within: &Within) {
        let Some((last, others)) = cases.split_last() else { return };
        let (subject, lit) = self.subject(question, ways, within);
        if ways > 1 {
            let part = match within.laid.is_empty() && self.cover.placed().is_empty() {
                true => "board",
                false => "uncovered part",
            };
            let alike = match cases.len() {
                count if count == ways => String::new(),
                1 => format!(" By the symmetry of the {part}, it is enough to try one of them."),
                count => format!(" By the symmetry of the {part}, it is enough to try {count}."),
            };
            self.say(within, format!("{subject}.{alike}"), lit.clone());
        }
        // When all the other cases fail at once, the last is as good as forced.
        let is_dead = |case: &Case| matches!(case.then, Tree::Dead(_));
        let is_forced = others.iter().all(is_dead) && (others.is_empty() || !is_dead(last));
        for (at, case) in cases.iter().enumerate() {
            let is_main = is_forced && at == others.len();
            let (mut inner, on) = (within.clone(), self.on(&case.cells));
            inner.depth += u8::from(!is_main);
            inner.laid.push(case.cells.clone());
            let noun = self.noun(within, case.piece);
            let lies = match question {
                Question::Class(_, 1) => format!("is turned as it is {on}, wherever it lies"),
                Question::Class(_, step) => format!(
                    "lies {on}, or is slid from there by multiples of {step} cells along the rows \
                     and the columns"
                ),
                _ => format!("lies {on}"),
            };
            let is_class = matches!(question, Question::Class(..));
            let mut text = match (is_main, is_class) {
                (true, false) if ways == 1 => format!("{subject}: lay the {noun} {on}."),
                (true, false) if at > 0 => format!("That leaves one way: lay the {noun} {on}."),
                (true, _) => format!("So suppose that the {noun} {lies}."),
                (false, _) => format!("Suppose that the {noun} {lies}."),
            };
            if within.depth == 0 && !(is_main && is_class) {
                let is_later = self.steps.iter().any(|step| step.depth > 0) && !is_forced;
                let rung = if is_later || is_main && at > 0 { Rung::Tally } else { Rung::Move };
                self.rung = if self.steps.is_empty() { self.rung } else { self.rung.max(rung) };
            }
            if let (false, &Tree::Dead(cell)) = (is_main || is_class, &case.then) {
                text += &format!(" Then {}.", self.out_of_reach(within, cell));
                self.say(&inner, text, vec![cell]);
                continue;
            }
            self.say(&inner, text, lit.clone());
            if is_class {
                inner.laid.pop();
                inner.is_narrowed = true;
            }
            self.tell(&case.then, &inner);
        }
    }

    /// How many answers a question has, and the cell that it is about.
    fn subject(&self, question: Question, ways: usize, within: &Within) -> (String, Vec<Cell>) {
        let how = if ways == 1 { "only one way".into() } else { format!("{ways} ways") };
        let is = if ways == 1 { "is" } else { "are" };
        let noun = |piece| self.noun(within, piece);
        let text = match question {
            Question::Cover(cell) => {
                return (format!("There {is} {how} to cover {}", self.cell(cell)), vec![cell]);
            }
            Question::Place(piece) => {
                format!("One {} has yet to be laid, and there {is} {how} to lay it", noun(piece))
            }
            Question::Class(piece, 1) => {
                format!("There is one {} to lay, and it can be turned in {how}", noun(piece))
            }
            Question::Class(piece, step) => format!(
                "There is one {} to lay. It can lie in {how}, if slides by multiples of {step} \
                 cells are not told apart",
                noun(piece)
            ),
        };
        (text, vec![])
    }

    fn pairs(&mut self, Pairing { cells, notch, fillers }: &Pairing, within: &Within) {
        let (noun, mut inner) = (self.any(within), within.clone());
        inner.laid.push(cells.clone());
        let text = format!(
            "Each {noun} has a notch, which another must fill. For one that lies {}, the notch is \
             {}, and it can be filled in {}.",
            self.on(cells),
            self.cell(*notch),
            crate::words::counted(fillers.len() as u64, "way"),
        );
        self.say(&inner, text, vec![*notch]);
        inner.depth += 1;
        let mut ways = Vec::new();
        for (filler, stranded) in fillers {
            let then = match *stranded {
                Some(cell) => self.out_of_reach(within, cell),
                None => {
                    let (cells, label) = ([&cells[..], filler].concat(), "a pair".into());
                    ways.push(Way { cells, is_move: false, label, places: None });
                    "each fills the notch of the other".into()
                }
            };
            let text = format!("If the second {noun} lies {}, then {then}.", self.on(filler));
            inner.laid.push(filler.clone());
            self.say(&inner, text, Vec::from_iter(*stranded));
            inner.laid.pop();
        }
        let text = format!(
            "Wherever a {noun} lies, the one that fills its notch has its own notch filled in \
             return. So a covering falls into pairs, of {} cells each.",
            2 * cells.len()
        );
        self.say(within, text, vec![]).ways = ways;
    }
}
