//! Setting out the start and the goal, and carrying them to other rules or another board.

use crate::action::Input;
use crate::editor::{Editing, Fit, Tool};
use crate::state::State;
use crate::work::Extent;
use std::rc::Rc;
use tileproof_core::flip::{Family, Flip, Goal, Rules};
use tileproof_core::{Board, Cell, Game, Steps, Tiling};

pub(crate) struct Setup {
    /// Whether a tap sets the goal. Otherwise it sets the start.
    pub(super) marks_goal: bool,
    /// What a tap writes where the cells hold numbers.
    pub(super) number: i32,
    /// What the present drag writes, which its first cell decides.
    stroke: i32,
    pub(super) is_choosing_moves: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { marks_goal: false, number: 1, stroke: 1, is_choosing_moves: false }
    }
}

pub(super) fn marks_goal(state: &State<Flip>) -> bool {
    state.hand.setup.marks_goal && matches!(state.start().goal(), Goal::Exactly(_))
}

/// Gives the start, or the goal if that is being set, these numbers.
pub(super) fn fill(state: &mut State<Flip>, number: &dyn Fn(Cell) -> i32) {
    let (game, numbers) = (state.start().clone(), state.start().filled(number));
    let game = match marks_goal(state) {
        true => game.with_goal(Goal::Exactly(numbers.into())),
        false => game.with_numbers(numbers),
    };
    state.edit(Ok::<_, String>(game), Extent::Small);
}

pub(super) fn place(state: &mut State<Flip>, input: Input) {
    let Some(cell) = state.work.stroke_cell(input).filter(|&cell| state.board().contains(cell))
    else {
        return;
    };
    let (game, is_goal) = (state.start().clone(), marks_goal(state));
    let old = |cell| game.wanted(cell).filter(|_| is_goal).unwrap_or(game.number(cell));
    let setup = &mut state.hand.setup;
    if !matches!(input, Input::DragOver(_)) {
        let brush = if game.has_lamps() { 1 } else { game.rules().reduce(setup.number) };
        setup.stroke = if old(cell) == brush { 0 } else { brush };
    }
    let number = setup.stroke;
    fill(state, &|other| if other == cell { number } else { old(other) });
    state.announcement = format!("{} is {}", game.board().spoken(cell), game.name_number(number));
}

pub(super) fn prompt(state: &State<Flip>) -> String {
    let number = state.start().name_number(state.start().rules().reduce(state.hand.setup.number));
    match (state.start().has_lamps(), marks_goal(state)) {
        (true, true) => "Tap the lamps that must end lit".into(),
        (true, false) => "Tap a lamp to switch it alone".into(),
        (false, true) => format!("Tap the cells that must end at {number}"),
        (false, false) => format!("Tap a cell to write {number}, and again for 0"),
    }
}

/// The same start and goal, as far as they fit. Where all cells were alike, new ones are too.
pub(super) fn remade(old: &Flip, board: Rc<Board>, rules: Rules) -> Result<Flip, String> {
    let game = Flip::new(board, rules).map_err(|error| error.to_string())?;
    let first = old.numbers()[0];
    let level = Some(first).filter(|_| old.numbers().iter().all(|&number| number == first));
    let numbers = game.filled(&|cell| level.unwrap_or_else(|| old.number(cell)));
    let (goal_level, wanted) = (old.level(), |cell| old.wanted(cell).unwrap_or(0));
    let goal = match old.goal() {
        Goal::Exactly(_) => {
            Goal::Exactly(game.filled(&|at| goal_level.unwrap_or_else(|| wanted(at))).into())
        }
        goal => goal.clone(),
    };
    Ok(game.with_numbers(numbers).with_goal(goal))
}

impl Editing for Flip {
    const PLACING: Option<(&str, Tool<Self>)> = Some(("Start and goal", place));

    fn offers(_: Tiling) -> bool {
        true
    }

    /// Moves that the new board cannot have are left out, and neighbours stand in if none remain.
    fn moved_to(&self, board: Board, fit: Fit) -> Result<Self, String> {
        let mut rules = self.rules().clone();
        let is_retiled = board.tiling() != self.board().tiling();
        if is_retiled {
            (rules.pieces, rules.switches, rules.steps) =
                (Vec::new(), Vec::new(), Steps::default());
            rules.motions = rules.motions.carried(self.board().tiling(), board.tiling());
            rules.families.retain(|family| family.lack(&board).is_none());
        }
        rules.switches.iter_mut().for_each(|cells| cells.retain(|&cell| board.contains(cell)));
        rules.switches.retain(|cells| !cells.is_empty());
        if fit == Fit::Fresh
            && rules.families.len() + rules.pieces.len() + rules.switches.len() == 0
        {
            rules.families.push(Family::Neighbours);
        }
        let game = remade(self, board.into(), rules)?;
        // A new shape may have none of the old lamps, and would be solved from the start.
        Ok(match game.filled(&|cell| (cell == game.cells()[0]).into()) {
            one if fit == Fit::Fresh && game.is_won() && !self.is_won() => game.with_numbers(one),
            _ => game,
        })
    }

    fn needs_tile(&self, _: Cell) -> Option<String> {
        (self.cells().len() == 1).then(|| "the board needs at least one cell".into())
    }
}
