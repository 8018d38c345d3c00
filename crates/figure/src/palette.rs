//! The colours of a figure.

use crate::{Colour, Tone};
use tileproof_core::Colouring;

const BLACK: Colour = Colour::hex(0x1C2430);
const WHITE: Colour = Colour::hex(0xFFFFFF);

/// The colours of one theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub(crate) paper: Colour,
    pub(crate) tile: Colour,
    /// A tile that a colouring leaves out. It is greyer, so as not to pass for colour 0.
    pub(crate) blank: Colour,
    pub(crate) rim: Colour,
    pub(crate) ink: Colour,
    pub(crate) accent: Colour,
    pub(crate) warning: Colour,
    pub(crate) success: Colour,
    /// The orange and the purple of an author's marks.
    pens: [Colour; 2],
    /// A line round every tile, where the gaps between them would not show.
    pub(crate) grid: Option<Colour>,
    /// Whether an export turns every colour to its grey, even those that no palette sets.
    pub(crate) is_grey: bool,
    /// Multiplies the width of lines and the size of numbers.
    pub(crate) weight: f64,
    /// Sentences call them by their [`Names`](tileproof_core::proof::Names), which must stay true.
    /// The first six are ordered by lightness, so that they stay apart in greyscale.
    classes: [Colour; Colouring::MOST_COLOURS],
}

impl Palette {
    /// For a light page.
    pub const LIGHT: Self = Self {
        paper: Colour::hex(0xFFFEFB),
        tile: Colour::hex(0xF0E7D3),
        blank: Colour::hex(0xE2E1DE),
        rim: Colour::hex(0xB9B4A6),
        ink: BLACK,
        accent: Colour::hex(0x2456C7),
        warning: Colour::hex(0xC2262E),
        success: Colour::hex(0x1B7A4B),
        pens: classes([0xB85A00, 0x7A3EA8]),
        grid: None,
        is_grey: false,
        weight: 1.0,
        classes: classes([
            0xFCF1D8, 0xA8CEE8, 0xE09B63, 0x5BA07F, 0x7C558F, 0x35445C, 0xF2C4CE, 0xCFDD8E,
            0x4F86C6, 0xB5523B, 0xBDB3DE, 0x8A7A3A,
        ]),
    };

    /// For a dark page.
    pub const DARK: Self = Self {
        paper: Colour::hex(0x12161C),
        tile: Colour::hex(0x2B3442),
        blank: Colour::hex(0x22272F),
        rim: Colour::hex(0x566173),
        ink: Colour::hex(0xF2EFE8),
        accent: Colour::hex(0x8AB4FF),
        warning: Colour::hex(0xFF7B7B),
        success: Colour::hex(0x6FD6A0),
        pens: classes([0xFFB067, 0xD0A8FF]),
        grid: None,
        is_grey: false,
        weight: 1.0,
        classes: classes([
            0x50452C, 0x3B6E96, 0xC07D48, 0x7FC29E, 0xD6BEE8, 0xE8EDF5, 0xA8506E, 0x7E9630,
            0x9CC3F0, 0x96422C, 0x6E62AE, 0xD9C56B,
        ]),
    };

    /// For black and white on paper: white tiles to draw on, and greys for colours.
    pub const PRINT: Self = Self {
        paper: WHITE,
        tile: WHITE,
        blank: WHITE,
        rim: BLACK,
        accent: BLACK,
        warning: BLACK,
        success: BLACK,
        pens: [BLACK; 2],
        grid: Some(BLACK),
        weight: 1.6,
        classes: classes([
            0xFFFFFF, 0xC8C8C8, 0x9C9C9C, 0x606060, 0xE4E4E4, 0x404040, 0xB0B0B0, 0xF2F2F2,
            0x848484, 0x555555, 0xD6D6D6, 0x2A2A2A,
        ]),
        ..Self::LIGHT
    };

    /// The same palette with heavy lines and large numbers, for a projector.
    #[must_use]
    pub fn heavy(self) -> Self {
        Self { grid: Some(self.ink.towards(self.paper, 0.35)), weight: 1.7, ..self }
    }

    /// The same palette with a pale grid, for a picture whose own lines must stand out from it.
    #[must_use]
    pub fn with_pale_grid(self) -> Self {
        Self { grid: Some(self.ink.towards(self.paper, 0.65)), ..self }
    }

    /// The same palette for an export that must hold nothing but greys.
    #[doc(hidden)]
    #[must_use]
    pub fn in_greys(self) -> Self {
        Self { is_grey: true, weight: 1.25, ..self }
    }

    /// The same palette with one colour replaced: `paper`, `tile`, `ink`, `accent`, or a class from
    /// `colour-0` up. Any other name changes nothing.
    #[must_use]
    pub fn with(mut self, name: &str, colour: Colour) -> Self {
        let slot = match name {
            "paper" => Some(&mut self.paper),
            "tile" => Some(&mut self.tile),
            "ink" => Some(&mut self.ink),
            "accent" => Some(&mut self.accent),
            _ => name
                .strip_prefix("colour-")
                .and_then(|number| self.classes.get_mut(number.parse::<usize>().ok()?)),
        };
        slot.into_iter().for_each(|slot| *slot = colour);
        self
    }

    /// The colour behind the board.
    pub fn paper(&self) -> Colour {
        self.paper
    }

    /// The fill of a class of tiles. Beyond the last colour they repeat.
    pub fn class(&self, class: i64) -> Colour {
        self.classes[class.rem_euclid(self.classes.len() as i64) as usize]
    }

    /// Black or white, whichever reads better on this fill.
    pub fn ink_on(fill: Colour) -> Colour {
        if fill.grey() > 125 { BLACK } else { WHITE }
    }

    /// A class's colour on a face that is this far in shadow, from 0 to 1.
    #[doc(hidden)]
    pub fn shaded(&self, class: i64, shade: f64) -> Colour {
        self.class(class).towards(BLACK, shade)
    }

    pub(crate) fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.ink,
            Tone::Accent => self.accent,
            Tone::Warning => self.warning,
            Tone::Success => self.success,
        }
    }

    /// One of [`INKS`](tileproof_core::markup::INKS).
    pub(crate) fn pen(&self, ink: u8) -> Colour {
        let [orange, purple] = self.pens;
        [self.ink, self.accent, self.warning, self.success, orange, purple][usize::from(ink) % 6]
    }

    /// Pieces are alternately dark and light in either theme, as in chess.
    pub(crate) fn token(is_dark: bool) -> Colour {
        if is_dark { BLACK } else { WHITE }
    }
}

const fn classes<const N: usize>(hexes: [u32; N]) -> [Colour; N] {
    let (mut colours, mut index) = ([BLACK; N], 0);
    while index < N {
        colours[index] = Colour::hex(hexes[index]);
        index += 1;
    }
    colours
}

#[cfg(test)]
mod tests {
    use super::Palette;

    #[test]
    fn classes_stay_apart_in_greyscale() {
        for palette in [Palette::LIGHT, Palette::DARK, Palette::PRINT] {
            let mut greys: Vec<u32> =
                palette.classes[..6].iter().map(|colour| colour.grey()).collect();
            greys.sort_unstable();
            assert!(greys.windows(2).all(|pair| pair[1] - pair[0] >= 25), "{greys:?}");
        }
    }
}
