//! `shelby mods remove`.

use super::{install, mods, refused, release, with_cave};

#[test]
fn an_installed_pack_goes_and_its_saves_wait_for_it() {
    let sandpit = with_cave();
    sandpit.run(&["play", "--mods", "cave", "--name", "Ann"], "/save deep\n").says("Saved");
    mods(&sandpit, &["disable", "cave"]).exits(0);
    mods(&sandpit, &["remove", "Cave"]).exits(0).says("Removed cave 1.0.0").complains("the config");
    assert_eq!(sandpit.list("home/mods"), [""; 0]);
    mods(&sandpit, &["update"]).exits(0).says("No pack has been installed");
    mods(&sandpit, &["install", "cave.zip"]).exits(0);
    sandpit.run(&["load", "deep"], "").exits(0).never_says("gone");
}

#[test]
fn a_pack_that_others_need_goes_only_by_force() {
    let sandpit = with_cave();
    install(&sandpit, "bat.zip", release("bat", "1.0.0", "depends: [cave]")).exits(0);
    refused(&sandpit, &["remove", "cave"], "it is needed by bat");
    mods(&sandpit, &["remove", "cave", "--force"]).exits(0).complains("\"bat\" is off");
}

#[test]
fn what_was_not_installed_is_neither_removed_nor_updated() {
    let sandpit = with_cave();
    sandpit.pack("mine", "").write("home/mods/dropped.zip", release("dropped", "1.0.0", ""));
    install(&sandpit, "hello.lua", "-- hello").exits(0);
    std::fs::rename(sandpit.path("home/mods/hello"), sandpit.path("home/mods/renamed")).unwrap();
    for verb in ["remove", "update"] {
        for id in ["mine", "dropped", "renamed"] {
            refused(&sandpit, &[verb, id, "--force"], "it is yours to change or delete");
        }
        refused(&sandpit, &[verb, "core"], "shelby mods disable core");
        mods(&sandpit, &[verb, "caev"]).exits(2).complains("did you mean \"cave\"");
        mods(&sandpit, &[verb, ".."]).exits(2).complains("there is no pack");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_an_installed_pack_is_the_users_own() {
    let sandpit = with_cave();
    let (place, moved) = (sandpit.path("home/mods/cave"), sandpit.path("work/cave"));
    std::fs::rename(&place, &moved).unwrap();
    std::os::unix::fs::symlink(moved, place).unwrap();
    refused(&sandpit, &["remove", "cave"], "it is yours");
}
