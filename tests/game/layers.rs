//! The shape of the source: imports point down, and only `script` knows Lua.

use crate::sandpit::in_repository;

const LAYERS: [&str; 8] = ["cli", "ui", "lab", "engine", "script", "packs", "store", "model"];

/// Each file of a layer, with its path.
fn files(layer: &str) -> Vec<(String, String)> {
    let entries = walkdir::WalkDir::new(in_repository(&format!("src/{layer}"))).into_iter();
    let read = |path: &std::path::Path| {
        Some((path.display().to_string(), std::fs::read_to_string(path).ok()?))
    };
    let files: Vec<_> = entries.flatten().filter_map(|entry| read(entry.path())).collect();
    assert!(!files.is_empty(), "{layer} has no files");
    files
}

#[test]
fn imports_point_down() {
    for (level, layer) in LAYERS.iter().enumerate() {
        for (path, source) in files(layer) {
            assert!(!source.contains("crate::{"), "{path} hides its imports in braces");
            for above in &LAYERS[..level] {
                let ways_up = [format!("crate::{above}"), format!("super::super::{above}")];
                assert!(ways_up.iter().all(|way| !source.contains(way)), "{path} imports {above}");
            }
        }
    }
}

#[test]
fn every_folder_of_the_source_is_a_layer() {
    for entry in std::fs::read_dir(in_repository("src")).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        assert!(LAYERS.contains(&name.as_str()) || name == "lib.rs" || name == "main.rs", "{name}");
    }
}

#[test]
fn lua_and_yaml_each_have_one_home() {
    for (library, home) in [("mlua::", "script"), ("serde_yaml::", "store")] {
        for (path, source) in LAYERS.into_iter().filter(|layer| *layer != home).flat_map(files) {
            assert!(!source.contains(library), "{path} uses {library}");
        }
    }
}

#[test]
fn the_engine_does_no_input_or_output() {
    for (path, source) in ["engine", "model"].into_iter().flat_map(files) {
        for outside in ["std::fs", "std::io", "std::env", "std::time", "crate::store", "println!"] {
            assert!(!source.contains(outside), "{path} uses {outside}");
        }
    }
}
