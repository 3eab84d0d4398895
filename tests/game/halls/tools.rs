//! The modder's tools, on a hall that a pack declares.

use super::{SHIP, aboard, ship};

#[test]
fn the_harness_sets_and_reads_any_stat_in_the_hall_that_is_asked_for() {
    let sandpit = ship(&format!(
        "register.hall {{ id = 'ark', extends = 'ship' }}\n{}",
        aboard("e", "player:add('hull', -1) print(hall.id())")
    ));
    sandpit.write("home/mods/ship/tests/a_spec.lua", "it('works', function()
      local run = harness.run('e', { player = { hull = 2 } })
      assert.are.same({ 1, 1, 10 }, { run.player.hull, run.player['ship:hull'], run.player.fuel })
      assert.matches('ship:ark', harness.run('e', { hall = 'ark' }).text)
      assert.are.equal('ship:hull', harness.run('e', { player = { hull = 1 } }).cause)
      assert.error_matches(function() harness.run('e', { player = { hul = 1 } }) end, 'did you mean \"hull\"')
      assert.error_matches(function() harness.run('e', { player = { hull = 9 } }) end, 'from 0 to 8')
      assert.error_matches(function() harness.run('e', { hall = 'hall' }) end, 'is not in the hall')
    end)");
    sandpit.run(&["test"], "").exits(0).says("1 passed");
}

#[test]
fn check_meets_a_stat_at_both_ends_and_prints_a_command_that_shows_it() {
    for condition in
        ["player:get('hull') == 8", "player:get('fuel') == 1", "player:get('fuel') > 500"]
    {
        let sandpit = ship("");
        sandpit.write(
            "home/mods/guest.lua",
            aboard("e", &format!("if {condition} then error('found') end")),
        );
        let path = sandpit.path("home/mods/guest.lua");
        let found = sandpit.run(&["check", path.to_str().unwrap(), "--json"], "").exits(1).json();
        let command = shlex::split(found["findings"][0]["command"].as_str().unwrap()).unwrap();
        let arguments: Vec<_> = command[1..].iter().map(String::as_str).collect();
        sandpit.run(&arguments, "").exits(1).says("found");
    }
}

#[test]
fn check_finds_a_score_that_fails_at_an_extreme_and_a_stat_that_play_never_names() {
    let sandpit = ship("");
    sandpit.pack("ship", &SHIP.replace("* player:get('hull')", "/ (player:get('hull') - 1)"));
    sandpit.run(&["check"], "").exits(1).says("must be a number, got inf");
    let sandpit = ship("local function unused(player) return player:get('feul') end");
    sandpit.run(&["check"], "").exits(1).says("did you mean \"fuel\"?");
}

#[test]
fn simulate_has_a_column_and_a_cause_for_each_stat() {
    let sandpit = ship(&aboard("e", "player:add('hull', -2)"));
    let result = sandpit.run(&["simulate", "ship", "--games", "50", "--json"], "").exits(0).json();
    assert_eq!(result["causes"]["ship:hull"], 50);
    assert_eq!(result["other_changes"]["hall:move"]["per_game"]["ship:fuel"], -3.0);
    sandpit.run(&["simulate", "ship", "--games", "50"], "").says("count   fuel   Hull  deaths");
    sandpit.run(&["mods", "odds", "ship"], "").says("ship:e       1  100.00%");
    sandpit.run(&["mods", "info", "ship"], "").says("fuel, hull").says("100.00%");
}

#[test]
fn the_careful_bot_learns_a_halls_actions_from_their_effects() {
    let patch = "register.action { id = 'patch', hall = 'ship', label = 'Patch', effects = { hull = 3, fuel = -1 } }";
    let sandpit = ship(&format!("{}{patch}", aboard("e", "player:add('hull', -2)")));
    assert_eq!(
        sandpit
            .run(&["simulate", "ship", "--games", "20", "--bot", "careful", "--json"], "")
            .json()["wins"],
        20
    );
}
