//! Angel's variant in space on the page.

mod panel;
mod queue;

use crate::action::Input;
use crate::duel::{Demo, DuelFlow, Engine, Sides};
use crate::editor::Tool;
use crate::play::{Describe, Guide, Moves, Paint, Parts};
use crate::state::State;
use crate::view::{Block, Button, Follow, Grab, Icon, Showing, Style, blocks};
use tileproof_core::guardians::{Guardians, Overlay, Point, enclosing};
use tileproof_core::{Cell, Cuboid, Duel, Game, Side};
use tileproof_figure::{Lens, Mark, Picture, Tone, guardians_picture};
use tileproof_scene::History;

const LEVELS: [Overlay; 3] = [Overlay::Level1, Overlay::Level2, Overlay::Level3];

pub(crate) struct Hand {
    /// Whether the sheets are cut the other way than the guardian's own.
    is_turned: bool,
    is_queueing: bool,
    /// How many blocks one tap queues.
    brush: u32,
    /// The cell in the panel's fields.
    typed: Point,
    demo: Option<Demo<Guardians>>,
}

impl Default for Hand {
    fn default() -> Self {
        Self { is_turned: false, is_queueing: false, brush: 10, typed: [0; 3], demo: None }
    }
}

fn lens(state: &State<Guardians>) -> Lens {
    Lens::new(state.position(), state.overlay(), state.hand.is_turned)
}

fn shown([x, y, z]: Point) -> String {
    format!("[{x}, {y}, {z}]")
}

fn latest_block(state: &State<Guardians>) -> Option<Point> {
    let recent = state.scene().history.played_moves().iter().rev().take(2);
    recent.flatten().copied().find(|&cell| state.position().is_blocked(cell))
}

/// Pass and Fast-forward, each with whether it is of use now.
fn turn_buttons(state: &State<Guardians>) -> [(Button, bool); 2] {
    let is_on = !state.position().is_won() && !state.replay.is_running();
    let may_pass = is_on && state.position().to_move() == Side::First;
    [
        (state.button("Pass", |state| state.play_for_reader(None)), may_pass),
        (state.button("Fast-forward", queue::fast_forward), is_on && queue::can_hurry(state)),
    ]
}

fn tap(state: &mut State<Guardians>, part: Point) {
    let (game, scale) = (state.position(), state.overlay() as usize);
    match game.to_move() {
        _ if game.is_won() => state.play_for_reader(Some(part)),
        Side::Second if part == enclosing(scale, game.cell()) => {}
        _ if scale == 0 => state.play_for_reader(Some(part)),
        Side::First => queue::block_now(state, part),
        Side::Second if scale > 1 => {
            state.refuse("these cubes are too large to fly between: show guardian 1, or the cells")
        }
        Side::Second => match game.landing_in(scale, part) {
            Some(cell) => state.play_for_reader(Some(cell)),
            None => state.refuse("no free cell of that tile is within her reach"),
        },
    }
}

impl Parts for Guardians {
    type Hand = Hand;
    type Flow = DuelFlow<Self>;

    const PAINT: Option<Paint<Self>> = None;
    const COLOURS: &str = "Strategy";

    fn usual_overlay(&self) -> Overlay {
        Overlay::Level1
    }

    fn explains(&self, overlay: Overlay) -> bool {
        overlay != Overlay::None
    }
}

impl Sides for Guardians {
    /// The angel is named first, though the devil moves first.
    fn role_of(side: Side) -> usize {
        1 - side as usize
    }

    fn labels(&self) -> [&'static str; 2] {
        ["Devil", "Angel"]
    }

    fn draw(state: &State<Self>) -> Picture {
        let before = state.work.previous.as_ref();
        // Otherwise a block that was taken back would still be on the board.
        let queued = if queue::is_on(state) { queue::waiting(state) } else { Vec::new() };
        guardians_picture(state.position(), lens(state), before, latest_block(state), &queued)
    }

    fn measure(_: &State<Self>) -> Option<(&'static str, u32)> {
        None
    }
}

impl Engine for Guardians {
    const PAUSE_MILLISECONDS: f64 = 0.0;
    const MOVE_WORK: usize = 20_000;
    /// A flight away from the guardians is not known to lose.
    const HAS_SLIPS: bool = false;
}

impl Moves for Guardians {
    const FOLLOWS_POINTER: bool = false;
    const SET_UP: [Option<Tool<Self>>; 2] = [None, None];

    fn input(state: &mut State<Self>, input: Input) {
        let layers = lens(state).layers;
        match input {
            Input::Delete => state.play_for_reader(None),
            _ if queue::is_on(state) => {
                let part = state.work.stroke_cell(input).and_then(|cell| layers.solid(cell));
                part.into_iter()
                    .for_each(|part| queue::add(state, part, matches!(input, Input::Tap(_))));
            }
            Input::Tap(cell) | Input::DragEnd(cell) => {
                layers.solid(cell).into_iter().for_each(|part| tap(state, part));
            }
            _ => {}
        }
    }

    fn uses_key(state: &State<Self>, key: Input) -> bool {
        key == Input::Delete && state.position().to_move() == Side::First
    }

    fn invite(state: &State<Self>, mut picture: Picture) -> Showing {
        let (game, Lens { scale, layers }) = (state.position(), lens(state));
        let (here, is_queueing) = (enclosing(scale, game.cell()), queue::is_on(state));
        let is_flying = state.is_invited() && game.to_move() == Side::Second && scale < 2;
        let has_dots = is_flying && scale == 1 && !state.scene().engine.plays(Side::Second);
        let is_open = |&tile: &Point| {
            tile != here && layers.cuboid.contains(tile) && game.landing_in(1, tile).is_some()
        };
        let near = Cuboid::around(here, 2).points().filter(|_| has_dots);
        let dots: Vec<Cell> = near.filter(is_open).map(|tile| layers.flat(tile)).collect();
        let hinted = DuelFlow::hinted(state).copied().flatten().map(|cell| enclosing(scale, cell));
        let hinted =
            hinted.filter(|&part| layers.cuboid.contains(part)).map(|part| layers.flat(part));
        let hint = hinted.map(|cell| Mark::Region([cell].into(), Tone::Success));
        picture.marks.splice(1..1, dots.iter().copied().map(Mark::Dot).chain(hint));
        let route = game.guardian(scale).map_or(&[][..], |(_, route)| route);
        let at = layers.flat(here);
        let stops = match route {
            _ if !dots.is_empty() => dots,
            [] => [at].into_iter().chain(hinted).collect(),
            route => route.iter().map(|&part| layers.flat(part)).collect(),
        };
        let grab = Box::new(move |cell| match is_queueing {
            true if layers.solid(cell).is_some() => Grab::Loose,
            false if is_flying && cell == at => Grab::Firm,
            _ => Grab::None,
        });
        let follow = Follow {
            subjects: [at].into_iter().chain(hinted).collect(),
            choice: scale as u8
                + 4 * u8::from(hinted.is_some())
                + 8 * u8::from(state.hand.is_turned),
            is_insistent: false,
            is_tapped: false,
        };
        Showing { grab, stops, focus: Some(at), follow: Some(follow), ..Showing::new(picture) }
    }

    fn prompt(state: &State<Self>) -> String {
        let (lens, left) = (lens(state), state.position().devil_moves());
        let part = lens.part_name();
        state.turn_prompt(&match (left, lens.scale) {
            (0, 0) => "Angel: tap a free cell to fly there".into(),
            (0, 1) => "Angel: tap a dot to fly to that tile".into(),
            (0, _) => "Angel: show guardian 1, or the cells, to fly".into(),
            _ if queue::is_on(state) => {
                format!("Devil: tap {part}s to queue blocks, then Fast-forward")
            }
            (1, 0) => "Devil: tap a cell to block it".into(),
            (_, 0) => format!("Devil: block up to {left} cells this turn"),
            (1, _) => format!("Devil: tap a {part} to block a cell in it"),
            _ => format!("Devil: tap a {part} to put {left} blocks in it"),
        })
    }

    fn tools(state: &State<Self>) -> Block {
        let [(pass, may_pass), (hurry, may_hurry)] = turn_buttons(state);
        let (level, is_devil) =
            (state.overlay() as usize, !state.scene().engine.plays(Side::First));
        let next = state.button(format!("Level {}", level.max(1)), move |state| {
            state.choose_overlay(LEVELS[level % LEVELS.len()])
        });
        let own = blocks![
            is_devil.then(|| pass.or_room(may_pass)),
            is_devil.then(|| hurry.icon(Icon::FORWARD).or_room(may_hurry)),
            (level > 0).then(|| next.styled(Style::Snug)),
        ];
        state.tools_or_watch(own.into())
    }

    fn carry(self, _: &History<Self>) -> History<Self> {
        History::new(self)
    }
}

impl Describe for Guardians {
    fn rules(&self) -> String {
        self.explain_rules().join(" ") + panel::SHEETS
    }

    fn progress(state: &State<Self>) -> String {
        format!("Turn {}", state.position().turns())
    }

    fn describe_position(state: &State<Self>) -> String {
        let block = latest_block(state).map(|cell| format!("Blocked {}. ", shown(cell)));
        let cell = shown(state.position().cell());
        format!("{}The angel is on {cell}.{}", block.unwrap_or_default(), state.ending())
    }

    fn name_tile(state: &State<Self>, cell: Cell) -> String {
        let lens = lens(state);
        let name = |part| format!("{} {}", lens.part_name(), shown(part));
        lens.layers.solid(cell).map_or("outside the sheets".into(), name)
    }

    fn describe_tile(state: &State<Self>, cell: Cell) -> String {
        let (game, Lens { scale, layers }) = (state.position(), lens(state));
        let Some(part) = layers.solid(cell) else { return String::new() };
        let standing = match game.guardian(scale) {
            _ if part == enclosing(scale, game.cell()) => ", the angel",
            Some((_, route)) if route.contains(&part) => ", on her route",
            _ => "",
        };
        match (scale, game.blocks_in(scale, part)) {
            (0, 0) if standing.is_empty() => ", free".into(),
            (0, 1) => ", blocked".into(),
            (_, 0) => standing.into(),
            (_, 1) => format!("{standing}, 1 block"),
            (_, blocks) => format!("{standing}, {blocks} blocks"),
        }
    }

    fn describe_move(&self, cell: &Option<Point>) -> String {
        let verb = if self.to_move() == Side::First { "block" } else { "fly to" };
        cell.map_or("pass".into(), |cell| format!("{verb} {}", shown(cell)))
    }
}
