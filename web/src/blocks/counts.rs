//! Colours and their counts.

use super::{Writer, classed, element};
use tileproof_core::proof::Chip;
use tileproof_figure::Palette;
use yew::Html;

impl Writer<'_> {
    pub(super) fn describe_swatch(&self, class: i64) -> String {
        self.spoken(&Chip(class as u8).to_string())
    }

    pub(super) fn swatch(&self, class: i64) -> Html {
        let fill = self.palette.class(class);
        let [paint, ink] = [fill, Palette::ink_on(fill)].map(|colour| colour.to_string());
        let parts = vec![
            element(
                "rect",
                &[
                    ("x", "0.5"),
                    ("y", "0.5"),
                    ("width", "23"),
                    ("height", "23"),
                    ("rx", "6"),
                    ("fill", &paint),
                ],
                Vec::new(),
            ),
            element(
                "text",
                &[("x", "12"), ("y", "16.5"), ("fill", &ink)],
                vec![class.to_string().into()],
            ),
        ];
        let name = self.describe_swatch(class);
        element(
            "svg",
            &[
                ("class", "swatch"),
                ("viewBox", "0 0 24 24"),
                ("role", "img"),
                ("aria-label", &name),
            ],
            parts,
        )
    }

    pub(super) fn tally(&self, rows: &[(u8, u32, Option<u32>)], word: &str) -> Html {
        let most =
            rows.iter().fold(1, |most, &(_, count, now)| most.max(count).max(now.unwrap_or(0)));
        let bar = |count: u32, class, fill: &str| {
            let width = format!("{}%", u64::from(count) * 99 / u64::from(most));
            let attributes = [
                ("class", class),
                ("x", "1"),
                ("y", "1"),
                ("height", "12"),
                ("rx", "4"),
                ("width", &width),
                ("fill", fill),
            ];
            element("rect", &attributes, Vec::new())
        };
        let row = |&(colour, count, now): &(u8, u32, Option<u32>)| {
            let bars = vec![
                bar(now.unwrap_or(count), "", &self.palette.class(colour.into()).to_string()),
                bar(count, "whole", ""),
            ];
            let now = now.map(|now| format!(", {now} {word}")).unwrap_or_default();
            let numbers = classed(
                "span",
                "",
                vec![classed("b", "", vec![count.to_string().into()]), now.into()],
            );
            classed(
                "li",
                "",
                vec![
                    self.chip(colour),
                    element("svg", &[("class", "meter"), ("aria-hidden", "true")], bars),
                    numbers,
                ],
            )
        };
        if rows.is_empty() {
            Html::default()
        } else {
            classed("ul", "tally", rows.iter().map(row).collect())
        }
    }

    pub(super) fn lamps(&self, counts: [u32; 3]) -> Html {
        let lamp = |(count, colour): (u32, u8)| {
            let (class, parity) =
                if count % 2 == 1 { ("lamp odd", "odd") } else { ("lamp even", "even") };
            let parts = vec![
                self.chip(colour),
                classed("b", "", vec![count.to_string().into()]),
                classed("span", class, vec![parity.into()]),
            ];
            classed("li", "", parts)
        };
        element(
            "ul",
            &[("class", "lamps"), ("aria-label", "The count on each colour")],
            counts.into_iter().zip(0..).map(lamp).collect(),
        )
    }
}
