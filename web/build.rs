//! Joins a figure's styles and leaves out their comments and spaces, which weigh a kilobyte gzipped.

use std::{env, error::Error, fs, path::Path};

const STYLES: [&str; 7] =
    ["theme", "board", "controls", "cards", "steps", "figure", "forced-colours"];

fn main() -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir("src/bin")? {
        // Constants follow the stack. Below the first megabyte, each mention of one is a byte shorter.
        if let Some(name) = entry?
            .path()
            .file_stem()
            .and_then(|name| name.to_str())
            .filter(|name| name.starts_with("figure-"))
        {
            println!("cargo::rustc-link-arg-bin={name}=-zstack-size=917504");
        }
    }
    println!("cargo::rerun-if-changed=src/bin");
    let mut bare = String::new();
    for name in STYLES {
        let path = format!("style/{name}.css");
        println!("cargo::rerun-if-changed={path}");
        for piece in fs::read_to_string(path)?.split("*/") {
            let code = piece.split("/*").next().unwrap_or_default();
            bare.extend(code.split_whitespace().flat_map(|word| [word, " "]));
        }
    }
    for (loose, tight) in [(" { ", "{"), ("; } ", "}"), ("; ", ";"), (": ", ":"), (", ", ",")] {
        bare = bare.replace(loose, tight);
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("figure.css"), bare)?)
}
