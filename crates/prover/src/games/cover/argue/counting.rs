//! Arguments that count the cells of a colour.

use super::comparing::compare;
use super::{Census, Reasoning, colour_scores, one_of};
use crate::games::cover::view::View;
use num_bigint::BigInt;
use num_integer::Integer;
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::cover::argument::{Claim, Reason};

/// When every piece covers the colours equally and the board does not, the argument and its
/// certificate, which weighs the colours and then the counters.
pub(crate) fn balanced(view: &View, census: &Census) -> Option<(Reasoning, Certificate)> {
    let is_level = |counts: &Vec<i64>| counts.iter().all(|&count| count == counts[0]);
    if is_level(&census.totals) || !census.every_mix().all(is_level) {
        return None;
    }
    let totals = &census.totals;
    let counts = census.counts(|kind| Claim::OfEach(view.kinds[kind].size / totals.len() as i64));
    let commonest = (0..totals.len()).rev().max_by_key(|&colour| totals[colour])?;
    let rarest = (0..totals.len()).min_by_key(|&colour| totals[colour])?;
    let weight = |colour| if colour == commonest { 1 - totals.len() as i64 } else { 1 };
    let weights = (0..totals.len()).map(weight).chain(view.problem.counts().iter().map(|_| 0));
    let rule = Rule::MultipleOf(BigInt::ZERO);
    Some((
        (counts, Reason::Balanced { commonest, rarest }),
        Certificate { weights: weights.map(BigInt::from).collect(), rule },
    ))
}

/// The plainest argument for a certificate that weighs two colours and then the counters. The second
/// colour is the marked one.
pub(crate) fn two_tones(view: &View, census: &Census, certificate: &Certificate) -> Reasoning {
    let plain = count_marks(view, census).or_else(|| compare(census, certificate));
    plain.unwrap_or_else(|| colour_scores(view, &census.colours, &census.totals, certificate))
}

/// Some kinds of piece, and how many of them a covering uses.
struct Team {
    kinds: Vec<usize>,
    count: i64,
    /// How many marked cells one of them can cover.
    marks: BTreeSet<i64>,
}

impl Team {
    fn least(&self) -> i64 {
        self.marks.first().copied().unwrap_or(0)
    }

    fn most(&self) -> i64 {
        self.marks.last().copied().unwrap_or(0)
    }
}

/// The counted kinds one by one, then the others together. `None` unless the area tells how many of
/// the others there are.
fn teams(view: &View, census: &Census) -> Option<Vec<Team>> {
    let team = |kinds: Vec<usize>, count| {
        let marks = kinds.iter().flat_map(|&kind| census.values(kind, |mix| mix[1])).collect();
        Team { kinds, count, marks }
    };
    let all = 0..view.kinds.len();
    let mut teams: Vec<Team> =
        all.clone().filter_map(|kind| Some(team(vec![kind], view.kinds[kind].left?))).collect();
    let others: Vec<usize> = all.filter(|&kind| view.kinds[kind].left.is_none()).collect();
    if let Some(&first) = others.first() {
        let (size, spare) = (view.kinds[first].size, view.spare_area());
        if spare <= 0 || spare % size != 0 || others.iter().any(|&k| view.kinds[k].size != size) {
            return None;
        }
        teams.push(team(others, spare / size));
    }
    Some(teams)
}

/// The textbook argument: so many pieces, each with so many marked cells, cannot cover them all.
fn count_marks(view: &View, census: &Census) -> Option<Reasoning> {
    let (teams, marked) = (teams(view, census)?, census.totals[1]);
    let sum =
        |each: fn(&Team) -> i64| teams.iter().map(|team| team.count * each(team)).sum::<i64>();
    let (low, high) = (sum(Team::least), sum(Team::most));
    let team_of = |kind| teams.iter().find(|team| team.kinds.contains(&kind)).unwrap_or(&teams[0]);
    let others = teams.last().filter(|team| view.kinds[team.kinds[0]].left.is_none());
    let others = others.map(|team| team.count);

    if !(low..=high).contains(&marked) {
        let claim = |kind| match team_of(kind) {
            team if team.marks.len() == 1 => Claim::Exactly(team.least()),
            team if marked > high => Claim::AtMost(team.most()),
            team => Claim::AtLeast(team.least()),
        };
        return Some((census.counts(claim), Reason::OutOfRange { others, low, high }));
    }

    let gaps = teams.iter().flat_map(|team| team.marks.iter().map(|marks| marks - team.least()));
    let step = gaps.fold(0, |step, gap| gap.gcd(&step));
    if step == 0 || (marked - low) % step == 0 {
        return None;
    }
    let claim = |kind| match team_of(kind) {
        team if team.marks.len() <= 4 => one_of(&team.marks),
        team => Claim::Leaves(team.least() % step, step),
    };
    let plain = || (census.counts(claim), Reason::OutOfStep { others, low, step });
    Some(unpaired(census, &teams, others).unwrap_or_else(plain))
}

/// On a balanced board, the pieces that are not balanced cannot cancel out in pairs.
fn unpaired(census: &Census, teams: &[Team], others: Option<i64>) -> Option<Reasoning> {
    let gaps = |kind| census.values(kind, |mix| (mix[0] - mix[1]).abs());
    let (mut uneven, mut excesses) = (0, BTreeSet::new());
    for team in teams {
        let of_team: BTreeSet<i64> = team.kinds.iter().flat_map(|&kind| gaps(kind)).collect();
        let &gap = of_team.first().filter(|_| of_team.len() == 1)?;
        uneven += if gap > 0 { team.count } else { 0 };
        excesses.insert(gap);
    }
    let is_clash = census.totals[0] == census.totals[1] && uneven % 2 == 1;
    (is_clash && excesses.len() == 2 && excesses.contains(&0)).then(|| {
        let claim = |kind| Claim::DiffersBy(gaps(kind).into_iter().collect());
        (census.counts(claim), Reason::Unpaired { others })
    })
}
