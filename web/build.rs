//! Has the linker say what refers to what in each part, for `tools/quiet-panics.js`.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src/bin");
    let is_set = |key, value: &str| std::env::var(key).is_ok_and(|own| own == value);
    if is_set("CARGO_CFG_TARGET_FAMILY", "wasm") && is_set("OPT_LEVEL", "z") {
        for file in std::fs::read_dir("src/bin")? {
            let name = file?.file_name().to_string_lossy().replace(".rs", "");
            if name != "app" {
                println!("cargo::rustc-link-arg-bin={name}=--emit-relocs");
            }
        }
    }
    Ok(())
}
