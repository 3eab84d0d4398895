//! Prepares what ships in the binary: a copy of `mods/` to embed, its Lua compiled and its YAML
//! parsed. Those two would otherwise be half of every start.
//!
//! They are only a cache, found by a hash of the text: see `src/store/prebuilt.rs`.

use std::error::Error;
use std::fmt::Write;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::{env, fs};

use rustc_hash::FxBuildHasher;
use walkdir::WalkDir;

#[path = "src/script/compiler_settings.rs"]
mod compiler_settings;
#[path = "src/store/yaml/parts.rs"]
mod parts;
#[path = "src/store/yaml/tree.rs"]
mod tree;

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` can't tell Cargo of a new file.
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=web/page");
    if env::var("PROFILE")? == "debug" {
        let mods = std::path::absolute("mods")?;
        println!("cargo::rustc-env=SHELBY_CHECKOUT_MODS={}", mods.display());
    } else {
        println!("cargo::rerun-if-changed=mods");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    link_cpp_statically(&out)?;
    copy_mods(&out)?;
    prebuild(&out)
}

/// Loading the shared C++ library takes a fifth of the start. The linker takes the first library of
/// a name that it finds, so this shows it the static one first, where the compiler has that.
fn link_cpp_statically(out: &Path) -> Result<(), Box<dyn Error>> {
    const LIBRARY: &str = "libstdc++.a";
    if env::var("CARGO_CFG_TARGET_OS")? != "linux" {
        return Ok(());
    }
    let mut compiler = cc::Build::new().cpp(true).try_get_compiler()?.to_command();
    let answer = compiler.arg(format!("-print-file-name={LIBRARY}")).output()?.stdout;
    let (library, folder) = (PathBuf::from(String::from_utf8(answer)?.trim()), out.join("cpp"));
    if library.is_absolute() {
        fs::create_dir_all(&folder)?;
        // A copy would keep the original's permissions, and might then refuse the next build.
        fs::write(folder.join(LIBRARY), fs::read(library)?)?;
        println!("cargo::rustc-link-search=native={}", folder.display());
    }
    Ok(())
}

fn copy_mods(out: &Path) -> Result<(), Box<dyn Error>> {
    if out.join("mods").exists() {
        fs::remove_dir_all(out.join("mods"))?;
    }
    let is_shown =
        |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for entry in
        WalkDir::new("mods").follow_links(true).into_iter().filter_entry(is_shown).flatten()
    {
        let to = out.join(entry.path());
        if entry.file_type().is_dir() {
            fs::create_dir(to)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), to)?;
        }
    }
    Ok(())
}

/// A file with a mistake gets nothing, and is left for the game to report with its line.
fn prebuilt(kind: &str, text: &str) -> Option<Vec<u8>> {
    match kind {
        "lua" => compiler_settings::compiler().compile(text).ok(),
        _ => rmp_serde::to_vec(&tree::read(text, kind == "hall.yaml").ok()?).ok(),
    }
}

fn prebuild(out: &Path) -> Result<(), Box<dyn Error>> {
    let (mut bytes, mut index) = (Vec::new(), Vec::new());
    let is_played = |entry: &walkdir::DirEntry| {
        ["tests", "types", "templates"].iter().all(|skipped| entry.file_name() != *skipped)
    };
    let walk = |folder| WalkDir::new(folder).into_iter().filter_entry(is_played).flatten();
    for entry in ["mods", "scripts"].into_iter().flat_map(walk) {
        let is_of = |kind: &&str| entry.path().to_string_lossy().ends_with(&format!(".{kind}"));
        if let Some(kind) = ["lua", "hall.yaml", "yaml"].into_iter().find(is_of)
            && let Ok(text) = fs::read_to_string(entry.path())
            && let Some(made) = prebuilt(kind, &text)
        {
            let start = bytes.len();
            bytes.extend(made);
            index.push((FxBuildHasher.hash_one((kind, &text)), start, bytes.len()));
        }
    }
    index.sort_unstable();
    let mut table = String::from("&[");
    for (hash, start, end) in index {
        write!(table, "({hash}, {start}, {end}),")?;
    }
    fs::write(out.join("index.rs"), table + "]")?;
    Ok(fs::write(out.join("prebuilt"), bytes)?)
}
