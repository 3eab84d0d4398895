//! A writer's slips, and what each is told.

use super::{FILE, LIGHTHOUSE, with_story};
use crate::sandpit::Sandpit;

#[test]
fn each_slip_is_an_error_with_its_line_and_the_nearest_name() {
    for (right, slip, line, words) in [
        ("goto: night2\n  - id", "goto: nigth2\n  - id", 11, "did you mean \"night2\""),
        (", to: dawn", ", to: dwan", 18, "did you mean \"dawn\""),
        ("at_min: wreck", "at_min: wrek", 3, "did you mean \"wreck\""),
        ("if: guest and", "if: geust and", 15, "did you mean \"guest\""),
        ("oil < 9", "oil <", 15, "oil <"),
        ("oil < 9", "oil =< 9", 15, "write \"<=\""),
        (", to: dawn", ", to: Two for breakfast", 18, "write its id, dawn"),
        ("stats:", "renamed: { a: b }\nrenamed: { c: d }\nstats:", 3, "both hold under one"),
        ("oil: -2", "oyl: -2", 8, "did you mean \"oil\""),
        (
            "    ways:\n      - { label: Let",
            "    wayz:\n      - { label: Let",
            7,
            "did you mean \"ways\"",
        ),
        ("title: Ten", "titel: Ten", 1, "did you mean \"title\""),
        ("Someone is knocking,", "She says: hello", 6, "quotes"),
        ("- Fog. You", "- The sign says: you", 14, "quotes"),
        ("say: The boat comes.", "say: At last, a boat.", 19, "quotes"),
        ("say: The boat comes.", "say: Boat #2 comes.", 19, "#"),
        ("    say: Someone", "    ending: Dawn\n    say: Someone", 6, "\"won\" or \"lost\""),
        ("ending: won", "ending: happy", 19, "\"won\" or \"lost\""),
        (
            "    say: Someone",
            "    image: dor.svg\n    say: Someone",
            6,
            "did you mean \"door.svg\"",
        ),
        ("    say: Someone", "    image: door.heic\n    say: Someone", 6, "an image is an SVG"),
        ("    say: Someone", "    image: empty.png\n    say: Someone", 6, "empty.png is empty"),
        ("set: guest", "sound: knock.wav", 8, "load: tale has no file"),
        ("Someone is knocking,", "\"It's me,\" she says,", 6, "write a | in its place"),
        ("  - id: night2", "    id: night2", 12, "put \"- \" in front"),
        ("if: guest, once", "needs: guest, once", 17, "write `if: guest`"),
        ("Someone is knocking,", "'Tis a knock,", 6, "begins with an apostrophe"),
        ("$name.\n", "$name.\n\n    It is very late.\n", 8, "several paragraphs"),
        ("    goto: night2\n  - id", "    goto:night2\n  - id", 11, "a space after the colon"),
        ("-10, goto: dawn", "-10, goto:dawn", 10, "a space after its colon"),
        ("$name.\n", "$name.\n\n    Tick, tock.\n", 8, "several paragraphs"),
        ("Someone is knocking,", "*Tick.* It goes,", 6, "begins with a *"),
        ("Someone is knocking,", "“It says: keep out”", 6, "curly quotes"),
        ("- { label: Bar the door }", "-label: Bar the door", 9, "a space after this dash"),
        ("Someone is knocking,", "| She says: \"closer\",", 6, "the | stands alone"),
        ("Someone is knocking,", "[She gasps] A knock,", 6, "begins with a bracket"),
        ("set: guest", "set: geust", 15, "that is set at tale.game.yaml:8"),
        ("oil: -2", "oil: –2", 8, "not a long dash"),
        ("set: guest", "set: oil", 8, "is a stat"),
        ("title: Ten Nights", "theme:\n  ink: #222222", 2, "in quotes"),
    ] {
        assert!(LIGHTHOUSE.contains(right), "{right}");
        let sandpit = with_story(&LIGHTHOUSE.replacen(right, slip, 1));
        sandpit.write("home/mods/door.svg", "<svg/>");
        sandpit.write("home/mods/door.heic", "photo");
        sandpit.write("home/mods/empty.png", "");
        sandpit.run(&["check"], "").exits(1).says(&format!("tale.game.yaml:{line}: ")).says(words);
    }
}

#[test]
fn a_title_in_a_hall_file_is_told_to_become_a_game_file() {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/tale.hall.yaml", LIGHTHOUSE);
    sandpit
        .run(&["check"], "")
        .exits(1)
        .says("tale.hall.yaml:1: ")
        .says("end this file's name in .game.yaml");
}

#[test]
fn what_loads_but_is_hardly_meant_gets_a_note() {
    for (right, slip, words) in [
        (
            "scenes:",
            "puzzles:\n  - id: p\n    question: What?\n    answers: clock, a clock\nscenes:",
            "write [clock, a clock]",
        ),
        (
            "$oil pints",
            "$oyl pints",
            ":14: $oyl is no stat or flag, so it is shown as it is; did you mean \"oil\"",
        ),
        ("is knocking,", "is at door #2,", ":6: the player won't see \"#2, $name.\""),
        (
            "Bar the door",
            "Bar the door, set: geust",
            ":9: the flag \"geust\" is set, but nothing reads it; did you mean \"guest\"",
        ),
        ("title: Ten Nights", "theme: { ink: '#888', paper: '#999' }", "hard to read"),
        ("title: Ten Nights", "cover: none.png", "the cover is left out"),
    ] {
        let sandpit = with_story(&LIGHTHOUSE.replacen(right, slip, 1));
        sandpit.run(&["check"], "").exits(0).says(words);
    }
    with_story(&LIGHTHOUSE.replace("goto: night2\n", "goto: night2 # For both.\n"))
        .run(&["check"], "")
        .exits(0)
        .never_says("note:");
}

#[test]
fn a_file_as_notepad_saves_it_reads_like_a_clean_one() {
    let sandpit = with_story("");
    sandpit.write(FILE, format!("\u{feff}{}", LIGHTHOUSE.replace('\n', "\r\n")));
    assert_eq!(super::ending_of(&sandpit, &["1", "Sleep"]), "dawn");
}

#[test]
fn a_quote_of_several_lines_is_not_blamed_for_a_later_slip() {
    let story = "title: T\nscenes:\n  - id: a\n    say: 'One\n      two.'\n    goto:b\n  - id: b\n";
    with_story(story).run(&["check"], "").exits(1).says("tale.game.yaml:6: ");
}

#[test]
fn a_drawing_that_a_browser_would_refuse_gets_a_note() {
    let sandpit =
        with_story(&LIGHTHOUSE.replace("    say: Some", "    image: a.svg\n    say: Some"));
    sandpit.write("home/mods/a.svg", "<svg>\n<text>Hall & stairs</text></svg>");
    sandpit.run(&["check"], "").exits(0).says("a.svg:2: a browser can't show this picture");
}

#[test]
fn a_file_that_only_has_the_name_of_a_picture_gets_a_note() {
    let sandpit =
        with_story(&LIGHTHOUSE.replace("    say: Some", "    image: a.png\n    say: Some"));
    sandpit.write("home/mods/a.png", "<html>404: no such picture</html>");
    sandpit.run(&["check"], "").exits(0).says("a.png:1: a browser can't show this picture");
    let real = std::fs::read(crate::sandpit::in_repository("docs/pictures/hall.png")).unwrap();
    sandpit.write("home/mods/a.png", real).run(&["check"], "").exits(0).never_says("a browser");
}
