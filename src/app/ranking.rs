//! What a run counts for: its place in a top ten, and its writes to the player's profile.
//!
//! Both happen once, at the run's first ending. An entry with an `ending` counts as found however
//! it is reached.

use jiff::ZonedDateTime;

use super::autosaving;
use super::sitting::Sitting;
use crate::engine::Game;
use crate::model::event::{Ending, Event, Tone};
use crate::model::score::Score;
use crate::model::words::{all_of, say};
use crate::store::profiles::{self, Player};
use crate::store::{Noted, scores};

fn warning(text: String) -> Event {
    Event::Notice(Tone::Warning, text)
}

/// What keeps `game` out of the top ten, whatever its score, as the catalogue names it.
fn why_unranked(player: &Player, game: &Game) -> Option<&'static str> {
    let about = game.about();
    let reasons = [
        (about.dev, "dev"),
        (about.locked, "locked"),
        (player.has_ended(about.run), "ended"),
        (game.daily().is_some_and(|daily| player.has_attempted(&daily, about.run)), "attempted"),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

/// [`why_unranked`], for the player's file as it is on disk.
fn why_unranked_now(sitting: &mut Sitting, game: &Game) -> Option<&'static str> {
    why_unranked(&sitting.player_file(&game.about().player), game)
}

/// Why nothing from `game` goes into the profile, if that is so. A daily or a seeded run starts
/// from an empty profile, and so can't add to a real one.
fn why_not_in_profile(game: &Game) -> Option<&'static str> {
    let about = game.about();
    let reasons = [
        (game.daily().is_some(), "daily"),
        (about.seed_chosen, "seeded"),
        (about.locked, "locked"),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

/// Whether `game` is the day's one attempt that counts, and could still rank.
pub fn is_the_days_attempt(sitting: &mut Sitting, game: &Game) -> bool {
    game.daily().is_some()
        && (game.is_in_a_challenge() || game.aids_used() == (false, false))
        && why_unranked_now(sitting, game).is_none()
}

fn has_ranks(game: &Game) -> bool {
    game.definition().has_top_ten() && game.variant_rules().ranked
}

pub fn could_rank(sitting: &mut Sitting, game: &Game) -> bool {
    has_ranks(game) && why_unranked_now(sitting, game).is_none()
}

pub fn warn_if_unranked(sitting: &mut Sitting, game: &Game) {
    if sitting.is_dev() {
        sitting.tell(Tone::Warning, say!("dev-is-unranked"));
    } else if has_ranks(game)
        && let Some(why) = why_unranked_now(sitting, game)
    {
        sitting.tell(Tone::Warning, say!("game-unranked", why = why));
    }
}

/// Notes that a run has gone past a save of it, or that a daily has been attempted.
pub fn note_progress(sitting: &mut Sitting, game: &Game) {
    let about = game.about();
    let noted = profiles::edit(&sitting.home, &about.player).and_then(
        |Noted { value: mut file, warning }| {
            let run = file.player.run_mut(about.run);
            (run.reached, run.daily) = (run.reached.max(about.turns), game.daily());
            file.write().map(|()| warning)
        },
    );
    if let Some(warning) = sitting.or_warn("trouble-writing-profile", noted).flatten() {
        sitting.tell(Tone::Warning, warning);
    }
}

/// Ends a run for good. Gives whether it was ranked, and what to tell the player.
pub fn settle(sitting: &Sitting, game: &Game, ending: &Ending) -> (bool, Vec<Event>) {
    let (about, writes, mut events) = (game.about(), game.run().profile.clone(), Vec::new());
    // A `--dev` run is not even noted as ended, since that would use up the run that it was loaded
    // from.
    if about.dev {
        return (false, vec![Event::notice(say!("dev-run-ended"))]);
    }
    // The file stays locked throughout, so one save finished in two windows counts once.
    let file = profiles::edit(&sitting.home, &about.player).map(|noted| {
        events.extend(noted.warning.map(warning));
        noted.value
    });
    let unranked = why_unranked(file.as_ref().map_or(&Player::new(""), |file| &file.player), game);
    let score = ending.score.filter(|_| ending.ranked);
    match (score, unranked) {
        (Some(score), None) => events.extend(rank(sitting, game, score)),
        (Some(_), Some(why)) => events.push(Event::notice(say!("score-unranked", why = why))),
        (None, _) => {}
    }

    let written = file.and_then(|mut file| {
        let is_used_up = file.player.has_ended(about.run);
        match is_used_up.then_some("ended").or(why_not_in_profile(game)) {
            _ if !writes.is_written_to() => {}
            Some(why) => events.push(Event::notice(say!("profile-not-added-to", why = why))),
            None => {
                let too_big = file.player.profile.apply(&writes);
                let full = || warning(say!("profile-full", packs = all_of(&too_big)));
                events.extend((!too_big.is_empty()).then(full));
            }
        }
        let found = ending.reached.as_ref().map(|(id, _)| id.clone());
        let is_new = found.is_some_and(|id| file.player.profile.endings.insert(id));
        if is_used_up {
            return if is_new { file.write() } else { Ok(()) };
        }
        let run = file.player.run_mut(about.run);
        (run.ended, run.daily) = (true, game.daily());
        file.write().map(|()| autosaving::forget_unfinished(sitting, game))
    });
    events.extend(written.err().map(|why| warning(say!("trouble-keeping-run", why = why))));
    (score.is_some() && unranked.is_none(), events)
}

fn rank(sitting: &Sitting, game: &Game, score: i64) -> Vec<Event> {
    let (about, mut packs) = (game.about(), game.about().packs.clone());
    // A table shows as many packs as fit, so those that make up a pack's own hall come first.
    if let Some(hall) = game.definition().hall().filter(|_| !game.definition().is_classic()) {
        packs.sort_by_key(|pack| !hall.all_contributors.contains(pack));
    }
    let entry = Score {
        name: about.player.clone(),
        score,
        date: ZonedDateTime::now().date().to_string(),
        seed: about.seed,
        seed_chosen: about.seed_chosen,
        went_back: about.went_back,
        packs,
    };
    let (info, (name, table)) = (&game.definition().info, (&about.game, &about.variant));
    let own = scores::add(&sitting.home, name, table, info.rank, entry.clone());
    // Visitors can type any number of custom variants, so only listed ones go in the server's
    // shared tables.
    let is_listed = info.variants.iter().any(|it| Some(&it.id) == game.variant().as_ref());
    let host = sitting.home.host().filter(|_| is_listed);
    match host.map_or(own, |host| scores::add_for_visitor(host, name, table, info.rank, entry)) {
        Ok(noted) => {
            let place = noted.value.map(|place| Event::notice(say!("score-placed", place = place)));
            noted.warning.map(warning).into_iter().chain(place).collect()
        }
        Err(why) => vec![warning(say!("trouble-keeping-score", score = score, why = why))],
    }
}
