//! Playing a board or a story: by itself, or inside another script through `hall.play`.

use super::board::Match;
use super::stage::{Flow, Stage, Stop};
use crate::model::board::{Aids, Outcome};
use crate::model::data::Data;
use crate::model::event::{Cause, Ending, Event, Tone};
use crate::model::id::Id;
use crate::model::rng::Rng;
use crate::model::text::count;
use crate::script::{Argument, Board, Form, Title, Variant};

#[derive(Default)]
struct Played {
    /// `None` if the player left early.
    outcome: Option<Outcome>,
    moves: u32,
    hints: u32,
}

pub fn default_variant<'a>(title: &'a Title, rng: &mut Rng) -> &'a Variant {
    let index =
        title.default_variant.unwrap_or_else(|| rng.below(title.variants.len() as u64) as usize);
    &title.variants[index]
}

pub async fn play_alone(stage: &Stage, id: &Id, variant: Data) -> Ending {
    let Some(title) = stage.catalog().titled(id) else { return Ending::default() };
    let played = stage.guarded(id, async || play(stage, title, variant, Aids::ALL).await).await;
    let Ok(Some(Played { outcome, moves, hints })) = played else {
        return Ending { cause: Some(Cause::Fault), ..Ending::default() };
    };
    let Some(Outcome { won, score, text }) = outcome else {
        return Ending { moves, cause: Some(Cause::Quit), ..Ending::default() };
    };
    if let Some(score) = score {
        let unranked = if hints > 0 {
            format!(" (not ranked: {} used)", count(hints, "hint"))
        } else {
            String::new()
        };
        stage.tell(Tone::Plain, format_args!("Score: {score}{unranked}"));
    }
    Ending { won, score, moves, text, ranked: score.is_some() && hints == 0, ..Ending::default() }
}

/// Gives the outcome as `hall.play` returns it.
pub async fn play_inside(
    stage: &Stage,
    id: &Id,
    variant: Option<Variant>,
    aids: Aids,
) -> Flow<Data> {
    let Some(title) = stage.catalog().titled(id) else { return Ok(Data::Nil) };
    let variant =
        variant.unwrap_or_else(|| default_variant(title, &mut stage.world().run.rng).clone());
    stage.tell(
        Tone::Heading,
        format_args!("{} (/rules explains it, /quit walks away)", title.title),
    );
    let played = play(stage, title, variant.data, aids).await;
    stage.show(|| Event::Music(stage.listing().music));
    let Played { outcome, moves, hints } = played?;
    let quit = outcome.is_none();
    let Outcome { won, score, text } = outcome.unwrap_or_default();
    Ok(Data::record([
        ("won", won.into()),
        ("score", score.map(|score| score as f64).into()),
        ("text", text.as_deref().into()),
        ("moves", f64::from(moves).into()),
        ("hints", f64::from(hints).into()),
        ("quit", quit.into()),
    ]))
}

async fn play(stage: &Stage, title: &Title, variant: Data, aids: Aids) -> Flow<Played> {
    if title.music.is_some() {
        stage.show(|| Event::Music(title.music.clone()));
    }
    stage.titles.borrow_mut().push(title.id.clone());
    let played = match &title.form {
        Form::Board(board) => play_board(stage, &title.id, board, variant, aids).await,
        Form::Story(run) => match stage.perform(run, Argument::Variant(&variant)).await {
            Ok(returned) => returned
                .outcome()
                .map(|outcome| Played { outcome: Some(outcome), ..Played::default() })
                .map_err(Stop::from),
            Err(Stop::Quit) => Ok(Played::default()),
            Err(stop) => Err(stop),
        },
    };
    stage.titles.borrow_mut().pop();
    if let Ok(Played { outcome: Some(Outcome { text: Some(text), won, .. }), .. }) = &played {
        stage.world().count_quoted(text.len());
        stage.tell(if *won { Tone::Good } else { Tone::Bad }, text);
    }
    played
}

async fn play_board(
    stage: &Stage,
    id: &Id,
    board: &Board,
    variant: Data,
    aids: Aids,
) -> Flow<Played> {
    stage.screen.borrow_mut().selected = None;
    let saved = stage.log.borrow_mut().replay_board(id);
    let mut live = match saved {
        Some(saved) => {
            stage.skip_replayed_events();
            Match::resume(stage, board, saved)?
        }
        None => Match::open(stage, id, board, variant)?,
    };
    while !live.is_over() {
        let prompt = live.looks.prompt.clone();
        // While it waits the match lies on the stage, where it can be drawn and saved.
        stage.board.replace(Some(live));
        let order = stage.wait(&prompt).await;
        live = stage.board.take().ok_or(Stop::Quit)?;
        live.obey(stage, board, order, aids);
    }
    let (moves, hints) = (live.saved.now.moves, live.saved.hints);
    if !live.saved.given_up && !stage.world().quiet {
        let lines = live.looks.view(stage, board)?;
        stage.emit(Event::View { lines, moves });
    }
    stage.log.borrow_mut().note_board(live.saved);
    Ok(Played { outcome: live.looks.outcome, moves, hints })
}
