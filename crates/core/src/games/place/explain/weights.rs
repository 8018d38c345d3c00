//! Cells that every piece must cover some of, or that no piece covers many of.

use super::{chips_on, colouring};
use crate::Game;
use crate::place::argument::Argument;
use crate::place::program::Program;
use crate::place::{Goal, Place};
use crate::proof::{Chip, Light, Picture, Rung, Step, Telling, Way};
use crate::words::{counted, list, whole};
use crate::{Cell, Painting};
use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec, vec::Vec};

/// The most amounts that a strip shows.
const MOST_WAYS: usize = 5;

struct Told<'a> {
    game: &'a Place,
    program: &'a Program,
    /// Those of the sites, and then those of the counts.
    weights: &'a [i64],
    scale: i64,
    picture: &'a Picture,
    /// The sites whose weight is not 0.
    marked: Vec<Cell>,
    /// Whether each of those weighs 1, so that they are just counted.
    is_count: bool,
}

pub(super) fn tell(
    game: &Place,
    argument: &Argument,
    weights: &[i64],
    scale: i64,
    picture: &Picture,
) -> Telling {
    let program = &*argument.program;
    let of_sites = program.sites.iter().zip(weights).filter(|(_, weight)| **weight != 0);
    let (marked, is_count) = (
        of_sites.clone().map(|(&site, _)| site).collect(),
        of_sites.clone().all(|(_, &weight)| weight == 1),
    );
    let told = Told { game, program, weights, scale, picture, marked, is_count };
    let idea = match game.goal() {
        Goal::Pack => {
            "Is there something that every piece must use up, and that the board has little of?"
        }
        Goal::Cover => {
            "Can you mark cells that must be covered, so that no piece covers many of them?"
        }
        _ => "Can you mark cells that must be guarded, so that no guard sees many of them?",
    };
    let steps = match told.marked.is_empty() {
        true => vec![Step::new(Rung::Tally, told.without_weights())],
        false => {
            let opening = [
                told.corners(),
                colouring(game, argument, picture, &told.marked),
                told.definition(),
            ];
            let opening = Vec::from_iter(opening.into_iter().flatten()).join(" ");
            let mut steps =
                Vec::from_iter((!opening.is_empty()).then(|| Step::new(Rung::Colouring, opening)));
            let is_lit = *picture != Picture::Plain && !game.rules().is_apart;
            steps.extend([
                Step::new(Rung::Move, told.law()).with_ways(told.ways()),
                Step::new(Rung::Tally, told.tally()).lighting(Light::few(if is_lit {
                    told.marked.clone()
                } else {
                    Vec::new()
                })),
                Step::new(
                    Rung::Conclusion,
                    told.conclusion(argument.record.map(|record| record.bound)),
                ),
            ]);
            steps
        }
    };
    Telling { idea: idea.into(), steps }
}

impl Told<'_> {
    fn is_most(&self) -> bool {
        self.game.goal().is_most()
    }

    fn without_weights(&self) -> String {
        let first = self.program.uncounted();
        let stranded = (0..self.program.counted.len())
            .find(|at| self.program.by_column[first + at].is_empty());
        let must: i32 = self.program.most[first..].iter().sum();
        match stranded {
            Some(at) => format!(
                "There is no place for the {}, so it cannot be done.",
                self.game.name_piece(self.program.counted[at]).singular
            ),
            None if self.is_most() && must == 0 => "No piece fits anywhere.".into(),
            None if self.is_most() => {
                format!("Only the {} that must be used can fit.", counted(must as u64, "piece"))
            }
            None if must == 0 => "No number can be less than 0.".into(),
            None => format!(
                "It takes at least the {} that must be used.",
                counted(must as u64, "piece")
            ),
        }
    }

    fn corners(&self) -> Option<String> {
        let layers = match self.game.board().tiling().is_cube() {
            true => {
                " Each layer shows the points under it, and the last grid those on top of the box."
            }
            false => "",
        };
        self.game.rules().is_apart.then(|| format!("Look at the points at the corners of the cells. Pieces that do not touch share no point.{layers}"))
    }

    /// Such as "3 cells on blue", or "a weight of 3".
    fn amount(&self, amount: i64) -> String {
        let count = counted(
            amount.unsigned_abs(),
            if self.game.rules().is_apart { "point" } else { "cell" },
        );
        match chips_on(self.picture, &self.marked) {
            _ if !self.is_count => format!("a weight of {}", whole(amount)),
            chips if chips.is_empty() => count,
            chips => format!("{count} on {chips}"),
        }
    }

    fn definition(&self) -> Option<String> {
        let site = if self.game.rules().is_apart { "point" } else { "cell" };
        let by_colour = |colour: u8| {
            let at = self
                .program
                .sites
                .iter()
                .position(|&site| self.picture.colour(site) == Some(colour))?;
            Some(format!("{} on {}", whole(self.weights[at]), Chip(colour)))
        };
        (!self.is_count).then(|| match self.picture {
            Picture::Numbers(_) | Picture::Plain => {
                format!("Give each {site} the weight shown, or 0 if it has none.")
            }
            _ => format!(
                "Let a {site} weigh {}.",
                list((0..Painting::COLOURS).filter_map(by_colour))
            ),
        })
    }

    /// For each piece with a count: its index, how many are left, and the least or most that one covers.
    fn counted(&self) -> impl Iterator<Item = (usize, i64, i64)> {
        let columns = self.program.counted.iter().zip(self.program.uncounted()..);
        columns.map(|(&piece, column)| {
            (piece, self.program.most[column].into(), self.scale - self.weights[column])
        })
    }

    fn law(&self) -> String {
        let verb = match self.game.goal() {
            Goal::Guard => "guards",
            _ if self.game.rules().is_apart => "touches",
            _ => "covers",
        };
        let limit = if self.is_most() { "at least" } else { "at most" };
        let clause =
            |name: String, amount| format!("every {name} {verb} {limit} {}", self.amount(amount));
        let mut clauses: Vec<String> = self
            .counted()
            .map(|(piece, _, amount)| clause(self.game.name_piece(piece).singular, amount))
            .collect();
        let is_free = |choice: u32| {
            self.program.columns(choice).all(|column| column < self.program.uncounted())
        };
        if clauses.is_empty() || (0..self.program.choices.len() as u32).any(is_free) {
            let name = if clauses.is_empty() {
                self.game.name_pieces().singular
            } else {
                "other piece".into()
            };
            clauses.push(clause(name, self.scale));
        }
        let place =
            if self.game.goal() == Goal::Guard { "Wherever it stands" } else { "Wherever it lies" };
        format!("{place}, {}.", list(clauses))
    }

    fn ways(&self) -> Vec<Way> {
        let mut ways = BTreeMap::new();
        for choice in 0..self.program.choices.len() as u32 {
            let columns =
                self.program.columns(choice).filter(|&column| column < self.program.uncounted());
            ways.entry(columns.map(|column| self.weights[column]).sum::<i64>())
                .or_insert((choice, 0))
                .1 += 1;
        }
        let is_drawn = self.game.goal().lays_pieces()
            && !self.game.rules().is_apart
            && *self.picture != Picture::Plain
            && ways.len() <= MOST_WAYS;
        let way = |(amount, (choice, count)): (i64, (u32, u64))| Way {
            cells: self.program.choices[choice as usize].clone(),
            is_move: false,
            label: if self.is_count {
                format!("{amount} on {}", chips_on(self.picture, &self.marked))
            } else {
                format!("weighs {}", whole(amount))
            }
            .into(),
            places: Some(count),
        };
        ways.into_iter().filter(|_| is_drawn).map(way).collect()
    }

    fn total(&self) -> i64 {
        self.program.extreme_weight(&self.weights[..self.program.uncounted()])
    }

    fn tally(&self) -> String {
        let (total, is_deep) = (self.amount(self.total()), self.game.rules().depth > 1);
        let (has_negatives, has_moves) = (
            self.weights[..self.program.uncounted()].iter().any(|&weight| weight < 0),
            !self.game.placed().is_empty(),
        );
        let still = if has_moves { "still " } else { "" };
        match self.game.goal() {
            Goal::Pack if is_deep => format!(
                "Counting each cell as often as it can {still}be covered, the board has {total}."
            ),
            Goal::Pack if has_moves => format!("The board has {total} still free."),
            Goal::Pack => format!("The board has {total}."),
            Goal::Cover if has_negatives => format!(
                "The pieces cover {total} or more. That counts the cells that must be covered, and \
                 supposes that every cell that weighs less than 0 is covered{}.",
                if is_deep { " as often as is allowed" } else { "" }
            ),
            Goal::Cover => format!("The cells that must {still}be covered include {total}."),
            _ => format!("The cells that must {still}be guarded include {total}."),
        }
    }

    fn conclusion(&self, bound: Option<u32>) -> String {
        let (taken, count) = self
            .counted()
            .fold((0, 0), |(taken, all), (_, count, each)| (taken + count * each, all + count));
        let limit = if self.is_most() { "must use up at least" } else { "can cover at most" };
        let must = match count {
            0 => String::new(),
            _ => format!(
                "The {} {limit} {}. ",
                counted(count as u64, "piece")
                    + if self.game.is_all_counted() { "" } else { " with a number" },
                self.amount(taken)
            ),
        };
        let rest = self.total() - taken;
        let division = match rest.checked_rem(self.scale) {
            Some(remainder) if self.scale > 1 && rest > 0 => {
                let over =
                    if remainder == 0 { String::new() } else { format!(", with {remainder} over") };
                format!("{rest} ÷ {} is {}{over}. ", self.scale, rest / self.scale)
            }
            _ => String::new(),
        };
        match bound {
            Some(bound) if count > 0 => format!(
                "{must}That leaves {} for the others. {division}So in all {}.",
                whole(rest),
                self.game.bound_in_words(bound)
            ),
            Some(bound) => format!("{division}So {}.", self.game.bound_in_words(bound)),
            None if self.is_most() => {
                format!("{must}That is more than there is, so it cannot be done.")
            }
            None => format!("{must}So it cannot be done."),
        }
    }
}
