//! Outcomes and arguments in words.

mod regions;
mod weights;

use super::argument::{Argument, Certificate, Doubt};
use super::{Goal, Place};
use crate::proof::{
    Chip, Judgement, Light, Outcome, Picture, Proof, Puzzle, Record, Rung, Sentence, Step, Telling,
};
use crate::words::{NOTHING_TO_PROVE, TOO_INTRICATE, alternatives, counted, unknown};
use crate::{Cell, Game};
use alloc::{format, string::String, vec, vec::Vec};

impl Puzzle for Place {
    type Argument = Argument;
    type Doubt = Doubt;
    /// The regions to outline.
    type Sketch = Vec<Vec<Cell>>;
    type Method = ();

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        match (outcome, outcome.proofs().first()) {
            (_, Some(best)) => self.explain_proof(best),
            (Outcome::Best { record, .. }, _) => vec![
                format!("A search through every arrangement found none that beats {}{}.", self.name_number(record.bound), self.more()),
                "No colouring was found that shows this.".into(),
                self.conclusion(*record),
            ],
            (&Outcome::Unknown { is_too_large }, _) => unknown(is_too_large.then_some("There are too many arrangements to hold.")),
            _ => vec!["A search through every arrangement found none that works. No colouring was found that shows this.".into()],
        }
    }

    fn tell_proof(&self, Proof { argument, picture, .. }: &Proof<Self>) -> Telling {
        let mut telling = match &argument.certificate {
            _ if self.is_all_counted() && argument.record.is_some() => {
                let steps =
                    vec![Step::new(Rung::Conclusion, "It can be done, with every piece used.")];
                return Telling { idea: "Start with the largest piece.".into(), steps };
            }
            Certificate::Weights { weights, scale } => {
                weights::tell(self, argument, weights, *scale, picture)
            }
            Certificate::Regions { regions, scale } => {
                regions::tell(self, argument, regions, *scale)
            }
            Certificate::Marked(cells) => marked(self, argument, cells, picture),
        };
        telling.steps.extend(
            argument.record.map(|record| Step::new(Rung::Conclusion, self.conclusion(record))),
        );
        telling
    }

    fn sketch(Argument { program, certificate, is_painted, .. }: &Argument) -> Vec<Vec<Cell>> {
        match certificate {
            Certificate::Regions { regions, scale: 1 } if !is_painted => {
                regions.iter().map(|region| program.cells_of(&region.choices)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn name_proof(&self, proof: &Proof<Self>) -> String {
        match (&proof.argument.certificate, &proof.picture) {
            _ if proof.argument.is_painted => "Your colouring",
            (Certificate::Regions { .. }, _) => "Regions",
            (_, Picture::Plain) => "Counting",
            (_, Picture::Numbers(_)) => "Weights",
            _ => "A colouring",
        }
        .into()
    }

    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence> {
        match judgement {
            Judgement::Proves(proof) => self.tell_proof(proof).texts(),
            Judgement::Undecided { doubt, .. } => vec![self.doubt(doubt).into()],
        }
    }

    fn examples(doubt: &Doubt) -> Vec<Vec<Cell>> {
        if let Doubt::Loose { example, .. } = doubt {
            example.iter().cloned().collect()
        } else {
            Vec::new()
        }
    }

    fn uses_colours(Argument { program, certificate, .. }: &Argument) -> bool {
        match certificate {
            Certificate::Weights { weights, .. } => {
                weights[..program.uncounted()].windows(2).any(|two| two[0] != two[1])
            }
            Certificate::Regions { regions, .. } => !regions.is_empty(),
            Certificate::Marked(cells) => !cells.is_empty(),
        }
    }

    /// The targets that are still bare, or else the cells with nothing on them.
    fn counted_cells(&self) -> Vec<Cell> {
        let counts = |&cell: &Cell| match self.goal() {
            Goal::Cover | Goal::Guard => self.is_bare(cell),
            Goal::Beetles => !self.is_reached(cell),
            _ => self.load(cell) == 0,
        };
        self.cells().iter().copied().filter(counts).collect()
    }

    fn seeks_record(&self) -> bool {
        !self.is_all_counted()
    }
}

impl Place {
    /// What follows a number that leaves out what is on the board.
    fn more(&self) -> &'static str {
        if self.placed().is_empty() || self.goal() == Goal::Beetles {
            ""
        } else {
            " besides those on the board"
        }
    }

    fn conclusion(&self, record: Record) -> String {
        record.conclusion(if self.goal().is_most() { "the most" } else { "the fewest" })
    }

    /// The sentence that states a bound, after any "So".
    fn bound_in_words(&self, bound: u32) -> String {
        let (number, more) = (self.name_number(bound), self.more());
        match self.goal() {
            Goal::Pack | Goal::Peace => format!("there is room for at most {number}{more}"),
            Goal::Beetles => format!("there will be at least {number}"),
            _ => format!("it takes at least {number}{more}"),
        }
    }

    fn doubt(&self, doubt: &Doubt) -> String {
        let (bound, best, example) = match doubt {
            Doubt::Won => return NOTHING_TO_PROVE.into(),
            Doubt::TooIntricate => return TOO_INTRICATE.into(),
            Doubt::Loose { bound, best, example } => (*bound, *best, example),
        };
        let verdict = match best {
            _ if self.is_all_counted() => return "No way was found to count on these colours that leaves the pieces too little room.".into(),
            Some(best) => format!("But the best arrangement found has {best}, so that does not settle it."),
            None => "But no arrangement was found at all, so that does not settle it.".into(),
        };
        let example = match (example, self.goal()) {
            (None, _) => "",
            (_, Goal::Pack) => " The framed piece covers too little of your paint.",
            (_, Goal::Cover) => " The framed piece covers too much of your paint.",
            _ => " A guard on the framed cell sees too much of your paint.",
        };
        format!(
            "The best count found on these colours shows that {}. {verdict}{example}",
            self.bound_in_words(bound)
        )
    }
}

/// How a proof opens, unless the colours are the reader's or there are none. `marked` are the cells that count.
fn colouring(
    game: &Place,
    argument: &Argument,
    picture: &Picture,
    marked: &[Cell],
) -> Option<String> {
    let (is_apart, pattern) = (game.rules().is_apart, picture.in_words(game.board()));
    match picture {
        _ if argument.is_painted => None,
        Picture::Plain | Picture::Numbers(_) => None,
        _ if is_apart => Some("Colour them as shown.".into()),
        _ if pattern.is_some() => pattern,
        _ if (1..=12).contains(&marked.len()) && colours_on(picture, marked).len() == 1 => Some(
            format!("Colour {} {}.", game.board().name_cells(marked), chips_on(picture, marked)),
        ),
        _ => Some("Colour the cells as shown.".into()),
    }
}

fn colours_on(picture: &Picture, cells: &[Cell]) -> Vec<u8> {
    (0..crate::Painting::COLOURS)
        .filter(|&colour| cells.iter().any(|&cell| picture.colour(cell) == Some(colour)))
        .collect()
}

/// Such as "blue or orange".
fn chips_on(picture: &Picture, cells: &[Cell]) -> String {
    alternatives(colours_on(picture, cells).into_iter().map(Chip))
}

fn marked(game: &Place, argument: &Argument, marked: &[u32], picture: &Picture) -> Telling {
    let (program, idea) =
        (&argument.program, "Colour some cells so that few beetles can land on them.".into());
    let (cells, sources) = (program.cells_of(marked), program.cells_of(&program.sources(marked)));
    if cells.len() <= sources.len() {
        return Telling {
            idea,
            steps: vec![Step::new(Rung::Tally, "There cannot be fewer than no empty cells.")],
        };
    }
    let (chips, bound) = (chips_on(picture, &cells), (cells.len() - sources.len()) as u32);
    let mut steps = Vec::from_iter(
        colouring(game, argument, picture, &cells).map(|text| Step::new(Rung::Colouring, text)),
    );
    let (count, from) = (counted(sources.len() as u64, "beetle"), chips_on(picture, &sources));
    let is_other = colours_on(picture, &sources)
        .iter()
        .all(|colour| !colours_on(picture, &cells).contains(colour));
    let law = match sources.len() {
        0 => format!("No step lands on {chips}."),
        _ if is_other => format!(
            "A step lands on {chips} only from {from}, so at most {count} can end on {chips}."
        ),
        _ => format!("Only {count} can step onto {chips}."),
    };
    steps.extend([
        Step::new(Rung::Move, law).lighting(Light::few(sources)),
        Step::new(
            Rung::Tally,
            format!("The board has {} on {chips}.", counted(cells.len() as u64, "cell")),
        )
        .lighting(Light::few(cells)),
        Step::new(Rung::Conclusion, format!("So {}.", game.bound_in_words(bound))),
    ]);
    Telling { idea, steps }
}
