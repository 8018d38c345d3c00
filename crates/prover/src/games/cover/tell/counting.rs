//! Arguments that count the cells of a colour.

use super::comparing::compare;
use super::words::{bare, cells, cells_of, clash, copies, list, remainder};
use super::{Census, Claim, MOST_LISTED, colour_scores};
use crate::games::cover::view::View;
use num_bigint::BigInt;
use num_integer::Integer;
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Rule};

/// When every piece covers the colours equally and the board does not, the argument and its
/// certificate, which weighs the colours and then the counters.
pub(crate) fn balanced(view: &View, census: &Census) -> Option<(Vec<String>, Certificate)> {
    let is_level = |counts: &Vec<i64>| counts.iter().all(|&count| count == counts[0]);
    if is_level(&census.totals) || !census.every_mix().all(is_level) {
        return None;
    }
    let each =
        view.each("covers", |kind| match view.kinds[kind].size / census.totals.len() as i64 {
            1 => Claim { full: "one cell of each colour".into(), brief: "one of each".into() },
            many => Claim {
                full: format!("{many} cells of each colour"),
                brief: format!("{many} of each"),
            },
        });
    let (totals, place) = (&census.totals, view.place());
    let commonest = (0..totals.len()).rev().max_by_key(|&colour| totals[colour])?;
    let rarest = (0..totals.len()).min_by_key(|&colour| totals[colour])?;
    let has = if totals.len() <= MOST_LISTED {
        census.describe(totals)
    } else {
        let (most, fewest) =
            (cells_of(totals[commonest], &census.names[commonest]), totals[rarest]);
        let only = if fewest > 0 { "only " } else { "" };
        format!("{most} and {only}{} of {}", bare(fewest), census.names[rarest])
    };
    let sentences = [
        format!("{}, {each}.", view.wherever()),
        "So together they cover equally many cells of each colour.".into(),
        format!("But {place} has {has}."),
    ];
    let weight = |colour| if colour == commonest { 1 - totals.len() as i64 } else { 1 };
    let weights = (0..totals.len()).map(weight).chain(view.problem.counts().iter().map(|_| 0));
    let rule = Rule::MultipleOf(BigInt::ZERO);
    Some((
        view.introduce(sentences),
        Certificate { weights: weights.map(BigInt::from).collect(), rule },
    ))
}

/// The plainest telling of a certificate that weighs two colours and then the counters. The second
/// colour is the marked one.
pub(crate) fn two_tones(view: &View, census: &Census, certificate: &Certificate) -> Vec<String> {
    let told = count_marks(view, census).or_else(|| compare(view, census, certificate));
    told.map_or_else(
        || colour_scores(view, &census.names, &census.totals, certificate),
        |told| view.introduce(told),
    )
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
        let (size, spare) = (view.kinds[first].size, view.area() - view.counted_area());
        if spare <= 0 || spare % size != 0 || others.iter().any(|&k| view.kinds[k].size != size) {
            return None;
        }
        teams.push(team(others, spare / size));
    }
    Some(teams)
}

/// "25 of them", or "15 T-tetrominoes and one 2 × 2 square".
fn roll_call(view: &View, teams: &[Team]) -> String {
    let mut parts = view.counted_pieces();
    match teams {
        [only] if only.count == 1 => return "just one of them".into(),
        [only] => return format!("{} of them", only.count),
        [.., Team { kinds, count, .. }] if view.kinds[kinds[0]].left.is_none() => {
            parts.push(match kinds[..] {
                [only] => copies(*count, &view.kinds[only].name),
                _ => format!("{count} of the others"),
            });
        }
        _ => {}
    }
    list(parts, "and")
}

/// "at most 2 cells of colour 1".
fn bound(word: &str, count: i64, colour: &str) -> Claim {
    match count {
        0 if word != "at least" => Claim { full: cells_of(0, colour), brief: "none".into() },
        _ => Claim {
            full: format!("{word} {} of {colour}", cells(count)),
            brief: format!("{word} {count}"),
        },
    }
}

/// "1 or 3 cells of colour 1".
pub(super) fn one_of(counts: &BTreeSet<i64>, colour: &str) -> Claim {
    let [least, most] = [counts.first(), counts.last()].map(|count| count.copied().unwrap_or(0));
    let brief = match counts.len() {
        ..=1 => return bound("exactly", least, colour),
        2..=4 => list(counts, "or"),
        _ => format!("between {least} and {most}"),
    };
    Claim { full: format!("{brief} cells of {colour}"), brief }
}

/// The textbook argument: so many pieces, each with so many marked cells, cannot cover them all.
fn count_marks(view: &View, census: &Census) -> Option<Vec<String>> {
    let teams = teams(view, census)?;
    let (colour, marked, place) = (&census.names[1], census.totals[1], view.place());
    let sum =
        |each: fn(&Team) -> i64| teams.iter().map(|team| team.count * each(team)).sum::<i64>();
    let (low, high) = (sum(Team::least), sum(Team::most));
    let team_of = |kind| teams.iter().find(|team| team.kinds.contains(&kind)).unwrap_or(&teams[0]);
    let takes = format!("Covering {place} takes {}", roll_call(view, &teams));
    let is_alone = matches!(teams[..], [Team { count: 1, .. }]);

    if !(low..=high).contains(&marked) {
        let (word, total, each): (_, _, fn(&Team) -> i64) = match marked > high {
            true => ("at most", high, Team::most),
            false => ("at least", low, Team::least),
        };
        let word_for = |is_exact| if is_exact { "exactly" } else { word };
        let each = view.each("covers", |kind| {
            bound(word_for(team_of(kind).marks.len() == 1), each(team_of(kind)), colour)
        });
        let total = bound(word_for(low == high), total, colour).full;
        let only = if 0 < marked && marked < low { "only " } else { "" };
        return Some(vec![
            format!("{}, {each}.", view.wherever()),
            if is_alone {
                format!("{takes}.")
            } else {
                format!("{takes}, so together they cover {total}.")
            },
            format!("But {place} has {only}{}.", cells_of(marked, colour)),
        ]);
    }

    let gaps = teams.iter().flat_map(|team| team.marks.iter().map(|marks| marks - team.least()));
    let step = gaps.fold(0, |step, gap| gap.gcd(&step));
    if step == 0 || (marked - low) % step == 0 {
        return None;
    }
    let each = view.each("covers", |kind| match &team_of(kind).marks {
        marks if marks.len() <= 4 => one_of(marks, colour),
        _ => Claim::from(format!(
            "a number of cells of {colour} that is {}",
            remainder(team_of(kind).least(), step)
        )),
    });
    let total = remainder(low, step);
    let (always, so) = match &teams[..] {
        [only] if only.marks.len() <= 4 => {
            let such = match (step, only.least() % 2) {
                (2, 0) => "even",
                (2, _) => "odd",
                _ => "such",
            };
            let so = format!(", and {} {such} numbers add up to {total}", only.count);
            (format!(": always {}", remainder(only.least(), step)), so)
        }
        _ => (String::new(), format!(", so their cells of {colour} add up to {total}")),
    };
    Some(vec![
        format!("{}, {each}{always}.", view.wherever()),
        format!("{takes}{}.", if is_alone { "" } else { &so }),
        format!("But {place} has {}, {}.", cells_of(marked, colour), clash(marked, low, step)),
    ])
}
