//! The jumps that fit on the board, sorted into the few kinds that a proof tells apart.

use crate::games::pegs::{Jump, Pegs};
use crate::proof::Way;
use crate::{Cell, Game};
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// The most cells on a board whose jumps are all looked at.
const MOST_COUNTED: usize = 10_000;
/// On a larger board, how many cells round each landmark are searched for examples.
const SAMPLE: usize = 60;

/// Some jumps that fit on the board, whether or not they are legal now.
pub(super) struct Jumps<'a> {
    position: &'a Pegs,
    found: Vec<Jump>,
    /// Whether the board has no others.
    is_all: bool,
}

impl<'a> Jumps<'a> {
    /// Every jump, unless the board is too large.
    pub(super) fn all(position: &'a Pegs) -> Option<Self> {
        Some(Self::from_cells(position, position.board().cells(MOST_COUNTED)?, true))
    }

    /// Every jump, or else those near some cells.
    pub(super) fn round(position: &'a Pegs, landmarks: impl IntoIterator<Item = Cell>) -> Self {
        Self::all(position).unwrap_or_else(|| {
            let near = |cell| position.board().tiles_near(Some(cell), SAMPLE);
            Self::from_cells(position, landmarks.into_iter().flat_map(near).collect(), false)
        })
    }

    fn from_cells(position: &'a Pegs, cells: Vec<Cell>, is_all: bool) -> Self {
        let fits = |jump: &Jump| jump.iter().all(|&cell| position.board().contains(cell));
        let found = cells.into_iter().flat_map(|cell| position.lines_from(cell)).filter(fits);
        Self { position, found: found.collect(), is_all }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Jump> {
        self.found.iter().copied()
    }

    /// A way for each kind of jump, of which there are at most `kinds` in a strip. A sample that
    /// shows fewer may have missed one, and gives no strip.
    pub(super) fn ways<K: Ord>(
        &self,
        kinds: usize,
        kind: impl Fn(Jump) -> K,
        label: impl Fn(&K) -> String,
    ) -> Vec<Way> {
        let mut sorted: BTreeMap<K, Vec<Jump>> = BTreeMap::new();
        self.iter().for_each(|jump| sorted.entry(kind(jump)).or_default().push(jump));
        if sorted.len() > kinds || !self.is_all && sorted.len() < kinds {
            return Vec::new();
        }
        let mut taken = Vec::new();
        let way = |(kind, jumps): (&K, &Vec<Jump>)| {
            let &example = jumps.iter().min_by_key(|&jump| {
                (jump.iter().any(|cell| taken.contains(cell)), self.position.check(jump).is_err())
            })?;
            taken.extend(example);
            let places = self.is_all.then_some(jumps.len() as u64);
            Some(Way { cells: example.into(), is_move: true, label: label(kind).into(), places })
        };
        sorted.iter().filter_map(way).collect()
    }
}
