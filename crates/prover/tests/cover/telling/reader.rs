//! Reads a proof sentence by sentence. It works out each number afresh from the placements, and
//! refuses any sentence that it does not know.

use super::colouring;
use super::text::{cell, colours, fill, items, numbers, residue, worked};
use crate::support::{placements, proofread};
use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::cover::Cover;
use tileproof_core::cover::argument::Idea;
use tileproof_core::proof::{Light, Picture, Proof, Puzzle, Rung, Step};
use tileproof_core::{Cell, Game};

/// The ways to end a proof that the random puzzles must reach.
pub(super) const CLASHES: [&str; 13] = [
    "area",
    "too many",
    "dead",
    "balanced",
    "bound",
    "remainder",
    "odd pieces",
    "unpaired",
    "partners",
    "ratio",
    "difference",
    "scores",
    "no room",
];

/// What a clause said of some pieces.
struct Clause {
    pieces: Vec<usize>,
    /// What their placements count, differ by or score.
    values: BTreeSet<i64>,
    /// The first number that it gave.
    stated: i64,
}

struct Reader<'a> {
    cover: &'a Cover,
    proof: &'a Proof<Cover>,
    /// The cells to be covered, and the placements on them.
    cells: Vec<Cell>,
    moves: Vec<(usize, Vec<Cell>)>,
    is_region: bool,
    /// The classes of colours that the claim about a piece speaks of.
    classes: Vec<Vec<u8>>,
    clauses: Vec<Clause>,
    rate: [i64; 2],
    met: Vec<&'static str>,
}

/// Checks a proof, and tells which of [`CLASHES`] it came to.
pub(super) fn read(cover: &Cover, proof: &Proof<Cover>) -> Vec<&'static str> {
    let telling = cover.tell_proof(proof);
    let texts: Vec<String> = telling.steps.iter().map(|step| step.text.to_string()).collect();
    assert!(telling.steps.is_sorted_by_key(|step| step.rung), "{texts:?}");
    assert_eq!(telling.steps.last().unwrap().rung, Rung::Conclusion);
    assert!(colours(&telling.idea.to_string()).is_empty());
    // A proof by cases has no one certificate, and its leaves are told as these proofs are.
    if proof.certificates.len() != 1 || telling.steps.iter().any(|step| step.picture.is_some()) {
        return vec![];
    }
    proofread(&texts);

    let mut reader = Reader {
        cover,
        proof,
        cells: cover.uncovered(),
        moves: placements(cover),
        is_region: false,
        classes: vec![],
        clauses: vec![],
        rate: [0; 2],
        met: vec![],
    };
    for (step, text) in telling.steps.iter().zip(&texts) {
        match step.rung {
            Rung::Colouring => reader.look(step, text),
            _ => text.trim_end_matches('.').split(". ").for_each(|s| reader.sentence(step, s)),
        }
        reader.ways(step);
    }
    reader.met
}

impl Reader<'_> {
    fn weight(&self, cell: Cell) -> i64 {
        let found = self.proof.certificates[0].weights.iter().find(|entry| entry.0 == cell);
        found.map_or(0, |entry| entry.1.to_string().parse().unwrap())
    }

    fn score(&self, cells: &[Cell]) -> i64 {
        cells.iter().map(|&cell| self.weight(cell)).sum()
    }

    fn count(&self, class: &[u8], cells: &[Cell]) -> i64 {
        let has =
            |cell: &&Cell| self.proof.picture.colour(**cell).is_some_and(|c| class.contains(&c));
        cells.iter().filter(has).count() as i64
    }

    fn total(&self, class: &[u8]) -> i64 {
        self.count(class, &self.cells)
    }

    fn size(&self, piece: usize) -> i64 {
        self.cover.pieces()[piece].shape.cells().len() as i64
    }

    fn left(&self, piece: usize) -> Option<i64> {
        self.cover.left()[piece].filter(|_| !self.is_region).map(i64::from)
    }

    fn fitting(&self) -> Vec<usize> {
        BTreeSet::from_iter(self.moves.iter().map(|entry| entry.0)).into_iter().collect()
    }

    fn uncounted(&self) -> Vec<usize> {
        self.fitting().into_iter().filter(|&piece| self.left(piece).is_none()).collect()
    }

    fn owed(&self) -> i64 {
        self.fitting().iter().map(|&piece| self.size(piece) * self.left(piece).unwrap_or(0)).sum()
    }

    fn spare(&self) -> i64 {
        self.cells.len() as i64 - self.owed()
    }

    /// How many of these pieces any covering has. Those with no count must be all here or all not.
    fn copies(&self, pieces: &[usize]) -> i64 {
        let free = self.uncounted();
        let mut copies = pieces.iter().filter_map(|&piece| self.left(piece)).sum();
        if free.iter().any(|piece| pieces.contains(piece)) {
            let size = self.size(free[0]);
            assert!(free.iter().all(|&piece| pieces.contains(&piece) && self.size(piece) == size));
            assert_eq!(self.spare() % size, 0);
            copies += self.spare() / size;
        }
        copies
    }

    /// The pieces still to be laid that go by this name or these numbers.
    fn named(&self, words: &str) -> Vec<usize> {
        let is_named = |&piece: &usize| {
            let own = &self.cover.pieces()[piece];
            let prefix = if own.count.is_some() { "required " } else { "extra " };
            let is = |word: &str| match self.cover.name_apart(&own.shape) {
                Some(name) => [name.singular, name.plural]
                    .iter()
                    .any(|name| word.trim_start_matches(prefix) == name),
                None => false,
            };
            let numbered = words.split(", ").flat_map(|part| part.split(" or ")).any(is)
                || (words.contains("piece ") || words.contains("pieces "))
                    && numbers(words).contains(&(piece as i64 + 1));
            self.cover.left()[piece] != Some(0)
                && (numbered || words.ends_with("piece") || words.ends_with("pieces"))
        };
        let pieces: Vec<usize> = (0..self.cover.pieces().len()).filter(is_named).collect();
        assert!(!pieces.is_empty(), "nothing is called {words:?}");
        pieces
    }

    /// The step that gives the picture. Scores must be the certificate's own weights.
    fn look(&mut self, step: &Step, text: &str) {
        let (board, picture) = (self.cover.board(), &self.proof.picture);
        let all = board.cells(usize::MAX).unwrap();
        if let Some([what, _]) = fill(text, "Look at {}.{}") {
            let Light::Cells(lit) = &step.light else { panic!("{text} lights nothing") };
            let names = what.trim_start_matches("the region made of ");
            match names.split_once("which holds ") {
                Some((_, name)) => assert!(lit.contains(&cell(board, &all, name))),
                None if names.contains("marked") => assert!(board.name(all[0]).is_none()),
                None => {
                    assert!(items(names).iter().map(|name| cell(board, &all, name)).eq(lit.clone()))
                }
            }
            if text.contains("partly") {
                let inside =
                    |cells: &[Cell]| cells.iter().filter(|cell| lit.contains(cell)).count();
                assert!(
                    self.moves.iter().all(|(_, cells)| [0, cells.len()].contains(&inside(cells)))
                );
                assert_eq!(self.score(lit), self.score(&self.cells));
                self.moves.retain(|(_, cells)| inside(cells) > 0);
                (self.cells, self.is_region) = (lit.clone(), true);
            }
            return;
        }
        let (colouring, scores) = text.split_once("Score ").unwrap_or((text, ""));
        if let Picture::Numbers(written) = picture {
            assert_eq!(*written, self.proof.certificates[0].weights);
            let groups =
                scores.trim_end_matches('.').split("; ").filter_map(|g| fill(g, "{} for {}"));
            let mut named = 0;
            for [score, names] in groups.filter(|[_, names]| *names != "the rest") {
                let weights =
                    items(names).into_iter().map(|name| self.weight(cell(board, &all, name)));
                named +=
                    weights.inspect(|&weight| assert_eq!([weight], numbers(score)[..])).count();
            }
            return assert!(named == written.len() || text.starts_with("Let each cell score"));
        }
        if self.proof.argument.idea != Idea::Painting {
            let cells = if let Picture::Periodic(_) = picture { &all } else { &self.cells };
            colouring::check(self.cover, cells, colouring.trim(), picture);
        }
        for &cell in self.cells.iter().filter(|_| !scores.is_empty()) {
            let mut parts = scores.split(" for ").collect::<Vec<_>>().into_iter().peekable();
            let mut score = 0;
            while let (Some(before), Some(after)) = (parts.next(), parts.peek()) {
                if self.count(&colours(after), &[cell]) == 1 {
                    score = numbers(before)[0];
                }
            }
            assert_eq!(score, self.weight(cell));
        }
    }

    /// Each label is true of its example, and the places are those of every placement, once each.
    fn ways(&self, step: &Step) {
        let Some(first) = step.ways.first() else { return assert_ne!(step.light, Light::Ways) };
        let reading = |label: &str| label.rsplit(": ").next().unwrap().to_string();
        let is_true = |reading: &str, cells: &[Cell]| match (
            reading.starts_with("sum"),
            &numbers(reading)[..],
        ) {
            (true, sum) => sum == [self.score(cells)],
            (_, &[each]) if reading.ends_with("of each") => {
                self.proof.tally.iter().all(|row| self.count(&[row.0], cells) == each)
            }
            _ => {
                reading.split(", ").all(|part| numbers(part) == [self.count(&colours(part), cells)])
            }
        };
        let mut places = BTreeMap::new();
        for way in &step.ways {
            let label = way.label.to_string();
            assert!(is_true(&reading(&label), &way.cells), "{label}");
            let mut pieces = self.fitting();
            match label.split_once(": ") {
                Some((name, _)) if !name.ends_with("kinds") => pieces = self.named(name),
                _ => {}
            }
            assert!(
                self.moves
                    .iter()
                    .any(|(piece, cells)| *cells == way.cells && pieces.contains(piece))
            );
            *places.entry(reading(&label)).or_insert(0) += way.places.unwrap() as usize;
        }
        // Pieces of one shape share their placements, if all or none of them have a count.
        let distinct = BTreeSet::from_iter(
            self.moves.iter().map(|(piece, cells)| (self.cover.left()[*piece].is_some(), cells)),
        );
        assert_eq!(places.values().sum::<usize>(), distinct.len(), "{}", first.label);
        for (reading, places) in places {
            assert_eq!(
                distinct.iter().filter(|entry| is_true(&reading, entry.1)).count(),
                places,
                "{reading}"
            );
        }
    }

    fn sentence(&mut self, step: &Step, text: &str) {
        let is_known = match step.rung {
            Rung::Move => self.about_pieces(text) || self.supply(text),
            Rung::Tally => self.supply(text) || self.tally(text, &step.light),
            _ if text.starts_with("So the ") => {
                text.contains("board") == self.cover.placed().is_empty()
            }
            _ => self.clash(text).map(|clash| self.met.push(clash)).is_some(),
        };
        assert!(is_known, "{text}, in {:#?}", self.cover.explain_proof(self.proof));
    }

    fn about_pieces(&mut self, text: &str) -> bool {
        if let Some([_, claims]) = fill(text, "Wherever it {}, {}") {
            let (claims, always) = claims.split_once(": always ").unwrap_or((claims, ""));
            let mut claims = claims.to_string();
            for subject in ["each ", "the ", "every ", "piece "] {
                claims = claims.replace(&format!(", and {subject}"), &format!("|{subject}"));
                claims = claims.replace(&format!(", {subject}"), &format!("|{subject}"));
            }
            claims.split('|').for_each(|clause| self.clause(clause));
            return always.is_empty() || {
                let (rest, modulus) = residue(always);
                self.clauses
                    .iter()
                    .flat_map(|clause| &clause.values)
                    .all(|value| value % modulus == rest)
            };
        }
        if let Some([_, needy, scarce]) = fill(
            text,
            "No {} covers more than one {}, and any that covers one also covers at least one {}",
        ) {
            self.classes = vec![colours(needy), colours(scarce)];
            let count = |at: usize, cells| self.count(&self.classes[at], cells);
            return self.moves.iter().all(|(_, cells)| count(0, cells) <= count(1, cells).min(1));
        }
        if let Some([name, _]) = fill(text, "No {} fits {}") {
            return self.named(name).iter().all(|piece| !self.fitting().contains(piece));
        }
        if let Some([_, sizes]) = fill(text, "Each {} covers {}") {
            return numbers(sizes)
                .into_iter()
                .eq(BTreeSet::from_iter(self.uncounted().iter().map(|&p| self.size(p))));
        }
        match text {
            "There are no pieces left to lay" => {
                self.cover.left().iter().all(|&left| left == Some(0))
            }
            _ => {
                text.contains("on that cell would stick out")
                    && text.contains("overlap") != self.cover.placed().is_empty()
            }
        }
    }

    fn clause(&mut self, clause: &str) {
        let [subject, claim] =
            fill(clause, "{} covers {}").or(fill(clause, "{} scores {}")).unwrap();
        let subject = ["each of ", "each ", "the ", "every other "]
            .iter()
            .find_map(|word| subject.strip_prefix(word))
            .unwrap_or(subject);
        let mut pieces = self.named(subject);
        pieces.retain(|piece| {
            self.fitting().contains(piece) && self.clauses.iter().all(|c| !c.pieces.contains(piece))
        });
        let claim = claim.replace("one cell of", "1 of").replace("none", "0").replace("no ", "0 ");
        if self.clauses.is_empty() {
            let halves = [" as ", " than ", " for ", " and "]
                .iter()
                .find_map(|word| claim.rsplit_once(word));
            let classes =
                halves.map_or(vec![colours(&claim)], |(a, b)| vec![colours(a), colours(b)]);
            self.classes = classes.into_iter().filter(|class| !class.is_empty()).collect();
            if self.classes.is_empty() {
                self.classes = self.proof.tally.iter().map(|row| vec![row.0]).collect();
            }
        }
        let own = || {
            self.moves.iter().filter(|entry| pieces.contains(&entry.0)).map(|entry| &entry.1[..])
        };
        let (given, count) =
            (numbers(&claim), |at: usize, cells| self.count(&self.classes[at], cells));
        let is_rate = claim.contains(" for e")
            || claim.starts_with("at least as many")
            || claim.starts_with("exactly as many");
        if is_rate {
            let rate = [0, 1].map(|at| given.get(at).copied().unwrap_or(1));
            let excess = |cells| count(0, cells) * rate[1] - count(1, cells) * rate[0];
            assert!(
                self.moves
                    .iter()
                    .all(|(_, c)| excess(c) == 0 || excess(c) > 0 && claim.starts_with("at least"))
            );
            self.rate = rate;
            return;
        }
        let is_gap =
            ["many", " than of ", "reverse", "differ"].iter().any(|word| claim.contains(word));
        let is_level = claim.contains("of each")
            || given.len() == 2 && claim.contains(" and ") && !claim.contains("between");
        let values: BTreeSet<i64> = match () {
            _ if clause.contains(" scores ") => own().map(|cells| self.score(cells)).collect(),
            _ if is_gap => own().map(|cells| (count(0, cells) - count(1, cells)).abs()).collect(),
            _ if is_level => {
                own().flat_map(|c| (0..self.classes.len()).map(move |at| count(at, c))).collect()
            }
            _ => own().map(|cells| count(0, cells)).collect(),
        };
        let (least, most) = (*values.first().unwrap(), *values.last().unwrap());
        let mut stated = given.first().copied().unwrap_or(0);
        let holds = match () {
            _ if claim.contains("multiple of") || claim.contains(" number") => {
                let (rest, modulus) = residue(&claim);
                stated = rest;
                values.iter().all(|value| value.rem_euclid(modulus) == rest)
            }
            _ if claim.starts_with("at most") => given == [most],
            _ if claim.starts_with("at least") => given == [least],
            _ if claim.ends_with("or more") => given.len() == 1 && given[0] <= least,
            _ if claim.starts_with("between") => given == [least, most],
            _ if given.is_empty() => is_gap && most == 0,
            _ => BTreeSet::from_iter(given) == values,
        };
        assert!(holds, "{clause}: {values:?}");
        assert_ne!(claim, "at least 0", "filler");
        self.clauses.push(Clause { pieces, values, stated });
    }

    /// "15 T-tetrominoes and one square".
    fn are_used(&self, list: &str) -> bool {
        let mut total = 0;
        let is_right = |item: &str| {
            let (count, name) = item.split_once(' ').unwrap();
            let count = if count == "one" { 1 } else { count.parse().unwrap() };
            let name = name.trim_start_matches("of the ").trim_start_matches("more ");
            let pieces = match fill(name, "piece{} of {} cell{}") {
                Some([_, size, _]) => {
                    assert_eq!(numbers(size), [self.size(self.uncounted()[0])]);
                    self.uncounted()
                }
                None if name.ends_with("the first sort") => self.clauses[0].pieces.clone(),
                None if name == "others" => self.clauses[1].pieces.clone(),
                None if name.ends_with("counted pieces") => {
                    self.fitting().into_iter().filter(|&p| self.left(p).is_some()).collect()
                }
                None => self.named(name),
            };
            total += count;
            self.copies(&pieces) == count
        };
        items(list).into_iter().all(is_right) && total > 0
    }

    fn supply(&self, text: &str) -> bool {
        let must = text
            .strip_prefix("A covering must use ")
            .or(text.strip_prefix("The covering still needs "));
        match (must, fill(text, "{} has {}, so it takes {}"), fill(text, "That leaves {}, for {}"))
        {
            (Some(list), ..) => match list.split_once(", which cover") {
                Some((list, area)) => self.are_used(list) && numbers(area) == [self.owed()],
                None => self.are_used(list),
            },
            (_, Some([_, area, list]), _) | (.., Some([area, list])) => {
                numbers(area) == [self.spare()] && self.are_used(list)
            }
            _ => false,
        }
    }

    fn tally(&self, text: &str, light: &Light) -> bool {
        if let Some([_, total]) = fill(text, "{} scores {} in all") {
            return numbers(total) == [self.score(&self.cells)];
        }
        let Some([_, has]) = fill(text, "{} has {}") else { return false };
        let (has, score) = has.split_once(", so it scores ").unwrap_or((has, ""));
        if colours(has).is_empty() {
            return numbers(has) == [self.cells.len() as i64];
        }
        let Light::Colours(lit) = light else { return false };
        assert!(lit.iter().all(|colour| colours(has).contains(colour)));
        // Each class runs from its number to the next.
        let (has, mut classes) = (has.replace("no ", "0 "), Vec::<(i64, Vec<u8>)>::new());
        for word in has.split(' ') {
            classes.extend(word.parse().map(|count| (count, vec![])));
            classes.last_mut().unwrap().1.extend(colours(word));
        }
        // The certificate tells no more cells apart than the words do.
        let mut weights = BTreeMap::new();
        for &cell in &self.cells {
            let class = classes.iter().position(|class| self.count(&class.1, &[cell]) == 1);
            assert_eq!(*weights.entry(class).or_insert(self.weight(cell)), self.weight(cell));
        }
        let is_a_class = |term: &[i64; 2]| {
            classes
                .iter()
                .enumerate()
                .any(|(at, c)| c.0 == term[0] && weights[&Some(at)] == term[1])
        };
        classes.iter().all(|(count, class)| *count == self.total(class))
            && (score.is_empty()
                || worked(score).0 == self.score(&self.cells)
                    && worked(score).1.iter().all(is_a_class))
    }

    /// What the clauses add up to, whose working must be this.
    fn sum(&self, working: &str) -> i64 {
        let told = self.clauses.iter().filter(|clause| clause.stated != 0);
        let terms: Vec<[i64; 2]> =
            told.map(|clause| [self.copies(&clause.pieces), clause.stated]).collect();
        let (total, shown) = worked(working);
        assert!(shown.is_empty() || shown == terms, "{working}");
        assert_eq!(total, terms.iter().map(|[copies, each]| copies * each).sum::<i64>());
        total
    }

    /// That every covering leaves this remainder, and that "50 is even" is true and differs from it.
    fn differs(&self, expected: &str, found: &str, actual: i64) -> bool {
        let (rest, modulus) = residue(expected);
        let [number, is] = fill(found, "{} is {}").unwrap();
        numbers(number).last() == Some(&actual)
            && actual.rem_euclid(modulus) != rest
            && (is == "not" && rest == 0 || residue(is) == (actual.rem_euclid(modulus), modulus))
    }

    /// Whether the clauses speak of every piece, and any covering adds up to this remainder.
    fn leaves(&self, expected: &str) -> bool {
        let (rest, modulus) = residue(expected);
        let own = |clause: &Clause| clause.values.first().unwrap().rem_euclid(modulus);
        let is_steady =
            |clause: &Clause| clause.values.iter().all(|v| v.rem_euclid(modulus) == own(clause));
        let sum: i64 = self
            .clauses
            .iter()
            .filter(|c| own(c) != 0)
            .map(|c| own(c) * self.copies(&c.pieces))
            .sum();
        self.is_complete() && self.clauses.iter().all(is_steady) && sum % modulus == rest
    }

    fn is_complete(&self) -> bool {
        self.clauses.iter().map(|clause| clause.pieces.len()).sum::<usize>() == self.fitting().len()
    }

    /// How many pieces of a covering have values that pass a test.
    fn copies_with(&self, test: fn(i64) -> bool) -> i64 {
        let passing =
            self.clauses.iter().filter(|clause| clause.values.iter().all(|&value| test(value)));
        passing.map(|clause| self.copies(&clause.pieces)).sum()
    }

    /// `None` if the sentence is false or unknown.
    fn clash(&mut self, text: &str) -> Option<&'static str> {
        let (given, area) = (numbers(text), self.cells.len() as i64);
        let total = |at: usize| self.total(&self.classes[at]);
        let divides = |expected| {
            self.uncounted().iter().all(|&piece| self.size(piece) % residue(expected).1 == 0)
        };
        let (clash, holds) = if let Some([_, expected, found]) =
            fill(text, "{} is always {}, but {}")
        {
            ("area", divides(expected) && self.differs(expected, found, self.spare()))
        } else if text.starts_with("That leaves") {
            (
                "area",
                given == [area, self.owed(), self.spare()]
                    || given == [self.spare()] && self.uncounted().is_empty(),
            )
        } else if text.starts_with("The pieces have") {
            ("too many", given == [-self.spare()] && given[0] > 0)
        } else if text.starts_with("But there is no") {
            let is_misfit = |piece| self.left(piece) > Some(0) && !self.fitting().contains(&piece);
            ("no room", (0..self.cover.pieces().len()).any(is_misfit))
        } else if let Some([what]) = fill(text, "Nothing can cover {}") {
            let cell = match &self.proof.picture {
                Picture::Highlight(cells) => cells[0],
                _ => {
                    *self.cells.iter().find(|&&cell| self.count(&self.classes[0], &[cell]) == 1)?
                }
            };
            let is_named = numbers(what).is_empty()
                && (!what.ends_with(char::is_numeric) || self.cover.board().name(cell)? == what);
            ("dead", is_named && self.moves.iter().all(|(_, cells)| !cells.contains(&cell)))
        } else if let Some([a, b]) =
            fill(text, "However many are laid, the pieces cover as many {} as {}")
        {
            self.classes = vec![colours(a), colours(b)];
            ("balanced", self.is_complete())
        } else if let Some([_, _]) = fill(text, "But {} is not {}") {
            ("balanced", given == [total(0), total(1)] && given[0] != given[1])
        } else if let Some([_, claim, actual]) = fill(text, "T{} cover{}, not {}") {
            let (sum, actual) = (self.sum(claim), numbers(actual));
            let is_too_few = sum < total(0) && !claim.contains("at least") && self.is_complete();
            (
                "bound",
                actual == [total(0)]
                    && (is_too_few || sum > total(0) && !claim.contains("at most")),
            )
        } else if let Some([who, expected, found]) = fill(text, "{} add up to {}, but {}") {
            let is_counted =
                numbers(who).iter().all(|&count| count == self.copies(&self.fitting()));
            (
                "remainder",
                is_counted && self.leaves(expected) && self.differs(expected, found, total(0)),
            )
        } else if text.starts_with("That piece must cover all") {
            let found = numbers(text)[0];
            (
                "remainder",
                self.copies(&self.fitting()) == 1
                    && found == total(0)
                    && !self.clauses[0].values.contains(&found),
            )
        } else if let Some([who, _]) = fill(text, "{} an odd number of {}") {
            let count = match who.split(' ').next()? {
                "No" => 0,
                "Only" => 1,
                _ => given[0],
            };
            ("odd pieces", count == self.copies_with(|value| value % 2 == 1))
        } else if text.starts_with("Each piece's count can only change") {
            (
                "remainder",
                self.clauses
                    .iter()
                    .all(|c| c.values.iter().all(|v| (v - c.stated) % given[0] == 0)),
            )
        } else if let Some([expected, found]) = fill(text, "That makes the total {}, but {}") {
            let expected = match fill(expected, "{}, give or take {}, which is {}") {
                Some([sum, step, expected]) => {
                    assert_eq!(
                        residue(expected),
                        (self.sum(sum) % residue(step).1, residue(step).1)
                    );
                    expected
                }
                None => expected,
            };
            ("remainder", self.leaves(expected) && self.differs(expected, found, total(0)))
        } else if text.contains("unbalanced")
            || text.starts_with("But ") && text.ends_with(" is odd")
        {
            let count = if text.starts_with("Only") { 1 } else { given[0] };
            let gaps = BTreeSet::from_iter(
                self.clauses.iter().flat_map(|clause| &clause.values).filter(|&&gap| gap > 0),
            );
            let is_level = total(0) == total(1) && gaps.len() == 1 && self.is_complete();
            ("unpaired", is_level && count % 2 == 1 && count == self.copies_with(|gap| gap > 0))
        } else if text.ends_with("and there are too few") {
            ("partners", colours(text) == self.classes.concat() && total(0) > total(1))
        } else if text == "The same goes for all the pieces together" {
            ("ratio", self.rate[0] > 0)
        } else if let Some([has, due, _, actual]) =
            fill(text, "With {} they cover {}, but {} has {}")
        {
            let [has, due] = [has, due].map(|words| numbers(&words.replace("no ", "0 ")));
            let [over, under] = [0, 1].map(|at| due.get(at).copied().unwrap_or(1));
            let is_short =
                total(0) * under < over || total(0) * under > over && !text.contains("at least");
            (
                "ratio",
                has == [total(1)]
                    && numbers(actual) == [total(0)]
                    && over * self.rate[1] == total(1) * self.rate[0] * under
                    && is_short,
            )
        } else if let Some([expected, found]) =
            fill(text, "For all the pieces together the two counts differ by {}, but {}")
        {
            let (more, fewer) = (total(0).max(total(1)), total(0).min(total(1)));
            (
                "difference",
                numbers(found)[..2] == [more, fewer]
                    && self.leaves(expected)
                    && self.differs(expected, found, more - fewer),
            )
        } else {
            let [claim, found] = fill(text, "Together the pieces score {}, {}")?;
            let board = self.score(&self.cells);
            let holds = match claim.split(' ').next()? {
                "at" => self.sum(claim) > board && numbers(found) == [board],
                "exactly" => self.sum(claim) != board && numbers(found) == [board],
                _ => self.leaves(claim) && self.differs(claim, found, board),
            };
            ("scores", holds && self.is_complete())
        };
        holds.then_some(clash)
    }
}
