//! What `<tile-sizes>` shows, as JSON. `web/types/sizes.d.ts` describes it.

use super::{Entry, Sizes};
use serde_json::{Value, json};
use tileproof_core::cover::sizes::{Exhibit, Ground, Kit, Rule, Section};
use tileproof_core::proof::{Names, Part, Sentence};
use tileproof_figure::sizes::exhibits_picture;
use tileproof_figure::{Colour, Diagram, Palette, shape_outline};
use tileproof_prover::games::cover::sizes::wrong_rules;

/// The most pieces that are shown under the question.
const MOST_PIECES: usize = 24;

/// A class's fill and the ink on it, on a light page and on a dark one.
fn colours(class: i64) -> Value {
    let pair = |palette: &Palette| {
        [palette.class(class), Palette::ink_on(palette.class(class))].map(|c| c.to_string())
    };
    json!([&Palette::LIGHT, &Palette::DARK].map(pair))
}

/// Words, and for each colour its name, its fill and the ink on that.
fn parts(sentence: &Sentence) -> Value {
    let part = |part| match part {
        Part::Words(words) => json!(words),
        Part::Colour(colour) => {
            let fill = Palette::LIGHT.class(colour.into());
            json!([Names::Screen.of(colour), fill.to_string(), Palette::ink_on(fill).to_string()])
        }
    };
    sentence.parts().map(part).collect()
}

impl Sizes {
    fn outline_json(&self) -> Value {
        json!({
            "question": self.question, "setting": self.setting, "isSquare": self.form.is_square,
            "least": self.form.least(), "limit": self.limit,
            "pieces": Value::from_iter(self.kit.iter().flat_map(Kit::listed).take(MOST_PIECES).map(|shape| json!(shape_outline(shape, 40.0)))),
        })
    }

    pub(super) fn page_outline(&self) -> String {
        self.outline_json().to_string()
    }

    fn section_json(&self, Section { title, sentences, exhibits, ground }: &Section) -> Value {
        let exhibit = |exhibit: &Exhibit| {
            let name = format!("{} × {}", exhibit.size[0], exhibit.size[1]);
            let picture = exhibits_picture(&self.form, std::slice::from_ref(exhibit));
            let Diagram { svg, tiles, .. } = Diagram::new(&picture, &Palette::LIGHT, &name);
            json!({ "name": name, "svg": svg, "tiles": tiles })
        };
        let is_drawn = |exhibit: &&Exhibit| {
            !exhibit.pieces.is_empty() || exhibit.scores.is_some() || !exhibit.cells.is_empty()
        };
        json!({
            "title": title, "steps": Value::from_iter(sentences.iter().map(parts)), "isOpen": *ground == Ground::Open,
            "pictures": Value::from_iter(exhibits.iter().filter(is_drawn).map(exhibit)),
        })
    }

    /// The true rule among some wrong ones, the shortest first. Each wrong one has a size that refutes it.
    fn guesses(&self) -> Vec<Value> {
        let (Some(kit), Some(proved)) = (&self.kit, &self.proved) else { return Vec::new() };
        let is_worded = |rule: &&Rule| !rule.in_words(&self.form).is_empty();
        let Some(rule) = proved.theorem().rule.as_ref().filter(is_worded) else {
            return Vec::new();
        };
        // A size that was covered on its own shows that the proved rule is not the whole of it.
        if self.table.iter().any(|entry| entry.verdict == "possible" && !rule.holds(entry.size)) {
            return Vec::new();
        }
        let wrong =
            wrong_rules(kit, proved, self.limit).into_iter().map(|(rule, size)| (rule, Some(size)));
        let mut all = Vec::from_iter(
            wrong
                .chain([(rule.clone(), None)])
                .map(|(rule, size)| (rule.in_words(&self.form), size)),
        );
        // The true rule is often the longest, so its place must not follow from that.
        all.sort_by_key(|guess| {
            guess.0.bytes().fold(7_u8, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte))
        });
        let guesses = all
            .iter()
            .map(|(words, size)| json!({ "words": format!("When {words}"), "refutedBy": size }));
        guesses.filter(|_| all.len() > 1).collect()
    }

    /// The table, the theorem, its proof, and the files to save.
    pub fn page(&self) -> String {
        let (legend, mut page) = (self.legend(), self.outline_json());
        let section_of =
            |ground| self.sections.iter().position(|section| Some(section.ground) == ground);
        let entry = |entry: &Entry| {
            let key = legend.iter().position(|key| key.holds(entry));
            let making = self.proved().and_then(|proved| proved.tell_making(entry.size));
            json!({ "size": entry.size, "key": key, "label": key.map(|key| legend[key].label(entry)), "range": entry.range, "making": making })
        };
        let key = |key: &super::legend::Key| json!({ "reason": key.reason, "verdict": key.verdict, "sign": key.sign, "colours": key.class.map(colours) });
        let mut classes = self.classes_json();
        for (at, class) in
            self.proved().iter().flat_map(|proved| &proved.theorem().classes).enumerate()
        {
            classes[at]["witness"] = json!(section_of(Some(class.witness.ground())));
        }
        let (light, names) = (&Palette::LIGHT, Names::Screen);
        let paper = &Palette::LIGHT.with("paper", Colour([0xFF; 4]));
        for (name, value) in [
            ("table", self.table.iter().map(entry).collect()),
            ("legend", legend.iter().map(key).collect()),
            ("statement", json!(self.statement())),
            ("isWhole", json!(self.proved().map(|proved| proved.is_whole()))),
            ("sections", self.sections.iter().map(|section| self.section_json(section)).collect()),
            ("classes", classes),
            ("guesses", json!(self.guesses())),
            (
                "files",
                json!({
                    "svg": self.svg(light), "tikz": self.tikz(paper).ok(), "tex": self.latex(paper, names).ok(),
                    "md": self.markdown(light, names), "json": self.json(),
                }),
            ),
        ] {
            page[name] = value;
        }
        page.to_string()
    }
}
