//! The end of a game: what becomes of its autosave, and what the player is told about the result.

use std::cmp::Ordering;

use super::open_game::OpenGame;
use super::seeds::today;
use super::sitting::{Audience, Sitting};
use super::view::{NextVariant, Over};
use super::{attempts, ranking};
use crate::engine::Game;
use crate::model::event::{Cause, Ending, Event, Fact, Tone};
use crate::model::id::PackId;
use crate::model::score::Rank;
use crate::model::shell;
use crate::model::wording::Phrase;
use crate::model::words::say;
use crate::script::{Hall, is_daily};
use crate::store::saves::Autosave;
use crate::store::scores;

/// The score against par, and against the player's `best` before this game.
fn comparison(ending: &Ending, best: Option<i64>, rank: Rank) -> Option<String> {
    let score = ending.score?;
    let against =
        |other: i64| if rank == Rank::High { score.cmp(&other) } else { other.cmp(&score) };
    let par = ending.par.map(|par| match against(par) {
        Ordering::Greater => say!("par-beaten", by = score.abs_diff(par)),
        Ordering::Equal => say!("par-met"),
        Ordering::Less => say!("par-missed", by = score.abs_diff(par)),
    });
    let best = match best.map(|best| (best, against(best))) {
        Some((best, Ordering::Greater)) if ending.ranked => Some(say!("best-beaten", best = best)),
        Some((best, _)) => Some(say!("best-stands", best = best)),
        None => ending.ranked.then(|| say!("best-first")),
    };
    par.into_iter().chain(best).reduce(|par, best| format!("{par} {best}"))
}

/// Ranks a game that has ended, deletes or keeps its autosave, and shows its last `events` with
/// remarks on the result. `is_saved` is whether a named save had the game just before this turn.
pub fn conclude(
    sitting: &mut Sitting,
    opened: &mut OpenGame,
    mut events: Vec<Event>,
    is_saved: bool,
) {
    let has_results = attempts::finish(sitting, opened);
    let OpenGame { game, autosave, .. } = opened;
    let (ending, about) = (game.ending().cloned().unwrap_or_default(), game.about());
    // Quitting straight after a save does not end the run.
    let is_put_aside = ending.cause == Some(Cause::Quit) && is_saved;
    // A game stopped by a fault can go on once its pack is mended. Scenes can go on after quitting,
    // and so can a board that has had a move. Elsewhere quitting is a loss.
    let is_of_scenes = game.definition().is_of_scenes();
    let can_go_on = match ending.cause {
        Some(Cause::Fault) => true,
        Some(Cause::Quit) => is_of_scenes || !game.is_hall() && ending.moves > 0,
        _ => false,
    };
    let best = (sitting.audience.is_person() && !game.is_hall()).then(|| {
        scores::bests(&sitting.home, &about.game, &about.player, &today())
            .ok()?
            .remove(&about.variant)
    });
    let (ranked, mut remarks) = if can_go_on || is_put_aside {
        (false, Vec::new())
    } else {
        ranking::settle(sitting, game, &ending)
    };
    let ending = Ending { ranked, ..ending };
    let compared = best.and_then(|best| comparison(&ending, best, game.definition().info.rank));
    remarks.splice(0..0, compared.map(Event::notice));
    if is_put_aside && sitting.audience.is_person() {
        remarks.push(Event::notice(say!("quit-but-saved")));
    }
    match game.definition().hall() {
        Some(_) if is_of_scenes && ending.cause.is_none() => {}
        Some(_) if is_of_scenes && !ending.won => {
            let is_kept = can_go_on && !is_put_aside && autosave.is_some() && !sitting.is_visitor();
            let has_left = ending.cause == Some(Cause::Quit);
            let words = if has_left { say!("scenes-left") } else { say!("scenes-faulted") };
            remarks.extend(is_kept.then(|| Event::notice(words)));
        }
        Some(_) if ending.cause == Some(Cause::Fault) => {
            remarks.push(keep_unscored(sitting, game, autosave))
        }
        Some(hall) if !sitting.is_visitor() => {
            remarks.push(Event::notice(how_to_repeat(sitting, game, hall)))
        }
        _ => {}
    }
    let is_invited = matches!(sitting.audience, Audience::Pipe | Audience::Person);
    if game.definition().is_classic() && is_invited && ending.moves > 0 {
        remarks.extend(sitting.engine.invitations().into_iter().map(|(other, line)| {
            let command = shell::command(["play".into(), other.into()]);
            Event::Notice(Tone::Heading, say!("invitation", line = line, command = command))
        }));
    }
    if let Some(Err(why)) =
        autosave.take().filter(|_| !can_go_on && has_results).map(Autosave::discard)
    {
        remarks.push(Event::warning(why));
    }
    opened.over = Some(over(sitting, game, &ending, is_put_aside));
    // `Event::End` must stay last, so it is taken off here and put back after the remarks.
    events.retain(|event| !matches!(event, Event::End(_)));
    // The run goes on in its save, so the verdict on quitting is not shown.
    if is_put_aside && sitting.audience.is_person() {
        events.clear();
    }
    // What a board awards at its end must not come between the score and its rank.
    let is_award = |event: &&Event| matches!(event, Event::Fact(Fact::Award { .. }, _));
    let awards = events.split_off(events.len() - events.iter().rev().take_while(is_award).count());
    sitting.show(events.into_iter().chain(remarks).chain(awards).chain([Event::End(ending)]));
}

fn over(sitting: &mut Sitting, game: &Game, ending: &Ending, is_put_aside: bool) -> Over {
    let Ending { won, score, ranked, .. } = *ending;
    let quit = ending.cause == Some(Cause::Quit);
    let wording = game.definition().hall().map(|hall| &hall.wording);
    let verdict = match wording {
        _ if is_put_aside || quit && game.definition().is_of_scenes() => say!("over-left"),
        _ if let Some((_, title)) = &ending.reached => title.clone(),
        Some(wording) => wording.get(if won { Phrase::Won } else { Phrase::Lost }).into(),
        None if won => say!("over-won"),
        None if quit => say!("over-left"),
        None => say!("over-lost"),
    };
    let is_scored = game.definition().scores(ending);
    let scored = score.filter(|_| is_scored).map(|score| match wording {
        Some(wording) => wording.fill(Phrase::Score, &[&score]),
        None => say!("score", score = score),
    });
    let has_others = !game.is_hall() && sitting.offer.variant().is_none();
    let is_offered = won && sitting.audience.is_person() && has_others;
    let next = is_offered.then(|| next_variant(sitting, game)).flatten();
    let is_only_attempt = attempts::is_only_attempt(sitting, game);
    let faulted = ending.cause == Some(Cause::Fault);
    Over {
        won,
        quit,
        faulted,
        verdict,
        score,
        scored,
        ranked,
        again: game.variant(),
        is_only_attempt,
        next,
    }
}

/// The variant listed after the one that was played, if it is open to the player.
fn next_variant(sitting: &mut Sitting, game: &Game) -> Option<NextVariant> {
    let (def, played) = (game.definition(), game.variant()?);
    let next = def.info.variants.iter().skip_while(|variant| variant.id != played).nth(1)?;
    let locked = sitting.with_scripts(game.engine(), def, |scripts| scripts.locked(&next.data));
    let is_open = locked == Ok(None) && !is_daily(&next.data);
    is_open.then(|| NextVariant { id: next.id.clone(), title: next.title.clone() })
}

/// Autosaves a won run whose `score` has faulted, even when play is through a pipe. Loading that
/// save calls `score` again.
fn keep_unscored(sitting: &Sitting, game: &Game, autosave: &mut Option<Autosave>) -> Event {
    let slot = autosave.take().map_or_else(|| Autosave::claim(&sitting.home), Ok);
    let kept = slot.and_then(|slot| slot.write(&game.save()).map(|()| slot.name().to_owned()));
    let text = match kept {
        Ok(name) => say!("unscored-run-kept", name = name),
        Err(why) => say!("trouble-keeping-unscored-run", why = why),
    };
    Event::Notice(Tone::Warning, text)
}

fn how_to_repeat(sitting: &Sitting, game: &Game, hall: &Hall) -> String {
    let (def, id) = (game.definition(), game.variant().unwrap_or_default());
    let usual = def.info.default_variant.map(|index| &def.info.variants[index]);
    let played = def.info.variants.iter().find(|variant| variant.id == id);
    // A daily with the usual variant's terms can be repeated on any day, by its seed alone.
    let is_usual = usual.zip(played).is_some_and(|(usual, played)| {
        usual.id == played.id
            || (is_daily(&played.data) && hall.terms(&played.data) == hall.terms(&usual.data))
    });
    let mut flags = vec!["--seed".into(), game.about().seed.to_string()];
    // Any other daily takes no seed, and can be repeated only today.
    if !is_usual && game.daily().is_some() {
        flags.clear();
    }
    flags.extend(["--variant".into(), id].into_iter().filter(|_| !is_usual || game.about().locked));
    if let Some(mods) = game.about().mods.as_ref().filter(|_| sitting.search.only.is_none()) {
        flags.push(format!(
            "--mods={}",
            mods.iter().map(PackId::as_str).collect::<Vec<_>>().join(",")
        ));
    }
    flags.extend(sitting.pack_flags.clone());
    let name = Some(def.name().into()).filter(|_| !def.is_classic());
    let command = shell::command(["play".into()].into_iter().chain(name).chain(flags.clone()));
    hall.wording.fill(Phrase::Again, &[&command, &shell::words(flags)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn better_means_lower_where_low_scores_rank_first() {
        let ending = Ending { score: Some(80), par: Some(83), ranked: true, ..Ending::default() };
        let said = |best, rank| comparison(&ending, best, rank).unwrap();
        assert_eq!(said(Some(90), Rank::Low), "That is 3 better than par. A new best: it was 90.");
        assert_eq!(said(Some(90), Rank::High), "That is 3 off par. Your best is 90.");
    }

    #[test]
    fn an_unranked_score_is_no_new_best() {
        let ending = Ending { score: Some(80), ..Ending::default() };
        assert_eq!(comparison(&ending, Some(70), Rank::High).unwrap(), "Your best is 70.");
        assert_eq!(comparison(&ending, None, Rank::High), None);
    }
}
