//! The top ten, on screen and on disk.

use crate::sandpit::Sandpit;

/// The name `P7` gains $7, and so scores 70 x 17.
const BY_NAME: &str = "register.on('start', function(player)
  player:add_money(tonumber(player:name():sub(2)))
end)";

fn win(sandpit: &Sandpit, number: u32) {
    sandpit.run(&["play", "--name", &format!("P{number}")], "1\n1\n1\n").says("You Win");
}

fn names(sandpit: &Sandpit) -> Vec<String> {
    let tables = sandpit.run(&["scores", "--json"], "").exits(0).json();
    let rows = tables["custom"].as_array().unwrap().iter();
    rows.map(|row| row["name"].as_str().unwrap().into()).collect()
}

#[test]
fn a_score_shows_at_once_with_its_date_seed_and_packs() {
    let ran = Sandpit::short_hall("").run(&["--seed", "7"], "Ann\n2\n1\n1\n1\n1\n2\n");
    let ran = ran.says("No scores yet").says("9 places still free");
    let row = ran.stdout.lines().find(|row| row.starts_with("1.")).unwrap();
    let cells: Vec<_> = row.split_whitespace().collect();
    assert!(matches!(cells[..], ["1.", "Ann", "700", _, "7*", "mine"]), "{row}");
    assert!(cells[3].parse::<jiff::civil::Date>().is_ok(), "{row}");
}

#[test]
fn an_eleventh_score_replaces_the_lowest_only_if_it_is_higher() {
    let sandpit = Sandpit::short_hall(BY_NAME);
    for number in [5, 2, 11, 8, 3, 12, 9, 4, 10, 7, 6, 1] {
        win(&sandpit, number);
    }
    assert_eq!(names(&sandpit), (3..=12).rev().map(|n| format!("P{n}")).collect::<Vec<_>>());
    sandpit.run(&["scores"], "").never_says("still free");
}

#[test]
fn changed_rules_rank_apart_from_the_usual_ones() {
    let sandpit = Sandpit::short_hall("");
    win(&sandpit, 1);
    sandpit
        .run(&["scores", "--variant", "normal"], "")
        .says("No scores")
        .complains("only for custom");
    sandpit.config("").run(&["play", "--json"], "1\n".repeat(20)).exits(0);
    sandpit.run(&["scores"], "").says("Variant: custom").says("Variant: normal");
}

#[test]
fn fifty_processes_finishing_at_once_lose_no_score() {
    let sandpit = Sandpit::short_hall(BY_NAME);
    let at_the_door = std::sync::Barrier::new(50);
    let games: Vec<_> = (1..=50)
        .map(|number| {
            let mut game = sandpit.converse(&["play", "--name", &format!("P{number}")]);
            game.send("1");
            game.send("1");
            game
        })
        .collect();
    std::thread::scope(|scope| {
        for mut game in games {
            let at_the_door = &at_the_door;
            scope.spawn(move || {
                at_the_door.wait();
                assert_eq!(game.send("1").last("end")["won"], true);
            });
        }
    });
    assert_eq!(names(&sandpit), (41..=50).rev().map(|n| format!("P{n}")).collect::<Vec<_>>());
    let file: serde_yaml::Value = serde_yaml::from_str(&sandpit.read("home/scores.yaml")).unwrap();
    assert_eq!(file["games"]["hall"]["custom"]["bests"].as_mapping().unwrap().len(), 50);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_message_says_where() {
    let sandpit = Sandpit::short_hall("");
    for (number, damage) in [(1, "games: [oops"), (2, "format: 1\ngames: 7")] {
        let aside = format!("scores.damaged-{number}.yaml");
        sandpit.write("home/scores.yaml", damage);
        sandpit.run(&["play"], "Ann\n1\n1\n1\n").exits(0).says(&aside);
        assert_eq!(sandpit.read(&format!("home/{aside}")), damage);
        assert_eq!(names(&sandpit), ["Ann"]);
    }
}

#[test]
fn a_file_of_a_newer_format_is_refused_untouched() {
    let (sandpit, newer) = (Sandpit::short_hall(""), "format: 2\nladders: {}\n");
    sandpit.write("home/scores.yaml", newer);
    sandpit.run(&["play"], "Ann\n1\n1\n1\n").exits(0).says("700 was not kept").says("format 2");
    sandpit.run(&["scores"], "").exits(1).complains("update Shelby");
    assert_eq!(sandpit.read("home/scores.yaml"), newer);
}

#[test]
fn scores_outlive_their_pack() {
    let sandpit = Sandpit::short_hall(
        "register.story { id = 'tale', title = 'Tale', rules = 'None.',
           run = function() return { won = true, score = 4321 } end }",
    );
    sandpit.run(&["play", "tale", "--json"], "").exits(0);
    win(sandpit.pack("mine", ""), 1);
    sandpit.run(&["scores", "tale"], "").exits(0).says("4321");
}
