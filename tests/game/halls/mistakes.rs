//! A mistake in a hall names its file, its line and the nearest name, and costs the player nothing.

use super::{SHIP, aboard, board, faults, ship, values};

#[test]
fn a_wrong_declaration_leaves_only_its_own_pack_out() {
    let run = "run = function() end";
    let hall = "register.hall { id = 'h', extends = 'ship',";
    let cases = [
        (
            format!("register.encounter {{ id = 'e', hall = 'shpi', {run} }}"),
            "no hall \"shpi\"; did you mean \"ship\"?",
        ),
        ("register.on('step', print, { hall = 'shp' })".into(), "did you mean \"ship\"?"),
        (
            "register.on('change', print, { hall = 'ship', stats = { 'ful' } })".into(),
            "did you mean \"fuel\"?",
        ),
        ("register.on('step', print, { stats = 'all' })".into(), "only a `change` handler"),
        (
            "register.puzzle { id = 'p', question = '?', answers = { 1 }, reward = { fuel = 1 } }"
                .into(),
            "\"fuel\" is a stat of another hall",
        ),
        (
            "register.action { id = 'a', hall = 'ship', label = 'A', effects = { hul = 1 } }"
                .into(),
            "did you mean \"hull\"?",
        ),
        (
            "register.action { id = 'a', label = 'A', effects = { time = 0.5 } }".into(),
            "whole numbers",
        ),
        (
            "register.stat { id = 's', start = 3, min = 5, max = 2 }".into(),
            "`min` must be below `max`, got 5 and 2",
        ),
        ("register.stat { id = 's', start = 0 }".into(), "would begin dead"),
        ("register.stat { id = 's', start = 9, max = 5 }".into(), "`start` must lie between"),
        ("register.stat { id = 's', start = 1, fatal = 'max' }".into(), "needs a `max`"),
        ("register.stat { id = 's', start = 1, format = '%d' }".into(), "needs one %s"),
        ("register.stat { id = 'steps', start = 1 }".into(), "can't be a stat's id"),
        (
            "for n = 1, 30 do register.stat { id = 's' .. n, start = 1 } end".into(),
            "limit of 32 stats",
        ),
        (
            "for n = 1, 200 do register.hall { id = 'h' .. n, extends = 'hall' } end".into(),
            "limit of 200 halls",
        ),
        (
            "register.hall { id = 'h', title = 'T', rules = 'R' }".into(),
            "`score` must be a function",
        ),
        (
            "register.action { id = 'a', hall = 'ship', label = 'A', effects = { ['ship:hul'] = 1 } }"
                .into(),
            "did you mean \"ship:hull\"?",
        ),
        ("register.hall { id = 'h', extends = 'shipp' }".into(), "did you mean \"ship\"?"),
        ("register.hall { id = 'h', extends = 'core:h' }".into(), "whose pack is not on"),
        (
            "register.hall { id = 'a', extends = 'b' } register.hall { id = 'b', extends = 'a' }"
                .into(),
            "circle: wrong:a extends wrong:b and then wrong:a",
        ),
        (format!("{hall} step_cost = {{ time = -1 }} }}"), "\"time\" is a stat of another hall"),
        (format!("{hall} exclude = {{ 'hall:reed' }} }}"), "did you mean \"hall:read\"?"),
        (format!("{hall} words = {{ mvoe = 'Go' }} }}"), "did you mean \"move\"?"),
        (format!("{hall} words = {{ distance = '{{step}}' }} }}"), "did you mean \"steps\"?"),
        (
            format!("{hall} variants = {{ {{ id = 'v', start_percent = {{ feul = 1 }} }} }} }}"),
            "did you mean \"fuel\"?",
        ),
        (format!("{hall} variants = {{ {{ id = 'v', steps = 0 }} }} }}"), "`steps` must be"),
        (
            format!("{hall} pages = {{ {{ id = 'top', title = 'T', text = '' }} }} }}"),
            "the lobby doesn't use",
        ),
        (
            format!(
                "register.on('step', print, {{ id = 'e' }}) register.encounter {{ id = 'e', {run} }}"
            ),
            "duplicate id",
        ),
        (
            "register.override('hall:hall', function(def) def.step_cost = { tiem = -1 } end)"
                .into(),
            "did you mean \"time\"?",
        ),
        (
            "register.override('hall:time', function(def) def.hall = 'ship' end)".into(),
            "leaves \"hall:hall\" broken",
        ),
        ("register.override('hall:hall', function(def) def.extends = 'hall' end)".into(), "circle"),
    ];
    let sandpit = ship("");
    for (script, expected) in cases {
        sandpit.pack("wrong", &format!("-- The mistake is on the next line.\n{script}"));
        let mut game = board(&sandpit);
        let said = faults(&game.turn);
        assert!(
            said.starts_with("\"wrong\" | wrong/init.lua:2: ") && said.contains(expected),
            "{script}\n{said}"
        );
        assert_eq!(said.lines().count(), 1, "{said}");
        assert_eq!(values(game.send("1"))["ship:fuel"], 9);
    }
}

#[test]
fn an_override_is_not_blamed_for_its_targets_own_mistake() {
    let sandpit = ship("");
    sandpit.pack("broken", "register.action { id = 'a', label = 'A', effects = { tiem = 1 } }");
    sandpit.pack("editor", "register.override('broken:a', function(def) def.label = 'B' end)");
    let said = faults(&board(&sandpit).turn);
    assert!(said.starts_with("\"broken\"") && !said.contains("editor"), "{said}");
}

#[test]
fn what_is_added_to_a_hall_that_is_off_waits_quietly() {
    let sandpit = ship("");
    sandpit.pack("guest", &aboard("e", ""));
    let ran = sandpit.run(&["play", "--mods", "guest"], "Ann\n1\n").exits(0);
    ran.says("The hall is empty.").never_says("left out");
}

#[test]
fn a_wrong_call_in_play_is_undone() {
    let elsewhere = "register.encounter { id = 'far', run = function() end }
      register.puzzle { id = 'sum', run = function() return true end, reward = { money = 1 } }";
    for (call, expected) in [
        (
            "player:get('ful')",
            "no stat \"ful\" (\"ship\" has fuel and hull); did you mean \"fuel\"?",
        ),
        ("player:add_time(-1)", "\"time\" is a stat of another hall"),
        ("player:add('fuel', 0.5)", "whole numbers"),
        ("player.get('fuel')", "with a colon"),
        ("hall.book('far')", "belongs to another hall"),
        ("hall.run('sum')", "\"money\" is a stat of another hall"),
        ("hall.mark(4, '!')", "from 0 to 3"),
        ("hall.mark(1, '!!')", "one character"),
        ("hall.draw { kind = 'perks' }", "did you mean \"perk\"?"),
        ("hall.draw { weight = function() return rng.float() end }", "may only look"),
        ("hall.about('fra')", "did you mean \"far\"?"),
        ("hall.play('ship')", "is a hall"),
        ("while true do hall.book('e', 9) end", "limit of 1000 bookings"),
        ("while true do hall.draw() end", "limit"),
    ] {
        let sandpit =
            ship(&format!("{}{elsewhere}", aboard("e", &format!("player:add('hull', -1) {call}"))));
        let turn = board(&sandpit).send("1").clone();
        let said = faults(&turn);
        assert!(said.contains("ship/init.lua:") && said.contains(expected), "{call}\n{said}");
        assert_eq!(values(&turn)["ship:hull"], 5);
    }
}

#[test]
fn a_run_whose_score_fails_is_kept_until_the_pack_is_mended() {
    for (body, expected) in [
        ("return nil", "must be a number, got nil"),
        ("return '12'", "must be a number, got the text"),
        ("return 0 / 0", "must be a number"),
        ("return player:get('ful')", "did you mean \"fuel\"?"),
        ("while true do end", "limit"),
    ] {
        let sandpit = ship("");
        sandpit.pack("ship", &SHIP.replace("return player:get('fuel') * player:get('hull')", body));
        let events = sandpit.run(&["play", "ship", "--json"], "1\n1\n1\n").exits(0).events();
        assert!(
            faults(&events).contains("ship/init.lua:6: ") && faults(&events).contains(expected),
            "{}",
            faults(&events)
        );
        assert!(events.last("end")["won"] == true && events.last("end")["score"].is_null());
        assert!(events.text().contains("kept as \"autosave-1\""));

        sandpit.pack("ship", SHIP);
        sandpit
            .run(&["load", "autosave-1"], "")
            .exits(0)
            .says("Score: 35")
            .says("number 1 in the top ten");
        sandpit.run(&["saves"], "").says("no saved games");
    }
}
