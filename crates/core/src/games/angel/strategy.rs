//! Which strategy a game has, and whether its proof still applies.

use super::bowditch::{Region, squares_of_plus};
use super::fool::Wall;
use super::heuristics::sees_way_out;
use super::king::{Fence, Stage};
use super::kloster::Kloster;
use super::runner::Runner;
use super::{Angel, Detour, Rules, Variant};
use crate::{Cell, Side};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Strategy {
    Kloster(Kloster),
    Bowditch(Region),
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
            (Variant::FiveHits | Variant::Bowditch, _) => Self::Bowditch(Region::new()),
            (Variant::Fool, 1) => Self::Wall(Wall::new()),
            (Variant::Fool, _) => Self::Gone(Standing::NoStrategy),
            (_, 1) => Self::Fence(Fence::new()),
            (Variant::NiceDevil, _) => Self::Runner(Runner::new()),
            (Variant::Plain, _) => Self::Kloster(Kloster::new()),
        }
    }

    /// Whether it can take no more blocks.
    pub(super) fn is_too_large(&self) -> bool {
        match self {
            Self::Kloster(kloster) => kloster.is_too_large(),
            Self::Bowditch(region) => region.is_too_large(),
            _ => false,
        }
    }
}

impl Angel {
    /// Where the angel's strategy takes her next, if she has one and it gives a move.
    pub(super) fn planned_landing(&self) -> Option<Cell> {
        match &self.strategy {
            Strategy::Kloster(kloster) => kloster.landing(),
            Strategy::Runner(runner) => runner.landing(&self.blocks),
            Strategy::Bowditch(region) => match (region.course().next()?, self.rules.variant) {
                (cell, Variant::FiveHits) => Some(cell),
                (cell, _) => squares_of_plus(cell).into_iter().find(|&at| !self.is_blocked(at)),
            },
            _ => None,
        }
    }

    /// Lets the strategy take in the angel's move. Any square of the right plus serves the 4-angel.
    pub(super) fn follow(&mut self, landing: Cell) {
        let (planned, blocks) = (self.planned_landing(), &self.blocks);
        let is_planned = planned.is_some_and(|at| self.cell_of(at) == self.cell_of(landing));
        match &mut self.strategy {
            Strategy::Fence(fence) => fence.keep_up(landing, blocks),
            Strategy::Wall(wall) => wall.keep_up(landing, blocks),
            Strategy::Kloster(kloster) if is_planned => kloster.advance(),
            Strategy::Bowditch(region) if is_planned => region.advance(),
            Strategy::Runner(runner) if is_planned => runner.advance(blocks),
            Strategy::Gone(_) => {}
            strategy => {
                *strategy = Strategy::Gone(if planned.is_some() {
                    Standing::Left
                } else {
                    Standing::Beaten
                })
            }
        }
    }

    /// The side that the engine has a strategy for. The other side only has heuristics.
    pub fn strategist(&self) -> Option<Side> {
        match (self.rules.variant, self.rules.power) {
            (Variant::FiveHits, _) => Some(Side::Second),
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
            _ if self.planned_landing().is_none() => Standing::Beaten,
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
        self.is_over || has_posts && !self.has_strayed || self.is_walled_in()
    }

    /// Whether only finitely many squares are in her reach. Cells that meet at their corners stop
    /// an angel who steps to a side, and such a ring is seen only if it is near her.
    pub(super) fn is_walled_in(&self) -> bool {
        let is_free_to_stray = matches!(self.strategy, Strategy::Gone(_));
        self.pen.confines(self.square)
            || self.is_five_hits() && is_free_to_stray && !sees_way_out(self)
    }

    /// The detour that Kloster's strategy made for the devil's latest move, if it made one.
    pub fn latest_detour(&self) -> Option<Detour> {
        match &self.strategy {
            Strategy::Kloster(kloster) => kloster.detours.latest(),
            _ => None,
        }
    }
}
