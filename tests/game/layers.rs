//! The shape of the source: imports point down, and only `script` knows Lua.

use std::collections::{BTreeMap, BTreeSet};

use crate::sandpit::in_repository;

const LAYERS: [&str; 11] =
    ["cli", "web", "ui", "session", "lab", "engine", "script", "packs", "store", "solver", "model"];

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

/// For each module of a layer, as `engine::forms::hall`, the modules of that layer that it uses.
fn imports(layer: &str) -> BTreeMap<String, BTreeSet<String>> {
    let module = |path: &str| {
        let path = path.strip_prefix(&in_repository("src/")).unwrap().replace('\\', "/");
        path.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::")
    };
    let sources: BTreeMap<_, _> =
        files(layer).into_iter().map(|(path, source)| (module(&path), source)).collect();
    let used_by = |(name, source): (&String, &String)| {
        let parent = name.rsplit_once("::").map_or("", |(parent, _)| parent);
        let mut used = BTreeSet::new();
        for statement in source.split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next()) {
            let statement = statement.replacen("super", parent, 1).replacen("crate::", "", 1);
            let (stem, leaves) = statement.split_once('{').unwrap_or((&statement, ""));
            for leaf in leaves.split(',') {
                let path = format!("{stem}{}::", leaf.trim_matches([' ', '\n', '}']));
                let holds = |module: &&String| path.starts_with(&format!("{module}::"));
                used.extend(sources.keys().rfind(holds).cloned());
            }
        }
        (name.clone(), used)
    };
    sources.iter().map(used_by).collect()
}

/// The modules that use themselves by way of others.
fn in_circles(layer: &str) -> Vec<String> {
    let imports = imports(layer);
    let reaches_itself = |start: &&String| {
        let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(&imports[*start]));
        while let Some(module) = next.pop() {
            if seen.insert(module) {
                next.extend(&imports[module]);
            }
        }
        seen.contains(start)
    };
    imports.keys().filter(reaches_itself).cloned().collect()
}

#[test]
fn session_engine_and_script_have_no_circle_of_imports() {
    assert_eq!(["session", "engine", "script"].map(in_circles).concat(), [""; 0]);
}
