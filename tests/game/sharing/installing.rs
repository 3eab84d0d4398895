//! `shelby mods install`, from files.

use super::{greeting, install, mods, play, refused, release, with_cave, zip};
use crate::sandpit::Sandpit;

#[test]
fn it_shows_what_the_pack_is_needs_and_overrides() {
    let sandpit = Sandpit::new();
    let manifest = "id: cave\nname: The Cave\nversion: 1.2\ndescription: \"Damp\\e[2J.\"\n\
                    depends: { core: '>=1' }";
    let script = "register.encounter { id = 'bat', run = function() end }
                  register.override('core:professor', function(it) it.weight = 1 end)";
    let ran = install(&sandpit, "any.zip", zip(&[("pack.yaml", manifest), ("a.lua", script)]));
    let ran = ran.exits(0).says("The Cave").says("Damp\u{fffd}[2J").says("depends:    core >=1");
    let ran = ran.says("adds:       1 encounter").says("overrides:  core:professor");
    ran.says("Installed cave 1.2.0").never_says("[Y/n]");
    assert_eq!(sandpit.list("home/mods"), ["cave"]);
    assert_eq!(sandpit.read("home/mods/cave/a.lua"), script);
}

#[test]
fn zips_of_every_usual_shape_give_the_same_pack() {
    let script = format!("require('lib.dice') {}", greeting("Drip."));
    for (name, folder, manifest) in [
        ("cave.zip", "", None),
        ("Cave (1).zip", "./", None),
        ("cave-1.2.0.zip", "", None),
        ("cave-main.zip", "cave-main/", None),
        ("cave-main (2).zip", "cave-main (2)/", None),
        ("night.zip", "cave-night/", None),
        ("v1.2.zip", "cave-1.2/", None),
        ("archive.zip", "cave-master-3f2a9c1d/", None),
        ("main.zip", "my-mods-main/cave/", None),
        ("windows.zip", "cave\\", None),
        ("no_ending", "cave/", None),
        ("main.zip", "other-main/", Some("id: cave")),
        ("main.zip", "repository-main/mods/cave/", Some("name: Cave")),
    ] {
        let slash = if folder.contains('\\') { '\\' } else { '/' };
        let paths = ["init.lua", "lib/dice.lua", ".DS_Store", "pack.yaml"];
        let paths = paths.map(|path| format!("{folder}{}", path.replace('/', &slash.to_string())));
        let mut files = vec![(&*paths[0], &*script), (&paths[1], "return 1"), (&paths[2], "")];
        files.extend(manifest.map(|manifest| (&*paths[3], manifest)));
        files.push(("__MACOSX/cave/._init.lua", "error('litter')"));
        let sandpit = Sandpit::new();
        install(&sandpit, name, zip(&files)).exits(0).says("Installed cave 0.0.0");
        play(&sandpit, "cave").says("Drip.");
        assert!(!sandpit.path("home/mods/cave/.DS_Store").exists());
    }
}

#[test]
fn a_single_file_or_a_folder_installs_too() {
    let sandpit = Sandpit::new();
    install(&sandpit, "My Mod.lua", greeting("Hello!")).exits(0).says("Installed my_mod");
    sandpit
        .write("work/unzipped/cave/pack.yaml", "")
        .write("work/unzipped/cave/a.lua", greeting("Drip."));
    mods(&sandpit, &["install", "unzipped"]).exits(0);
    play(&sandpit, "my_mod,cave").says("Hello!").says("Drip.");
}

#[test]
fn a_link_from_the_studio_installs_with_no_download() {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
    let sandpit = Sandpit::new();
    let zip = BASE64_URL_SAFE_NO_PAD.encode(zip(&[("cave/a.lua", &greeting("Drip."))]));
    let link = format!("https://school.invalid/games/play/?from=chat#{zip}");
    mods(&sandpit, &["install", &link[..link.len() - 30]]).exits(1).complains("cut short");
    mods(&sandpit, &["install", &link]).exits(0).says("Installed cave").never_says(&zip);
    play(&sandpit, "cave").says("Drip.");
    mods(&sandpit, &["update"]).exits(0).says("up to date");
}

#[test]
fn what_is_no_pack_or_does_not_load_changes_nothing() {
    let sandpit = with_cave();
    let cave = |script| zip(&[("pack.yaml", "id: cave\nversion: 2"), ("init.lua", script)]);
    for (name, bytes, why) in [
        ("a.zip", cave("\nerror('Collapsed.')"), "it does not load: cave/init.lua:2: Collapsed."),
        ("a.zip", cave("while true do end"), "it does not load"),
        ("a.zip", cave("register.override('core:gone', print)"), "it does not load"),
        ("a.zip", release("cave", "two", ""), "pack.yaml:2"),
        ("a.zip", release("cave", "2", "api: 99"), "update Shelby"),
        ("a.zip", release("hall", "2", ""), "can't have the id"),
        ("a.zip", zip(&[("photo.jpg", "")]), "holds no pack"),
        ("a.zip", zip(&[("a/pack.yaml", ""), ("b/pack.yaml", "")]), "several packs (a/ and b/)"),
        ("a.zip", "text".into(), "not a zip"),
        ("a.zip", Vec::new(), "empty"),
        ("a.lua", "<!DOCTYPE html>".into(), "web page"),
        ("notes.txt", "text".into(), "a pack is a .zip"),
    ] {
        refused(sandpit.write(&format!("work/{name}"), bytes), &["install", name, "--force"], why);
    }
    refused(&sandpit, &["install", "gone.zip"], "no such file");
}

#[test]
fn every_missing_dependency_is_named() {
    let sandpit = Sandpit::new();
    sandpit.write("work/a.zip", release("cave", "1.0.0", "depends: [core, lamp >=2, rope]"));
    refused(&sandpit, &["install", "a.zip"], "it needs lamp >=2 and rope, which you lack");
    mods(&sandpit, &["install", "a.zip", "--force"]).exits(0).complains("\"cave\" is off");
    install(&sandpit, "rope.lua", "-- rope").exits(0);
    install(&sandpit, "lamp.zip", release("lamp", "2.0.0", "")).exits(0);
    play(&sandpit, "cave").says("This is cave");
}

#[test]
fn a_dependency_of_the_wrong_version_is_refused_and_a_disabled_one_is_mentioned() {
    let sandpit = Sandpit::new();
    sandpit.write("work/a.zip", release("cave", "1.0.0", "depends: [core >=99]"));
    refused(&sandpit, &["install", "a.zip"], "it needs core >=99, but core is");
    sandpit.config("packs: { roulette: off }");
    let ran = install(&sandpit, "a.zip", release("cave", "1.0.0", "depends: [roulette]"));
    ran.exits(0).complains("shelby mods enable roulette");
}

#[test]
fn a_pack_of_the_users_own_is_never_overwritten() {
    for (own, text) in [
        ("cave/init.lua", "-- mine"),
        ("cave/notes.txt", "no pack yet"),
        ("cave.lua", "-- mine"),
        ("elsewhere/pack.yaml", "id: cave"),
    ] {
        let sandpit = Sandpit::new();
        sandpit.write(&format!("home/mods/{own}"), text);
        sandpit.write("work/a.zip", release("cave", "1.0.0", ""));
        refused(&sandpit, &["install", "a.zip", "--force"], "is your own");
    }
}

#[test]
fn a_bundled_pack_may_be_replaced_until_the_replacement_is_removed() {
    let sandpit = Sandpit::new();
    let ran = install(&sandpit, "a.zip", release("roulette", "9.0.0", ""));
    assert!(
        ran.exits(0).stdout.lines().any(|l| l.starts_with("replaces:") && l.ends_with("bundled"))
    );
    play(&sandpit, "roulette").says("This is roulette 9.0.0.");
    mods(&sandpit, &["remove", "roulette"]).exits(0).says("The bundled pack takes");
    play(&sandpit, "roulette").never_says("This is");
}

#[test]
fn a_mods_dir_takes_the_pack_and_one_that_hides_it_is_named() {
    let mut sandpit = Sandpit::new();
    sandpit.write("work/a.zip", release("cave", "1.0.0", ""));
    let installed =
        mods(&sandpit, &["install", "a.zip", "--mods-dir=mods", "--json"]).exits(0).json();
    assert_eq!((&installed["id"], &installed["changed"]), (&"cave".into(), &true.into()));
    assert_eq!(
        (sandpit.list("work/mods"), sandpit.list("home/mods")),
        (vec!["cave".into()], vec![])
    );
    sandpit.unset_env("SHELBY_HOME");
    sandpit.set_env("APPDATA", sandpit.path("user"));
    mods(&sandpit, &["remove", "cave"]).exits(1).complains("add --mods-dir=mods");
    mods(&sandpit, &["install", "a.zip"]).exits(0).complains("has the same id");
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_first() {
    use crate::terminal::Terminal;
    let sandpit = Sandpit::new();
    sandpit.write("work/a.zip", release("cave", "1.0.0", ""));
    for (keys, code, installed) in [("n\r", 1, 0), ("\x04", 1, 0), ("\r", 0, 1)] {
        let mut terminal = Terminal::open(&sandpit, &["mods", "install", "a.zip"]);
        assert_eq!(terminal.wait_for("Install it?").press(keys).exit_code(), Some(code));
        assert_eq!(sandpit.list("home/mods").len(), installed);
    }
    sandpit.write("work/a.zip", release("cave", "2.0.0", ""));
    Terminal::open(&sandpit, &["mods", "install", "a.zip", "--yes"]).wait_for("Updated cave");
}

#[test]
fn yaml_and_quizzes_install_alone_and_travel_in_a_zip() {
    let (sandpit, friend) = (Sandpit::new(), Sandpit::new());
    let yaml = "encounters: [{ id: door, say: A door slams. }]";
    install(&sandpit, "Door.hall.yaml", yaml).exits(0).says("1 encounter").says("Installed door");
    install(&sandpit, "bio.quiz.csv", "Legs?,8").exits(0).says("1 puzzle").says("Installed bio");
    for (id, asked) in [("door", "A door slams."), ("bio", "Legs?")] {
        let zip = friend.path(format!("home/mods/{id}.zip")).display().to_string();
        mods(&sandpit, &["pack", id, "--output", &zip]).exits(0);
        friend.run(&["play", "--name", "Ann", "--mods", id], "move\n").says(asked);
    }
}
