//! Installing packs, and `shelby mods`.

use serde_json::json;

use crate::sandpit::{Ran, Sandpit};

fn greeting(text: &str) -> String {
    format!("register.on('start', function() ui.say('{text}') end)")
}

fn start(sandpit: &Sandpit, packs: &str) -> Ran {
    sandpit.run(&["play", "--name", "Ann", "--mods", packs], "").exits(0)
}

#[test]
fn a_file_or_folder_dropped_into_mods_is_enough() {
    let mut sandpit = Sandpit::new();
    sandpit.write("work/mods/hello.lua", greeting("Hello!"));
    sandpit.write("work/mods/cave/any.lua", greeting("Drip."));
    sandpit.run(&["mods", "list"], "").says("bundled").never_says("hello");
    sandpit.unset_env("SHELBY_HOME");
    sandpit.set_env("APPDATA", sandpit.path("user"));
    start(&sandpit, "hello,cave").says("Hello!").says("Drip.");
}

#[test]
fn a_download_unzipped_too_deep_loads_without_its_litter() {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/cave-main/cave/pack.yaml", "name: Cave");
    sandpit.write("home/mods/cave-main/cave/init.lua", greeting("Drip."));
    for litter in ["__MACOSX/cave/x.lua", "cave/._x.lua", "cave/.git/x.lua", "cave/init.lua~"] {
        sandpit.write(&format!("home/mods/cave-main/{litter}"), "error('litter')");
    }
    start(&sandpit, "cave").says("Drip.").never_says("litter");
}

#[test]
fn require_ignores_case_on_every_system() {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/cave/lib/Dice.lua", "return {}");
    let script = "assert(require('lib.dice') == require('lib.DICE'))";
    start(sandpit.pack("cave", &format!("{script} {}", greeting("Same."))), "cave").says("Same.");
}

#[test]
fn dependencies_decide_the_load_order() {
    let sandpit = Sandpit::new();
    sandpit.pack("a", &greeting("Second.")).write("home/mods/a/pack.yaml", "depends: [z]");
    start(sandpit.pack("z", &greeting("First.")), "a").says("First.\nSecond.");
}

#[test]
fn a_pack_that_cannot_load_is_named_once_and_the_rest_play() {
    let weighing = |w| format!("register.encounter {{ id = 'x', weight = {w}, run = print }}\n");
    for (manifest, script, why) in [
        ("depends: [gone]", "", "needs gone, which is missing"),
        ("depends: [asleep]", "", "needs asleep, which is disabled"),
        ("depends: { good: '>=9' }", "", "needs good >=9"),
        ("depends: [bad]", "", "circular"),
        ("api: 99", "", "needs api 99"),
        ("", &weighing("1").repeat(2), "duplicate id"),
        ("", &weighing("-1"), "can't be negative"),
        ("", &weighing("0/0"), "NaN"),
    ] {
        let sandpit = Sandpit::new();
        sandpit.pack("good", "").pack("asleep", "").config("packs: { asleep: off }");
        sandpit.pack("bad", script).write("home/mods/bad/pack.yaml", manifest);
        sandpit.run(&["mods", "list"], "").exits(0).says(why);
        let ran = sandpit.run(&[], "Ann\n1\n").exits(0).says("seed ");
        assert_eq!(ran.stdout.matches(why).count(), 1, "{}", ran.stdout);
    }
}

#[test]
fn odds_give_each_chance_and_mark_those_that_depend_on_the_player() {
    let sandpit = Sandpit::short_hall(
        "register.encounter { id = 'fixed', weight = 3, run = print }
         register.encounter { id = 'moody', weight = function() return 1 end, run = print }",
    );
    let ran = sandpit.run(&["mods", "odds"], "").exits(0).says("75.00%\n");
    ran.says("25.00%  * depends on the player");
    sandpit.run(&["mods", "info", "mine"], "").exits(0).says("mods").says("mine:fixed");
}

#[test]
fn disabling_and_enabling_edit_the_config_and_keep_its_comments() {
    let sandpit = Sandpit::new();
    let config = "# Mine.\npacks:\n  cave: true # damp\nhall: { steps: 5 } # short\n";
    sandpit.pack("cave", "").config(config);
    sandpit.run(&["mods", "disable", "Cave"], "").exits(0);
    assert_eq!(sandpit.read("home/config.yaml"), config.replace("true", "false"));
    sandpit.run(&["mods", "info", "cave"], "").says("disabled in the config");
    sandpit.run(&["mods", "enable", "cave"], "").exits(0);
    sandpit.run(&["mods", "disable", "caev"], "").exits(2).complains("did you mean \"cave\"");
    assert_eq!(sandpit.read("home/config.yaml"), config);
}

#[test]
fn odds_leave_out_an_entry_that_an_ordinary_player_cannot_meet() {
    let sandpit = Sandpit::short_hall(
        "register.encounter { id = 'usual', run = print }
         register.encounter { id = 'rescue', weight = 99, run = print,
           when = function(player) return player:time() < 2 end }",
    );
    sandpit.run(&["mods", "odds"], "").exits(0).says("100.00%\n").says("0.00%  * depends");
}

#[test]
fn enabling_disabling_and_creating_say_what_they_did_in_json() {
    let sandpit = Sandpit::new().with_flags(&["--json"]);
    let run = |verb| sandpit.run(&["mods", verb, "cave"], "").exits(0).json();
    let (folder, config) =
        (sandpit.path("home").join("mods").join("cave"), sandpit.path("home").join("config.yaml"));
    assert_eq!(run("new"), json!({ "id": "cave", "path": folder }));
    assert_eq!(run("disable"), json!({ "id": "cave", "enabled": false, "path": config }));
    assert_eq!(run("enable"), json!({ "id": "cave", "enabled": true, "path": config }));
}

#[test]
fn with_json_every_command_prints_only_json() {
    let sandpit = Sandpit::new().with_flags(&["--json"]);
    for command in [
        "config init",
        "config path",
        "config show",
        "mods new cave --mods-dir drafts",
        "mods pack drafts/cave",
        "mods install cave-0.1.0.zip",
        "mods update",
        "mods list",
        "mods info cave",
        "mods odds",
        "test",
        "check",
        "try cave:coffee_cart",
        "simulate --games 2",
        "play --name Ann --record walk.yaml",
        "replay walk.yaml",
        "load den",
        "scores",
        "profile",
        "profile reset --name Ann",
        "saves",
        "saves delete den",
        "mods remove cave",
    ] {
        let input = if command.starts_with("play") { "/save den\n" } else { "" };
        let ran = sandpit.run(&command.split(' ').collect::<Vec<_>>(), input).exits(0);
        assert!(!ran.events().0.is_empty(), "{command} prints nothing");
    }
}
