//! Attempts at a quiz: storing each answer as it is given, and what earlier attempts mean for a new one.

use rustc_hash::FxHashSet;

use super::open_game::OpenGame;
use super::sitting::{Sitting, in_words};
use crate::engine::Game;
use crate::model::attempt::{Answer, Attempt, Beginning};
use crate::model::data::Data;
use crate::model::name::is_same_player;
use crate::model::save::{About, Save};
use crate::model::text::excerpt;
use crate::model::words::say;
use crate::script::{Catalog, GameDef};
use crate::store::attempts::{self, FORMAT, Record};

const FAILED: &str = "trouble-storing-answers";
/// The most of a reply that is stored.
const LONGEST_REPLY: usize = 200;
const MOST_MISSED: usize = 100;
/// How alike a new question must be to an answered one to count as its rewording, when the quiz has
/// no questions to spare.
const REWORDED: f64 = 0.65;

/// How many questions `game` asks, if its answers are to be stored.
fn questions_to_store(game: &Game) -> Option<u32> {
    game.variant_rules().questions.filter(|_| !game.about().dev)
}

/// Notes that a game has been opened.
pub fn begin(opened: &mut OpenGame) {
    let (game, about) = (&opened.game, opened.game.about());
    if let Some(total) = questions_to_store(game) {
        let (name, variant) = (about.player.clone(), game.variant().unwrap_or_default());
        let time = jiff::Timestamp::now().as_millisecond();
        let began = Beginning { run: about.run, name, variant, seed: about.seed, time, total };
        opened.unstored.extend([Record::Format(FORMAT), Record::Began(began)]);
    }
}

/// Stores all that has happened in a quiz. Gives whether it could; if not, the next call tries again.
pub fn keep(sitting: &mut Sitting, OpenGame { game, unstored, .. }: &mut OpenGame) -> bool {
    let (answers, run) = (game.take_answers(), game.about().run);
    if !answers.is_empty() && questions_to_store(game).is_some() {
        let shortened = |it: Answer| Answer { given: excerpt(&it.given, LONGEST_REPLY), ..it };
        unstored.extend(answers.into_iter().map(|it| Record::Answered(run, shortened(it))));
    }
    if unstored.is_empty() {
        return true;
    }
    let added = attempts::add(&sitting.home, game.definition().name(), unstored);
    if sitting.or_warn(FAILED, added).is_some() {
        sitting.warned.remove(FAILED);
        unstored.clear();
    }
    unstored.is_empty()
}

/// Like [`keep`], for a game that has just ended.
pub fn finish(sitting: &mut Sitting, opened: &mut OpenGame) -> bool {
    let (game, about) = (&opened.game, opened.game.about());
    let is_finished = game.ending().is_some_and(|ending| ending.reached.is_some());
    let last =
        (is_finished && questions_to_store(game).is_some()).then_some(Record::Finished(about.run));
    keep(sitting, opened);
    opened.unstored.extend(last);
    keep(sitting, opened)
}

/// Whether `game` is a visitor's one attempt, in which they can't go back.
pub fn is_only_attempt(sitting: &Sitting, game: &Game) -> bool {
    sitting.is_visitor() && game.variant_rules().once
}

/// Whether the save `about` holds a visitor's one attempt.
pub fn holds_only_attempt(sitting: &Sitting, about: &About) -> bool {
    let is_once = |game: &GameDef| {
        let variant = game.info.variants.iter().find(|it| it.id == about.variant);
        variant.is_some_and(|it| game.variant_rules(&it.data).once)
    };
    sitting.is_visitor() && sitting.engine.saved_game(&about.game).is_ok_and(|game| is_once(&game))
}

fn of_player(sitting: &Sitting, game: &GameDef, player: &str) -> Result<Vec<Attempt>, String> {
    let mut all = attempts::read(&sitting.home, game.name()).map_err(in_words)?;
    all.retain(|attempt| is_same_player(&attempt.began.name, player));
    Ok(all)
}

/// The attempt that a visitor has begun, if the variant of `save` allows only one. It is an error
/// if they have finished it.
pub fn only_attempt(
    sitting: &Sitting,
    game: &GameDef,
    save: &Save,
) -> Result<Option<Beginning>, String> {
    if !sitting.is_visitor() || !game.variant_rules(&save.variant).once {
        return Ok(None);
    }
    let mut all = of_player(sitting, game, &save.about.player)?;
    all.retain(|attempt| save.variant.get("id").as_text() == Some(&attempt.began.variant));
    if all.iter().any(|attempt| attempt.finished) {
        return Err(say!("quiz-taken", name = save.about.player));
    }
    Ok(all.into_iter().next().map(|attempt| attempt.began))
}

/// If the variant of a new game asks for them, gives it the questions that its player got wrong the
/// last time that they were asked, latest first. A seeded run has none, so as to be the same for all.
pub fn add_missed(sitting: &Sitting, game: &GameDef, save: &mut Save) -> Result<(), String> {
    if game.variant_rules(&save.variant).wants_missed && !save.about.seed_chosen {
        let (all, mut known) =
            (of_player(sitting, game, &save.about.player)?, FxHashSet::default());
        let latest = all.iter().flat_map(|it| &it.answers).rev().filter(|it| known.insert(&it.id));
        let missed =
            latest.filter(|it| !it.right).take(MOST_MISSED).map(|it| it.id.as_str().into());
        save.variant = save.variant.overlaid(&Data::record([("missed", Data::list(missed))]));
    }
    Ok(())
}

/// After a quiz's sheets have been edited, notes in `save` which of the present questions have been
/// answered. A reworded question has a new id, and so is matched by its likeness.
pub fn carry_over(sitting: &Sitting, catalog: &Catalog, game: &GameDef, save: &mut Save) {
    let all = attempts::read(&sitting.home, game.name()).unwrap_or_default();
    let Some(attempt) = all.iter().find(|it| it.began.run == save.about.run) else { return };
    let answered = FxHashSet::from_iter(attempt.answers.iter().map(|it| &it.id));
    let own = catalog.entries.iter().filter(|it| it.id.pack() == game.info.id.pack());
    let unasked = own.filter(|it| !answered.contains(&it.id));
    let mut unasked = Vec::from_iter(unasked.flat_map(|it| Some((&it.id, it.question()?))));
    let to_come = (attempt.began.total as usize).saturating_sub(attempt.answers.len());
    let present_id = |answer: &Answer| {
        let mut reworded = || {
            let likeness = |at: &usize| unasked[*at].1.likeness(answer);
            let best = (0..unasked.len()).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            // If one question must go unasked anyway, it had best be the most alike.
            let is_taken = |at: &usize| unasked.len() > to_come || likeness(at) >= REWORDED;
            Some(unasked.swap_remove(best.filter(is_taken)?).0)
        };
        let id = catalog.entry(&answer.id).map(|entry| &entry.id).or_else(&mut reworded);
        Data::from(id.unwrap_or(&answer.id).name())
    };
    let edit = Data::record([
        ("turn", f64::from(save.about.turns).into()),
        ("answered", Data::list(attempt.answers.iter().map(present_id))),
    ]);
    save.variant = save.variant.overlaid(&Data::record([("edit", edit)]));
}
