//! `check` and `simulate` on stories.

use serde_json::Value;

use super::{LIGHTHOUSE, with_story};
use crate::sandpit::Sandpit;

/// The walkthrough that `check` gives for `ending`, once `try` has confirmed it.
#[track_caller]
pub fn way_to(sandpit: &Sandpit, game: &str, ending: &Value) -> Vec<String> {
    let inputs: Vec<String> = serde_json::from_value(ending["inputs"].clone()).unwrap();
    let seed = format!("--seed={}", ending["seed"]);
    let ran = sandpit.run(&["try", game, &seed, "--json"], inputs.join("\n") + "\n");
    assert_eq!(ran.events().last("end")["ending"], ending["id"]);
    inputs
}

#[track_caller]
fn finds_the_secret(story: &str) {
    let sandpit = with_story(story);
    let report = sandpit.run(&["check", "--json"], "").exits(0).json();
    let endings = report["packs"][0]["endings"].as_array().unwrap();
    let secret = endings.iter().find(|it| it["id"] == "tale:secret");
    way_to(&sandpit, "tale", secret.unwrap_or_else(|| panic!("{report:#}")));
}

/// Sixty scenes of four ways. In six of them the third way is `right`, and the rest is noise.
fn sixty_scenes(head: &str, right: impl Fn(usize) -> String, last: &str) -> String {
    let scene = |n: usize| {
        let third = if n % 10 == 3 { right(n / 10) } else { "set: noise".into() };
        format!(
            "  - {{ id: s{n}, goto: s{}, ways: [{{ label: A, set: a{n} }}, {{ label: B, mood: 1 }}, {{ label: C, {third} }}, {{ label: D }}] }}\n",
            n + 1
        )
    };
    format!(
        "{head}\nstats: [{{ id: mood }}, {{ id: clues }}]\nscenes:\n{}  - {{ id: s60, {last} }}
  - {{ id: secret, ending: won }}\n  - {{ id: plain, ending: lost }}",
        String::from_iter((0..60).map(scene))
    )
}

#[test]
fn check_finds_an_ending_that_needs_six_particular_choices_among_sixty_scenes() {
    let goto = |condition| format!("goto: [{{ if: {condition}, to: secret }}, plain]");
    finds_the_secret(&sixty_scenes(
        "",
        |n| format!("set: k{n}"),
        &goto("k0 and k1 and k2 and k3 and k4 and k5"),
    ));
    finds_the_secret(&sixty_scenes("", |_| "clues: 1".into(), &goto("clues >= 6")));
}

#[test]
fn check_finds_it_when_the_choices_give_items_or_each_opens_the_next() {
    let items = "items: [{ id: i0 }, { id: i1 }, { id: i2 }, { id: i3 }, { id: i4 }, { id: i5 }]";
    let door = "ways: [{ label: In, needs: [i0, i1, i2, i3, i4, i5], goto: secret }, { label: Out, goto: plain }]";
    finds_the_secret(&sixty_scenes(items, |n| format!("gives: i{n}"), door));
    let chained =
        |n: usize| if n == 0 { "set: k0".into() } else { format!("if: k{}, set: k{n}", n - 1) };
    finds_the_secret(&sixty_scenes("", chained, "goto: [{ if: k5, to: secret }, plain]"));
}

#[test]
fn check_keeps_a_stat_from_running_out_and_types_what_a_condition_asks_for() {
    let night = |n: usize| {
        format!(
            "  - {{ id: n{n}, goto: n{}, ways: [{{ label: A, oil: -3 }}, {{ label: B, oil: -1 }}, {{ label: C, oil: -2 }}] }}\n",
            n + 1
        )
    };
    finds_the_secret(&format!(
        "stats: [{{ id: oil, start: 31, at_min: dark }}]\nscenes:\n{}
  - {{ id: n30, ask: {{ flag: word, question: Word? }}, goto: [{{ if: word = 'petrel', to: secret }}, dark] }}
  - {{ id: secret, ending: won }}\n  - {{ id: dark, ending: lost }}",
        String::from_iter((0..30).map(night))
    ));
}

#[test]
fn check_gives_the_shortest_walkthrough_and_notes_what_it_cannot_reach() {
    let sandpit = with_story(&format!(
        "{LIGHTHOUSE}  - {{ id: attic, goto: heaven }}\n  - {{ id: heaven, ending: won }}"
    ));
    let ran = sandpit.run(&["check"], "").exits(0);
    let ran =
        ran.says("ending dawn, \"Two for breakfast\" (won), in 2 choices:\n  Let her in > Sleep\n");
    let ran = ran.says("in 1 choice:\n  Spill the oil\n");
    ran.says(":21: no play reached the scene \"attic\"")
        .says(":22: no play reached the ending \"heaven\"");
}

#[test]
fn a_walkthrough_has_the_only_open_way_of_a_menu() {
    let ways = "[{ label: Pay, needs: { oil: 99 } }, { label: Wait }]";
    let story = format!("stats: [{{ id: oil }}]\nscenes: [{{ id: a, ways: {ways}, ending: won }}]");
    with_story(&story).run(&["check"], "").says("in 1 choice:\n  Wait\n");
}

#[test]
fn check_fails_a_dead_end_and_a_loop_with_no_way_out() {
    let with_cellar = |cellar: &str| {
        let story = LIGHTHOUSE.replace("{ label: Bar the door }", "{ label: Hide, goto: cellar }");
        with_story(&format!("{story}{cellar}")).run(&["check"], "")
    };
    with_cellar("  - { id: cellar, say: Dark. }").exits(1).says(":21: nothing follows this scene");
    for (scene, line, words) in [
        (
            "ways:\n      - { label: Up, goto: dawn }\n      - label: Down",
            24,
            "nothing follows this way",
        ),
        ("goto: [{ if: guest, to: dawn }]", 22, "no `if` of this `goto` holds"),
        ("ways: [{ label: Up, if: guest, goto: dawn }]", 22, "all of these ways can be hidden"),
    ] {
        let ran = with_cellar(&format!("  - id: cellar\n    {scene}\n"));
        ran.exits(1).says(&format!(":{line}: {words}"));
    }
    for way in [
        "{ label: Pace }",
        "{ label: Pace, oil: 1 }",
        "{ label: Pace }, { label: Up, if: guest, goto: dawn }",
    ] {
        let ran = with_cellar(&format!("  - {{ id: cellar, ways: [{way}], goto: cellar }}"));
        ran.exits(1).says(":21: there is no way out").says("goes round \"cellar\"");
    }
    for way in [
        "{ label: Pace, odds: 1, win: { goto: dawn } }",
        "{ label: Pace }, { label: Up, if: seen.cellar > 40, goto: dawn }",
    ] {
        with_cellar(&format!("  - {{ id: cellar, ways: [{way}], goto: cellar }}")).exits(0);
    }
}

#[test]
fn check_fails_a_story_that_hall_play_reopens_for_ever() {
    let sandpit = Sandpit::short_hall(
        "register.story { id = 'tale', title = 'Tale', rules = 'Listen.', run = function()
           ui.confirm('Well?')
           return { won = false }
         end }
         register.encounter { id = 'bore', run = function()
           repeat until hall.play('tale').won
         end }",
    );
    sandpit.run(&["check"], "").exits(1).says("the game \"mine:tale\" can't be left");
}

#[test]
fn simulate_gives_each_endings_share_and_judges_no_choice() {
    let sandpit = with_story(LIGHTHOUSE);
    let report = sandpit.run(&["simulate", "tale", "--games=900", "--json"], "").json();
    sandpit.write("work/tale.game.yaml", LIGHTHOUSE.replace("dawn", "sunrise"));
    let by_path = sandpit.run(&["simulate", "tale.game.yaml", "--games=90"], "");
    by_path.exits(0).says("sunrise").never_says("puzzles");
    let dawn = report["endings"]["tale:dawn"].as_u64().unwrap();
    assert!(
        (250..350).contains(&dawn) && report["endings"]["tale:wreck"] == 900 - dawn,
        "{report}"
    );
    let ran = sandpit
        .run(&["simulate", "tale", "--games=900", "--choices"], "")
        .says("Two for breakfast");
    ran.says("Bar the door").never_says("never worth").never_says("death");
}
