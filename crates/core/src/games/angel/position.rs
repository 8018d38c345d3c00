//! Positions and legal moves.

use super::bowditch::{FATAL_HIT, Phantom};
use super::counts::Counts;
use super::heuristics::Pocket;
use super::lattice::{Heading, ORIGIN, Run, Window, around, distance};
use super::pen::Pen;
use super::sheet::Layer;
use super::strategy::Strategy;
use super::{Overlay, Refusal, Rules, SetupError, Variant};
use crate::{Board, Cell, Game, Tiling};
use alloc::{rc::Rc, string::String, vec::Vec};

/// A position of the angel game. The devil is [`Side::First`](crate::Side::First).
///
/// A clone takes the same short time however long the game is.
#[derive(Clone, Debug, PartialEq)]
pub struct Angel {
    pub(super) rules: Rules,
    pub(super) square: Cell,
    /// Her last few squares before this one, the oldest first.
    pub(super) recent: [Cell; 4],
    pub(super) turns: u64,
    /// The moves that the devil has before she flies again.
    pub(super) devil_moves: u8,
    pub(super) is_over: bool,
    /// Whether the devil has a strategy and has ever played something else.
    pub(super) has_strayed: bool,
    block_count: u64,
    pub(super) blocks: Layer,
    /// The squares that a nice devil may not block, kept also when niceness is off.
    spared: Layer,
    /// In Bowditch's games, the hits on each cell.
    pub(super) hits: Counts,
    pub(super) phantom: Option<Phantom>,
    pub(super) pen: Pen,
    pub(super) pocket: Pocket,
    pub(super) strategy: Strategy,
    board: Rc<Board>,
}

impl Angel {
    /// How many king steps from the angel a block may go.
    pub const BLOCK_RANGE: i32 = 1000;

    /// Sets up a game, with the angel on `[0, 0]` and the devil to move.
    pub fn new(rules: Rules) -> Result<Self, SetupError> {
        rules.check()?;
        let mut spared = Layer::default();
        if rules.variant == Variant::NiceDevil {
            spared.insert(ORIGIN);
        }
        Ok(Self {
            rules,
            square: ORIGIN,
            recent: [4, 3, 2, 1].map(|south| ORIGIN.shifted(0, south)),
            turns: 0,
            devil_moves: rules.devil_moves(1),
            is_over: false,
            has_strayed: false,
            block_count: 0,
            blocks: Layer::default(),
            spared,
            hits: Counts::default(),
            phantom: (rules.variant == Variant::FiveHits).then(Phantom::new),
            pen: Pen::default(),
            pocket: Pocket::new(rules.power as i32),
            strategy: Strategy::new(rules),
            board: Rc::new(Board::plane(Tiling::SQUARE)),
        })
    }

    /// The rules that it was set up with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the angel stands.
    pub fn square(&self) -> Cell {
        self.square
    }

    /// Where she stands, and then where she lands in these legal moves from here.
    #[doc(hidden)]
    pub fn route(&self, moves: &[Option<Cell>]) -> Vec<Cell> {
        let (mut route, mut next) = (alloc::vec![self.square], usize::from(self.devil_moves));
        while let Some(&Some(landing)) = moves.get(next) {
            route.push(landing);
            next += 1 + usize::from(self.rules.devil_moves(self.turns + route.len() as u64));
        }
        route
    }

    /// How many times she has moved.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// How many moves the devil has before hers: 0 on her turn, and 2 with a spare block in hand.
    pub fn devil_moves(&self) -> u8 {
        self.devil_moves
    }

    /// How many squares are blocked.
    pub fn block_count(&self) -> u64 {
        self.block_count
    }

    /// Whether a square is blocked. In the five-hit game, whether it is dead.
    pub fn is_blocked(&self, square: Cell) -> bool {
        self.blocks.contains(square)
    }

    /// The blocks on view.
    pub fn blocks_in(&self, window: Window) -> Vec<Run> {
        window.runs(&|first| self.blocks.word(first))
    }

    /// The free squares on view that a nice devil may not block. With niceness off they are still
    /// given, to show where the devil has to break the rule. In the other variants there are none.
    pub fn spared_in(&self, window: Window) -> Vec<Run> {
        window.runs(&|first| self.spared.word(first) & !self.blocks.word(first))
    }

    /// The squares that she could fly to as the blocks stand, in reading order.
    pub fn landings(&self) -> Vec<Cell> {
        self.each_landing().collect()
    }

    /// Whether the devil could block or hit a square, were it his turn.
    pub fn can_block(&self, square: Cell) -> bool {
        self.check_block(square).is_ok()
    }

    pub(super) fn power(&self) -> i32 {
        self.rules.power as i32
    }

    pub(super) fn is_five_hits(&self) -> bool {
        self.rules.variant == Variant::FiveHits
    }

    fn each_landing(&self) -> impl Iterator<Item = Cell> {
        around(self.square, self.power()).filter(|&square| self.check_landing(square).is_ok())
    }

    fn check_square(&self, square: Cell) -> Result<(), Refusal> {
        if square.t != 0 || !square.is_within_limit() {
            Err(Refusal::NotASquare)
        } else if self.blocks.contains(square) && !self.is_five_hits() {
            Err(Refusal::Blocked(square))
        } else {
            Ok(())
        }
    }

    fn check_landing(&self, square: Cell) -> Result<(), Refusal> {
        self.check_square(square)?;
        let (distance, power) = (distance(square, self.square) as u32, self.rules.power);
        if distance == 0 {
            Err(Refusal::MustMove)
        } else if self.is_five_hits() {
            self.check_step(square)
        } else if distance > power {
            Err(Refusal::OutOfReach { distance, power })
        } else if self.rules.variant == Variant::Fool && square.y >= self.square.y {
            Err(Refusal::MustAdvance)
        } else {
            Ok(())
        }
    }

    fn check_step(&self, cell: Cell) -> Result<(), Refusal> {
        match Heading::between(self.square, cell).step(self.square) {
            neighbour if neighbour != cell => Err(Refusal::NotASideStep),
            _ if self.blocks.contains(cell) => Err(Refusal::Dead(cell)),
            _ => Ok(()),
        }
    }

    /// In the five-hit game the devil may hit any cell, even hers or a dead one.
    fn check_block(&self, square: Cell) -> Result<(), Refusal> {
        self.check_square(square)?;
        let distance = distance(square, self.square);
        if distance == 0 && !self.is_five_hits() {
            Err(Refusal::UnderTheAngel)
        } else if distance > Self::BLOCK_RANGE {
            let refusal =
                if self.is_five_hits() { Refusal::HitTooFar } else { Refusal::BlockTooFar };
            Err(refusal(distance as u32))
        } else if self.rules.is_nice() && self.spared.contains(square) {
            Err(Refusal::NotNice)
        } else if self.strategy.is_too_large() {
            Err(Refusal::TooLarge)
        } else {
            Ok(())
        }
    }

    fn play_devil(&mut self, block: Option<Cell>) -> Result<(), Refusal> {
        block.map_or(Ok(()), |square| self.check_block(square))?;
        let mut strays = matches!(&self.strategy, Strategy::Fence(fence) if !fence.allows(block, self.square, &self.blocks));
        let hit = block.map(|square| self.cell_of(square));
        let hit =
            hit.filter(|&cell| self.rules.variant.has_hits() && self.hits.of(cell) < FATAL_HIT);
        hit.into_iter().for_each(|cell| self.hits.add(cell));
        let block = match self.rules.variant {
            Variant::FiveHits => hit.filter(|&cell| self.hits.of(cell) == FATAL_HIT),
            _ => block,
        };
        if let Some(square) = block {
            self.blocks.insert(square);
            self.block_count += 1;
            let may_confine = self.pen.add(square, &self.blocks, self.power());
            self.is_over = self.rules.is_nice() && may_confine && self.pen.confines(self.square);
        }
        self.is_over = self.is_over || self.each_landing().next().is_none();
        self.devil_moves -= 1;
        match &mut self.strategy {
            Strategy::Kloster(kloster) => kloster.answer(block, &self.blocks),
            Strategy::Bowditch(region) => region.answer(hit, &self.hits),
            Strategy::Wall(wall) => strays = wall.shortfall(self.square, &self.blocks) > 0,
            _ => {}
        }
        self.has_strayed |= strays && !self.is_over;
        Ok(())
    }

    fn play_angel(&mut self, landing: Cell) -> Result<(), Refusal> {
        self.check_landing(landing)?;
        if self.rules.variant == Variant::NiceDevil {
            around(self.square, self.power()).for_each(|square| self.spared.insert(square));
        }
        self.follow(landing);
        self.phantom.iter_mut().for_each(|phantom| phantom.step(&self.blocks));
        let [_, first, second, third] = self.recent;
        (self.recent, self.square) = ([first, second, third, self.square], landing);
        self.turns += 1;
        self.devil_moves = self.rules.devil_moves(self.turns + 1);
        self.pocket.watch(landing, self.power(), self.turns);
        Ok(())
    }
}

impl Game for Angel {
    const NAME: &str = "angel";
    /// Opening a scene replays its strategy, which for a longer game could take too much time and memory.
    const MOST_MOVES: usize = 100_000;

    type Overlay = Overlay;
    /// A block, a hit or a landing. `None` is the devil's pass.
    type Move = Option<Cell>;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.board
    }

    fn question(&self) -> String {
        super::explain::question(self.rules)
    }

    fn play(&mut self, action: &Option<Cell>) -> Result<(), Refusal> {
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
