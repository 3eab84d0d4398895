//! Saves whose packs have changed.

use serde_json::json;

use super::play;
use crate::sandpit::{Events, Sandpit, in_repository};

fn release(sandpit: &Sandpit, manifest: &str, script: &str) {
    sandpit.write("home/mods/mine/pack.yaml", manifest).pack("mine", script);
}

fn load(sandpit: &Sandpit, input: &str) -> Events {
    play(sandpit, &["load", "x", "--json"], input).events()
}

fn kit(item: &str, stat: &str, entry: &str, award: &str) -> String {
    format!(
        "register.item {{ id = '{item}' }} register.stat {{ id = '{stat}', start = 1 }}
         register.achievement {{ id = '{award}', title = 'Prize' }}
         register.encounter {{ id = '{entry}', weight = 0, run = function() ui.say('Booked.') end }}
         register.on('start', function(player)
           player:give('{item}', 2) player:add('{stat}', 6) hall.book('{entry}', 1)
           require('shelby:profile').award('{award}')
         end)"
    )
}

#[test]
fn renamed_ids_carry_over_through_several_versions() {
    let sandpit = Sandpit::short_hall("");
    release(&sandpit, "version: 1", &kit("cap", "luck", "call", "cup"));
    play(&sandpit, &["play"], "/save x\n1\n1\n1\n");
    let renamed =
        "version: 3\nrenamed: { cap: bonnet, bonnet: hat, luck: fate, call: visit, cup: medal }";
    release(&sandpit, renamed, &kit("hat", "fate", "visit", "medal"));
    let events = load(&sandpit, "1\n");
    assert!(events.text().contains("\"mine\" has changed from 1.0.0 to 3.0.0"));
    let stats = events.last("stats");
    assert_eq!(
        (&stats["items"][0]["id"], &stats["items"][0]["count"]),
        (&json!("mine:hat"), &json!(2))
    );
    assert_eq!(stats["values"]["mine:fate"], 7);
    assert_eq!(events.last("encounter")["id"], "mine:visit");
    play(&sandpit, &["play"], "1\n1\n1\n").never_says("Achievement");
    play(&sandpit, &["profile"], "").says("1 of 1 earned").never_says("cup");
}

#[test]
fn an_item_that_is_gone_is_named_and_kept_until_it_returns() {
    let sandpit = Sandpit::short_hall(&kit("cap", "luck", "call", "cup"));
    play(&sandpit, &["play"], "/save x\n");
    sandpit.pack("mine", "");
    assert!(load(&sandpit, "1\n/save x\n").text().contains("\"mine:cap\""));
    sandpit.pack("mine", &kit("cap", "luck", "call", "cup"));
    assert_eq!(load(&sandpit, "").last("stats")["items"][0]["count"], 2);
}

#[test]
fn upgrade_runs_once_for_each_change_of_version_and_again_after_a_fault() {
    let handler = |body: &str| {
        format!("register.on('upgrade', function(player, e) player:add_time(1) {body} end)")
    };
    let say = handler("ui.say(e.from .. ' to ' .. e.to)");
    let sandpit = Sandpit::short_hall("");
    release(&sandpit, "version: 1", &say);
    play(&sandpit, &["play"], "/save x\n");
    assert_eq!(load(&sandpit, "").last("stats")["time"], 10);

    release(&sandpit, "version: 2", &handler("error('slip')"));
    let events = load(&sandpit, "/save x\n");
    assert_eq!((events.all("fault").len(), &events.last("stats")["time"]), (1, &json!(10)));

    release(&sandpit, "version: 2.0.1", &say);
    let events =
        play(&sandpit, &["load", "x", "--json", "--record=r.yaml"], "/save x\n1\n").events();
    assert!(events.text().contains("1.0.0 to 2.0.1"));
    assert_eq!(load(&sandpit, "").last("stats")["time"], 11);
    play(&sandpit, &["replay", "r.yaml"], "").says("The replay matches").never_says("1.0.0 to");
}

fn on_upgrade(body: &str) -> String {
    format!("register.on('upgrade', function(player) {body} end)\n")
}

/// The stat `gold`, with `fields`.
fn gold(fields: &str) -> String {
    format!("register.stat {{ id = 'gold', {fields} }}\n")
}

/// An upgrade that sets `gold` to `formula` of its `old` value.
fn convert(formula: &str) -> String {
    on_upgrade(&format!(
        "local old = player:get('gold') ui.say('Had ' .. old) player:add('gold', {formula} - old)"
    ))
}

/// A sandpit with the save `x`, made with version 1 of `script`.
fn saved_with(script: &str) -> Sandpit {
    let sandpit = Sandpit::short_hall("");
    release(&sandpit, "version: 1", script);
    play(&sandpit, &["play"], "/save x\n");
    sandpit
}

fn gold_in(events: &Events) -> Option<f64> {
    assert_eq!(events.last("prompt")["kind"], "hall", "the player is alive");
    events.last("stats")["values"]["mine:gold"].as_f64()
}

#[test]
fn a_packs_upgrade_is_all_or_nothing() {
    let (stat, good) = (gold("start = 500"), convert("old * 10"));
    let bad = on_upgrade("error('slip')");
    for handlers in [good.clone() + &bad, bad + &good] {
        let sandpit = saved_with(&stat);
        release(&sandpit, "version: 2", &(stat.clone() + &handlers));
        // The first load faults, and the later ones find the handler barred.
        for faults in [1, 0, 0] {
            let events = load(&sandpit, "/save x\n");
            assert_eq!((gold_in(&events), events.all("fault").len()), (Some(500.0), faults));
            assert!(!events.text().contains("Had"), "{}", events.text());
        }
        release(&sandpit, "version: 2", &(stat.clone() + &good + &on_upgrade("")));
        for _ in 0..2 {
            assert_eq!(gold_in(&load(&sandpit, "/save x\n")), Some(5_000.0));
        }
    }
}

#[test]
fn an_upgrade_is_made_once_without_an_items_handler_that_faults_in_it() {
    let kit = gold("start = 500")
        + "register.item { id = 'purse', on = { change = function() error('torn') end } }
           register.on('start', function(player) player:give('purse') end)";
    let sandpit = saved_with(&kit);
    release(
        &sandpit,
        "version: 2",
        &(kit + &on_upgrade("storage.n = (storage.n or 0) + 1") + &convert("old + storage.n")),
    );
    for _ in 0..2 {
        assert_eq!(gold_in(&load(&sandpit, "/save x\n")), Some(501.0));
    }
}

/// A stat before and after, how the upgrade converts it, and its value before and after.
const RESCALED: [(&str, &str, &str, f64, f64); 5] = [
    ("start = 150, max = 200", "start = 5, max = 10", "math.floor(old / 20)", 150.0, 7.0),
    ("start = 150, max = 200", "start = 5, max = 10, fatal = 'max'", "old / 30", 150.0, 5.0),
    ("start = 15", "start = 150, min = 100", "old + 100", 15.0, 115.0),
    ("start = 1.25, decimals = 2", "start = 100", "old * 100", 1.25, 125.0),
    ("start = 15, max = 200", "start = 5, max = 10", "math.floor(old / 20)", 15.0, 1.0),
];

#[test]
fn a_stats_new_bounds_apply_after_the_upgrade_and_kill_nobody() {
    for (before, after, formula, old, new) in RESCALED {
        let sandpit = saved_with(&gold(before));
        release(&sandpit, "version: 2", &(gold(after) + &convert(formula)));
        let events = load(&sandpit, "");
        assert!(events.text().contains(&format!("Had {old}")), "{}", events.text());
        assert_eq!(gold_in(&events), Some(new), "{after}");
    }
    let sandpit = saved_with(&gold("start = 150"));
    release(&sandpit, "version: 2", &gold("start = 5, max = 10"));
    assert_eq!(gold_in(&load(&sandpit, "")), Some(10.0));
}

#[test]
fn a_stat_keeps_its_old_value_while_its_upgrade_is_put_off() {
    for (before, after, formula, old, new) in RESCALED {
        let sandpit = saved_with(&gold(before));
        release(&sandpit, "version: 2", &(gold(after) + &on_upgrade("error('slip')")));
        for _ in 0..2 {
            let args = ["load", "x", "--json", "--record=r.yaml"];
            assert_eq!(gold_in(&play(&sandpit, &args, "1\n/save x\n").events()), Some(old));
            play(&sandpit, &["replay", "r.yaml"], "").says("The replay matches");
        }
        release(&sandpit, "version: 2", &(gold(after) + &convert(formula)));
        assert_eq!(gold_in(&load(&sandpit, "")), Some(new), "{after}");
    }
}

#[test]
fn upgrade_is_told_of_no_version_by_a_format_1_save() {
    let sandpit = Sandpit::new().with_flags(&["--mods=corridor"]);
    let original = std::fs::read_to_string(in_repository("tests/packs/corridor/hall.lua")).unwrap();
    sandpit.pack(
        "corridor",
        &(original
            + "register.on('upgrade', function(_, e) ui.say('From ' .. tostring(e.from)) end)"),
    );
    sandpit.write(
        "home/saves/x.yaml",
        std::fs::read(in_repository("tests/formats/1/save.yaml")).unwrap(),
    );
    assert!(load(&sandpit, "").text().contains("From nil"));
}

#[test]
fn a_bar_stands_until_its_pack_has_changed() {
    let script =
        |body: &str| format!("register.encounter {{ id = 'it', run = function() {body} end }}");
    let sandpit = Sandpit::short_hall(&script("error('bug')"));
    play(&sandpit, &["play"], "1\n/save x\n");
    assert!(load(&sandpit, "1\n").all("encounter").is_empty());
    sandpit.pack("mine", &script("ui.say('Mended.')"));
    assert!(load(&sandpit, "1\n").text().contains("Mended."));
}

#[test]
fn a_save_opens_with_the_mods_that_it_began_with_unless_given_others() {
    let sandpit = Sandpit::new();
    sandpit
        .pack("mine", "register.encounter { id = 'it', run = function() ui.confirm('Mine?') end }");
    play(&sandpit, &["play", "--mods=mine"], "1\n/save x\n");
    let events = load(&sandpit, "y\n1\n");
    assert_eq!(events.all("prompt")[0]["text"], "Mine?");
    assert!(!events.text().contains("Since this was saved"));
    play(&sandpit, &[], "load x\n").says("Mine?");
    play(&sandpit, &["load", "x", "--mods=core"], "")
        .says("\"core\" is new")
        .says("\"mine\" is gone");
}
