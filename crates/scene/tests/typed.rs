//! Pictures and names, as authors type them, mean what they look like or are refused with the cause.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test fails by panicking")]

use tileproof_core::Game;
use tileproof_core::cover::Cover;
use tileproof_core::pegs::Pegs;
use tileproof_scene::{AnyScene, Scene};

/// Attributes are written here as "name=value|name=value".
fn pairs(attributes: &str) -> Vec<(&str, &str)> {
    attributes.split('|').map(|pair| pair.split_once('=').unwrap()).collect()
}

/// Each text, put in place of the `@`, gives the same scene as the plain text beside it.
fn assert_same(attributes: &str, cases: &[(&str, &str)]) {
    let read = |text| {
        let scene = AnyScene::from_attributes(&pairs(&attributes.replace('@', text)));
        scene.map(|scene| scene.to_json().replace([' ', '\n'], ""))
    };
    for &(typed, plain) in cases {
        assert_eq!(read(typed), Ok(read(plain).unwrap()), "{typed:?}");
    }
}

fn assert_refused(attributes: &str, cases: &[(&str, &str)]) {
    for (typed, cause) in cases {
        let read = AnyScene::from_attributes(&pairs(&attributes.replace('@', typed)));
        let message = read.map(|scene| scene.to_json()).expect_err(typed).to_string();
        assert!(message.contains(cause), "{typed:?}: {message}");
    }
}

const BOARD: &str = "game=cover|board=@|pieces=#";
const PIECES: &str = "game=cover|board=8x8|reflect=false|pieces=@";

#[test]
fn a_space_in_place_of_a_cell_is_a_missing_cell() {
    let cases = [
        ("\n ###\n####\n####\n###\n", ".###/####/####/###"),
        ("\r\n     ###\r\n    ####\r\n  ", ".###/####"),
        ("\n\t\t #\n\t\t###\n\t", ".#/###"),
        ("\n\u{A0}#\r###", ".#/###"),
        (" #\n###", ".#/###"),
        ("# #/###", "#.#/###"),
        ("###/ #", "###/.#"),
        ("###\n #\n #", "###/.#/.#"),
        (" # /###/ # ", ".#./###/.#."),
        ("\n    #\n  # # #\n", ".#/###"),
        ("#   #/# # #", "#.#/###"),
        ("\n  ##\n###.#\n  ##", "..##/###.#/..##"),
    ];
    assert_same(BOARD, &cases);
    assert_same(PIECES, &cases[..11]);
    assert_same(
        PIECES,
        &[("domino, ##/##, 2 # #/###, 3\n  #\n ###", "domino,##/##,2 #.#/###,3 .#/###")],
    );
    assert_same("game=pegs|board=4x4|start=@|goal=@", &cases[..11]);
    assert_same("game=pegs|board=4x4|empty=@", &cases[..11]);
}

#[test]
fn spaces_that_are_only_layout_change_nothing() {
    let cases = [
        "# . #/# # #",
        "\n  # . #\n  # # #\n",
        "#  .  #\n#  #  #",
        "#\t.\t#\n#\t#\t#",
        "#\u{A0}.\u{A0}#\n#\u{A0}#\u{A0}#",
        "#.# / ###",
        "#.#/ ###",
        " #.#/### ",
        "#.#/\n###/",
        "\n    #.#/###\n  ",
        "#.#\n       ###",
        "#.#\n  ###",
        "\n\t#.#\n    ###",
        "#.#   \n###",
        "#.# ###",
    ];
    assert_same(BOARD, &cases.map(|typed| (typed, "#.#/###")));
    assert_same(
        BOARD,
        &[
            ("# #/# #", "##/##"),
            ("# . #", "#.#"),
            ("### / ### / #", "###/###/#"),
            ("###\n       #", "###/#"),
            ("########\n       ########", "########/########"),
            ("##\n\n##\n\n#", "##/##/#"),
        ],
    );
}

#[test]
fn hexagons_may_be_staggered_as_they_are_drawn() {
    assert_same(
        "game=cover|tiling=hex|board=@|pieces=#",
        &[
            ("\n   # #\n  # # #\n   # #\n", ".##/###/##"),
            ("  #\n # #\n# # #", "..#/.##/###"),
            ("# .\n       # #", "#./##"),
            ("# # #\n # #\n  #", "###/##/#"),
            ("# # .\n # # #\n  . # #", "##./###/.##"),
            (" # #\n#   #\n # #", ".##/#.#/##"),
            (". # #\n# # #\n# # .", ".##/###/##."),
        ],
    );
    assert_same(
        "game=cover|tiling=triangle|board=@|pieces=#",
        &[("#####\n ###\n  #", "#####/###/#")],
    );
}

#[test]
fn a_picture_with_two_readings_is_refused() {
    assert_refused(
        BOARD,
        &[
            ("## / ##", "layout or missing cells"),
            ("###/ ##/ #", "a space after a /"),
            ("### / # ", "a space after a /"),
            ("## / ##", "layout or missing cells"),
            (" ##/## ", "layout or missing cells"),
            ("###\n  ###\n  ###", "layout or missing cells"),
            (" ###\n       ####\n        ##", "first row is out of line"),
            ("\n\t###\n    ##", "a tab"),
            ("#\t#\n###", "a tab"),
            ("# #  #\n# # #", "unevenly spaced"),
            ("##. .##/### ###", "spacing or missing cells"),
            ("\n ##.\n###", "start out of line"),
            ("  #\n # #\n# # #", "tiling=\"hex\""),
            ("##\n\n##", "a blank row"),
            ("### #", "end rows"),
            ("##\u{200B}/##", "row 1 has \"\u{200B}\" (U+200B)"),
        ],
    );
    assert_refused("game=cover|tiling=hex|board=@|pieces=#", &[("  #\n ##\n###", "staggered")]);
    assert_refused(
        "game=cover|tiling=triangle|board=@|pieces=#",
        &[("  #\n ###\n#####", "start in line")],
    );
    assert_refused(PIECES, &[("##/## ##/##", "lack a comma"), ("### / # ", "a space after a /")]);
}

#[test]
fn pieces_have_their_usual_names_and_hands() {
    let names = [
        ("I, I-tetromino, i tetrominoes", "#/#/#/#"),
        ("O, Os, square, 2 × 2 squares, square tetromino", "##/##"),
        ("T, Ts, T-piece, T-shaped tetriminos, tetromino T, T–tetromino", "###/.#"),
        ("L, L-TETROMINOES", "#/#/##"),
        ("J, J-blocks", ".#/.#/##"),
        ("S, Ss, tetromino S, skew tetromino", ".##/##"),
        ("Z, Z-tetromino", "##/.##"),
        ("L-tromino, V-triominoes, right tromino, bent trominos", "#/##"),
        ("I-tromino, 1x3 trominoes", "#/#/#"),
        ("straight trominoes, 3 x 1", "###"),
        ("dominos, Dominoes, 2x1 domino", "##"),
        ("I-pentomino, O-pentomino", "#/#/#/#/#"),
        ("F, R-pentomino", ".##/##/.#"),
        ("L-pentomino, Q-pentomino", "#/#/#/##"),
        ("X, plus, crosses, X pentominoes", ".#/###/.#"),
        ("Z-pentomino", "##/.#/.##"),
    ];
    for (names, picture) in names {
        names.split(", ").for_each(|name| assert_same(PIECES, &[(name, picture)]));
    }
    let twelve = "F, I, L, N, P, T, U, V, W, X, Y, Z";
    assert_same(
        PIECES,
        &[
            (twelve, &(twelve.replace(',', "-pentomino,") + "-pentomino")),
            ("15 × T, 1\u{A0}square, 2 2 x 2,", "15 T,1 2x2,2 2x2"),
            ("2 X, 3 X pentominoes, 2 x dominoes", "2 plus,3 plus,2 ##"),
        ],
    );
    assert_same(
        "game=cover|tiling=triangle|board=4x4|pieces=@",
        &[("diamonds, rhombuses, sphinxes", "##,##,sphinx")],
    );
}

#[test]
fn the_question_names_the_hand_of_a_piece_that_cannot_be_flipped() {
    let scene = Scene::<Cover>::from_attributes(&pairs(&PIECES.replace('@', "L, J, Z"))).unwrap();
    assert_eq!(
        scene.heading(),
        "Can L-tetrominoes, J-tetrominoes and Z-tetrominoes cover this board?"
    );
}

#[test]
fn no_other_piece_is_read_or_suggested() {
    let strangers =
        ["K-pentomino", "T-tromino", "F-tetromino", "L-hexomino", "L-teromino", "nonomino", "F'"];
    assert_refused(PIECES, &strangers.map(|name| (name, "give a picture")));
    assert_refused(
        PIECES,
        &[
            ("I-pentomno", "did you mean \"I-pentomino\"?"),
            ("Z-tetrominno", "did you mean \"Z-tetromino\"?"),
            ("12 pentominoes", "a family"),
            ("tromino", "a family"),
            ("F, L, P", "L-tetromino or L-pentomino"),
            ("S-pentomino", "N-pentomino"),
            ("1x4 2x2", "comma"),
            ("2x2 T", "comma"),
            ("2x2 domino", "comma"),
        ],
    );
    assert_refused(
        "game=cover|tiling=triangle|board=4x4|pieces=@",
        &[("side-3 triangle", "give a picture")],
    );
}

#[test]
fn a_peg_position_may_be_one_picture() {
    let notations =
        ["●●○●/.●●.", "● ● ○ ●\n. ● ● .", "XXOX/.XX.", "**o*/-**-", "1101/ 11", "\n oo.o\n  oo\n"];
    assert_same("game=pegs|board=@", &notations.map(|typed| (typed, "####/.##.|start=##.#/.##.")));
    assert_same(
        "game=pegs|board=####/.##.|start=@|goal=@",
        &notations.map(|typed| (typed, "##.#/.##.")),
    );
    assert_same(
        "game=pegs|board=@",
        &[("oo.o", "####|start=##.#"), ("○○○|start=a1", "###|start=a1")],
    );

    let position = |attributes: &str| {
        let start =
            Scene::<Pegs>::from_attributes(&pairs(attributes)).unwrap().history.start().clone();
        (start.board().tile_count(), start.pegs().sorted())
    };
    let english = "board=\n  ooo\n  ooo\nooooooo\nooo.ooo\nooooooo\n  ooo\n  ooo";
    assert_eq!(position(english), position("board=english"));
    let triangle = "tiling=hex|board=\n. x x x x\n x x x x\n  x x x\n   x x\n    x";
    assert_eq!(position(triangle), position("board=triangle"));
    assert_eq!(position("board=10x10").0, Some(100));
}

#[test]
fn a_peg_position_with_two_readings_is_refused() {
    assert_refused(
        "game=pegs|board=@",
        &[
            (".o./o.o/ooo", "empty holes or off the board"),
            ("#o#/o.o", "a peg or a wall"),
            ("xox/o.o", "either x or o"),
            ("···/·o·", "either o or the dots"),
            ("●●○?", "row 1 has \"?\""),
            ("●●○|start=a1", "already has the pegs"),
            ("3x1|start=●●○○", "not on the board"),
        ],
    );
}

#[test]
fn any_short_picture_keeps_all_its_cells_or_is_refused_for_its_spaces() {
    for number in 0..6_u32.pow(6) {
        let mark = |place| char::from(b"# ./\n\t"[(number / 6_u32.pow(place) % 6) as usize]);
        let text: String = (0..6).map(mark).collect();
        for tiling in ["square", "hex", "triangle"].into_iter().filter(|_| text.contains('#')) {
            match Scene::<Cover>::from_attributes(&[
                ("tiling", tiling),
                ("board", &text),
                ("pieces", "#"),
            ]) {
                Ok(scene) => {
                    let cells = scene.history.start().board().tile_count();
                    assert_eq!(cells, Some(text.matches('#').count() as u64), "{text:?}");
                }
                Err(error) => {
                    let is_named =
                        text.contains([' ', '\t']) || error.to_string().contains("a blank row");
                    assert!(is_named, "{text:?}: {error}");
                }
            }
        }
    }
}
