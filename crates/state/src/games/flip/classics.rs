//! Well-known problems to start from, possible and impossible ones mixed.

/// Each one's name, and its attributes.
pub(super) const CLASSICS: &[(&str, &str)] = &[
    ("Lights Out, one corner lit", "board=5x5|flips=neighbours|start=a5"),
    ("Lights Out, all lit", "board=5x5|flips=neighbours|start=all"),
    ("A small Lights Out", "board=3x3|flips=neighbours|start=all"),
    ("Lights Out, leaving one", "board=5x5|flips=neighbours|goal=one"),
    ("Lights Out on hexagons", "tiling=hex|board=hexagon 3|flips=neighbours|start=all"),
    ("Rows and columns, one lamp", "board=8x8|flips=rows columns|start=c3"),
    ("Rows and columns, a chessboard", "board=8x8|flips=rows columns|start=checkerboard"),
    ("Rows, columns and diagonals", "board=4x4|flips=rows columns diagonals|start=b4"),
    ("Blocks clear a chessboard", "board=4x4|flips=rectangles|start=checkerboard|goal=equal"),
    (
        "Six numbers in a ring",
        "board=6x1|wrap=cylinder|modulus=0|pieces=domino|start=101000|goal=equal",
    ),
    (
        "Five numbers in a ring",
        "board=5x1|wrap=cylinder|modulus=0|pieces=domino|start=30100|goal=equal",
    ),
    ("Dials, four at a time", "board=4x4|modulus=3|pieces=2x2|start=b3=2"),
    ("Lights Out in a box", "board=3x3x3|flips=neighbours|start=all"),
    (
        "Numbers at the corners of a cube",
        "board=2x2x2|modulus=0|pieces=domino|start=0,0,0|goal=equal",
    ),
];
