//! The two kinds of arithmetic: modulo a small number, and in the integers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

pub(crate) trait Ring: Copy {
    /// The default is 0.
    type Number: Clone + Default + PartialEq;

    /// The number that counts as 0.
    fn modulus(self) -> i64;

    fn of(self, number: i64) -> Self::Number;

    fn big(number: &Self::Number) -> BigInt;

    fn small(number: &Self::Number) -> Option<i64>;

    /// Takes a multiple of `from` away from `into`, and gives the work that it took.
    fn take(self, into: &mut [Self::Number], times: &Self::Number, from: &[Self::Number]) -> usize;

    fn is_smaller(a: &Self::Number, b: &Self::Number) -> bool;

    /// How many times to take `b` from `a` so as to leave 0, or else something smaller than `b`.
    fn quotient(self, a: &Self::Number, b: &Self::Number) -> Self::Number;

    /// The greatest common divisor with the modulus.
    fn common(self, number: &Self::Number) -> Self::Number;
}

/// Modulo a number below 2¹⁵.
#[derive(Clone, Copy)]
pub(crate) struct Modular(pub(crate) u16);

impl Ring for Modular {
    type Number = u16;

    fn modulus(self) -> i64 {
        self.0.into()
    }

    #[inline]
    fn of(self, number: i64) -> u16 {
        match number {
            0 | 1 => number as u16,
            -1 => self.0 - 1,
            _ => number.rem_euclid(self.modulus()) as u16,
        }
    }

    fn big(&number: &u16) -> BigInt {
        number.into()
    }

    fn small(&number: &u16) -> Option<i64> {
        Some(number.into())
    }

    #[inline]
    fn take(self, into: &mut [u16], &times: &u16, from: &[u16]) -> usize {
        let (modulus, length) = (self.0, into.len());
        let pairs = into.iter_mut().zip(from);
        // These need no division, so the processor does several at once.
        let fold = |sum: u16| sum.min(sum.wrapping_sub(modulus));
        match times {
            0 => return 1,
            1 => pairs.for_each(|(a, &b)| *a = fold(*a + modulus - b)),
            _ if times == modulus - 1 => pairs.for_each(|(a, &b)| *a = fold(*a + b)),
            _ => {
                let (times, modulus) = (u32::from(modulus - times), u32::from(modulus));
                pairs.for_each(|(a, &b)| {
                    *a = ((u32::from(*a) + times * u32::from(b)) % modulus) as u16
                });
                return 1 + length;
            }
        }
        2 + length / 6
    }

    fn is_smaller(a: &u16, b: &u16) -> bool {
        a < b
    }

    fn quotient(self, &a: &u16, &b: &u16) -> u16 {
        let found = i64::from(b).extended_gcd(&self.modulus());
        match i64::from(a).div_rem(&found.gcd) {
            (times, 0) => self.of(times * found.x),
            _ => a / b,
        }
    }

    fn common(self, number: &u16) -> u16 {
        number.gcd(&self.0)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Integers;

impl Ring for Integers {
    type Number = BigInt;

    fn modulus(self) -> i64 {
        0
    }

    fn of(self, number: i64) -> BigInt {
        number.into()
    }

    fn big(number: &BigInt) -> BigInt {
        number.clone()
    }

    fn small(number: &BigInt) -> Option<i64> {
        number.try_into().ok()
    }

    fn take(self, into: &mut [BigInt], times: &BigInt, from: &[BigInt]) -> usize {
        let words = |number: &BigInt| number.bits() as usize / 64 + 1;
        let mut work = into.len();
        for (a, b) in into.iter_mut().zip(from).filter(|(_, b)| !b.is_zero()) {
            *a -= times * b;
            work += 30 + 2 * words(times) * words(b) + 2 * words(a);
        }
        work
    }

    fn is_smaller(a: &BigInt, b: &BigInt) -> bool {
        a.magnitude() < b.magnitude()
    }

    fn quotient(self, a: &BigInt, b: &BigInt) -> BigInt {
        a / b
    }

    fn common(self, number: &BigInt) -> BigInt {
        number.abs()
    }
}
