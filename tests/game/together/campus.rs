//! What other packs can add to campus.

use crate::sandpit::Sandpit;

fn with_campus(script: &str) -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--mods", "mine"]);
    sandpit.write("home/mods/mine/pack.yaml", "depends: [campus]");
    sandpit.pack("mine", &format!("register.item {{ id = 'hat', name = 'Tall Hat' }}\n{script}"));
    sandpit
}

#[test]
fn the_store_sells_another_packs_item() {
    let sandpit = with_campus(
        "register.on('campus:goods', function(_, e) e.list = { { id = 'mine:hat', price = 3 } } end)",
    );
    let ran = sandpit.run(&["try", "campus:store"], "1\n").exits(0);
    ran.says("Tall Hat, $3").says("You lose $3.00").says("You receive: Tall Hat");
}

#[test]
fn a_bad_offer_or_way_is_the_fault_of_the_pack_that_made_it() {
    for (entry, event, added) in [
        ("store", "goods", "{ id = 'mine:hta', price = 3 }"),
        ("store", "goods", "{ id = 'mine:hat', price = 'free' }"),
        ("dragon", "ways", "{ label = 'Bow', money = 'lots' }"),
        ("dragon", "ways", "{ label = 'Bow', odds = 50 }"),
    ] {
        let script = format!(
            "register.on('campus:{event}', function(_, e) table.insert(e.list, {added}) end)"
        );
        let events =
            with_campus(&script).run(&["try", &format!("campus:{entry}"), "--json"], "").events();
        assert_eq!(events.all("fault").len(), 1, "{added}");
        assert_eq!(events.last("fault")["pack"], "mine", "{added}");
        assert_eq!(events.last("prompt")["kind"], "choose", "{added}");
    }
}

#[test]
fn the_campus_form_gives_another_packs_item_and_follows_its_renamed_sequel() {
    let script = |sequel: &str| {
        format!(
            "register.encounter {{ id = '{sequel}', weight = 0, run = function() ui.say('The hatter calls.') end }}
             register.encounter {{ id = 'shop', once = true, weight = 1e9, run = require('campus:lib.dilemma').of('Hats.', {{
               {{ label = 'Take one', gives = 'mine:hat', sequel = 'mine:{sequel}' }} }}) }}
             register.encounter {{ id = 'lull', weight = 1e6, run = function() end }}"
        )
    };
    let sandpit = with_campus(&script("bill"));
    sandpit.config("packs: { campus: { settings: { field: philosophy } } }");
    let ran = sandpit.run(&["play", "--seed=1", "--name=Ann"], "1\n1\n/save x\n");
    ran.says("get Tall Hat").says("You receive: Tall Hat");

    let renamed = format!("register.item {{ id = 'hat' }}\n{}", script("invoice"));
    sandpit
        .pack("mine", &renamed)
        .write("home/mods/mine/pack.yaml", "depends: [campus]\nrenamed: { bill: invoice }");
    let events = sandpit.run(&["load", "x", "--json"], "1\n1\n1\n1\n").events();
    assert!(
        events.all("fault").is_empty() && events.text().contains("The hatter calls."),
        "{events:#?}"
    );

    sandpit.write("home/mods/mine/pack.yaml", "depends: [campus]");
    let events = sandpit.run(&["load", "x", "--json"], "1\n1\n1\n1\n").events();
    assert!(events.all("fault").is_empty() && !events.text().contains("hatter"), "{events:#?}");
}
