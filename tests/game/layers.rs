//! The shape of the source: imports and calls point down, and only `script` knows Lua.

use std::collections::{BTreeMap, BTreeSet};

use crate::sandpit::in_repository;

const LAYERS: [&str; 10] =
    ["cli", "fronts", "app", "lab", "engine", "script", "packs", "store", "solver", "model"];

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

/// Fails if one of `words` is in the code of `layer`.
fn assert_lacks(layer: &str, words: &[&str]) {
    for (module, code) in modules(layer) {
        for word in words {
            assert!(!code.contains(word), "{module} uses {word}");
        }
    }
}

#[test]
fn no_layer_from_the_app_down_starts_a_thread() {
    let ways = ["spawn(", "spawn_scoped(", "thread::scope", "thread::Builder"];
    for layer in LAYERS.into_iter().skip_while(|layer| *layer != "app") {
        assert_lacks(layer, &ways);
    }
}

#[test]
fn no_layer_from_the_app_down_prints_or_reads_input() {
    let ways = ["print!", "println!", "dbg!", "stdin", "stdout", "stderr"];
    for layer in LAYERS.into_iter().skip_while(|layer| *layer != "app") {
        assert_lacks(layer, &ways);
    }
}

/// `store` does, while another process holds a file.
#[test]
fn the_app_never_sleeps() {
    for layer in LAYERS.into_iter().skip_while(|layer| *layer != "app") {
        if layer != "store" {
            assert_lacks(layer, &["sleep(", "sleep_until(", "park("]);
        }
    }
}

/// The code of each module of a layer, without tests or comments, by a name such as `engine::log`.
fn modules(layer: &str) -> BTreeMap<String, String> {
    let module = |(path, source): (String, String)| {
        let path = path.strip_prefix(&in_repository("src/")).unwrap().replace('\\', "/");
        let name = path.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::");
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        let lines = lines.filter(|line| !line.trim_start().starts_with("//"));
        (name, lines.flat_map(|line| ["\n", line]).collect())
    };
    files(layer).into_iter().map(module).filter(|(name, _)| !name.contains("::tests")).collect()
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn first_name(code: &str) -> &str {
    code.split(|c| !is_in_a_name(c)).next().unwrap()
}

/// The name after each `keyword`.
fn declared<'a>(code: &'a str, keyword: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(keyword).skip(1).map(first_name)
}

fn declares_type(code: &str, name: &str) -> bool {
    declared(code, "struct ").chain(declared(code, "enum ")).any(|it| it == name)
}

/// The type and the body of each `impl` block whose methods can be called with no `use`. A trait
/// has to be imported, except for `Display`.
fn impl_blocks(code: &str) -> impl Iterator<Item = (&str, &str)> {
    code.split("\nimpl").skip(1).filter_map(|block| {
        let (heading, body) = block.split("\n}").next()?.split_once('{')?;
        let subject = match heading.split_once(" for ") {
            Some((implemented, subject)) => implemented.ends_with("Display").then_some(subject)?,
            None if heading.starts_with('<') => heading.split_once("> ")?.1,
            None => heading,
        };
        Some((first_name(subject.trim().rsplit("::").next()?), body))
    })
}

/// Otherwise a lower layer could call such a method, with no import to show for it.
#[test]
fn no_layer_adds_a_method_to_a_type_of_another() {
    for layer in LAYERS {
        let modules = modules(layer);
        for (module, code) in &modules {
            for (subject, _) in impl_blocks(code) {
                let is_own = modules.values().any(|code| declares_type(code, subject));
                assert!(is_own, "{module} adds methods to {subject}");
            }
        }
    }
}

/// The modules among `modules` that the module `name` imports.
fn imported<'a>(name: &str, modules: &'a BTreeMap<String, String>) -> BTreeSet<&'a String> {
    let parent = name.rsplit_once("::").map_or("", |(parent, _)| parent);
    let mut used = BTreeSet::new();
    for statement in modules[name].split("\nuse ").skip(1).filter_map(|it| it.split(';').next()) {
        let statement = statement.replacen("super", parent, 1).replacen("crate::", "", 1);
        let (stem, leaves) = statement.split_once('{').unwrap_or((&statement, ""));
        for leaf in leaves.split(',') {
            let path = format!("{stem}{}::", leaf.trim_matches([' ', '\n', '}']));
            used.extend(modules.keys().rfind(|module| path.starts_with(&format!("{module}::"))));
        }
    }
    used
}

/// Whether `code` calls the `method` of the type `subject`. Text doesn't tell a receiver's type, so
/// the receiver must be `self` or be named after the type, unless the method's name `is_telling`.
fn calls(code: &str, subject: &str, method: &str, is_telling: bool) -> bool {
    let is_call = |code: &str, is_receiver: &dyn Fn(&str) -> bool| {
        code.match_indices(method).any(|(at, _)| {
            let (before, after) = (&code[..at], &code[at + method.len()..]);
            let receiver = match before.strip_suffix('.') {
                Some(receiver) => after.starts_with(['(', ':']).then_some(receiver),
                None => before.strip_suffix("::").filter(|_| !after.starts_with(is_in_a_name)),
            };
            receiver.is_some_and(|it| is_receiver(&last_name(it).to_lowercase()))
        })
    };
    let mut own_blocks = impl_blocks(code).filter(|(own, _)| *own == subject);
    is_call(code, &|receiver| is_telling || receiver.ends_with(&subject.to_lowercase()))
        || own_blocks.any(|(_, body)| is_call(body, &|receiver| receiver == "self"))
}

/// The name that an expression ends in, as `host` of `self.host` or `vm` of `engine.vm()`.
fn last_name(code: &str) -> &str {
    code.trim_end().trim_end_matches(['(', ')', '?']).rsplit(|c| !is_in_a_name(c)).next().unwrap()
}

/// For each module, the others that it imports, or whose methods it calls although they belong to
/// a type that is declared elsewhere.
fn uses(modules: &BTreeMap<String, String>) -> BTreeMap<&String, BTreeSet<&String>> {
    let everything: String = LAYERS.into_iter().flat_map(files).map(|(_, code)| code).collect();
    let functions: Vec<&str> = declared(&everything, "fn ").collect();
    let mut uses: BTreeMap<_, _> = modules.keys().map(|it| (it, imported(it, modules))).collect();
    for (home, code) in modules {
        for (subject, body) in impl_blocks(code).filter(|(it, _)| !declares_type(code, it)) {
            let public = body.split("\n    pub").skip(1);
            for method in public.filter_map(|item| declared(item, "fn ").next()) {
                // A name of one word may well be a library's too.
                let is_telling = method.contains('_')
                    && functions.iter().filter(|other| **other == method).count() < 2;
                for (caller, used) in uses.iter_mut().filter(|(caller, _)| **caller != home) {
                    if calls(&modules[*caller], subject, method, is_telling) {
                        used.insert(home);
                    }
                }
            }
        }
    }
    uses
}

/// The modules that use themselves by way of others.
fn in_circles(modules: &BTreeMap<String, String>) -> Vec<String> {
    let uses = uses(modules);
    let reaches_itself = |start: &&String| {
        let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(&uses[start]));
        while let Some(module) = next.pop() {
            if seen.insert(module) {
                next.extend(&uses[module]);
            }
        }
        seen.contains(start)
    };
    modules.keys().filter(reaches_itself).cloned().collect()
}

#[test]
fn app_and_script_have_no_circle_of_imports_or_calls() {
    assert_eq!(["app", "script"].map(|layer| in_circles(&modules(layer))).concat(), [""; 0]);
}

/// A script may start an entry or a game, or wait at a prompt where `/lua` starts another script.
#[test]
fn the_engines_only_circle_is_scripts_starting_scripts() {
    let circle = [
        "asking",
        "console",
        "entry",
        "forms::arcade",
        "forms::board",
        "forms::story",
        "run_script",
    ];
    assert_eq!(in_circles(&modules("engine")), circle.map(|module| format!("engine::{module}")));
}

#[test]
fn a_circle_that_only_a_method_call_closes_is_seen() {
    let door = "\nuse super::hall::Hall;\nimpl Hall {\n    pub fn shut(&self) {}\n    pub fn bar_door(&self) {}\n}";
    let is_circle = |call: &str| {
        let hall = format!("\nstruct Hall;\nimpl Hall {{\n    fn walk(&self) {{ {call} }}\n}}");
        let modules = [("game::door".into(), door.into()), ("game::hall".into(), hall)];
        !in_circles(&modules.into()).is_empty()
    };
    for call in ["self.shut()", "run.hall()?\n.shut()", "all.map(Hall::shut)", "it.bar_door()"] {
        assert!(is_circle(call), "{call}");
    }
    for other in ["file.shut()", "self.shutter()", "self.shut"] {
        assert!(!is_circle(other), "{other}");
    }
}
