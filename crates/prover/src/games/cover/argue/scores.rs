//! The argument that suits any certificate: add up the weights.

use super::{Reasoning, cases};
use crate::algebra::numbers::number;
use crate::games::cover::view::View;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::cover::argument::{Amount, Claim, Class, Counts, Reason, Scoring};

/// For a certificate that weighs some classes of colours and then the counters.
pub(crate) fn colour_scores(
    view: &View,
    colours: &[Vec<u8>],
    totals: &[i64],
    certificate: &Certificate,
) -> Reasoning {
    let scoring =
        Scoring::ByClass(certificate.weights[..colours.len()].iter().map(number).collect());
    let total = totals.iter().zip(&certificate.weights).map(|(&count, score)| score * count).sum();
    let (counts, reason) = scores(view, scoring, &total, certificate);
    let class = |(colours, &cells): (&Vec<u8>, &i64)| Class { colours: colours.clone(), cells };
    (Counts { classes: colours.iter().zip(totals).map(class).collect(), ..counts }, reason)
}

/// The cells score `total` in all, and the last weights of the certificate are the counters'.
pub(crate) fn scores(
    view: &View,
    scoring: Scoring,
    total: &BigInt,
    certificate: &Certificate,
) -> Reasoning {
    let counters = certificate.weights.len() - view.problem.counts().len();
    let mut of_counters = certificate.weights[counters..].iter();
    let mut offset = |is_counted: bool| match is_counted {
        true => of_counters.next().map_or(BigInt::ZERO, |weight| -weight),
        false => BigInt::ZERO,
    };
    let offsets: Vec<BigInt> = view.kinds.iter().map(|kind| offset(kind.left.is_some())).collect();
    let owed = view.kinds.iter().zip(&offsets).map(|(kind, score)| score * kind.left.unwrap_or(0));
    let owed: BigInt = owed.sum();

    let rest = |score: &BigInt| match &certificate.rule {
        Rule::MultipleOf(modulus) if !modulus.is_zero() => number(&score.mod_floor(modulus)),
        _ => number(score),
    };
    let amount = |score: &BigInt| match &certificate.rule {
        Rule::NotNegative => Amount::AtLeast(number(score)),
        Rule::MultipleOf(modulus) if modulus.is_zero() => Amount::Exactly(number(score)),
        Rule::MultipleOf(modulus) => Amount::Leaves(rest(score), number(modulus)),
    };
    let cases = cases(offsets.len(), |kind| Claim::Scores(amount(&offsets[kind])));
    let reason =
        Reason::Scores { scoring, owed: amount(&owed), total: number(total), rest: rest(total) };
    (Counts { cases, ..Counts::default() }, reason)
}
