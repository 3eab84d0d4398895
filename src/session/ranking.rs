//! What a run counts for: its place in a top ten, and its writes to the player's profile.
//!
//! Both happen once, at the run's first ending.

use jiff::ZonedDateTime;

use super::Session;
use crate::engine::Game;
use crate::model::event::{Ending, Event, Tone};
use crate::model::score::Score;
use crate::model::text::list;
use crate::store::profiles::{self, Player};
use crate::store::{Noted, scores};

const IN_DEV: &str = "it has been played with --dev";
const USED_UP: &str = "this run has already ended once";

fn warning(text: impl Into<String>) -> Event {
    Event::Notice(Tone::Warning, text.into())
}

fn is_used_up(player: &Player, game: &Game) -> bool {
    player.run(game.about().run).is_some_and(|run| run.ended)
}

/// What keeps `game` out of the top ten, whatever its score.
fn why_unranked(player: &Player, game: &Game) -> Option<&'static str> {
    if game.about().dev {
        Some(IN_DEV)
    } else if game.about().locked {
        Some("this variant is locked")
    } else if is_used_up(player, game) {
        Some(USED_UP)
    } else {
        let is_second =
            game.daily().is_some_and(|daily| player.has_attempted(&daily, game.about().run));
        is_second.then_some("only the first attempt of the day counts")
    }
}

/// Why nothing from `game` goes into the profile, if that is so. A daily or a seeded run starts
/// from an empty profile, and so can't add to a real one.
fn why_forgotten(game: &Game) -> Option<&'static str> {
    let about = game.about();
    let reasons = [
        (game.daily().is_some(), "a daily"),
        (about.seed_chosen, "a seeded run"),
        (about.locked, "a locked variant"),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

impl Session {
    /// The player's file. If it can't be read, play goes on with an empty one.
    pub(super) fn stored(&mut self, name: &str) -> Player {
        let read = self.survive("the profile can't be read", profiles::read(&self.home, name));
        read.ok().flatten().unwrap_or_else(|| Player::new(name))
    }

    /// Whether `game` is the day's one attempt that counts, and could still rank.
    pub(super) fn is_the_days_attempt(&mut self, game: &Game) -> bool {
        game.daily().is_some()
            && (game.is_in_a_challenge() || game.aids_used() == (false, false))
            && why_unranked(&self.stored(&game.about().player), game).is_none()
    }

    /// What to tell the player at the start of a game that will not rank.
    pub(super) fn standing(&mut self, game: &Game) -> Option<Event> {
        if self.dev.is_some() {
            return Some(warning(
                "With --dev, edits are live and the game is unranked. /help says more.",
            ));
        }
        let why = why_unranked(&self.stored(&game.about().player), game)?;
        Some(warning(format!("This game is unranked: {why}.")))
    }

    /// Notes that a run has gone past a save of it, or that a daily has been attempted.
    pub(super) fn note_progress(&mut self, game: &Game) -> Option<Event> {
        let about = game.about();
        let noted = profiles::edit(&self.home, &about.player).and_then(
            |Noted { value: mut file, warning }| {
                let run = file.player.run_mut(about.run);
                (run.reached, run.daily) = (run.reached.max(about.turns), game.daily());
                file.write().map(|()| warning)
            },
        );
        self.survive("the profile can't be written", noted).ok().flatten().flatten().map(warning)
    }

    /// Ends a run for good. Gives whether it was ranked, and what to tell the player.
    pub(super) fn settle(&mut self, game: &Game, ending: &Ending) -> (bool, Vec<Event>) {
        let (about, writes, mut events) = (game.about(), game.run().profile.clone(), Vec::new());
        // A `--dev` run is not even noted as ended, since that would use up the run that it was
        // loaded from.
        if about.dev {
            let text =
                format!("This run is not ranked, and adds nothing to your profile: {IN_DEV}.");
            return (false, vec![Event::notice(text)]);
        }
        // The file stays locked throughout, so one save finished in two windows counts once.
        let file = profiles::edit(&self.home, &about.player).map(|noted| {
            events.extend(noted.warning.map(warning));
            noted.value
        });
        let unranked = file.as_ref().map_or_else(
            |_| why_unranked(&Player::new(""), game),
            |file| why_unranked(&file.player, game),
        );
        let score = ending.score.filter(|_| ending.ranked);
        match (score, unranked) {
            (Some(score), None) => events.extend(self.rank(game, score)),
            (Some(_), Some(why)) => events.push(Event::notice(format!("Not ranked: {why}."))),
            (None, _) => {}
        }

        let written = file.and_then(|mut file| {
            if is_used_up(&file.player, game) {
                let text = format!("Nothing goes into your profile: {USED_UP}.");
                events.extend(writes.is_written_to().then(|| Event::notice(text)));
                return Ok(());
            }
            match why_forgotten(game).filter(|_| writes.is_written_to()) {
                Some(what) => events
                    .push(Event::notice(format!("Nothing from {what} goes into your profile."))),
                None => {
                    let too_big = file.player.profile.apply(&writes);
                    let text = format!(
                        "Your profile is full, so what {} wrote is left out.",
                        list(&too_big, "and")
                    );
                    events.extend((!too_big.is_empty()).then(|| warning(text)));
                }
            }
            let run = file.player.run_mut(about.run);
            (run.ended, run.daily) = (true, game.daily());
            file.write().map(|()| self.forget_unfinished(game))
        });
        if let Err(error) = written {
            events.push(Event::warning(format!("this run is not in your profile: {error:#}")));
        }
        (score.is_some() && unranked.is_none(), events)
    }

    fn rank(&self, game: &Game, score: i64) -> Vec<Event> {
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
        let own = scores::add(&self.home, name, table, info.rank, entry.clone());
        // Visitors can type any number of custom variants, so only listed ones go in the server's
        // shared tables.
        let is_listed = info.variants.iter().any(|it| Some(&it.id) == game.variant().as_ref());
        let host = self.home.host().filter(|_| is_listed);
        match host.map_or(own, |host| scores::add_for_visitor(host, name, table, info.rank, entry))
        {
            Ok(noted) => {
                let place = noted
                    .value
                    .map(|place| Event::notice(format!("That is number {place} in the top ten.")));
                noted.warning.map(warning).into_iter().chain(place).collect()
            }
            Err(error) => {
                vec![Event::warning(format!("the score of {score} was not kept: {error:#}"))]
            }
        }
    }
}
