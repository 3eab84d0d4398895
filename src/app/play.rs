//! One input to the game in play: confirming it, playing it, or carrying out its command.

use super::open_game::{OpenGame, Opening, Source};
use super::request::{Input, Request};
use super::sitting::{Audience, Sitting};
use super::view::{Command, Dialog};
use super::{attempts, autosaving, confirming, dev, opening, person, results, saves, turns};
use crate::engine::AppCommand;
use crate::model::board::Gesture;
use crate::model::event::{Event, Tone};
use crate::model::words::say;
use crate::store::saves::Autosave;

/// What comes of an input.
pub enum Outcome {
    Played,
    /// It was played, and the player is to be asked something besides.
    PlayedThen(Dialog),
    /// Nothing is played until the player has answered.
    Asks(Dialog),
    /// It was a key that the board has no use for.
    Unheeded,
    /// It asks for the game to be saved under this name.
    Save(String),
    /// Another game takes this one's place.
    Replaced(Box<Opening>),
    Left,
}

/// Plays `input`, which came in `request`. If it needs confirming, the outcome is a question that
/// holds the request, for the front to send again.
pub fn play(
    sitting: &mut Sitting,
    opened: &mut OpenGame,
    input: Input,
    request: &Request,
) -> Result<Outcome, String> {
    opened.game.resize(sitting.screen.clone());
    if opened.dead_end.is_some() {
        return at_dead_end(sitting, opened, &input);
    }
    let second_try = opened.game.about().second_try;
    let (input, rest) = match input {
        Input::Gesture(key @ Gesture::Key(_)) if !opened.game.heeds(&key) => {
            return Ok(Outcome::Unheeded);
        }
        Input::Line(line) if sitting.audience.is_person() && !opened.is_in_console() => {
            let seen = opened.game.prompt().map(|it| person::sees(&it, sitting.is_visitor()));
            seen.map_or((Input::Again, None), |seen| person::means(&mut opened.game, &seen, line))
        }
        other => (other, None),
    };
    opened.is_ahead_of_autosave |= opened.game.about().second_try != second_try;
    if let Input::Line(line) = &input
        && !request.sure
        && let Some(text) = confirming::question_before(sitting, opened, line)
    {
        return Ok(Outcome::Asks(Dialog::Question { text, then: request.ask.clone() }));
    }
    let had_no_slot = opened.autosave.is_none();
    let mut command = give(sitting, opened, input);
    if let Some(input) = rest.and_then(|rest| person::carry_on(&*opened.game.prompt()?, &rest)) {
        command = give(sitting, opened, input);
    }
    if let Some(command) = command {
        return carry_out(sitting, opened, command);
    }
    let has_taken_a_slot =
        had_no_slot && opened.autosave.is_some() && opened.game.prompt().is_some();
    let offer = has_taken_a_slot.then(|| autosaving::offer_to_make_room(sitting, &opened.game));
    Ok(offer.flatten().map_or(Outcome::Played, Outcome::PlayedThen))
}

/// Plays `input`, unless it is a command that the engine leaves to the app.
fn give(sitting: &mut Sitting, opened: &mut OpenGame, input: Input) -> Option<AppCommand> {
    let is_saved = saves::is_saved(sitting, opened);
    let mut turn = if sitting.is_dev() {
        dev::play(sitting, opened, input)
    } else {
        input.give_to(&mut opened.game)
    };
    let request = turn.request.take();
    if turn.taken.is_some() || opened.game.ending().is_some() {
        turns::keep_and_show(sitting, opened, turn, is_saved);
    } else if request.is_none() {
        sitting.show(turn.events);
    }
    request
}

fn carry_out(
    sitting: &mut Sitting,
    opened: &mut OpenGame,
    request: AppCommand,
) -> Result<Outcome, String> {
    Ok(match request {
        AppCommand::Save(_) | AppCommand::Load(_) | AppCommand::Restart
            if attempts::is_only_attempt(sitting, &opened.game) =>
        {
            Err(say!("quiz-no-going-back"))?
        }
        AppCommand::Save(None) => Outcome::Asks(Dialog::SaveName),
        AppCommand::Save(Some(name)) => Outcome::Save(name),
        AppCommand::Settings => Outcome::Asks(Dialog::Settings),
        AppCommand::Lobby if sitting.audience == Audience::Program => Err(say!("no-lobby"))?,
        AppCommand::Lobby => Outcome::Left,
        AppCommand::Load(None) => {
            Outcome::Asks(Dialog::Saves { saves: saves::list(sitting, None) })
        }
        AppCommand::Load(Some(name)) => {
            let mut next = opening::load_by_name(sitting, &name)?;
            leave_for_another(sitting, opened, &mut next);
            Outcome::Replaced(next.into())
        }
        AppCommand::Restart => {
            let next = opening::restart(sitting, &opened.game)?;
            opened.discard_autosave();
            Outcome::Replaced(next.into())
        }
    })
}

/// Has the game show its status or its board, for the screen as it is now.
pub fn show_again(sitting: &mut Sitting, opened: &OpenGame) {
    opened.game.resize(sitting.screen.clone());
    sitting.show(opened.game.turn().events);
}

/// Leaves the game `left` for `next`, and tells the player that its autosave is kept. If a named
/// save has it already, the autosave is deleted instead.
pub fn leave_for_another(sitting: &Sitting, left: &mut OpenGame, next: &mut Opening) {
    if saves::is_saved(sitting, left) {
        left.discard_autosave();
    }
    if left.autosave.is_some() && !left.is_ahead_of_autosave {
        next.preface.push(Event::Notice(Tone::Plain, say!("left-game-kept")));
        // Continue takes the latest autosave, which must not be the game that was left.
        let slot = &mut next.opened.autosave;
        *slot = slot.take().or_else(|| Autosave::claim(&sitting.home).ok());
    }
}

/// At a lost board that allows it, the player either undoes the losing move or accepts the loss.
fn at_dead_end(
    sitting: &mut Sitting,
    opened: &mut OpenGame,
    input: &Input,
) -> Result<Outcome, String> {
    let is = |command: Command| *input == Input::Line(command.line());
    if is(Command::Finish) {
        let verdict = opened.dead_end.take().unwrap_or_default();
        results::conclude(sitting, opened, verdict, false);
    } else if let Some(earlier) = opened.game.before_losing().filter(|_| is(Command::Undo)) {
        let mut next = opening::open(sitting, opened.game.engine(), earlier, Source::New)?;
        next.opened.autosave = opened.autosave.take();
        next.opened.autosave.iter().for_each(|autosave| autosave.change_game());
        *opened = turns::begin(sitting, next);
    } else {
        return Err(say!("dead-end"));
    }
    Ok(Outcome::Played)
}
