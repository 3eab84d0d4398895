//! Moving a player's games from one home to another.

use serde_json::json;

use super::{Player, assert_has};
use crate::app::Audience;
use crate::app::backups::{Belongs, Restored, back_up, restore};
use crate::packs::zipped;
use crate::store::profiles;

fn backup(player: &mut Player) -> Vec<u8> {
    back_up(&player.reopen().app.sitting.home).unwrap()
}

fn take_in(player: &mut Player, name: &str, bytes: &[u8]) -> Result<Restored, String> {
    let sitting = &player.reopen().app.sitting;
    let restored = restore(&sitting.home, &sitting.engine, name, bytes.into(), &|_| Belongs::Here);
    restored.map_err(|why| format!("{why:#}"))
}

/// A player who has won in `moves`, and has saved a game as "mine" after `lines`.
fn veteran(moves: &[&str], lines: &[&str]) -> Player {
    let mut player = Player::at("heap");
    player.play(moves);
    player.start("heap", None);
    player.play(lines);
    player.play(&["/save mine"]);
    player
}

#[test]
fn both_homes_games_and_scores_are_kept_and_a_second_restore_adds_nothing() {
    let bytes = backup(&mut veteran(&["3", "2"], &["1"]));
    let mut player = veteran(&["1", "1", "3"], &["1", "1"]);
    for added in [2, 0] {
        let restored = take_in(&mut player, "b.zip", &bytes).unwrap();
        assert_eq!((restored.saves.len(), restored.known), (added, 2 - added));
        let saves =
            ["autosave-1: 2 moves", "autosave-2: 1 move", "mine 2: 1 move", "mine: 2 moves"];
        assert_eq!(player.saves(), saves);
        assert_eq!(player.top_ten("heap"), ["2", "3"]);
        assert_eq!(player.ask("variants", "heap")["variants"][0]["best"], 2);
    }
}

#[test]
fn a_restore_tells_of_each_damaged_file_that_it_sets_aside() {
    let bytes = backup(&mut veteran(&["3", "2"], &["1"]));
    let mut player = veteran(&["3", "2"], &["1"]);
    let profiles = std::fs::read_dir(player.home.path().join("profiles")).unwrap();
    let files =
        profiles.map(|it| it.unwrap().path()).chain([player.home.path().join("scores.yaml")]);
    for file in files.filter(|it| it.extension().is_some_and(|it| it == "yaml")) {
        std::fs::write(file, "{ cut short").unwrap();
    }
    let words = take_in(&mut player, "b.zip", &bytes).unwrap().words();
    assert_eq!(words.matches("damaged-1.yaml").count(), 2, "{words}");
}

#[test]
fn an_empty_home_gets_the_achievements_and_continues_the_latest_game() {
    let mut old = veteran(&["3", "2"], &["1"]);
    old.start("heap", Some("second"));
    old.play(&["1", "1"]);
    let first =
        std::fs::File::options().append(true).open(old.home.path().join("saves/autosave-2.yaml"));
    first.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let mut new = Player::new(Audience::Visitor);
    let restored = take_in(&mut new, "b.zip", &backup(&mut old)).unwrap();
    assert_has(&restored.words(), "Restored 3 saved games of Ann");
    assert_eq!(new.ask("achievements", "heap")["earned"], 1);
    assert_eq!(new.saves()[..2], ["autosave-1: 2 moves", "autosave-2: 1 move"]);
}

#[test]
fn an_old_backup_brings_back_no_game_that_has_gone_on_or_ended() {
    let mut player = Player::at("heap");
    player.play(&["1"]);
    let bytes = backup(&mut player);
    for (line, saves) in [("1", &["autosave-1: 2 moves"][..]), ("3", &[])] {
        player.play(&[line]);
        assert_eq!(take_in(&mut player, "b.zip", &bytes).unwrap().known, 1);
        assert_eq!(player.saves(), saves);
    }
}

#[test]
fn of_two_profiles_the_one_with_more_runs_ended_wins_a_key_that_both_have() {
    let with = |runs: u64, table| {
        let mut player = Player::new(Audience::Visitor);
        let mut file = profiles::edit(&player.app.sitting.home, "Ann").unwrap().value;
        file.player.profile = serde_json::from_value(json!({ "data": { "mine": table } })).unwrap();
        (0..runs).for_each(|n| file.player.run_mut((10 * runs + n).into()).ended = true);
        file.write().unwrap();
        (backup(&mut player), player)
    };
    let mut both = [with(5, json!({ "wins": 5, "a": 1 })), with(1, json!({ "wins": 1, "b": 2 }))];
    for at in 0..2 {
        let bytes = both[1 - at].0.clone();
        take_in(&mut both[at].1, "b.zip", &bytes).unwrap();
        let profile = profiles::read(&both[at].1.app.sitting.home, "Ann").unwrap().profile;
        assert_eq!(
            ["wins", "a", "b"].map(|key| profile.get("mine", key).as_number()),
            [5.0, 1.0, 2.0].map(Some)
        );
    }
}

#[test]
fn a_save_by_itself_and_a_backup_zipped_again_are_taken_and_a_damaged_file_is_named() {
    let old = veteran(&["3", "2"], &["1"]);
    let save = std::fs::read(old.home.path().join("saves/mine.yaml")).unwrap();
    let mut new = Player::new(Audience::Visitor);
    assert_eq!(take_in(&mut new, "my game (1).yaml", &save).unwrap().saves, ["my game (1)"]);

    let files = [("Backup/saves/b.yaml", &save[..]), ("Backup/saves/c.yaml", &save[..200])];
    let zip = zipped::write(files.into_iter().map(|(path, bytes)| (path.into(), bytes))).unwrap();
    let restored = take_in(&mut new, "b.zip", &zip).unwrap();
    assert_eq!(restored.saves, ["b"]);
    assert_has(&restored.words().replace('\\', "/"), "left out: the save is damaged: saves/c.yaml");

    let newer = String::from_utf8_lossy(&save).replace("format: 2", "format: 99");
    assert_has(&take_in(&mut new, "x", newer.as_bytes()).unwrap().words(), "update Shelby");

    let pack = zipped::write([("pack.yaml".into(), &b"id: x"[..])].into_iter()).unwrap();
    for bytes in [&b"hello"[..], b"", &pack] {
        assert_has(&take_in(&mut new, "x", bytes).err().unwrap(), "neither a backup nor a save");
    }
    assert_has(&take_in(&mut new, "x", &zip[..99]).err().unwrap(), "damaged or cut short");
    assert_eq!(new.saves().len(), 2);
}
