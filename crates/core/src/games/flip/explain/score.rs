//! A score that no move disturbs, as the steps of a proof.

use crate::flip::argument::{Argument, Score};
use crate::flip::{Flip, Goal};
use crate::proof::{Chip, Light, Picture, Rung, Step, Telling, Way};
use crate::words::whole as signed;
use crate::words::{alternatives, counted, list};
use crate::{Cell, Game};
use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec::Vec};

/// The most scores that a proof goes through.
const MOST_TOLD: usize = 8;
/// The most amounts that a sentence lists, or that a strip shows.
const MOST_WAYS: usize = 6;
/// A larger move cannot be made out in a strip.
const LARGEST_WAY: usize = 25;

pub(super) fn tell(game: &Flip, Argument { scores, is_painted }: &Argument) -> Telling {
    let (mut steps, mut open) = (Vec::<Step>::new(), game.cells().to_vec());
    for (score, picture) in scores.iter().take(MOST_TOLD) {
        let (told, first) = (Told { game, score, picture }, steps.len());
        let rung = |own| if first == 0 { own } else { Rung::Tally };
        let colouring = told.colouring().filter(|_| !is_painted);
        let opening = [(first > 0).then(|| "Start afresh.".into()), colouring, told.definition()];
        let opening: Vec<String> = opening.into_iter().flatten().collect();
        if !opening.is_empty() {
            steps.push(Step::new(rung(Rung::Colouring), opening.join(" ")));
        }
        steps.push(Step::new(rung(Rung::Move), told.law()).with_ways(told.ways()));
        let counted = game.lit().into_iter().filter(|&cell| told.weight(cell) != 0);
        steps.push(Step::new(Rung::Tally, told.now()).lighting(Light::few(counted.collect())));
        steps.push(match game.goal() {
            Goal::Exactly(wanted) => Step::new(Rung::Conclusion, told.misses(wanted)),
            Goal::Equal => Step::new(Rung::Conclusion, told.misses_equal()),
            Goal::One => told.strike(&mut open),
        });
        if scores.len() > 1 {
            steps[first..].iter_mut().for_each(|step| step.picture = Some(picture.clone()));
        }
    }
    if let Some(rest @ [_, ..]) = scores.get(MOST_TOLD..) {
        let more = counted(rest.len() as u64, "more count");
        steps.push(Step::new(
            Rung::Tally,
            format!("It takes {more} like these to rule out the rest."),
        ));
    }
    if *game.goal() == Goal::One {
        let last = if game.has_lamps() { "one lit lamp" } else { "the 1" };
        let text = format!("So there is no place for {last}, and the goal can never be reached.");
        steps.push(Step::new(Rung::Conclusion, text));
    }
    let idea = match game.has_lamps() {
        true => {
            "Count the lit lamps, on the whole board or on some part of it. What can one move do \
                 to that count?"
        }
        false => {
            "Add up the numbers, on the whole board or on some parts of it. What can one move \
                  do to those totals?"
        }
    };
    Telling { idea: idea.into(), steps }
}

/// One score, on one position.
pub(super) struct Told<'a> {
    pub(super) game: &'a Flip,
    pub(super) score: &'a Score,
    pub(super) picture: &'a Picture,
}

impl Told<'_> {
    fn weight(&self, cell: Cell) -> i64 {
        self.score.weight(self.picture, cell)
    }

    fn name(&self) -> String {
        self.score.name(self.picture, self.game)
    }

    fn of(&self, numbers: &[i32]) -> i64 {
        self.score.of(self.picture, self.game, numbers)
    }

    pub(super) fn value(&self, numbers: &[i32]) -> String {
        self.score.value_in_words(self.of(numbers))
    }

    /// How to draw the picture.
    fn colouring(&self) -> Option<String> {
        let with = |wanted: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            self.game.cells().iter().copied().filter(|&cell| wanted(cell)).collect()
        };
        let pattern = self.picture.in_words(self.game.board());
        match self.picture {
            _ if pattern.is_some() => pattern,
            Picture::Colours(_) => {
                let part = |colour: u8| {
                    let cells = with(&|cell| self.picture.colour(cell) == Some(colour));
                    match cells.len() {
                        0 => None,
                        1..=12 => Some(format!(
                            "{} {}",
                            self.game.board().name_cells(&cells),
                            Chip(colour)
                        )),
                        count => Some(format!("the {count} cells shown {}", Chip(colour))),
                    }
                };
                let parts: Vec<String> =
                    (1..self.score.by_colour.len() as u8).filter_map(part).collect();
                Some(format!("Colour {}.", parts.join(", and ")))
            }
            _ => None,
        }
    }

    /// What the score is, where its name does not say.
    pub(super) fn definition(&self) -> Option<String> {
        if self.score.marked(self.picture).is_some() {
            return None;
        } else if self.score.by_colour.is_empty() {
            let text = "Multiply each number by the weight in the corner of its cell, or by 0 if there \
                        is none. Add up the results, and call that the score.";
            return Some(text.into());
        }
        let mut text = String::new();
        for is_added in [true, false] {
            let weights = (0..).zip(&self.score.by_colour);
            for (colour, weight) in weights.filter(|&(_, &w)| w != 0 && (w > 0) == is_added) {
                text += match (text.is_empty(), is_added) {
                    (true, true) => "",
                    (true, false) => "0 minus ",
                    (false, true) => ", plus ",
                    (false, false) => ", minus ",
                };
                if weight.abs() > 1 {
                    text += &format!("{} times ", weight.abs());
                }
                text += &match self.picture {
                    Picture::Plain => "the total".into(),
                    _ => format!("the total on {}", Chip(colour)),
                };
            }
        }
        Some(format!("Let the score be {text}."))
    }

    /// What the moves add to the score, each with an example and how many there are.
    fn changes(&self) -> BTreeMap<i64, (&[u32], u64)> {
        let weights: Vec<i64> = self.game.cells().iter().map(|&cell| self.weight(cell)).collect();
        let touched =
            |pattern: &[u32]| pattern.iter().filter(|&&at| weights[at as usize] != 0).count();
        let mut changes = BTreeMap::new();
        for pattern in self.game.patterns() {
            let change = pattern.iter().map(|&column| weights[column as usize]).sum();
            let (example, count) = changes.entry(change).or_insert((&pattern[..], 0));
            // A move that touches the colours shows more than one that keeps clear of them.
            if touched(example) == 0 && touched(pattern) > 0 {
                *example = pattern;
            }
            *count += 1;
        }
        changes
    }

    fn ways(&self) -> Vec<Way> {
        let changes = self.changes();
        if changes.len() > MOST_WAYS || changes.values().any(|way| way.0.len() > LARGEST_WAY) {
            return Vec::new();
        }
        let way = |(change, (example, count))| Way {
            cells: self.game.cells_of(example),
            is_move: false,
            label: self.score.label(self.picture, self.game, change).into(),
            places: Some(count),
        };
        changes.into_iter().map(way).collect()
    }

    /// What no move does.
    pub(super) fn law(&self) -> String {
        let (name, rules, changes) = (self.name(), self.game.rules(), self.changes());
        let amounts = (1..=MOST_WAYS).contains(&changes.len());
        let amounts = amounts.then(|| alternatives(changes.keys().map(|&change| signed(change))));
        if changes.is_empty() {
            return format!("There is no move to make, so the {name} never changes.");
        }
        let is_untouched = changes.keys().eq(&[0]);
        if let Some(marked) = self.score.marked(self.picture).filter(|_| self.game.has_lamps()) {
            let place = if marked.is_empty() { marked } else { format!(" on {marked}") };
            if is_untouched {
                return format!("No move switches a lamp{place}, so the {name} never changes.");
            }
            let amounts = amounts.map(|amounts| format!(": {amounts}")).unwrap_or_default();
            return format!(
                "Every move switches an even number of lamps{place}{amounts}. So if the {name} is \
                 even it stays even, and if it is odd it stays odd."
            );
        }
        let effect = match (amounts, self.score.modulus) {
            _ if is_untouched => format!("No move adds anything to the {name}"),
            (Some(amounts), _) => format!("Every move adds {amounts} to the {name}"),
            (_, Some(modulus)) => format!("Every move adds a multiple of {modulus} to the {name}"),
            (_, None) => format!("Every move adds 0 or more to the {name}"),
        };
        let undoing = if rules.may_subtract && !is_untouched { ", or takes that away" } else { "" };
        let dial = match rules.modulus {
            0 => String::new(),
            modulus => format!(
                " A number that goes round between {} and 0 changes it by a multiple of {modulus} besides.",
                modulus - 1
            ),
        };
        let result = match self.score.modulus {
            None => "it never falls".into(),
            Some(0) => "it never changes".into(),
            Some(2) => "if it is even it stays even, and if it is odd it stays odd".into(),
            Some(modulus) => format!("its remainder on division by {modulus} never changes"),
        };
        format!("{effect}{undoing}.{dial} So {result}.")
    }

    pub(super) fn now(&self) -> String {
        format!("The {} is {}.", self.name(), self.value(self.game.numbers()))
    }

    fn misses(&self, wanted: &[i32]) -> String {
        let less = if self.score.modulus.is_none() { "only " } else { "" };
        format!("In the goal it is {less}{}. So the goal can never be reached.", self.value(wanted))
    }

    fn misses_equal(&self) -> String {
        let whole = self.score.of_move(self.picture, self.game.cells());
        let top = self.game.numbers().iter().copied().max().unwrap_or(0);
        let reason = match self.score.modulus {
            _ if self.game.has_lamps() => {
                format!(
                    "With every lamp dark it would be 0, and with every lamp lit {whole}: both are even"
                )
            }
            _ if whole == 0 => "If the numbers were all equal, it would be 0".into(),
            Some(modulus) => format!(
                "If every number were n, it would be {} × n, which is {}",
                signed(whole),
                if modulus == 2 { "even".into() } else { format!("a multiple of {modulus}") }
            ),
            None => format!(
                "If every number were n, it would be {} × n. No number falls, so n is at least {}, \
                 and that makes {} or less",
                signed(whole),
                signed(top),
                signed(whole * i64::from(top))
            ),
        };
        format!("{reason}. So the goal can never be reached.")
    }

    /// Rules out some of the cells that are still `open` for the single 1.
    fn strike(&self, open: &mut Vec<Cell>) -> Step {
        let now = self.of(self.game.numbers());
        let struck: Vec<Cell>;
        (*open, struck) =
            open.iter().partition(|&&cell| self.score.allows(self.weight(cell) - now));
        let mut values = BTreeMap::new();
        for &cell in &struck {
            values.insert(self.weight(cell), ());
        }
        let colours = (0..).zip(&self.score.by_colour).filter(|(_, w)| values.contains_key(w));
        let is_used = |colour| struck.iter().any(|&cell| self.picture.colour(cell) == Some(colour));
        let colours = colours.map(|(colour, _)| colour).filter(|&colour| is_used(colour));
        let place = match self.picture {
            Picture::Plain => "anywhere".into(),
            Picture::Numbers(_) => "on an outlined cell".into(),
            _ => format!("on {}", alternatives(colours.map(Chip))),
        };
        let value = match Vec::from_iter(values.into_keys())[..] {
            [value] => self.score.value_in_words(value),
            ref all if all.len() <= MOST_WAYS => alternatives(all.iter().map(|&each| signed(each))),
            _ => "that cell's weight".into(),
        };
        let left = match open.len() {
            0 => String::new(),
            1..=6 => {
                format!(" That leaves {}.", list(open.iter().map(|&c| self.game.board().spoken(c))))
            }
            count => format!(" That leaves {count} cells."),
        };
        let lone = if self.game.has_lamps() { "One lit lamp" } else { "A lone 1" };
        let text = format!("{lone} {place} would make it {value}, and that cannot happen.{left}");
        let shown = if matches!(self.picture, Picture::Numbers(_)) { struck } else { open.clone() };
        Step::new(Rung::Tally, text).lighting(Light::few(shown))
    }
}
