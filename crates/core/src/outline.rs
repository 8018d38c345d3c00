//! The shapes that a new board can start from.

use crate::boards::block;
use crate::{Board, BoardError, Cell, Tiling};

const ROOT_3: f64 = 1.732_050_807_568_877;

/// The shape of a new board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outline {
    /// An upright rectangle with this width and height.
    Rectangle(u16, u16),
    /// A triangle with this side. On squares, a staircase.
    Triangle(u16),
    /// A hexagon with this side.
    Hexagon(u16),
    /// A diamond with this side. On squares, the Aztec diamond.
    Diamond(u16),
}

impl Outline {
    /// The board of this shape. Lengths count translation cells, so on the regular tilings the
    /// sides are exact; on the others the board is the tiles whose centres fall inside.
    pub fn board(self, tiling: Tiling) -> Result<Board, BoardError> {
        let (w, h) = match self {
            Self::Rectangle(w, h) => (i32::from(w), i32::from(h)),
            Self::Triangle(n) | Self::Hexagon(n) | Self::Diamond(n) => (n.into(), n.into()),
        };
        let whole = Board::rectangle(tiling, w, h)?;
        let cut = |corner, size, keep: &dyn Fn(Cell) -> bool| {
            Board::plane(tiling).with_cells(block(tiling, corner, size).filter(|&cell| keep(cell)))
        };
        match (self, tiling) {
            (Self::Rectangle(..), Tiling::SQUARE) => Ok(whole),
            (Self::Diamond(_), Tiling::HEX | Tiling::TRIANGLE) => Ok(whole),
            (Self::Triangle(_), Tiling::SQUARE) => cut([0, 0], [w, w], &|c| c.x <= c.y),
            (Self::Triangle(_), Tiling::HEX | Tiling::TRIANGLE) => {
                cut([0, 0], [w, w], &|c| c.x + c.y + i32::from(c.t) < w)
            }
            (Self::Diamond(_), Tiling::SQUARE) => cut([0, 0], [2 * w; 2], &|c| {
                (2 * (c.x - w) + 1).abs() + (2 * (c.y - w) + 1).abs() <= 2 * w
            }),
            (Self::Hexagon(_), Tiling::HEX) => {
                cut([1 - w; 2], [2 * w - 1; 2], &|c| (c.x + c.y).abs() < w)
            }
            (Self::Hexagon(_), Tiling::TRIANGLE) => {
                cut([-w; 2], [2 * w; 2], &|c| (-w..w).contains(&(c.x + c.y + i32::from(c.t))))
            }
            (Self::Rectangle(..), _) => {
                cut([-h - 1, -w - 1], [w + 2 * h + 3, h + 2 * w + 3], &|cell| {
                    let [x, y] = in_cell_lengths(tiling, cell).map(|length| length + 0.01);
                    let [[ux, _], [_, vy]] = tiling.basis();
                    (0.0..f64::from(w)).contains(&x) && (0.0..f64::from(h) * vy / ux).contains(&y)
                })
            }
            _ => cut([-2 * w - 1; 2], [4 * w + 3; 2], &|cell| {
                self.encloses(in_cell_lengths(tiling, cell).map(|length| length / f64::from(w)))
            }),
        }
    }

    /// Whether a point lies in this shape, drawn about the origin with a side of 1.
    fn encloses(self, [x, y]: [f64; 2]) -> bool {
        const SLACK: f64 = 1e-4;
        match self {
            Self::Triangle(_) => {
                y <= 0.5 / ROOT_3 + SLACK && ROOT_3 * x.abs() - y <= 1.0 / ROOT_3 + SLACK
            }
            Self::Hexagon(_) => (2.0 * y.abs()).max(ROOT_3 * x.abs() + y.abs()) <= ROOT_3 + SLACK,
            Self::Rectangle(..) | Self::Diamond(_) => x.abs() + y.abs() <= 0.75,
        }
    }
}

/// A tile's centre, measured from the centre of tile (0, 0, 0) in widths of a translation cell.
fn in_cell_lengths(tiling: Tiling, cell: Cell) -> [f64; 2] {
    let (centre, origin) = (tiling.centre(cell), tiling.centre(Cell::default()));
    [0, 1].map(|axis| (centre[axis] - origin[axis]) / tiling.basis()[0][0])
}
