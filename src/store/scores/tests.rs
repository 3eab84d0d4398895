use super::*;

fn enter(home: &Home, variant: &str, rank: Rank, name: &str, score: i64) -> Result<Option<usize>> {
    let (name, date) = (name.into(), "2030-01-31".into());
    let score = Score {
        name,
        score,
        date,
        seed: u64::MAX,
        seed_chosen: false,
        went_back: false,
        packs: vec![],
    };
    Ok(add(home, "hall", variant, rank, score)?.value)
}

#[test]
fn ten_are_kept_and_a_best_outlives_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    enter(&home, "normal", Rank::High, "Ann", 1).unwrap();
    for place in 1..=10 {
        assert_eq!(enter(&home, "normal", Rank::High, "Bo", 5).unwrap(), Some(place));
    }
    assert_eq!(enter(&home, "normal", Rank::High, "Ann", 0).unwrap(), None);
    assert_eq!(tables(&home, "hall").unwrap().value["normal"].len(), 10);
    enter(&home, "quick", Rank::Low, "Ann", 9).unwrap();
    assert_eq!(enter(&home, "quick", Rank::Low, "Ann", 7).unwrap(), Some(1));
    let expected = [("normal".into(), 1), ("quick".into(), 7)];
    assert_eq!(bests(&home, "hall", "Ann", "2030-01-31").unwrap(), expected.into());
}

#[test]
fn dailies_in_the_main_file_move_to_their_months_and_none_is_lost_or_doubled() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for variant in ["normal", "first", "second"] {
        enter(&home, variant, Rank::High, "Ann", 5).unwrap();
    }
    let released = fs::read_to_string(home.scores()).unwrap();
    let released = released.replace("first", "daily-2030-01-31").replace("second", "d-2030-02-01");
    fs::write(home.scores(), &released).unwrap();
    let before = tables(&home, "hall").unwrap().value;

    assert_eq!(enter(&home, "daily-2030-01-31", Rank::High, "Bo", 1).unwrap(), Some(2));
    assert!(!fs::read_to_string(home.scores()).unwrap().contains("d-2030"));
    assert!(fs::read_to_string(home.dailies().join("2030-02.yaml")).unwrap().contains("d-2030"));
    assert_eq!(bests(&home, "hall", "Bo", "2030-01-31").unwrap().len(), 1);

    // As after a crash between the two writes.
    fs::write(home.scores(), &released).unwrap();
    enter(&home, "daily-2030-01-31", Rank::High, "Cy", 0).unwrap();
    let mut after = tables(&home, "hall").unwrap().value;
    assert_eq!(after.get_mut("daily-2030-01-31").unwrap().split_off(1).len(), 2);
    assert_eq!(after, before);
}

#[test]
fn fifty_games_finishing_at_once_lose_no_score() {
    let folder = tempfile::tempdir().unwrap();
    let home = &Home::at(folder.path());
    std::thread::scope(|scope| {
        for n in 0..50 {
            scope.spawn(move || enter(home, &n.to_string(), Rank::High, "Ann", n).unwrap());
        }
    });
    assert_eq!(tables(home, "hall").unwrap().value.len(), 50);
}

#[test]
fn each_damaged_file_is_set_aside_and_a_newer_one_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for (n, damage) in [(1, "games: [oops"), (2, "\0\0\0")] {
        fs::write(home.scores(), damage).unwrap();
        let aside = format!("scores.damaged-{n}.yaml");
        assert!(tables(&home, "hall").unwrap().warning.unwrap().contains(&aside));
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damage);
    }
    fs::write(home.scores(), "format: 2\n[").unwrap();
    let refusal = enter(&home, "normal", Rank::High, "Ann", 1).unwrap_err();
    assert!(refusal.to_string().contains("format 2"));
    assert_eq!(fs::read_to_string(home.scores()).unwrap(), "format: 2\n[");
}
