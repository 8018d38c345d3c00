//! Branch and bound: each choice is either taken once more, or never taken again.

use tileproof_core::place::program::Program;
use tileproof_core::{Exhausted, Meter};

pub(super) struct Branch<'a> {
    program: &'a Program,
    loads: Vec<i32>,
    is_banned: Vec<bool>,
    /// Each decision, and whether it took its choice.
    trail: Vec<(u32, bool)>,
    taken: usize,
    /// Scratch: whether each choice is open, and how many open choices each column has.
    is_open: Vec<bool>,
    options: Vec<u32>,
    is_done: bool,
}

enum Node {
    Found,
    Hopeless,
    Split(u32),
}

impl<'a> Branch<'a> {
    pub(super) fn new(program: &'a Program) -> Self {
        let (choices, columns) = (program.choices.len(), program.most.len());
        let (is_banned, is_open) = (vec![false; choices], vec![false; choices]);
        Self {
            program,
            loads: vec![0; columns],
            is_banned,
            trail: Vec::new(),
            taken: 0,
            is_open,
            options: vec![0; columns],
            is_done: false,
        }
    }

    /// An arrangement that beats one of this size, or any at all if there is no size; or `None` once
    /// there can be none. It goes on from where it stopped, so the size may only get better.
    pub(super) async fn beat(
        &mut self,
        size: Option<usize>,
        meter: &Meter,
    ) -> Result<Option<Vec<u32>>, Exhausted> {
        while !self.is_done {
            meter.spend(3 * self.program.matrix.entry_count() + 4 * self.loads.len() + 20).await?;
            match self.look(size) {
                Node::Found => {
                    return Ok(Some(
                        self.trail.iter().filter(|step| step.1).map(|step| step.0).collect(),
                    ));
                }
                Node::Split(choice) => {
                    self.shift(choice, 1);
                    self.trail.push((choice, true));
                }
                Node::Hopeless => self.back_up(),
            }
        }
        Ok(None)
    }

    fn shift(&mut self, choice: u32, by: i32) {
        self.program.columns(choice).for_each(|column| self.loads[column] += by);
        self.taken = self.taken.saturating_add_signed(by as isize);
    }

    fn back_up(&mut self) {
        while let Some((choice, was_taken)) = self.trail.pop() {
            self.is_banned[choice as usize] = was_taken;
            if was_taken {
                self.shift(choice, -1);
                return self.trail.push((choice, false));
            }
        }
        self.is_done = true;
    }

    fn look(&mut self, size: Option<usize>) -> Node {
        let (program, least) = (self.program, self.program.matrix.target());
        self.options.fill(0);
        for choice in 0..program.choices.len() {
            let mut columns = program.columns(choice as u32);
            self.is_open[choice] = !self.is_banned[choice]
                && columns.clone().all(|column| self.loads[column] < program.most[column]);
            if self.is_open[choice] {
                columns.by_ref().for_each(|column| self.options[column] += 1);
            }
        }
        let mut unmet =
            Vec::from_iter((0..least.len()).filter(|&column| self.loads[column] < least[column]));
        unmet.sort_by_key(|&column| self.options[column]);
        let is_most = program.goal.is_most();
        let beats =
            |number: usize| size.is_none_or(|size| number != size && (number > size) == is_most);
        if unmet.is_empty() && beats(self.taken) {
            return Node::Found;
        }
        let gain = |choice: u32| {
            program.columns(choice).filter(|&column| self.loads[column] < least[column]).count()
        };
        let open_in = |column: usize| {
            program.by_column[column]
                .iter()
                .copied()
                .filter(|&choice| self.is_open[choice as usize])
        };
        let live = || (0..program.uncounted()).filter(|&column| self.options[column] > 0);
        let column = unmet
            .first()
            .copied()
            .or_else(|| live().filter(|_| is_most).min_by_key(|&column| self.options[column]));
        let Some(choice) = column.and_then(|column| {
            open_in(column).min_by_key(|&choice| std::cmp::Reverse(gain(choice)))
        }) else {
            return Node::Hopeless;
        };
        let more = if is_most { self.most_more() } else { Some(self.fewest_more(&unmet)) };
        if more.is_some_and(|more| beats(self.taken + more)) {
            Node::Split(choice)
        } else {
            Node::Hopeless
        }
    }

    fn room(&self, column: usize) -> usize {
        (self.program.most[column] - self.loads[column]) as usize
    }

    /// By the room that is left, and by columns that every open choice uses one of. `None` if the
    /// pieces that must be used have too little room.
    fn most_more(&self) -> Option<usize> {
        let (program, sites) = (self.program, self.program.uncounted());
        let size = |choice: u32| program.columns(choice).filter(|&column| column < sites).count();
        let mut room: usize = (0..sites)
            .filter(|&column| self.options[column] > 0)
            .map(|column| self.room(column))
            .sum();
        let mut counted = 0;
        for column in sites..program.most.len() {
            room = room.checked_sub(
                self.room(column)
                    * program.by_column[column].first().map_or(0, |&choice| size(choice)),
            )?;
            counted += self.room(column);
        }
        let (mut smallest, mut by_columns, mut is_met) =
            (usize::MAX, 0, vec![false; program.choices.len()]);
        for choice in
            (0..program.choices.len() as u32).filter(|&choice| self.is_open[choice as usize])
        {
            if size(choice) == program.columns(choice).len() {
                smallest = smallest.min(size(choice));
            }
            let busiest = program
                .columns(choice)
                .filter(|_| !is_met[choice as usize])
                .max_by_key(|&column| self.options[column] as usize * 16 / self.room(column));
            if let Some(column) = busiest {
                by_columns += self.room(column);
                program.by_column[column].iter().for_each(|&other| is_met[other as usize] = true);
            }
        }
        Some(by_columns.min(counted + room / smallest))
    }

    /// By the most that any choice can meet, and by unmet columns that share no open choice.
    fn fewest_more(&self, unmet: &[usize]) -> usize {
        let (program, least) = (self.program, self.program.matrix.target());
        let lack = |column: usize| (least[column] - self.loads[column]) as usize;
        let (mut gains, mut is_used, mut apart) =
            (vec![0; program.choices.len()], vec![false; program.choices.len()], 0);
        let open_in = |column: usize| {
            program.by_column[column]
                .iter()
                .map(|&choice| choice as usize)
                .filter(|&choice| self.is_open[choice])
        };
        for &column in unmet {
            open_in(column).for_each(|choice| gains[choice] += 1);
            if open_in(column).all(|choice| !is_used[choice]) {
                apart += lack(column);
                open_in(column).for_each(|choice| is_used[choice] = true);
            }
        }
        // Each column gets a share of the choice that meets it, which is least if that meets the most.
        let share = |&column: &usize| {
            (lack(column) as u64) * 720_720
                / open_in(column).map(|choice| gains[choice]).max().unwrap_or(1)
        };
        apart.max(unmet.iter().map(share).sum::<u64>().div_ceil(720_720) as usize)
    }
}
