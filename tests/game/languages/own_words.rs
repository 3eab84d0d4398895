//! A pack's own `lang/xx.ftl`.

use super::{NIGHTS, with_game};
use crate::sandpit::Sandpit;

const OWN: &str = "home/mods/noche/lang/pl.ftl";

fn in_polish() -> Sandpit {
    let forms = "{ one: noc, few: noce, many: nocy, other: nocy }";
    let nights =
        NIGHTS.replace("{ one: noche, other: noches }", forms).replace("steps: 2", "steps: 5");
    with_game(&nights.replace("language: es", "language: pl").replace("  distance:", "  # "))
}

#[test]
fn a_pack_supplies_a_language_and_check_lists_what_it_lacks() {
    let sandpit = in_polish();
    sandpit.run(&["check", "noche"], "").exits(0).says("run: shelby mods language pl noche");
    sandpit.run(&["mods", "language", "pl", "noche"], "").exits(0).says("pl.ftl");
    let distance = "{ $count ->\n [few] Zostały { $steps }.\n *[other] Zostało { $steps }.\n}";
    let started = sandpit.read(OWN).replace("You are { $steps } from the goal.", distance);
    sandpit.write(OWN, started + "hall-mvoe = Idź\n");
    sandpit.run(&["mods", "language", "pl", "noche"], "").exits(1).complains("already exists");

    let played = sandpit.run(&["play", "noche"], "1\n2\n");
    played.says("Zostało 5 nocy.").says("Zostały 4 noce.").says("Move forward");
    let checked = sandpit.run(&["check", "noche"], "").exits(0);
    checked.says("messages in English: answer-articles").says("did you mean \"hall-move\"?");
}

#[test]
fn a_broken_message_is_an_error_with_its_line_and_play_goes_on_without_it() {
    let sandpit = in_polish();
    sandpit.write(OWN, "hall-view = Postać\n\nhall-move = Idź { $dokąd\nhall-quit = Koniec\n");
    sandpit.run(&["check", "noche"], "").exits(1).says("noche/lang/pl.ftl:3");
    let played = sandpit.run(&["play", "noche"], "");
    played.exits(0).says("noche/lang/pl.ftl:3").says("Move forward").says("Postać").says("Koniec");

    sandpit.write(OWN, "hall-view = Postać\n".repeat(100_000));
    sandpit.run(&["check", "noche"], "").exits(1).says("pl.ftl:1").says("256 KB");
    sandpit.run(&["play", "noche"], "").exits(0).says("View character");
}

#[test]
fn a_catalogue_as_windows_saves_it_reads_like_a_clean_one() {
    let (sandpit, text) = (in_polish(), "\u{feff}hall-view = Postać\r\nhall-move =\r\n  Idź\r\n");
    for bytes in [text.into(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))] {
        sandpit.write(OWN, bytes);
        sandpit.run(&["play", "noche"], "").says("1) Idź (move)\n").says("2) Postać");
    }
}

#[test]
fn the_commas_spaces_and_signs_of_other_keyboards_will_do() {
    let sandpit = in_polish();
    let text = "hall-view\u{a0}=\u{a0}Postać\nhall-move ＝\n\u{3000}Idź\nword-save = 保存、セーブ
hall-distance = あと{\u{3000}$steps\u{3000}}{ \"\u{a0}\" }!\n";
    sandpit.write(OWN, text).run(&["check", "noche"], "").exits(0);
    let played = sandpit.run(&["play", "noche"], "/セーブ a\n");
    played.says("1) Idź (move)\n").says("2) Postać").says("あと5 nocy\u{a0}!").says("Saved as");
}

#[test]
fn a_language_may_put_a_number_after_its_noun_or_leave_it_out() {
    let sandpit = in_polish();
    let amount = "amount = { $count ->\n [2] para: { $stat }\n *[other] { $stat } { $amount }\n}";
    sandpit.write(OWN, format!("{amount}\nanswer-articles = al-\n"));
    let story = sandpit.read(super::FILE).replace("answers: [8]", "answers: [alshams]");
    let played = sandpit.write(super::FILE, story).run(&["play", "noche"], "1\n1\nshams\n");
    played.says("5 nocy").says("vida -1").says("vidas -2").says("para: velas").says("Right!");
}

#[test]
fn a_catalogue_with_another_ending_is_pointed_out() {
    let sandpit = in_polish();
    sandpit.write(&format!("{OWN}.txt"), "hall-view = Postać\n");
    sandpit.run(&["check", "noche"], "").says("pl.ftl.txt").says("whose words go in lang/pl.ftl");
}

#[test]
fn a_language_that_is_no_code_is_refused_with_its_line() {
    let sandpit = with_game(&NIGHTS.replace("language: es", "language: Polish"));
    sandpit.run(&["check", "noche"], "").exits(1).says("noche.game.yaml:2").says("such as es, pl");
}
