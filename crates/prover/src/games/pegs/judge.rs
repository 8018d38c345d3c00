//! What a colouring that the reader painted can prove.

use super::ledger::{Finish, Gap, Ledger};
use super::listed::ListedBoard;
use super::solve::checked;
use crate::algebra::numbers::{modulus, number};
use num_bigint::BigInt;
use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::pegs::argument::{Argument, Doubt, Parities, Scoring};
use tileproof_core::pegs::{Jump, Pegs};
use tileproof_core::proof::{Judgement, Picture, Proof};
use tileproof_core::{Cell, Exhausted, Game, Meter, Painting};

/// The work of looking at the jumps from one cell.
const CELL_WORK: usize = 600;

/// Whether counting the pegs on each colour shows that the goal cannot be reached.
///
/// Unpainted cells have colour 0. Every way to score the colours is considered, by remainders and
/// by inequalities.
pub async fn judge_colouring(
    position: &Pegs,
    painting: &Painting,
    meter: &Meter,
) -> Judgement<Pegs> {
    let colour = |cell| painting.colour(cell).unwrap_or(0);
    let mut tally = BTreeMap::new();
    position
        .pegs()
        .sorted()
        .into_iter()
        .for_each(|peg| *tally.entry(colour(peg)).or_insert(0) += 1);
    let trial = async {
        if position.is_won() {
            return Ok::<_, Exhausted>(Err(Doubt::Won));
        }
        let listed = ListedBoard::new(position, meter).await?;
        let census = Census::new(position, painting, listed.as_ref(), meter).await?;
        census.colours.iter().for_each(|&colour| _ = tally.entry(colour).or_insert(0));
        let verdict = census.verdict(listed, meter).await?;
        Ok(verdict.map_err(|gap| census.doubt(gap)))
    };
    let verdict = trial.await.unwrap_or(Err(Doubt::TooIntricate));
    let tally = tally.into_iter().collect();
    match verdict {
        Ok(mut proof) => {
            proof.tally = tally;
            Judgement::Proves(proof)
        }
        Err(doubt) => Judgement::Undecided { doubt, picture: Picture::Plain, tally },
    }
}

/// The colours on the board, and those that a jump can touch.
struct Census<'a> {
    position: &'a Pegs,
    painting: &'a Painting,
    /// In increasing order. Each has a column of the ledger.
    colours: Vec<u8>,
    /// The colours from, over and to, with the best such jump to show, if one was seen.
    kinds: BTreeMap<[u8; 3], Option<Jump>>,
    /// On a board that is finite but not listed, some of the kinds may fit nowhere.
    is_exact: bool,
}

impl<'a> Census<'a> {
    async fn new(
        position: &'a Pegs,
        painting: &'a Painting,
        listed: Option<&ListedBoard>,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let board = position.board();
        let is_exact = listed.is_some() || board.tile_count().is_none();
        let mut census =
            Self { position, painting, colours: vec![], kinds: BTreeMap::new(), is_exact };
        let sample =
            listed.map_or_else(|| sample(position, painting), |listed| listed.cells.clone());
        // A hole in one repeat says nothing about the others.
        let counts_anyway = listed.is_none() && painting.repeat().is_some();
        let mut colours = BTreeSet::new();
        for &cell in sample.iter().filter(|&&cell| counts_anyway || board.contains(cell)) {
            meter.spend(CELL_WORK).await?;
            colours.insert(census.colour(cell));
            for jump in position.lines_from(cell) {
                let fits = jump.iter().all(|&cell| board.contains(cell));
                if fits || counts_anyway {
                    let kind = jump.map(|cell| census.colour(cell));
                    let best = census.kinds.entry(kind).or_default();
                    if fits && (best.is_none() || position.check(&jump).is_ok()) {
                        *best = Some(jump);
                    }
                }
            }
        }
        if listed.is_none() && painting.repeat().is_none() {
            colours.insert(0);
            census.kinds.entry([0; 3]).or_default();
        }
        census.colours = colours.into_iter().collect();
        Ok(census)
    }

    fn colour(&self, cell: Cell) -> u8 {
        self.painting.colour(cell).unwrap_or(0)
    }

    fn column(&self, colour: u8) -> usize {
        self.colours.binary_search(&colour).unwrap_or(0)
    }

    async fn verdict(
        &self,
        listed: Option<ListedBoard>,
        meter: &Meter,
    ) -> Result<Result<Proof<Pegs>, Gap>, Exhausted> {
        let column = |cell| self.column(self.colour(cell));
        let mut ledger = Ledger::new(self.position, self.colours.len(), column)?;
        self.kinds.keys().try_for_each(|kind| ledger.allow(kind.map(|at| self.column(at))))?;
        let found = match parities(&mut ledger, meter).await? {
            Some(found) => found,
            None => match ledger.rule_out(ledger.finishes.clone(), meter).await? {
                Ok(found) => found,
                Err(gap) => return Ok(Err(gap)),
            },
        };
        let argument = self.flips(&ledger).unwrap_or_else(|| self.scores(&found));
        let proof = Proof::new(argument, Picture::Plain);
        let Some(mut listed) = listed else { return Ok(Ok(proof)) };
        let unfold = |(Certificate { weights, rule }, _): &(Certificate, _)| {
            listed.weigh(rule.clone(), |cell| weights[column(cell)].clone())
        };
        let certificates: Vec<_> = found.iter().map(unfold).collect();
        let Some(proof) = listed.certify(proof, &certificates, meter).await? else {
            return Ok(Err(Gap::default()));
        };
        Ok(checked(self.position, proof).await.ok_or(Gap::default()))
    }

    /// The classic argument, if this is such a colouring.
    fn flips(&self, ledger: &Ledger) -> Option<Argument> {
        let colours = <[u8; 3]>::try_from(&self.colours[..]).ok()?;
        let counts = [0, 1, 2].map(|column| ledger.start[column].unsigned_abs());
        self.kinds.keys().all(is_mixed).then_some(())?;
        let parities =
            Parities::against(self.position.goal(), colours, counts, |at| self.colour(at));
        parities.map(Argument::PaintedParity)
    }

    fn scores(&self, found: &[(Certificate, Vec<Finish>)]) -> Argument {
        if found.is_empty() {
            return Argument::NoCells;
        }
        let scoring = |(Certificate { weights, rule }, _): &(Certificate, _)| Scoring {
            modulus: modulus(rule),
            scores: self.colours.iter().copied().zip(weights.iter().map(number)).collect(),
        };
        Argument::PaintedScores {
            scorings: found.iter().map(scoring).collect(),
            jumps: self.kinds.keys().copied().collect(),
            wanted: self.position.goal().cells().iter().map(|&cell| self.colour(cell)).collect(),
        }
    }

    /// A jump that misses a colour spoils the usual argument, so it comes first.
    fn example(&self) -> Option<Jump> {
        let seen = self.kinds.iter().filter_map(|(kind, &jump)| Some((kind, jump?)));
        let best =
            seen.min_by_key(|(kind, jump)| (is_mixed(kind), self.position.check(jump).is_err()));
        best.map(|(_, jump)| jump)
    }

    fn doubt(&self, gap: Gap) -> Doubt {
        Doubt::Agrees {
            example: self.example().map(|jump| (jump, jump.map(|at| self.colour(at)))),
            flips_all: self.colours.len() == 3 && self.kinds.keys().all(is_mixed),
            is_certain: self.is_exact && gap.no_colouring && gap.no_inequality,
        }
    }
}

fn is_mixed(&[from, over, to]: &[u8; 3]) -> bool {
    from != over && over != to && from != to
}

/// On a board that is not listed, cells from which every kind of jump that touches paint starts.
fn sample(position: &Pegs, painting: &Painting) -> Vec<Cell> {
    let pegs = position.pegs().sorted();
    let middle = pegs.get(pegs.len() / 2).copied().unwrap_or_default();
    let mut cells = BTreeSet::new();
    if let Some([w, h]) = painting.repeat() {
        let row = |y: u8| (0..w).map(move |x| middle.shifted(x.into(), y.into()));
        cells.extend((0..h).flat_map(row));
    } else {
        let tiles = painting.tiles().map(|tile| tile.0).chain([middle]);
        cells.extend(tiles.flat_map(|tile| position.lines_from(tile)).flatten());
    }
    cells.into_iter().collect()
}

/// The plainest scores: 1 on some colours and 0 on the rest, for the parity of the total.
async fn parities(
    ledger: &mut Ledger,
    meter: &Meter,
) -> Result<Option<Vec<(Certificate, Vec<Finish>)>>, Exhausted> {
    let columns = ledger.start.len();
    let mut choices: Vec<u32> = (1..1 << columns).collect();
    choices.sort_by_key(|choice| choice.count_ones());
    let (mut open, mut found) = (ledger.finishes.clone(), vec![]);
    for choice in choices {
        let weights = (0..columns).map(|column| BigInt::from(choice >> column & 1)).collect();
        let certificate = Certificate { weights, rule: Rule::MultipleOf(2.into()) };
        let struck = ledger.strike(&certificate, &mut open, meter).await?;
        found.extend((!struck.is_empty()).then_some((certificate, struck)));
    }
    Ok(open.is_empty().then_some(found))
}
