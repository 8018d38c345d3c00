//! Positions and legal moves.

use super::Point;
use super::blocks::Blocks;
use super::cubes::{distance, enclosing};
use super::escort::Escort;
use crate::angel::Standing;
use crate::{Board, Cell, Cuboid, Game, Tiling, grouped};
use alloc::{rc::Rc, string::String};

/// A position of the angel game in space. The devil is [`Side::First`](crate::Side::First).
///
/// A clone takes the same short time however long the game is.
#[derive(Clone, Debug, PartialEq)]
pub struct Guardians {
    pub(super) cell: Point,
    pub(super) last_cell: Point,
    pub(super) turns: u64,
    pub(super) burst: u32,
    /// The blocks that the devil may lay before she flies again.
    pub(super) devil_moves: u32,
    pub(super) is_over: bool,
    pub(super) blocks: Blocks,
    /// Once the guardians are gone, why.
    pub(super) escort: Result<Escort, Standing>,
    board: Rc<Board>,
}

/// Why a move is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("the devil has already won")]
    GameOver,
    #[error("a cell is [x, y, z], with none more than {} from 0", Cell::LIMIT)]
    NotACell,
    #[error("[{}, {}, {}] is already blocked", .0[0], .0[1], .0[2])]
    Blocked(Point),
    #[error("the devil may not block the cell that the angel is on")]
    UnderTheAngel,
    #[error("a block may go at most {most} cells from the angel, and this one is {far} away", most = grouped(Guardians::BLOCK_RANGE.into()), far = grouped(u64::from(*.0)))]
    BlockTooFar(u32),
    #[error("the angel must move to another cell: only the devil may pass")]
    MustMove,
    #[error("that cell is {0} steps away, and the angel's power is {power}", power = Guardians::POWER)]
    OutOfReach(u32),
}

/// Whose work is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// Only the cells round the angel.
    #[default]
    None,
    /// The smallest guardian's, whose parts are tiles of 6 × 6 × 6 cells.
    Level1,
    /// The next guardian's, whose parts are the cubes of level 1.
    Level2,
    /// The third guardian's.
    Level3,
}

impl Default for Guardians {
    fn default() -> Self {
        Self::new()
    }
}

impl Guardians {
    /// The most by which a flight changes each coordinate.
    pub const POWER: u32 = 11;
    /// The most by which a coordinate of a block differs from the angel's.
    pub const BLOCK_RANGE: u32 = 10_000;
    /// The most blocks a turn for a devil who cheats.
    pub const MOST_BURST: u32 = 216;

    /// A game with the angel on `[0, 0, 0]` and the devil to move.
    pub fn new() -> Self {
        Self::with_burst(1)
    }

    /// A game in which the devil lays up to this many blocks a turn. More than one voids the proof.
    /// A number outside 1 to [`Self::MOST_BURST`] counts as the nearer of those.
    pub fn with_burst(burst: u32) -> Self {
        let burst = burst.clamp(1, Self::MOST_BURST);
        Self {
            cell: [0; 3],
            last_cell: [0, 0, -6],
            turns: 0,
            burst,
            devil_moves: burst,
            is_over: false,
            blocks: Blocks::default(),
            escort: Ok(Escort::new()),
            board: Rc::new(Board::plane(Tiling::SQUARE)),
        }
    }

    /// The devil's blocks a turn.
    pub fn burst(&self) -> u32 {
        self.burst
    }

    /// Where the angel stands.
    pub fn cell(&self) -> Point {
        self.cell
    }

    /// How many times she has moved.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// Whether a cell is blocked.
    pub fn is_blocked(&self, cell: Point) -> bool {
        matches!(self.check_free(cell), Err(Refusal::Blocked(_)))
    }

    /// Whether she has followed the guardians, and whether their proof applies.
    pub fn standing(&self) -> Standing {
        match self.escort {
            Err(standing) => standing,
            Ok(_) if self.burst == 1 => Standing::Guaranteed,
            Ok(_) if self.planned_landing().is_none() => Standing::Beaten,
            Ok(_) => Standing::Unguaranteed,
        }
    }

    fn check_free(&self, cell: Point) -> Result<(), Refusal> {
        if distance(cell, [0; 3]) > Cell::LIMIT as u32 {
            Err(Refusal::NotACell)
        } else if self.blocks.count(0, cell) > 0 {
            Err(Refusal::Blocked(cell))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_landing(&self, cell: Point) -> Result<(), Refusal> {
        match distance(cell, self.cell) {
            0 => Err(Refusal::MustMove),
            1..=Self::POWER => self.check_free(cell),
            far => Err(Refusal::OutOfReach(far)),
        }
    }

    pub(super) fn check_block(&self, cell: Point) -> Result<(), Refusal> {
        match distance(cell, self.cell) {
            0 => Err(Refusal::UnderTheAngel),
            1..=Self::BLOCK_RANGE => self.check_free(cell),
            far => Err(Refusal::BlockTooFar(far)),
        }
    }

    /// A landing as few king steps as can be from a cell in her reach.
    pub(super) fn landing_near(&self, aim: Point) -> Option<Point> {
        (0..=2 * Self::POWER).find_map(|far| {
            let mut near = Cuboid::around(aim, far as i32).points();
            near.find(|&cell| distance(cell, aim) == far && self.check_landing(cell).is_ok())
        })
    }

    pub(super) fn next_tile(&self) -> Option<Point> {
        self.guardian(1)?.1.get(1).copied()
    }

    /// A pass gives up the rest of the turn.
    fn play_devil(&mut self, block: Option<Point>) -> Result<(), Refusal> {
        if let Some(cell) = block {
            self.check_block(cell)?;
            self.blocks.insert(cell);
        }
        self.devil_moves = if block.is_some() { self.devil_moves - 1 } else { 0 };
        self.end_if_trapped();
        Ok(())
    }

    /// Any cell of the next tile serves the proof, since neighbouring tiles are within her reach.
    fn play_angel(&mut self, landing: Point) -> Result<(), Refusal> {
        self.check_landing(landing)?;
        let (is_planned, standing) =
            (self.next_tile() == Some(enclosing(1, landing)), self.standing());
        if let Ok(escort) = &mut self.escort {
            let outcome = match standing {
                Standing::Beaten => Err(standing),
                _ if is_planned => escort.advance(1, &self.blocks),
                _ => Err(Standing::Left),
            };
            outcome.err().into_iter().for_each(|standing| self.escort = Err(standing));
        }
        (self.last_cell, self.cell) = (self.cell, landing);
        (self.turns, self.devil_moves) = (self.turns + 1, self.burst);
        Ok(())
    }

    fn end_if_trapped(&mut self) {
        let landings = (2 * Self::POWER + 1).pow(3) - 1;
        self.is_over = self.blocks.len() >= landings && self.landing_near(self.cell).is_none();
    }
}

impl Game for Guardians {
    const NAME: &str = "angel";
    const MOST_MOVES: usize = crate::angel::Angel::MOST_MOVES;

    type Overlay = Overlay;
    /// A block or a landing. `None` is the devil's pass.
    type Move = Option<Point>;
    type Refusal = Refusal;

    /// A floor of squares, which space is stacked from.
    fn board(&self) -> &Rc<Board> {
        &self.board
    }

    fn question(&self) -> String {
        super::explain::question(self.burst)
    }

    fn play(&mut self, action: &Option<Point>) -> Result<(), Refusal> {
        if self.is_over {
            Err(Refusal::GameOver)
        } else if self.devil_moves > 0 {
            self.play_devil(*action)
        } else {
            self.play_angel(action.ok_or(Refusal::MustMove)?)
        }
    }

    fn is_won(&self) -> bool {
        self.is_over
    }
}
