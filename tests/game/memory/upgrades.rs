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
