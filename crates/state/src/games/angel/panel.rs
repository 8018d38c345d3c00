//! Angel's own controls: the power, the variants and their switches, and how the strategy stands.

use super::turn_buttons;
use crate::duel::{Sections, Stretch};
use crate::play::Panel;
use crate::state::State;
use crate::view::{Block, Style, Text, blocks, field, row, segmented};
use crate::work::Extent;
use tileproof_core::angel::{Angel, Overlay, Rules, Standing, Variant, Window};
use tileproof_core::{Duel, Game, Side};
use tileproof_scene::Scene;

const VARIANTS: [(&str, Variant); 3] =
    [("Conway's", Variant::Plain), ("Nice devil", Variant::NiceDevil), ("The fool", Variant::Fool)];
/// Well beyond the range of a block, so that the rules are the ones to refuse it.
const FURTHEST_TYPED: i32 = 1_000_000;
/// At least the side of the king's fence.
const FENCE_SIDE: i32 = 40;

impl Panel for Angel {
    fn opening() -> Option<Scene<Self>> {
        Self::new(Rules::new(2, Variant::Plain)).ok().map(Scene::new)
    }

    fn panel(state: &State<Self>, verdict: Block, _: Block) -> Vec<Block> {
        let sections = Sections {
            rules: state.position().rules().explain().join(" "),
            status: status(state),
            overlays: &[("Nothing", Overlay::None), ("The strategy", Overlay::Strategy)],
            caption: caption(state),
            settings: blocks![rules_field(state), far_block(state)],
            editor: None,
        };
        state.duel_panel(verdict, sections)
    }
}

fn status(state: &State<Angel>) -> Vec<Block> {
    let skip = state.button("Skip ahead", |state| {
        state.run_ahead(Stretch {
            most_moves: 200,
            ends: |before, after| !before.is_decided() && after.is_decided(),
        })
    });
    let skip = (!state.position().is_decided() && !state.is_pupil).then_some(skip);
    let [pass, hurry] = turn_buttons(state).map(|(button, is_of_use)| is_of_use.then_some(button));
    blocks![
        footing(state).map(|text| Text::Note.of(text)),
        (!state.position().is_won() && !state.replay.is_running())
            .then(|| row(blocks![pass, hurry, skip]))
    ]
}

/// What the engine's play rests on. Until the answer is out, that would give it away.
fn footing(state: &State<Angel>) -> Option<String> {
    let (game, engine) = (state.position(), state.scene().engine);
    let is_told =
        state.work.is_revealed || state.overlay() == Overlay::Strategy || game.turns() >= 3;
    let has_proof = |side| {
        game.strategist() == Some(side)
            && matches!(game.standing(), Standing::Guaranteed | Standing::Unguaranteed)
    };
    let guessing = [Side::First, Side::Second]
        .into_iter()
        .filter(|&side| engine.plays(side) && !has_proof(side));
    let names: Vec<&str> = guessing.map(|side| Angel::SIDES[side as usize]).collect();
    match game.standing() {
        _ if game.is_won() || state.is_pupil => None,
        _ if game.is_decided() => {
            Some("The game is decided: whatever the angel does, the devil can finish it.".into())
        }
        Standing::Beaten => {
            Some("The angel's strategy is beaten. From here she has only heuristics.".into())
        }
        Standing::Left if is_told && game.strategist() == Some(Side::First) => {
            Some("The devil has left his strategy, so its count of moves no longer holds, and hints are heuristics.".into())
        }
        _ if is_told && !names.is_empty() => Some(format!(
            "As {}, the engine plays by heuristics, with no guarantee.",
            names.join(" and ")
        )),
        _ => None,
    }
}

fn caption(state: &State<Angel>) -> Vec<String> {
    let (game, rules) = (state.position(), state.position().rules());
    let green = match rules.is_niceness_off {
        true => "A nice devil would spare the green squares, but this one may block them.",
        false => "The devil may not block a green square.",
    };
    let mut sentences = match (state.overlay(), game.standing(), game.strategist()) {
        (Overlay::None, ..) => Vec::new(),
        (_, Standing::Left, Some(Side::Second)) => {
            vec!["She has left the strategy, so there is nothing to draw.".into()]
        }
        (_, Standing::Beaten, _) => {
            vec!["The strategy is beaten, and she no longer follows it.".into()]
        }
        _ => strategy_in_words(game),
    };
    sentences.extend((rules.variant == Variant::NiceDevil).then(|| green.into()));
    sentences
}

/// Whether the king is near enough to the fence for some of its squares to be holding her.
fn is_held(game: &Angel) -> bool {
    let [low, high] = [-FENCE_SIDE, FENCE_SIDE].map(|far| game.square().shifted(far, far));
    Window::new(low, high).is_some_and(|window| !game.sketch(window).holding.is_empty())
}

fn strategy_in_words(game: &Angel) -> Vec<String> {
    let rules = game.rules();
    let key = match (rules.variant, rules.power) {
        (Variant::Fool, 1) => "The cone is pale blue, and the wall is where a row of it is darker.",
        (Variant::Fool, _) => "The cone is pale blue.",
        (_, 1) if is_held(game) => {
            "Posts are orange and the fence is blue. The squares that hold her now have a green edge."
        }
        (_, 1) => "Posts are orange and the fence is blue.",
        (Variant::NiceDevil, _) => "The blue line is her path ahead.",
        _ if game.latest_detour().is_none() => {
            "The region is blue, and the thick line is her path ahead."
        }
        _ => {
            "The region is blue, the latest detour orange, and the thick line is her path ahead. A label such as 2 ≤ 4 sets the steps that a detour added against twice its blocks."
        }
    };
    let account = game.latest_detour().map(|detour| detour.account());
    account.into_iter().chain(game.explain_strategy()).chain([key.into()]).collect()
}

/// Other rules ask another question, so its answer is hidden again.
fn change_rules(state: &mut State<Angel>, change: impl FnOnce(&mut Rules)) {
    let mut rules = state.position().rules();
    change(&mut rules);
    rules.spare_every.take_if(|_| rules.power == 1);
    state.edit(Angel::new(rules), Extent::OtherPuzzle);
}

fn rules_field(state: &State<Angel>) -> Block {
    let rules = state.position().rules();
    let variant = |(name, variant)| {
        let chosen = match (rules.variant, variant) {
            (old, new) if old == new => rules,
            (_, Variant::Fool) => Rules::new(1, variant),
            (Variant::Fool, _) => Rules::new(2, variant),
            _ => Rules::new(rules.power, variant),
        };
        state
            .button(name, move |state| change_rules(state, |rules| *rules = chosen))
            .chosen(rules.variant == variant)
    };
    let power =
        state.number("Power", rules.power as i32, [1, Rules::MOST_POWER as i32], |state, power| {
            change_rules(state, |rules| rules.power = power as u32)
        });
    let cheat = state.checkbox("Let me cheat", rules.spare_every.is_some(), |state| {
        change_rules(state, |rules| rules.spare_every = rules.spare_every.xor(Some(1)))
    });
    let spare = |turns: u32| {
        state.number("Turns to a spare block", turns as i32, [1, 1000], |state, turns| {
            change_rules(state, |rules| rules.spare_every = Some(turns as u32))
        })
    };
    let be_nice = state.checkbox("The devil is nice", !rules.is_niceness_off, |state| {
        change_rules(state, |rules| rules.is_niceness_off ^= true)
    });
    let controls = blocks![
        segmented(VARIANTS.map(variant)),
        power,
        (rules.variant == Variant::Plain && rules.power > 1).then_some(cheat),
        rules.spare_every.map(spare),
        (rules.variant == Variant::NiceDevil).then_some(be_nice),
    ];
    field("Game", controls)
}

fn far_block(state: &State<Angel>) -> Option<Block> {
    let distance = |name, axis: usize| {
        let range = [-FURTHEST_TYPED, FURTHEST_TYPED];
        state.number(name, state.hand.far_block[axis], range, move |state, far| {
            state.hand.far_block[axis] = far
        })
    };
    let block = state.button("Block", |state| {
        let [east, north] = state.hand.far_block;
        state.play_for_reader(Some(state.position().square().shifted(east, -north)));
    });
    let controls =
        row(blocks![distance("East", 0), distance("North", 1), block.styled(Style::Snug)]);
    (state.position().to_move() == Side::First && !state.replay.is_running())
        .then(|| field("Block a distant square", vec![controls]))
}
