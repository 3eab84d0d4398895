//! The hall's variants, and the top ten that each ranks in.

use jiff::Timestamp;

use super::{table_names, tables};
use crate::sandpit::{Events, Sandpit};

fn empty_hall() -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--mods", "mine"]);
    sandpit.pack("mine", "");
    sandpit
}

fn win(sandpit: &Sandpit, variant: &str, seed: &str) -> Events {
    let name = format!("Seed {seed}");
    let args = ["play", "--json", "--variant", variant, "--seed", seed, "--name", &name];
    let events = sandpit.run(&args, "1\n".repeat(20)).events();
    assert_eq!(events.last("end")["won"], true);
    events
}

fn utc_date() -> String {
    Timestamp::now().strftime("%Y-%m-%d").to_string()
}

#[test]
fn easy_normal_and_hard_start_with_less_and_less_time_and_rank_apart() {
    let sandpit = empty_hall();
    let times = ["easy", "normal", "hard"].map(|variant| {
        let events = win(&sandpit, variant, "7");
        assert_eq!(tables(&sandpit, "hall")[variant][0]["score"], events.last("end")["score"]);
        events.all("stats")[0]["time"].as_i64().unwrap()
    });
    assert!(times[0] > times[1] && times[1] > times[2], "{times:?}");
    assert_eq!(table_names(&sandpit, "hall").len(), 3);
}

#[test]
fn the_daily_hall_is_the_same_for_every_seed_and_time_zone_and_ranks_by_utc_date() {
    let (mut sandpit, today) = (empty_hall(), utc_date());
    // At any hour, one of these two zones has another date than UTC.
    for (zone, seed) in [("EAST-14", "1"), ("WEST12", "2")] {
        sandpit.set_env("TZ", zone);
        win(&sandpit, "daily", seed);
    }
    if utc_date() != today {
        return; // Midnight fell between the two walks.
    }
    let table = &tables(&sandpit, "hall")[format!("daily-{today}")];
    assert_eq!(table.as_array().unwrap().len(), 2);
    assert_eq!(table[0]["seed"], table[1]["seed"]);
    assert_eq!(table[0]["seed_chosen"], false);
}

#[test]
fn an_earlier_days_table_is_kept_apart() {
    let sandpit = empty_hall();
    win(&sandpit, "daily", "1");
    let played = table_names(&sandpit, "hall").remove(0);
    let month = format!("home/dailies/{}", sandpit.list("home/dailies")[0]);
    let scores = sandpit.read(&month).replace(&played, "daily-2001-02-03");
    std::fs::remove_file(sandpit.path(month)).unwrap();
    win(sandpit.write("home/scores.yaml", scores), "daily", "2");
    assert_eq!(table_names(&sandpit, "hall").len(), 2);
    sandpit.run(&[], "Ann\ntop daily\n").says("Other tables: daily-2001-02-03.");
}

#[test]
fn every_variant_ranks_under_custom_once_the_config_changes_the_rules() {
    let sandpit = Sandpit::short_hall("");
    for variant in ["easy", "normal", "hard", "daily"] {
        win(&sandpit, variant, "7");
    }
    assert_eq!(table_names(&sandpit, "hall"), ["custom"]);
}

#[test]
fn the_lobby_starts_a_variant_and_restart_keeps_it() {
    let ran = empty_hall().run(&[], "Ann\nvariant\nhard\nrestart\ny\n");
    assert_eq!(ran.stdout.matches("(hard), seed").count(), 2, "{}", ran.stdout);
}

#[test]
fn an_unknown_variant_is_a_wrong_call_that_lists_the_real_ones() {
    let ran = empty_hall().run(&["play", "--variant", "brutal"], "");
    ran.exits(2).complains("easy, normal, hard and daily");
}

#[test]
fn the_list_of_variants_shows_the_players_best_in_todays_daily_hall() {
    let (sandpit, today) = (empty_hall(), utc_date());
    let best = format!("your best: {}", win(&sandpit, "daily", "1").last("end")["score"]);
    let text = sandpit.run(&["--name", "Seed 1"], "variant\n").stdout;
    let daily = text.lines().find(|line| line.contains("4) Daily")).expect(&text);
    assert!(daily.ends_with(&best) || utc_date() != today, "{text}");
}
