//! `shelby scores`.

use clap::Args;

use super::{Flags, Verdict, WrongCall, print, print_json, warn};
use crate::app::{top_tens, view};
use crate::fronts::terminal::paint;
use crate::fronts::terminal::tables;
use crate::model::id::HALL;
use crate::model::style::plain;
use crate::model::text::list;
use crate::model::words::say;
use crate::store::scores;

/// Show a game's top tens
#[derive(Args)]
#[command(after_help = "Examples:\n  shelby scores\n  shelby scores minefield --variant expert")]
pub struct Scores {
    #[arg(default_value = HALL)]
    game: String,
    /// Only this variant's table
    #[arg(long)]
    variant: Option<String>,
}

impl Scores {
    pub fn run(self, flags: &Flags) -> Verdict {
        let context = flags.context()?;
        // Scores outlive their pack, so a game that is gone can still be looked up by name.
        let def = context.engine.game(&self.game);
        let game = &match &def {
            Ok(def) => def.name().to_owned(),
            Err(_) => scores::full_name(&context.home, &self.game).unwrap_or(self.game),
        };
        let mut noted = scores::tables(&context.home, game)?;
        noted.warning.iter().for_each(warn);
        if let (Err(unknown), true) = (&def, noted.value.is_empty()) {
            return Err(WrongCall(unknown.clone()).into());
        }
        if let Some(variant) = &self.variant {
            let others = list(noted.value.keys().map(String::as_str).collect::<Vec<_>>(), "and");
            let dated = format!("{}-", variant.to_ascii_lowercase());
            noted.value.retain(|table, _| {
                table.eq_ignore_ascii_case(variant) || table.starts_with(&dated)
            });
            // A game may take variants of the player's own, so an unknown one is no error.
            if noted.value.is_empty() && !others.is_empty() {
                warn(format!("there is no table for \"{variant}\", only for {others}"));
            }
        }
        if flags.json {
            print_json(&serde_json::to_value(&noted.value)?);
        } else {
            print(say!("scores-title", title = def.as_ref().map_or(game, |def| &def.info.title)));
            let width = paint::size().unwrap_or(paint::USUAL_SIZE).0;
            let top_ten =
                |(table, scores)| top_tens::top_ten(&context.engine.pack_set, table, scores);
            let all = view::Scores {
                tables: noted.value.into_iter().map(top_ten).collect(),
                chosen: None,
            };
            tables::scores(&all, width).iter().for_each(|line| print(plain(line)));
            if def.is_ok_and(|game| game.is_quiz()) {
                print(format!("\nFor every attempt, finished or not, run: shelby results {game}"));
            }
        }
        Ok(true)
    }
}
