//! The proofs that hold on any board, the plane included: counting the pegs, the parities of three
//! colours, and Conway's weights. On a listed board each also becomes certificates.

use super::listed::ListedBoard;
use num_bigint::BigInt;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::pegs::argument::{Argument, Parities};
use tileproof_core::pegs::{Diagonal, GoldenWeights, Pegs};
use tileproof_core::proof::{Picture, Proof};
use tileproof_core::{Cell, Exhausted, Game, Meter};

/// The most cells of an exact goal that Conway's weights are tried towards.
const MOST_TARGETS: usize = 32;
/// The most steps from the target at which a Fibonacci weight is above 1.
const MOST_FIBONACCI: usize = 400;

/// Every one of them that applies, plainest first.
pub(super) async fn proofs(
    position: &Pegs,
    mut listed: Option<&mut ListedBoard>,
    meter: &Meter,
) -> Result<Vec<Proof<Pegs>>, Exhausted> {
    let drafts = match count(position) {
        Some(proof) => vec![proof],
        None => {
            let diagonals = Diagonal::all(position.board().tiling()).iter();
            let parities = diagonals.filter_map(|&diagonal| parity(position, diagonal));
            parities.chain(golden(position, meter).await?).collect()
        }
    };
    let mut proofs = vec![];
    for draft in drafts {
        let Some(listed) = &mut listed else {
            proofs.push(draft);
            continue;
        };
        let certificates = match draft.argument {
            Argument::Parity { diagonal, .. } => parity_certificates(listed, diagonal).into(),
            Argument::Golden { target } => fibonacci(position, listed, target, meter).await?,
            _ => vec![count_certificate(position, listed)],
        };
        proofs.extend(listed.certify(draft, &certificates, meter).await?);
    }
    Ok(proofs)
}

/// The cells that the goal needs filled.
fn missing(position: &Pegs) -> impl Iterator<Item = Cell> {
    position.goal().cells().iter().copied().filter(|&cell| !position.pegs().contains(cell))
}

/// The position is not won, so it needs a jump, which leaves fewer pegs than it has.
fn count(position: &Pegs) -> Option<Proof<Pegs>> {
    let has = position.pegs().len();
    let needs = position.goal().fewest_pegs();
    (has <= needs).then(|| Proof::new(Argument::Count { has, needs }, Picture::Plain))
}

/// A jump loses a peg, which pays for filling the one cell that counts double.
fn count_certificate(position: &Pegs, listed: &ListedBoard) -> Certificate {
    let double = missing(position).next();
    listed.weigh(Rule::NotNegative, |cell| BigInt::from(1 + u8::from(Some(cell) == double)))
}

fn parity(position: &Pegs, diagonal: Diagonal) -> Option<Proof<Pegs>> {
    let counts = position.counts(diagonal);
    let parities = Parities::against(position.goal(), [0, 1, 2], counts, |at| diagonal.colour(at))?;
    let argument = Argument::Parity { diagonal, parities };
    let mut proof = Proof::new(argument, Picture::Periodic(diagonal.pattern()));
    proof.tally = (0..).zip(counts).collect();
    Some(proof)
}

/// The pegs on two of the three colours keep their parity, and two such pairs imply the third.
pub(super) fn parity_certificates(listed: &ListedBoard, diagonal: Diagonal) -> [Certificate; 2] {
    [2, 0].map(|left_out| {
        let weight = |cell| u8::from(diagonal.colour(cell) != left_out).into();
        listed.weigh(Rule::MultipleOf(2.into()), weight)
    })
}

async fn golden(position: &Pegs, meter: &Meter) -> Result<Option<Proof<Pegs>>, Exhausted> {
    for target in missing(position).take(MOST_TARGETS) {
        meter.spend(16 * position.pegs().len()).await?;
        let total = GoldenWeights::towards(target, position).total(position);
        if total.cmp_one().is_lt() {
            let argument = Argument::Golden { target };
            return Ok(Some(Proof::new(argument, Picture::Highlight(vec![target]))));
        }
    }
    Ok(None)
}

/// Whole numbers in place of the powers of s: Fibonacci numbers that fall to 1 and stay there. The
/// further they run, the nearer their ratios come to s.
async fn fibonacci(
    position: &Pegs,
    listed: &ListedBoard,
    target: Cell,
    meter: &Meter,
) -> Result<Vec<Certificate>, Exhausted> {
    let golden = GoldenWeights::towards(target, position);
    let pegs = position.pegs().sorted();
    let mut numbers = vec![BigInt::from(1); 2];
    for top in 1..=MOST_FIBONACCI {
        meter.spend(8 * pegs.len()).await?;
        let weight = |cell| &numbers[(top as u64).saturating_sub(golden.exponent(cell)) as usize];
        if pegs.iter().map(|&peg| weight(peg)).sum::<BigInt>() < numbers[top] {
            return Ok(vec![listed.weigh(Rule::NotNegative, |cell| weight(cell).clone())]);
        }
        numbers.push(&numbers[top] + &numbers[top - 1]);
    }
    Ok(vec![])
}
