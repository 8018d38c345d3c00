//! Which strategy a game has, and whether its proof still applies.

use super::fool::Wall;
use super::king::{Fence, Stage};
use super::kloster::Kloster;
use super::runner::Runner;
use super::sheet::Layer;
use super::{Angel, Detour, Rules, Variant};
use crate::{Cell, Side};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Strategy {
    Kloster(Kloster),
    Runner(Runner),
    Fence(Fence),
    Wall(Wall),
    /// The angel's strategy is at an end, or the game never had one.
    Gone(Standing),
}

/// How a game stands with its strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It has been followed from the first move, and is proved to win.
    Guaranteed,
    /// It has been followed, but a switch lets the devil do what the proof rules out.
    Unguaranteed,
    /// The devil has used a switch to defeat it. He has yet to catch the angel.
    Beaten,
    /// Its side has played something else. That move need not have been a mistake.
    Left,
    /// There is none: the angel is a fool of power 2 or more.
    NoStrategy,
}

impl Strategy {
    pub(super) fn new(rules: Rules) -> Self {
        match (rules.variant, rules.power) {
            (Variant::Fool, 1) => Self::Wall(Wall::new()),
            (Variant::Fool, _) => Self::Gone(Standing::NoStrategy),
            (_, 1) => Self::Fence(Fence::new()),
            (Variant::NiceDevil, _) => Self::Runner(Runner::new()),
            (Variant::Plain, _) => Self::Kloster(Kloster::new()),
        }
    }

    /// Where the angel's strategy takes her next, if she has one and it gives a move.
    pub(super) fn landing(&self, blocks: &Layer) -> Option<Cell> {
        match self {
            Self::Kloster(kloster) => kloster.landing(),
            Self::Runner(runner) => runner.landing(blocks),
            _ => None,
        }
    }

    /// Takes in the angel's move.
    pub(super) fn follow(&mut self, landing: Cell, blocks: &Layer) {
        let planned = self.landing(blocks);
        match self {
            Self::Fence(fence) => fence.keep_up(landing, blocks),
            Self::Wall(wall) => wall.keep_up(landing, blocks),
            Self::Kloster(kloster) if planned == Some(landing) => kloster.advance(),
            Self::Runner(runner) if planned == Some(landing) => runner.advance(blocks),
            Self::Gone(_) => {}
            _ => {
                *self =
                    Self::Gone(if planned.is_some() { Standing::Left } else { Standing::Beaten })
            }
        }
    }
}

impl Angel {
    /// The side that the engine has a strategy for. The other side only has heuristics.
    pub fn strategist(&self) -> Option<Side> {
        match (self.rules.variant, self.rules.power) {
            (_, 1) => Some(Side::First),
            (Variant::Fool, _) => None,
            _ => Some(Side::Second),
        }
    }

    /// Whether that side has followed it, and whether its proof applies.
    pub fn standing(&self) -> Standing {
        let has_switch = self.rules.spare_every.is_some() || self.rules.is_niceness_off;
        match &self.strategy {
            Strategy::Gone(standing) => *standing,
            _ if self.has_strayed => Standing::Left,
            Strategy::Fence(_) | Strategy::Wall(_) => Standing::Guaranteed,
            Strategy::Runner(runner) if runner.has_circled => Standing::Beaten,
            _ if !has_switch => Standing::Guaranteed,
            strategy if strategy.landing(&self.blocks).is_none() => Standing::Beaten,
            _ => Standing::Unguaranteed,
        }
    }

    /// Whether the devil has only routine left, so that a page may offer to fast-forward: the
    /// king's posts are up and he has kept to his strategy, or she is walled in.
    pub fn is_decided(&self) -> bool {
        let has_posts = match &self.strategy {
            Strategy::Fence(fence) => {
                !matches!(fence.stage(self.square, &self.blocks), Stage::Posts(_))
            }
            _ => false,
        };
        self.is_over || has_posts && !self.has_strayed || self.pen.confines(self.square)
    }

    /// The detour that Kloster's strategy made for the devil's latest move, if it made one.
    pub fn latest_detour(&self) -> Option<Detour> {
        match &self.strategy {
            Strategy::Kloster(kloster) => kloster.latest_detour(),
            _ => None,
        }
    }
}
