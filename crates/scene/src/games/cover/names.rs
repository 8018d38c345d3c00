//! The usual names of pieces, in lower case. A polyomino's name is a letter or a word, then its family.

use crate::Error;
use crate::error::excerpt;
use tileproof_core::Tiling;
use tileproof_core::cover::{Shape, palette};

/// Each family's spellings, the usual one first, with its number of squares.
const FAMILIES: [(&str, i32); 10] = [
    ("monomino", 1),
    ("domino", 2),
    ("tromino", 3),
    ("triomino", 3),
    ("trimino", 3),
    ("tetromino", 4),
    ("tetrimino", 4),
    ("tetramino", 4),
    ("pentomino", 5),
    ("pentamino", 5),
];
const TETROMINOES: &str = "iotljsz";
const PENTOMINOES: &str = "filnptuvwxyz";
/// Words that add nothing to a name.
const FILLERS: [&str; 6] = ["shaped", "shape", "piece", "block", "tile", "polyomino"];
const RECTANGLES: [&str; 9] =
    ["", "bar", "square", "rectangle", "brick", "strip", "rod", "stick", "straight"];
/// Other words for the pieces of the palette.
const SYNONYMS: [(&str, &str); 7] = [
    ("square", "2×2square"),
    ("plus", "xpentomino"),
    ("cross", "xpentomino"),
    ("diamond", "lozenge"),
    ("rhombus", "lozenge"),
    ("calisson", "lozenge"),
    ("trapezium", "trapezoid"),
];

/// The seven pieces of the Soma cube.
pub(super) const SOMA: &str = "1 bent tricube,1 l,1 t,1 s,1 left screw,1 right screw,1 tripod";

/// What I, L, T and Z mean with no family, which the rest of the list decides.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Letters {
    Tetrominoes,
    /// The list has all twelve letters.
    Pentominoes,
    /// The list has some letter that only a pentomino has.
    Unclear,
}

impl Letters {
    pub(super) fn of(names: &[&str]) -> Self {
        let bare: String =
            names.iter().map(|name| stem(name)).filter(|stem| stem.len() == 1).collect();
        match () {
            () if bare.chars().all(|letter| TETROMINOES.contains(letter)) => Self::Tetrominoes,
            () if bare.len() == 12 && PENTOMINOES.chars().all(|letter| bare.contains(letter)) => {
                Self::Pentominoes
            }
            () => Self::Unclear,
        }
    }
}

/// A name without its spaces, hyphens, fillers or plural ending.
fn stem(name: &str) -> String {
    let is_joint = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '\u{2010}'..='\u{2014}');
    let mut stem = name.to_ascii_lowercase().replace(is_joint, "");
    let ending = match () {
        () if ["noes", "nxes", "ches", "uses", "sses"].iter().any(|end| stem.ends_with(end)) => 2,
        // In "S" and "tetromino S" it is the letter.
        () if stem == "s" || name.trim_end().ends_with(" s") || name.trim_end().ends_with("-s") => {
            0
        }
        () if stem.ends_with("lus") || stem.ends_with("bus") || stem.ends_with("oss") => 0,
        () => usize::from(stem.ends_with('s')),
    };
    stem.truncate(stem.len() - ending);
    FILLERS.iter().fold(stem, |stem, filler| stem.replace(filler, ""))
}

/// The rest of a stem, and the size of the family that it names at either end.
fn split(stem: &str) -> (&str, Option<i32>) {
    // From the last, since "tetromino" ends in "tromino".
    let found = FAMILIES.iter().rev().find_map(|&(family, size)| {
        Some((stem.strip_suffix(family).or(stem.strip_prefix(family))?, Some(size)))
    });
    found.unwrap_or((stem, None))
}

/// Whether these words could follow a letter: "pentominoes", "pieces".
pub(super) fn is_noun(words: &str) -> bool {
    matches!(split(&stem(words)), ("", None | Some(5)))
}

/// Whether these words could describe a rectangle of this many cells.
pub(super) fn suits_rectangle(words: &str, cells: i32) -> bool {
    let stem = stem(words);
    match split(&stem) {
        (word, None) => {
            RECTANGLES.contains(&word)
                || (word.len() > 6 && word.ends_with("omino"))
                || word == "tribone"
        }
        (word, Some(size)) => {
            size == cells && (RECTANGLES.contains(&word) || word == "i" || word == "o")
        }
    }
}

/// Whether these words could describe a brick of cubes.
pub(super) fn suits_brick(words: &str) -> bool {
    ["", "brick", "rod", "bar", "cube", "slab", "box"].contains(&stem(words).as_str())
}

fn solid(name: &str, stem: &str, tiling: Tiling) -> Result<Shape, Error> {
    let wanted = match stem {
        "domino" => "1×1×2brick",
        "v" | "ltricube" => "benttricube",
        "l" | "t" | "s" => &format!("{stem}tetracube"),
        stem => stem,
    };
    from_palette(wanted, tiling).ok_or_else(|| unknown(name, stem, tiling))
}

pub(super) fn shape(name: &str, tiling: Tiling, letters: Letters) -> Result<Shape, Error> {
    let (stem, name) = (stem(name), excerpt(name.trim()));
    if tiling.is_cube() {
        return solid(&name, &stem, tiling);
    }
    let synonym = SYNONYMS.iter().find(|synonym| synonym.0 == stem);
    if let Some(shape) = from_palette(synonym.map_or(&stem, |synonym| synonym.1), tiling) {
        return Ok(shape);
    }
    let (word, size) = split(&stem);
    let is_in = |family: &str| word.len() == 1 && family.contains(word);
    let size = match size {
        _ if tiling != Tiling::SQUARE => return Err(unknown(&name, &stem, tiling)),
        Some(size) => size,
        None if is_in(TETROMINOES) && (!is_in(PENTOMINOES) || letters == Letters::Tetrominoes) => 4,
        None if is_in(TETROMINOES) && letters == Letters::Unclear => {
            return Err(Error::new(format_args!(
                "beside a pentomino's letter, \"{name}\" is unclear; write {0}-tetromino or {0}-pentomino",
                word.to_ascii_uppercase()
            )));
        }
        None if word.len() == 1 => 5,
        None if word == "skew" => 4,
        None => return Err(unknown(&name, &stem, tiling)),
    };
    let square = |stem: &str| from_palette(stem, tiling);
    let shape = match (word, size) {
        ("", _) => {
            let letters = ["I, L", "I, O, T, L, J, S, Z", "F, I, L, N, P, T, U, V, W, X, Y, Z"];
            return Err(Error::new(format_args!(
                "\"{name}\" is a family of pieces; list the ones to use, as in \"1 L-{}\". Their letters are {}",
                family(size),
                letters[size.clamp(3, 5) as usize - 3]
            )));
        }
        ("s", 5) => {
            return Err(Error::new(
                "the S-pentomino is N to some and a flipped Z to others; write N-pentomino, Z-pentomino or a picture",
            ));
        }
        // O, Q and R are Conway's letters.
        ("i", _) | ("o", 5) => Shape::rectangle(1, size as u32).ok(),
        ("straight" | "line" | "bar", _) => Shape::bar(tiling, size as u32).ok(),
        ("l" | "v" | "right" | "bent" | "corner", 3) => square("ltromino"),
        ("o" | "square", 4) => square("2×2square"),
        ("skew", 4) => square("stetromino"),
        ("z", 4) => square("stetromino").map(|shape| shape.reflected()),
        ("j", 4 | 5) => square(&format!("l{}", family(size))).map(|shape| shape.reflected()),
        ("q", 5) => square("lpentomino"),
        ("r", 5) => square("fpentomino"),
        ("plus" | "cross", 5) => square("xpentomino"),
        _ => square(&format!("{word}{}", family(size))),
    };
    shape.ok_or_else(|| unknown(&name, &stem, tiling))
}

fn family(size: i32) -> &'static str {
    FAMILIES.iter().find(|family| family.1 == size).map_or("", |family| family.0)
}

fn from_palette(wanted: &str, tiling: Tiling) -> Option<Shape> {
    palette(tiling)
        .into_iter()
        .find(|(name, _)| stem(&name.singular) == wanted)
        .map(|found| found.1)
}

/// Names of different pieces lie close together. So one is suggested only if no other is as near,
/// and the slip is not in its first letter or in a number.
fn unknown(name: &str, typed: &str, tiling: Tiling) -> Error {
    let mut known: Vec<String> =
        palette(tiling).into_iter().map(|(name, _)| name.singular).collect();
    if !tiling.is_cube() && tiling == Tiling::SQUARE {
        known.retain(|name| !name.starts_with(|c: char| c.is_ascii_digit()));
        let others = "square I-tromino I-tetromino O-tetromino J-tetromino Z-tetromino I-pentomino";
        known.extend(others.split(' ').map(String::from));
    }
    let is_near = |known: &&String| {
        let known = stem(known);
        known.bytes().next() == typed.bytes().next()
            && !known.contains(|c: char| c.is_ascii_digit())
            && [typed, typed.strip_suffix('e').unwrap_or(typed)]
                .iter()
                .any(|typed| strsim::osa_distance(&excerpt(typed), &known) <= 1)
    };
    Error::new(match known.iter().filter(is_near).collect::<Vec<_>>()[..] {
        [nearest] => format!("unknown piece \"{name}\"; did you mean \"{nearest}\"?"),
        _ => format!(
            "unknown piece \"{name}\"; give a picture such as ##./.##, a size such as 1x4, or one of: {}",
            known.join(", ")
        ),
    })
}
