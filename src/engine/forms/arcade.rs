//! Playing a board or a story: by itself, or inside another script through `hall.play`.

use std::rc::Rc;

use super::{board, story};
use crate::engine::state::{Flow, Stage, Stop};
use crate::model::board::{Aids, Outcome, Playthrough};
use crate::model::data::Data;
use crate::model::event::{Cause, Ending, Event, Tone};
use crate::model::score::Rank;
use crate::model::words::say;
use crate::script::{Challenge, Form, GameDef, is_daily};

pub async fn play_alone(stage: &Stage, game: &Rc<GameDef>, variant: Data) -> Ending {
    let whole = async || play(stage, game, (variant, Data::Nil), Aids::ALL).await;
    let played = stage.guarded(&game.info.id, whole).await;
    let Ok(Some(played)) = played else {
        return Ending { cause: Some(Cause::Fault), ..Ending::default() };
    };
    let Playthrough { outcome, moves, hints, restarted } = played.clone();
    let Some(Outcome { won, score, par, text }) = outcome else {
        return Ending { moves, cause: Some(Cause::Quit), ..Ending::default() };
    };
    let unranked = if hints > 0 {
        Some(say!("unranked-for-hints", count = hints))
    } else if restarted && is_daily(&stage.world().variant) {
        Some(say!("unranked-for-restart"))
    } else {
        (!won && score == Some(0) && game.info.rank == Rank::High)
            .then(|| say!("unranked-for-nothing"))
    };
    if let Some(score) = score {
        stage.show(|| {
            Event::notice(match (par, &unranked) {
                (None, None) => say!("score", score = score),
                (Some(par), None) => say!("score-and-par", score = score, par = par),
                (None, Some(why)) => say!("score-not-ranked", score = score, why = why),
                (Some(par), Some(why)) => {
                    say!("score-and-par-not-ranked", score = score, par = par, why = why)
                }
            })
        });
    }
    finish(stage, game, played);
    Ending {
        won,
        score,
        par,
        moves,
        text,
        ranked: score.is_some() && unranked.is_none(),
        ..Ending::default()
    }
}

/// A board's `finish` is a script of its own, so that a fault in it leaves the score standing.
fn finish(stage: &Stage, game: &GameDef, played: Playthrough) {
    let Some(finish) = game.board().and_then(|board| board.finish.as_ref()) else { return };
    let state =
        stage.log.borrow().last_board().map(|board| board.now.state.clone()).unwrap_or_default();
    let result =
        result(played).overlaid(&Data::record([("variant", stage.world().variant.clone())]));
    stage.vm().fresh_budget();
    stage.guarded_now(&finish.id, || stage.vm().finish(finish, &state, &result));
}

/// Gives the outcome as `hall.play` returns it.
pub async fn play_inside(stage: &Stage, challenge: Challenge) -> Flow<Data> {
    let Challenge { ref game, variant, args, aids } = challenge;
    if game.board().is_some() && !stage.log.borrow().has_room_for_a_board() {
        stage.tell(Tone::Warning, say!("challenge-skipped", title = game.info.title));
        return Ok(result(Playthrough::default()));
    }
    let variant =
        variant.unwrap_or_else(|| game.info.usual_variant(&mut stage.world().run.rng).clone());
    let (title, has_walked_away) = (&game.info.title, stage.quitting.borrow().is_some());
    let heading = || match (stage.screen.borrow().graphical, has_walked_away) {
        (_, true) => say!("challenge-again", title = title),
        // A page has buttons for the commands.
        (true, false) => title.clone(),
        (false, false) => say!("challenge", title = title),
    };
    stage.show(|| Event::Notice(Tone::Heading, heading()));
    let mut played = play(stage, game, (variant.data, args), aids).await;
    if stage.is_quitting_all() {
        return Err(Stop::Quit);
    }
    if let Ok(played) = &mut played
        && stage.log.borrow_mut().take_grant()
    {
        stage.quitting.take();
        played.outcome = Some(Outcome { won: true, ..Outcome::default() });
    }
    let of_scenes = stage.world().run.scenes.music.clone();
    stage.show(|| Event::Music(of_scenes.or_else(|| stage.game().info.music.clone())));
    played.map(result)
}

fn result(Playthrough { outcome, moves, hints, .. }: Playthrough) -> Data {
    let quit = outcome.is_none();
    let Outcome { won, score, par, text } = outcome.unwrap_or_default();
    Data::record([
        ("won", won.into()),
        ("score", score.map(|score| score as f64).into()),
        ("par", par.map(|par| par as f64).into()),
        ("text", text.as_deref().into()),
        ("moves", f64::from(moves).into()),
        ("hints", f64::from(hints).into()),
        ("quit", quit.into()),
    ])
}

/// `given` is the variant and the `args`.
async fn play(
    stage: &Stage,
    game: &Rc<GameDef>,
    given: (Data, Data),
    aids: Aids,
) -> Flow<Playthrough> {
    if game.info.music.is_some() {
        stage.show(|| Event::Music(game.info.music.clone()));
    }
    let outer = stage.game.replace(game.clone());
    let played = match &game.form {
        Form::Board(board) => board::play(stage, &game.info.id, board, given, aids).await,
        Form::Story(run) => story::play(stage, run, &given).await,
        // `hall.play` refuses a hall.
        Form::Hall(_) => Ok(Playthrough::default()),
    };
    stage.game.replace(outer);
    if let Ok(Playthrough { outcome: Some(Outcome { text: Some(text), won, .. }), .. }) = &played {
        stage.vm().count_quoted(text);
        stage.tell(if *won { Tone::Good } else { Tone::Bad }, text);
    }
    played
}
