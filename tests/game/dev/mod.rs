//! `--dev`: live edits, `/lua` and its console, and what such a run leaves on disk.

#[cfg(unix)]
mod at_a_terminal;
mod edits;
mod keeping;
mod lua;

use crate::sandpit::{Conversation, Events, Sandpit};

/// An encounter with two prompts, and a local that holds its storage across them.
const GHOST: &str = "register.encounter { id = 'ghost', run = function(player)
  local kept = storage
  kept.visits = (kept.visits or 0) + 1
  ui.confirm('Enter?')
  local way = ui.choose('A ghost!', { 'Run', 'Wave' })
  player:add_money(way)
  ui.say('Boo ' .. kept.visits .. ' ' .. tostring(kept.note))
end }";

/// A board that counts to five, and a story of two questions.
const GAMES: &str = "register.board { id = 'count', title = 'Count', rules = 'Count.',
  setup = function() return { n = 0 } end,
  move = function(state) state.n = state.n + 1 end,
  moves = function() return { 'up' } end,
  view = function(state) return { 'At ' .. state.n } end,
  gesture = function() end,
  outcome = function(state) if state.n >= 5 then return { won = true, score = 1 } end end,
}
register.story { id = 'tale', title = 'Tale', rules = 'Listen.', run = function()
  local name = ui.ask('Who?')
  ui.confirm('Sure?')
  return { won = true, text = 'Farewell, ' .. name }
end }";

fn play(sandpit: &Sandpit, game: &str) -> Conversation {
    sandpit.converse(&["play", game, "--dev"])
}

/// In the hall, at the ghost's second prompt.
fn facing_the_ghost(sandpit: &Sandpit, flags: &[&str]) -> Conversation {
    let mut game = sandpit.converse(&[&["play", "--dev"], flags].concat());
    game.send("move");
    assert_eq!(asked(game.send("y")), "A ghost!");
    game
}

#[track_caller]
fn asked(turn: &Events) -> &str {
    turn.last("prompt")["text"].as_str().unwrap()
}

#[track_caller]
fn pictured(turn: &Events) -> &str {
    turn.last("view")["lines"][0].as_str().unwrap()
}

/// Asserts that the turn's `text` events have `text`.
#[track_caller]
fn says<'a>(turn: &'a Events, text: &str) -> &'a Events {
    assert!(turn.text().contains(text), "no {text:?} in {turn:#?}");
    turn
}
