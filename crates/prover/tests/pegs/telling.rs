//! Every number in a proof's sentences and ways, worked out again from its certificate and position.

use crate::random::puzzles;
use crate::support::{at, lines, meter, on_plane};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::pegs::argument::Argument;
use tileproof_core::pegs::{Diagonal, Goal, Jump, Number, Pegs, Preset};
use tileproof_core::proof::{Judgement, Light, Names, Part, Picture, Proof, Puzzle, Rung, Step};
use tileproof_core::{Board, Cell, Game, Painting, Tiling, finish};
use tileproof_prover::games::pegs::{judge_colouring, solve};

/// The whole numbers in some words, leaving out those in the names of cells.
fn numbers(text: &impl ToString) -> Vec<i64> {
    let text = text.to_string().replace('−', "-");
    text.split([' ', ',', ';', '.', '(', ')', ':']).filter_map(|word| word.parse().ok()).collect()
}

fn chips(step: &Step) -> Vec<u8> {
    let chip = |part| if let Part::Colour(colour) = part { Some(colour) } else { None };
    step.text.parts().filter_map(chip).collect()
}

fn small(number: &Number) -> i64 {
    number.to_string().parse().unwrap()
}

fn colour(diagonal: Diagonal, cell: Cell) -> u8 {
    let sum = if diagonal == Diagonal::Rising { cell.x + cell.y } else { cell.x - cell.y };
    sum.rem_euclid(3) as u8
}

fn count_on(cells: &[Cell], colour: impl Fn(Cell) -> u8, wanted: u8) -> i64 {
    cells.iter().filter(|&&cell| colour(cell) == wanted).count() as i64
}

fn jumps_among(position: &Pegs, cells: Vec<Cell>) -> Vec<Jump> {
    let board = position.board();
    let lines = cells.into_iter().flat_map(|cell| lines(board.tiling(), cell));
    lines.filter(|jump| jump.iter().all(|&cell| board.contains(cell))).collect()
}

fn all_jumps(position: &Pegs) -> Option<Vec<Jump>> {
    Some(jumps_among(position, position.board().cells(10_000)?))
}

/// Each way is a jump with the right label, and together they count every jump once.
fn check_ways(position: &Pegs, step: &Step, label: impl Fn(Jump) -> String) {
    let all = all_jumps(position);
    for way in &step.ways {
        let jump: Jump = way.cells[..].try_into().unwrap();
        assert!(way.is_move && jumps_among(position, vec![jump[0]]).contains(&jump));
        assert_eq!(way.label.to_string(), label(jump));
        let alike = |all: &Vec<Jump>| all.iter().filter(|&&it| label(it) == label(jump)).count();
        assert_eq!(way.places, all.as_ref().map(|all| alike(all) as u64));
    }
    let shown: BTreeSet<_> = step.ways.iter().map(|way| way.label.to_string()).collect();
    let near = || jumps_among(position, position.board().tiles_near(Some(at(0, 0)), 400));
    let kinds: BTreeSet<_> = all.unwrap_or_else(near).into_iter().map(label).collect();
    assert_eq!(step.ways.len(), shown.len());
    assert!(shown == kinds || shown.is_empty() && kinds.len() > 6, "{shown:?} {kinds:?}");
}

fn check_flips(position: &Pegs, step: &Step, diagonal: Diagonal) {
    check_ways(position, step, |jump| {
        assert_eq!(BTreeSet::from(jump.map(|cell| colour(diagonal, cell))).len(), 3);
        format!("lands on {}", Names::Screen.of(colour(diagonal, jump[2])))
    });
}

fn check_parities(position: &Pegs, [tally, end]: [&Step; 2], colour: impl Fn(Cell) -> u8 + Copy) {
    let pegs = position.pegs().sorted();
    let counts: Vec<_> = chips(tally).into_iter().map(|it| count_on(&pegs, colour, it)).collect();
    let side = pegs.len().isqrt() as i64;
    let said = numbers(&tally.text);
    assert!(said == counts || said == [&[side, side, side / 3][..], &counts].concat());
    assert_eq!((counts.len(), counts.iter().sum()), (3, pegs.len() as i64));
    let on = |cells| Vec::from_iter(chips(end).into_iter().map(|it| count_on(cells, colour, it)));
    let (has, wanted) = (on(&pegs), on(position.goal().cells()));
    assert_eq!(numbers(&end.text), wanted);
    if let ([a, b], [c, d]) = (&has[..], &wanted[..]) {
        assert_eq!(end.text.to_string().contains("both even or both odd"), a % 2 == b % 2);
        assert_eq!((a + b + c + d) % 2, 1);
    } else {
        assert!(*position.goal() == Goal::One && counts.iter().all(|n| n % 2 == counts[0] % 2));
    }
}

fn check_golden(position: &Pegs, steps: &[Step], target: Cell) {
    let s = (5_f64.sqrt() - 1.0) / 2.0;
    let distance = |cell: Cell| {
        let (x, y) = (cell.x - target.x, cell.y - target.y);
        match position.board().tiling() {
            Tiling::HEX => x.abs().max(y.abs()).max((x + y).abs()),
            _ => x.abs() + y.abs(),
        }
    };
    let plain = |text: &str| -> String {
        let plain = |letter| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..).find(|it| it.0 == letter);
        text.chars().map(|it| plain(it).map_or(it, |it| it.1)).collect()
    };
    // Each label has its own example's weights, and is otherwise that of its kind.
    let mut law = steps[1].clone();
    for way in &mut law.ways {
        let [from, over, to] = [0, 1, 2].map(|at| match distance(way.cells[at]) {
            0 => "1".into(),
            1 => "s".into(),
            power => format!("s{power}"),
        });
        let label = plain(&way.label.to_string());
        let (kind, loss) = label.split_once(&format!(" ({from} + {over} → {to})")).expect(&label);
        way.label = format!("{kind}{loss}").into();
    }
    check_ways(position, &law, |jump| {
        let [from, over, to] = jump.map(distance);
        let way = ["further away", "no nearer", "one step nearer", "two steps nearer"];
        let is_fair = (s.powi(from - to) + s.powi(over - to) - 1.0).abs() < 1e-9;
        let loss = if is_fair { "no loss" } else { "a loss" };
        format!("{}: {loss}", way[(from - to + 1).max(0) as usize])
    });
    let pegs = position.pegs().sorted();
    let rows = || pegs.iter().map(|peg| peg.y - target.y);
    let is_far = position.board().tiling() == Tiling::SQUARE
        && (rows().all(|row| row >= 5) || rows().all(|row| row <= -5));
    assert_eq!(steps[2].text.to_string().contains("endless army"), is_far);

    let text = steps[steps.len() - 2].text.to_string();
    let (text, about) = text.split_once(" Without rounding up, it is about ").unwrap();
    let exact: f64 = pegs.iter().map(|&peg| s.powi(distance(peg))).sum();
    assert!((about.trim_end_matches('.').parse::<f64>().unwrap() - exact).abs() < 1e-4, "{about}");
    let is_by_power = text.starts_with("The pegs weigh");
    let mut groups: BTreeMap<i32, Vec<Cell>> = BTreeMap::new();
    for &peg in &pegs {
        groups.entry(if is_by_power { distance(peg) } else { peg.y }).or_default().push(peg);
    }
    if is_by_power {
        let plain = plain(text);
        let unless_one = |n: i32| if n == 1 { String::new() } else { n.to_string() };
        let term = |(&power, pegs): (&i32, &Vec<Cell>)| {
            format!("{}s{}", unless_one(pegs.len() as i32), unless_one(power))
        };
        let terms = Vec::from_iter(groups.iter().map(term)).join(" + ");
        assert!(plain.starts_with(&format!("The pegs weigh {terms}. ")), "{text}");
    }
    let weigh = |pegs: &Vec<Cell>| pegs.iter().map(|&peg| s.powi(distance(peg))).sum::<f64>();
    let mut terms: Vec<f64> = groups.values().map(weigh).collect();
    if text.contains("7 heaviest rows") {
        let mut order: Vec<usize> = (0..terms.len()).collect();
        order.sort_by(|&a, &b| terms[a].total_cmp(&terms[b]));
        let (light, heavy) = order.split_at_mut(terms.len() - 7);
        heavy.sort_unstable();
        let rest = light.iter().map(|&row| terms[row]).sum();
        terms = heavy.iter().map(|&row| terms[row]).chain([rest]).collect();
    }
    let decimals = text.split(' ').filter_map(|word| word.trim_end_matches('.').strip_prefix("0."));
    let one = 10_f64.powi(decimals.clone().next().unwrap().len() as i32);
    let mut rounded: Vec<f64> = terms.iter().map(|term| (term * one).ceil()).collect();
    let total: f64 = rounded.iter().sum();
    rounded.extend((terms.len() > 1).then_some(total));
    assert_eq!(Vec::from_iter(decimals.map(|it| it.parse::<f64>().unwrap())), rounded, "{text}");
}

/// One weighting, as the test understands it.
struct Scale<'a> {
    position: &'a Pegs,
    modulus: Option<i64>,
    weight: &'a dyn Fn(Cell) -> i64,
}

impl Scale<'_> {
    fn total(&self, cells: &[Cell]) -> i64 {
        cells.iter().map(|&cell| (self.weight)(cell)).sum()
    }

    fn change(&self, jump: Jump) -> i64 {
        self.total(&jump[2..]) - self.total(&jump[..2])
    }

    fn forbids(&self, end: i64) -> bool {
        let loss = self.total(&self.position.pegs().sorted()) - end;
        self.modulus.map_or(loss < 0, |modulus| loss.checked_rem(modulus).unwrap_or(loss) != 0)
    }

    /// The numbers in "3 × 1 + 2 × (−1) = 1".
    fn sum(&self, cells: &[Cell]) -> Vec<i64> {
        let weights = BTreeSet::from_iter(cells.iter().map(|&cell| (self.weight)(cell)));
        let count = |weight| cells.iter().filter(|&&cell| (self.weight)(cell) == weight).count();
        let terms = weights.into_iter().rev().filter(|&weight| weight != 0);
        let mut terms: Vec<_> = terms.flat_map(|weight| [count(weight) as i64, weight]).collect();
        if cells.len() == 1 || terms.len() > 12 {
            terms.clear();
        }
        [terms, vec![self.total(cells)]].concat()
    }

    /// `struck` has the cells where it must rule out a last peg.
    fn check(&self, steps: &[Step], jumps: &[Jump], struck: &[Cell]) {
        let [_, law, tally, end, ..] = steps else { panic!() };
        let (pegs, goal) = (self.position.pegs().sorted(), self.position.goal());
        let modulus = self.modulus.filter(|modulus| ![0, 2].contains(modulus));
        let mut changes =
            Vec::from_iter(BTreeSet::from_iter(jumps.iter().map(|&j| self.change(j))));
        if changes.len() > 6 {
            changes = Vec::from_iter(Some(self.modulus.unwrap_or(0)).filter(|&it| it != 2));
        }
        changes.extend(modulus.filter(|_| !jumps.is_empty()));
        assert_eq!(numbers(&law.text), changes, "{}", law.text);
        assert_eq!(numbers(&tally.text), self.sum(&pegs), "{}", tally.text);

        let text = end.text.to_string();
        let mut ends = BTreeSet::from_iter(struck.iter().map(|&cell| (self.weight)(cell)));
        let mut expected = match goal {
            Goal::Reach(_) => [vec![0], self.sum(goal.cells())].concat(),
            Goal::Exactly(cells) => self.sum(cells),
            Goal::One => {
                let marked = text.contains("marked cells").then_some(struck.len() as i64);
                marked.into_iter().chain(ends.iter().copied().filter(|_| ends.len() <= 6)).collect()
            }
        };
        expected.extend(modulus.into_iter().flat_map(|modulus| [self.total(&pegs), modulus]));
        assert_eq!(numbers(&text), expected, "{text}");
        ends.extend((*goal != Goal::One).then(|| self.total(goal.cells())));
        for end in ends {
            let parity = if end % 2 == 0 { "is even" } else { "is odd" };
            assert!(self.forbids(end) && (self.modulus != Some(2) || text.contains(parity)));
        }
    }

    /// The words give each cell its weight, or on a large board say how many have each.
    fn check_pattern(&self, step: &Step) {
        let (board, text) = (self.position.board(), step.text.to_string());
        let cells = board.cells(usize::MAX).unwrap();
        let weights = Vec::from_iter(cells.iter().map(|&cell| (self.weight)(cell)));
        if text.contains("row by row") {
            return assert_eq!(numbers(&text), weights);
        }
        let (listed, rest) = text.split_once('.').unwrap();
        assert_eq!(!rest.is_empty(), weights.contains(&0), "{text}");
        if text.contains("run from") {
            let others = weights.iter().copied().filter(|&weight| weight != 0);
            return assert_eq!(
                numbers(&listed),
                [others.clone().min(), others.max()].map(Option::unwrap)
            );
        }
        let mut told = 0;
        for part in listed.split(';') {
            let said = numbers(&part);
            let alike = cells.iter().filter(|&&cell| (self.weight)(cell) == said[0]);
            match said[..] {
                [_, count] => assert_eq!(alike.clone().count() as i64, count),
                _ => assert_eq!(named(board, part), Vec::from_iter(alike.clone().copied())),
            }
            told += alike.count();
        }
        assert_eq!(told, weights.iter().filter(|&&weight| weight != 0).count());
    }
}

/// The cells that some words name.
fn named(board: &Board, text: &str) -> Vec<Cell> {
    let words: Vec<_> = text.split([' ', ',', '.']).collect();
    let is_named = |&cell: &Cell| board.name(cell).is_some_and(|name| words.contains(&&*name));
    board.cells(usize::MAX).unwrap().into_iter().filter(is_named).collect()
}

/// A step lights these cells, and names or counts them.
fn check_lit(board: &Board, step: &Step, cells: &[Cell]) {
    let text = step.text.to_string();
    assert_eq!(step.light, Light::Cells(cells.into()));
    let marked = match cells.len() {
        1 => "the marked cell".into(),
        count => format!("the {count} marked cells"),
    };
    assert!(text.contains(&marked) || named(board, &text) == cells, "{text}");
}

/// Checks the steps of each certificate that rules out something new. Returns the steps after them.
fn check_certificates<'a>(
    position: &Pegs,
    proof: &Proof<Pegs>,
    mut steps: &'a [Step],
    mut open: Vec<Cell>,
) -> &'a [Step] {
    let mut told = 0;
    for certificate in &proof.certificates {
        let weights: BTreeMap<_, _> = certificate.weights.iter().cloned().collect();
        let weight = &|cell| weights.get(&cell).map_or(0, small);
        let scale = Scale { position, modulus: certificate.modulus.as_ref().map(small), weight };
        let struck: Vec<_> = open.extract_if(.., |cell| scale.forbids(weight(*cell))).collect();
        if *position.goal() == Goal::One && struck.is_empty() {
            continue;
        }
        told += 1;
        if told > 6 {
            continue;
        }
        let picture = Picture::Numbers(certificate.weights.clone());
        assert!(
            steps[..4].iter().all(|it| *it.picture.as_ref().unwrap_or(&proof.picture) == picture)
        );
        scale.check_pattern(&steps[0]);
        scale.check(steps, &all_jumps(position).unwrap(), &struck);
        check_ways(position, &steps[1], |jump| match scale.change(jump) {
            0 => "no change".into(),
            change => format!("{change:+}").replace('-', "−"),
        });
        if !struck.is_empty() {
            check_lit(position.board(), &steps[3], &struck);
        }
        steps = &steps[4..];
    }
    assert_eq!(open, []);
    if told > 6 {
        assert_eq!(numbers(&steps[0].text)[0], told - 6);
    }
    &steps[usize::from(told > 6)..]
}

fn check_finishes(position: &Pegs, proof: &Proof<Pegs>, steps: &[Step]) {
    let (board, pegs) = (position.board(), position.pegs().sorted());
    let (diagonals, mut open) = (Diagonal::all(board.tiling()), board.cells(usize::MAX).unwrap());
    check_flips(position, &steps[1], diagonals[0]);
    for (step, &diagonal) in steps[2..].iter().zip(diagonals) {
        let counts = [0, 1, 2].map(|it| count_on(&pegs, |cell| colour(diagonal, cell), it));
        let last = *chips(step).last().unwrap();
        assert_eq!(numbers(&step.text), counts);
        assert_eq!(counts.iter().filter(|&n| n % 2 == counts[usize::from(last)] % 2).count(), 1);
        assert_eq!(step.picture, Some(Picture::Periodic(diagonal.pattern())));
        open.retain(|&cell| colour(diagonal, cell) == last);
    }
    let mut rest = &steps[2 + diagonals.len()..];
    if !open.is_empty() {
        check_lit(board, &rest[0], &open);
        rest = check_certificates(position, proof, &rest[1..], open);
    }
    assert_eq!(rest.len(), 1);
}

fn check(position: &Pegs, proof: &Proof<Pegs>, painting: &Painting) {
    let steps = position.tell_proof(proof).steps;
    assert!(steps.is_sorted_by_key(|step| step.rung));
    assert_eq!(steps.last().unwrap().rung, Rung::Conclusion);
    assert!(steps.iter().all(|step| !step.text.to_string().contains('[')));
    let paint = |cell| painting.colour(cell).unwrap_or(0);
    match proof.argument {
        Argument::Count { .. } => {
            let needs = position.goal().cells().len() + usize::from(*position.goal() == Goal::One);
            let said = numbers(&steps[1].text.to_string().replace("no pegs", "0"));
            assert_eq!(said, [position.pegs().len() as i64, needs as i64]);
        }
        Argument::Parity { diagonal, .. } => {
            check_flips(position, &steps[1], diagonal);
            check_parities(position, [&steps[2], &steps[3]], |cell| colour(diagonal, cell));
        }
        Argument::PaintedParity(_) => check_parities(position, [&steps[1], &steps[2]], paint),
        Argument::Golden { target } => check_golden(position, &steps, target),
        Argument::Weighting { .. } => {
            assert_eq!(check_certificates(position, proof, &steps, vec![]), []);
        }
        Argument::Finishes => check_finishes(position, proof, &steps),
        Argument::PaintedScores { ref scorings, .. } => {
            let cells = position.board().tiles_near(Some(at(0, 0)), 400);
            let jumps = jumps_among(position, cells.clone());
            let mut open = if *position.goal() == Goal::One { cells } else { vec![] };
            for (scoring, steps) in scorings.iter().zip(steps.chunks(4)) {
                // The weights are read from the sentence, so the rest is checked against that.
                let said = chips(&steps[0]).into_iter().zip(numbers(&steps[0].text));
                let scores: BTreeMap<_, _> = said.collect();
                let weight = &|cell| scores[&paint(cell)];
                let scale =
                    Scale { position, modulus: scoring.modulus.as_ref().map(small), weight };
                let struck: Vec<_> = open.extract_if(.., |it| scale.forbids(weight(*it))).collect();
                scale.check(steps, &jumps, &struck);
                let colours = BTreeSet::from_iter(struck.into_iter().map(paint));
                assert_eq!(chips(&steps[3]), Vec::from_iter(colours));
            }
            assert_eq!(open, []);
        }
        Argument::NoCells => assert_eq!(position.board().tile_count(), Some(0)),
    }
}

/// The proofs of a position, each checked.
fn told(position: &Pegs) -> Vec<String> {
    let outcome = finish(solve(position, &meter()));
    outcome.proofs().iter().for_each(|proof| check(position, proof, &Painting::default()));
    position.explain_outcome(&outcome)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_number_of_a_proof_is_right(position in puzzles()) {
        told(&position);
    }

    #[test]
    fn every_number_of_a_judgement_is_right(
        position in puzzles(),
        repeat in prop::option::of([1..=4_u8, 1..=4_u8]),
        colours in prop::collection::vec(0..6_u8, 0..30),
    ) {
        let mut painting = Painting::default().repeating(repeat);
        for (i, colour) in (0..).zip(colours) {
            painting.paint(at(i % 6 - 1, i / 6 - 2), Some(colour));
        }
        if let Judgement::Proves(proof) = finish(judge_colouring(&position, &painting, &meter())) {
            check(&position, &proof, &painting);
        }
    }
}

#[test]
fn the_classics_name_their_pattern_and_count_right() {
    for preset in [Preset::French, Preset::Block(3), Preset::Block(6)] {
        assert_eq!(
            told(&preset.position().unwrap())[0],
            "Colour the rising diagonals sand (0), blue (1) and orange (2) in turn."
        );
    }
}

#[test]
fn an_army_is_weighed_in_a_sum_that_can_be_checked() {
    let army = |[w, h]: [i32; 2]| {
        let pegs = (-w..=w).flat_map(|x| (5..5 + h).map(move |y| at(x, y)));
        told(&on_plane(pegs, Goal::Reach(at(0, 0)))).join(" ")
    };
    assert!(army([1, 1]).contains("s⁵ + 2s⁶. Rounded up, that is 0.091 + 0.112 = 0.203."));
    assert!(army([7, 7]).contains("Row by row from the top"));
    assert!(army([20, 20]).contains("heaviest rows"));
}

#[test]
fn a_large_board_says_how_many_cells_have_each_weight() {
    let board = Board::rectangle(Tiling::SQUARE, 60, 1).unwrap();
    let position = Pegs::new(board, [at(29, 0), at(31, 0)], Goal::Reach(at(30, 0))).unwrap();
    assert!(told(&position).concat().contains("the weights shown"));
}
