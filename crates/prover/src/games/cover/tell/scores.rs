//! The telling that suits any certificate: add up the weights.

use super::words::{clash, list, remainder, signed};
use crate::games::cover::view::View;
use num_bigint::BigInt;
use num_traits::Zero;
use tileproof_core::certificate::{Certificate, Rule};

/// For a certificate that weighs some colours and then the counters.
pub(crate) fn colour_scores(
    view: &View,
    names: &[String],
    totals: &[i64],
    certificate: &Certificate,
) -> Vec<String> {
    let scored = || names.iter().zip(&certificate.weights).filter(|(_, score)| !score.is_zero());
    let is_own_number = |(name, score): (&String, &BigInt)| *name == format!("colour {score}");
    let opening = if names.iter().zip(&certificate.weights).all(is_own_number) {
        "Let each cell score the number of its colour.".into()
    } else {
        let part = |(at, (name, score)): (usize, (&String, &BigInt))| {
            format!("{} for {}{name}", signed(score), if at == 0 { "each cell of " } else { "" })
        };
        let rest = (scored().count() < names.len()).then(|| "0 for the rest".to_string());
        format!("Score {}.", list(scored().enumerate().map(part).chain(rest), "and"))
    };
    let total = totals.iter().zip(&certificate.weights).map(|(&count, score)| score * count).sum();
    scores(view, opening, &total, certificate)
}

/// After an opening that says what each cell scores. The cells score `total` in all, and the last
/// weights of the certificate are the counters'.
pub(crate) fn scores(
    view: &View,
    opening: String,
    total: &BigInt,
    certificate: &Certificate,
) -> Vec<String> {
    let counters = certificate.weights.len() - view.problem.counts().len();
    let mut of_counters = certificate.weights[counters..].iter();
    let mut offset = |is_counted: bool| match is_counted {
        true => of_counters.next().map_or(BigInt::ZERO, |weight| -weight),
        false => BigInt::ZERO,
    };
    let offsets: Vec<BigInt> = view.kinds.iter().map(|kind| offset(kind.left.is_some())).collect();
    let owed = view.kinds.iter().zip(&offsets).map(|(kind, score)| score * kind.left.unwrap_or(0));
    let owed: BigInt = owed.sum();

    let amount = |score: &BigInt| match &certificate.rule {
        Rule::NotNegative => format!("{} or more", signed(score)),
        Rule::MultipleOf(modulus) if modulus.is_zero() => format!("exactly {}", signed(score)),
        Rule::MultipleOf(modulus) => remainder(score.clone(), modulus.clone()),
    };
    let clash = match &certificate.rule {
        Rule::MultipleOf(modulus) if !modulus.is_zero() => {
            format!(", {}", clash(total.clone(), owed.clone(), modulus.clone()))
        }
        _ => String::new(),
    };
    let each = view.each("scores", |kind| amount(&offsets[kind]).into());
    let (all, place) = (amount(&owed), view.place());
    view.introduce([
        opening,
        format!("{}, {each}, so all the pieces together score {all}.", view.wherever()),
        format!("But {place} scores {}{clash}.", signed(total)),
    ])
}
