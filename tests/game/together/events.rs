//! `pack.emit`.

use crate::halls::{aboard, board, faults, ship, values};
use crate::sandpit::{Events, Sandpit};

/// The ship emits `menu` at each step, and says what comes back.
fn galley(listeners: &[(&str, &str)]) -> Sandpit {
    let emit = "local e = pack.emit('menu', { list = { 'soup' } }, function(e)
                  assert(e.list[1] == 'soup', 'soup comes first') end)
                ui.say('Menu: ' .. table.concat(e.list, ', ') .. '.')";
    let sandpit = ship(&aboard("galley", emit));
    for (pack, body) in listeners {
        sandpit.pack(pack, &format!("register.on('ship:menu', function(player, e) {body} end)"));
    }
    sandpit
}

fn step(sandpit: &Sandpit) -> Events {
    board(sandpit).send("move").clone()
}

#[test]
fn an_event_passes_through_its_handlers_in_load_order() {
    let sandpit =
        galley(&[("z", "table.insert(e.list, 'figs')"), ("a", "table.insert(e.list, 'tea')")]);
    assert!(step(&sandpit).text().contains("Menu: soup, tea, figs."));
}

#[test]
fn a_handler_that_fails_is_undone_and_barred_by_itself() {
    for (mistake, message) in [
        ("error('burnt')", "burnt"),
        ("e.cook = print", "e.cook"),
        ("e.list[3] = e", "e.list"),
        ("ui.confirm('Salt?')", "can't wait"),
        ("while true do end", "work limit"),
        ("e.list[1] = 'cake'", "soup comes first"),
        ("storage.pan = print", "storage.pan"),
    ] {
        let body = format!(
            "table.insert(e.list, 'ash') player:add('ship:hull', -1) storage.spoon = 1 {mistake}"
        );
        let sandpit = galley(&[("a", &body), ("b", "table.insert(e.list, 'tea')")]);
        let mut game = board(&sandpit);
        let turn = game.send("move");
        assert!(faults(turn).starts_with("\"a\" | "), "{mistake}: {turn:#?}");
        assert!(faults(turn).contains(message), "{mistake}: {}", faults(turn));
        assert!(turn.text().contains("Menu: soup, tea."), "{mistake}: {turn:#?}");
        assert_eq!(values(turn)["ship:hull"], 5, "{mistake}");
        let turn = game.send("move");
        assert!(faults(turn).is_empty() && turn.text().contains("Menu: soup, tea."), "{mistake}");
        game.send("/save x");
        assert!(!sandpit.read("home/saves/x.yaml").contains("spoon"), "{mistake}");
    }
}

#[test]
fn a_handlers_work_is_undone_with_an_emitter_that_fails() {
    let sandpit = ship(&aboard("galley", "pack.emit('menu') error('dropped')"));
    sandpit.pack("a", "register.on('ship:menu', function(p) p:add('ship:hull', 1) end)");
    let turn = step(&sandpit);
    assert!(faults(&turn).starts_with("\"ship\" | "));
    assert_eq!(values(&turn)["ship:hull"], 5);
}

#[test]
fn handlers_that_set_each_other_off_stop_at_the_depth_limit_and_only_the_circle_is_blamed() {
    let relay = |heard: &str| format!("register.on('{heard}', function() pack.emit('ping') end)\n");
    // Whichever handler happens to be running at the limit, the one that closed the circle pays.
    for length in 2..=5 {
        let sandpit = galley(&[("bystander", "table.insert(e.list, 'tea')")]);
        sandpit.pack("p1", &(relay("ship:menu") + &relay(&format!("p{length}:ping"))));
        for n in 2..=length {
            sandpit.pack(&format!("p{n}"), &relay(&format!("p{}:ping", n - 1)));
        }
        sandpit.pack("z_listener", "register.on('p1:ping', function() end)");
        let mut game = board(&sandpit);
        let turn = game.send("move");
        assert_eq!(turn.all("fault").len(), 1, "{length}: {}", faults(turn));
        assert!(faults(turn).starts_with(&format!("\"p{length}\" | ")), "{}", faults(turn));
        assert!(faults(turn).contains("32"), "{}", faults(turn));
        assert!(turn.text().contains("Menu: soup, tea."));
        assert_eq!(faults(game.send("move")), "");
    }
}

#[test]
fn a_perk_that_feeds_itself_is_blamed_and_not_the_entry_that_set_it_off() {
    let sandpit = ship(&aboard("knock", "player:add('hull', 1)"));
    sandpit.pack(
        "echo",
        "register.item { id = 'echo', hall = 'ship', on = { change = function(player, e)
           if e.stat == 'ship:hull' then player:add('ship:hull', 1) end
         end } }
         register.on('start', function(player) player:give('echo') end, { hall = 'ship' })",
    );
    let mut game = board(&sandpit);
    let turn = game.send("move").clone();
    assert!(!faults(&turn).contains("\"ship\" | "), "{}", faults(&turn));
    let hull = values(&turn)["ship:hull"].as_i64().unwrap();
    let turn = game.send("move");
    assert_eq!(faults(turn), "");
    assert!(values(turn)["ship:hull"].as_i64().unwrap() > hull);
}
