//! Angel on the page.

mod panel;

use crate::action::Input;
use crate::duel::{DuelFlow, Engine, Sides, Stretch};
use crate::play::{Describe, Guide, Moves, Paint, Parts};
use crate::state::State;
use crate::view::{Block, Button, Follow, Grab, Icon, Showing, blocks};
use tileproof_core::angel::{Angel, Overlay, Variant};
use tileproof_core::{Cell, Duel, Game, Side, Tiling, offset_in_words};
use tileproof_figure::{Mark, Picture, Tone, angel_picture};
use tileproof_scene::History;

/// Enough to finish any trap that is played out here.
const LONGEST_ENDING: usize = 4000;

#[derive(Default)]
pub(crate) struct Hand {
    /// The square to block by its distance from the angel, east and north.
    far_block: [i32; 2],
}

fn latest_block(state: &State<Angel>) -> Option<Cell> {
    let recent = state.scene().history.played_moves().iter().rev().take(2);
    recent.flatten().copied().find(|&square| state.position().is_blocked(square))
}

/// Pass and Fast-forward, each with whether it is of use now.
fn turn_buttons(state: &State<Angel>) -> [(Button, bool); 2] {
    let game = state.position();
    let pass = state.button("Pass", |state| state.play_for_reader(None));
    let hurry = state.button("Fast-forward", |state| {
        state.run_ahead(Stretch { most_moves: LONGEST_ENDING, ends: |_, _| false })
    });
    let is_on = !game.is_won() && !state.replay.is_running();
    [
        (pass, is_on && game.to_move() == Side::First),
        (hurry, is_on && game.is_decided() && !state.is_pupil),
    ]
}

impl Parts for Angel {
    type Hand = Hand;
    type Flow = DuelFlow<Self>;

    const PAINT: Option<Paint<Self>> = None;

    fn usual_overlay(&self) -> Overlay {
        Overlay::Strategy
    }

    fn has_colours(&self) -> bool {
        self.strategist().is_some() || self.rules().variant == Variant::Fool
    }
}

impl Sides for Angel {
    const NAMES: [&str; 2] = Self::SIDES;
    const LABELS: [&str; 2] = ["Devil", "Angel"];

    fn draw(state: &State<Self>) -> Picture {
        angel_picture(
            state.position(),
            state.work.previous.as_ref(),
            latest_block(state),
            state.overlay(),
        )
    }

    fn measure(_: &State<Self>) -> Option<(&'static str, u32)> {
        None
    }
}

impl Engine for Angel {
    const PAUSE_MILLISECONDS: f64 = 0.0;
    const MOVE_WORK: usize = 20_000;
    /// A move off a strategy is not known to lose.
    const HAS_SLIPS: bool = false;
}

impl Moves for Angel {
    const FOLLOWS_POINTER: bool = false;

    fn input(state: &mut State<Self>, input: Input) {
        let game = state.position();
        match input {
            Input::Tap(square) | Input::DragEnd(square)
                if square == game.square() && game.to_move() == Side::Second => {}
            Input::Tap(square) | Input::DragEnd(square) => state.play_for_reader(Some(square)),
            Input::Delete => state.play_for_reader(None),
            _ => {}
        }
    }

    fn uses_key(state: &State<Self>, key: Input) -> bool {
        key == Input::Delete && state.position().to_move() == Side::First
    }

    fn invite(state: &State<Self>, mut picture: Picture) -> Showing {
        let (game, at, hint) =
            (state.position(), state.position().square(), DuelFlow::hinted(state));
        let is_flying = state.is_invited() && game.to_move() == Side::Second;
        let stops = if is_flying { game.landings() } else { vec![at] };
        if let Some(Mark::Token(token)) = picture.marks.last_mut() {
            token.is_selected = is_flying;
        }
        let dots = stops.iter().filter(|_| is_flying).map(|&square| Mark::Dot(square));
        let hinted = hint.copied().flatten();
        picture.marks.splice(
            1..1,
            dots.chain(hinted.map(|square| Mark::Region([square].into(), Tone::Success))),
        );
        let grab =
            Box::new(move |square| if is_flying && square == at { Grab::Firm } else { Grab::None });
        let follow = Follow {
            subjects: [at].into_iter().chain(hinted).collect(),
            choice: state.overlay() as u8 + 2 * u8::from(hint.is_some()),
            // The devil may be building far from her, and must not be dragged back.
            is_insistent: false,
            is_tapped: is_flying,
        };
        Showing { grab, stops, focus: Some(at), follow: Some(follow), ..Showing::new(picture) }
    }

    fn prompt(state: &State<Self>) -> String {
        state.turn_prompt(match state.position().devil_moves() {
            0 if state.position().rules().variant == Variant::Fool => "Fool: tap a dot to go there",
            0 => "Angel: tap a dot to fly there",
            1 => "Devil: tap a square to block it",
            _ => "Devil: block two squares this turn",
        })
    }

    fn tools(state: &State<Self>) -> Block {
        let [(pass, may_pass), (hurry, may_hurry)] = turn_buttons(state);
        // The room kept for its long label would cost a phone's bar a second row.
        let (pass, hurry) = (pass.or_room(may_pass), hurry.icon(Icon::Forward).or_room(may_hurry));
        let is_devil = !state.scene().engine.sides[Side::First as usize];
        state.tools_or_watch(
            blocks![is_devil.then_some(pass), (!state.is_pupil).then_some(hurry)].into(),
        )
    }

    fn carry(self, _: &History<Self>) -> History<Self> {
        History::new(self)
    }
}

impl Describe for Angel {
    fn progress(state: &State<Self>) -> String {
        format!("Turn {}", state.position().turns())
    }

    fn describe_position(state: &State<Self>) -> String {
        let block =
            latest_block(state).map(|square| format!("Blocked {}. ", Tiling::SQUARE.show(square)));
        let square = Tiling::SQUARE.show(state.position().square());
        format!("{}The angel is on {square}.{}", block.unwrap_or_default(), state.ending())
    }

    fn describe_tile(state: &State<Self>, square: Cell) -> String {
        let game = state.position();
        match game.to_move() {
            _ if square == game.square() => ", the angel",
            _ if game.is_blocked(square) => ", blocked",
            Side::Second if game.landings().contains(&square) => ", in reach",
            Side::First if !game.can_block(square) => ", may not be blocked",
            _ => ", free",
        }
        .into()
    }

    fn describe_move(&self, square: &Option<Cell>) -> String {
        let verb = if self.to_move() == Side::First { "block" } else { "fly to" };
        let Some(square) = square else { return "pass".into() };
        // A hint is shown beside a board that has no coordinates.
        let offset = [square.x - self.square().x, square.y - self.square().y];
        let place = offset_in_words(offset, [["west", "east"], ["north", "south"]]);
        format!("{verb} the square {place} of the angel")
    }
}
