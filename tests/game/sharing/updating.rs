//! `shelby mods update`, and installing over an earlier version.

use std::fs;

use super::{greeting, install, mods, play, refused, release, with_cave};
use crate::sandpit::Sandpit;

#[test]
fn a_friend_updates_to_a_version_that_renames_an_item_and_keeps_the_save() {
    let (author, friend) = (Sandpit::new(), Sandpit::new());
    let inbox = friend.path("work").display().to_string();
    let publish = |manifest: &str, item: &str| {
        let script = format!(
            "register.item {{ id = '{item}', name = 'A {item}' }}
             register.on('start', function(player) player:give('{item}') end)"
        );
        author.pack("rain", &script).write("home/mods/rain/pack.yaml", manifest);
        mods(&author, &["pack", "rain", "--output", &inbox]).exits(0);
    };
    publish("version: 1", "brolly");
    mods(&friend, &["install", "rain-1.0.0.zip"]).exits(0);
    friend.run(&["play", "--mods", "rain", "--name", "Ann"], "/save wet\n").says("Saved");
    publish("api: 2\nversion: 2\nrenamed: { brolly: parasol }", "parasol");
    mods(&friend, &["update"]).exits(0).says("Updated rain from 1.0.0 to 2.0.0");
    friend.run(&["load", "wet"], "view\n").exits(0).says("A parasol");
}

#[test]
fn an_update_replaces_the_whole_pack_from_any_current_folder() {
    let sandpit = with_cave();
    let files = [("pack.yaml", "id: cave\nversion: 1.0.0"), ("new.lua", &greeting("Mended."))];
    sandpit.write("work/cave.zip", super::zip(&files));
    let mut elsewhere = sandpit.command(&["mods", "update", "cave"]);
    assert!(elsewhere.current_dir(sandpit.path("user")).output().unwrap().status.success());
    play(&sandpit, "cave").says("Mended.").never_says("This is");
    assert_eq!(sandpit.list("home/mods"), ["cave"]);
}

#[test]
fn the_same_files_are_up_to_date_but_a_new_source_is_remembered() {
    let sandpit = with_cave();
    mods(&sandpit, &["update"]).exits(0).says("cave 1.0.0 is up to date");
    install(&sandpit, "moved.zip", release("cave", "1.0.0", "")).exits(0).says("up to date");
    sandpit.write("work/moved.zip", release("cave", "2.0.0", ""));
    mods(&sandpit, &["update"]).exits(0).says("to 2.0.0");
}

#[test]
fn an_older_version_another_id_or_a_source_that_is_gone_changes_nothing() {
    let sandpit = with_cave();
    fs::remove_file(sandpit.path("work/cave.zip")).unwrap();
    refused(&sandpit, &["update"], "cave.zip: there is no such file");
    sandpit.write("work/cave.zip", release("lake", "2.0.0", ""));
    refused(&sandpit, &["update", "--force"], "is now the pack \"lake\"");
    sandpit.write("work/cave.zip", release("cave", "0.9.0", ""));
    refused(&sandpit, &["update"], "0.9.0 is older than the 1.0.0");
    mods(&sandpit, &["update", "--force"]).exits(0).says("from 1.0.0 to 0.9.0");
}

#[test]
fn one_failure_does_not_stop_the_other_updates() {
    let sandpit = with_cave();
    install(&sandpit, "lake.zip", release("lake", "1.0.0", "")).exits(0);
    sandpit.write("work/cave.zip", "junk").write("work/lake.zip", release("lake", "2.0.0", ""));
    let outcomes = mods(&sandpit, &["update", "--json"]).exits(1).json();
    assert!(outcomes[0]["error"].as_str().unwrap().contains("not a zip"));
    assert_eq!(outcomes[1]["version"], "2.0.0");
}

#[test]
fn dependencies_are_updated_first_and_never_out_from_under_a_pack() {
    let sandpit = with_cave();
    install(&sandpit, "bat.zip", release("bat", "1.0.0", "depends: { cave: '1' }")).exits(0);
    sandpit.write("work/bat.zip", release("bat", "1.1.0", "depends: { cave: '1.1' }"));
    sandpit.write("work/cave.zip", release("cave", "1.1.0", ""));
    mods(&sandpit, &["update"]).exits(0).says("Updated bat");
    sandpit.write("work/cave.zip", release("cave", "2.0.0", ""));
    refused(&sandpit, &["update", "cave"], "\"bat\" would be off: it needs cave ^1.1");
}

#[test]
fn a_pack_that_was_broken_already_is_no_objection() {
    let sandpit = Sandpit::new();
    install(sandpit.pack("broken", "error('x')"), "a.zip", release("cave", "1.0.0", "")).exits(0);
}

#[test]
fn an_edited_folder_is_neither_updated_nor_removed() {
    let crlf = "id: cave\r\nversion: 1.0.0\r\n";
    for (file, text, why) in [
        ("init.lua", Some(&*greeting("This is cave 1.0.1.")), "init.lua is changed"),
        ("pack.yaml", Some(crlf), "pack.yaml is changed"),
        ("notes/ideas.txt", Some("bats"), "notes/ideas.txt is new"),
        (".git/HEAD", Some("main"), ".git/HEAD is new"),
        ("init.lua", None, "init.lua is gone"),
    ] {
        let (sandpit, path) = (with_cave(), format!("home/mods/cave/{file}"));
        match text {
            Some(text) => drop(sandpit.write(&path, text)),
            None => fs::remove_file(sandpit.path(path)).unwrap(),
        }
        refused(&sandpit, &["install", "cave.zip"], why);
        sandpit.write("work/cave.zip", release("cave", "2.0.0", ""));
        for args in [["update", "cave"], ["install", "cave.zip"], ["remove", "cave"]] {
            refused(&sandpit, &[args[0], args[1], "--force"], why);
        }
    }
}

#[test]
fn a_folder_whose_receipt_is_damaged_or_deleted_is_left_alone() {
    let sandpit = with_cave();
    sandpit.write("home/mods/cave/.installed.yaml", "[");
    refused(&sandpit, &["remove", "cave"], "can't tell whether");
    fs::remove_file(sandpit.path("home/mods/cave/.installed.yaml")).unwrap();
    refused(&sandpit, &["remove", "cave"], "it is yours");
}

#[test]
fn looking_at_a_folder_is_no_edit() {
    let sandpit = with_cave();
    sandpit
        .write("home/mods/cave/.DS_Store", "")
        .write("work/cave.zip", release("cave", "2.0.0", ""));
    mods(&sandpit, &["update"]).exits(0).says("to 2.0.0");
}

#[cfg(unix)]
#[test]
fn a_command_that_is_killed_or_overtaken_by_an_edit_leaves_the_old_pack() {
    use crate::terminal::Terminal;
    let sandpit = with_cave();
    sandpit.write("work/cave.zip", release("cave", "2.0.0", ""));
    let mut killed = Terminal::open(&sandpit, &["mods", "install", "cave.zip"]);
    killed.wait_for("Install it?").signal("KILL").exit_code();
    play(&sandpit, "cave").says("This is cave 1.0.0.").never_says("warning");

    let mut waiting = Terminal::open(&sandpit, &["mods", "install", "cave.zip"]);
    waiting.wait_for("Install it?");
    sandpit.pack("cave", "-- mine");
    assert_eq!(waiting.press("y\r").exit_code(), Some(1));
    assert_eq!(sandpit.read("home/mods/cave/init.lua"), "-- mine");
    assert_eq!(sandpit.list("home/mods"), ["cave"]);
}

#[test]
fn a_pack_that_a_crash_left_set_aside_is_put_back() {
    let sandpit = with_cave();
    fs::create_dir_all(sandpit.path("home/mods/.shelby-work/old")).unwrap();
    fs::rename(sandpit.path("home/mods/cave"), sandpit.path("home/mods/.shelby-work/old/cave"))
        .unwrap();
    sandpit.write("home/mods/.shelby-work/new/cave/init.lua", "half");
    mods(&sandpit, &["update"]).exits(0).says("cave 1.0.0 is up to date");
    assert_eq!(sandpit.list("home/mods"), ["cave"]);
}
