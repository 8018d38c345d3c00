//! How wide an exported picture is to be.

use std::str::FromStr;

/// Each unit, and how many of TeX's points it has. A pixel is the browser's.
const UNITS: [(&str, f64); 5] =
    [("cm", 72.27 / 2.54), ("mm", 7.227 / 2.54), ("in", 72.27), ("pt", 1.0), ("px", 72.27 / 96.0)];
const LINES: [&str; 3] = ["\\linewidth", "\\columnwidth", "\\textwidth"];
/// In points: about 1 mm, and what TeX can still measure with room to spare.
const RANGE: std::ops::RangeInclusive<f64> = 2.8..=5_700.0;

/// A width, as in `5cm` or `0.5\linewidth`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Width {
    /// An `amount` of some `unit`, which is so many `points`.
    Fixed { amount: f64, unit: &'static str, points: f64 },
    /// A `share` of one of LaTeX's lengths, the `line`.
    OfLine { share: f64, line: &'static str },
}

impl FromStr for Width {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let text = text.trim().to_ascii_lowercase();
        let amount = |unit| text.strip_suffix(unit)?.trim().parse::<f64>().ok();
        for (unit, size) in UNITS {
            if let Some(amount) = amount(unit) {
                let (points, fault) = (amount * size, "a width must be from 1mm to 200cm");
                return RANGE
                    .contains(&points)
                    .then_some(Self::Fixed { amount, unit, points })
                    .ok_or(fault);
            }
        }
        let share = |line| Some((if text == line { 1.0 } else { amount(line)? }, line));
        match LINES.into_iter().find_map(share) {
            Some((share @ 0.01..=4.0, line)) => Ok(Self::OfLine { share, line }),
            Some(_) => Err("a share of the line must be from 0.01 to 4"),
            None => Err(
                "expected a number with cm, mm, in, pt or px, such as 5cm, or for TikZ 0.5\\linewidth",
            ),
        }
    }
}
