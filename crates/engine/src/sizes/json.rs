//! The answer as `tileproof sizes --json` prints it.

use super::{Sizes, steps};
use serde_json::{Value, json};
use tileproof_core::Cell;
use tileproof_core::cover::sizes::{Block, Class, Making, Progression, Witness};
use tileproof_core::proof::Names;
use tileproof_scene::scores_json;

fn cells(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| json!([cell.x, cell.y])).collect()
}

fn pieces(pieces: &[Vec<Cell>]) -> Value {
    pieces.iter().map(|piece| cells(piece)).collect()
}

fn class(Class { sides, witness }: &Class) -> Value {
    let [width, height] = sides.map(|Progression { first, step }| [first, step]);
    let verdict =
        witness.is_possible().map_or("unknown", |is| if is { "possible" } else { "impossible" });
    let witness = match witness {
        Witness::Built => json!({ "built": true }),
        Witness::Stretched(stretch) => {
            json!({ "pieces": pieces(&stretch.pieces), "from": stretch.from })
        }
        Witness::NoRoom => json!({ "no_room": true }),
        Witness::Colouring(number) => json!({ "colouring": number }),
        Witness::Band(band) => {
            let lines = if band.along == 0 { "rows" } else { "columns" };
            json!({ lines: band.depth, "open": band.is_open })
        }
        Witness::Open => Value::Null,
    };
    json!({ "width": width, "height": height, "verdict": verdict, "witness": witness })
}

fn block(block: &Block) -> Value {
    match &block.making {
        Making::Pieces(own) => json!({ "size": block.size, "pieces": pieces(own) }),
        Making::Cut { .. } => json!({ "size": block.size, "parts": block.parts() }),
    }
}

impl Sizes {
    /// With no theorem, one open class holds every size.
    pub(super) fn classes_json(&self) -> Value {
        let open = Class {
            sides: [Progression { first: self.form.least(), step: 1 }; 2],
            witness: Witness::Open,
        };
        self.proved()
            .map_or(&[open][..], |proved| &proved.theorem().classes)
            .iter()
            .map(class)
            .collect()
    }

    /// A key to a line.
    pub fn json(&self) -> String {
        let theorem = self.proved().map(|proved| proved.theorem());
        let colourings = theorem.iter().flat_map(|theorem| &theorem.colourings).map(scores_json);
        let proof = self.sections.iter().map(
            |section| json!({ "title": section.title, "steps": steps(section, Names::Screen) }),
        );
        let keys = [
            ("question", json!(self.question).to_string()),
            ("explanation", json!(self.statement()).to_string()),
            ("whole", self.proved().is_some_and(|proved| proved.is_whole()).to_string()),
            ("squares", self.form.is_square.to_string()),
            ("holes", cells(&self.form.holes).to_string()),
            ("classes", self.classes_json().to_string()),
            (
                "blocks",
                Value::from_iter(theorem.iter().flat_map(|t| &t.blocks).map(block)).to_string(),
            ),
            ("colourings", format!("[{}]", Vec::from_iter(colourings).join(","))),
            ("proof", Value::from_iter(proof).to_string()),
            ("table", json!(self.table).to_string()),
        ];
        format!(
            "{{\n{}\n}}\n",
            keys.map(|(key, value)| format!("  \"{key}\": {value}")).join(",\n")
        )
    }
}
