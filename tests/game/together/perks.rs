//! Items that act while they are held.

use serde_json::json;

use crate::halls::{aboard, board, faults, ship, values};

fn item(id: &str, fields: &str, on_change: &str) -> String {
    format!(
        "register.item {{ id = '{id}', hall = 'ship', {fields}
           on = {{ change = function(player, e) {on_change} end }} }}\n"
    )
}

fn at_start(body: &str) -> String {
    format!("register.on('start', function(player) {body} end, {{ hall = 'ship' }})\n")
}

#[test]
fn items_act_after_packs_in_load_order_and_once_however_many_are_held() {
    let sandpit = ship(
        &[
            item("doubler", "", "e.amount = e.amount * 2"),
            item("drain", "kind = 'perk',", "e.amount = e.amount - 1"),
            item("unheld", "", "e.amount = 0"),
            at_start("player:give('drain') player:give('doubler', 3)"),
            "register.on('change', function(_, e) e.amount = -2 end, { hall = 'ship' })".into(),
        ]
        .concat(),
    );
    let turn = board(&sandpit).send("move").clone();
    assert_eq!(values(&turn)["ship:fuel"], 5);
    assert!(turn.text().contains("You lose 5 fuel (now 5). [doubler, drain]"), "{}", turn.text());
}

#[test]
fn a_status_lasts_through_that_many_walked_steps() {
    let sandpit = ship(
        &(item("coast", "kind = 'status', lasts = 1,", "e.amount = 0")
            + &at_start("player:give('coast')")),
    );
    let mut game = board(&sandpit);
    let held =
        json!([{ "id": "ship:coast", "kind": "status", "name": "coast", "count": 1, "lasts": 1 }]);
    assert_eq!(game.send("view").last("stats")["items"], held);
    let turn = game.send("move");
    assert_eq!(
        (&values(turn)["ship:fuel"], &turn.last("stats")["items"]),
        (&json!(10), &json!([]))
    );
    assert!(turn.text().contains("Cancelled by coast") && turn.text().contains("wears off"));
    assert_eq!(values(game.send("move"))["ship:fuel"], 9);
}

#[test]
fn giving_a_status_again_starts_it_afresh() {
    let sandpit = ship(
        &(item("coast", "kind = 'status', lasts = 2,", "")
            + &aboard("push", "player:give('coast')")),
    );
    let mut game = board(&sandpit);
    for _ in 0..2 {
        let items = &game.send("move").last("stats")["items"];
        assert_eq!(items[0]["lasts"], 2, "{items}");
    }
}

#[test]
fn an_items_handler_that_faults_is_barred_and_the_step_still_costs() {
    let sandpit = ship(&(item("dud", "", "error('fizz')") + &at_start("player:give('dud')")));
    let mut game = board(&sandpit);
    assert!(faults(game.send("move")).contains("fizz"));
    let turn = game.send("move");
    assert_eq!((faults(turn).as_str(), &values(turn)["ship:fuel"]), ("", &json!(8)));
}

#[test]
fn met_follows_each_entry_and_may_ask() {
    let handler = "register.on('met', function(_, e) ui.confirm('Log ' .. e.id .. '?') end, { hall = 'ship' })";
    let sandpit = ship(&(aboard("rock", "") + handler));
    assert_eq!(board(&sandpit).send("move").last("prompt")["text"], "Log ship:rock?");
}

#[test]
fn what_a_perk_does_unasked_bears_its_name_and_what_an_item_does_not() {
    let sandpit = ship(
        &("for id, kind in pairs { tap = 'perk', can = 'item' } do
             register.item { id = id, kind = kind, hall = 'ship',
               on = { step = function(player) player:add('fuel', 2) end } }
           end\n"
            .to_owned()
            + &at_start("player:give('tap') player:give('can')")),
    );
    let text = board(&sandpit).send("move").text();
    assert_eq!(text.matches("You gain 2 fuel").count(), 2, "{text}");
    assert!(text.contains("[tap]") && !text.contains("[can]"), "{text}");
}
