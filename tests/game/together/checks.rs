//! What `shelby check` finds between packs.

use crate::sandpit::{Ran, Sandpit};

fn check(manifest: &str, script: &str) -> Ran {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/mine/pack.yaml", manifest).pack("mine", script);
    sandpit.run(&["check"], "")
}

#[test]
fn an_override_of_an_optional_dependency_is_played() {
    let script = "register.override('campus:dragon', function(def)
                    def.run = function(player) player:add_mony(1) end
                  end)";
    for manifest in ["optional_depends: [campus]", ""] {
        check(manifest, script).exits(1).says("init.lua:2").says("add_mony");
    }
}

#[test]
fn an_entry_that_names_a_bundled_packs_item_or_entry_is_played_with_that_pack() {
    let check = |effect: &str| {
        let sandpit = Sandpit::new();
        let file = format!("encounters:\n  - {{ id: door, say: Hello., {effect} }}");
        sandpit.write("home/mods/mine.hall.yaml", file).run(&["check"], "")
    };
    check("gives: 'campus:coffee'").exits(0).says("1 of 1 lines reached");
    check("gives: 'campus:cofee'").exits(1).says("mine.hall.yaml:2: ").says("campus:coffee");
    check("plays: 'thesis:draft'").exits(1).says("needs `hall: thesis`");
}

#[test]
fn code_that_can_have_no_effect_is_noted() {
    for (body, note) in [
        ("if e.source == 'hall:reed' then e.amount = 0 end", "did you mean \"hall:read\""),
        ("if 'tiem' ~= e.stat then return end", "did you mean \"time\""),
        ("e.stat = 'money'", "nothing reads `stat`"),
    ] {
        check("", &format!("register.on('change', function(_, e) {body} end)")).exits(0).says(note);
    }
    let listening = |event: &str, body: &str| {
        check(
            "optional_depends: [campus]",
            &format!("register.on('{event}', function(_, e) {body} end)"),
        )
    };
    listening("campus:goods", "e.lsit = {}").exits(0).says("nothing reads `lsit`");
    listening("campus:gods", "").exits(0).says("doesn't seem to emit");
    check("renamed: { cap: hat }", "").exits(0).says("which does not exist");
}

#[test]
fn right_names_are_not_noted() {
    let script = "register.on('change', function(_, e)
                    if e.source == 'hall:read' and e.stat == 'time' then e.amount = -1 end
                    if e.source == 'absent:thing' then return end
                  end)";
    check("", script).exits(0).says("mine: ok").never_says("never").never_says("nothing reads");
}

#[test]
fn a_listener_to_the_thesis_exam_passes() {
    check("hall: thesis", "register.on('thesis:exam', function(_, e) e.marks = 1 end)").exits(0);
}

#[test]
fn a_fault_that_happens_without_the_pack_is_not_its_own() {
    let shop = "register.encounter { id = 'till', run = function()
                  ui.say('That is ' .. pack.emit('price', { price = 1 }).price + 1)
                  if rng.chance(0.1) then error('jammed') end
                end }
                register.encounter { id = 'maze', run = function()
                  while rng.chance(1) do ui.confirm('Again?') end
                end, weight = 0.1 }
                register.story { id = 'tale', title = 'T', rules = 'R', run = function() error('torn') end }";
    let sandpit = Sandpit::new();
    sandpit.pack("shop", shop).write("home/mods/mine/pack.yaml", "depends: [shop]");
    let check = |script| sandpit.pack("mine", script).run(&["check", "../home/mods/mine"], "");
    check("register.on('shop:price', function(_, e) e.price = 2 end)").exits(0);
    check("register.encounter { id = 'e', run = function() hall.play('shop:tale') end }").exits(0);
    let spoiler = check("register.on('shop:price', function(_, e) e.price = {} end)");
    spoiler.exits(1).says("shop/init.lua:2").says("1 error");
    sandpit.run(&["check", "../home/mods/shop"], "").exits(1).says("jammed").says("torn");
}
