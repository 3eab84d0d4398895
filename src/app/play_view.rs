//! Builds the [`Play`] view of the game in play: its prompt, its commands and its board.

use super::open_game::OpenGame;
use super::sitting::Sitting;
use super::view::{Board, Command, Play, Status};
use super::{attempts, person};
use crate::engine::{BoardCommand, Game};
use crate::model::prompt::Kind;

const AIDS: [(BoardCommand, Command); 5] = [
    (BoardCommand::Undo, Command::Undo),
    (BoardCommand::Redo, Command::Redo),
    (BoardCommand::Restart, Command::Restart),
    (BoardCommand::Hint, Command::Hint),
    (BoardCommand::Next, Command::Next),
];

/// The id of the current turn, which a move must name to be played. It is made only of what is
/// stored, so it is the same in any process. It is empty once the game is over.
pub fn turn_id(opened: &OpenGame, opening: u32) -> String {
    let (about, selected) = (opened.game.about(), opened.game.selected());
    // After an edit the same turn may ask another question, which a late answer is not for.
    let asked = opened.game.prompt().filter(|it| it.kind != Kind::Board).map(|it| it.digest());
    let place = (opening, about.turns, selected, opened.dead_end.is_some(), asked);
    if opened.over.is_some() { String::new() } else { about.run.with(format!("{place:?}")).into() }
}

fn commands(sitting: &Sitting, opened: &OpenGame) -> Vec<Command> {
    if opened.dead_end.is_some() {
        return vec![Command::Undo, Command::Finish];
    } else if opened.over.is_some() {
        return Vec::new();
    }
    let aids = AIDS.into_iter().filter(|(aid, _)| opened.game.offers(*aid));
    let is_only_left =
        opened.game.definition().waits_when_left() && !opened.game.is_in_a_challenge();
    let quit = (!is_only_left).then_some(Command::Quit);
    let save = (!attempts::is_only_attempt(sitting, &opened.game)).then_some(Command::Save);
    aids.map(|(_, command)| command).chain(save).chain([Command::Rules]).chain(quit).collect()
}

/// The board in play, or that of a board game that has ended. The transcript adds its drawing.
fn board(game: &Game) -> Option<Board> {
    let def = game.innermost();
    let is_shown = game.prompt().is_none_or(|prompt| prompt.kind == Kind::Board);
    Some(Board {
        takes_gestures: def.board().filter(|_| is_shown)?.gesture.is_some(),
        aids: AIDS.into_iter().filter(|(aid, _)| game.has(*aid)).map(|(_, it)| it).collect(),
        title: def.info.title.clone(),
        number: game.board_number(),
        seconds: game.clock() as f64 / 1_000.0,
        ..Board::default()
    })
}

pub fn of(sitting: &Sitting, opened: &OpenGame, opening: u32) -> Play {
    let (game, about, is_person) =
        (&opened.game, opened.game.about(), sitting.audience.is_person());
    let id = game.variant();
    let listed = game.definition().info.variants.iter().find(|it| Some(&it.id) == id.as_ref());
    let title = listed.map(|it| it.title.clone()).or(id);
    let is_its_only_variant = listed.is_some() && game.definition().info.variants.len() == 1;
    let seen =
        |prompt| if is_person { person::sees(&prompt, sitting.is_visitor()) } else { prompt };
    Play {
        game: about.game.clone(),
        player: about.player.clone(),
        opening,
        turn: turn_id(opened, opening),
        variant: about.variant.clone(),
        variant_title: title.filter(|_| !is_its_only_variant).unwrap_or_default(),
        prompt: game.prompt().map(seen),
        commands: commands(sitting, opened),
        board: board(game),
        over: opened.over.clone(),
        unsaved: opened.is_ahead_of_autosave,
        status: (sitting.is_visitor() && game.is_hall())
            .then(|| Status::new(&game.sheet().status, &sitting.links)),
        color: game.innermost().info.color,
        is_hall: game.is_hall(),
        is_in_console: opened.is_in_console(),
        lua_names: (sitting.is_dev() && is_person).then(|| game.lua_names()),
        ..Play::default()
    }
}
