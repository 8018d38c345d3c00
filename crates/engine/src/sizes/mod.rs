//! Which sizes work? A table for any game that has one, and for Cover the theorem behind it.

mod brief;
mod exports;
mod family;
mod json;
mod legend;
mod page;
mod resizing;
mod text;

pub(crate) use brief::Brief;
pub(crate) use resizing::{Resizing, Sizing};

use crate::game::EngineGame;
use family::{form_for, setting, sizes_in};
use serde::Serialize;
use tileproof_core::Meter;
use tileproof_core::cover::Cover;
use tileproof_core::cover::sizes::{Form, Ground, Kit, Proved, Section};
use tileproof_core::proof::Names;
use tileproof_prover::DEFAULT_BUDGET;
use tileproof_prover::games::cover::sizes::theorem;
use tileproof_scene::{AnyScene, Scene, with_scene};

/// The work for a theorem, and for one size on its own.
const THEOREM_BUDGET: u64 = 2 * DEFAULT_BUDGET;
const SIZE_BUDGET: u64 = DEFAULT_BUDGET / 40;

/// What to find.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// Whether the boards are n × n with the scene's holes. Otherwise they are whole rectangles.
    pub is_square: bool,
    /// The longest side in the table, unless it is the usual one.
    pub limit: Option<i32>,
    /// Multiplies the usual budgets.
    pub effort: u32,
}

/// One size in the table.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    /// Its width and height.
    pub size: [i32; 2],
    /// As `solve` gives it.
    pub verdict: &'static str,
    /// A few words for why, as the legend has them.
    pub reason: String,
    /// The number asked for lies between these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<[u32; 2]>,
    /// The part of the theorem's proof that settles it.
    #[serde(skip)]
    ground: Option<Ground>,
}

/// What is known before the end.
pub enum News<'a> {
    /// One size.
    Size(&'a Entry),
    /// The theorem, while the sizes that it leaves open are still to be searched.
    Theorem(&'a Sizes),
}

/// All that was found.
pub struct Sizes {
    question: String,
    /// What the question leaves unsaid.
    setting: String,
    form: Form,
    limit: i32,
    /// Row by row, once it is full.
    table: Vec<Entry>,
    /// The pieces, if a theorem can be about them.
    kit: Option<Kit>,
    proved: Option<Proved>,
    sections: Vec<Section>,
}

/// A colour goes by its name alone, since the pictures have scores where digits would be.
fn steps(section: &Section, names: Names) -> Vec<String> {
    section.sentences.iter().map(|sentence| sentence.in_words(names)).collect()
}

/// A scene's start on a board of another size.
pub fn resized(scene: &AnyScene, is_square: bool, size: [i32; 2]) -> Result<AnyScene, String> {
    with_scene!(scene, scene => {
        let (start, [width, height]) = (scene.history.start(), size);
        let game = start.resized(&Resizing::new(&form_for(start, is_square)?, size));
        Ok(Scene::new(game.ok_or(format!("the puzzle cannot be set out on {width} × {height}"))?).into())
    })
}

fn kit_of(scene: &AnyScene) -> Option<Kit> {
    Kit::of(scene.scene_of::<Cover>()?.history.start())
}

/// Fills the table, and tells the watcher of each size as soon as anything is known of it.
pub async fn find(
    any: &AnyScene,
    request: Request,
    watcher: &dyn Fn(News),
    meter: &Meter,
) -> Result<Sizes, String> {
    with_scene!(any, scene => find_for(scene.history.start(), kit_of(any), request, watcher, meter).await)
}

/// The question, and the least and the longest side of the table that [`find`] will fill.
pub fn outline(any: &AnyScene, request: Request) -> Result<String, String> {
    with_scene!(any, scene => Ok(Sizes::blank(scene.history.start(), kit_of(any), request)?.0.page_outline()))
}

impl Sizes {
    /// With nothing found yet, and the sizes to fill in.
    fn blank<G: EngineGame>(
        start: &G,
        kit: Option<Kit>,
        request: Request,
    ) -> Result<(Self, Vec<[i32; 2]>), String> {
        let form = form_for(start, request.is_square)?;
        let (limit, sizes) = sizes_in(&form, request.limit, kit.is_some())?;
        let asked = || start.sizes_question().unwrap_or_default().into();
        let question = kit.as_ref().map_or_else(asked, |kit| kit.question(&form));
        let setting = kit.as_ref().map_or_else(|| setting(start, &form), |_| start.setting());
        let setting =
            format!("{setting} {}", form.holes_in_words().unwrap_or_default()).trim().into();
        let (table, proved, sections) = Default::default();
        Ok((Self { question, setting, form, limit, table, kit, proved, sections }, sizes))
    }

    /// The theorem, or else what the table claims.
    pub fn statement(&self) -> String {
        let side = self.limit;
        let alone = || {
            format!(
                "Each size up to {side} × {side} was tried on its own. Nothing is claimed about larger ones."
            )
        };
        self.proved().map_or_else(alone, Proved::statement)
    }

    /// The checked theorem, if there is one.
    fn proved(&self) -> Option<&Proved> {
        self.proved.as_ref()
    }

    fn by_theorem(&self, size: [i32; 2]) -> Option<Entry> {
        let witness = &self.proved()?.class_of(size)?.witness;
        let section = self.sections.iter().find(|section| section.ground == witness.ground())?;
        let brief = Brief::of_verdict(Some(witness.is_possible()?), None);
        Some(Entry {
            reason: section.title.clone(),
            ground: Some(section.ground),
            ..brief.at(size)
        })
    }

    /// Says what searches made of the sizes in open classes.
    fn add_searched(&mut self) {
        let Some(open) = self.sections.iter_mut().find(|section| section.ground == Ground::Open)
        else {
            return;
        };
        for (verdict, words) in
            [("possible", "can be covered"), ("impossible", "cannot be covered")]
        {
            let own = self
                .table
                .iter()
                .filter(|entry| entry.ground.is_none() && entry.verdict == verdict);
            let sizes = Vec::from_iter(own.map(|Entry { size: [w, h], .. }| format!("{w} × {h}")));
            if !sizes.is_empty() {
                open.sentences.push(
                    format!("Tried on their own, these {words}: {}.", sizes.join(", ")).into(),
                );
            }
        }
    }
}

async fn find_for<G: EngineGame>(
    start: &G,
    kit: Option<Kit>,
    request: Request,
    watcher: &dyn Fn(News),
    meter: &Meter,
) -> Result<Sizes, String> {
    let (mut found, sizes) = Sizes::blank(start, kit, request)?;
    let budget = |usual: u64| meter.portion(usual.saturating_mul(request.effort.into()));
    if let Some(kit) = &found.kit {
        let watch = |size, is_possible| {
            watcher(News::Size(&Brief::of_verdict(Some(is_possible), None).at(size)))
        };
        let proved = theorem(kit, &found.form, &watch, &budget(THEOREM_BUDGET)).await;
        found.sections = proved.iter().flat_map(Proved::sections).collect();
        found.proved = proved;
    }
    let mut open = Vec::new();
    for size in sizes {
        match found.by_theorem(size) {
            Some(entry) => found.table.push(entry),
            None => open.push(size),
        }
    }
    if found.proved.is_some() && !open.is_empty() {
        watcher(News::Theorem(&found));
    }
    for size in open {
        if let Some(game) = start.resized(&Resizing::new(&found.form, size)) {
            let mut brief = game.briefly(&budget(SIZE_BUDGET)).await;
            if found.proved.is_some() {
                brief = brief.alone();
            }
            found.table.push(brief.at(size));
            found.table.last().map(News::Size).into_iter().for_each(watcher);
        }
    }
    found.table.sort_by_key(|entry| [entry.size[1], entry.size[0]]);
    found.add_searched();
    Ok(found)
}
