//! The summary at the end of a run, and the command that repeats the run.

use crate::sandpit::Sandpit;

/// Three steps, whose encounters and effects are fixed.
const KNOWN: &str = "
local function effect(id, run) register.encounter { id = id, weight = 0, run = run } end
effect('prize', function(player) player:add_money(60) end)
effect('long_meeting', function(player) player:add_time(-4) player:add_intelligence(-3) end)
effect('fine', function(player) player:add_money(-30) end)
register.on('step', function(player, e)
  storage.steps = (storage.steps or 0) + 1
  e.id = ({ 'prize', 'long_meeting', 'fine' })[storage.steps]
end)";

fn chart<'a>(text: &'a str, stat: &str) -> Vec<&'a str> {
    let summary = text.split_once("Your run, step by step").expect(text).1;
    let row = summary.lines().find_map(|line| line.trim_start().strip_prefix(stat));
    row.expect(summary).split_whitespace().collect()
}

#[test]
fn each_stat_is_charted_from_its_first_figure_to_its_last() {
    let text = Sandpit::short_hall(KNOWN).run(&["play"], "Ann\n1\n1\n1\n").stdout;
    assert_eq!(chart(&text, "intelligence"), ["10", "████▆▆▆▆", "7"]);
    assert_eq!(chart(&text, "time"), ["10", "██▇▇▄▄▃▃", "3"]);
    assert_eq!(chart(&text, "money"), ["$10.00", "▂▂████▅▅", "$40.00"]);
}

#[test]
fn the_charts_are_ascii_where_the_locale_is() {
    let mut sandpit = Sandpit::short_hall(KNOWN);
    sandpit.set_env("LANG", "C");
    let text = sandpit.run(&["play"], "Ann\n1\n1\n1\n").stdout;
    assert_eq!(chart(&text, "money"), ["$10.00", "..####==", "$40.00"]);
}

#[test]
fn what_helped_and_hurt_most_is_named_with_its_total() {
    Sandpit::short_hall(KNOWN)
        .run(&["play"], "Ann\n1\n1\n1\n")
        .says("Helped most: prize (+$60.00).")
        .says("Hurt most: fine (-$30.00) and long meeting (-3 intelligence, -4 time).");
}

#[test]
fn a_loaded_run_is_summed_up_from_its_very_start() {
    let sandpit = Sandpit::short_hall(KNOWN);
    let whole = sandpit.run(&["play"], "Ann\n1\n1\nsave late\n1\n").stdout;
    let loaded = sandpit.run(&["load", "late"], "1\n").says("prize (+$60.00)").stdout;
    assert_eq!(chart(&loaded, "money"), chart(&whole, "money"));
}

#[test]
fn a_run_given_up_before_its_first_step_has_no_charts() {
    let ran = Sandpit::short_hall(KNOWN).run(&["play", "--json"], "quit\n");
    ran.says("Walk this hall again").never_says("step by step");
}

#[test]
fn the_command_at_the_end_repeats_the_run() {
    for variant in ["normal", "hard", "daily"] {
        // Neither run has anything in common with the other but what the command says.
        let play = |args: Vec<&str>| {
            let args = [args, vec!["--json"]].concat();
            Sandpit::new().run(&args, "1\n".repeat(200)).exits(0).events()
        };
        let first = play(vec!["play", "--variant", variant, "--mods", "core"]);
        let text = first.text();
        let command = text.lines().find_map(|l| l.strip_prefix("Walk this hall again: shelby "));
        let again = play(command.expect(&text).split(' ').collect());
        for kind in ["stats", "encounter", "prompt", "end"] {
            assert_eq!(again.all(kind), first.all(kind), "{command:?}");
        }
    }
}
