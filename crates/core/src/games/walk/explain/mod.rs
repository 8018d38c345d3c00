//! Outcomes and arguments in words.

mod colours;
mod links;

use super::argument::{Argument, Doubt};
use super::trip::Certificate;
use super::{Goal, Walk};
use crate::proof::{Chip, Judgement, Outcome, Picture, Proof, Puzzle, Sentence, Telling};
use crate::words::{NOTHING_TO_PROVE, TOO_INTRICATE, counted, unknown};
use crate::{Cell, Game};
use alloc::{format, string::String, vec, vec::Vec};

impl Puzzle for Walk {
    type Argument = Argument;
    type Doubt = Doubt;
    type Sketch = ();
    type Method = ();

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        match (outcome, outcome.proofs().first()) {
            (_, Some(best)) => self.explain_proof(best),
            (Outcome::Possible(solution), _) => vec![self.solved(solution.length)],
            (Outcome::Best { record, .. }, _) => vec![
                format!(
                    "A search through every walk found none with more than {}.",
                    counted(record.bound.into(), "cell")
                ),
                record.conclusion("the most"),
            ],
            (&Outcome::Unknown { is_too_large }, _) => unknown(
                is_too_large
                    .then_some("There are too many steps on this board to look at them all."),
            ),
            _ => vec![self.searched()],
        }
    }

    fn tell_proof(&self, Proof { argument, picture, .. }: &Proof<Self>) -> Telling {
        match &argument.certificate {
            Certificate::Colouring(cycle) => colours::tell(self, argument, cycle, picture),
            Certificate::Island(cells) => links::island(self, argument, cells, picture),
            Certificate::Cut(cut) => links::cut(self, argument, cut, picture),
            Certificate::Inequality(weights) => links::inequality(self, argument, weights, picture),
        }
    }

    fn sketch(_: &Argument) {}

    fn name_proof(&self, proof: &Proof<Self>) -> String {
        match proof.argument.certificate {
            _ if proof.argument.is_painted => "Your colouring",
            Certificate::Colouring(_) => "A colouring",
            Certificate::Island(_) => "An island",
            Certificate::Cut(_) => "A cut",
            Certificate::Inequality(_) => "Weights",
        }
        .into()
    }

    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence> {
        match judgement {
            Judgement::Proves(proof) => self.tell_proof(proof).texts(),
            Judgement::Undecided { doubt, picture, .. } => vec![self.doubt(doubt, picture).into()],
        }
    }

    fn examples(doubt: &Doubt) -> Vec<Vec<Cell>> {
        if let Doubt::Forks(steps) = doubt { steps.map(Vec::from).into() } else { Vec::new() }
    }

    fn uses_colours(argument: &Argument) -> bool {
        match &argument.certificate {
            Certificate::Colouring(cycle) => cycle.modulus > 1,
            Certificate::Cut(cut) => !cut.is_empty(),
            _ => true,
        }
    }

    /// Those that the piece has yet to leave.
    fn counted_cells(&self) -> Vec<Cell> {
        let mut cells = self.board().cells(Self::MOST_CELLS).unwrap_or_default();
        let is_reach = matches!(self.goal(), Goal::Reach { .. });
        cells.retain(|&cell| {
            is_reach
                || !self.visited().contains(cell)
                || [self.head(), self.target()].contains(&Some(cell))
        });
        cells
    }

    fn seeks_record(&self) -> bool {
        self.goal() == Goal::Longest
    }
}

impl Walk {
    fn solved(&self, moves: u64) -> String {
        let steps = counted(moves - u64::from(self.head().is_none() && moves > 0), "step");
        match self.goal() {
            _ if moves == 0 => "The goal is already met.".into(),
            Goal::Reach { length: None, .. } => format!("It can be done in {steps}, and no fewer."),
            Goal::Path { lifts: 1.., .. } => "It can be done without too many lifts.".into(),
            _ => format!("It can be done, in {steps}."),
        }
    }

    fn searched(&self) -> String {
        let walker = self.walker();
        match self.steps_left() {
            _ if self.is_stuck() => format!("The {walker} has no move left, and the goal is not met."),
            _ if self.goal() == Goal::Tour && self.cell_count() < 3 => "A round trip needs at least 3 cells.".into(),
            Some(left) => format!(
                "A search listed where the {walker} can be after each step. After {} the ring is not among those cells.",
                counted(left.into(), "step")
            ),
            None => "A search through every way to walk on found none that meets the goal. No colouring, \
                     cut or weights were found that prove this."
                .into(),
        }
    }

    fn doubt(&self, doubt: &Doubt, picture: &Picture) -> String {
        let chip = |cell: Cell| Chip(picture.colour(cell).unwrap_or(0));
        let step = |[from, to]: [Cell; 2]| {
            format!("from {} to {}", self.board().spoken(from), self.board().spoken(to))
        };
        match *doubt {
            Doubt::Won => NOTHING_TO_PROVE.into(),
            Doubt::TooIntricate => TOO_INTRICATE.into(),
            Doubt::Agrees => {
                "Each colour is always followed by the same colour. But the goal fits the order \
                              in which they come, so this colouring proves nothing."
                    .into()
            }
            Doubt::Loose(record) => format!(
                "These colours show that no walk has more than {}. That is true, but the longest found \
                 has only {}, so they do not settle it.",
                counted(record.bound.into(), "cell"),
                record.number
            ),
            Doubt::Forks([one, other]) => format!(
                "The step {} goes from {} to {}, but the step {} goes from {} to {}. So these colours \
                 do not come in a fixed order, and no other way was found to make a proof of them.",
                step(one),
                chip(one[0]),
                chip(one[1]),
                step(other),
                chip(other[0]),
                chip(other[1]),
            ),
            Doubt::Lifts => {
                "A lift may land on any colour, and no colour here cuts the board into too many \
                             parts. No way was found to make a proof of them."
                    .into()
            }
        }
    }
}

/// How a proof opens, unless the colours are the reader's.
fn colouring(
    game: &Walk,
    argument: &Argument,
    picture: &Picture,
    otherwise: &str,
) -> Option<String> {
    match picture {
        _ if argument.is_painted => None,
        Picture::Plain => None,
        _ => picture.in_words(game.board()).or(Some(otherwise.into())),
    }
}

/// The colours that a picture gives the cells of a trip that pass a test, as in "blue or orange".
fn colours_of(
    argument: &Argument,
    picture: &Picture,
    is_chosen: &dyn Fn(usize) -> bool,
) -> Vec<u8> {
    let cells = argument.trip.cells.iter().enumerate().filter(|&(index, _)| is_chosen(index));
    let used = cells
        .filter_map(|(_, &cell)| picture.colour(cell))
        .fold(0_u32, |used, colour| used | 1 << colour);
    (0..32).filter(|colour| used >> colour & 1 == 1).collect()
}
