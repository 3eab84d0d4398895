//! The fields that a game of any form may have for its lobby.

use crate::sandpit::Sandpit;

const FORMS: [&str; 3] = [
    "register.hall { steps = 1, par = 9, score = function() return 7 end,",
    "register.story { run = function() ui.pause() return { won = true, score = 7, par = 9 } end,",
    "register.board { setup = function() return {} end, move = function() end, view = function() return 'X' end,
       outcome = function(_, moves) return moves > 0 and { won = true, score = 7, par = 9 } end,",
];

/// The game `g` in each form, with `fields`. Any of them ends after the input `1`.
fn each_form(fields: &str) -> impl Iterator<Item = Sandpit> {
    FORMS.into_iter().map(move |form| {
        let sandpit = Sandpit::new().with_flags(&["--mods", "g", "--name", "Ann"]);
        sandpit.pack("g", &format!("{form} id = 'g', title = 'G', rules = 'R', {fields} }}"));
        sandpit
    })
}

const LOCKED: &str = "variants = { { id = 'open' }, { id = 'shut' } },
  locked = function(variant) return variant.id == 'shut' and 'Win first.' end,";

#[test]
fn a_locked_variant_starts_only_by_its_flag_and_is_then_unranked() {
    for sandpit in each_form(LOCKED) {
        let ran = sandpit
            .run(&["play", "g"], "1\nvariant\n2\n")
            .says("Score: 7 (par 9)")
            .says("number 1 in the top ten");
        ran.says("shut  locked: Win first.").says("\"shut\" is locked: Win first.");
        sandpit
            .run(&["play", "g", "--variant", "shut"], "/save s\n1\n1\n")
            .says("Not ranked")
            .says("is locked: Win first.");
        sandpit.run(&["load", "s"], "1\n").says("Not ranked");
        assert!(sandpit.run(&["scores", "g", "--json"], "").json().get("shut").is_none());
    }
}

#[test]
fn chance_never_picks_a_locked_variant_and_a_locked_default_is_refused() {
    let sandpit = each_form(&format!("{LOCKED} default_variant = 'random'")).next().unwrap();
    for seed in 1..=8 {
        sandpit.run(&["play", "g", "--seed", &seed.to_string()], "").says("G (open)");
    }
    let sandpit = each_form(&format!("{LOCKED} default_variant = 'shut'")).next().unwrap();
    sandpit.run(&["play", "g"], "").exits(0).says("is locked").says("Start a New Game");
    sandpit.run(&["play", "g", "--json"], "").exits(2).complains("is locked");
}

#[test]
fn pages_labels_previews_and_a_banner_show_in_the_lobby() {
    let fields = "variants = { { id = 'a' }, { id = 'b' } }, banner = '  /\\\\  ', color = 'green',
      label = function(variant) return 'Level ' .. variant.id end,
      preview = function(variant) return { 'map of ' .. variant.id } end,
      pages = { { id = 'lore', title = 'Lore', text = 'Long ago.' },
                { id = 'journal', title = 'Journal', text = function() return hall.id() .. ' has ' .. #hall.about() end } }";
    for sandpit in each_form(fields) {
        let ran = sandpit.run(&["play", "g"], "1\nlore\njournal\nvariant\n").exits(0);
        ran.says("  /\\  \n")
            .says("map of a")
            .says("variant, lore, journal")
            .says("Long ago.")
            .says("g has 0")
            .says("2) Level b");
        sandpit
            .run(&["play", "g", "--color", "always"], "1\n")
            .says("\x1b[32m  /")
            .says("\x1b[32mG\x1b");
    }
}

#[test]
fn a_faulty_lobby_function_is_reported_once_and_locks_nothing() {
    let fields = "variants = { { id = 'a' }, { id = 'b' } }, locked = function() ui.say('no') end";
    let sandpit = each_form(fields).next().unwrap();
    let ran = sandpit.run(&["play", "g"], "1\nvariant\n").says("number 1 in the top ten");
    assert_eq!(ran.stdout.matches("`locked` may only look").count(), 2, "{}", ran.stdout);
    sandpit.run(&["check"], "").exits(1).says("`locked` may only look");
}

#[test]
fn a_daily_variant_is_seeded_and_ranked_by_the_date() {
    for sandpit in each_form("variants = { { id = 'today', daily = true } }") {
        sandpit
            .run(&["play", "g", "--seed", "5"], "1\n")
            .says("G (today-20")
            .never_says("), seed 5\n");
        let tables = sandpit.run(&["scores", "g", "--json"], "").json();
        assert!(
            tables.as_object().unwrap().keys().all(|table| table.starts_with("today-20"))
                && tables != serde_json::json!({})
        );
    }
}

#[test]
fn an_invitation_is_a_line_of_the_first_lobby_and_follows_a_classic_run() {
    for form in FORMS {
        let sandpit = Sandpit::new().with_flags(&["--mods", "g", "--name", "Ann"]);
        let game = |id| format!("{form} id = '{id}', title = 'G', rules = 'R' }}");
        sandpit.write("home/mods/g/pack.yaml", "name: G\ninvitation: Come in");
        sandpit.write("home/mods/g/game.lua", game("other"));
        sandpit.run(&[], "").says("needs a game with the id \"g\"").never_says("Come in");

        sandpit.write("home/mods/g/game.lua", game("g"));
        sandpit.config("hall: { steps: 1 }");
        let ran = sandpit.run(&[], "1\n1\ng\n").says("g) G: Come in");
        ran.says("Try G: Come in (shelby play g)").says("Start a New Game of G!");
        sandpit.run(&["play", "--json"], "1\n").says("You Win").never_says("Come in");
        sandpit.run(&["play", "g"], "1\n").never_says("Come in");
    }
}
