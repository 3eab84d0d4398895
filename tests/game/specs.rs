//! `shelby test`, on the bundled packs and on a modder's own.

use crate::sandpit::{Sandpit, in_repository};

#[test]
fn every_bundled_pack_passes_its_specs() {
    let packs: Vec<_> = std::fs::read_dir(in_repository("mods")).unwrap().flatten().collect();
    assert!(!packs.is_empty());
    std::thread::scope(|scope| {
        for pack in packs {
            scope.spawn(move || {
                Sandpit::new().run(&["test", pack.path().to_str().unwrap()], "").exits(0);
            });
        }
    });
}

#[test]
fn the_spec_dialect_passes_its_own_specs() {
    Sandpit::new().run(&["test", &in_repository("tests/packs/dialect")], "").exits(0);
}

#[test]
fn a_failed_spec_shows_its_line_with_expected_and_got() {
    let sandpit = Sandpit::new();
    let spec = "it('adds', function()\n  assert.are.equal(41, 40 + 2)\nend)";
    sandpit.pack("mine", "").write("home/mods/mine/tests/sum_spec.lua", spec);
    sandpit.run(&["test"], "").exits(1).says("sum_spec.lua:2").says("41").says("42");
    assert_eq!(sandpit.list("home"), ["mods"]);
}
