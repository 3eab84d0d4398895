//! `hall.draw`, `hall.about`, `hall.book` and `hall.mark`.

use serde_json::json;

use super::{board, faults, met, ship};
use crate::sandpit::Sandpit;

const THINGS: &str = "
local function add(id, fields)
  fields.id, fields.hall, fields.run = id, 'ship', function() print(id .. ' is played') end
  register.encounter(fields)
end
add('comet', { title = 'A comet', description = 'Icy.', tags = { 'cold' }, weight = 3 })
add('dust', {})
add('closed', { when = function() return false end })
add('first', { weight = 0 })
add('second', { weight = 0 })
register.encounter { id = 'elsewhere', run = print }
register.puzzle { id = 'riddle', hall = 'ship', question = '?', answers = { 1 } }
register.item { id = 'comet', hall = 'ship', name = 'Ice', kind = 'perk' }
register.item { id = 'rope', hall = 'ship' }
local function sorted(ids) table.sort(ids) return table.concat(ids, ' ') end
";

fn starting(body: &str) -> Sandpit {
    ship(&format!(
        "{THINGS} register.on('start', function(player) {body} end, {{ hall = 'ship' }})"
    ))
}

/// What a `start` handler prints.
fn printed(body: &str) -> String {
    let turn = board(&starting(body)).turn.clone();
    assert_eq!(faults(&turn), "");
    turn.text().split_once('\n').unwrap().1.into()
}

#[test]
fn a_draws_weight_cannot_change_what_it_is_shown() {
    let turn = board(&starting("hall.draw { weight = function(about) about.tags[1] = 'x' end }"))
        .turn
        .clone();
    assert!(faults(&turn).contains("may only look"), "{}", faults(&turn));
}

#[test]
fn a_draw_gives_different_open_ids_of_this_hall_and_plays_none() {
    for (options, expected) in [
        ("{ count = 9 }", "ship:comet ship:dust ship:riddle"),
        ("{ count = 9, kind = 'encounter' }", "ship:comet ship:dust"),
        ("{ count = 9, kind = 'puzzle' }", "ship:riddle"),
        ("{ count = 9, kind = 'perk' }", "ship:comet"),
        ("{ kind = 'item' }", "ship:rope"),
        ("{ count = 9, tag = 'cold' }", "ship:comet"),
        ("{ count = 9, tag = 'cold', kind = 'puzzle' }", ""),
        ("{ count = 9, weight = function(about) return #about.tags end }", "ship:comet"),
    ] {
        assert_eq!(printed(&format!("print(sorted(hall.draw {options}))")), expected, "{options}");
    }
}

#[test]
fn a_draw_goes_by_weight_times_the_scripts_own() {
    let share = |id: &str, weight: &str| {
        let body = format!("local n = 0
          for _ = 1, 2000 do n = n + (hall.draw {{ weight = {weight} }}[1] == 'ship:{id}' and 1 or 0) end
          print(n / 2000)");
        printed(&body).parse::<f64>().unwrap()
    };
    assert!((share("comet", "nil") - 0.6).abs() < 0.04);
    assert!(
        (share("riddle", "function(about) return about.kind == 'puzzle' and 4 or 1 end") - 0.5)
            .abs()
            < 0.04
    );
}

#[test]
fn another_packs_faulty_when_is_barred_and_the_draw_goes_on() {
    let sandpit = starting("print(sorted(hall.draw { count = 9, kind = 'encounter' }))");
    sandpit.pack("bad", "register.encounter { id = 'e', hall = 'ship', when = function() error('oops') end, run = print }");
    let turn = board(&sandpit).turn.clone();
    assert!(turn.text().ends_with("ship:comet ship:dust"));
    assert_eq!(faults(&turn), "\"bad\" | bad/init.lua:1: oops\n");
}

#[test]
fn about_describes_one_or_lists_the_halls_own() {
    let show = "local function show(a) print(a.id, a.kind, a.title, a.description, a.tags[1]) end";
    assert_eq!(
        printed(&format!(
            "{show} show(hall.about('comet')) show(hall.about('comet', 'item')) print(#hall.about(), hall.about('core:x'))"
        )),
        "ship:comet    encounter    A comet    Icy.    cold\nship:comet    perk    Ice        nil\n8    nil"
    );
}

#[test]
fn bookings_come_oldest_first_and_survive_a_save() {
    let sandpit = starting("hall.book('second', 2) hall.book('first', 1) hall.book('first', 1)");
    let mut game = board(&sandpit);
    assert_eq!(met(game.send("1")), ["ship:first"]);
    game.send("/save a");
    let mut game = sandpit.converse(&["load", "a"]);
    assert_eq!(met(game.send("1")), ["ship:second"]);
    assert_eq!(met(game.send("1")), ["ship:first"]);
}

#[test]
fn a_booking_that_a_handler_replaces_stays_booked() {
    let sandpit = starting("hall.book('first')");
    sandpit.pack(
        "usher",
        "register.on('step', function(player, e)
      print('due: ' .. tostring(e.id))
      if player:position() == 1 then e.id = 'ship:second' end
    end, { hall = 'ship' })",
    );
    let mut game = board(&sandpit);
    assert!(game.send("1").text().ends_with("due: ship:first\nsecond is played"));
    assert!(game.send("1").text().ends_with("due: ship:first\nfirst is played"));
    assert!(game.send("1").text().contains("due: nil"));
}

#[test]
fn a_booking_is_dropped_if_its_entry_is_gone_and_undone_by_a_fault() {
    let sandpit = starting("hall.book('first') hall.book('second')");
    board(&sandpit).send("/save a");
    sandpit.pack(
        "ship",
        &sandpit.read("home/mods/ship/init.lua").replace("add('first'", "add('renamed'"),
    );
    assert_eq!(met(sandpit.converse(&["load", "a"]).send("1")), ["ship:second"]);

    let mut game = board(&starting("hall.book('first') hall.mark(1, '!') error('oops')"));
    assert_eq!(game.turn.last("stats")["landmarks"], json!([]));
    assert_ne!(met(game.send("1")), ["ship:first"]);
}

#[test]
fn landmarks_are_on_the_map_until_taken_off() {
    let sandpit = starting(
        "hall.mark(1, '?') hall.mark(2, '$', 'Shop') hall.mark(3, '!', 'Boss') hall.mark(3)",
    );
    sandpit
        .run(&["play", "ship"], "Ann\n")
        .says("|@.?.$..[EXIT]")
        .says("$ Shop in 2 steps")
        .never_says("Boss");
    board(&sandpit).send("/save a");
    let loaded = sandpit.converse(&["load", "a"]);
    assert_eq!(
        loaded.turn.last("stats")["landmarks"][1],
        json!({ "position": 2, "glyph": "$", "label": "Shop" })
    );
}
