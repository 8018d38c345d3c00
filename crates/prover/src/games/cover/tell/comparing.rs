//! Arguments that set two colours against each other, without knowing how many pieces there are.

use super::counting::one_of;
use super::words::{bare, cells_of, clash, list, remainder};
use super::{Census, Claim, MOST_LISTED};
use crate::games::cover::view::View;
use num_integer::Integer;
use tileproof_core::certificate::{Certificate, Rule};

/// Two colours on part of the board, of which the second is in short supply.
pub(crate) fn bottleneck(view: &View, census: &Census, weights: [i64; 2]) -> Vec<String> {
    let (needy, scarce) = (&census.names[0], &census.names[1]);
    if weights != [-1, 1] || census.every_mix().any(|mix| mix[0] > 1) {
        return ratio(view, census, weights, "at least").to_vec();
    }
    let (piece, [many, few]) = (view.any_piece(), [census.totals[0], census.totals[1]]);
    vec![
        format!("Any {piece} on a cell of {needy} must also cover a cell of {scarce}."),
        format!(
            "No {piece} can cover two cells of {needy}, so each needs its own cell of {scarce}."
        ),
        format!("But there are {} and only {few} of {scarce}.", cells_of(many, needy)),
    ]
}

/// For a certificate on two colours that gives the counters no weight, if it has a plain telling.
pub(super) fn compare(
    view: &View,
    census: &Census,
    certificate: &Certificate,
) -> Option<Vec<String>> {
    let small: Vec<i64> =
        certificate.weights.iter().map(|weight| weight.try_into().ok()).collect::<Option<_>>()?;
    let (&weights, of_counters) = small.split_first_chunk::<2>()?;
    let modulus = match &certificate.rule {
        Rule::MultipleOf(modulus) => Some(i64::try_from(modulus).ok()?),
        Rule::NotNegative => None,
    };
    if of_counters
        .iter()
        .any(|weight| weight.checked_rem(modulus.unwrap_or(0)).unwrap_or(*weight) != 0)
    {
        return None;
    }
    let are_opposed = weights[0].signum() * weights[1].signum() < 0;
    let (wherever, place) = (view.wherever(), view.place());
    match (weights, modulus) {
        (_, None) if are_opposed => Some(ratio(view, census, weights, "at least").to_vec()),
        (_, Some(0)) if are_opposed => Some(ratio(view, census, weights, "exactly").to_vec()),
        ([0, 1] | [1, 0], Some(0)) => {
            let tone = weights[1] as usize;
            let (colour, total) = (&census.names[tone], census.totals[tone]);
            Some(vec![
                format!("No {} can cover a cell of {colour}.", view.any_piece()),
                format!("But {place} has {}.", cells_of(total, colour)),
            ])
        }
        ([0, 1] | [1, 0], Some(modulus @ 2..)) => {
            let tone = weights[1] as usize;
            let (colour, total) = (&census.names[tone], census.totals[tone]);
            let each =
                view.each("covers", |kind| one_of(&census.values(kind, |mix| mix[tone]), colour));
            let multiple = remainder(0, modulus);
            Some(vec![
                format!("{wherever}, {each}: always {multiple}."),
                format!("So their cells of {colour} add up to {multiple}."),
                format!(
                    "But {place} has {}, {}.",
                    cells_of(total, colour),
                    clash(total, 0, modulus)
                ),
            ])
        }
        ([1, -1], Some(modulus @ 2..)) => {
            let gap = |counts: &[i64]| (counts[0] - counts[1]).abs();
            let (first, second, multiple) =
                (&census.names[0], &census.names[1], remainder(0, modulus));
            let each = view.each("covers", |kind| match census.values(kind, gap) {
                gaps if gaps.last() == Some(&0) => Claim {
                    full: format!("as many cells of {first} as of {second}"),
                    brief: "equally many of both".into(),
                },
                gaps if gaps.len() <= MOST_LISTED => {
                    let gaps = list(gaps, "or");
                    Claim {
                        full: format!(
                            "{gaps} more cells of {first} than of {second} (or the reverse)"
                        ),
                        brief: format!("{gaps} more of one than of the other"),
                    }
                }
                _ => {
                    format!("cells of {first} and of {second} in numbers that differ by {multiple}")
                        .into()
                }
            });
            let (has, gap) = (census.describe(&census.totals), gap(&census.totals));
            Some(vec![
                format!("{wherever}, {each}."),
                format!("So for all the pieces together, the two counts differ by {multiple}."),
                format!("But {place} has {has}: a difference of {gap}."),
            ])
        }
        _ => None,
    }
}

/// The two weights have opposite signs.
fn ratio(view: &View, census: &Census, weights: [i64; 2], word: &str) -> [String; 3] {
    let (needy, scarce) = if weights[0] < 0 { (0, 1) } else { (1, 0) };
    let common = weights[0].gcd(&weights[1]);
    let (needs, per) = (-weights[needy] / common, weights[scarce] / common);
    let [needy_name, scarce_name] = [needy, scarce].map(|tone| &census.names[tone]);
    let rate = match (needs, per) {
        (1, 1) => format!("{word} as many cells of {scarce_name} as of {needy_name}"),
        (_, 1) => format!("{word} {} for each cell of {needy_name}", cells_of(needs, scarce_name)),
        _ => format!("{word} {} for every {per} of {needy_name}", cells_of(needs, scarce_name)),
    };
    let (many, few) = (census.totals[needy], census.totals[scarce]);
    let (place, has) = (view.place(), cells_of(many, needy_name));
    let clash = match many.checked_mul(needs).filter(|_| per == 1 && needs > 1) {
        Some(due) => format!(
            "But {place} has {has}, which calls for {word} {due} of {scarce_name}, and it has {}.",
            bare(few)
        ),
        None if needs == per && (1..many).contains(&few) => {
            format!("But {place} has {has} and only {few} of {scarce_name}.")
        }
        None => format!("But {place} has {has} and {} of {scarce_name}.", bare(few)),
    };
    [
        format!("{}, each {} covers {rate}.", view.wherever(), view.any_piece()),
        "So the same is true of all the pieces together.".into(),
        clash,
    ]
}
