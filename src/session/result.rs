//! A person's result at a board or a story: how it compares, and what to play next.

use std::cmp::Ordering;

use super::Session;
use super::front::{FrontResult, Item, Menu, Pick};
use super::starting::today;
use crate::engine::Game;
use crate::model::event::Ending;
use crate::model::score::Rank;
use crate::model::style::lines;
use crate::script::{Variant, is_daily};
use crate::store::scores;

/// What the player wants after a game.
pub enum Then {
    Again,
    Play(String),
    Lobby,
    Quit,
}

/// The score against par, and against the player's `best` before this game.
pub fn comparison(ending: &Ending, best: Option<i64>, rank: Rank) -> Option<String> {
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
    pub(super) fn best_at(&self, game: &Game) -> Option<i64> {
        let about = game.about();
        scores::bests(&self.home, &about.game, &about.player, &today()).ok()?.remove(&about.variant)
    }

    /// The variant listed after the one that was won, if it is open to the player.
    pub fn next_variant(&mut self, game: &Game) -> Option<Variant> {
        let (def, played) = (game.definition(), game.variant()?);
        game.ending().filter(|ending| ending.won)?;
        let next = def.info.variants.iter().skip_while(|variant| variant.id != played).nth(1)?;
        let is_open = self.lobby_scripts(def)?.locked(&next.data).is_none();
        (is_open && !is_daily(&next.data)).then(|| next.clone())
    }

    pub(super) fn what_then(&mut self, game: &Game) -> FrontResult<Then> {
        let (mut offers, mut text) =
            (vec![(Then::Again, Item::word("again", "Again"))], Vec::new());
        if let Some(Variant { id, title, .. }) = self.next_variant(game) {
            let label = if id.parse::<u32>().is_ok() { "Next level" } else { "Next variant" };
            text = lines(&format!("{label}: {title}"));
            offers.push((Then::Play(id), Item::word("next", label)));
        }
        let default = Some(offers.len());
        offers.push((Then::Lobby, Item::word("lobby", "Lobby")));
        offers.push((Then::Quit, Item::word("quit", "Exit")));

        let (mut thens, items): (Vec<_>, _) = offers.into_iter().unzip();
        let is_won = game.ending().is_some_and(|ending| ending.won);
        let title = if is_won { "You win" } else { "Game over" }.into();
        let color = game.definition().info.color;
        let menu = Menu { title, color, text, items, default, ..Menu::default() };
        Ok(match self.front.after_game(&menu)? {
            Some(Pick::Item(index, _)) => thens.swap_remove(index),
            _ => Then::Lobby,
        })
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
