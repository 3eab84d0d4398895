//! A pack's stat works wherever the classic three do.

use serde_json::json;

use super::{SHIP, aboard, board, faults, ship, values};
use crate::sandpit::Sandpit;

const STRESS: &str = "register.stat { id = 'stress', start = 0, max = 10, fatal = 'max', death = 'You burn out.' }\n";

fn stressful(body: &str) -> Sandpit {
    Sandpit::short_hall(&format!(
        "{STRESS}register.encounter {{ id = 'e', run = function(player) {body} end }}"
    ))
}

#[test]
fn a_stat_joins_the_classic_in_the_status_line_the_sheet_and_the_summary() {
    let ran = stressful("player:add('stress', 2)").run(&["play"], "Ann\n1\nview\n1\n1\n");
    let ran = ran
        .says("money: $10.00   stress: 0")
        .says("You gain 2 stress (now 2).")
        .says("\n  stress: 2\n");
    ran.says("stress             0  ▁▁▃▃▆▆██  6").says("Hurt most: e (+6 stress).");
}

#[test]
fn only_a_fatal_bound_sticks() {
    let sandpit = stressful(
        "player:add('stress', -5) player:add('stress', 3) print(player:get('stress'))
      player:add('stress', 50) player:add('stress', -4) print(player:get('stress'))",
    );
    let turn = sandpit.converse(&["play"]).send("1").clone();
    assert!(
        turn.text().contains("\n3\nYou gain 7 stress (now 10).\n10\nYou Lose\nYou burn out."),
        "{}",
        turn.text()
    );
    assert_eq!(turn.last("end")["cause"], "mine:stress");

    let sandpit = ship(&aboard("e", "player:add('hull', 9) player:add('hull', -1)"));
    assert_eq!(values(board(&sandpit).send("1"))["ship:hull"], 7);
}

#[test]
fn a_stat_may_be_negative_hidden_or_formatted() {
    let sandpit = ship(&format!("
      register.stat {{ id = 'karma', hall = 'ship', start = 0, min = -9, fatal = false, hidden = true }}
      register.stat {{ id = 'cargo', hall = 'ship', start = 1.5, decimals = 1, format = '%s t' }}
      {}", aboard("e", "player:add('karma', -20) player:add('cargo', 0.26)")));
    let mut game = board(&sandpit);
    let turn = game.send("1");
    assert_eq!(
        (&values(turn)["ship:karma"], &values(turn)["ship:cargo"]),
        (&json!(-9), &json!(1.8))
    );
    assert!(turn.text().contains("You gain 0.3 t of cargo (now 1.8 t)."));
    sandpit.run(&["play", "ship"], "Ann\n1\nview\n1\n1\n").says("You Win").never_says("karma");
}

#[test]
fn a_reason_that_spells_a_stat_is_only_a_reason() {
    let ran =
        stressful("player:kill('time')").run(&["play", "--json"], "1\n").never_says("ran out");
    assert!(ran.events().text().contains("You Lose\ntime\n"));
}

#[test]
fn rewards_and_penalties_take_any_stat() {
    let sandpit = ship(
        "register.puzzle { id = 'p', hall = 'ship', question = '?', answers = { 'a' },
      reward = { fuel = 4 }, penalty = { ['ship:hull'] = { -2, -2 } } }",
    );
    let mut game = board(&sandpit);
    game.send("1");
    assert_eq!(values(game.send("a"))["ship:fuel"], 13);
    game.send("1");
    assert_eq!(values(game.send("b"))["ship:hull"], 3);
}

#[test]
fn a_change_handler_hears_other_packs_stats_only_if_it_asks() {
    let sandpit = stressful("player:add('stress', 1)").with_flags(&["--mods", "mine,spy"]);
    let listen = |name, options| {
        format!("register.on('change', function(_, e) print('{name} ' .. e.stat) end, {options})\n")
    };
    sandpit.pack(
        "spy",
        &[
            listen("usual", "{}"),
            listen("all", "{ stats = 'all' }"),
            listen("only", "{ stats = { 'mine:stress' } }"),
        ]
        .concat(),
    );
    let text = sandpit.converse(&["play"]).send("1").text();
    let heard: Vec<_> = text.lines().filter(|line| !line.starts_with("You")).collect();
    assert_eq!(heard, ["usual time", "all time", "all mine:stress", "only mine:stress"]);
}

#[test]
fn a_change_handler_that_names_its_sources_hears_only_those() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "spy"]);
    sandpit.pack(
        "spy",
        "register.encounter { id = 'toll', run = function(player) player:add_money(-1) end }
         local function hear(_, e) print(e.source) end
         register.on('change', hear, { sources = { 'toll', 'hall:search' }, stats = 'money' })",
    );
    let mut game = sandpit.converse(&["play"]);
    let text = ["move", "read", "search"].map(|line| game.send(line).text()).join("\n");
    let heard: Vec<_> = text.lines().filter(|line| !line.contains(' ')).collect();
    assert_eq!(heard, ["spy:toll", "hall:search"]);

    sandpit.pack("spy", "register.on('step', print, { sources = 'hall:move' })");
    sandpit.run(&["play"], "").says("only a `change` handler takes `sources`");
}

#[test]
fn a_bare_name_is_the_packs_own_stat_before_the_halls() {
    let sandpit = ship("");
    sandpit.pack(
        "tank",
        &format!(
            "register.stat {{ id = 'fuel', hall = 'ship', start = 1 }}\n{}",
            aboard("e", "player:add('fuel', 1) player:add('ship:fuel', 10) player:add('hull', 1)")
        ),
    );
    assert_eq!(
        values(board(&sandpit).send("1")),
        &json!({ "ship:fuel": 19, "ship:hull": 6, "tank:fuel": 2 })
    );
}

#[test]
fn a_fault_rolls_a_stat_back() {
    let turn =
        stressful("player:add('stress', 4) error('oops')").converse(&["play"]).send("1").clone();
    assert!(faults(&turn).contains("oops"));
    assert_eq!(values(&turn)["mine:stress"], 0);
}

#[test]
fn a_save_keeps_the_stat_of_a_pack_that_is_off_and_gains_a_new_one_unrolled() {
    let sandpit = ship("");
    sandpit.pack(
        "air",
        &format!(
            "register.stat {{ id = 'air', hall = 'ship', start = 9 }}\n{}",
            aboard("e", "player:add('air', -2)")
        ),
    );
    let mut game = board(&sandpit);
    game.send("1");
    game.send("/save a");
    sandpit.pack(
        "ship",
        &format!("{SHIP} register.stat {{ id = 'crew', hall = 'ship', start = {{ 2, 8 }} }}"),
    );
    let mut game = sandpit.converse(&["load", "a", "--mods", "ship"]);
    assert_eq!(values(&game.turn), &json!({ "ship:fuel": 9, "ship:hull": 5, "ship:crew": 5 }));
    game.send("/save b");
    assert_eq!(values(&sandpit.converse(&["load", "b", "--mods", "ship,air"]).turn)["air:air"], 7);
}

#[test]
fn a_saved_stat_outside_its_new_bounds_does_not_kill() {
    let sandpit = stressful("player:add('stress', 8)");
    let mut game = sandpit.converse(&["play"]);
    game.send("1");
    game.send("/save a");
    sandpit.pack("mine", &STRESS.replace("max = 10", "max = 5"));
    assert_eq!(values(&sandpit.converse(&["load", "a"]).turn)["mine:stress"], 4);
}

#[test]
fn the_stat_of_a_pack_that_is_off_is_nil_and_takes_no_change() {
    let sandpit = ship(&aboard("e", "player:add('core:luck', 1) print(player:get('core:luck'))"));
    assert!(board(&sandpit).send("1").text().ends_with("\nnil"));
}

#[test]
fn the_highest_classic_stats_still_multiply_exactly() {
    let sandpit =
        Sandpit::short_hall("register.on('start', function(player) player:add_money(-0.01) end)");
    sandpit.config("hall: { steps: 1, intelligence: 999999, time: 1000000, money: 1000000 }");
    let score = 999_999_i128 * 999_999 * 99_999_999 / 100;
    assert_eq!(sandpit.converse(&["play"]).send("1").last("end")["score"], score as i64);
}
