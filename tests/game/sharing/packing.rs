//! `shelby mods pack`.

use std::fs;

use super::{greeting, install, mods, play, refused};
use crate::sandpit::Sandpit;

fn bytes(sandpit: &Sandpit, path: &str) -> Vec<u8> {
    fs::read(sandpit.path(path)).unwrap()
}

#[test]
fn a_pack_is_checked_tested_and_zipped_without_its_hidden_files() {
    let sandpit = Sandpit::new();
    mods(&sandpit, &["new", "cave"]).exits(0);
    sandpit.write("home/mods/cave/.env", "secret").write("home/mods/cave/puzzles.lua~", "old");
    let ran = mods(&sandpit, &["pack", "cave"]).exits(0).says("cave: ok").says(" 0 failed");
    ran.says("shelby mods install cave-0.1.0.zip");
    let zip = zip::ZipArchive::new(fs::File::open(sandpit.path("work/cave-0.1.0.zip")).unwrap());
    let names: Vec<_> = zip.unwrap().file_names().map(|name| name.unwrap().into_owned()).collect();
    let expected = ["encounters.lua", "pack.yaml", "puzzles.lua", "tests/pack_spec.lua"];
    assert_eq!(names, expected.map(|name| format!("cave/{name}")));
}

#[test]
fn the_same_files_give_the_same_bytes_wherever_and_whenever_they_were_written() {
    let (one, other) = (Sandpit::new(), Sandpit::new());
    one.write("home/mods/cave/a.lua", "-- a").write("home/mods/cave/b.lua", "-- b");
    other.write("work/cave/b.lua", "-- b").write("work/cave/a.lua", "-- a");
    let file = fs::File::options().write(true).open(other.path("work/cave/a.lua")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    mods(&one, &["pack", "cave"]).exits(0);
    // The second of these finds the first one's zip inside the pack.
    for _ in 0..2 {
        mods(&other, &["pack", "./cave", "--output", "cave"]).exits(0).never_says("warning");
    }
    let zip = bytes(&one, "work/cave-0.0.0.zip");
    assert!(zip == bytes(&other, "work/cave/cave-0.0.0.zip"));
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    assert_eq!(zip.by_index(0).unwrap().last_modified().unwrap().year(), 1980);
}

#[test]
fn a_failing_check_or_spec_writes_nothing() {
    let sandpit = Sandpit::new();
    sandpit.pack("cave", "register.encounter { id = 'x', run = function(p) p:add_mony(1) end }");
    refused(&sandpit, &["pack", "cave"], "check has found 1 error").says("add_mony");
    let spec = "it('is dry', function() assert.is_true(false) end)";
    sandpit.pack("cave", "").write("home/mods/cave/tests/a_spec.lua", spec);
    refused(&sandpit, &["pack", "cave"], "1 test failed").says("is dry");
    refused(&sandpit, &["pack", "cave", "--json"], "1 test failed").json();
}

#[test]
fn a_pack_without_a_manifest_keeps_its_id_through_a_zip() {
    for id in ["hello", "hello-main", "level-1.5"] {
        let (author, friend) = (Sandpit::new(), Sandpit::new());
        author.write(&format!("work/{id}.lua"), greeting("Hello!"));
        let packed = mods(&author, &["pack", &format!("{id}.lua"), "--json"]).exits(0).json();
        let name = packed["path"].as_str().unwrap();
        install(&friend, name, bytes(&author, &format!("work/{name}"))).exits(0);
        play(&friend, id).says("Hello!");
    }
}

#[test]
fn a_changed_pack_of_the_same_version_is_remarked_on() {
    let sandpit = Sandpit::new();
    mods(sandpit.pack("cave", "-- one"), &["pack", "cave"]).exits(0);
    mods(sandpit.pack("cave", "-- two"), &["pack", "cave"]).exits(0).complains("raise `version`");
}

#[test]
fn a_zip_whose_name_stays_the_same_is_replaced_quietly() {
    let sandpit = Sandpit::new();
    for script in ["-- one", "-- two"] {
        let args = ["pack", "cave", "--output", "cave.zip"];
        mods(sandpit.pack("cave", script), &args).never_says("raise `version`");
    }
}

#[test]
fn an_unknown_pack_or_a_folder_of_several_is_a_wrong_call() {
    let sandpit = Sandpit::new();
    sandpit.pack("cave", "").pack("lake", "");
    mods(&sandpit, &["pack", "caev"]).exits(2).complains("did you mean \"cave\"");
    mods(&sandpit, &["pack", "../home/mods"]).exits(2).complains("name cave or lake");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_would_fail_on_another_system_are_refused() {
    for (name, why) in [("INIT.lua", "ignores case"), ("aux.lua", "Windows"), ("a?.txt", "Windows")]
    {
        let sandpit = Sandpit::new();
        sandpit.pack("cave", "").write(&format!("home/mods/cave/{name}"), "");
        refused(&sandpit, &["pack", "cave"], why);
    }
}
