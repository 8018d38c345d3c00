//! Colours that never change, or that come in turn.

use super::{colouring, colours_of};
use crate::proof::{Chip, Light, Picture, Rung, Step, Telling, Way};
use crate::walk::Walk;
use crate::walk::argument::Argument;
use crate::walk::trip::{Aim, Cycle};
use crate::words::{alternatives, counted, list};
use alloc::{format, string::String, vec::Vec};

/// The most colours that a sentence goes through.
const MOST_NAMED: u32 = 6;

struct Told<'a> {
    game: &'a Walk,
    argument: &'a Argument,
    cycle: &'a Cycle,
    picture: &'a Picture,
}

pub(super) fn tell(game: &Walk, argument: &Argument, cycle: &Cycle, picture: &Picture) -> Telling {
    let told = Told { game, argument, cycle, picture };
    let shown = if told.has_numbers() {
        "Number the cells as shown."
    } else {
        "Colour the cells as shown."
    };
    let mut steps = Vec::from_iter(
        colouring(game, argument, picture, shown).map(|text| Step::new(Rung::Colouring, text)),
    );
    if cycle.modulus > 1 {
        steps.push(Step::new(Rung::Move, told.law()).with_ways(told.ways()));
    }
    let ends = Light::few(argument.trip.cells_of(&argument.trip.ends().0));
    steps.push(match argument.trip.aim {
        Aim::Reach => Step::new(Rung::Tally, told.places()).lighting(ends.clone()),
        _ => Step::new(Rung::Tally, told.tally()),
    });
    steps.push(Step::new(Rung::Conclusion, told.conclusion()).lighting(ends));
    steps.extend(
        argument.record.map(|record| Step::new(Rung::Conclusion, record.conclusion("the most"))),
    );
    Telling {
        idea: "Can you colour the board so that every step does the same sort of thing?".into(),
        steps,
    }
}

impl Told<'_> {
    fn has_numbers(&self) -> bool {
        matches!(self.picture, Picture::Numbers(_))
    }

    fn colour(&self, cell: u32) -> u32 {
        self.cycle.colours[cell as usize]
    }

    /// Such as "blue", or "number 7".
    fn name(&self, colour: u32) -> String {
        let chips =
            colours_of(self.argument, self.picture, &|cell| self.cycle.colours[cell] == colour);
        match &chips[..] {
            [] if self.has_numbers() => format!("number {colour}"),
            [] => "a colour that no cell has".into(),
            chips => alternatives(chips.iter().map(|&chip| Chip(chip))),
        }
    }

    /// Those in use, unless they are too many to name.
    fn used(&self) -> Option<Vec<u32>> {
        let stock = self.cycle.stock();
        let used =
            Vec::from_iter((0..self.cycle.modulus).filter(|&colour| stock[colour as usize] > 0));
        (used.len() <= MOST_NAMED as usize).then_some(used)
    }

    fn law(&self) -> String {
        let Cycle { modulus, step, .. } = *self.cycle;
        let leg = |way: &(u32, [u32; 2], u64)| {
            format!("from {} to {}", self.name(way.0), self.name(self.cycle.after(way.0, 1)))
        };
        match self.kinds_of_step() {
            kinds if kinds.is_empty() => "There is no step to take.".into(),
            _ if step == 0 && self.has_numbers() => "No step changes the number.".into(),
            _ if step == 0 && self.argument.is_painted && modulus == 2 => {
                format!("No step leads from {} to {}, or back.", self.name(0), self.name(1))
            }
            _ if step == 0 => "No step changes the colour.".into(),
            _ if self.has_numbers() => {
                format!("Every step adds {step} to the number, and {modulus} counts as 0 again.")
            }
            kinds => {
                format!("Every step goes {}.", Vec::from_iter(kinds.iter().map(leg)).join(", or "))
            }
        }
    }

    /// For each colour that a step leaves: that colour, an example, and how many there are.
    fn kinds_of_step(&self) -> Vec<(u32, [u32; 2], u64)> {
        let mut kinds: Vec<(u32, [u32; 2], u64)> = Vec::new();
        for (steps, from) in
            self.argument.trip.next.iter().zip(0..).filter(|(steps, _)| !steps.is_empty())
        {
            let is_full = kinds.len() > crate::Colouring::MOST_COLOURS;
            match kinds.iter_mut().find(|kind| kind.0 == self.colour(from)) {
                Some(kind) => kind.2 += steps.len() as u64,
                None if is_full => {}
                None => kinds.push((self.colour(from), [from, steps[0]], steps.len() as u64)),
            }
        }
        kinds
    }

    fn ways(&self) -> Vec<Way> {
        let kinds = self.kinds_of_step();
        let way = |&(colour, ends, count): &(u32, [u32; 2], u64)| Way {
            cells: self.argument.trip.cells_of(&ends),
            is_move: true,
            label: format!("{} to {}", self.name(colour), self.name(self.cycle.after(colour, 1)))
                .into(),
            places: Some(count),
        };
        kinds.iter().filter(|_| kinds.len() <= MOST_NAMED as usize).map(way).collect()
    }

    fn places(&self) -> String {
        let [from, to] = [self.argument.trip.first, self.argument.trip.last]
            .map(|cell| self.name(self.colour(cell.unwrap_or(0))));
        format!("The {} stands on {from}, and the ring is on {to}.", self.game.walker())
    }

    fn tally(&self) -> String {
        let (stock, count) = (self.cycle.stock(), self.argument.trip.cells.len() as u64);
        let cells = counted(count, "cell");
        let opening = match self.game.route().len() {
            0 | 1 => format!("The board has {cells}"),
            _ if self.argument.trip.last.is_some() => format!(
                "Counting the {}'s own and the ring, there are {cells} left",
                self.game.walker()
            ),
            _ => format!("Counting the {}'s own, there are {cells} left", self.game.walker()),
        };
        let part = |&colour: &u32| format!("{} on {}", stock[colour as usize], self.name(colour));
        match self.used().filter(|_| self.cycle.modulus > 1) {
            Some(used) => format!("{opening}: {}.", list(used.iter().map(part))),
            None => format!("{opening}."),
        }
    }

    fn conclusion(&self) -> String {
        let (trip, cycle, walker) = (&self.argument.trip, self.cycle, self.game.walker());
        let (count, runs) = (trip.cells.len() as u64, trip.runs(cycle));
        let (first, longest) = runs.iter().copied().max_by_key(|run| run.1).unwrap_or_default();
        let from = match trip.first {
            Some(_) => format!("Starting on {}", self.name(first)),
            None => format!("At best, starting on {}", self.name(first)),
        };
        let runs_out = match cycle.step {
            0 => format!(
                "{from}, the {walker} stays there, so it visits at most {}",
                counted(longest, "cell")
            ),
            _ => format!(
                "{from}, the {walker} has visited {} when it needs another on {}, and there is none",
                counted(longest, "cell"),
                self.name(cycle.after(first, longest))
            ),
        };
        match (trip.aim, trip.length) {
            (Aim::Reach, Some(length)) if cycle.step > 0 => format!(
                "After {} it must stand on {}. So it cannot be in the ring then.",
                counted(length.into(), "step"),
                self.name(cycle.after(first, length.into()))
            ),
            (Aim::Reach, _) => "So it can never reach the ring.".into(),
            (Aim::Longest, _) if cycle.modulus == 1 => "No walk can have more than that.".into(),
            (Aim::Longest, _) => format!("{runs_out}. So no walk has more than {longest}."),
            (Aim::Tour, _) if cycle.step == 1 && cycle.stock().windows(2).any(|two| two[0] != two[1]) => {
                "A round trip takes them in turn and ends where it began, so it would need the same \
                 number of each. So there is none."
                    .into()
            }
            _ if longest < count => format!("{runs_out}. So it cannot visit all {count}."),
            _ => {
                let whole = runs.iter().filter(|run| run.1 == count);
                let lasts = alternatives(whole.map(|run| self.name(cycle.after(run.0, count - 1))));
                let wanted = self.name(self.colour(trip.last.unwrap_or(0)));
                let start = trip.first.map(|_| format!(" from {}", self.name(first))).unwrap_or_default();
                format!("A walk{start} through all {count} must end on {lasts}, but the ring is on {wanted}. So there is none.")
            }
        }
    }
}
