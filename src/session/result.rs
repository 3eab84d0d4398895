//! The end of a game: what becomes of its autosave, and what the player is told about the result.

use std::cmp::Ordering;

use super::Session;
use super::front::FrontResult;
use super::open_game::OpenGame;
use super::seeds::today;
use crate::engine::Game;
use crate::model::event::{Cause, Ending, Event, Fact, Tone};
use crate::model::id::PackId;
use crate::model::score::Rank;
use crate::model::shell;
use crate::model::wording::Phrase;
use crate::script::{Hall, is_daily};
use crate::store::saves::Autosave;
use crate::store::scores;

/// The score against par, and against the player's `best` before this game.
fn comparison(ending: &Ending, best: Option<i64>, rank: Rank) -> Option<String> {
    let score = ending.score?;
    let against =
        |other: i64| if rank == Rank::High { score.cmp(&other) } else { other.cmp(&score) };
    let par = ending.par.map(|par| match against(par) {
        Ordering::Greater => format!("That is {} better than par.", score.abs_diff(par)),
        Ordering::Equal => "That is level with par.".into(),
        Ordering::Less => format!("That is {} off par.", score.abs_diff(par)),
    });
    let best = match best.map(|best| (best, against(best))) {
        Some((best, Ordering::Greater)) if ending.ranked => {
            Some(format!("A new best: it was {best}."))
        }
        Some((best, _)) => Some(format!("Your best is {best}.")),
        None => ending.ranked.then(|| "It is your best so far.".into()),
    };
    par.into_iter().chain(best).reduce(|par, best| format!("{par} {best}"))
}

impl Session {
    /// The player's best in the top ten that `game` ranks in.
    fn best_at(&self, game: &Game) -> Option<i64> {
        let about = game.about();
        scores::bests(&self.home, &about.game, &about.player, &today()).ok()?.remove(&about.variant)
    }

    /// Settles a game that has ended, and shows its last turn. The score is stored first, since
    /// showing can fail.
    pub(super) fn conclude(&mut self, opened: &mut OpenGame, ending: Ending) -> FrontResult<()> {
        // Quitting straight after a save does not end the run.
        let is_put_aside = ending.cause == Some(Cause::Quit) && opened.is_saved();
        let OpenGame { game, turn, autosave, .. } = opened;
        // A game stopped by a fault can go on once its pack is mended, and a board that was left
        // by a slip of the mouse is still there. Only in a hall is quitting a loss.
        let can_go_on = match ending.cause {
            Some(Cause::Fault) => true,
            Some(Cause::Quit) => !game.is_hall() && ending.moves > 0,
            _ => false,
        };
        let is_compared = self.front.is_interactive() && !game.is_hall();
        let best = is_compared.then(|| self.best_at(game));
        let (ranked, mut remarks) = if can_go_on || is_put_aside {
            (false, Vec::new())
        } else {
            self.settle(game, &ending)
        };
        let ending = Ending { ranked, ..ending };
        let compared = best.and_then(|best| comparison(&ending, best, game.definition().info.rank));
        remarks.splice(0..0, compared.map(Event::notice));
        match game.definition().hall() {
            Some(_) if ending.cause == Some(Cause::Fault) => {
                remarks.push(self.keep_unscored(game, autosave))
            }
            Some(hall) if !self.front.is_remote() => {
                remarks.push(Event::notice(self.how_to_repeat(game, hall)))
            }
            _ => {}
        }
        let is_invited = self.front.has_lobby() && !self.front.is_remote();
        if game.definition().is_classic() && is_invited && ending.moves > 0 {
            remarks.extend(self.engine.invitations().into_iter().map(|(other, line)| {
                let command = shell::command(["play".into(), other.into()]);
                Event::Notice(Tone::Heading, format!("Try {line} ({command})"))
            }));
        }
        if !can_go_on && let Some(Err(error)) = autosave.take().map(Autosave::discard) {
            remarks.push(Event::warning(error));
        }
        // `Event::End` must stay last, so it is taken off here and put back after the remarks.
        let mut events = std::mem::take(&mut turn.events);
        events.pop();
        // What a board awards at its end must not come between the score and its rank.
        let is_award = |event: &&Event| matches!(event, Event::Fact(Fact::Award { .. }, _));
        let awards =
            events.split_off(events.len() - events.iter().rev().take_while(is_award).count());
        events.extend(remarks.into_iter().chain(awards).chain([Event::End(ending)]));
        self.present(&events)
    }

    /// Autosaves a won run whose `score` has faulted, even when play is through a pipe. Loading
    /// that save calls `score` again.
    fn keep_unscored(&self, game: &Game, autosave: &mut Option<Autosave>) -> Event {
        let slot = autosave.take().map_or_else(|| Autosave::claim(&self.home), Ok);
        let kept = slot.and_then(|slot| slot.write(&game.save()).map(|()| slot.name().to_owned()));
        match kept {
            Ok(name) => Event::Notice(
                Tone::Warning,
                format!(
                    "The run is kept as \"{name}\". Load it for your score, once the pack is mended."
                ),
            ),
            Err(error) => Event::warning(format!("the run was not kept: {error:#}")),
        }
    }

    fn how_to_repeat(&self, game: &Game, hall: &Hall) -> String {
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
        flags.extend(
            ["--variant".into(), id].into_iter().filter(|_| !is_usual || game.about().locked),
        );
        if let Some(mods) = game.about().mods.as_ref().filter(|_| self.search.only.is_none()) {
            flags.push(format!(
                "--mods={}",
                mods.iter().map(PackId::as_str).collect::<Vec<_>>().join(",")
            ));
        }
        flags.extend(self.pack_flags.clone());
        let name = Some(def.name().into()).filter(|_| !def.is_classic());
        let command = shell::command(["play".into()].into_iter().chain(name).chain(flags.clone()));
        hall.wording.fill(Phrase::Again, &[&command, &shell::words(flags)])
    }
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
