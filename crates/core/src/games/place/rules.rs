//! What is placed, and what for.

use crate::cover::{Motions, Piece};
use crate::{Board, CellSet, SetupError, Steps, Tiling, placing};
use alloc::vec::Vec;

/// What is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The most pieces that fit.
    Pack,
    /// The fewest pieces that cover the targets.
    Cover,
    /// The fewest marks that meet every place for a piece.
    Block,
    /// The most cells of which none is a step from another.
    Peace,
    /// The fewest guards with every target under one or a step from one.
    Guard,
    /// The fewest empty cells after each cell's beetle has stepped once.
    Beetles,
}

impl Goal {
    /// Each with its name in a scene.
    pub const ALL: [(&str, Self); 6] = [
        ("pack", Self::Pack),
        ("cover", Self::Cover),
        ("block", Self::Block),
        ("peace", Self::Peace),
        ("guard", Self::Guard),
        ("beetles", Self::Beetles),
    ];

    /// Whether more is better.
    pub fn is_most(self) -> bool {
        matches!(self, Self::Pack | Self::Peace)
    }

    /// Whether a move lays a piece.
    pub fn lays_pieces(self) -> bool {
        matches!(self, Self::Pack | Self::Cover)
    }

    /// Whether it is about pieces. Otherwise it is about steps.
    pub fn has_pieces(self) -> bool {
        self.lays_pieces() || self == Self::Block
    }

    /// Whether some cells may be singled out as targets.
    pub fn has_targets(self) -> bool {
        matches!(self, Self::Cover | Self::Guard)
    }
}

/// All that a game is, apart from its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What is asked for.
    pub goal: Goal,
    /// The kinds of piece.
    pub pieces: Vec<Piece>,
    /// How they may be turned.
    pub motions: Motions,
    /// What a step is.
    pub steps: Steps,
    /// The cells to be covered or guarded, unless that is all of them.
    pub targets: Option<CellSet>,
    /// The most pieces on one cell.
    pub depth: u32,
    /// Whether pieces may not touch, even at a corner.
    pub is_apart: bool,
    /// Whether a guard guards its own cell.
    pub has_itself: bool,
}

impl Rules {
    /// The greatest depth, and the greatest count of a piece.
    pub const LARGEST: i32 = 10_000;

    /// With no pieces, and every choice as usual.
    pub fn new(goal: Goal, tiling: Tiling) -> Self {
        let ((pieces, steps, targets), motions) = (Default::default(), Motions::usual(tiling));
        Self { goal, pieces, motions, steps, targets, depth: 1, is_apart: false, has_itself: true }
    }

    /// The same for another goal, without what that has no use for.
    #[must_use]
    pub fn for_goal(mut self, goal: Goal, tiling: Tiling) -> Self {
        let usual = Self::new(goal, tiling);
        match goal.has_pieces() {
            true => self.steps = usual.steps,
            false => (self.pieces, self.motions) = (usual.pieces, usual.motions),
        }
        if !goal.lays_pieces() {
            self.pieces.iter_mut().for_each(|piece| piece.count = None);
            self.depth = 1;
        }
        self.targets = self.targets.filter(|_| goal.has_targets());
        self.is_apart &= goal == Goal::Pack;
        self.has_itself |= goal != Goal::Guard;
        Self { goal, ..self }
    }

    /// Whether pieces can be kept from touching on a board.
    pub fn may_be_apart(board: &Board) -> bool {
        board.tiling().is_cube() || board.tiling() == Tiling::SQUARE && board.wrap().is_none()
    }

    pub(super) fn check(&self, board: &Board) -> Result<(), SetupError> {
        let used = self.clone().for_goal(self.goal, board.tiling());
        let is_flat = Self::may_be_apart(board);
        let faults = [
            (
                self.goal.has_pieces() && self.pieces.is_empty(),
                "pieces",
                "this goal needs at least one piece",
            ),
            (
                used.pieces.len() != self.pieces.len(),
                "pieces",
                "only pack, cover and block have pieces",
            ),
            (used.pieces != self.pieces, "counts", "only pack and cover have counts"),
            (used.steps != self.steps, "steps", "only peace, guard and beetles have steps"),
            (used.depth != self.depth, "depth", "only pack and cover have a depth"),
            (used.targets != self.targets, "targets", "only cover and guard have targets"),
            (used.has_itself != self.has_itself, "itself", "it goes only with the goal guard"),
            (used.is_apart != self.is_apart, "apart", "it goes only with the goal pack"),
            (
                self.is_apart && !is_flat,
                "apart",
                "it needs a board of squares or cubes with no glued edges",
            ),
            (
                self.is_apart && self.depth > 1,
                "apart",
                "pieces that may not touch cannot lie on each other",
            ),
        ];
        if let Some((_, key, cause)) = faults.into_iter().find(|fault| fault.0) {
            return Err(SetupError::new(key, cause));
        }
        if let Some(stray) = self
            .targets
            .iter()
            .flat_map(CellSet::unordered)
            .filter(|&cell| !board.contains(cell))
            .min()
        {
            return Err(SetupError::stray("targets", board, stray));
        }
        placing::check(board, self.pieces.iter().map(|piece| piece.shape.cells().len()).sum())?;
        self.steps.check(board)
    }
}
