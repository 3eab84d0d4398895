//! The manual and the editor definitions, held to the real API and the real limits.

use std::collections::BTreeSet;

use super::trial::{encounter, faults, install, one_step, start};
use crate::sandpit::in_repository;

const NAMESPACES: [&str; 9] =
    ["register.", "ui.", "rng.", "hall.", "pack.", "search.", "player:", "canvas.", "picture:"];

fn read(path: &str) -> String {
    std::fs::read_to_string(in_repository(path)).unwrap().replace("\r\n", "\n")
}

/// The functions in `prefixes` that `text` names straight after `marker`.
fn functions_after(marker: &str, text: &str, prefixes: &[&str]) -> BTreeSet<String> {
    let name = |after: &str| {
        let name = after.split_once('(')?.0;
        let plain = name.chars().all(|c| c.is_ascii_lowercase() || "._:".contains(c));
        (plain && prefixes.iter().any(|prefix| name.starts_with(prefix))).then(|| name.to_owned())
    };
    text.split(marker).filter_map(name).collect()
}

/// The functions that a running pack finds, the canvas library's among them.
fn real_functions(prefixes: &[&str]) -> BTreeSet<String> {
    let body = "local canvas = require('shelby:canvas')
        local tables = { ['player:'] = player, ['canvas.'] = canvas }
        tables['picture:'] = getmetatable(canvas.new(1, 1))
        for _, name in ipairs { 'register', 'ui', 'rng', 'hall', 'pack', 'search' } do
          tables[name .. '.'] = _G[name]
        end
        for prefix, members in pairs(tables) do
          for name, member in pairs(members) do
            if type(member) == 'function' then print('|' .. prefix .. name .. '(') end
          end
        end";
    functions_after("|", &one_step(&install(&[("p", &encounter(body))])).1.text(), prefixes)
}

#[test]
fn the_manual_names_exactly_the_real_functions() {
    let (prefixes, manual) = (NAMESPACES, read("docs/api.md"));
    assert_eq!(functions_after("`", &manual, &prefixes), real_functions(&prefixes));
}

#[test]
fn the_editor_definitions_name_exactly_the_real_functions() {
    let mut prefixes = NAMESPACES.to_vec();
    // The canvas library is Lua, and carries its own annotations.
    prefixes.retain(|prefix| !["canvas.", "picture:"].contains(prefix));
    let types = read("scripts/types/shelby.lua").replace("Player:", "player:");
    assert_eq!(functions_after("\nfunction ", &types, &prefixes), real_functions(&prefixes));
}

#[test]
fn every_example_in_the_manual_loads_and_plays() {
    let manual = read("docs/api.md");
    let examples: Vec<&str> =
        manual.split("```lua\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let pit = install(&[("example", example)]);
        pit.write("home/mods/example/pack.yaml", "optional_depends: [core]");
        let is_game = example.contains("register.board") || example.contains("register.story");
        let first_id = example.split("id = \"").nth(1).and_then(|rest| rest.split('"').next());
        let mut game = start(&pit, first_id.filter(|_| is_game).unwrap_or("hall"));
        for _ in 0..12 {
            assert_eq!(faults(&game.turn), "", "in\n{example}");
            let Some(prompt) = game.prompt() else { break };
            let line = prompt["options"][0].as_str().unwrap_or("1").to_owned();
            game.send(line);
        }
    }
}

/// A constant's value, such as `512 * KB` or `1_000`, as the manual writes it.
fn figure(value: &str) -> String {
    match value.split_once(" * ") {
        Some((count, unit)) => format!("{count} {unit}"),
        None => value.trim_end_matches(".0").replace('_', ","),
    }
}

#[test]
fn the_table_of_limits_has_the_figures_in_the_code() {
    let (code, manual) = (read("src/model/limits.rs"), read("docs/limits.md"));
    let constant = |line: &str| {
        let (name, rest) = line.strip_prefix("pub const ")?.split_once(':')?;
        Some((name.to_owned(), figure(rest.split_once("= ")?.1.trim_end_matches(';'))))
    };
    let row = |line: &str| {
        let mut cells = line.strip_suffix("` |")?.rsplit(" | ");
        Some((cells.next()?.strip_prefix('`')?.to_owned(), cells.next()?.to_owned()))
    };
    let in_code: BTreeSet<_> = code.lines().filter_map(constant).collect();
    let in_manual: BTreeSet<_> = manual.lines().filter_map(row).collect();
    assert!(!in_code.is_empty());
    let differing: Vec<_> = in_code.symmetric_difference(&in_manual).collect();
    assert!(differing.is_empty(), "in only one of the two: {differing:?}");
}
