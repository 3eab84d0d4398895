//! `shelby map`.

use super::{LIGHTHOUSE, with_story};

#[test]
fn the_map_lists_each_scene_with_where_it_leads_and_why() {
    let sandpit = with_story(&format!("{LIGHTHOUSE}  - {{ id: attic, goto: dawn }}"));
    let expected = "Ten Nights: 3 scenes and 2 endings

night1 (the start)
  -> dawn: Spill the oil
  -> night2
night2
  -> night2: Ask her name, if guest
  -> dawn: Sleep, if guest
  -> wreck: Sleep
dawn (ending, won; Two for breakfast)
wreck (ending, lost; The wreck; when oil falls to 0)
attic (no play reached it)
  -> dawn
";
    assert_eq!(sandpit.run(&["map", "tale"], "").stdout, expected);
}

#[test]
fn a_writers_words_stay_text_in_both_drawings() {
    let sandpit = with_story(&LIGHTHOUSE.replace("Spill the oil", r#"'<b> & "x" \'"#));
    sandpit.run(&["map", "tale", "-o", "map.svg"], "").says("drawn in map.svg");
    let svg = sandpit.read("work/map.svg");
    assert!(
        svg.contains(r#"&lt;b&gt; &amp; "x" \<"#) && svg.matches("class=\"way\"").count() == 4,
        "{svg}"
    );
    sandpit.run(&["map", "tale", "-o", "map.dot"], "").exits(0);
    assert!(sandpit.read("work/map.dot").contains(r#"[label="<b> & \"x\" \\"]"#));
    sandpit.run(&["map", "tale", "-o", "map.png"], "").exits(2).complains("end in .svg or .dot");
}
