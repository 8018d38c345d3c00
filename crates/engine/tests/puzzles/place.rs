//! Place. A set of cells is a mask of their indexes.

use crate::support::{
    Pair, answer, boards, landings, meter, paintings, played, position, read, seeded, steps,
};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use tileproof_core::finish;
use tileproof_core::place::argument::{Argument, Bound, Certificate, Region};
use tileproof_core::proof::Judgement;
use tileproof_prover::games::place::{judge_colouring, solve};

const PIECES: [&[Pair]; 5] = [
    &[[0, 0], [1, 0]],
    &[[0, 0], [0, 1]],
    &[[0, 0], [1, 0], [0, 1]],
    &[[0, 0], [1, 0], [2, 0]],
    &[[0, 0], [1, 1]],
];

fn mask(indexes: &[usize]) -> usize {
    indexes.iter().map(|index| 1 << index).sum()
}

/// Every place for some pieces that may not be turned.
fn places(cells: &[Pair], pieces: &[&[Pair]]) -> Vec<usize> {
    let whole = |piece: &&[Pair]| {
        Vec::from_iter(
            landings(cells, piece)
                .iter()
                .filter(|laid| laid.len() == piece.len())
                .map(|laid| mask(laid)),
        )
    };
    pieces.iter().flat_map(whole).collect()
}

/// Each set that pieces can cover without overlap, with how many do so.
fn packings(places: &[usize]) -> BTreeSet<(usize, u32)> {
    places.iter().fold(BTreeSet::from([(0, 0)]), |all, place| {
        let more = all
            .iter()
            .filter(|(covered, _)| covered & place == 0)
            .map(|(covered, count)| (covered | place, count + 1));
        all.iter().copied().chain(more).collect()
    })
}

prop_compose! {
    /// A scene, and the most or the fewest if it can be done at all.
    fn puzzles()(
        cells in boards(12),
        goal in prop::sample::select(vec!["pack", "cover", "block", "peace", "guard", "beetles"]),
        pieces in prop::sample::subsequence(PIECES.to_vec(), 1..=3),
        steps in steps(),
        targets in 0..4096_usize,
        itself in any::<bool>(),
    ) -> (Value, Option<u32>) {
        let (size, next, places) = (cells.len(), landings(&cells, &steps), places(&cells, &pieces));
        let (targets, sets) = (targets % (1 << size), 0..1_usize << size);
        let members = |set: usize| (0..size).filter(move |cell| set >> cell & 1 == 1);
        let reach = |set| members(set).fold(0, |all, cell| all | mask(&next[cell]));
        let best = match goal {
            "pack" => packings(&places).iter().map(|packing| packing.1).max(),
            "cover" => packings(&places).iter().filter(|packing| targets & !packing.0 == 0).map(|packing| packing.1).min(),
            "block" => sets.filter(|set| places.iter().all(|place| place & set != 0)).map(usize::count_ones).min(),
            "peace" => sets.filter(|&set| reach(set) & set == 0).map(usize::count_ones).max(),
            "guard" => sets.filter(|&set| targets & !(reach(set) | if itself { set } else { 0 }) == 0).map(usize::count_ones).min(),
            _ => {
                let step = |all: BTreeSet<usize>, from: usize| {
                    let ends = if next[from].is_empty() { vec![from] } else { next[from].clone() };
                    all.iter().flat_map(|landed| ends.iter().map(move |to| landed | 1 << to)).collect()
                };
                (0..size).fold(BTreeSet::from([0]), step).iter().map(|landed| size as u32 - landed.count_ones()).min()
            }
        };
        let mut scene = match goal {
            "pack" | "cover" | "block" => json!({"pieces": pieces, "rotate": false, "reflect": false}),
            _ => json!({"steps": steps, "itself": itself || goal != "guard"}),
        };
        (scene["game"], scene["goal"], scene["cells"]) = (json!("place"), json!(goal), json!(cells));
        if ["cover", "guard"].contains(&goal) {
            scene["targets"] = members(targets).map(|cell| json!(cells[cell])).collect();
        }
        (scene, best)
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn answers_agree_with_brute_force((scene, best) in puzzles()) {
        let answer = answer(&scene);
        prop_assert_eq!(&answer["verdict"], if best.is_some() { "possible" } else { "impossible" });
        prop_assert!(answer["proof"].is_object());
        if let Some(best) = best {
            let end = position!(Place, played(&scene, &answer));
            prop_assert_eq!([&answer["number"], &answer["bound"]], [best; 2]);
            prop_assert!(end.is_complete() && end.number() == best);
        }
    }

    #[test]
    fn no_painting_proves_a_falsehood((scene, best) in puzzles(), painting in paintings()) {
        if let Judgement::Proves(proof) = finish(judge_colouring(&position!(Place, read(&scene)), &painting, &meter())) {
            prop_assert_eq!(proof.argument.record.map(|record| record.bound), best);
        }
    }
}

fn argument(mut scene: Value, bound: u32) -> Argument {
    scene["game"] = "place".into();
    let argument =
        finish(solve(&position!(Place, read(&scene)), &meter())).proofs()[0].argument.clone();
    assert_eq!(argument.program.bound_by(&argument.certificate), Some(Bound::At(bound)));
    argument
}

#[test]
fn tampered_weights_are_rejected() {
    let pack = argument(
        json!({"size": [6, 6], "goal": "pack", "pieces": [[[0, 0], [1, 0], [2, 0], [3, 0]]]}),
        8,
    );
    let guard = argument(json!({"size": [8, 8], "goal": "guard", "steps": "king"}), 9);
    for (Argument { program, certificate, .. }, change) in [(pack, -1), (guard, 1)] {
        let Certificate::Weights { weights, scale: 1 } = certificate else {
            panic!("{certificate:?}")
        };
        let mut bent = weights.clone();
        bent[weights.iter().position(|&weight| weight == 1).unwrap()] += change;
        for (weights, scale) in [
            (bent, 1),
            (weights.clone(), 1 - change),
            (weights.clone(), -1),
            (weights[1..].into(), 1),
            (vec![0; weights.len()], 0),
        ] {
            assert_eq!(program.bound_by(&Certificate::Weights { weights, scale }), None);
        }
    }
}

#[test]
fn tampered_regions_are_rejected() {
    let peace = argument(json!({"size": [4, 4], "goal": "peace", "steps": "king"}), 4);
    let block =
        argument(json!({"size": [4, 4], "goal": "block", "pieces": [[[0, 0], [1, 0], [0, 1]]]}), 8);
    type Forgery = fn(&mut Vec<Region>);
    let of_peace: [Forgery; 3] =
        [|all| _ = all.pop(), |all| all[0].choices.push(15), |all| all[0].number = 0];
    let of_block: [Forgery; 3] =
        [|all| all.push(all[0].clone()), |all| _ = all[0].choices.pop(), |all| all[0].number += 1];
    let of_both: [Forgery; 2] = [|all| all[0].weight = -1, |all| all[0].choices.push(99)];
    for (Argument { program, certificate, .. }, own) in [(peace, of_peace), (block, of_block)] {
        let Certificate::Regions { regions, scale } = certificate else {
            panic!("{certificate:?}")
        };
        for (index, forge) in own.into_iter().chain(of_both).enumerate() {
            let mut regions = regions.clone();
            forge(&mut regions);
            assert_eq!(
                program.bound_by(&Certificate::Regions { regions, scale }),
                None,
                "forgery {index}"
            );
        }
    }
}

#[test]
fn no_marks_for_beetles_give_more_than_the_truth() {
    let Argument { program, certificate, .. } =
        argument(json!({"size": [3, 3], "goal": "beetles"}), 1);
    let Certificate::Marked(cells) = certificate else { panic!("{certificate:?}") };
    for forged in [[&cells[..], &cells[..]].concat(), vec![0; 9], vec![99]] {
        assert_eq!(program.bound_by(&Certificate::Marked(forged)), None);
    }
    for set in 0..512 {
        let marked = Certificate::Marked((0..9).filter(|cell| set >> cell & 1 == 1).collect());
        assert!(matches!(program.bound_by(&marked), None | Some(Bound::At(0 | 1))));
    }
}
