//! Tells the linker how to lay out each part, and joins a figure's styles.

use std::{env, error::Error, fs, io, path::Path};

const STYLES: [&str; 7] =
    ["theme", "board", "controls", "cards", "steps", "figure", "forced-colours"];

fn main() -> Result<(), Box<dyn Error>> {
    instruct_linker()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("figure.css"), bare_styles()?)?)
}

fn instruct_linker() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/bin");
    let is_set = |key, value: &str| env::var(key).is_ok_and(|own| own == value);
    let is_published = is_set("CARGO_CFG_TARGET_FAMILY", "wasm") && is_set("OPT_LEVEL", "z");
    for file in fs::read_dir("src/bin")? {
        let name = file?.file_name().to_string_lossy().replace(".rs", "");
        // Constants follow the stack. Below the first megabyte, each mention of one is a byte shorter.
        if name.starts_with("figure-") {
            println!("cargo::rustc-link-arg-bin={name}=-zstack-size=917504");
        }
        // `tools/quiet-panics.js` needs to know what refers to what.
        if is_published && name != "app" {
            println!("cargo::rustc-link-arg-bin={name}=--emit-relocs");
        }
    }
    Ok(())
}

/// The styles without their comments and spaces, which weigh a kilobyte gzipped.
fn bare_styles() -> io::Result<String> {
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
    Ok(bare)
}
