//! Sentences. Each argument says what a piece covers, what the board has, and why the two clash.

mod area;
mod comparing;
mod counting;

mod scores;
mod undecided;
pub(super) mod words;

pub(super) use area::area;
pub(super) use comparing::bottleneck;
pub(super) use counting::{balanced, two_tones};
pub(super) use scores::{colour_scores, scores};
pub(super) use undecided::undecided;

use super::view::{Kind, Scope, View};
use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::{Exhausted, Meter};
use words::{bare, cells_of, copies, list};

/// The most kinds of piece, or numbers, that a sentence lists.
const MOST_LISTED: usize = 3;
/// The most numbers that a census stores.
const MOST_STORED: usize = 1 << 21;

/// How many cells of each colour the board has, and each piece can cover.
pub(super) struct Census {
    /// Such as "colour 1".
    pub(super) names: Vec<String>,
    pub(super) totals: Vec<i64>,
    /// For each kind of the view, the counts that it can cover, each with a row that does.
    pub(super) mixes: Vec<BTreeMap<Vec<i64>, usize>>,
}

impl Census {
    /// A cell's colour is an index into `names`. Any other value means that it has no colour.
    pub(super) async fn take(
        view: &View<'_>,
        colours: &[u32],
        names: Vec<String>,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let count = |counts: &mut [i64], colour: u32| {
            if let Some(count) = counts.get_mut(colour as usize) {
                *count += 1;
            }
        };
        let mut totals = vec![0; names.len()];
        colours.iter().for_each(|&colour| count(&mut totals, colour));
        let (mut mixes, mut mix, mut stored) = (Vec::new(), totals.clone(), 0);
        for kind in &view.kinds {
            let mut found = BTreeMap::new();
            for row in kind.rows.clone() {
                meter.spend(kind.size as usize + 4 * mix.len()).await?;
                mix.fill(0);
                let cells = view.problem.split(row).0;
                cells.iter().for_each(|cell| count(&mut mix, colours[cell.column as usize]));
                if !found.contains_key(&mix) {
                    found.insert(mix.clone(), row);
                    stored += mix.len() + 4;
                }
                if stored > MOST_STORED {
                    return Err(Exhausted);
                }
            }
            mixes.push(found);
        }
        Ok(Self { names, totals, mixes })
    }

    /// Every value that a measure takes on the placements of one kind.
    fn values(&self, kind: usize, measure: impl Fn(&[i64]) -> i64) -> BTreeSet<i64> {
        self.mixes[kind].keys().map(|mix| measure(mix)).collect()
    }

    fn every_mix(&self) -> impl Iterator<Item = &Vec<i64>> {
        self.mixes.iter().flat_map(BTreeMap::keys)
    }

    /// "30 cells of colour 0 and 32 of colour 1".
    fn describe(&self, counts: &[i64]) -> String {
        let part = |(at, (&count, name)): (usize, (&i64, &String))| match at {
            0 => cells_of(count, name),
            _ => format!("{} of {name}", bare(count)),
        };
        list(counts.iter().zip(&self.names).enumerate().map(part), "and")
    }
}

pub(super) fn colour_names(colours: impl IntoIterator<Item = u8>) -> Vec<String> {
    colours.into_iter().map(|colour| format!("colour {colour}")).collect()
}

/// What is said of one kind of piece: in full, and as it is said after another such claim.
#[derive(PartialEq)]
struct Claim {
    full: String,
    brief: String,
}

impl From<String> for Claim {
    fn from(full: String) -> Self {
        Self { brief: full.clone(), full }
    }
}

impl View<'_> {
    /// What to call any piece that can be laid.
    pub(super) fn any_piece(&self) -> &str {
        match &self.kinds[..] {
            [only] => &only.name.singular,
            _ if self.has_spent || !self.misfits.is_empty() => "remaining piece",
            _ => "piece",
        }
    }

    /// Opens a claim about every placement.
    fn wherever(&self) -> &'static str {
        match self.scope {
            Scope::Board => "Wherever it lies",
            Scope::Rest => "Wherever it still fits",
            Scope::Region => "Wherever it lies there",
        }
    }

    /// "each T covers 1 or 3 cells, and each square covers 2". Kinds with one claim share a clause.
    fn each(&self, verb: &str, claim: impl Fn(usize) -> Claim) -> String {
        let mut groups: Vec<(Claim, Vec<&str>)> = Vec::new();
        for (at, kind) in self.kinds.iter().enumerate() {
            let claim = claim(at);
            match groups.iter_mut().find(|group| group.0 == claim) {
                Some(group) => group.1.push(&kind.name.singular),
                None => groups.push((claim, vec![&kind.name.singular])),
            }
        }
        groups.sort_by_key(|group| group.1.len());
        let last = groups.len().saturating_sub(1);
        let clause = |(at, (claim, names)): (usize, &(Claim, Vec<&str>))| {
            let subject = match at == last {
                true if at == 0 => format!("each {}", self.any_piece()),
                true if names.len() >= MOST_LISTED => format!("any other {}", self.any_piece()),
                _ => format!("each {}", list(names, "or")),
            };
            let conjunction = if at == last && at > 0 { "and " } else { "" };
            format!(
                "{conjunction}{subject} {verb} {}",
                if at == 0 { &claim.full } else { &claim.brief }
            )
        };
        groups.iter().enumerate().map(clause).collect::<Vec<_>>().join(", ")
    }

    fn counted(&self) -> impl Iterator<Item = (&Kind, i64)> {
        self.kinds.iter().filter_map(|kind| Some((kind, kind.left?)))
    }

    /// The cells that the counted pieces cover.
    fn counted_area(&self) -> i64 {
        self.counted().map(|(kind, left)| kind.size * left).sum()
    }

    /// The counted pieces, as "15 T-tetrominoes" and "one 2 × 2 square".
    fn counted_pieces(&self) -> Vec<String> {
        let each: Vec<_> = self.counted().map(|(kind, left)| copies(left, &kind.name)).collect();
        let all: i64 = self.counted().map(|(_, left)| left).sum();
        let which = if each.len() < self.kinds.len() { "counted " } else { "" };
        if each.len() <= MOST_LISTED { each } else { vec![format!("{all} {which}pieces")] }
    }
}
