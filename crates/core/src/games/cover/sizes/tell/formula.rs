//! A board's score in terms of its sides.

use crate::games::cover::sizes::scores::repeat;
use crate::games::cover::sizes::{Form, Scores};
use alloc::{format, string::String};

/// The score of every board whose sides differ from these by whole repeats, such as "3wh − 2h".
pub(super) fn score(scores: &Scores, form: &Form, [r, s]: [i32; 2]) -> String {
    let [p, q] = repeat(scores.pattern.period);
    if form.is_square {
        let step = crate::games::cover::sizes::lcm(p, q);
        let [a, second, third] = [0, 1, 2].map(|i| scores.of_board(form, [r + i * step; 2]));
        let (b, c, r, step) = (second - a, third - 2 * second + a, i128::from(r), i128::from(step));
        // With i = (n − r)/step, this is a + bi + c·i(i − 1)/2.
        let linear = 2 * b * step - c * (2 * r + step);
        let constant = 2 * a * step * step - 2 * b * r * step + c * r * (r + step);
        return polynomial(&[(c, "n²"), (linear, "n"), (constant, "")], 2 * step * step);
    }
    let at = |i, j| scores.of_board(form, [r + i * p, s + j * q]);
    let (a, [p, q, r, s]) = (at(0, 0), [p, q, r, s].map(i128::from));
    // With i = (w − r)/p and j = (h − s)/q, this is a + bi + cj + dij.
    let (b, c, d) = (at(1, 0) - a, at(0, 1) - a, at(1, 1) - at(1, 0) - at(0, 1) + a);
    let constant = a * p * q - b * r * q - c * s * p + d * r * s;
    polynomial(&[(d, "wh"), (b * q - d * s, "w"), (c * p - d * r, "h"), (constant, "")], p * q)
}

fn polynomial(terms: &[(i128, &str)], denominator: i128) -> String {
    let common = terms.iter().fold(denominator, |mut common, &(mut other, _)| {
        while other != 0 {
            (common, other) = (other.abs(), common % other);
        }
        common
    });
    let mut sum = String::new();
    for &(times, letters) in terms.iter().filter(|term| term.0 != 0) {
        sum += match (sum.is_empty(), times < 0) {
            (true, true) => "−",
            (true, false) => "",
            (false, true) => " − ",
            (false, false) => " + ",
        };
        match (times / common).abs() {
            1 if !letters.is_empty() => sum += letters,
            size => sum += &format!("{size}{letters}"),
        }
    }
    match denominator / common {
        _ if sum.is_empty() => "0".into(),
        1 => sum,
        by if sum.contains(' ') => format!("({sum})/{by}"),
        by => format!("{sum}/{by}"),
    }
}
