//! Why a board cannot be covered, or why a colouring does not show it, without any words.
//!
//! Each argument says what a piece covers, what the board has, and why the two clash. The prover
//! works out every number, so that writing the sentences takes little code.

use super::Gauge;
use crate::Cell;
use crate::proof::Number;
use alloc::{boxed::Box, vec::Vec};

/// The most kinds of piece, or numbers, that a sentence lists.
pub const MOST_LISTED: usize = 3;

/// Why the rest of the board cannot be covered.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Argument {
    /// What tells it from the position's other proofs.
    pub idea: Idea,
    /// All the uncovered cells.
    pub setting: Setting,
    /// The part that the reason is about, if no piece joins that part to the others.
    pub region: Option<Setting>,
    /// What is counted.
    pub counts: Counts,
    /// Why the counts clash.
    pub reason: Reason,
    /// Its certificate, on a board too large to list one cell by cell.
    pub repeating: Option<super::sizes::Scores>,
}

impl Argument {
    /// What it counts under each piece, if it has colours or numbers.
    pub fn gauge(&self) -> Option<Gauge> {
        let classes = self.counts.classes.iter().map(|class| class.colours.clone());
        Some(match &self.reason {
            Reason::Cases(tree) => return tree.gauge(),
            Reason::OutOfRange { .. }
            | Reason::OutOfStep { .. }
            | Reason::Untouched
            | Reason::Multiple { .. } => Gauge::Count(classes.rev().take(1).collect()),
            Reason::Scores { scoring: Scoring::ByClass(scores), .. } => {
                let mut by_colour = Vec::new();
                for (colours, score) in classes.zip(scores) {
                    let &Number::Small(score) = score else { return None };
                    for colour in colours.into_iter().map(usize::from) {
                        by_colour.resize(by_colour.len().max(colour + 1), 0);
                        by_colour[colour] = score;
                    }
                }
                Gauge::Scores(by_colour)
            }
            Reason::Scores { .. } => Gauge::Written,
            _ if classes.len() == 0 => return None,
            _ => Gauge::Count(classes.collect()),
        })
    }
}

/// Why a colouring proves nothing.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Doubt {
    /// The board is covered.
    Won,
    /// The budget ran out.
    TooIntricate,
    /// What the pieces cover agrees with what the board has.
    Agrees {
        /// All the uncovered cells.
        setting: Setting,
        /// A class for each colour in use.
        counts: Counts,
        /// How the two can match.
        recipe: Recipe,
        /// A few placements that do not overlap, and that cover different numbers of the colours.
        examples: Vec<Vec<Cell>>,
    },
}

impl Doubt {
    /// The placements to draw beside it.
    pub fn examples(&self) -> &[Vec<Cell>] {
        if let Self::Agrees { examples, .. } = self { examples } else { &[] }
    }
}

/// The idea of a proof, which gives it its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Idea {
    /// The number of cells is wrong.
    Area,
    /// A piece that must be used fits nowhere.
    NoRoom,
    /// A cell has no uncovered neighbour.
    CutOffCell,
    /// No piece can cover some other cell.
    CellOutOfReach,
    /// A part of the board cannot be covered by itself.
    CutOffRegion,
    /// Some cells need more of some others than there are.
    Bottleneck,
    /// Numbers on a few cells.
    TightSpot,
    /// Numbers all over the board.
    HeatMap,
    /// The cells along the edge are marked.
    Border,
    /// Some other cells are marked, in no pattern.
    MarkedCells,
    /// The reader's own colouring.
    Painting,
    /// A pattern of this many colours, more than two.
    Colours(usize),
    /// Triangles by the way that they point.
    UpAndDown,
    /// The two colours of a chessboard.
    Checkerboard,
    /// One marked cell in each repeat.
    Dots,
    /// Lines of triangles.
    Stripes,
    /// One line in this many is marked.
    Lines(Direction, usize),
    /// Several lines in each repeat are marked.
    Bands(Direction),
    /// One row and one column in this many are marked, and their crossings too if it is `true`.
    Grid(usize, bool),
    /// Any other pattern of two colours.
    Repeating,
    /// Each of a few cases fails.
    Cases,
    /// Each piece in turn can lie in only one way.
    ForcedMoves,
    /// One piece must cover the colours that the others leave.
    Leftover,
    /// The pieces come in pairs.
    Pairs,
    /// A search met only dead ends.
    Search,
    /// A few cells cut off too many groups of an odd size.
    OddGroups,
    /// A chessboard of blocks of cubes with this side.
    Blocks(usize),
}

impl Idea {
    /// Whether it points at one place on the board.
    pub fn is_local(self) -> bool {
        use Idea::{Bottleneck, CellOutOfReach, CutOffCell, CutOffRegion, NoRoom, TightSpot};
        matches!(self, NoRoom | CutOffCell | CellOutOfReach | CutOffRegion | Bottleneck | TightSpot)
    }
}

/// The way that a pattern's lines run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Column,
    Row,
    Diagonal,
    Layer,
    /// An upright plane of cubes.
    Slice,
    /// A plane of cubes that slants.
    Slant,
}

/// Some cells to be covered, and the pieces to do it with.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setting {
    /// Which cells.
    pub scope: Scope,
    /// How many cells.
    pub area: i64,
    /// The kinds that fit somewhere. Elsewhere a kind is given by its place in this list.
    pub kinds: Vec<Kind>,
    /// The kinds that fit nowhere.
    pub misfits: Vec<Kind>,
    /// Whether a piece is supposed to lie in only some of its places.
    pub is_narrowed: bool,
}

/// The cells to be covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Scope {
    /// The bare board.
    Board,
    /// What is left once some pieces are down.
    Rest,
    /// A part that no piece can join to the others.
    Region,
}

/// Interchangeable pieces that can still be laid.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Kind {
    /// Which of [`Cover::pieces`](super::Cover::pieces) they are.
    pub pieces: Vec<usize>,
    /// How many cells one covers.
    pub size: i64,
    /// How many must still be laid, or `None` for any number.
    pub left: Option<i64>,
    /// Whether it stands for two pieces that force one another, which are laid as one.
    pub is_pair: bool,
}

/// What the board has, and what a piece can cover.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Counts {
    /// The classes of cells that are told apart. The last is the *marked* one.
    pub classes: Vec<Class>,
    /// Between them these hold every kind that fits. Those with the fewest kinds come first.
    pub cases: Vec<Case>,
    /// Between them these hold every placement. There are none if that would take too many.
    pub lies: Vec<Lie>,
}

/// Placements that the argument does not tell apart.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Lie {
    /// The kinds that can lie so.
    pub kinds: Vec<usize>,
    /// How many such placements there are.
    pub places: u64,
    /// One of them.
    pub cells: Vec<Cell>,
}

/// The cells of one colour, or of several that count as one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Class {
    /// In increasing order.
    pub colours: Vec<u8>,
    /// How many are to be covered.
    pub cells: i64,
}

/// Some kinds of piece, and what is true of them wherever they lie.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "its sentence names its fields")]
pub struct Case {
    pub kinds: Vec<usize>,
    pub claim: Claim,
}

/// What every placement of a piece covers or scores.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Claim {
    /// This many cells of every class.
    OfEach(i64),
    /// This many marked cells.
    Exactly(i64),
    /// No more marked cells than this.
    AtMost(i64),
    /// No fewer marked cells than this.
    AtLeast(i64),
    /// One of these few numbers of marked cells.
    OneOf(Vec<i64>),
    /// From the first number of marked cells to the second.
    Between(i64, i64),
    /// A number of marked cells that leaves the first number when divided by the second.
    Leaves(i64, i64),
    /// Numbers of two classes that differ by one of these few amounts.
    DiffersBy(Vec<i64>),
    /// Numbers of two classes that differ by a multiple of this.
    DiffersByMultiple(i64),
    /// Cells whose scores add up to this.
    Scores(Amount),
    /// One of this many mixes, each a number for every class. Of more than two, one is given.
    Mixes(usize, Vec<Vec<i64>>),
}

/// What is known about a sum of scores.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Amount {
    /// This or more.
    AtLeast(Number),
    /// Just this.
    Exactly(Number),
    /// It leaves the first number when divided by the second.
    Leaves(Number, Number),
}

/// Why what the pieces cover cannot add up to what the board has.
///
/// Where `others` is given, the area says that a covering takes so many of the uncounted pieces.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Reason {
    /// It takes several steps, whose last ones have arguments of their own. Nothing is counted here.
    Cases(Box<super::cases::Tree>),
    /// A search found no covering, and the checker agrees. Nothing is counted here.
    Refuted(Box<super::searched::Refuted>),
    /// A kind with a count is among the misfits.
    NoRoom,
    /// No piece can cover the highlighted cell.
    DeadCell,
    /// The uncounted pieces have these `sizes`, all multiples of `step`, and the area left for them
    /// is negative or is no such multiple.
    Area { sizes: Vec<i64>, step: i64 },
    /// Every piece covers the classes equally, and the board has more of class `commonest` than of
    /// class `rarest`.
    Balanced { commonest: usize, rarest: usize },
    /// The pieces cover from `low` to `high` marked cells in all, and the board has some other number.
    OutOfRange { others: Option<i64>, low: i64, high: i64 },
    /// The pieces cover `low` marked cells and a multiple of `step` more, and the board has some other
    /// number.
    OutOfStep { others: Option<i64>, low: i64, step: i64 },
    /// The board has equally many cells of two classes, and so has every piece but an odd number.
    /// Those all have the same excess of one class or the other.
    Unpaired { others: Option<i64> },
    /// Each cell of the first class needs a cell of the second to itself, and there are too few.
    Partners,
    /// A piece covers at least `needs` cells of the second class for every `per` of the first, or
    /// just so many if it `is_exact`.
    Ratio { needs: i64, per: i64, is_exact: bool },
    /// No piece covers a marked cell.
    Untouched,
    /// Every piece covers a multiple of `modulus` marked cells, and the board has no such number.
    Multiple { modulus: i64 },
    /// In every piece the two classes differ by a multiple of `modulus`, and on the board they do not.
    Difference { modulus: i64 },
    /// The pieces score what is `owed`, and the board scores `total`, which leaves `rest` by any
    /// modulus that is owed.
    Scores { scoring: Scoring, owed: Amount, total: Number, rest: Number },
}

/// What each cell scores.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Scoring {
    /// A number for each class.
    ByClass(Vec<Number>),
    /// The number that the picture writes on it. Every cell has one.
    Written,
    /// The number that the picture writes on it, or 0.
    WrittenOrZero,
}

/// How the pieces can match the board's counts.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Recipe {
    /// With these few sorts of placement.
    Listed(Vec<Ingredient>),
    /// With too many sorts to list.
    Mixture,
    /// No whole numbers of pieces were found that do, yet no certificate exists.
    Unfound,
}

/// Some copies of a kind that all cover the same numbers of the classes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ingredient {
    /// Which kind.
    pub kind: usize,
    /// How many copies.
    pub count: i64,
    /// What each covers, unless that kind always covers the same.
    pub mix: Option<Vec<i64>>,
}
