//! Gathers the files that ship in the binary, compiles their Lua and parses their YAML. Those two
//! would otherwise be half of every start. `src/store/shipped.rs` reads what this writes.

use std::error::Error;
use std::fmt::Write;
use std::hash::Hasher;
use std::path::PathBuf;
use std::{env, fs};

use fnv::FnvHasher;
use walkdir::{DirEntry, WalkDir};

#[path = "src/script/compiler_settings.rs"]
mod compiler_settings;
#[path = "src/store/yaml/events.rs"]
mod events;

const SHIPPED: [&str; 4] = ["lang", "mods", "scripts", "web/page"];
/// What decides how the runtime's engines play, and what they take from `shelby export`.
const ENGINE: [&str; 10] = [
    "lang/en.ftl",
    "src/app",
    "src/engine",
    "src/fronts/worker",
    "src/lab",
    "src/model",
    "src/packs",
    "src/script",
    "src/solver",
    "src/store",
];
/// How Emscripten is to link an engine, for `web/engine/worker.js`.
const LINK: &str = "-sMODULARIZE -sENVIRONMENT=worker -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 \
    -sEXPORTED_FUNCTIONS=_shelby_answer -sEXPORTED_RUNTIME_METHODS=FS,ENV -sALLOW_MEMORY_GROWTH \
    -sSTACK_SIZE=8MB --no-entry";
/// No game reads the files in a folder of one of these names, so they are not prepared.
const NOT_PLAYED: [&str; 3] = ["tests", "types", "templates"];

fn main() -> Result<(), Box<dyn Error>> {
    ENGINE.iter().for_each(|path| println!("cargo::rerun-if-changed={path}"));
    println!("cargo::rustc-env=SHELBY_ENGINE={:016x}", engine_digest()?);
    if env::var("CARGO_CFG_TARGET_FAMILY")?.contains("wasm") {
        LINK.split(' ').for_each(|flag| println!("cargo::rustc-link-arg-bins={flag}"));
        // A second round of the optimiser takes 1% more off every export.
        println!("cargo::rustc-link-arg-bin=export_engine=-sBINARYEN_EXTRA_PASSES=-Oz");
        // An engine is given its files by its page.
        return Ok(());
    } else if env::var("PROFILE")? == "debug" {
        println!("cargo::rustc-env=SHELBY_CHECKOUT={}", env::var("CARGO_MANIFEST_DIR")?);
    } else {
        SHIPPED.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    }
    let (mut bytes, mut index) = (Vec::new(), String::new());
    let mut append = |more: &[u8]| {
        bytes.extend(more);
        bytes.len() - more.len()..bytes.len()
    };
    for path in paths(&SHIPPED) {
        let contents = fs::read(&path)?;
        let made = prepared(&path, &contents);
        let (contents, made) = (append(&contents), made.map(|made| append(&made)));
        writeln!(index, "({path:?}, {contents:?}, {made:?}),")?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("index.rs"), format!("[{index}]"))?;
    Ok(fs::write(out.join("shipped"), bytes)?)
}

/// The same in a binary and in a runtime only if they are made from the same source.
fn engine_digest() -> Result<u64, Box<dyn Error>> {
    let mut digest = FnvHasher::default();
    for path in paths(&ENGINE).iter().filter(|path| !path.contains("/tests")) {
        fs::read_to_string(path)?.lines().for_each(|line| digest.write(line.as_bytes()));
    }
    Ok(digest.finish())
}

/// A file with a mistake gets nothing, and is left for the game to report with its line.
fn prepared(path: &str, contents: &[u8]) -> Option<Vec<u8>> {
    if path.split('/').any(|folder| NOT_PLAYED.contains(&folder)) {
        return None;
    }
    match path.rsplit_once('.')?.1 {
        "lua" => compiler_settings::compiler().compile(contents).ok(),
        "yaml" => {
            let events = events::Events::new(str::from_utf8(contents).ok()?);
            rmp_serde::to_vec(&events.collect::<Result<Vec<_>, _>>().ok()?).ok()
        }
        _ => None,
    }
}

/// The path of each file that isn't hidden, in order, with "/" between its parts.
fn paths(folders: &[&str]) -> Vec<String> {
    let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let walk = |folder| WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_shown);
    let files = folders.iter().flat_map(walk).flatten().filter(|it| it.file_type().is_file());
    let mut paths: Vec<_> =
        files.map(|it| it.path().to_string_lossy().replace('\\', "/")).collect();
    paths.sort_unstable();
    paths
}
