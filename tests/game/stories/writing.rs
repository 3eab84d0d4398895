//! What each field of a scene does.

use super::{LIGHTHOUSE, ending_of, labels, play, said, with_story};
use crate::sandpit::Sandpit;

const ENDINGS: &str = "
  - { id: good, ending: won }
  - { id: bad, ending: lost }";

#[test]
fn the_starter_passes_its_spec_and_its_check_with_no_note() {
    let sandpit = Sandpit::new();
    sandpit
        .run(&["mods", "new", "tale", "--story"], "")
        .says("tale.game.yaml")
        .says("shelby map tale");
    sandpit.run(&["test"], "").exits(0).says("1 passed");
    sandpit.run(&["check"], "").exits(0).says("ending home").never_says("note:");
}

#[test]
fn a_way_is_hidden_by_its_if_and_once_it_has_been_taken() {
    let sandpit = with_story(LIGHTHOUSE);
    assert_eq!(labels(play(&sandpit).send("2")), ["Sleep"]);
    let mut game = play(&sandpit);
    assert_eq!(labels(game.send("1")), ["Ask her name", "Sleep"]);
    assert_eq!(labels(game.send("1")), ["Sleep"]);
}

#[test]
fn lines_run_in_order_and_join() {
    let sandpit = with_story(
        "stats: [{ id: n, hidden: true }]
scenes:
  - id: a
    ending: won
    say:
      - One $n.
      - { say: Two., join: true, n: 2 }
      - { if: n = 2, say: Three $n for $5 and $nobody. }
      - { if: not n = 2, say: Never. }",
    );
    assert_eq!(said(&play(&sandpit).turn)[1..3], ["One 0. Two.", "Three 2 for $5 and $nobody."]);
}

#[test]
fn flags_hold_values_and_typed_replies_which_stay_text() {
    let sandpit = with_story(&format!(
        "scenes:
  - {{ id: a, set: {{ wife: Mara }}, ask: {{ flag: pet, question: \"What has $wife?\" }}, goto: b }}
  - {{ id: b, say: $wife has $pet., unset: wife, goto: [{{ if: pet = 'cat' and not wife, to: good }}, bad] }}{ENDINGS}"
    ));
    let mut game = play(&sandpit);
    assert_eq!(game.turn.last("prompt")["text"], "What has Mara?");
    assert_eq!(said(game.send("$wife"))[0], "Mara has $wife.");
    assert_eq!(ending_of(&sandpit, &[" CAT"]), "good");
}

#[test]
fn conditions_count_items_and_finished_scenes() {
    let sandpit = with_story(&format!(
        "items: [{{ id: coin }}]
scenes:
  - id: a
    ways:
      - {{ label: Dig, gives: coin, goto: a }}
      - {{ label: Pay, needs: {{ coin: 3 }}, goto: bad }}
      - {{ label: Leave, if: seen.a >= 2 and has.coin = 2, goto: good }}{ENDINGS}"
    ));
    let mut game = play(&sandpit);
    assert_eq!(labels(game.send("Dig")), ["Dig"]);
    assert_eq!(labels(game.send("Dig")), ["Dig", "Leave"]);
    assert_eq!(labels(game.send("Dig")), ["Dig", "Pay"]);
}

#[test]
fn a_nested_way_takes_its_scenes_goto_and_with_no_way_open_that_follows_at_once() {
    let sandpit = with_story(&format!(
        "scenes:
  - {{ id: a, ways: [{{ label: In, ways: [{{ label: Deeper }}, {{ label: Out, goto: bad }}] }}], goto: b }}
  - {{ id: b, ways: [{{ label: Never, if: '0', goto: bad }}], goto: good }}{ENDINGS}"
    ));
    assert_eq!(ending_of(&sandpit, &["In", "Deeper"]), "good");
    assert_eq!(ending_of(&sandpit, &["In", "Out"]), "bad");
}

#[test]
fn plays_takes_a_puzzle_or_a_game_and_quitting_loses() {
    let sandpit = Sandpit::new();
    sandpit.write(
        super::FILE,
        format!(
            "puzzles: [{{ id: sum, question: 1 + 1?, answers: 2 }}]
scenes:
  - {{ id: a, plays: sum, win: {{ goto: b }}, lose: {{ goto: bad }} }}
  - {{ id: b, plays: {{ game: klotski, variant: 1 }}, win: {{ goto: good }}, lose: {{ goto: bad }} }}{ENDINGS}"
        ),
    );
    assert_eq!(ending_of(&sandpit, &["3"]), "bad");
    assert_eq!(ending_of(&sandpit, &["2", "/quit"]), "bad");
    let mut game = play(&sandpit);
    game.send("2");
    assert!(!game.send("/win").all("rejected").is_empty());
    while game.prompt().is_some() {
        game.send("/next");
    }
    assert_eq!(game.turn.last("end")["ending"], "tale:good");
}

#[test]
fn a_line_may_be_said_once_and_have_words_for_otherwise() {
    let sandpit = with_story(
        "scenes: [{ id: a, say: [{ once: true, say: New., else: Old. }, { if: seen.a = 2, say: Third., else: No., join: true }], pause: On, goto: a }]",
    );
    let mut game = play(&sandpit);
    assert_eq!(game.turn.last("prompt")["kind"], "pause");
    let turns = [said(&game.turn).split_off(1), said(game.send("")), said(game.send(""))];
    assert_eq!(turns.concat(), ["New. No.", "Old. No.", "Old. Third."]);
}

#[test]
fn items_come_and_go_by_the_count_and_a_stat_can_be_set() {
    let sandpit = with_story(
        "show_costs: true\nitems: [{ id: bun }, { id: jam }]\nstats: [{ id: oil, start: 7 }]
scenes:
  - { id: a, gives: [bun, jam, bun, bun], set: { oil: 2 }, goto: b }
  - { id: b, ways: [{ label: Eat, spends: { bun: 2 }, goto: b }, { label: Wait }] }",
    );
    let mut game = play(&sandpit);
    assert_eq!(labels(&game.turn), ["Eat (lose bun x2)", "Wait"]);
    let turn = game.send("1");
    let stats = turn.last("stats");
    assert_eq!((labels(turn), &stats["values"]["tale:oil"]), (vec!["Wait"], &2.into()));
    assert_eq!(stats["items"][0]["count"], 1);
}

#[test]
fn a_picture_that_is_named_again_keeps_its_words() {
    let sandpit = with_story(
        "scenes: [{ id: a, image: a.svg, goto: b }, { id: b, image: { file: a.svg, alt: Fog }, ending: won }]",
    );
    sandpit.write("home/mods/a.svg", "<svg/>");
    assert_eq!(play(&sandpit).turn.all("image")[0]["alt"], "Fog");
}

#[test]
fn costs_are_posted_only_where_asked_for() {
    let story =
        LIGHTHOUSE.replace("{ label: Spill the oil,", "{ label: Spill the oil, show_costs: false,");
    let game = play(&with_story(&format!("show_costs: true\n{story}")));
    assert_eq!(labels(&game.turn), ["Let her in (-2 oil)", "Bar the door", "Spill the oil"]);
}

#[test]
fn a_stat_may_be_named_after_a_new_field() {
    let sandpit = with_story(&format!(
        "stats: [{{ id: music }}, {{ id: note }}]
scenes:
  - {{ id: a, ways: [{{ label: Sing, music: 2, note: 1 }}], goto: [{{ if: music + note = 3, to: good }}, bad] }}{ENDINGS}"
    ));
    assert_eq!(ending_of(&sandpit, &["1"]), "good");
}

#[test]
fn a_pack_of_one_file_takes_along_only_the_files_that_it_names() {
    let sandpit =
        with_story("scenes: [{ id: a, image: art/door.png, music: sea.ogg, ending: won }]");
    for file in ["art/door.png", "sea.ogg", "holiday.png"] {
        sandpit.write(&format!("home/mods/{file}"), "bytes");
    }
    sandpit.run(&["mods", "pack", "tale", "--output", "tale.zip"], "").exits(0);
    let zip =
        zip::ZipArchive::new(std::fs::File::open(sandpit.path("work/tale.zip")).unwrap()).unwrap();
    let names = format!("{:?}", Vec::from_iter(zip.file_names()));
    assert!(
        names.contains("art/door.png") && names.contains("sea.ogg") && !names.contains("holiday")
    );

    let friend = Sandpit::new();
    let zip = sandpit.path("work/tale.zip");
    friend.run(&["mods", "install", zip.to_str().unwrap(), "--json"], "").exits(0);
    assert_eq!(play(&friend).turn.last("image")["file"], "art/door.png");
}
