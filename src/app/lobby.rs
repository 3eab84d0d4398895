//! A game's lobby, which is the same for every game, and the screens that it leads to.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::seeds::today;
use super::sitting::{Audience, Sitting};
use super::view::{Card, Form, Heard, Image, Lesson, Lobby, LobbyCommand, Variant, Variants, View};
use super::{achievements, endings, opening, saves};
use crate::model::event::Event;
use crate::model::media::Medium;
use crate::model::save::About;
use crate::model::wording::Phrase;
use crate::model::words::say;
use crate::script::{self, GameDef, LOBBY_WORDS};
use crate::store::saves::Listed;
use crate::store::{self, profiles, scores, tutorials};

/// The classic hall's pack is one script, so its cover is part of the page.
const CLASSIC_COVER: &str = "hall.svg";

fn has_top_ten(sitting: &Sitting, game: &GameDef) -> bool {
    let only = game.info.variants.iter().find(|it| sitting.offer.variant() == Some(&it.id));
    game.has_top_ten() && only.is_none_or(|only| game.variant_rules(&only.data).ranked)
}

fn card(sitting: &Sitting, game: &GameDef) -> Card {
    let info = &game.info;
    let cover = info.cover.as_ref().map(|path| sitting.links.to(info.id.pack(), path));
    let farewell = || say!("farewell", player = sitting.player(game), title = info.title);
    Card {
        name: game.name().into(),
        title: info.title.clone(),
        language: info.language.clone(),
        form: match game.form {
            script::Form::Hall(_) if game.is_quiz() => Form::Quiz,
            script::Form::Hall(_) if game.is_of_scenes() => Form::Scenes,
            script::Form::Hall(_) => Form::Hall,
            script::Form::Board(_) => Form::Board,
            script::Form::Story(_) => Form::Story,
        },
        genre: info.genre.clone(),
        intro: info.intro.clone(),
        banner: info.banner.clone(),
        cover: if game.is_classic() { Some(CLASSIC_COVER.into()) } else { cover },
        color: info.color,
        farewell: info.farewell.clone().unwrap_or_else(farewell),
        theme: info.theme,
        // Scripts read what a pipe is shown.
        variants_title: info.variants_title.clone().filter(|_| sitting.audience.is_person()),
        quit: game.hall().and_then(|hall| hall.wording.own(Phrase::Quit)).map(String::from),
        only_variant: sitting.offer.variant().map(String::from),
        has_top_ten: has_top_ten(sitting, game),
        has_endings: endings::count(game) > 0,
        music: info.music.clone(),
        is_classic: game.is_classic(),
        takes_gestures: game.board().is_some_and(|board| board.gesture.is_some()),
        draws_its_variant: info.default_variant.is_none(),
    }
}

/// Every game that is listed. For a visitor, a cover that can't be served is left out.
pub fn cards(sitting: &mut Sitting) -> Vec<Card> {
    let (engine, mut cards) = (sitting.engine.clone(), Vec::new());
    let (vm, offer) = (engine.vm(), sitting.offer.clone());
    let games = match offer.game() {
        Some(only) => vm.catalog().games.iter().filter(|game| game.name() == only).collect(),
        None => vm.catalog().listed(),
    };
    for game in games {
        let mut card = game.info.language.during(|| card(sitting, game));
        if sitting.is_visitor()
            && let Some((pack, path)) =
                engine.pack_set.get(game.info.id.pack()).zip(game.info.cover.as_ref())
            && let Err(why) = pack.check_media(path, Medium::Picture)
        {
            sitting
                .show([Event::ForOwner(format!("the cover of {} is left out: {why}", card.name))]);
            card.cover = None;
        }
        cards.push(card);
    }
    cards
}

pub fn find(sitting: &Sitting, name: &str, variant: Option<&str>) -> Result<Card, String> {
    let game = sitting.game(name)?;
    if variant.is_some() {
        sitting.engine.new_game(&opening::start_of(sitting, &game, variant))?;
    }
    Ok(card(sitting, &game))
}

pub fn lobby(sitting: &mut Sitting, name: &str, variant: Option<&str>) -> Result<Lobby, String> {
    let (engine, game) = (sitting.engine.clone(), sitting.game(name)?);
    let variants = &game.info.variants;
    let next = match variant {
        Some(id) => variants.iter().find(|variant| variant.id.eq_ignore_ascii_case(id)),
        None => game.info.default_variant.map(|index| &variants[index]),
    };
    // A screen with a mouse shows the previews in the list of variants instead.
    let preview = match next.filter(|_| game.info.preview.is_some() && !sitting.screen.mouse) {
        Some(next) => {
            sitting.with_scripts(&engine, &game, |scripts| scripts.preview(&next.data))?
        }
        None => Vec::new(),
    };
    let mut commands = commands(sitting, &game);
    // Scripts read what a pipe is shown, so only a person gets this line.
    if game.info.up_next.is_some()
        && sitting.audience.is_person()
        && sitting.offer.variant().is_none()
    {
        let next = sitting.with_scripts(&engine, &game, |scripts| scripts.up_next())?;
        commands.splice(..0, next.map(|(id, title)| LobbyCommand::Next { id, title }));
    }
    Ok(Lobby {
        card: card(sitting, &game),
        rules: game.info.rules.on(&sitting.screen).into(),
        music: game.info.music.as_ref().map(|music| Heard::new(music, &sitting.links)),
        players: if sitting.is_visitor() { players(sitting) } else { Vec::new() },
        commands,
        preview,
    })
}

fn players(sitting: &Sitting) -> Vec<String> {
    let saves = store::saves::list(&sitting.home).into_iter().flatten();
    let with_saves = saves.filter_map(|save| Some(save.about.ok()?.player));
    let with_profiles = profiles::all(&sitting.home).into_iter().flatten().map(|it| it.name);
    Vec::from_iter(BTreeSet::from_iter(with_saves.chain(with_profiles)))
}

fn commands(sitting: &mut Sitting, game: &GameDef) -> Vec<LobbyCommand> {
    use LobbyCommand::*;
    let is_main_lobby = sitting.is_main_lobby(game);
    let saves = saves::listed(sitting, (!is_main_lobby).then_some(game.name()));
    let (earned, total) = {
        let achievements = achievements::of_game(sitting, game);
        (achievements.earned, achievements.total)
    };
    let (endings, player) = (endings::of_game(sitting, game), sitting.player(game));
    let (stored, engine, info) = (sitting.player_file(&player), &sitting.engine, &game.info);
    let is_unfinished = |save: &&Listed| {
        let might_open = |about: &About| {
            sitting.mods_of(about) != sitting.mods || engine.saved_game(&about.game).is_ok()
        };
        let goes_on = |about: &About| {
            let was_left = stored.has_ended(about.run) && !about.is_encore;
            might_open(about) && !(was_left && saves::has_top_ten(engine, &about.game))
        };
        save.autosave && save.belongs_to(&player) && save.about.as_ref().is_ok_and(goes_on)
    };

    let mut commands = vec![New];
    commands.extend(has_top_ten(sitting, game).then_some(Scores));
    commands.extend(
        (endings.total > 0).then_some(Endings { found: endings.found.len(), total: endings.total }),
    );
    // A game named like one of the lobby's own words gets no line, so the word still works.
    let invited = engine.invitations().into_iter();
    let invited = invited.filter(|(game, _)| is_main_lobby && !LOBBY_WORDS.contains(game));
    commands.extend(invited.map(|(game, line)| Invited { game: game.into(), line }));
    commands.extend(
        saves.iter().find(is_unfinished).map(|save| Continue { save: save.clone().into() }),
    );
    // Where the classic hall is not listed, the first game that is leads to the rest.
    let vm = engine.vm();
    let listed = vm.catalog().listed();
    let is_first = listed.first().is_some_and(|it| it.info.id == game.info.id);
    let leads_on = (is_first || game.is_classic()) && !sitting.is_visitor();
    // Scripts read what a pipe is shown, so the quiz that a sheet implies adds no line there.
    let is_further = |other: &&Rc<GameDef>| {
        other.info.id != game.info.id
            && !(other.info.is_implied && sitting.audience == Audience::Pipe)
    };
    commands.extend((leads_on && listed.iter().any(is_further)).then_some(Arcade));
    let has_others = info.variants.len() > 1 || info.custom.is_some();
    commands.extend((has_others && sitting.offer.variant().is_none()).then_some(Variants));
    commands
        .extend(info.pages.iter().map(|it| Page { id: it.id.clone(), title: it.title.clone() }));
    commands.extend((total > 0).then_some(Achievements { earned, total }));
    commands.extend([Saves { count: saves.len() }, Rules]);
    commands.extend((!info.tutorial.is_empty()).then_some(Tutorial));
    commands.push(Settings);
    commands.extend(sitting.is_dev().then_some(Reload));
    commands
}

pub fn variants(sitting: &mut Sitting, name: &str) -> Result<Variants, String> {
    let (engine, game, today) = (sitting.engine.clone(), sitting.game(name)?, today());
    let with_previews = sitting.screen.mouse;
    let listed = sitting.with_scripts(&engine, &game, |scripts| scripts.variants(with_previews))?;
    let bests = scores::bests(&sitting.home, game.name(), &sitting.player(&game), &today);
    let bests = bests.unwrap_or_default();
    let variants = listed.into_iter().zip(&game.info.variants).map(|(listed, variant)| Variant {
        id: listed.id,
        title: listed.title,
        locked: listed.locked,
        best: bests.get(&engine.table(&game, variant, &today)).copied(),
        preview: listed.preview,
        scene: listed.scene.map(|scene| sitting.links.in_scene(scene)),
    });
    Ok(match sitting.offer.variant() {
        Some(only) => {
            let only = variants.filter(|it| it.id == only).map(|it| Variant { locked: None, ..it });
            Variants { variants: only.collect(), takes_custom: false }
        }
        None => {
            let all = variants.zip(&game.info.variants);
            let listed =
                all.filter(|(_, it)| game.variant_rules(&it.data).listed).map(|(it, _)| it);
            Variants { variants: listed.collect(), takes_custom: game.info.custom.is_some() }
        }
    })
}

pub fn page(sitting: &mut Sitting, name: &str, id: &str) -> Result<View, String> {
    let (engine, game) = (sitting.engine.clone(), sitting.game(name)?);
    let page = game.info.pages.iter().find(|page| page.id == id);
    let title = page.ok_or_else(|| say!("no-such-page", title = game.info.title))?.title.clone();
    Ok(View::Page {
        title,
        lines: sitting.with_scripts(&engine, &game, |scripts| scripts.page(id))?,
    })
}

pub fn tutorial(sitting: &mut Sitting, name: &str, once: bool) -> Result<Vec<Lesson>, String> {
    let (engine, game) = (sitting.engine.clone(), sitting.game(name)?);
    let (lessons, is_person) = (&game.info.tutorial, sitting.audience == Audience::Person);
    if lessons.is_empty() || once && (!is_person || tutorials::seen(&sitting.home, game.name())) {
        return Ok(Vec::new());
    } else if once {
        sitting
            .or_warn("trouble-marking-tutorial", tutorials::mark_seen(&sitting.home, game.name()));
    }
    let links = sitting.links.clone();
    sitting.with_scripts(&engine, &game, |scripts| {
        let numbered = lessons.iter().enumerate();
        numbered
            .map(|(at, it)| {
                let scene = scripts.scene(at).map(|scene| links.in_scene(scene));
                Lesson {
                    text: it.text.on(&scripts.screen).into(),
                    picture: if scene.is_some() { Vec::new() } else { scripts.picture(at) },
                    image: Image::if_any(&it.image, &links),
                    scene,
                }
            })
            .collect()
    })
}
