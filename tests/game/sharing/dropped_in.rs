//! A zip in a mods folder is a pack as it is.

use super::{greeting, mods, play, release, zip};
use crate::sandpit::Sandpit;

#[test]
fn a_zip_plays_with_its_library_and_data_and_the_tools_take_it() {
    let sandpit = Sandpit::new();
    let script = "local text = require('lib.word') .. pack.data('data/end.txt')
                  register.on('start', function() ui.say(text) end)";
    let files = [
        ("cave/init.lua", script),
        ("cave/lib/word.lua", "return 'Drip'"),
        ("cave/data/end.txt", ", drop."),
        ("cave/tests/a_spec.lua", "it('runs', function() assert(require('lib.word')) end)"),
    ];
    sandpit.write("home/mods/Download.ZIP", zip(&files));
    play(&sandpit, "cave").says("Drip, drop.").never_says("warning");
    sandpit.run(&["test", "../home/mods/Download.ZIP"], "").exits(0).says("1 passed");
    sandpit.run(&["check"], "").exits(0).says("cave: ok");
    assert_eq!(sandpit.list("home/mods"), ["Download.ZIP"]);
}

#[test]
fn among_zips_the_higher_version_loads() {
    let sandpit = Sandpit::new();
    for (name, version) in [("a", "1.9.0"), ("b", "1.10.0"), ("c", "1.10.0-beta")] {
        sandpit.write(&format!("home/mods/{name}.zip"), release("cave", version, ""));
    }
    play(&sandpit, "cave").says("This is cave 1.10.0.").never_says("both have");
    mods(&sandpit, &["info", "cave"]).says("replaces:").says("a.zip").says("c.zip");
}

#[test]
fn a_folder_or_file_beats_a_zip_beside_it_but_not_one_in_a_later_place() {
    for own in ["cave/init.lua", "cave.lua"] {
        let sandpit = Sandpit::new();
        sandpit.write("home/mods/a.zip", release("cave", "9.0.0", ""));
        sandpit.write(&format!("home/mods/{own}"), greeting("Mine."));
        play(&sandpit, "cave").says("Mine.").never_says("both have");
        sandpit.write("work/more/a.zip", release("cave", "1.0.0", ""));
        play(&sandpit.with_flags(&["--mods-dir", "more"]), "cave").says("This is cave 1.0.0.");
    }
}

#[test]
fn a_zip_beside_what_came_out_of_it_loads_once() {
    let (sandpit, script) = (Sandpit::new(), greeting("Drip."));
    sandpit.write("home/mods/cave-main.zip", zip(&[("cave-main/init.lua", &script)]));
    sandpit.write("home/mods/cave-main/init.lua", &script);
    mods(&sandpit, &["list"]).exits(0).says("cave-main").never_says(".zip");
}

#[test]
fn a_bad_zip_is_named_and_costs_no_other_pack() {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/core.zip", &release("core", "9.0.0", "")[..60]);
    sandpit.write("home/mods/evil.zip", zip(&[("../init.lua", "")]));
    sandpit.write("home/mods/cave-1.zip", release("cave", "1.0.0", ""));
    sandpit.write("home/mods/cave-2.zip", release("cave", "2.0.0", "api: 99"));
    let ran = mods(&sandpit, &["list"]).exits(0).says("needs api 99");
    ran.complains("core.zip is passed over: the zip is damaged").complains("leads out of the pack");
    play(&sandpit, "core,cave").says("This is cave 1.0.0.");
}
