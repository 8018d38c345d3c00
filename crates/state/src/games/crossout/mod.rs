//! Cross out on the page.

mod panel;

use crate::action::Input;
use crate::duel::{DuelFlow, Engine, Sides};
use crate::editor::Tool;
use crate::job::{Job, Search, Slice};
use crate::play::{Describe, Guide, Moves, Paint, Parts};
use crate::state::State;
use crate::view::{Block, Grab, Showing};
use tileproof_core::crossout::{Analysis, Axis, CrossOut, Line, Overlay};
use tileproof_core::{Cell, Duel, Game};
use tileproof_figure::{CrossOutView, Mark, Picture, Tone, crossout_picture};
use tileproof_scene::History;

/// On a board with more cells than this, a drag pans.
const MOST_DRAGGED: u64 = 2500;
const MOST_STOPS: usize = 200;

#[derive(Default)]
pub(crate) struct Hand {
    analysis: Job<CrossOut, Analysis>,
    /// The first of the two cells that name a line.
    anchor: Option<Cell>,
    /// The line that would be crossed out.
    aim: Option<Line>,
}

/// The cell just outside the board where a line's handle is drawn.
fn handle(corner: [i32; 2], line: Line) -> Cell {
    line.cell(corner[usize::from(line.axis == Axis::Column)] - 1)
}

fn corner(game: &CrossOut) -> [i32; 2] {
    game.board().bounds().unwrap_or_default()[0]
}

fn line_of_handle(game: &CrossOut, cell: Cell) -> Option<Line> {
    let lines = Axis::BOTH.map(|axis| axis.through(cell));
    lines
        .into_iter()
        .find(|&line| game.live_cells_in(line) > 0 && handle(corner(game), line) == cell)
}

/// The line from one cell that comes nearest to another.
fn line_towards(from: Cell, to: Cell) -> Option<Line> {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    (across != down).then(|| if across > down { Axis::Row } else { Axis::Column }.through(from))
}

/// The line that a tap on this cell would cross out.
fn line_for(state: &State<CrossOut>, cell: Cell) -> Option<Line> {
    let in_line = state.hand.anchor.filter(|anchor| {
        (anchor.x == cell.x || anchor.y == cell.y) && state.board().contains(cell)
    });
    line_of_handle(state.position(), cell).or_else(|| line_towards(in_line?, cell))
}

fn picture(state: &State<CrossOut>, marked: Vec<(Line, Tone)>) -> Picture {
    let (game, mut view) = (state.position(), CrossOutView::default());
    (view.overlay, view.analysis, view.marked) =
        (state.overlay(), state.hand.analysis.known().cloned(), marked);
    view.has_arrived =
        state.work.previous.as_ref().is_some_and(|before| before.live_cells() > game.live_cells());
    crossout_picture(game, state.scene().history.played_moves(), view)
}

/// The line that this input completes.
fn chosen_line(state: &mut State<CrossOut>, input: Input) -> Option<Line> {
    let game = state.position().clone();
    match input {
        Input::Hover(cell) => state.hand.aim = cell.and_then(|cell| line_for(state, cell)),
        Input::Cursor(cell) => {
            let line = line_for(state, cell)?;
            state.announcement = format!(
                "Cross out {}, with {} live",
                game.describe_line(line),
                game.live_cells_in(line)
            );
        }
        Input::Tap(cell) => {
            let line = line_for(state, cell);
            state.hand.anchor = Some(cell).filter(|&cell| {
                line.is_none() && game.is_live(cell) && state.hand.anchor != Some(cell)
            });
            if line.is_none() && game.board().contains(cell) && !game.is_live(cell) {
                state.refuse("that cell is crossed out already");
            }
            return line;
        }
        Input::DragStart(cell) => state.hand.anchor = Some(cell),
        Input::DragOver(cell) => state.hand.aim = line_towards(state.hand.anchor?, cell),
        Input::DragEnd(_) => return state.hand.anchor.take().and(state.hand.aim.take()),
        Input::Escape | Input::DragCancel => (state.hand.anchor, state.hand.aim) = (None, None),
        _ => {}
    }
    None
}

impl Parts for CrossOut {
    type Hand = Hand;
    type Flow = DuelFlow<Self>;

    const PAINT: Option<Paint<Self>> = None;

    fn usual_overlay(&self) -> Overlay {
        Overlay::Colours
    }
}

impl Sides for CrossOut {
    fn names(&self) -> [&'static str; 2] {
        ["first player", "second player"]
    }

    fn labels(&self) -> [&'static str; 2] {
        ["First", "Second"]
    }

    fn draw(state: &State<Self>) -> Picture {
        picture(state, Vec::new())
    }

    fn search(state: &mut State<Self>, slice: Slice) -> bool {
        let is_wanted = state.overlay() != Overlay::None || state.work.is_revealed;
        let question = is_wanted.then(|| state.position().clone());
        state.hand.analysis.ask(question, slice, &|game| {
            let game = game.clone();
            Search::local(Self::BUDGET, async move |meter| game.analyse(meter).await)
        })
    }

    fn is_busy(state: &State<Self>) -> bool {
        state.hand.analysis.is_busy()
    }

    fn measure(state: &State<Self>) -> Option<(&'static str, u32)> {
        Some(("grundy", state.hand.analysis.known()?.grundy()?.into()))
    }
}

impl Engine for CrossOut {
    const PAUSE_MILLISECONDS: f64 = 650.0;
    const MOVE_WORK: usize = 2000;
    const HAS_SLIPS: bool = true;
}

impl Moves for CrossOut {
    const FOLLOWS_POINTER: bool = true;
    const SET_UP: [Option<Tool<Self>>; 2] = [None, Some(State::toggle_tile)];

    fn input(state: &mut State<Self>, input: Input) {
        if let Some(line) = chosen_line(state, input) {
            state.play_for_reader(line);
        }
    }

    fn moved(state: &mut State<Self>) {
        let game = state.work.scene().history.position();
        state.hand.anchor.take_if(|&mut cell| !game.is_live(cell));
        state.hand.aim.take_if(|&mut line| game.live_cells_in(line) == 0);
    }

    fn uses_key(state: &State<Self>, key: Input) -> bool {
        key == Input::Escape && (state.hand.anchor.is_some() || state.hand.aim.is_some())
    }

    fn invite(state: &State<Self>, _: Picture) -> Showing {
        let game = state.position().clone();
        let hinted = DuelFlow::hinted(state).map(|&line| (line, Tone::Success));
        let aimed = state.hand.aim.filter(|_| state.is_invited()).map(|line| (line, Tone::Accent));
        let mut picture = picture(state, hinted.into_iter().chain(aimed).collect());
        picture
            .marks
            .extend(state.hand.anchor.map(|cell| Mark::Region([cell].into(), Tone::Accent)));
        let lines = Axis::BOTH
            .into_iter()
            .flat_map(|axis| game.live_lines(axis, i32::MIN).take(MOST_STOPS));
        let corner = corner(&game);
        let stops: Vec<Cell> = lines.map(|line| handle(corner, line)).collect();
        let is_small = game.board().tile_count().is_some_and(|cells| cells <= MOST_DRAGGED);
        let grab = Box::new(
            move |cell| if is_small && game.is_live(cell) { Grab::Loose } else { Grab::None },
        );
        let hinted = hinted.into_iter().map(|(line, _)| handle(corner, line)).collect();
        Showing { grab, focus: stops.first().copied(), stops, hinted, ..Showing::new(picture) }
    }

    fn prompt(state: &State<Self>) -> String {
        let player = state.position().labels()[state.position().to_move() as usize];
        match state.hand.anchor {
            Some(_) => state.turn_prompt("Now tap another cell of its row or column"),
            None => {
                state.turn_prompt(&format!("{player} player: tap an arrow to cross out its line"))
            }
        }
    }

    fn tools(state: &State<Self>) -> Block {
        state.tools_or_watch(Block::None)
    }

    fn carry(self, _: &History<Self>) -> History<Self> {
        History::new(self)
    }
}

impl Describe for CrossOut {
    fn rules(&self) -> String {
        let is_normal = self.convention() == tileproof_core::crossout::Convention::Normal;
        let outcome = if is_normal { "wins" } else { "loses" };
        format!(
            "Take turns to cross out a row or column that still has a live cell. The last move {outcome}."
        )
    }

    fn progress(state: &State<Self>) -> String {
        format!("Move {}", state.played())
    }

    fn describe_position(state: &State<Self>) -> String {
        let game = state.position();
        let [rows, columns] = Axis::BOTH.map(|axis| game.live_count(axis));
        let last = state
            .scene()
            .history
            .played_moves()
            .last()
            .map(|&line| format!("Crossed out: {}. ", game.describe_line(line)));
        format!(
            "{}Live rows: {rows}. Live columns: {columns}.{}",
            last.unwrap_or_default(),
            state.ending()
        )
    }

    fn describe_tile(state: &State<Self>, cell: Cell) -> String {
        if state.position().is_live(cell) { ", live" } else { ", crossed out" }.into()
    }

    fn describe_move(&self, line: &Line) -> String {
        format!("cross out {}", self.describe_line(*line))
    }
}
