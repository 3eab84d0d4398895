//! `shelby mods new`.

use super::paste;
use crate::sandpit::Sandpit;

#[test]
fn each_template_passes_the_test_and_check_commands_that_are_printed() {
    for template in ["", "--board", "--script", "--hall"] {
        let sandpit = Sandpit::new();
        let created = paste(&sandpit, &format!("shelby mods new night_shift {template}")).exits(0);
        let printed = |verb| created.stdout.lines().find(|line| line.contains(verb)).unwrap();
        paste(&sandpit, printed("shelby test")).exits(0).says(" 0 failed");
        paste(&sandpit, printed("shelby check")).exits(0).never_says("never reached");
    }
}

#[test]
fn a_new_pack_has_the_editor_definitions() {
    let sandpit = Sandpit::new();
    sandpit.run(&["mods", "new", "mine"], "").exits(0);
    assert!(sandpit.read("home/mods/mine/.luarc.json").contains(".types"));
    assert!(sandpit.read("home/mods/mine/.types/shelby.lua").contains("add_money"));
    // `.ci/lua` holds these to lua-language-server, in this layout.
    assert!(sandpit.read("home/mods/mine/.luarc.json").contains(".luarc-plugin.lua"));
    assert!(sandpit.read("home/mods/mine/.luarc-plugin.lua").contains("OnSetText"));
    assert!(sandpit.read("home/mods/mine/.types/shelby/canvas.lua").contains("canvas.new"));
}

#[test]
fn a_taken_or_unfit_id_is_refused_and_nothing_is_written() {
    let sandpit = Sandpit::new();
    sandpit.pack("mine", "-- precious");
    sandpit.run(&["mods", "new", "mine"], "").exits(1).complains("already exists");
    sandpit.run(&["mods", "new", "core"], "").exits(1).complains("bundled");
    assert_ne!(sandpit.run(&["mods", "new", "../out"], "").code, Some(0));
    assert_eq!(sandpit.list("home/mods"), ["mine"]);
    assert_eq!(sandpit.list("home/mods/mine"), ["init.lua"]);
}
