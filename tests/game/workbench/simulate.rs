//! `shelby simulate`. Its games are seeded, so no test here can fail by chance.

use serde_json::Value;

use super::paste;
use crate::sandpit::{Sandpit, in_repository};
use crate::terminal::{CTRL_C, Terminal};

/// The hall's design: a bot, its share of right answers, its win rate and its mean score.
const DESIGN: [(&str, &str, f64, f64); 4] = [
    ("random", "0.25", 0.0, 0.0),
    ("walker", "0.25", 0.346, 487.0),
    ("walker", "0.85", 0.851, 4_080.0),
    ("careful", "0.85", 0.850, 5_392.0),
];
const COIN: &str = "register.encounter { id = 'coin', run = function(player)
    if rng.chance(0.2) then player:kill('a falling coin') end
    player:add_money(2)
end }";

#[track_caller]
fn simulate(sandpit: &Sandpit, flags: &str) -> Value {
    let args: Vec<_> = ["simulate", "--json"].into_iter().chain(flags.split(' ')).collect();
    sandpit.run(&args, "").exits(0).json()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_designed_figures_come_out_of_the_bare_numbers_and_of_core() {
    let folder = in_repository("tests/packs/figures");
    for pack in ["figures", "core"] {
        let sandpit = Sandpit::new().with_flags(&["--mods-dir", &folder, "--mods", pack]);
        for (bot, accuracy, rate, score) in DESIGN {
            let result =
                simulate(&sandpit, &format!("--games 1000 --bot {bot} --accuracy {accuracy}"));
            // Three standard errors of a thousand games.
            assert!((number(&result["win_rate"]) - rate).abs() < 0.045, "{pack} {bot}: {result}");
            assert!(
                (number(&result["mean_score"]) - score).abs() < 90.0 + 0.09 * score,
                "{result}"
            );
        }
    }
}

#[test]
fn the_result_is_the_same_for_any_number_of_jobs() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "core"]);
    let with = |flags| simulate(&sandpit, &format!("--games 150 {flags}"));
    let alone = with("--jobs 1");
    assert_eq!(alone, with("--jobs 5"));
    assert_ne!(alone, with("--seed 1000"));
    assert!(sandpit.list("home").is_empty() && sandpit.list("work").is_empty());
}

#[test]
fn an_entry_has_its_count_effect_and_deaths() {
    let result = simulate(&Sandpit::short_hall(COIN), "--games 200");
    let (coin, losses) = (&result["entries"]["mine:coin"], 200.0 - number(&result["wins"]));
    assert!(losses > 0.0 && number(&coin["count"]) > 200.0);
    assert!(number(&coin["mean"]["money"]) > 1.0);
    assert_eq!(number(&coin["deaths"]), losses);
    assert_eq!(number(&result["causes"]["a falling coin"]), losses);
}

#[test]
fn compare_plays_with_and_without_a_pack() {
    let result = simulate(&Sandpit::short_hall(COIN), "--games 200 --compare mine");
    assert_eq!(result["compare"]["without"]["wins"], 200);
    assert!(number(&result["compare"]["difference"]["interval"][1]) < -0.3);
}

#[test]
fn a_fault_is_counted_with_a_command_that_shows_it() {
    let sandpit = Sandpit::short_hall(&COIN.replace("0.2", "0.02").replace("player:kill", "error"));
    let ran = sandpit.run(&["simulate", "--games", "200"], "").exits(0).says("times: fault");
    let command = ran.stdout.split("see it with: ").nth(1).unwrap();
    paste(&sandpit, command).says("of 1 game").says("init.lua:2: a falling coin");
}

#[test]
fn a_bot_file_sees_the_game_and_its_rolls_leave_the_game_alone() {
    let sandpit = Sandpit::short_hall(COIN);
    let bot = "return function(prompt, seen)
        assert(prompt.kind == 'hall' and seen.stats.time > 0 and rng.float())
        return '1'
    end";
    sandpit.write("work/bot.lua", bot);
    assert_eq!(simulate(&sandpit, "--games 50 --bot bot.lua"), simulate(&sandpit, "--games 50"));
}

#[test]
fn a_bot_file_is_given_its_options_and_a_built_in_bot_refuses_any() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "core"]);
    sandpit.write("work/bot.lua", "local _, line = ... return function() return line end");
    let result = simulate(&sandpit, "--games 2 --bot bot.lua --bot-option x --bot-option quit");
    assert_eq!(result["causes"]["quit"], 2);
    sandpit.run(&["simulate", "--bot-option", "x"], "").exits(2).complains("is for a file");
}

#[test]
fn a_broken_bot_is_named_and_a_stalling_one_is_stopped() {
    let sandpit = Sandpit::short_hall("");
    sandpit.write("work/bot.lua", "return function()\n  error('lost')\nend");
    sandpit.run(&["simulate", "--bot", "bot.lua"], "").exits(1).complains("bot.lua:2");
    sandpit.write("work/bot.lua", "return function() return 'nonsense' end");
    assert_eq!(simulate(&sandpit, "--games 1 --bot bot.lua")["stalled"]["count"], 1);
}

#[test]
fn boards_and_stories_are_played_too() {
    let sandpit = Sandpit::new();
    sandpit.run(&["mods", "new", "lamps", "--board"], "").exits(0);
    sandpit.run(&["mods", "new", "tale", "--script"], "").exits(0);
    assert_eq!(simulate(&sandpit, "lamps --mods lamps --games 20 --bot hint")["wins"], 20);
    let rate = number(&simulate(&sandpit, "tale --mods tale --games 400")["win_rate"]);
    assert!((rate - 1.0 / 3.0).abs() < 0.07, "{rate}");
}

#[test]
fn a_wrong_flag_is_a_wrong_call() {
    for args in [["--bot", "wlker"], ["--accuracy", "85"], ["--games", "0"], ["--jobs", "0"]] {
        Sandpit::short_hall("").with_flags(&args).run(&["simulate"], "").exits(2);
    }
}

#[test]
fn a_long_run_shows_a_progress_bar_at_a_terminal() {
    let args = ["simulate", "--games", "1000000000", "--jobs", "1"];
    let sandpit = Sandpit::short_hall("");
    Terminal::open(&sandpit, &args).wait_for("of 1,000,000,000 games").press(CTRL_C);
}
