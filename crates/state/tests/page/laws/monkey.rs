//! A reader who does anything that the page offers. It knows no game: it finds its controls in the view.

use crate::support::{Dice, Tab, blocks};
use tileproof_core::Cell;
use tileproof_scene::{AnyScene, GAMES};
use tileproof_state::view::{Block, Button, Form, Group};
use tileproof_state::{AppAction, Command, Input};

pub(super) struct Monkey {
    pub(super) tab: Tab,
    pub(super) dice: Dice,
    pub(super) game: &'static str,
    /// What it has done, which a failure prints.
    pub(super) log: Vec<String>,
    /// The titles that it wrote or chose to keep.
    pub(super) own_titles: Vec<serde_json::Value>,
}

impl Drop for Monkey {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{}", self.log.join("\n"), self.tab.scene());
        }
    }
}

/// The small recorded cases of a game, as scenes with a title.
fn cases(game: &str) -> Vec<serde_json::Value> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/");
    let sample = std::fs::read_to_string(format!("{folder}format-1/{game}.json"))
        .ok()
        .and_then(|text| serde_json::from_str(&text).ok());
    let read = |name: &str| -> Vec<serde_json::Value> {
        serde_json::from_str(
            &std::fs::read_to_string(format!("{folder}cases/{name}.json")).unwrap_or("[]".into()),
        )
        .unwrap()
    };
    let mut recorded = read(game);
    recorded.extend(read("cubes").into_iter().filter(|case| case["scene"]["game"] == game));
    let is_small = |scene: &serde_json::Value| {
        let tiles = AnyScene::read(scene.to_string().as_bytes()).unwrap().board().tile_count();
        scene.to_string().len() < 400
            && tiles.is_none_or(|tiles| tiles <= 64)
            && !scene.to_string().contains("000")
    };
    let mut scenes: Vec<_> = recorded
        .into_iter()
        .map(|case| case["scene"].clone())
        .chain(sample)
        .filter(is_small)
        .collect();
    (1..)
        .zip(&mut scenes)
        .for_each(|(number, scene)| scene["title"] = format!("Case {number}").into());
    scenes
}

impl Monkey {
    pub(super) fn new(game: &'static str, dice: Dice, seed: u64) -> Self {
        let log = vec![format!("{game}, seed {seed}")];
        let mut monkey = Self { tab: Tab::at(""), dice, game, log, own_titles: Vec::new() };
        monkey.tab.switch(game);
        if seed % 6 >= 4 {
            let hints = if seed % 6 == 4 { format!("&hints={}", 1 + seed % 5) } else { "".into() };
            let link = format!("#{}&pupil{hints}", monkey.tab.any_scene().to_fragment());
            monkey.tab.reopen(&link);
        }
        if seed % 2 == 1 {
            monkey.open_case();
        }
        monkey
    }

    fn open_case(&mut self) {
        let cases = cases(self.game);
        if !cases.is_empty() {
            let scene = self.dice.pick(&cases).clone();
            self.log.push(format!("open {scene}"));
            self.tab.open_file(&scene);
        }
    }

    pub(super) fn other_game(&self) -> &'static str {
        let others: Vec<_> =
            GAMES.iter().filter(|other| other.name != self.tab.any_scene().game()).collect();
        self.dice.pick(&others).name
    }

    /// Does one thing, and mostly waits for what follows. Tells whether that was Undo or Redo.
    pub(super) fn step(&mut self) -> bool {
        let is_modal = blocks::forms(&self.tab.blocks())
            .iter()
            .any(|form| matches!(form, Form::Dialog { .. }));
        match self.dice.below(40) {
            _ if is_modal => self.use_control(),
            0 => self.open_case(),
            1 if self.dice.below(3) == 0 => {
                self.log.push("start afresh".into());
                self.tab.app.update(AppAction::StartAfresh);
            }
            1..=14 => (0..=self.dice.below(2)).for_each(|_| self.touch_board()),
            15..=22 => self.ask_for_help(),
            _ => self.use_control(),
        }
        match self.dice.below(5) {
            0 => (0..self.dice.below(4)).for_each(|_| _ = self.tab.tick()),
            _ => self.tab.settle(),
        }
        self.log.last().is_some_and(|last| ["Undo", "Redo"].contains(&last.as_str()))
    }

    fn ask_for_help(&mut self) {
        let name = *self.dice.pick(&["Hint", "Hint", "Hint", "Next step", "Show me", "Undo"]);
        if let Some(button) = self.tab.button(name).or(self.tab.button("Play hint")) {
            self.log.push(button.name);
            self.tab.send(button.command);
        }
    }

    /// Mostly a tile that the board marks, since most others would only be refused.
    fn some_cell(&self) -> Cell {
        let showing = self.tab.view().showing.clone();
        let near = showing.picture.board.tiles_near(showing.focus, 30);
        match self.dice.below(8) {
            0..=4 if !showing.stops.is_empty() => *self.dice.pick(&showing.stops),
            _ if near.is_empty() => Cell::default(),
            5 => self.dice.pick(&near).shifted(3, 1),
            _ => *self.dice.pick(&near),
        }
    }

    fn touch_board(&mut self) {
        let [from, over, to] = [(); 3].map(|()| self.some_cell());
        let inputs = match self.dice.below(12) {
            0 | 1 => vec![
                Input::DragStart(from),
                Input::DragOver(over),
                Input::DragOver(to),
                Input::DragEnd(to),
            ],
            2 => vec![Input::DragStart(from), Input::DragOver(over), Input::DragCancel],
            3 => vec![
                Input::Cursor(from),
                Input::Hover(Some(from)),
                *self.dice.pick(&[Input::Delete, Input::Escape, Input::Rotate, Input::Flip]),
            ],
            _ => vec![Input::Tap(from)],
        };
        self.log.push(format!("{inputs:?}"));
        inputs.into_iter().for_each(|input| self.tab.input(input));
    }

    fn use_control(&mut self) {
        let number = |most: usize| self.dice.below(most + 1) as f64;
        let offer = |block: Block| -> Option<(String, Command)> {
            let (name, command, value) = match block {
                // A huge board would make the run slow.
                Block::Button(button) if button.name.parse().is_ok_and(|side: u32| side > 100) => {
                    return None;
                }
                Block::Button(button) => return Some((button.name, button.command)),
                Block::Timeline(timeline) => {
                    ("Timeline".into(), timeline.seek, number(timeline.last))
                }
                Block::Form(form) => match *form {
                    Form::Number(field) => (field.name, field.enter, number(7)),
                    Form::Slider { name, last, set, .. } => (name.into(), set, number(last)),
                    Form::Text(field) => return Some((field.name, field.enter.with_text("Ada"))),
                    Form::Pad { draw, .. } => {
                        return Some((
                            "Pad".into(),
                            draw.with_input(Input::Tap(Cell::new(number(2) as i32, 1, 0))),
                        ));
                    }
                    Form::Dialog { close, .. } => return Some(("Close".into(), close)),
                    _ => return None,
                },
                _ => return None,
            };
            Some((format!("{name} = {value}"), command.with_number(value)))
        };
        // First a part of the page, then a control in it, so that a long list does not crowd out the rest.
        let view = self.tab.view();
        let reachable = self.tab.blocks();
        let parts = match reachable.first() {
            Some(Block::Form(dialog))
                if matches!(**dialog, Form::Dialog { .. }) && self.dice.below(4) == 0 =>
            {
                vec![vec![reachable[0].clone()]]
            }
            Some(Block::Form(dialog)) if matches!(**dialog, Form::Dialog { .. }) => vec![reachable],
            _ => loose(&view.controls.panel)
                .into_iter()
                .chain([blocks::within(&view.controls.bar)])
                .collect(),
        };
        let offers =
            parts.into_iter().map(|part| part.into_iter().filter_map(offer).collect::<Vec<_>>());
        let offers: Vec<_> = offers.filter(|offers| !offers.is_empty()).collect();
        let (name, command) = self.dice.pick(&self.dice.pick(&offers)[..]).clone();
        self.log.push(name);
        let choices = |block| match block {
            Block::Group(Group::Segmented, choices) => blocks::buttons(&choices),
            _ => Vec::new(),
        };
        let before: Vec<Button> = self.tab.blocks().into_iter().flat_map(choices).collect();
        self.tab.send(command);
        if self.tab.app.game() != Some(self.game) {
            self.come_back(&before);
        }
    }

    /// From another branch of the game, by the choice that held before and now does not.
    fn come_back(&mut self, before: &[Button]) {
        self.tab.settle();
        let chosen = before.iter().rev().filter(|button| button.is_chosen == Some(true));
        let mut now = chosen.filter_map(|button| self.tab.button(&button.name));
        let way = now.find(|button| button.is_chosen == Some(false)).unwrap();
        self.log.push(format!("(back by {})", way.name));
        self.tab.press(&[&way.name]);
        assert_eq!(self.tab.app.game(), Some(self.game));
    }
}

/// The panel's sections, each with all that it holds.
fn loose(sections: &[Block]) -> Vec<Vec<Block>> {
    let parts = |section: &Block| match section {
        Block::Group(Group::Loose, parts) => loose(parts),
        _ => vec![blocks::within(std::slice::from_ref(section))],
    };
    sections.iter().flat_map(parts).collect()
}
