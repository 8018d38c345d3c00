//! Every square with the same holes at its corners.

use super::bands::Bands;
use super::colourings::Chooser;
use super::covering::{covering, search};
use super::{Watcher, prune_colourings};
use crate::algebra::problem::{Problem, share};
use crate::search::Ending;
use std::collections::BTreeMap;
use tileproof_core::certificate::{Entry, Matrix};
use tileproof_core::cover::sizes::{
    Class, Form, Kit, Progression, Scores, Sides, Stretch, Theorem, Witness, lcm,
};
use tileproof_core::{Cell, Game, Meter};

const LONGEST_PERIOD: i32 = 24;
/// The longest side that is searched.
const LONGEST_SIDE: i32 = 40;
/// One search's share of the budget.
const SHARE: u64 = 60;
/// How many of a class's first members are tried as the start of a stretch.
const STARTS: usize = 3;

struct Finder<'a> {
    kit: &'a Kit,
    form: &'a Form,
    watcher: Watcher<'a>,
    bands: Bands<'a>,
    work: u64,
    colourings: Vec<Scores>,
}

pub(super) async fn find(
    kit: &Kit,
    form: &Form,
    watcher: Watcher<'_>,
    meter: &Meter,
) -> Option<Theorem> {
    (form.least() <= LONGEST_SIDE).then_some(())?;
    let (bands, work) = (Bands::new(kit, form, meter), meter.remaining() / SHARE);
    let mut finder = Finder { kit, form, watcher, bands, work, colourings: Vec::new() };
    let period = finder.choose_period(&share(meter, 3)).await;
    let mut classes = Vec::new();
    for first in form.least()..form.least() + period {
        let sides = Progression { first, step: period };
        let mut own = finder.settle(sides, meter).await;
        if own.iter().any(|class| class.witness == Witness::Open && class.sides[0].step > 0)
            && 2 * period <= LONGEST_PERIOD
        {
            let mut halves = Vec::new();
            for first in [first, first + period] {
                halves.extend(finder.settle(Progression { first, step: 2 * period }, meter).await);
            }
            if halves.iter().any(|class| class.witness != Witness::Open && class.sides[0].step > 0)
            {
                own = halves;
            }
        }
        classes.extend(own);
    }
    classes.sort_by_key(|class| class.sides);
    let Finder { colourings, .. } = finder;
    let mut theorem =
        Theorem { form: form.clone(), classes, blocks: vec![], colourings, rule: None };
    prune_colourings(&mut theorem);
    Some(theorem)
}

impl Finder<'_> {
    /// The shortest period whose colourings rule out the greatest share of large squares. It keeps those.
    async fn choose_period(&mut self, meter: &Meter) -> i32 {
        let (area, mut best) = (self.kit.common_area(), (1, 1));
        let periods = (1..=LONGEST_PERIOD).filter(|&period| lcm(period, 6 * area) <= 12 * area);
        for period in periods {
            let far = self.form.least() + LONGEST_SIDE;
            let classes = Vec::from_iter(
                (far..far + period).map(|first| [Progression { first, step: period }; 2]),
            );
            let mut chooser = Chooser::new(self.kit, self.form, &classes);
            _ = chooser.two_tones(|_| true, &share(meter, 4)).await;
            _ = chooser.many_tones(&share(meter, 8)).await;
            let chosen = chooser.finish();
            let is_open = |at: &usize| chosen.iter().all(|choice| !choice.1.contains(at));
            let open = (0..classes.len()).filter(is_open).count() as i32;
            if open * best.1 < best.0 * period {
                best = (open, period);
                self.colourings = chosen.into_iter().map(|choice| choice.0).collect();
            }
        }
        best.1
    }

    fn coloured(&self, sides: Sides) -> Option<Witness> {
        let first = self.colourings.iter().position(|scores| scores.rules_out(self.form, sides));
        first.map(Witness::Colouring)
    }

    /// A progression as classes: its first few members alone, and then the rest if they can be settled.
    async fn settle(&mut self, mut rest: Progression, meter: &Meter) -> Vec<Class> {
        let (mut classes, mut starts) = (Vec::new(), 0);
        let room = self.form.margins().iter().sum::<i32>() + rest.step;
        let mut witness = None;
        while witness.is_none() && starts < STARTS && rest.first <= LONGEST_SIDE {
            witness = self.coloured([rest; 2]);
            if witness.is_none() {
                witness = self.bands.edge([rest; 2], 4, meter).await.map(Witness::Band);
            }
            if witness.is_some() {
                break;
            }
            let alone = self.single(rest.first, meter).await;
            if rest.first >= room && alone.is_possible() == Some(true) {
                witness =
                    self.stretch(rest, &meter.portion(self.work)).await.map(Witness::Stretched);
            }
            if witness.is_none() {
                starts += usize::from(rest.first >= room.max(2 * self.kit.longest()));
                classes.push(Class { sides: [Progression::only(rest.first); 2], witness: alone });
                rest.first += rest.step;
            }
        }
        classes.push(Class { sides: [rest; 2], witness: witness.unwrap_or(Witness::Open) });
        classes
    }

    async fn single(&mut self, side: i32, meter: &Meter) -> Witness {
        let sides = [Progression::only(side); 2];
        let mut witness =
            self.coloured(sides).or((!self.kit.has_room(sides)).then_some(Witness::NoRoom));
        if witness.is_none() {
            witness =
                match covering(self.kit, self.form, [side; 2], &meter.portion(self.work)).await {
                    Ok(pieces) => Some(Witness::Stretched(Stretch { pieces, from: 0 })),
                    Err(_) => self.bands.whole(sides, meter).await.map(Witness::Band),
                };
        }
        let witness = witness.unwrap_or(Witness::Open);
        witness.is_possible().into_iter().for_each(|is| (self.watcher)([side; 2], is));
        witness
    }

    /// Covers the first few members at once. A move is a piece on the first, with all its copies on the others.
    async fn stretch(&self, sides: Progression, meter: &Meter) -> Option<Stretch> {
        let [near, far] = self.form.margins();
        let from = near + (sides.first - near - far - sides.step) / 2;
        let members = 0..=Stretch::last_checked(self.kit, sides.step);
        let (mut cells, mut columns) = (Vec::<Cell>::new(), BTreeMap::new());
        for index in members.clone() {
            let game = self.kit.on(self.form, [sides.nth(index); 2])?;
            for cell in game.board().cells(usize::MAX)? {
                columns.insert((index, cell), cells.len() as u32);
                cells.push(cell);
            }
        }
        let placements = self.kit.on(self.form, [sides.first; 2])?.placements(meter).await.ok()?;
        let (mut matrix, mut moves) = (Matrix::new(vec![1; cells.len()]), Vec::new());
        for piece in (0..placements.matrix.row_count()).map(|row| placements.cells_of(row)) {
            let copies = |index| {
                Stretch::copies(&piece, from, sides.step, index)
                    .concat()
                    .into_iter()
                    .map(move |cell| (index, cell))
            };
            let entry = |place| Some(Entry { column: *columns.get(&place)?, value: 1 });
            let mut row: Vec<Entry> = members
                .clone()
                .flat_map(copies)
                .map(entry)
                .collect::<Option<_>>()
                .unwrap_or_default();
            meter.spend(20 * row.len() + 20).await.ok()?;
            row.sort_unstable();
            // The matrix refuses a piece that overlaps its own copy.
            if !row.is_empty() && matrix.push(&row).is_ok() {
                moves.push(piece);
            }
        }
        let Ending::Solved(rows) = search(Problem { matrix: &matrix, cells: &cells }, meter).await
        else {
            return None;
        };
        Some(Stretch { pieces: rows.into_iter().map(|row| moves[row].clone()).collect(), from })
    }
}
