//! `shelby simulate --choices`. Its games are seeded, so no test here can fail by chance.

use serde_json::Value;

use crate::sandpit::Sandpit;

/// A story that runs `body`, and is then won with the chance that it leaves in `odds`.
fn story(body: &str) -> Sandpit {
    Sandpit::short_hall(&format!(
        "register.story {{ id = 'mine', title = 'Mine', rules = '.', run = function()
           local odds, score = 0.4, 100
           {body}
           return {{ won = rng.chance(odds), score = score }}
         end }}"
    ))
}

#[track_caller]
fn choices(sandpit: &Sandpit, flags: &str) -> Value {
    let args: Vec<_> = "simulate --json --choices".split(' ').chain(flags.split(' ')).collect();
    let result = sandpit.run(&args, "").exits(0).json();
    assert_eq!(result["faults"], serde_json::json!([]));
    result["choices"].clone()
}

fn options(choices: &Value) -> impl Iterator<Item = &Value> {
    choices["menus"].as_array().unwrap().iter().flat_map(|menu| menu["options"].as_array().unwrap())
}

fn labels(choices: &Value) -> Vec<&str> {
    let mut labels: Vec<_> = options(choices).map(|it| it["label"].as_str().unwrap()).collect();
    labels.sort_unstable();
    labels
}

/// Each as "label: flag", sorted.
fn flags(choices: &Value) -> Vec<String> {
    let flag = |it: &Value| Some(format!("{}: {}", it["label"].as_str()?, it["flag"].as_str()?));
    let mut flags: Vec<_> = options(choices).filter_map(flag).collect();
    flags.sort();
    flags
}

fn holds(estimate: &Value, truth: f64) -> bool {
    let [low, high] = [0, 1].map(|end| estimate["interval"][end].as_f64().unwrap());
    low < truth && truth < high
}

#[test]
fn a_planted_best_option_is_flagged_and_measured() {
    let sandpit =
        story("odds = ({ 0.7, 0.4, 0.4 })[ui.choose('Door?', { 'Red', 'Green', 'Blue' })]");
    let result = choices(&sandpit, "mine --games 3000");
    assert_eq!(
        flags(&result),
        ["Blue: never_worth_taking", "Green: never_worth_taking", "Red: always_best"]
    );
    let red = options(&result).next().unwrap();
    assert!(red["offered"] == 3000 && (900..1100).contains(&red["taken"].as_u64().unwrap()));
    assert!(
        holds(&red["win_rate"]["taken"], 0.7) && holds(&red["win_rate"]["effect"], 0.3),
        "{red}"
    );
    assert_eq!(red["score"]["taken"]["value"], 100.0);

    let ran = sandpit.run(&["simulate", "mine", "--choices", "--games=3000"], "");
    ran.says("wins %").says("always best: \"Red\" in mine \"Door?\"");
    sandpit.run(&["simulate", "mine", "--json"], "").never_says("choices");
}

#[test]
fn two_equally_good_options_are_not_each_always_best() {
    let sandpit = story("odds = ({ 0.7, 0.7, 0.1 })[ui.choose('Door?', { 'A', 'B', 'C' })]");
    let expected = ["A: among_the_best", "B: among_the_best", "C: never_worth_taking"];
    assert_eq!(flags(&choices(&sandpit, "mine --games 2000")), expected);
}

#[test]
fn nothing_is_flagged_among_many_equal_options_or_for_a_small_difference() {
    let many =
        story("local all = {} for i = 1, 60 do all[i] = 'Door ' .. i end ui.choose('Which?', all)");
    for games in [30, 300, 3000] {
        assert_eq!(flags(&choices(&many, &format!("mine --games {games}"))), [""; 0]);
    }
    let result = choices(&story("if ui.confirm('Go?') then odds = 0.43 end"), "mine --games 20000");
    assert!(options(&result).all(|option| !holds(&option["win_rate"]["effect"], 0.0)));
    assert_eq!(flags(&result), [""; 0]);
}

#[test]
fn an_option_gets_no_credit_for_when_it_is_offered() {
    let sandpit = story(
        "odds = rng.pick { 0.1, 0.9 }
         local dear = function(label) return { label = label, disabled = odds < 0.5 } end
         ui.choose('Buy?', { 'Bread', 'Water', dear('Cake'), dear('Wine'), dear('Figs'), dear('Ham') })",
    );
    let result = choices(&sandpit, "mine --games 4000");
    assert!(
        options(&result).all(|it| it["win_rate"]["effect"]["value"].as_f64().unwrap().abs() < 0.05)
    );
    assert_eq!((labels(&result).len(), flags(&result).len()), (6, 0));
}

#[test]
fn meeting_a_menu_often_is_not_playing_more_games() {
    let result = choices(&story("for _ = 1, 50 do ui.confirm('Go?') end"), "mine --games 400");
    let yes = options(&result).next().unwrap();
    assert!(yes["offered"] == 20_000 && yes["games"] == 400);
    let [low, high] = [0, 1].map(|end| yes["win_rate"]["taken"]["interval"][end].as_f64().unwrap());
    // As for 400 games; 10,000 would give 0.02.
    assert!((0.09..0.11).contains(&(high - low)), "{yes}");
}

/// Each of three steps drafts three of 36 perks, in one of four entries. Perk 7 is worth `worth`.
fn draft(worth: f64) -> Sandpit {
    Sandpit::short_hall(&format!(
        "for e = 1, 4 do register.encounter {{ id = 'e' .. e, run = function(player)
           local first, labels = rng.int(0, 35), {{}}
           local perks = {{ first, (first + rng.int(1, 17)) % 36, (first + rng.int(18, 35)) % 36 }}
           for i = 1, 3 do labels[i] = ('Perk %d (+%d time)'):format(perks[i], rng.int(1, 99)) end
           local perk = perks[ui.choose('Year ' .. player:position() .. ': choose', labels)]
           storage.odds = (storage.odds or 0.4) + (perk == 7 and {worth} or (perk % 5 - 2) / 100)
           if player:steps_left() == 0 and not rng.chance(storage.odds) then player:kill() end
         end }} end"
    ))
}

#[test]
fn a_perk_worth_ten_points_stands_out_of_a_draft_wherever_that_is_held() {
    let result = choices(&draft(0.1), "--games 40000");
    let drafts: Vec<_> =
        result["menus"].as_array().unwrap().iter().filter(|it| it["at_random"] == true).collect();
    let [asked, perks] = ["asked", "options"].map(|list| drafts[0][list].as_array().unwrap().len());
    assert_eq!((drafts.len(), asked, perks), (1, 4, 36));
    assert_eq!(flags(&result), ["Perk 7: always_best"]);
    assert_eq!(flags(&choices(&draft(0.0), "--games 10000")), [""; 0]);
}

#[test]
fn labels_that_vary_are_one_option_unless_they_are_offered_together() {
    let sandpit = story(
        "local n = rng.int(1, 1000)
         ui.choose('You have ' .. n, {
           'Pay $' .. n .. '.50', n > 500 and 'Run (could be FATAL)' or 'Run', 'Bet 5', 'Bet 10',
           'Study (art, ' .. n .. ')', 'Study (law, ' .. n .. ')', 'Lend ' .. n, 'Lend ' .. 2 * n })",
    );
    let expected = [
        "Bet 10",
        "Bet 5",
        "Lend #",
        "Lend # [2]",
        "Pay $#",
        "Run",
        "Study (art, #)",
        "Study (law, #)",
    ];
    assert_eq!(labels(&choices(&sandpit, "mine --games 600")), expected);
}

#[test]
fn labels_without_end_are_cut_short_and_the_report_says_so() {
    let word = "local function word() return (('......'):gsub('.', function() return string.char(rng.int(97, 122)) end)) end";
    let sandpit = story(&format!("{word} ui.choose('Which?', {{ word(), word(), word() }})"));
    let result = choices(&sandpit, "mine --games 2000");
    assert_eq!((labels(&result).len(), &result["complete"]), (5000, &false.into()));
    sandpit.run(&["simulate", "mine", "--choices", "--games=2000"], "").says("Only the first 5000");
}

#[test]
fn where_every_game_is_won_the_score_decides() {
    let body = "odds, score = 1, rng.int(50, 150) if ui.confirm('Go?') then score = score + 30 end";
    let sandpit = story(body);
    assert_eq!(
        flags(&choices(&sandpit, "mine --games 500")),
        ["No: never_worth_taking", "Yes: always_best"]
    );
    let script = sandpit.read("home/mods/mine/init.lua").replace("rules", "rank = 'low', rules");
    sandpit.pack("mine", &script);
    assert_eq!(
        flags(&choices(&sandpit, "mine --games 500")),
        ["No: always_best", "Yes: never_worth_taking"]
    );
}

#[test]
fn only_what_a_bot_leaves_to_chance_is_compared() {
    let sandpit = story("if ui.confirm('Go?') then odds = 0.9 end");
    sandpit.write("work/own.lua", "return function() return rng.pick { 'y', 'n' } end");
    let result = choices(&sandpit, "mine --games 500 --bot own.lua");
    assert_eq!((&result["compared"], flags(&result).len()), (&0.into(), 0));
    assert!(options(&result).all(|it| it["taken"] != 0 && it["win_rate"]["effect"].is_null()));
    sandpit.run(&["simulate", "mine", "--choices", "--bot=own.lua"], "").says("not at random");

    sandpit.write("work/own.lua", "return function() return '/random' end");
    assert_eq!(
        choices(&sandpit, "mine --games 500 --bot own.lua"),
        choices(&sandpit, "mine --games 500")
    );
}

#[test]
fn a_halls_menu_is_compared_only_for_the_random_bot_and_a_puzzle_never() {
    let puzzle =
        "register.puzzle { id = 'p', question = 'Hm?', choices = { 'A', 'B' }, correct = 1 }";
    let sandpit = Sandpit::short_hall(puzzle);
    for (bot, compared) in [("walker", 0), ("random", 3)] {
        let result = choices(&sandpit, &format!("--games 100 --bot {bot}"));
        assert_eq!((labels(&result).len(), &result["compared"]), (3, &compared.into()));
    }
}

#[test]
fn the_result_is_the_same_for_any_jobs_and_the_games_are_as_without_the_flag() {
    let sandpit = draft(0.1);
    let run = |flags: &[&str]| {
        sandpit.run(&[&["simulate", "--json", "--games=900"], flags].concat(), "").json()
    };
    let mut alone = run(&["--choices", "--jobs=1"]);
    assert_eq!(alone, run(&["--choices", "--jobs=7"]));
    assert!(alone.as_object_mut().unwrap().remove("choices").is_some());
    assert_eq!(alone, run(&[]));
}
