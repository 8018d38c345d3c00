//! The only way from a claim about every size to a theorem that may be shown.

use super::{Class, Grid, Kit, Making, Progression, Sweeps, Theorem, Witness, blocks_of};
use crate::{Exhausted, Meter};
use alloc::{collections::BTreeSet, vec, vec::Vec};

/// The work of replaying one cell, and of one class's arithmetic.
const REPLAY_WORK: usize = 40;
const CLASS_WORK: usize = 1000;

/// Why a theorem is rejected. The numbers are places in its lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Flaw {
    #[error("its form or its classes are malformed, or too many to check")]
    Malformed,
    #[error("block {0} is not covered")]
    Block(usize),
    #[error("some piece breaks colouring {0}")]
    Colouring(usize),
    #[error("the witness of class {0} does not settle it")]
    Class(usize),
    #[error("no class holds {} × {}", .0[0], .0[1])]
    Gap([i32; 2]),
    #[error("two classes disagree about {} × {}", .0[0], .0[1])]
    Overlap([i32; 2]),
    #[error("its statement is wrong about {} × {}", .0[0], .0[1])]
    Rule([i32; 2]),
    #[error("the budget ran out")]
    Exhausted,
}

impl From<Exhausted> for Flaw {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// A theorem that has passed the checker.
#[derive(Clone, Debug)]
pub struct Proved {
    pub(super) kit: Kit,
    pub(super) theorem: Theorem,
    pub(super) grid: Grid,
    /// The class of each box.
    pub(super) owners: Vec<usize>,
}

impl Proved {
    /// What was checked.
    pub fn theorem(&self) -> &Theorem {
        &self.theorem
    }

    /// The class of any size, if the form has such a board.
    pub fn class_of(&self, size @ [width, height]: [i32; 2]) -> Option<&Class> {
        let form = &self.theorem.form;
        let is_board = width.min(height) >= form.least() && (!form.is_square || width == height);
        is_board.then(|| &self.theorem.classes[self.owners[self.grid.index(size)]])
    }

    /// Whether no class is open.
    pub fn is_whole(&self) -> bool {
        self.theorem.classes.iter().all(|class| class.witness != Witness::Open)
    }
}

impl Theorem {
    /// Checks every witness in exact arithmetic, that the classes hold every size, and the statement.
    pub async fn check(self, kit: &Kit, meter: &Meter) -> Result<Proved, Flaw> {
        let grid = self.grid()?;
        let owners = self.owners(grid)?;
        self.check_witnesses(kit, meter).await?;
        let proved = Proved { kit: kit.clone(), theorem: self, grid, owners };
        if let Some(rule) = &proved.theorem.rule {
            let finer = Some(rule.refine(grid)).filter(|grid| grid.end() <= Grid::MOST_LINES);
            for sides in finer.ok_or(Flaw::Malformed)?.boxes() {
                meter.spend(REPLAY_WORK).await?;
                let size = sides.map(|side| side.first);
                let verdict = proved.class_of(size).and_then(|class| class.witness.is_possible());
                if rule.holds(size) != (verdict == Some(true)) {
                    return Err(Flaw::Rule(size));
                }
            }
        }
        Ok(proved)
    }

    /// The coarsest grid that holds its classes.
    pub fn grid(&self) -> Result<Grid, Flaw> {
        let (form, least) = (&self.form, self.form.least());
        let lines = || self.classes.iter().flat_map(|class| class.sides);
        let grid = lines().fold(Grid::new(form, least, 1), Grid::holding);
        let are_holes_sound = form.holes.iter().all(|hole| form.is_square && hole.t == 0)
            && BTreeSet::from_iter(&form.holes).len() == form.holes.len();
        let is_sound = are_holes_sound
            && grid.end() <= Grid::MOST_LINES
            && lines().all(|Progression { first, step }| first >= least && step >= 0)
            && self.classes.iter().all(|class| !form.is_square || class.sides[0] == class.sides[1]);
        is_sound.then_some(grid).ok_or(Flaw::Malformed)
    }

    /// The class of each box of its grid.
    pub fn owners(&self, grid: Grid) -> Result<Vec<usize>, Flaw> {
        let sizes = Vec::from_iter(grid.boxes().iter().map(|sides| sides.map(|side| side.first)));
        let mut owners = vec![None; sizes.len()];
        for (number, class) in self.classes.iter().enumerate() {
            for at in grid.within(class.sides) {
                let owner = &self.classes[*owners[at].get_or_insert(number)];
                if owner.witness.is_possible() != class.witness.is_possible() {
                    return Err(Flaw::Overlap(sizes[at]));
                }
            }
        }
        owners.into_iter().zip(sizes).map(|(owner, size)| owner.ok_or(Flaw::Gap(size))).collect()
    }

    /// Checks that each witness settles its own class, and nothing more. The classes must be well formed.
    pub async fn check_witnesses(&self, kit: &Kit, meter: &Meter) -> Result<(), Flaw> {
        let (form, mut built) = (&self.form, BTreeSet::new());
        for (number, block) in self.blocks.iter().enumerate() {
            if let Making::Pieces(pieces) = &block.making {
                meter.spend(REPLAY_WORK * pieces.iter().map(Vec::len).sum::<usize>()).await?;
            }
            block.is_sound(kit, &built).then_some(()).ok_or(Flaw::Block(number))?;
            built.insert(block.size);
        }
        if let Some(number) = self.colourings.iter().position(|scores| !scores.suits(kit)) {
            return Err(Flaw::Colouring(number));
        }
        let mut sweeps = Sweeps::new(kit, form);
        for (number, &Class { sides, ref witness }) in self.classes.iter().enumerate() {
            meter.spend(CLASS_WORK).await?;
            let is_settled = match *witness {
                Witness::Built => {
                    form.holes.is_empty()
                        && blocks_of(sides).iter().all(|size| built.contains(size))
                }
                Witness::Stretched(ref stretch) => stretch.covers(kit, form, sides[0]),
                Witness::NoRoom => !kit.has_room(sides),
                Witness::Colouring(at) => {
                    self.colourings.get(at).is_some_and(|scores| scores.rules_out(form, sides))
                }
                Witness::Band(band) => sweeps.rule_out(band, sides, meter).await?,
                Witness::Open => true,
            };
            is_settled.then_some(()).ok_or(Flaw::Class(number))?;
        }
        Ok(())
    }
}
