//! Rules that a reader might guess, each with a size that shows it to be wrong.

use tileproof_core::cover::sizes::{Condition, Kit, Proved, Rule, Subject, Test};

/// The most that are offered.
const MOST: usize = 3;

/// Rules near the true one, which the sizes up to a limit refute. No two agree on all those sizes.
pub fn wrong_rules(kit: &Kit, proved: &Proved, limit: i32) -> Vec<(Rule, [i32; 2])> {
    let theorem = proved.theorem();
    let mut sizes = Vec::from_iter((1..=limit).flat_map(|w| (1..=limit).map(move |h| [w, h])));
    sizes.sort_by_key(|&[w, h]| (w * h, h));
    let verdict = |size| Some((size, proved.class_of(size)?.witness.is_possible()?));
    let known = Vec::from_iter(sizes.into_iter().filter_map(verdict));

    let one =
        |subject, test| Rule { cases: vec![vec![Condition::Of(subject, test)]], ..Rule::default() };
    let mut rules = Vec::new();
    if let Some(rule) = &theorem.rule {
        rules.push(Rule { except: vec![], also: vec![], ..rule.clone() });
        let mut cases = rule.cases.clone();
        match &mut cases[..] {
            [only] => drop(only.pop()),
            _ => drop(cases.pop()),
        }
        rules.push(Rule { cases, ..Rule::default() });
    }
    let area = kit.common_area();
    for by in [area, 2, area.saturating_mul(2), 3, 4].into_iter().filter(|&by| by > 1) {
        rules.extend(match theorem.form.is_square {
            true => vec![
                one(Subject::Width, Test::multiple_of(by)),
                one(Subject::Width, Test::Leaves(by, vec![1])),
            ],
            false => [Subject::Area, Subject::EitherSide, Subject::BothSides]
                .map(|s| one(s, Test::multiple_of(by)))
                .into(),
        });
    }

    let mut found: Vec<(Rule, [i32; 2])> = Vec::new();
    for rule in rules
        .into_iter()
        .filter(|rule| rule.cases.iter().all(|case| !case.is_empty()) && !rule.cases.is_empty())
    {
        let is_new = found
            .iter()
            .all(|other| known.iter().any(|&(size, _)| other.0.holds(size) != rule.holds(size)));
        let wrong = known.iter().find(|&&(size, is_possible)| rule.holds(size) != is_possible);
        if let Some(&(size, _)) = wrong.filter(|_| is_new && found.len() < MOST) {
            found.push((rule, size));
        }
    }
    found
}
