//! Compiles the Lua that ships in the binary, which would otherwise be a third of every start.
//!
//! The result is only a cache, found by a hash of the source: see `src/script/precompiled.rs`.

use std::fmt::Write;
use std::hash::BuildHasher;
use std::path::Path;
use std::{env, fs};

use rustc_hash::FxBuildHasher;

#[path = "src/script/compiler_settings.rs"]
mod compiler_settings;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut bytecode, mut index) = (Vec::new(), Vec::new());
    for folder in ["mods", "scripts"] {
        // `include_dir!` can't tell Cargo which files it embeds, so this speaks for it too.
        println!("cargo::rerun-if-changed={folder}");
        let never_runs = |name: &std::ffi::OsStr| {
            ["tests", "types", "templates"].iter().any(|skipped| name == *skipped)
        };
        for entry in walkdir::WalkDir::new(folder)
            .into_iter()
            .filter_entry(|entry| !never_runs(entry.file_name()))
            .flatten()
        {
            // A file that doesn't compile is left for the game to report, with its line.
            if entry.path().extension().is_some_and(|extension| extension == "lua")
                && let Ok(source) = fs::read_to_string(entry.path())
                && let Ok(compiled) = compiler_settings::compiler().compile(&source)
            {
                index.push((
                    FxBuildHasher.hash_one(&source),
                    bytecode.len(),
                    bytecode.len() + compiled.len(),
                ));
                bytecode.extend(compiled);
            }
        }
    }
    index.sort_unstable();
    let mut table = String::from("&[");
    for (hash, start, end) in index {
        write!(table, "({hash}, {start}, {end}),")?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("index.rs"), table + "]")?;
    Ok(fs::write(Path::new(&out).join("bytecode"), bytecode)?)
}
