//! The files that a release left in a player's home: they are read whole, and can be added to.

use serde_json::{Value, json};

use super::{assert_keeps, files, releases_with, words};

/// Release 2 credited each year's new time to the examiner before it.
fn leave_out_a_years_time(report: &mut Value) {
    let entries = report.get_mut("entries").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, entry) in entries.filter(|(id, _)| id.starts_with("thesis:")) {
        let mean = entry["mean"].as_object_mut().unwrap();
        mean.retain(|stat, _| stat != "time" && stat != "thesis:stress");
    }
}

fn assert_same_results(folder: &str) {
    for (release, file) in files(folder) {
        let mut then = release.json(&file);
        leave_out_a_years_time(&mut then["result"]);
        let mut args = [words(&then["args"]), vec!["--json"]].concat();
        // The Thesis has named a bot of its own since.
        if args[..2] == ["simulate", "thesis"] && !args.contains(&"--bot") {
            args.push("--bot=walker");
        }
        let now = release.home_for(&then).run(&args, "").exits(0).json();
        assert_keeps(&now, &then["result"], &file.display().to_string());
    }
}

#[test]
fn every_simulation_gives_the_same_games() {
    assert_same_results("simulations");
}

#[test]
fn the_profiles_the_config_and_the_packs_are_read_as_they_were() {
    assert_same_results("reports");
}

#[test]
fn every_save_is_listed_as_it_was() {
    for release in releases_with("saves.json") {
        let mut now = release.home(["saves"]).run(&["saves", "list", "--json"], "").exits(0).json();
        // The list is in the order of the files' times, which a checkout doesn't keep.
        now.as_array_mut().unwrap().sort_by_key(|save| save["name"].as_str().map(String::from));
        assert_keeps(&now, &release.json("saves.json"), "the saves");
    }
}

#[test]
fn the_top_tens_are_whole_and_take_new_scores() {
    for release in releases_with("scores.json") {
        let sandpit =
            release.home(["scores.yaml", "dailies"].into_iter().filter(|it| release.has(it)));
        let then = release.json("scores.json");
        let tables = |game: &str| sandpit.run(&["scores", game, "--json"], "").exits(0).json();
        let assert_whole = |game: &String| assert_keeps(&tables(game), &then[game], game);
        let games = || then.as_object().unwrap().keys();
        games().for_each(assert_whole);

        let solution = "i right\nh left\na down\n";
        let ran = sandpit.run(&["play", "klotski", "--variant", "1", "--name", "Ann"], solution);
        ran.exits(0).says("number 2 in the top ten");
        games().filter(|game| *game != "klotski").for_each(assert_whole);
        let mut klotski = tables("klotski");
        assert_eq!(klotski["1"].as_array_mut().unwrap().remove(1)["name"], "Ann");
        assert_keeps(&klotski, &then["klotski"], "klotski");
    }
}

#[test]
fn a_profile_that_is_added_to_loses_nothing() {
    for release in releases_with("profiles") {
        let sandpit = release.home(["profiles"]).with_flags(&["--name", "Zoë"]);
        let profile = || sandpit.run(&["profile", "--json"], "").exits(0).json();
        let then = profile();
        let solution = "c up\ne up\nf up\ng up\nh left\ni right\na down\n";
        sandpit.run(&["play", "klotski", "--variant", "3"], solution).exits(0);
        let now = profile();
        assert_eq!(now["data"]["klotski"]["level 3"], 7);
        assert_keeps(&now, &then, "the profile");
    }
}

#[test]
fn an_installed_pack_is_still_told_from_an_edited_one() {
    for (release, zip) in files("zips") {
        let (id, _) = zip.file_name().unwrap().to_str().unwrap().split_once('-').unwrap();
        let folder = format!("mods/{id}");
        let sandpit = release.home([folder.as_str()]);
        let again = sandpit.run(&["mods", "install", zip.to_str().unwrap(), "--json"], "");
        assert_keeps(&again.exits(0).json(), &json!({ "id": id, "changed": false }), id);

        let sandpit = release.home([folder.as_str()]);
        let manifest = format!("home/{folder}/pack.yaml");
        let as_installed = sandpit.read(&manifest);
        sandpit.write(&manifest, format!("{as_installed}# Mine now.\n"));
        sandpit.run(&["mods", "remove", id], "").exits(1).complains("pack.yaml is changed");
        sandpit.write(&manifest, as_installed).run(&["mods", "remove", id], "").exits(0);
        assert!(!sandpit.path(format!("home/{folder}")).exists());
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_remembers_the_name_the_tutorial_the_history_and_the_unfinished_game() {
    use crate::terminal::{Terminal, UP};

    for release in releases_with("history") {
        let sandpit = release.home([
            "last_name",
            "tutorials.yaml",
            "history",
            "saves/autosave-1.yaml",
            "mods/lantern",
        ]);
        let history = sandpit.read("home/history");
        let saves = release.json("saves.json");
        let is_it = |save: &&serde_json::Value| save["name"] == "autosave-1";
        let about = &saves.as_array().unwrap().iter().find(is_it).unwrap()["about"];

        let mut terminal = Terminal::open(&sandpit, &[]);
        terminal.answer("", "").wait_for("Welcome, Zoë!").wait_for_prompt("option:");
        terminal.press(UP).wait_for_line(history.lines().last().unwrap());
        terminal.press("\x15continue\r").wait_for(&format!("seed {}", about["seed"]));
        terminal.answer("action:", "/lobby").answer("option:", "1").wait_for("What do you study?");
    }
}
