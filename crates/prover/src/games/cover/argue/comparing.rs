//! Arguments that set two colours against each other, without knowing how many pieces there are.

use super::{Census, Reasoning, cases, one_of};
use num_integer::Integer;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::cover::argument::{Claim, Counts, MOST_LISTED, Reason};

/// Two colours on part of the board, of which the second is in short supply.
pub(crate) fn bottleneck(census: &Census, weights: [i64; 2]) -> Reasoning {
    if weights != [-1, 1] || census.every_mix().any(|mix| mix[0] > 1) {
        return ratio(census, weights, false);
    }
    (
        Counts { classes: vec![census.class(0), census.class(1)], ..Counts::default() },
        Reason::Partners,
    )
}

/// For a certificate on two colours that gives the counters no weight, if it has a plain argument.
pub(super) fn compare(census: &Census, certificate: &Certificate) -> Option<Reasoning> {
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
    let tone = usize::from(weights[1] != 0);
    let marking = |cases| Counts { classes: vec![census.class(tone)], cases, lies: vec![] };
    match (weights, modulus) {
        (_, None | Some(0)) if are_opposed => Some(ratio(census, weights, modulus.is_some())),
        ([0, 1] | [1, 0], Some(0)) => Some((marking(vec![]), Reason::Untouched)),
        ([0, 1] | [1, 0], Some(modulus @ 2..)) => {
            let claim = |kind| one_of(&census.values(kind, |mix| mix[tone]));
            Some((marking(cases(census.mixes.len(), claim)), Reason::Multiple { modulus }))
        }
        ([1, -1], Some(modulus @ 2..)) => {
            let claim = |kind| match census.values(kind, |mix| (mix[0] - mix[1]).abs()) {
                gaps if gaps.len() <= MOST_LISTED => Claim::DiffersBy(gaps.into_iter().collect()),
                _ => Claim::DiffersByMultiple(modulus),
            };
            Some((census.counts(claim), Reason::Difference { modulus }))
        }
        _ => None,
    }
}

/// The two weights have opposite signs.
fn ratio(census: &Census, weights: [i64; 2], is_exact: bool) -> Reasoning {
    let (needy, scarce) = if weights[0] < 0 { (0, 1) } else { (1, 0) };
    let common = weights[0].gcd(&weights[1]);
    let (needs, per) = (-weights[needy] / common, weights[scarce] / common);
    let classes = vec![census.class(needy), census.class(scarce)];
    (Counts { classes, ..Counts::default() }, Reason::Ratio { needs, per, is_exact })
}
