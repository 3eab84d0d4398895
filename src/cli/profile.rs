//! `shelby profile`.

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::json;

use super::{Flags, Verdict, WrongCall, print, print_json, print_lines, warn};
use crate::app::achievements;
use crate::fronts::terminal::tables;
use crate::model::id::PackId;
use crate::model::profile;
use crate::model::style::{Color, Line, Span, Style, lines};
use crate::model::text::list;
use crate::script::Catalog;
use crate::store::home::Home;
use crate::store::profiles::{self, Player};

/// Show or reset what packs remember about a player
#[derive(Args)]
#[command(after_help = "Examples:\n  shelby profile\n  shelby profile reset --name Ann")]
pub struct Profile {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Achievements and packs' data, of --name or else of everyone
    #[command(after_help = "Example:\n  shelby profile show --name Ann --json")]
    Show,
    /// Forget a player's achievements and packs' data; scores and saves stay
    #[command(after_help = "Example:\n  shelby profile reset night_shift --name Ann")]
    Reset {
        /// Only what this pack has kept
        #[arg(value_parser = PackId::parse)]
        pack: Option<PackId>,
    },
}

/// The player of `--name`, or else everyone whose file can be read.
fn players(flags: &Flags, home: &Home) -> Result<Vec<Player>> {
    Ok(match &flags.name {
        Some(name) => vec![profiles::read(home, &name.to_string())?],
        None => profiles::all(home)
            .into_iter()
            .filter_map(|read| read.map_err(|why| warn(format!("{why:#}"))).ok())
            .collect(),
    })
}

/// All that is stored of one player, the data of packs that are off included.
fn whole_profile(catalog: &Catalog, name: &str, profile: &profile::Profile) -> Vec<Line> {
    let mut page = vec![vec![Span::new(name, Style::fg(Color::CYAN).bold())]];
    if !catalog.achievements.is_empty() {
        page.extend(tables::achievements(&achievements::view(
            &Vec::from_iter(&catalog.achievements),
            profile,
        )));
    }
    let plain = |text: String| vec![Span::new(text, Style::PLAIN)];
    let of_other_packs = profile.achievements.iter().filter(|id| catalog.achievement(id).is_none());
    page.extend(of_other_packs.map(|id| plain(format!("[x] {id}"))));
    for (pack, keys) in &profile.data {
        page.push(plain(format!("{pack}:")));
        page.extend(keys.iter().map(|(key, value)| plain(format!("  {key}: {}", json!(value)))));
    }
    if page.len() == 1 {
        page.extend(lines("No pack has kept anything."));
    }
    page
}

impl Profile {
    pub fn run(self, flags: &Flags) -> Verdict {
        let home = flags.home()?;
        let players = players(flags, &home)?;
        if let Some(Action::Reset { pack }) = self.action {
            return reset(flags, &home, &players, pack.as_ref()).map(|()| true);
        } else if flags.json {
            let one = |Player { name, profile, .. }: &Player| json!({ "name": name, "achievements": profile.achievements, "data": profile.data });
            print_json(&if flags.name.is_some() {
                one(&players[0])
            } else {
                players.iter().map(one).collect()
            });
        } else if players.is_empty() {
            print("Nobody has a profile yet. One is made when a game ends.");
        } else {
            let engine = flags.context()?.engine;
            for Player { name, profile, .. } in &players {
                print_lines(
                    flags,
                    &whole_profile(engine.vm().catalog(), name, &engine.renamed(profile)),
                );
            }
        }
        Ok(true)
    }
}

fn reset(flags: &Flags, home: &Home, players: &[Player], pack: Option<&PackId>) -> Result<()> {
    let name = match players {
        [only] => &only.name,
        [] => anyhow::bail!("nobody has a profile yet"),
        all => Err(WrongCall(format!(
            "say whose with --name: {}",
            list(all.iter().map(|one| &one.name), "or")
        )))?,
    };
    let mut noted = profiles::edit(home, name)?;
    noted.warning.iter().for_each(warn);
    let forgot = noted.value.player.profile.forget(pack);
    let what = pack.map_or_else(|| "profile".into(), |pack| format!("data of the pack \"{pack}\""));
    if forgot {
        noted.value.write()?;
    }
    if flags.json {
        print_json(&json!({ "name": name, "reset": forgot }));
    } else if forgot {
        print(format!("{name}'s {what} is reset."));
    } else {
        print(format!("{name}'s {what} is empty already."));
    }
    Ok(())
}
