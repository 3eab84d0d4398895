//! The "are you sure?" questions, asked before an input costs a run, a bet or a ranking.

use super::open_game::OpenGame;
use super::sitting::Sitting;
use super::{attempts, ranking, saves};
use crate::engine::{AppCommand, BoardCommand, Meaning, Order, interpret};
use crate::model::prompt::Kind;
use crate::model::words::say;

/// The question to ask first, if `line` would lose something for good. A pipe is asked only before
/// a restart.
pub fn question_before(sitting: &mut Sitting, opened: &OpenGame, line: &str) -> Option<String> {
    let question = question(sitting, opened, line)?;
    Some(saves::with_owner(sitting, Some(opened.game.about()), question))
}

fn question(sitting: &mut Sitting, opened: &OpenGame, line: &str) -> Option<String> {
    let (game, prompt) = (&opened.game, opened.game.prompt()?);
    let is_person = sitting.audience.is_person();
    let order = match interpret(&prompt, line).ok()? {
        Meaning::Request(AppCommand::Restart) if !attempts::is_only_attempt(sitting, game) => {
            let is_begun = is_person && game.about().turns > 0;
            let costs_the_day = is_begun && ranking::is_the_days_attempt(sitting, game);
            return Some(if costs_the_day {
                say!("sure-restart-daily")
            } else {
                say!("sure-restart")
            });
        }
        Meaning::Order(order) if is_person => order,
        _ => return None,
    };
    match order {
        Order::Quit if game.is_in_a_challenge() => {
            Some(say!("sure-walk-away", title = game.innermost().info.title))
        }
        Order::Quit | Order::QuitAll => about_quitting(sitting, opened, false),
        Order::Choice(index) if prompt.kind == Kind::Hall => {
            let is_quit = prompt.choices[index].key.as_deref() == Some("quit");
            is_quit.then(|| about_quitting(sitting, opened, true))?
        }
        Order::Board(command) if game.offers(command) => on_a_board(sitting, opened, command),
        _ => None,
    }
}

/// The menu's Quit is easy to hit by mistake, so it is confirmed even before the first move.
fn about_quitting(
    sitting: &mut Sitting,
    opened: &OpenGame,
    is_on_the_menu: bool,
) -> Option<String> {
    let game = &opened.game;
    let is_board = game.definition().board().is_some();
    // Quitting loses nothing among scenes, or at a board that has had a move: the autosave stays.
    let waits = game.definition().is_of_scenes() || is_board && game.position()?.moves > 0;
    if waits || saves::is_saved(sitting, opened) {
        None
    } else if ranking::is_the_days_attempt(sitting, game) {
        Some(say!("sure-quit-daily"))
    } else {
        (is_on_the_menu || !is_board && game.about().turns > 0).then(|| say!("sure-quit"))
    }
}

fn on_a_board(sitting: &mut Sitting, opened: &OpenGame, command: BoardCommand) -> Option<String> {
    let game = &opened.game;
    let (is_challenge, (has_had_a_hint, _)) = (game.is_in_a_challenge(), game.aids_used());
    match command {
        BoardCommand::Undo | BoardCommand::Redo => None,
        BoardCommand::Hint | BoardCommand::Next if is_challenge => {
            // A game file can withhold hints, but has no way to punish one.
            let may_cost = !has_had_a_hint && !game.definition().is_of_scenes();
            may_cost.then(|| say!("sure-hint-in-challenge"))
        }
        BoardCommand::Hint | BoardCommand::Next if ranking::is_the_days_attempt(sitting, game) => {
            Some(say!("sure-hint-daily"))
        }
        // A page has these as buttons, which a finger can hit by mistake.
        BoardCommand::Hint | BoardCommand::Next => {
            let is_begun = sitting.is_visitor() && game.position()?.moves > 0;
            (is_begun && !has_had_a_hint && ranking::could_rank(sitting, game))
                .then(|| say!("sure-hint"))
        }
        BoardCommand::Restart if !is_challenge && ranking::is_the_days_attempt(sitting, game) => {
            Some(say!("sure-start-over-daily"))
        }
        BoardCommand::Restart => {
            let moves = game.position()?.moves;
            (moves > 0 && !saves::is_saved(sitting, opened))
                .then(|| say!("sure-start-over", count = moves))
        }
    }
}
