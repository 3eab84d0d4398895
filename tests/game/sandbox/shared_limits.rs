//! When packs pass a limit together, the one that takes the most is left out.

use super::trial::{assert_has, encounter, faults, install, one_step};
use crate::sandpit::{Events, Sandpit};

fn items(count: usize) -> String {
    format!("for n = 1, {count} do register.item {{ id = 'i' .. n }} end ")
}

fn halls(count: usize) -> String {
    format!("for n = 1, {count} do register.hall {{ id = 'h' .. n, extends = 'hall' }} end")
}

fn stats(count: usize) -> String {
    format!("for n = 1, {count} do register.stat {{ id = 's' .. n, start = 1 }} end")
}

fn hoard(megabytes: usize) -> String {
    format!("hoard = {{}} for n = 1, {megabytes} do hoard[n] = ('x'):rep(1e6) .. pack.id .. n end")
}

/// Items with descriptions of 200 KB.
fn described(count: usize) -> String {
    format!(
        "local text = ('x'):rep(2e5)
         for n = 1, {count} do register.item {{ id = 'i' .. n, description = text }} end"
    )
}

/// The same, with the descriptions given by overrides.
fn redescribed(count: usize) -> String {
    format!(
        "{} local text = ('x'):rep(2e5)
         for n = 1, {count} do register.override('i' .. n, function(def) def.description = text end) end",
        items(count)
    )
}

fn blamed(turn: &Events) -> Vec<&str> {
    turn.all("fault").into_iter().filter_map(|fault| fault["pack"].as_str()).collect()
}

#[test]
fn a_greedy_pack_is_left_out_and_a_save_of_a_bundled_game_still_opens() {
    for (script, limit) in
        [(items(49_900), "50000 entries"), (halls(199), "200 halls"), (stats(29), "32 stats")]
    {
        for id in ["aaa", "zzz"] {
            let pit = Sandpit::new();
            pit.converse(&["play", "thesis"]).send("/save x");
            let game = pit.pack(id, &script).converse(&["load", "x"]);
            assert_eq!(blamed(&game.turn), [id]);
            assert_has(&faults(&game.turn), limit);
            assert!(game.prompt().is_some());
        }
    }
}

#[test]
fn the_pack_that_takes_the_most_is_left_out_wherever_it_loads() {
    for (greedy, modest) in [
        (items(30_000), items(11_000)),
        (halls(150), halls(30)),
        (stats(20), stats(6)),
        (hoard(38), hoard(12)),
        (hoard(38), hoard(27)),
        (described(80), described(50)),
        (redescribed(80), redescribed(50)),
    ] {
        for id in ["a", "z"] {
            let (_, events) = one_step(&install(&[(id, &greedy), ("m", &modest), ("n", &modest)]));
            assert_eq!(blamed(&events), [id], "{greedy}");
        }
    }
}

#[test]
fn a_bundled_pack_stays_even_if_each_of_the_others_is_smaller() {
    let pit = Sandpit::new();
    for number in 0..200 {
        pit.pack(&format!("a{number}"), &halls(1));
    }
    assert_eq!(blamed(&pit.converse(&["play", "thesis"]).turn), ["a99", "a98"]);
}

#[test]
fn one_packs_bookings_leave_room_for_anothers() {
    let booker = |count| {
        let book = format!("for _ = 1, {count} do hall.book('e', 9) end");
        encounter("") + &format!("register.on('start', function() {book} end)")
    };
    assert_eq!(faults(&one_step(&install(&[("a", &booker(1_000)), ("b", &booker(1))])).1), "");
}
