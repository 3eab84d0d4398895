//! `shelby try`.

use super::paste;
use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

const MIRROR: &str = "register.item { id = 'key' }
register.encounter { id = 'mirror', when = function(p) return p:time() > 5 end, run = function(p)
    ui.say(table.concat({ p:intelligence(), p:time(), p:money(), p:position(), p:count('key'),
        storage.n or 0, rng.int(1, 1000000) }, '/'))
    if ui.confirm('Break it?') then error('shards') end
end }";

fn try_mirror(flags: &str) -> crate::sandpit::Ran {
    paste(Sandpit::new().pack("mine", MIRROR), &format!("shelby try mirror --mods mine {flags}"))
}

#[test]
fn the_flags_set_the_scene() {
    let stats = "--intelligence 7 --time 8 --money 2.50 --position 3";
    let flags = format!("{stats} --item key=2 --storage '{{n: 4}}' --rolls 99 -i n");
    try_mirror(&flags).exits(0).says("7/8/2.5/3/2/4/99").never_says("Again?");
}

#[test]
fn another_packs_entry_can_be_tried_beside_a_pack_without_naming_it_twice() {
    let sandpit = Sandpit::new();
    sandpit.write("work/mine.lua", "");
    sandpit.run(&["try", "core:professor", "--pack", "mine.lua"], "").exits(0).says("You lose");
}

#[test]
fn the_same_seed_gives_the_same_play() {
    let play = || try_mirror("--seed 5 -i n").says("20/40/20/0/0/0/").stdout;
    assert_eq!(play(), play());
}

#[test]
fn an_entry_that_the_hall_would_not_offer_plays_with_a_warning() {
    try_mirror("--time 1 -i n").exits(0).says("`when`").says("Break it?");
}

#[test]
fn a_fault_or_an_impossible_roll_exits_1_and_a_wrong_flag_2() {
    try_mirror("-i y").exits(1).says("init.lua:5");
    try_mirror("--rolls 0 -i n").exits(1).complains("impossible");
    try_mirror("--item kye").exits(2).complains("did you mean");
    for flags in ["--money 0", "--storage 5", "--gesture '{kind: wave}'", "--screen wide"] {
        try_mirror(flags).exits(2);
    }
}

#[test]
fn each_repeat_rereads_the_pack_and_survives_a_slip() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "mine"]);
    let saying =
        |word| format!("register.encounter {{ id = 'a', run = function() print('{word}') end }}");
    sandpit.pack("mine", &saying("Before"));
    let mut terminal = Terminal::open(&sandpit, &["try", "a"]);
    terminal.wait_for("Before").wait_for_prompt("q stops.");
    sandpit.pack("mine", "local = 1");
    terminal.press("\r").wait_for("init.lua:1").wait_for_prompt("q stops.");
    sandpit.pack("mine", &saying("After"));
    terminal.press("\r").wait_for("After").answer("q stops.", "q");
    assert_eq!(terminal.exit_code(), Some(0));
}
