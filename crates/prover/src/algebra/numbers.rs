//! A certificate's big integers as plain data.

use num_bigint::BigInt;
use num_traits::Zero;
use tileproof_core::Cell;
use tileproof_core::certificate::Rule;
use tileproof_core::proof::Number;

pub(crate) fn number(value: &BigInt) -> Number {
    let small = i64::try_from(value).ok().filter(|small| small.unsigned_abs() < 1 << 53);
    small.map_or_else(|| Number::Big(value.to_string()), Number::Small)
}

/// The cells whose weight is not 0.
pub(crate) fn weighted_cells(cells: &[Cell], weights: &[BigInt]) -> Vec<(Cell, Number)> {
    let pairs = cells.iter().zip(weights).filter(|(_, weight)| !weight.is_zero());
    pairs.map(|(&cell, weight)| (cell, number(weight))).collect()
}

/// `None` for an inequality.
pub(crate) fn modulus(rule: &Rule) -> Option<Number> {
    match rule {
        Rule::MultipleOf(modulus) => Some(number(modulus)),
        Rule::NotNegative => None,
    }
}
