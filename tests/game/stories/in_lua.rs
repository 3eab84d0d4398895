//! The API on which game files rest.

use super::{labels, said};
use crate::sandpit::Sandpit;

const QUIZ: &str = "register.puzzle { id = 'sum', weight = 0, question = '1 + 1?', answers = { 2 }, wrong = 'No!', penalty = { time = -5 } }";

#[test]
fn hall_go_waits_for_the_script_and_its_handlers_and_the_last_call_wins() {
    let sandpit = Sandpit::short_hall(
        "for _, id in ipairs { 'b', 'c' } do
           register.encounter { id = id, weight = 0, run = function() ui.say(id) end }
         end
         register.encounter { id = 'a', run = function() hall.go('b') hall.go('c') ui.say('a') end }
         register.on('met', function(_, e) ui.say('met ' .. e.id) end)",
    );
    let mut game = sandpit.converse(&["play"]);
    let turn = game.send("move");
    assert_eq!(said(turn)[2..], ["a", "met mine:a", "c", "met mine:c"]);
    assert_eq!(turn.last("stats")["position"], 1);
}

#[test]
fn a_fault_undoes_hall_go() {
    let sandpit = Sandpit::short_hall(
        "register.encounter { id = 'b', weight = 0, ending = 'won', run = function() end }
         register.encounter { id = 'a', run = function() hall.go('b') error('oops') end }",
    );
    assert_eq!(sandpit.converse(&["play"]).send("move").last("prompt")["kind"], "hall");
}

#[test]
fn hall_run_can_ask_a_puzzle_with_no_verdict_and_no_stakes() {
    let sandpit = Sandpit::short_hall(&format!(
        "{QUIZ} register.encounter {{ id = 'a', run = function()
           local it = hall.run('sum', {{ verdict = false, stakes = false }})
           ui.say(table.concat({{ tostring(it.solved), it.question, it.given, it.answer }}, ' '))
         end }}"
    ));
    let mut game = sandpit.converse(&["play"]);
    game.send("move");
    let turn = game.send("3");
    assert_eq!(said(turn), ["false 1 + 1? 3 2"]);
    assert_eq!(turn.last("stats")["time"], 9);
}

#[test]
fn an_unlisted_game_opens_only_inside_another_with_its_args() {
    let sandpit = Sandpit::short_hall(
        "register.story { id = 'inner', title = 'Inner', rules = '.', listed = false,
           run = function(_, args) ui.choose('?', { args.word }) return { won = true } end }
         register.encounter { id = 'a', run = function() hall.play('inner', { args = { word = 'Hi' } }) end }",
    );
    assert_eq!(labels(sandpit.converse(&["play"]).send("move")), ["Hi"]);
    sandpit.run(&["play", "inner"], "").exits(2).complains("only inside another game");
    sandpit.run(&["--name=Ann"], "").never_says("arcade");
}

#[test]
fn a_terminal_shows_notes_a_panel_and_a_pictures_words_but_art_before_those() {
    let sandpit = Sandpit::short_hall(
        "register.override('hall:hall', function(def)
           def.panel = function(player) return { 'At ' .. player:position() } end
         end)
         register.encounter { id = 'a', run = function()
           ui.image('a.svg', { alt = 'A door' })
           ui.art('#art#', { image = { file = 'a.svg', alt = 'Unsaid' } })
           ui.choose('?', { { label = 'In', note = 'Mind the step' } })
         end }",
    );
    sandpit.write("home/mods/mine/a.svg", "<svg/>");
    let ran =
        sandpit.run(&["play", "--name=Ann"], "1\n1\n").says("[A door]\n#art#").never_says("Unsaid");
    ran.says("  1) In\n     Mind the step\n").says("\nAt 1\n");
}

#[test]
fn a_spec_reads_what_follows_and_the_ending() {
    let sandpit = Sandpit::new();
    sandpit
        .write("work/tale/tale.game.yaml", super::LIGHTHOUSE)
        .write("work/tale/pack.yaml", "api: 3");
    sandpit.write(
        "work/tale/tests/tale_spec.lua",
        "it('leads on', function()
           assert.are.equal('night2', harness.run('night1', { inputs = { 2 } }).next)
           assert.are.equal('dawn', harness.run('dawn').ending)
           local game = harness.game('tale')
           game:send('3')
           assert.are.equal('wreck', game.outcome.ending)
         end)",
    );
    sandpit.run(&["test", "tale"], "").exits(0).says("1 passed");
}
