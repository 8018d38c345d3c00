//! The sentences of the proofs.

use super::ledger::{Finish, Gap, Ledger};
use super::listed::ListedBoard;
use crate::algebra::numbers::weighted_cells;
use crate::words::{list, signed};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::pegs::{Goal, Pegs, Picture, Proof, ProofKind};
use tileproof_core::{Cell, Game, Tiling};

/// The most cells that a sentence names one by one.
const MOST_NAMED: usize = 4;

/// A proof with no tally and no certificates yet.
pub(super) fn proof(
    kind: ProofKind,
    title: &str,
    sentences: Vec<String>,
    picture: Picture,
) -> Proof {
    Proof { kind, title: title.into(), sentences, picture, tally: vec![], certificates: vec![] }
}

/// "1 peg", "2 pegs".
pub(super) fn pegs(count: usize) -> String {
    format!("{count} {}", if count == 1 { "peg" } else { "pegs" })
}

/// The argument from three colours of which every jump touches one each, if it rules out the goal.
pub(super) fn parity(
    goal: &Goal,
    counts: [u32; 3],
    names: [u8; 3],
    colour: impl Fn(Cell) -> u8,
) -> Option<Vec<String>> {
    let agree = |counts: [u32; 3], [i, j]: [usize; 2]| counts[i] % 2 == counts[j] % 2;
    let has = format!("Colours {} hold {} pegs", list(names, "and"), list(counts, "and"));
    let [kept, broken] = match goal {
        Goal::One if agree(counts, [0, 1]) && agree(counts, [1, 2]) => [
            format!("{has}, so the counts will always be all even or all odd."),
            "A lone peg would make one count odd and leave the other two even.".into(),
        ],
        Goal::One | Goal::Reach(_) => return None,
        Goal::Exactly(cells) => {
            let on = |name| cells.iter().filter(|&&cell| colour(cell) == name).count() as u32;
            let wanted = names.map(on);
            let pairs = [[0, 1], [1, 2], [0, 2]].into_iter();
            let broken = pairs.filter(|&pair| agree(counts, pair) != agree(wanted, pair));
            let [i, j] = broken.min_by_key(|&pair| !agree(counts, pair))?;
            let relation = |counts| match agree(counts, [i, j]) {
                true => "both even or both odd",
                false => "one even and one odd",
            };
            [
                format!(
                    "{has}, so the counts of colour {} and colour {} will always be {}.",
                    names[i],
                    names[j],
                    relation(counts)
                ),
                format!("The goal needs those two counts to be {} and {}.", wanted[i], wanted[j]),
            ]
        }
    };
    let flips = "A jump touches one cell of each colour, so each colour gains or loses one peg: \
                 every jump flips all three parities, odd to even and even to odd.";
    Some(vec![flips.into(), kept, broken])
}

/// What a jump can do to the total of a certificate's weights.
pub(super) fn law(rule: &Rule) -> String {
    match rule {
        Rule::NotNegative => {
            "The two cells that a jump empties always add up to at least the cell that it fills, so \
             the total never rises."
                .into()
        }
        Rule::MultipleOf(modulus) if modulus.is_zero() => {
            "The two cells that a jump empties always add up to the cell that it fills, so the \
             total never changes."
                .into()
        }
        Rule::MultipleOf(modulus) if *modulus == BigInt::from(2) => {
            "Every jump changes the total by an even number, so it keeps its parity.".into()
        }
        Rule::MultipleOf(modulus) => {
            format!("Every jump changes the total by a multiple of {modulus}.")
        }
    }
}

/// How the pegs' total misses that of some finishes. `place` says where a last peg would be.
pub(super) fn clash(
    goal: &Goal,
    ledger: &Ledger,
    (certificate, struck): &(Certificate, Vec<Finish>),
    place: &str,
) -> String {
    let lightest = struck.iter().min_by_key(|finish| finish.map(|at| &certificate.weights[at]));
    let [now, end] = ledger.totals(certificate, lightest.copied().flatten());
    let weight = |finish: &Finish| finish.map(|column| &certificate.weights[column]);
    let is_uniform = struck.windows(2).all(|pair| weight(&pair[0]) == weight(&pair[1]));
    let subject = match goal {
        Goal::Exactly(_) => "the goal's total is".into(),
        Goal::One => format!("a lone peg {place} would make it"),
        Goal::Reach(_) => "with no number below 0, a peg on the target would make it".into(),
    };
    let ending = match &certificate.rule {
        Rule::NotNegative if is_uniform && !matches!(goal, Goal::Reach(_)) => signed(&end),
        Rule::NotNegative => format!("at least {}", signed(&end)),
        Rule::MultipleOf(modulus) if *modulus == BigInt::from(2) => {
            let parity = if end.is_even() { "even" } else { "odd" };
            if is_uniform { format!("{}, which is {parity}", signed(&end)) } else { parity.into() }
        }
        Rule::MultipleOf(modulus) if modulus.is_zero() => {
            if is_uniform {
                signed(&end)
            } else {
                "something else".into()
            }
        }
        Rule::MultipleOf(modulus) if is_uniform => {
            format!("{}, and the difference is not a multiple of {modulus}", signed(&end))
        }
        Rule::MultipleOf(modulus) => {
            format!("change by something other than a multiple of {modulus}")
        }
    };
    format!("The total is now {}, but {subject} {ending}.", signed(&now))
}

/// "[1, 2] or [4, 2]", "one of the 12 framed cells".
fn places(tiling: Tiling, listed: &ListedBoard, finishes: &[Finish]) -> String {
    let shown = finishes.iter().flatten().map(|&column| tiling.show(listed.cells[column]));
    match finishes.len() {
        ..=MOST_NAMED => list(shown, "or"),
        count => format!("one of the {count} framed cells"),
    }
}

/// The proof by these weightings, of the finishes that the diagonal colourings left open.
pub(super) fn weightings(
    position: &Pegs,
    listed: &ListedBoard,
    open: &[Finish],
    found: &[(Certificate, Vec<Finish>)],
) -> Proof {
    let (goal, tiling) = (position.goal(), position.board().tiling());
    let flips = "Every jump flips the parities of the three diagonal colours";
    let Some(shown) = found.iter().min_by_key(|found| usize::MAX - found.1.len()) else {
        let sentences = vec![
            format!(
                "{flips}, so a last peg must stand on the colour whose parity is the odd one out."
            ),
            match tiling {
                Tiling::HEX => "No cell of this board has that colour.",
                _ => "No cell of this board has the right colour on both its diagonals.",
            }
            .into(),
        ];
        return proof(ProofKind::Finishes, "No place to finish", sentences, Picture::Plain);
    };
    let picture = Picture::Numbers(weighted_cells(&listed.cells, &shown.0.weights));
    let add = "Add up the numbers under the pegs, counting a blank cell as 0.";
    let law = law(&shown.0.rule);
    if *goal != Goal::One {
        let (kind, title) = match shown.0.rule {
            Rule::NotNegative => (ProofKind::Pagoda, "Pagoda weights"),
            Rule::MultipleOf(_) => (ProofKind::Invariant, "An invariant"),
        };
        let sentences = vec![add.into(), law, clash(goal, &listed.ledger, shown, "")];
        return proof(kind, title, sentences, picture);
    }
    let place = match (found.len(), shown.1.len()) {
        (1, _) => "there".into(),
        (_, ..=MOST_NAMED) => format!("on {}", places(tiling, listed, &shown.1)),
        (_, count) => format!("on any of {count} of those cells"),
    };
    let mut sentences = vec![
        format!("{flips}, so a last peg could only stand on {}.", places(tiling, listed, open)),
        format!("{add} {law}"),
        clash(goal, &listed.ledger, shown, &place),
    ];
    sentences.extend(more_weightings(found.len() - 1));
    proof(ProofKind::Finishes, "No place to finish", sentences, picture)
}

pub(super) fn more_weightings(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some("Another set of numbers rules out the rest.".into()),
        _ => Some(format!("Another {count} sets of numbers rule out the rest.")),
    }
}

/// Why a search is the only reason given.
pub(super) fn searched(position: &Pegs, gap: Gap) -> Vec<String> {
    let reason = match position.goal() {
        _ if !position.has_jump() => "No jump is left, and the goal is not met.",
        Goal::Exactly(cells) if cells.is_empty() => {
            "The peg that jumps stays on the board, so the board never becomes empty."
        }
        _ => "A search through every way to play on found none that meets the goal.",
    };
    let certificates = match (gap.no_colouring, gap.no_inequality) {
        _ if !position.has_jump() => None,
        (true, true) => Some("No colouring and no pagoda weights can prove this."),
        (true, false) => Some("No colouring can prove this, and no pagoda weights were found."),
        (false, true) => Some("No pagoda weights can prove this, and no colouring was found."),
        (false, false) => Some("No colouring or pagoda weights were found that prove this."),
    };
    [reason].into_iter().chain(certificates).map(String::from).collect()
}

pub(super) fn unknown(is_too_large: bool) -> Vec<String> {
    let reason = match is_too_large {
        true => "No proof was found, and there are too many pegs to search all the ways to play.",
        false => "The search found neither a solution nor a proof before its budget ran out.",
    };
    vec![reason.into(), "It may still be possible.".into()]
}

pub(super) fn solved(jumps: usize) -> Vec<String> {
    vec![match jumps {
        0 => "The goal is already met.".into(),
        1 => "It can be done with one jump.".into(),
        _ => format!("It can be done in {jumps} jumps."),
    }]
}

/// How the construction goes on from a block with this side.
pub(super) fn peeling(side: u32) -> [String; 2] {
    [
        "A purge clears three pegs in a row with three jumps: a helper peg jumps over one end, the \
         far peg jumps into the gap, and the helper jumps back."
            .into(),
        format!(
            "Purges peel a frame off the {side} × {side} block. The side of the block inside is no \
             multiple of 3 either, so go on until one peg or an easy 2 × 2 block is left."
        ),
    ]
}
