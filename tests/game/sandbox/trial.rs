//! Plays small packs through `--json`, and reads the faults that they cause.

use crate::sandpit::{Conversation, Events, Sandpit};

/// Fixed stats, so that tests can name them.
const HALL: &str = "hall: { intelligence: [20, 20], time: [50, 50], money: [10, 10] }";

/// A sandpit with these packs, each an id and its one script.
pub fn install(packs: &[(&str, &str)]) -> Sandpit {
    let pit = Sandpit::new();
    pit.config(HALL);
    for (id, script) in packs {
        pit.pack(id, script);
    }
    pit
}

/// Starts `game` with every installed pack, and no bundled one.
#[track_caller]
pub fn start(pit: &Sandpit, game: &str) -> Conversation {
    pit.converse(&["play", game, "--seed", "1", "--mods", &pit.list("home/mods").join(",")])
}

/// A script whose one encounter, `e`, runs `body`, which begins on line 2.
pub fn encounter(body: &str) -> String {
    format!("register.encounter {{ id = 'e', run = function(player)\n{body}\nend }}\n")
}

/// A script with a board, `b`, that counts its moves. `fields` replace its own.
pub fn board(fields: &str) -> String {
    format!(
        "local board = {{ id = 'b', title = 'B', rules = 'Count.',
           setup = function() return {{ n = 0 }} end,
           move = function(state) state.n = state.n + 1 end,
           view = function(state) return {{ 'n=' .. tostring(state.n) }} end,
           outcome = function() end }}
         for name, value in pairs {{ {fields} }} do board[name] = value end
         register.board(board)\n"
    )
}

/// The messages of the faults, a line each.
pub fn faults(turn: &Events) -> String {
    let messages = turn.all("fault").into_iter().filter_map(|fault| fault["message"].as_str());
    messages.collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "expected {wanted:?} in:\n{text:.2000}");
}

/// Opens the hall and takes a step, after which the hall's menu must be back. Gives all events.
#[track_caller]
pub fn one_step(pit: &Sandpit) -> (Conversation, Events) {
    let mut game = start(pit, "hall");
    let mut events = game.turn.clone();
    events.0.extend(game.send("move").0.clone());
    assert_eq!(events.last("prompt")["kind"], "hall", "play goes on after {}", faults(&events));
    (game, events)
}

/// The faults of loading `script` as the pack `p` and taking a step.
#[track_caller]
pub fn faults_of(script: &str) -> String {
    faults(&one_step(&install(&[("p", script)])).1)
}

/// Checks that each script, made by `wrap`, faults with the words beside it. Reports all misses.
#[track_caller]
pub fn assert_faults(wrap: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let miss = |(code, wanted): &(&str, &str)| {
        let got = faults_of(&wrap(code));
        (!got.contains(wanted)).then(|| format!("{code:.200}\n  wanted {wanted}\n  got {got:.400}"))
    };
    let misses: Vec<String> = cases.iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

/// Only Linux tells a process's peak; elsewhere the tests check the errors alone.
#[track_caller]
pub fn assert_small(game: &Conversation) {
    const MOST_KILOBYTES: usize = 256 * 1024;
    if cfg!(target_os = "linux") {
        let peak = figure(game, "status", "VmHWM:");
        assert!(peak < MOST_KILOBYTES, "the peak was {peak} KB");
    }
}

/// The number after `label` in one of the files that Linux keeps about a process.
pub fn figure(game: &Conversation, file: &str, label: &str) -> usize {
    figure_of(game.process_id(), file, label)
}

pub fn figure_of(process: u32, file: &str, label: &str) -> usize {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    text.split(label).nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

/// The seeds of a random test: `quick` of them, or as many as `SHELBY_ROUNDS` says.
pub fn seeds(quick: u64) -> std::ops::Range<u64> {
    0..std::env::var("SHELBY_ROUNDS").map_or(quick, |rounds| rounds.parse().unwrap())
}
