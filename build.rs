//! Gathers the files that ship in the binary, and compiles their Lua, which would otherwise take
//! half of every start. `src/store/shipped.rs` reads what this writes.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use walkdir::{DirEntry, WalkDir};

#[path = "src/script/compiler_settings.rs"]
mod compiler_settings;

const SHIPPED: [&str; 3] = ["mods", "scripts", "web/page"];
/// Lua in a folder of one of these names never runs in play, so it is not compiled.
const NOT_PLAYED: [&str; 3] = ["tests", "types", "templates"];

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("PROFILE")? == "debug" {
        // Cargo watches the whole package unless it is told of some file.
        println!("cargo::rerun-if-changed=build.rs");
        println!("cargo::rustc-env=SHELBY_CHECKOUT={}", env::var("CARGO_MANIFEST_DIR")?);
    } else {
        SHIPPED.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    }
    let (mut bytes, mut index) = (Vec::new(), String::new());
    let mut append = |more: &[u8]| {
        bytes.extend(more);
        bytes.len() - more.len()..bytes.len()
    };
    for path in paths() {
        let contents = fs::read(&path)?;
        let is_played = path.ends_with(".lua") && !path.split('/').any(|p| NOT_PLAYED.contains(&p));
        // A file with a mistake gets no bytecode, and is left for the game to report with its line.
        let bytecode = is_played.then(|| compiler_settings::compiler().compile(&contents).ok());
        let (contents, bytecode) = (append(&contents), bytecode.flatten().map(|it| append(&it)));
        writeln!(
            index,
            "File {{ path: {path:?}, contents: {contents:?}, bytecode: {bytecode:?} }},"
        )?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("index.rs"), format!("&[{index}]"))?;
    Ok(fs::write(out.join("shipped"), bytes)?)
}

/// The path of each file that isn't hidden, in order, with "/" between its parts.
fn paths() -> Vec<String> {
    let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let walk = |folder| WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_shown);
    let files = SHIPPED.into_iter().flat_map(walk).flatten().filter(|it| it.file_type().is_file());
    let mut paths: Vec<_> =
        files.map(|it| it.path().to_string_lossy().replace('\\', "/")).collect();
    paths.sort_unstable();
    paths
}
