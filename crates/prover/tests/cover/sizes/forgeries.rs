//! The checker rejects a theorem that has been tampered with.

use super::{CORNERS, kit, prove, without};
use crate::support::{block, meter, piece};
use tileproof_core::cover::sizes::{
    Band, Class, Condition, Flaw, Form, Kit, Making, Progression, Subject, Test, Theorem, Witness,
};
use tileproof_core::finish;

fn flaw(kit: &Kit, form: &Form, tamper: impl Fn(&mut Theorem)) -> Flaw {
    let mut theorem = prove(kit, form).theorem().clone();
    assert!(finish(theorem.clone().check(kit, &meter())).is_ok());
    tamper(&mut theorem);
    finish(theorem.check(kit, &meter())).unwrap_err()
}

fn class(theorem: &mut Theorem, [w, h]: [i32; 2]) -> &mut Class {
    theorem.classes.iter_mut().find(|c| c.sides[0].contains(w) && c.sides[1].contains(h)).unwrap()
}

#[test]
fn no_class_passes_with_a_witness_for_the_opposite_verdict() {
    for pieces in [vec![piece("L-tromino")], vec![block(2, 5)], vec![block(2, 2), block(3, 3)]] {
        let kit = kit(&pieces);
        let honest = Theorem { rule: None, ..prove(&kit, &Form::default()).theorem().clone() };
        let mut witnesses = vec![Witness::Built, Witness::NoRoom];
        witnesses.extend((0..=honest.colourings.len()).map(Witness::Colouring));
        for (is_open, along) in [(true, 0), (true, 1), (false, 0), (false, 1)] {
            witnesses.extend((1..=3).map(|depth| Witness::Band(Band { is_open, depth, along })));
        }
        for class in &honest.classes {
            for witness in
                witnesses.iter().filter(|w| w.is_possible() != class.witness.is_possible())
            {
                let classes = vec![Class { witness: witness.clone(), ..class.clone() }];
                let forged = Theorem { classes, ..honest.clone() };
                assert_eq!(
                    finish(forged.check_witnesses(&kit, &meter())),
                    Err(Flaw::Class(0)),
                    "{class:?}"
                );
            }
        }
    }
}

#[test]
fn a_witness_for_the_first_member_does_not_serve_a_wider_class() {
    let (ells, form) = (kit(&[piece("L-tromino")]), Form::default());
    let honest = prove(&ells, &form).theorem().clone();
    // In each, the first member has the verdict of the class that the witness comes from, and a later one has not.
    for (size, steps) in [([3, 3], [6, 6]), ([4, 4], [2, 0]), ([2, 3], [1, 0]), ([1, 6], [1, 0])] {
        let mut forged = honest.clone();
        let witness = class(&mut forged, size).witness.clone();
        let sides = [0, 1].map(|axis| Progression { first: size[axis], step: steps[axis] });
        forged.classes = vec![Class { sides, witness }];
        assert_eq!(
            finish(forged.check_witnesses(&ells, &meter())),
            Err(Flaw::Class(0)),
            "{size:?}"
        );
    }
}

#[test]
fn tampered_blocks_colourings_lists_and_statements_are_rejected() {
    let ells = kit(&[piece("L-tetromino")]);
    let flaw = |tamper: fn(&mut Theorem)| flaw(&ells, &Form::default(), tamper);
    assert_eq!(flaw(|t| t.blocks[0].size[1] += 1), Flaw::Block(0));
    assert_eq!(flaw(|t| t.blocks[0].making = Making::Cut { axis: 0, at: 0 }), Flaw::Block(0));
    assert!(matches!(flaw(|t| drop(t.blocks.remove(0))), Flaw::Block(_) | Flaw::Class(_)));
    assert_eq!(flaw(|t| t.colourings[1].scores[0] += 1), Flaw::Colouring(1));
    assert_eq!(flaw(|t| t.colourings[0].modulus = Some(8)), Flaw::Colouring(0));
    assert_eq!(flaw(|t| drop(t.classes.remove(0))), Flaw::Gap([1, 1]));
    assert_eq!(flaw(|t| t.classes[0].sides[0].step = -1), Flaw::Malformed);
    let twin =
        |t: &mut Theorem| t.classes.push(Class { witness: Witness::Open, ..t.classes[0].clone() });
    assert_eq!(flaw(twin), Flaw::Overlap([1, 1]));
    assert!(matches!(flaw(|t| drop(t.rule.as_mut().unwrap().cases[0].pop())), Flaw::Rule(_)));
    // It agrees with the truth on every side that heads a class.
    let late = |t: &mut Theorem| {
        let test = Test::Leaves(24, (0..23).collect());
        t.rule.as_mut().unwrap().cases[0].push(Condition::Of(Subject::Width, test));
    };
    assert!(matches!(flaw(late), Flaw::Rule([23, _])));
}

#[test]
fn a_covering_that_does_not_stretch_is_rejected() {
    let (ells, form) = (kit(&[piece("L-tetromino")]), without(&CORNERS));
    let moved = |t: &mut Theorem| {
        if let Witness::Stretched(stretch) = &mut class(t, [50, 50]).witness {
            stretch.from = 0;
        }
    };
    assert!(matches!(flaw(&ells, &form, moved), Flaw::Class(_)));
    // The board of 6 × 6 can be covered, and that of 8 × 8 cannot.
    let mut forged = prove(&ells, &form).theorem().clone();
    let Witness::Stretched(mut stretch) = class(&mut forged, [6, 6]).witness.clone() else {
        panic!()
    };
    stretch.from = 2;
    forged.classes = vec![Class {
        sides: [Progression { first: 6, step: 2 }; 2],
        witness: Witness::Stretched(stretch),
    }];
    assert_eq!(finish(forged.check_witnesses(&ells, &meter())), Err(Flaw::Class(0)));
}
