//! The parts of the proof that need no colours.

use super::statement::class_in_words;
use super::{Exhibit, Ground, Told};
use crate::Cell;
use crate::games::cover::sizes::{Band, Block, Grid, Making, Proved, Stretch, Witness};
use crate::words::{counted, list};
use alloc::{format, string::String, vec, vec::Vec};

/// The most rectangles that a title names, and the most whose making is listed.
const MOST_NAMED: usize = 3;
const MOST_CUT: usize = 30;

fn size_in_words([width, height]: [i32; 2]) -> String {
    format!("{width} × {height}")
}

impl Proved {
    /// The blocks that are not made of others. One that is another turned is left out.
    fn primes(&self) -> Vec<(&Block, &Vec<Vec<Cell>>)> {
        let mut primes: Vec<(&Block, _)> = Vec::new();
        for block in &self.theorem.blocks {
            primes.extend(if let Making::Pieces(pieces) = &block.making {
                Some((block, pieces))
            } else {
                None
            });
        }
        let sizes = Vec::from_iter(primes.iter().map(|prime| prime.0.size));
        let may_turn = self.kit.cover.motions().rotate;
        primes.retain(|(Block { size: [w, h], .. }, _)| {
            !(may_turn && w > h && sizes.contains(&[*h, *w]))
        });
        primes.sort_by_key(|(Block { size: [w, h], .. }, _)| (w * h, *w));
        primes
    }

    pub(super) fn primes_in_words(&self) -> String {
        list(self.primes().iter().map(|prime| size_in_words(prime.0.size)))
    }

    pub(super) fn tell_blocks(&self) -> Told {
        let (primes, names) = (self.primes(), self.primes_in_words());
        let title = match primes.len() {
            ..=MOST_NAMED => format!("Built from {names}"),
            count => format!("Built from {count} rectangles"),
        };
        let may_turn = self.kit.motions().rotate;
        let turned = if may_turn { ", turned if need be" } else { "" };
        let mut sentences = vec![
            format!("The picture shows how to cover {names}."),
            format!(
                "Two covered rectangles with a side in common make a larger one. Every size that the theorem allows is built like that from copies of {}{turned}.",
                if primes.len() == 1 { "this one" } else { "these" }
            ),
        ];
        let Grid { threshold, period, .. } = self.grid;
        sentences.push(format!(
            "It is enough to build those with sides up to {}. Any side of {threshold} or more can then grow by {period} again and again, since the strip that this adds is built too.",
            self.grid.end() - 1
        ));
        let cut = |block: &Block| {
            let [a, b] = block
                .parts()
                .filter(|_| !may_turn || block.size[0] <= block.size[1])?
                .map(size_in_words);
            Some(format!("{} from {a} and {b}", size_in_words(block.size)))
        };
        let cuts = Vec::from_iter(self.theorem.blocks.iter().filter_map(cut));
        if (1..=MOST_CUT).contains(&cuts.len()) {
            sentences.push(format!("Build {}.", cuts.join("; ")));
        }
        let exhibit = |&(block, pieces): &(&Block, &Vec<_>)| Exhibit {
            size: block.size,
            pieces: pieces.clone(),
            ..Exhibit::default()
        };
        (title, sentences, primes.iter().map(exhibit).collect())
    }

    /// How a built size is made, for a reader who follows it down to the smallest.
    pub fn tell_making(&self, size: [i32; 2]) -> Option<String> {
        let class = self.class_of(size).filter(|class| class.witness == Witness::Built)?;
        let grown = (0..2).find(|&axis| size[axis] > class.sides[axis].first);
        let cut = grown
            .map(|axis| Block { size, making: Making::Cut { axis, at: class.sides[axis].step } });
        let block = self.theorem.blocks.iter().find(|block| block.size == size).or(cut.as_ref())?;
        Some(match (block.parts().map(|parts| parts.map(size_in_words)), &block.making) {
            (Some([a, b]), Making::Cut { axis: 0, .. }) => format!("Put {a} beside {b}."),
            (Some([a, b]), _) => format!("Put {a} on top of {b}."),
            _ => "It is one of the rectangles that the others are built from.".into(),
        })
    }

    pub(super) fn tell_stretches(&self) -> Told {
        let (mut sentences, mut exhibits, mut has_grown) = (Vec::new(), Vec::new(), false);
        for class in &self.theorem.classes {
            let (Witness::Stretched(stretch), sides) = (&class.witness, class.sides[0]) else {
                continue;
            };
            let (Stretch { pieces, from }, size) = (stretch, [sides.first; 2]);
            let is_repeated =
                |cells: &Vec<Cell>| Stretch::copies(cells, *from, sides.step, 1).len() > 1;
            let is_marked = pieces.iter().map(is_repeated).collect();
            exhibits.push(Exhibit {
                size,
                pieces: pieces.clone(),
                is_marked,
                ..Exhibit::default()
            });
            let (class, size) =
                (class_in_words(&self.theorem.form, class.sides), size_in_words(size));
            has_grown |= sides.step > 0;
            sentences.push(match sides.step {
                0 => format!("For {class}, see the covering of {size}."),
                1 => format!(
                    "For {class}, take the covering of {size}. Its band is line {}.",
                    from + 1
                ),
                step => format!(
                    "For {class}, take the covering of {size}. Its band is lines {} to {}.",
                    from + 1,
                    from + step
                ),
            });
        }
        if has_grown {
            sentences.push("To reach the next n, lay the pieces whose leftmost cell is in the band of columns a second time, and move those beyond them to the right. Then do the same with the band of rows, from the top. The repeated pieces are drawn darker. Their copies fit together, so this can go on for ever.".into());
        }
        let title = if has_grown { "A covering that stretches" } else { "It can be covered" };
        (title.into(), sentences, exhibits)
    }

    pub(super) fn tell_no_room(&self) -> Told {
        let needed = self.boxes_of(Ground::NoRoom);
        let allowed =
            Vec::from_iter(self.grid.boxes().into_iter().map(|sides| !self.kit.has_room(sides)));
        let (piece, classes) = (self.kit.singular(), self.classes_in_words(&needed, &allowed));
        let link = if self.theorem.form.is_square { "for" } else { "inside" };
        let exhibit = Exhibit { size: self.example(&needed), ..Exhibit::default() };
        (
            "No room for a piece".into(),
            vec![format!("No {piece} fits {link} {classes}.")],
            vec![exhibit],
        )
    }

    pub(super) fn tell_bands(&self, ground: Ground) -> Told {
        let all = self.boxes_of(ground);
        let size = self.example(&all);
        let repeats = "A complete search shows this a line at a time. It keeps every way in which pieces can stick out past the lines that are done. Once those ways repeat, every greater length is settled too.";
        if ground == Ground::Strip {
            let sentence =
                format!("There is no covering for {}.", self.classes_in_words(&all, &all));
            let exhibit = Exhibit { size, ..Exhibit::default() };
            return ("A search rules it out".into(), vec![sentence, repeats.into()], vec![exhibit]);
        }
        let band_of =
            |witness: &Witness| if let Witness::Band(band) = *witness { Some(band) } else { None };
        let mut bands =
            Vec::from_iter(self.theorem.classes.iter().filter_map(|c| band_of(&c.witness)));
        bands.retain(|band| band.is_open);
        bands.sort_unstable();
        bands.dedup();
        let tell = |&band @ Band { depth, along, .. }: &Band| {
            let own = self.boxes_where(|witness| band_of(witness) == Some(band));
            let [edge, line] = [["top", "row"], ["leftmost", "column"]][along];
            let lines = if depth == 1 { line.into() } else { counted(depth as u64, line) };
            let classes = self.classes_in_words(&own, &own);
            format!(
                "For {classes}, the {edge} {lines} cannot be covered, even if pieces may reach past {}.",
                if depth == 1 { "it" } else { "them" }
            )
        };
        let sentences = bands.iter().map(tell).chain([repeats.into()]).collect();
        let band = self.class_of(size).and_then(|class| band_of(&class.witness));
        let is_in =
            |cell: &Cell| band.is_some_and(|band| [cell.y, cell.x][band.along] < band.depth);
        let cells = (0..size[0] * size[1]).map(|at| Cell::new(at % size[0], at / size[0], 0));
        let exhibit = Exhibit { size, cells: cells.filter(is_in).collect(), ..Exhibit::default() };
        ("An edge cannot be covered".into(), sentences, vec![exhibit])
    }

    pub(super) fn tell_open(&self) -> Told {
        let open = self.boxes_of(Ground::Open);
        let sentence = format!(
            "Neither a construction nor a proof was found that serves the whole of {}. Nothing is claimed about them.",
            self.classes_in_words(&open, &open)
        );
        (
            "Open".into(),
            vec![sentence],
            vec![Exhibit { size: self.example(&open), ..Exhibit::default() }],
        )
    }
}
