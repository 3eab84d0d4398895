//! `extends`, `exclude`, and overrides of the classic.

use serde_json::json;

use super::{faults, met, values};
use crate::sandpit::Sandpit;

const BASE: &str = "
register.stat { id = 'luck', start = 3 }
register.encounter { id = 'coin', run = function(player) player:add_money(1) end }
register.action { id = 'wave', key = 'wave', label = 'Wave', run = function() end }
register.on('start', function() print('base starts') end, { id = 'greeting' })
register.on('step', function(_, e) e.id = 'coin' end)";

/// The hall `annex`, with these fields, in a pack that loads before `base`.
fn annex(fields: &str, more: &str) -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--mods", "annex,base"]);
    sandpit.pack("base", BASE);
    sandpit.pack(
        "annex",
        &format!("register.hall {{ id = 'annex', extends = 'hall', {fields} }}\n{more}"),
    );
    sandpit
}

#[test]
fn a_hall_meets_all_that_the_one_it_extends_has_and_that_comes_first() {
    let sandpit = annex("words = { step = 'On you go.' }, step_cost = { grit = -1 }", "
      register.stat { id = 'grit', hall = 'annex', start = 5 }
      register.action { id = 'pray', hall = { 'annex', 'hall' }, key = 'pray', label = 'Pray', say = 'Amen.' }
      register.on('start', function() print('annex starts') end, { hall = 'annex' })");
    let mut game = sandpit.converse(&["play", "annex"]);
    assert!(game.turn.text().starts_with("Shelby Center and Dragons (normal)"));
    assert!(game.turn.text().ends_with("base starts\nannex starts"));
    assert_eq!(
        game.prompt().unwrap()["keys"],
        json!(["move", "read", "search", "pray", "view", "quit", "wave"])
    );
    let time = game.turn.last("stats")["time"].as_i64().unwrap();
    let turn = game.send("1");
    assert!(turn.text().starts_with("On you go."));
    assert_eq!(met(turn), ["base:coin"]);
    let keys: Vec<_> = values(turn).as_object().unwrap().keys().collect();
    assert_eq!(keys, ["intelligence", "time", "money", "base:luck", "annex:grit"]);
    assert_eq!((&values(turn)["time"], &values(turn)["annex:grit"]), (&json!(time - 1), &json!(4)));
    assert!(game.send("quit").text().contains("Your advisor"));

    sandpit.run(&["play", "annex", "--variant", "easy"], "").exits(2).complains("no variant");
    let classic = sandpit.converse(&["play"]);
    assert!(
        values(&classic.turn).get("annex:grit").is_none() && !classic.turn.text().contains("annex")
    );
}

#[test]
fn what_is_excluded_is_neither_drawn_forced_offered_nor_told() {
    let sandpit = annex("exclude = { 'base:coin', 'base:greeting', 'hall:read' }", "");
    let mut game = sandpit.converse(&["play", "annex"]);
    assert!(!game.turn.text().contains("base starts"));
    assert_eq!(game.prompt().unwrap()["keys"], json!(["move", "search", "view", "quit", "wave"]));
    let turn = game.send("1");
    assert!(turn.text().contains("The hall is empty.") && faults(turn).is_empty());
}

#[test]
fn an_excluded_pack_takes_its_stats_with_it_from_every_descendant() {
    let sandpit = annex("exclude = { 'base' }", "register.hall { id = 'wing', extends = 'annex' }");
    let mut game = sandpit.converse(&["play", "wing"]);
    assert_eq!(values(&game.turn).as_object().unwrap().len(), 3);
    assert_eq!(met(game.send("1")), [""; 0]);
}

#[test]
fn overrides_edit_the_classic_and_reach_what_extends_it() {
    let sandpit = annex("", "
      register.override('hall:hall', function(def)
        local score = def.score
        def.steps, def.step_cost = 1, { time = -4 }
        def.score = function(player) return -score(player) end
      end)
      register.override('hall:time', function(def) def.name, def.start = 'sand', 20 end)
      register.override('hall:read', function(def) def.effects = { ['base:luck'] = 2 } end)
      register.override('hall:search', function(def) def.run = function() print('Nothing.') end end)");
    for hall in ["hall", "annex"] {
        let mut game = sandpit.converse(&["play", hall]);
        assert_eq!(
            game.send("read").text(),
            "You work through a stack of papers.\nYou gain 2 luck (now 5)."
        );
        assert_eq!(game.send("search").text(), "Nothing.");
        let turn = game.send("move");
        assert!(turn.text().contains("You lose 4 sand (now 16)."));
        assert!(turn.last("end")["score"].as_i64() < Some(0));
    }
}

#[test]
fn an_actions_effects_are_made_in_order_and_outlast_a_faulty_handler() {
    let sandpit = Sandpit::short_hall(
        "
      register.action { id = 'a', key = 'go', effects = { { money = 2 }, { intelligence = -1 } },
        label = function(player) return 'Spend ' .. player:intelligence() end }
      register.on('change', function(_, e) assert(e.stat == 'money') end)",
    );
    let mut game = sandpit.converse(&["play"]);
    assert_eq!(game.prompt().unwrap()["labels"][5], "Spend 10");
    let turn = game.send("go");
    assert_eq!(turn.text(), "You gain $2.00 (now $12.00).\nYou lose 1 intelligence (now 9).");
    assert!(faults(turn).contains("assertion failed"));
    assert_eq!(game.prompt().unwrap()["labels"][5], "Spend 9");
}

#[test]
fn campus_can_be_had_without_its_dragon() {
    let sandpit = Sandpit::new();
    sandpit.pack(
        "annex",
        "register.hall { id = 'annex', extends = 'hall', steps = 1,
      exclude = { 'campus:dragon', 'campus:dragon_news', 'campus:dragon_waits' } }",
    );
    let walk = |hall| {
        sandpit
            .run(&["play", hall, "--seed", "1"], "Ann\n1\n1\n")
            .exits(0)
            .says("What do you study?")
    };
    walk("annex").never_says("ragon of").never_says("a dragon");
    walk("hall").says("a dragon");
}
