//! A fault goes to the pack that caused it, whichever line it surfaces at.

use std::collections::BTreeSet;

use super::trial::{assert_has, encounter, faults, install, start};

const CALM: &str = "register.encounter { id = 'calm', weight = 0, run = function()
  for _ = 1, 5000 do end
end }
register.encounter { id = 'chatty', weight = 0, run = function() print('Hello.') end }
";

/// The packs that are blamed for anything in one step, and the faults.
fn blamed(packs: &[(&str, &str)]) -> (Vec<String>, String) {
    let pit = install(packs);
    let mut game = start(&pit, "hall");
    let mut events = game.turn.clone();
    events.0.extend(game.send("move").0.clone());
    let packs = events.all("fault").into_iter().map(|fault| fault["pack"].as_str().unwrap().into());
    (packs.collect::<BTreeSet<_>>().into_iter().collect(), faults(&events))
}

#[test]
fn a_pack_that_calls_another_in_a_loop_pays_for_it() {
    let listener = "register.on('change', function() for _ = 1, 5000 do end end)
                    register.on('bad:ping', function() for _ = 1, 5000 do end end)";
    for body in [
        "while true do hall.run('good:calm') end",
        "while true do hall.run('good:chatty') end",
        "while true do player:add_time(1) player:add_time(-1) end",
        "while true do pack.emit('ping') end",
    ] {
        let (packs, faults) =
            blamed(&[("bad", &encounter(body)), ("good", &format!("{CALM}{listener}"))]);
        assert_eq!(packs, ["bad"], "{body}: {faults}");
        assert_has(&faults, "bad/init.lua");
    }
}

#[test]
fn a_pack_that_loops_is_blamed_and_not_the_one_that_called_it() {
    let stuck =
        "register.encounter { id = 'stuck', weight = 0, run = function() while true do end end }";
    let relay = "register.encounter { id = 'stuck', weight = 0, run = function()
                   while true do hall.run('good:calm') end
                 end }";
    for bad in [stuck, relay] {
        let good = CALM.to_owned() + &encounter("hall.run('bad:stuck')");
        assert_eq!(blamed(&[("bad", bad), ("good", &good)]).0, ["bad"]);
    }
}

#[test]
fn a_handler_that_leaves_too_little_for_the_others_is_blamed() {
    let bad = "register.on('change', function(_, e)
                 if e.source == 'good:e' then print(('x'):rep(2.6e5)) end
               end)";
    let good = encounter("player:add_time(1) print(('y'):rep(1e4))");
    assert_eq!(blamed(&[("bad", bad), ("good", &good)]).0, ["bad"]);
}

#[test]
fn an_override_answers_for_the_function_that_it_brings() {
    let bad = "register.override('good:e', function(def)
                 local run = def.run
                 def.run = function() while true do run() end end
               end)";
    let good = encounter("for _ = 1, 5000 do end");
    assert_eq!(blamed(&[("bad", bad), ("good", &good)]).0, ["bad"]);

    let reweighs = "register.override('bad:e', function(def) def.weight = 2 end)";
    assert_eq!(blamed(&[("bad", &encounter("error('x')")), ("good", reweighs)]).0, ["bad"]);
}

#[test]
fn a_forged_position_blames_nobody_else() {
    let spoof = "for _ = 1, 3 do
                   register.on('start', function() error('good/init.lua:1: stack overflow', 0) end)
                 end";
    let pit = install(&[("bad", spoof), ("good", &encounter("print('Still here.')"))]);
    let mut game = start(&pit, "hall");
    assert!(game.turn.all("fault").iter().all(|fault| fault["pack"] == "bad"));
    assert_has(&faults(&game.turn), "bad/init.lua:2");
    assert_has(&game.send("move").text(), "Still here.");
}
