//! Moves that play themselves along the timeline.

use crate::action::Value;
use crate::play::{Parts, Play};
use crate::state::{Mode, State};
use crate::view::{Block, Button, Form, Icon, Style, field};

/// The speeds on offer, in moves a second.
const SPEEDS: [u32; 11] = [1, 2, 4, 8, 20, 50, 150, 500, 2000, 10_000, 50_000];
/// Beyond this many steps a second, each step plays several moves.
const MOST_STEPS: u32 = 20;
/// The speed of an engine that plays both sides, until the reader chooses one.
const WATCHING_SPEED: u32 = SPEEDS[1];
const MOVE_MILLISECONDS: f64 = 260.0;
/// About how long a replay lasts, unless a game or the reader says otherwise.
pub(crate) const USUAL_SECONDS: u32 = 7;

#[derive(Default)]
pub(crate) struct Replay {
    run: Option<Run>,
    /// The reader's choice of moves a second.
    speed: Option<u32>,
    /// Whether the engine is playing both sides, a move at a time.
    pub(crate) is_watching: bool,
}

#[derive(Clone, Copy)]
struct Run {
    pace: Pace,
    next_step: f64,
    /// Whether it plays what was on the timeline, and not something that the engine put there.
    is_plain: bool,
    ends_won: bool,
    /// The number of moves played at which it stops.
    until: usize,
}

/// Moves a second.
#[derive(Clone, Copy)]
pub(crate) struct Pace(u32);

impl Pace {
    pub(crate) fn moves_a_step(self) -> u32 {
        self.0.div_ceil(MOST_STEPS)
    }

    pub(crate) fn milliseconds(self) -> f64 {
        (1000 * self.moves_a_step() / self.0).into()
    }
}

impl Replay {
    pub(crate) fn is_on(&self) -> bool {
        self.run.is_some()
    }

    /// Whether anything plays by itself.
    pub(crate) fn is_running(&self) -> bool {
        self.is_on() || self.is_watching
    }

    pub(crate) fn ends_won(&self) -> bool {
        self.run.is_some_and(|run| run.ends_won)
    }

    pub(crate) fn pause(&mut self) {
        (self.run, self.is_watching) = (None, false);
    }

    pub(crate) fn wake_time(&self) -> Option<f64> {
        self.run.map(|run| run.next_step)
    }

    pub(crate) fn move_milliseconds(&self) -> f64 {
        match (self.run, self.watching_pace()) {
            (Some(run), _) => 0.75 * run.pace.milliseconds(),
            (_, Some(pace)) => MOVE_MILLISECONDS.min(0.75 * pace.milliseconds()),
            _ => MOVE_MILLISECONDS,
        }
    }

    /// How fast the engine is playing both sides, if it is.
    pub(crate) fn watching_pace(&self) -> Option<Pace> {
        self.is_watching.then(|| Pace(self.speed.unwrap_or(WATCHING_SPEED)))
    }
}

impl<G: Parts> State<G> {
    /// Lines up the engine's moves after the first `from`, and plays them in about this long.
    pub(crate) fn show_moves(&mut self, from: usize, moves: &[G::Move], seconds: u32) {
        self.set_mode(Mode::Play);
        if let Err(error) = self.work.queue(from, moves) {
            self.refuse(error.reason());
        }
        self.run(seconds, false, usize::MAX);
    }

    /// Plays the rest of the timeline, or all of it again.
    pub(crate) fn play_timeline(&mut self) {
        self.play_timeline_until(usize::MAX, USUAL_SECONDS);
    }

    pub(crate) fn play_timeline_until(&mut self, until: usize, seconds: u32) {
        self.set_mode(Mode::Play);
        if self.played() == self.scene().history.moves().len() {
            self.work.seek(0);
        }
        self.run(seconds, true, until);
    }

    fn run(&mut self, seconds: u32, is_plain: bool, until: usize) {
        let mut ending = self.scene().history.clone();
        ending.seek(until);
        let moves = (ending.played() - self.played()) as u32;
        let pace = Pace(self.replay.speed.unwrap_or((moves / seconds).max(2)));
        // From the start of a game already seen, the start itself is worth a look.
        let run =
            Run { pace, next_step: 0.0, is_plain, ends_won: ending.position().is_won(), until };
        let wait = if is_plain && self.played() == 0 { pace.milliseconds() } else { 0.0 };
        self.replay.pause();
        self.replay.run = Some(Run { next_step: self.host.now() + wait, ..run });
        self.replay_on();
    }

    /// Takes the next step if it is due, and tells whether it was.
    pub(crate) fn replay_on(&mut self) -> bool {
        let now = self.host.now();
        let Some(run) = self.replay.run.filter(|run| run.next_step <= now) else { return false };
        self.work.seek(run.until.min(self.played() + run.pace.moves_a_step() as usize));
        let has_more = self.played() < run.until.min(self.scene().history.moves().len());
        self.replay.run =
            has_more.then_some(Run { next_step: now + run.pace.milliseconds(), ..run });
        true
    }
}

impl<G: Play> State<G> {
    /// A button that starts a replay, and pauses it while it runs.
    pub(crate) fn pause_or(&self, label: &str, is_running: bool, start: fn(&mut Self)) -> Button {
        match is_running {
            true => self.button("Pause", |state| state.replay.pause()),
            false => self.button(label, start),
        }
        .styled(Style::Steady)
    }

    pub(crate) fn is_plain_replay(&self) -> bool {
        self.replay.run.is_some_and(|run| run.is_plain)
    }

    /// Plays whatever moves are on the timeline, and changes none of them.
    pub(crate) fn play_button(&self) -> Option<Button> {
        let is_running = self.is_plain_replay() || (self.is_pupil && self.replay.is_running());
        let button = self.pause_or("Play", is_running, Self::play_timeline);
        let button = button.icon(if is_running { Icon::PAUSE } else { Icon::PLAY });
        (!self.scene().history.moves().is_empty()).then_some(button)
    }

    /// A slider for the speed of a replay, while there are moves to replay or to watch.
    pub(crate) fn speed_field(&self) -> Option<Block> {
        (self.played() < self.scene().history.moves().len() || self.replay.is_watching)
            .then(|| self.speed_slider())
    }

    pub(crate) fn speed_slider(&self) -> Block {
        let running = self.replay.run.map(|run| run.pace.0);
        let speed = self.replay.speed.or(running).unwrap_or(WATCHING_SPEED);
        let set = self.on_value(|state, value| {
            if let Value::Number(notch) = value {
                let speed = SPEEDS[(notch as usize).min(SPEEDS.len() - 1)];
                state.replay.speed = Some(speed);
                state.replay.run = state.replay.run.map(|run| Run { pace: Pace(speed), ..run });
            }
        });
        let slider = Form::Slider {
            name: "Speed",
            notch: SPEEDS.iter().filter(|&&slower| slower < speed).count(),
            last: SPEEDS.len() - 1,
            caption: format!("{speed} a second"),
            set,
        };
        field("Speed", vec![slider.into()])
    }
}
