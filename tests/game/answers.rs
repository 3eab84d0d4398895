//! Answering puzzles: what is right for everybody, and what only a person at a terminal gets.

use crate::sandpit::Sandpit;
#[cfg(unix)]
use crate::terminal::Terminal;

const TRY: [&str; 2] = ["try", "mine:p"];

fn puzzle(fields: &str) -> Sandpit {
    Sandpit::short_hall(&format!(
        "register.puzzle {{ id = 'p', question = 'Well?', right = 'RIGHT', wrong = 'WRONG', {fields} }}"
    ))
}

fn is_right(sandpit: &Sandpit, typed: &str) -> bool {
    let said = sandpit.run(&[&TRY[..], &["--json"]].concat(), format!("{typed}\n")).events().text();
    assert_ne!(said.contains("RIGHT"), said.contains("WRONG"), "{typed}: {said}");
    said.contains("RIGHT")
}

#[test]
fn an_answer_is_right_however_it_is_put() {
    let sandpit = puzzle("generate = function() return { answers = { 1.1 * 3, 'Bogotá' } } end");
    for typed in ["x = 3.3", "three point three", "it's \"bogota\""] {
        assert!(is_right(&sandpit, typed), "{typed}");
    }
    assert!(!is_right(&sandpit, "3.2, 3.3"));
}

#[test]
fn an_exact_puzzle_wants_its_accents_even_when_generated() {
    for answers in
        ["answers = { 'thé' }", "generate = function() return { answers = { 'thé' } } end"]
    {
        let sandpit = puzzle(&format!("exact = true, {answers}"));
        assert!(is_right(&sandpit, "THE\u{301}") && !is_right(&sandpit, "the"));
    }
}

#[test]
fn a_boolean_from_a_sheet_or_from_yaml_is_yes_or_no() {
    let typed = puzzle("answers = { pack.data('q.csv')[2].answer }");
    typed.write("home/mods/mine/q.csv", "question,answer\nIs ice cold?,Yes\nIs fire?,No\n");
    assert!(["no", "N", "false"].iter().all(|no| is_right(&typed, no)) && !is_right(&typed, "yes"));

    let picked = puzzle("choices = pack.data('c.yaml'), correct = 1");
    picked.write("home/mods/mine/c.yaml", "[Yes, No, Maybe]");
    picked.run(&TRY, "yes\n").says("1) Yes").says("2) No").says("RIGHT");
}

#[test]
fn a_program_is_not_asked_again_and_keeps_its_option_numbers() {
    assert!(!is_right(&puzzle("answers = { 'bottle' }"), "beer bottle"));
    puzzle("answers = { 'bottle' }").run(&TRY, "beer bottle\nbottle\n").says("WRONG");
    let numbers = puzzle("choices = { 5, 4, 3, 14 }, correct = 4");
    assert!(is_right(&numbers, "4"));
    numbers.run(&TRY, "4\n").says("4) 14").says("RIGHT");
}

#[cfg(unix)]
#[test]
fn a_person_who_nearly_has_it_is_asked_again_once() {
    let sandpit = puzzle("answers = { 'bottle' }");
    let mut terminal = Terminal::open(&sandpit, &TRY);
    terminal.answer("Well?", "beer bottle").wait_for("with the answer alone");
    terminal.answer("Well?", "bottle").wait_for("RIGHT");

    let mut terminal = Terminal::open(&sandpit, &TRY);
    terminal.answer("Well?", "botle").wait_for("Check your spelling");
    terminal.answer("Well?", "beer bottle").wait_for("WRONG");
}

#[cfg(unix)]
#[test]
fn a_person_picks_among_numbers_by_letter_or_by_the_number_itself() {
    let sandpit = puzzle("choices = { 5, 4, 3, '14 or so' }, correct = 2");
    for (typed, result) in [("4", "RIGHT"), ("B", "RIGHT"), ("d", "WRONG"), ("14", "WRONG")] {
        let mut terminal = Terminal::open(&sandpit, &TRY);
        terminal.wait_for("b) 4").answer("choice:", "2").wait_for("a letter from a to d");
        terminal.answer("choice:", typed).wait_for(result);
    }
    let in_order = puzzle("choices = { '1 lump', '2 lumps' }, correct = 2");
    Terminal::open(&in_order, &TRY).wait_for("2) 2 lumps").answer("choice:", "2").wait_for("RIGHT");
}

#[cfg(unix)]
#[test]
fn a_recording_holds_only_what_the_game_heard() {
    let sandpit = Sandpit::short_hall(
        "register.on('start', function() hall.run('mine:typed') hall.run('mine:picked') end)
         register.puzzle { id = 'typed', question = 'Well?', answers = { 404 }, right = 'FOUND' }
         register.puzzle { id = 'picked', question = '?', choices = { 5, 4 }, correct = 2, right = 'PICKED' }",
    );
    let mut terminal = Terminal::open(&sandpit, &["play", "--name", "Ann", "--record", "r.yaml"]);
    terminal.answer("option:", "skip").answer("Well?", "404 Not Found").answer("Well?", "404");
    terminal.answer("choice:", "b").wait_for("PICKED").wait_for_prompt("action:");
    assert!(!sandpit.read("work/r.yaml").contains("Not Found"));
    sandpit.run(&["replay", "r.yaml"], "").exits(0).says("FOUND").says("PICKED");
}
