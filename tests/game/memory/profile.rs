//! `shelby:profile`, and achievements.

use serde_json::json;

use super::{PEDOMETER, play, stored};
use crate::sandpit::Sandpit;

const WALK: &str = "1\n1\n1\n";

#[test]
fn a_run_is_remembered_by_name_and_an_award_is_announced_once() {
    let sandpit = Sandpit::short_hall(PEDOMETER);
    play(&sandpit, &["play"], WALK).says("Achievement: Third step!");
    sandpit.run(&["play", "--name=ANN"], WALK).says("Step 6.").never_says("Achievement");
    sandpit.run(&["play", "--name=Bo"], "1\n").says("Step 1.");
    assert_eq!(stored(&sandpit)["data"], json!({ "mine": { "steps": 6 } }));
    play(&sandpit, &[], "achievements\n")
        .says("[x] Third step")
        .says("1 hidden")
        .never_says("Hush");
    play(&sandpit, &["profile", "reset"], "").says("reset");
    play(&sandpit, &["play"], "1\n").says("Step 1.");
}

#[test]
fn a_halls_lobby_lists_no_achievement_of_another_game_or_of_an_excluded_pack() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "annex,cards,guest,tower,unwanted"]);
    let meeting = "register.encounter { id = 'meeting', run = function() end }";
    let story = "register.story { id = 'cards', title = 'C', rules = 'R', run = function() end }";
    let annex = "register.hall { id = 'annex', extends = 'hall', exclude = { 'unwanted' } }";
    for (id, script) in [
        ("annex", annex),
        ("tower", "register.hall { id = 'tower', extends = 'annex' }"),
        ("guest", meeting),
        ("unwanted", meeting),
        ("cards", &format!("{meeting} {story}")),
    ] {
        sandpit.pack(id, &format!("{script} register.achievement {{ id = 'a', title = '{id}' }}"));
    }
    let listed = |input: &str| {
        let shown = play(&sandpit, &[], input).stdout;
        let titles = shown.lines().filter_map(|line| line.trim().strip_prefix("[ ] "));
        let mut titles: Vec<_> = titles.collect();
        titles.sort_unstable();
        titles.join(" ")
    };
    assert_eq!(listed("arcade annex\nachievements\n"), "annex guest");
    assert_eq!(listed("arcade tower\nachievements\n"), "annex guest tower");
    assert_eq!(listed("arcade cards\nachievements\n"), "cards");
    assert_eq!(listed("achievements\n"), "annex cards guest tower unwanted");
}

#[test]
fn the_lobby_of_the_long_thesis_lists_none_of_the_arcades_achievements() {
    play(&Sandpit::new(), &[], "thesis\nachievements\n").says("0 of 27 earned.");
}

#[test]
fn an_old_save_neither_farms_nor_erases() {
    let sandpit = Sandpit::short_hall(PEDOMETER);
    play(&sandpit, &["play"], "1\n/save x\n");
    assert_eq!(stored(&sandpit)["data"], json!({}));
    play(&sandpit, &["play"], WALK);
    play(&sandpit, &["load", "x"], "1\n1\n").says("Step 2.");
    play(&sandpit, &["load", "x"], "1\n1\n").says("Nothing goes into your profile");
    assert_eq!(stored(&sandpit)["data"]["mine"]["steps"], 6);
}

#[test]
fn a_seeded_or_daily_run_reads_an_empty_profile_and_no_tool_writes_one() {
    let sandpit = Sandpit::short_hall(PEDOMETER);
    play(&sandpit, &["play", "--record=walk.yaml"], WALK);
    for args in [&["play", "--seed=1"][..], &["play", "--variant=daily"], &["try", "hall"]] {
        play(&sandpit, args, WALK).says("Step 1.");
    }
    for args in
        [&["replay", "walk.yaml"][..], &["check"], &["simulate", "--games=3", "--profile=carry"]]
    {
        play(&sandpit, args, "");
    }
    assert_eq!(stored(&sandpit)["data"]["mine"]["steps"], 3);
}

#[test]
fn simulate_carries_a_profile_from_game_to_game_only_when_asked() {
    let sandpit = Sandpit::short_hall(
        "register.on('start', function(player)
           if require('shelby:profile').add('runs') > 4 then player:kill('Retired.') end
         end)",
    );
    let wins = |profile| {
        play(&sandpit, &["simulate", "--games=300", "--json", profile], "").json()["wins"].clone()
    };
    assert_eq!([wins("--profile=empty"), wins("--profile=carry")], [300, 4]);
}

#[test]
fn simulate_can_start_every_game_with_all_achievements() {
    let sandpit = Sandpit::short_hall(
        "register.achievement { id = 'key', title = 'Key', description = 'Opens the door.' }
         register.on('start', function(player)
           if not require('shelby:profile').has('key') then player:kill('Locked out.') end
         end)",
    );
    let wins = |profile| {
        play(&sandpit, &["simulate", "--games=30", "--json", profile], "").json()["wins"].clone()
    };
    assert_eq!([wins("--profile=empty"), wins("--profile=unlocked")], [0, 30]);
}

#[test]
fn simulate_reports_how_much_of_a_game_the_next_one_repeats() {
    let sandpit = Sandpit::short_hall(
        "for id in ('e0 e1 same'):gmatch('%w+') do register.encounter { id = id, run = function() end } end
         register.on('step', function(player, e)
           e.id = player:position() > 1 and 'same' or 'e' .. require('shelby:profile').add('runs') % 2
         end)",
    );
    let simulate = |flag| play(&sandpit, &["simulate", "--games=50", "--profile=carry", flag], "");
    assert_eq!(simulate("--json").json()["repeats"], 0.5);
    simulate("--jobs=2").says("A game meets 50.0% of the last one's entries.");
    assert!(play(&sandpit, &["simulate", "--games=9", "--json"], "").json()["repeats"].is_null());
}

#[test]
fn writes_roll_back_with_a_fault_and_the_size_limit_is_one() {
    for (mistake, message) in [
        ("error('no')", "no"),
        ("profile.set('big', ('x'):rep(300000))", "256 KB"),
        ("profile.set('code', print)", "function"),
        ("profile.set('n', 'text') profile.add('n')", "number"),
        ("profile.award('thrid')", "third"),
    ] {
        let faulty = format!(
            "register.on('start', function() profile.add('steps', 50) profile.award('secret') {mistake} end)"
        );
        let sandpit = Sandpit::short_hall(&format!("{PEDOMETER}{faulty}"));
        let events = play(&sandpit, &["play", "--json"], WALK).events();
        assert!(events.last("fault")["message"].as_str().unwrap().contains(message), "{events:#?}");
        let expected = json!({ "name": "Ann", "achievements": ["mine:third"], "data": { "mine": { "steps": 3 } } });
        assert_eq!(stored(&sandpit), expected);
    }
}

#[test]
fn the_data_of_a_pack_that_is_off_is_kept_and_no_other_pack_sees_it() {
    let sandpit = Sandpit::new();
    sandpit.config("hall: { steps: 3 }").pack("mine", PEDOMETER).pack("other", PEDOMETER);
    play(&sandpit, &["play", "--mods=mine"], WALK);
    play(&sandpit, &["play", "--mods=other"], WALK).says("Step 1.");
    assert_eq!(
        stored(&sandpit)["data"],
        json!({ "mine": { "steps": 3 }, "other": { "steps": 3 } })
    );
    play(&sandpit, &["profile", "reset", "other"], "");
    assert_eq!(stored(&sandpit)["data"], json!({ "mine": { "steps": 3 } }));
}

const LADDER: &str = "local profile = require('shelby:profile')
register.board { id = 'ladder', title = 'Ladder', rules = 'Climb.',
  variants = { { id = 'low', title = 'Low' }, { id = 'high', title = 'High' } },
  locked = function(variant) return variant.id == 'high' and not profile.get('low') and 'Climb the low one.' or nil end,
  setup = function() return { n = 0 } end,
  move = function(state) state.n = state.n + 1 end,
  view = function(state) return { tostring(state.n) } end,
  outcome = function(state) return state.n == 2 and { won = true, score = 9 } or nil end,
  finish = function(state, result) profile.add(result.variant.id, result.score + state.n) end }
register.encounter { id = 'dare', run = function() hall.play('ladder') end }";

#[test]
fn a_board_writes_as_it_finishes_and_so_unlocks_a_variant() {
    let sandpit = Sandpit::short_hall(LADDER);
    play(&sandpit, &["play"], &"1\n".repeat(9)).says("You Win");
    play(&sandpit, &["play", "ladder", "--variant=high"], "up\nup\n").says("locked");
    assert_eq!(stored(&sandpit)["data"], json!({}));
    play(&sandpit, &["play", "ladder"], "up\nundo\nup\nup\nvariant high\nup\nup\n")
        .never_says("Climb the low one");
    assert_eq!(stored(&sandpit)["data"]["mine"], json!({ "low": 11, "high": 11 }));
}

#[test]
fn a_damaged_profile_is_set_aside_and_a_newer_one_is_left_alone() {
    let sandpit = Sandpit::short_hall(PEDOMETER);
    sandpit.write("home/profiles/ann.yaml", "format: 99\n");
    play(&sandpit, &["play"], WALK).says("You Win").says("not in your profile");
    assert_eq!(sandpit.read("home/profiles/ann.yaml"), "format: 99\n");
    sandpit.write("home/profiles/ann.yaml", "format: 1\nprofile: [");
    play(&sandpit, &["play"], WALK).says("damaged");
    assert_eq!(sandpit.read("home/profiles/ann.damaged-1.yaml"), "format: 1\nprofile: [");
    assert_eq!(stored(&sandpit)["data"]["mine"]["steps"], 3);
}

#[test]
fn a_spec_gives_a_profile_and_reads_what_became_of_it() {
    let sandpit = Sandpit::short_hall(PEDOMETER);
    sandpit.write(
        "home/mods/mine/tests/tick_spec.lua",
        "it('awards', function()
           local run = harness.run('tick', { profile = { steps = 2 } })
           assert.are.same({ { steps = 3 }, { 'third' } }, { run.profile, run.achievements })
           local game = harness.game('hall', { profile = { steps = 8 }, achievements = { 'third' } })
           game:send('move')
           assert.are.equal(9, game.profile.steps)
           assert.is_nil(game.text:find('Achievement'))
         end)",
    );
    play(&sandpit, &["test"], "").says("1 passed");
    assert!(sandpit.list("home/profiles").is_empty());
}
