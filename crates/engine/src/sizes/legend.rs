//! The table's colours and signs.

use super::{Entry, Sizes};
use tileproof_core::cover::sizes::Ground;

/// The palette's classes: for what can be done, and then for the other reasons from the commonest on.
const GREENS: [i64; 2] = [3, 7];
const OTHERS: [i64; 9] = [0, 2, 1, 10, 6, 8, 9, 11, 4];

/// One reason, and how the table shows it.
pub(super) struct Key {
    pub(super) reason: String,
    pub(super) ground: Option<Ground>,
    pub(super) verdict: &'static str,
    /// `None` for what is unknown.
    pub(super) class: Option<i64>,
    /// Tells it from the others where colours do not.
    pub(super) sign: String,
}

impl Key {
    pub(super) fn holds(&self, entry: &Entry) -> bool {
        (&self.reason, self.ground) == (&entry.reason, entry.ground)
    }

    /// What is written on an entry's square.
    pub(super) fn label(&self, entry: &Entry) -> String {
        match entry.range {
            Some([low, high]) if low == high => low.to_string(),
            Some([low, high]) => format!("{low}–{high}"),
            None => self.sign.clone(),
        }
    }
}

impl Sizes {
    /// What can be done comes first, and what is unknown last.
    pub(super) fn legend(&self) -> Vec<Key> {
        let mut keys: Vec<Key> = Vec::new();
        for entry @ Entry { reason, ground, verdict, .. } in &self.table {
            if !keys.iter().any(|key| key.holds(entry)) {
                keys.push(Key {
                    reason: reason.clone(),
                    ground: *ground,
                    verdict,
                    class: None,
                    sign: String::new(),
                });
            }
        }
        let count = |key: &Key| self.table.iter().filter(|entry| key.holds(entry)).count();
        keys.sort_by_cached_key(|key| {
            let is_bounded =
                self.table.iter().any(|e| key.holds(e) && e.range.is_some_and(|[a, b]| a != b));
            let rank = (key.verdict == "unknown", key.verdict != "possible", is_bounded);
            (rank, key.ground.is_none(), key.ground, std::cmp::Reverse(count(key)), key.verdict)
        });
        let has_numbers = self.table.iter().any(|entry| entry.range.is_some());
        let (mut greens, mut others) =
            (GREENS.into_iter().zip(["+", "*"]).cycle(), OTHERS.into_iter().cycle());
        // The first reason against goes unmarked, which leaves the pattern of the rest to be seen.
        let mut letters = [String::new()].into_iter().chain(('a'..='z').map(String::from));
        for key in &mut keys {
            (key.class, key.sign) = match key.verdict {
                "unknown" => (None, "?".into()),
                "possible" => greens.next().map_or_else(Default::default, |(class, sign)| {
                    (Some(class), if has_numbers { "" } else { sign }.into())
                }),
                "impossible" => (others.next(), letters.next().unwrap_or_default()),
                "first" => (Some(1), "1".into()),
                "second" => (Some(2), "2".into()),
                side => (others.nth(1), side.to_uppercase().chars().take(1).collect()),
            };
        }
        keys
    }
}
