//! Prepares what ships in the binary: a copy of `mods/` to embed, and bytecode for all the Lua.
//!
//! Compiling that Lua would otherwise be a third of every start. The bytecode is only a cache, found
//! by a hash of the source: see `src/script/precompiled.rs`.

use std::error::Error;
use std::fmt::Write;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::{env, fs};

use rustc_hash::FxBuildHasher;
use walkdir::WalkDir;

#[path = "src/script/compiler_settings.rs"]
mod compiler_settings;

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` can't tell Cargo of a new file.
    println!("cargo::rerun-if-changed=scripts");
    if env::var("PROFILE")? == "debug" {
        let mods = std::path::absolute("mods")?;
        println!("cargo::rustc-env=SHELBY_CHECKOUT_MODS={}", mods.display());
    } else {
        println!("cargo::rerun-if-changed=mods");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    copy_mods(&out)?;
    compile(&out)
}

fn copy_mods(out: &Path) -> Result<(), Box<dyn Error>> {
    if out.join("mods").exists() {
        fs::remove_dir_all(out.join("mods"))?;
    }
    let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for entry in WalkDir::new("mods").follow_links(true).into_iter().filter_entry(is_shown).flatten() {
        let to = out.join(entry.path());
        if entry.file_type().is_dir() {
            fs::create_dir(to)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), to)?;
        }
    }
    Ok(())
}

fn compile(out: &Path) -> Result<(), Box<dyn Error>> {
    let (mut bytecode, mut index) = (Vec::new(), Vec::new());
    let may_run = |entry: &walkdir::DirEntry| {
        ["tests", "types", "templates"].iter().all(|skipped| entry.file_name() != *skipped)
    };
    let walk = |folder| WalkDir::new(folder).into_iter().filter_entry(may_run).flatten();
    for entry in ["mods", "scripts"].into_iter().flat_map(walk) {
        // A file that doesn't compile is left for the game to report, with its line.
        if entry.path().extension().is_some_and(|extension| extension == "lua")
            && let Ok(source) = fs::read_to_string(entry.path())
            && let Ok(compiled) = compiler_settings::compiler().compile(&source)
        {
            let start = bytecode.len();
            bytecode.extend(compiled);
            index.push((FxBuildHasher.hash_one(&source), start, bytecode.len()));
        }
    }
    index.sort_unstable();
    let mut table = String::from("&[");
    for (hash, start, end) in index {
        write!(table, "({hash}, {start}, {end}),")?;
    }
    fs::write(out.join("index.rs"), table + "]")?;
    Ok(fs::write(out.join("bytecode"), bytecode)?)
}
