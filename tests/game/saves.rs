//! Saving under a name, and loading after the packs have changed.

use crate::sandpit::Sandpit;

const SHOP: &str = "
register.item { id = 'hat', name = 'Hat' }
register.on('start', function(player)
  player:give('hat', 2)
  storage.bag = { 'sword', gold = 3, [10] = true }
end)
register.action { id = 'look', label = 'Look', key = 'look', run = function(player)
  local bag = storage.bag
  ui.say(table.concat({ player:count('hat'), bag[1], bag.gold, tostring(bag[10]) }, ' '))
end }
register.encounter { id = 'shop', run = function()
  local word = ui.ask('Password?')
  ui.choose('Buy what, ' .. word .. '?', { 'Tea', 'Cake' })
end }";
const BELONGINGS: &str = "2 sword 3 true";

/// A sandpit with the save `x`, made at the shop's second prompt.
fn saved_in_the_shop() -> Sandpit {
    let sandpit = Sandpit::short_hall(SHOP);
    sandpit.run(&["play"], "Ann\n1\nsave\n/save x\n").says("Saved as \"x\"");
    sandpit
}

#[test]
fn a_game_saved_mid_encounter_comes_back_whole() {
    let ran = saved_in_the_shop().run(&["load", "x"], "1\nlook\n").exits(0);
    ran.says("Buy what, save?").says(BELONGINGS).never_says("your name").never_says("changed");
}

#[test]
fn a_save_opens_from_the_list_the_lobby_and_another_game() {
    let sandpit = saved_in_the_shop();
    sandpit.run(&["load"], "1\n").says("Buy what");
    sandpit.run(&[], "Ann\nload x\n").says("Buy what");
    sandpit.run(&["play"], "Ann\n/load X\n").says("Buy what");
}

#[test]
fn a_save_opens_after_its_pack_has_gained_an_option() {
    let sandpit = saved_in_the_shop();
    sandpit.pack("mine", &SHOP.replace("'Tea',", "'Soup', 'Tea',"));
    let ran = sandpit.run(&["load", "x"], "3\nlook\n");
    ran.says("game has changed").says("1) Soup").says(BELONGINGS);
}

#[test]
fn a_pack_that_was_off_or_away_finds_its_items_and_storage_again() {
    for remove in [false, true] {
        let sandpit = Sandpit::new();
        sandpit.pack("shop", SHOP).pack("other", "");
        sandpit.run(&["play", "--mods", "shop"], "Ann\n1\n/save x\n").says("Saved");
        if remove {
            std::fs::remove_dir_all(sandpit.path("home/mods/shop")).unwrap();
        }
        let ran = sandpit.run(&["load", "x", "--mods", "other"], "move\n/save y\n");
        ran.exits(0).says("Saved").never_says("Password");
        sandpit.pack("shop", SHOP).run(&["load", "y", "--mods", "shop"], "look\n").says(BELONGINGS);
    }
}

#[test]
fn any_name_is_safe_as_a_file_name() {
    let sandpit = Sandpit::short_hall("");
    let long = "é".repeat(300);
    let mut names = ["../up", "a/b\\c", "CON", "..", ".hidden", "李雷", "what?*:", "%2F", &long];
    let input: String = names.iter().map(|name| format!("/save {name}\n")).collect();
    sandpit.run(&["play", "--json"], input).exits(0).never_says("rejected");
    assert_eq!(sandpit.list("home"), [".lock", "config.yaml", "mods", "saves"]);

    let listed = sandpit.run(&["saves", "list", "--json"], "").json();
    let mut listed: Vec<_> =
        listed.as_array().unwrap().iter().map(|save| save["name"].as_str().unwrap()).collect();
    listed.sort();
    names.sort();
    assert_eq!(listed, names);
    for name in names {
        sandpit.run(&["load", name], "").exits(0).says("3 steps");
        sandpit.run(&["saves", "delete", name], "").exits(0);
    }
    assert!(sandpit.list("home/saves").is_empty());
}

#[test]
fn overwriting_asks_first() {
    let sandpit = Sandpit::short_hall("");
    sandpit.run(&["play"], "Ann\n/save x\n1\n/save X\nn\n").says("Overwrite it?").says("Not saved");
    sandpit.run(&["saves"], "").says("3 steps to go");
    sandpit.run(&["play"], "Ann\n1\n/save x\ny\n").says("Saved");
    sandpit.run(&["saves"], "").says("2 steps to go").never_says("3 steps");
}

#[test]
fn with_no_saves_the_game_says_so() {
    let sandpit = Sandpit::short_hall("");
    sandpit.run(&["saves"], "").exits(0).says("no saved games");
    sandpit.run(&["load"], "").exits(0).says("no saved games");
    sandpit.run(&["play"], "Ann\n/load\n1\n").says("no saved games").says("2 steps");
    sandpit.run(&["load", "x"], "").exits(1).complains("no saves yet");
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_the_game_in_play_goes_on() {
    let sandpit = Sandpit::short_hall("");
    sandpit.write("home/saves/torn.yaml", "format: 1\nabout: [");
    sandpit.write("home/saves/newer.yaml", "format: 99\n");
    sandpit.run(&["load", "torn"], "").exits(1).complains("damaged");
    let ran = sandpit.run(&["play"], "Ann\n/load torn\n/load newer\n/save newer\ny\n1\n1\n1\n");
    ran.says("damaged").says("format 99").says("You Win");
    assert_eq!(sandpit.read("home/saves/newer.yaml"), "format: 99\n");
}
