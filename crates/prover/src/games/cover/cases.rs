//! Looks for a short proof by cases, where one colouring is not enough.

use super::patterns::{FAMILIAR, LARGER, Patterns};
use super::ranking::is_scored;
use super::view::{Draft, View, tally};
use super::{argue, local};
use crate::Boxed;
use crate::algebra::incidence::Incidence;
use crate::algebra::lattice;
use crate::algebra::problem::share;
use crate::algebra::repeat::flat_lines;
use num_integer::Integer;
use tileproof_core::cover::argument::{Argument, Counts, Idea, Reason};
use tileproof_core::cover::cases::{Case, Leaf, Question, Situation, Tree};
use tileproof_core::cover::{Cover, Placements};
use tileproof_core::proof::{Picture, Proof, Searched};
use tileproof_core::{Cell, Exhausted, Game, Meter, Tiling};

/// The most steps that anyone would read.
pub(super) const MOST_STEPS: usize = 36;
/// The most work that goes into splitting.
pub(super) const WORK: u64 = 30_000_000;
/// A proof of this many steps is not worth shortening.
const FEW_STEPS: usize = 4;
/// The steps of a proof by colouring.
const COLOURING_STEPS: usize = 4;
/// How many of the tightest cells are weighed up for a split.
const CELLS_WEIGHED: usize = 6;
/// How far down the lists of splits a line of reasoning may stray in all.
const MOST_STRAYS: usize = 4;
/// Beyond these, one case is too much work.
const MOST_ENTRIES: usize = 1 << 20;
const LARGEST_PIECE: i64 = 24;

/// A proof and its number of steps, if there is one short enough.
type Found = Result<Option<(usize, Tree)>, Exhausted>;

/// A proof of at most so many steps, which the checker has passed.
pub(super) async fn prove(
    cover: &Cover,
    placements: &Placements,
    view: &View<'_>,
    most_steps: usize,
    meter: &Meter,
) -> Option<Proof<Cover>> {
    if placements.matrix.entry_count() > MOST_ENTRIES
        || view.kinds.iter().any(|kind| kind.size > LARGEST_PIECE)
    {
        return None;
    }
    let (start, mut best) = (Situation::new(view.tiling, placements.clone()), None);
    let mut splitter = Splitter { cover, is_paired: false, meter: meter.portion(WORK) };
    if let Ok(Some((pairing, pairs))) = start.paired(&share(meter, 2)).await {
        (splitter.is_paired, splitter.meter) =
            (true, share(meter, 2).portion(WORK + 50 * pairs.work() as u64));
        let steps = pairing.fillers.len() + 2;
        let found = splitter.shortest(&pairs, most_steps.saturating_sub(steps)).await;
        best = found.map(|(more, then)| (steps + more, Tree::Pairs(pairing, Box::new(then))));
    }
    (splitter.is_paired, splitter.meter) = (false, share(meter, 2).portion(WORK));
    let most_steps = best.as_ref().map_or(most_steps, |best| best.0 - 1);
    let (_, tree) = splitter.shortest(&start, most_steps).await.or(best)?;
    let is_sound = tree.refutes(cover, meter).await.ok()?;
    debug_assert!(is_sound, "{tree:?}");
    is_sound.then(|| proof(view, tree))
}

fn proof(view: &View, tree: Tree) -> Proof<Cover> {
    let idea = match &tree {
        Tree::Pairs(..) => Idea::Pairs,
        Tree::Leftover(..) => Idea::Leftover,
        tree if is_forced(tree) => Idea::ForcedMoves,
        _ => Idea::Cases,
    };
    let picture = first_picture(&tree);
    let tally = if tree.gauge().is_some() { tally(&picture, view.problem.cells) } else { vec![] };
    let (counts, reason) = (Counts::default(), Reason::Cases(Box::new(tree)));
    let argument =
        Argument { idea, setting: view.setting(), region: None, counts, reason, repeating: None };
    let mut proof = Proof::new(argument, picture);
    (proof.tally, proof.searched) = (tally, Some(Searched::default()));
    proof
}

fn is_forced(tree: &Tree) -> bool {
    match tree {
        Tree::Split { question: Question::Cover(_), cases, .. } => {
            matches!(&cases[..], [only] if is_forced(&only.then))
        }
        other => !matches!(other, Tree::Split { .. }),
    }
}

/// What stands for the proof where only one picture is drawn.
fn first_picture(tree: &Tree) -> Picture {
    match tree {
        Tree::Leaf(leaf) => leaf.picture.clone(),
        Tree::Leftover(leftover, _) => Picture::Periodic(leftover.pattern()),
        Tree::Pairs(_, then) => first_picture(then),
        Tree::Split { question: Question::Class(..), cases, .. } => first_picture(&cases[0].then),
        Tree::Split { question: Question::Place(_), cases, .. } => {
            Picture::Highlight(cases[0].cells.clone())
        }
        &Tree::Dead(cell) | &Tree::Split { question: Question::Cover(cell), .. } => {
            Picture::Highlight(vec![cell])
        }
    }
}

/// How a case was reached.
#[derive(Clone, Copy, Default)]
struct Path {
    /// A cell of the last piece to be laid.
    last: Option<Cell>,
    /// How many splits on the way had more than one case that did not fail at once.
    forks: usize,
    /// The last piece whose class is supposed.
    narrowed: Option<usize>,
    /// The piece that a colouring has left only some of its places.
    sifted: Option<usize>,
    /// How far down its lists of splits it may still stray.
    strays: usize,
}

/// A question with its distinct answers. Those that fail at once come first, with the cell that
/// they leave out of reach.
struct Split {
    question: Question,
    ways: usize,
    answers: Vec<(Vec<usize>, Option<Cell>)>,
    /// How many do not fail at once.
    open: usize,
}

struct Splitter<'a> {
    cover: &'a Cover,
    is_paired: bool,
    meter: Meter,
}

impl Splitter<'_> {
    /// Takes the likeliest split everywhere at first, and then strays further and further.
    async fn shortest(&self, start: &Situation, mut most_steps: usize) -> Option<(usize, Tree)> {
        let mut best = None;
        for strays in 0..=MOST_STRAYS {
            match self.refute(start, most_steps, Path { strays, ..Path::default() }).await {
                Ok(Some(found)) => (most_steps, best) = (found.0 - 1, Some(found)),
                Ok(None) => {}
                Err(Exhausted) => break,
            }
            if most_steps < FEW_STEPS {
                break;
            }
        }
        best
    }

    fn refute<'b>(&'b self, here: &'b Situation, mut most: usize, path: Path) -> Boxed<'b, Found> {
        Box::pin(async move {
            if here.placements().matrix.target().is_empty() {
                // The board is covered, so no more work is worth doing.
                return Err(Exhausted);
            }
            let (mut best, mut strayed) = (None, 0);
            if let Some(found) = self.end(here, most, path).await? {
                if found.0 <= COLOURING_STEPS {
                    return Ok(Some(found).filter(|found| found.0 <= most));
                } else if found.0 <= most {
                    (most, best) = (found.0 - 1, Some(found));
                }
            }
            if let Some(found) = self.leftover(here, most, path).await? {
                (most, best) = (found.0 - 1, Some(found));
            }
            for split in self.splits(here, most, path).await? {
                let Some(strays) = path.strays.checked_sub(strayed) else { break };
                strayed += usize::from(matches!(split.question, Question::Cover(_)));
                if let Some(found) = self.follow(here, split, most, Path { strays, ..path }).await?
                {
                    (most, best) = (found.0 - 1, Some(found));
                }
            }
            Ok(best)
        })
    }

    /// Colours that the other pieces cover equally may leave a counted piece few places, or none.
    async fn leftover(&self, here: &Situation, mut most: usize, path: Path) -> Found {
        let (mut best, is_shallow) = (None, path.forks <= 1 || path.last.is_none());
        let is_square = self.cover.board().tiling() == Tiling::SQUARE;
        for supply in here.placements().supplies.iter().filter(|_| is_shallow && is_square) {
            let (piece, colours) = (supply.pieces[0], self.period(here, supply.pieces[0]));
            let is_worthwhile = supply.left.is_some()
                && colours > 1
                && most >= COLOURING_STEPS
                && path.sifted.is_none_or(|only| only == piece);
            for period in if is_worthwhile { flat_lines(colours as u16, 1) } else { vec![] } {
                let Some((found, rest)) = here.leftover(piece, period, &self.meter).await? else {
                    continue;
                };
                let mut steps = COLOURING_STEPS + found.mixes.len() * found.copies as usize / 8;
                let mut then = None;
                if steps > most || found.places.len() == supply.rows.len() {
                    continue;
                } else if !found.places.is_empty() {
                    let path = Path { sifted: Some(piece), ..path };
                    let Some((more, tree)) = self.refute(&rest, most - steps, path).await? else {
                        continue;
                    };
                    (steps, then) = (steps + more, Some(Box::new(tree)));
                }
                (most, best) = (steps - 1, Some((steps, Tree::Leftover(Box::new(found), then))));
            }
        }
        Ok(best)
    }

    /// The greatest common divisor of the sizes of the other pieces.
    fn period(&self, here: &Situation, piece: usize) -> usize {
        let others = here.placements().supplies.iter().filter(|other| other.pieces[0] != piece);
        let sizes = others.map(|other| self.cover.pieces()[other.pieces[0]].shape.cells().len());
        sizes.fold(0, |period, size| size.gcd(&period))
    }

    async fn follow(&self, here: &Situation, split: Split, most: usize, path: Path) -> Found {
        let Split { question, ways, answers, mut open } = split;
        let forks = path.forks + usize::from(open > 1);
        let (mut steps, mut cases) = (usize::from(ways > 1) + answers.len(), Vec::new());
        for (answer, stranded) in answers {
            if steps + open > most {
                return Ok(None);
            }
            let cells = here.placements().cells_of(answer[0]);
            let then = if let Some(cell) = stranded {
                Tree::Dead(cell)
            } else {
                open -= 1;
                self.meter.spend(here.work()).await?;
                let path = match question {
                    Question::Class(piece, _) => Path { narrowed: Some(piece), forks, ..path },
                    _ => Path { last: Some(cells[cells.len() / 2]), sifted: None, forks, ..path },
                };
                let rest = here.suppose(question, &answer)?;
                let Some((more, then)) = self.refute(&rest, most - steps - open, path).await?
                else {
                    return Ok(None);
                };
                steps += more;
                then
            };
            cases.push(Case { piece: here.piece_of(answer[0]), cells, then });
        }
        Ok(Some((steps, Tree::Split { question, ways, cases })))
    }

    /// The splits worth trying: those on a counted piece, and then those on a cell, best first.
    async fn splits(
        &self,
        here: &Situation,
        most: usize,
        path: Path,
    ) -> Result<Vec<Split>, Exhausted> {
        let (meter, Placements { cells, supplies, .. }) = (&self.meter, here.placements());
        let mut questions = Vec::new();
        for supply in supplies.iter().filter(|supply| supply.left.is_some()) {
            let piece = supply.pieces[0];
            // Places are sorted by their rows and columns, which says little in a box.
            let is_flat = !self.cover.board().tiling().is_cube();
            if is_flat
                && path.last.is_none()
                && path.narrowed < Some(piece)
                && path.sifted.is_none()
            {
                let period = self.period(here, piece);
                let steps = (1..=period.clamp(1, 6)).filter(|&step| period.is_multiple_of(step));
                questions.extend(steps.map(|step| Question::Class(piece, step as u8)));
            }
            // Once a piece has lost some places, "wherever it lies" is true again only if it is laid.
            let is_last = supply.left == Some(1) && path.sifted.is_none_or(|only| only == piece);
            if path.forks == 0 && path.narrowed.is_none() && (is_last || path.sifted.is_none()) {
                questions.push(Question::Place(piece));
            }
        }
        // A cell near the last piece is likelier to go on with the same thought.
        let distance = |cell: Cell| {
            let from = path.last.unwrap_or(cell);
            from.x.abs_diff(cell.x).max(from.y.abs_diff(cell.y)).min(8) as usize
        };
        let mut tightest: Vec<(usize, Cell)> = Vec::new();
        for (column, &cell) in
            cells.iter().enumerate().filter(|_| path.narrowed.or(path.sifted).is_none())
        {
            let key = 2 * here.rows_on(column).len() + distance(cell);
            tightest.insert(tightest.partition_point(|other| other.0 <= key), (key, cell));
            tightest.truncate(CELLS_WEIGHED);
        }
        questions.extend(tightest.iter().map(|&(_, cell)| Question::Cover(cell)));

        let symmetries = here.symmetries(meter).await?;
        let mut splits: Vec<(usize, Split)> = Vec::new();
        for question in questions {
            let all = here.answers(question).unwrap_or_default();
            let (ways, is_class) = (all.len(), matches!(question, Question::Class(..)));
            meter
                .spend(20 + all.iter().map(|rows| (20 + ways) * rows.len()).sum::<usize>())
                .await?;
            if ways > most * (symmetries.len() + 1) || ways <= usize::from(is_class) {
                continue;
            }
            let mut split = Split { question, ways, answers: vec![], open: 0 };
            for answer in Situation::distinct(all, &symmetries) {
                let stranded = if is_class { None } else { here.stranded(&answer, meter).await? };
                let at = split.answers.len() - if stranded.is_some() { split.open } else { 0 };
                split.open += usize::from(stranded.is_none());
                split.answers.insert(at, (answer, stranded));
            }
            let key = match question {
                Question::Cover(cell) => 8 * split.open + 2 * split.answers.len() + distance(cell),
                _ => 0,
            };
            splits.insert(splits.partition_point(|other| other.0 <= key), (key, split));
        }
        Ok(splits.into_iter().map(|(_, split)| split).collect())
    }

    /// A proof that needs no further split.
    async fn end(&self, here: &Situation, most: usize, path: Path) -> Found {
        let (placements, meter) = (here.placements(), &self.meter);
        if path.sifted.is_some() {
            return Ok(None);
        }
        let mut cells = placements.cells.iter().enumerate();
        if let Some((_, &cell)) = cells.find(|&(column, _)| here.rows_on(column).is_empty()) {
            return Ok(Some((1, Tree::Dead(cell))));
        }
        let is_start = path.last.is_none() && path.narrowed.is_none();
        if is_start && !self.is_paired {
            return Ok(None);
        }
        meter.spend(1500 * placements.supplies.len()).await?;
        let view = &View::within(self.cover, placements, path.last.is_some(), self.is_paired);
        let incidence = &Incidence::new(&placements.matrix, meter).await?;
        let mut draft = local::no_room(view, incidence).or_else(|| argue::area(view));
        if draft.is_none() {
            draft = local::cut_off_region(view, incidence, meter).await?;
        }
        if draft.is_none() && most >= COLOURING_STEPS && (path.forks <= 1 || path.last.is_none()) {
            draft = self.colouring(view, self.is_paired && is_start).await?;
        }
        let Some(draft) = draft else { return Ok(None) };
        let is_coloured = !matches!(draft.picture, Picture::Plain | Picture::Highlight(_));
        let steps = match is_coloured {
            _ if is_scored(&draft.reasoning.1) => 3 * COLOURING_STEPS,
            true => COLOURING_STEPS,
            false => 2,
        };
        let proof = draft.check(self.cover, placements, view, meter).await?;
        Ok(proof.and_then(|Proof { mut argument, picture, mut certificates, .. }| {
            for setting in argument.region.iter_mut().chain([&mut argument.setting]) {
                setting.is_narrowed = path.narrowed.is_some();
            }
            let leaf = Leaf { argument, picture, certificate: certificates.pop()? };
            Some((steps, Tree::Leaf(Box::new(leaf))))
        }))
    }

    async fn colouring(
        &self,
        view: &View<'_>,
        is_thorough: bool,
    ) -> Result<Option<Draft>, Exhausted> {
        let (meter, patterns) = (&self.meter, Patterns::new(view, &self.meter).await?);
        let mut draft = patterns.bars(meter).await?;
        if draft.is_none() {
            draft = patterns.two_tones(FAMILIAR, 1, meter).await?.pop();
        }
        if draft.is_none() && is_thorough {
            draft = patterns.grid(meter).await?;
        }
        if draft.is_none()
            && is_thorough
            && lattice::colouring(view.problem.matrix, &share(meter, 4))
                .await
                .certificate()
                .is_some()
        {
            draft = patterns.two_tones(LARGER, 1, meter).await?.pop();
            if draft.is_none() {
                draft = patterns.scored(true, None, meter).await?;
            }
        }
        Ok(draft)
    }
}
