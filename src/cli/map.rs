//! `shelby map`.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::spare_other_file;
use super::{Flags, Verdict, WrongCall, offer, print, print_json};
use crate::lab::map::{self, Shape, Stop};
use crate::store::atomic;

/// Show a game's scenes, the ways between them and its endings
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby map lighthouse\n  shelby map lighthouse --output map.svg"
)]
pub struct Map {
    /// A game, its pack or that pack's path
    game: String,
    /// Draw it in FILE.svg for a browser, or FILE.dot for Graphviz
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Map {
    pub fn run(self, flags: &Flags) -> Verdict {
        let flags = &offer::with_pack_at(flags, Some(&self.game))?;
        let (context, offer) = offer::offer(flags, Some(&self.game), None)?;
        context.warn_of_problems();
        let map =
            map::Map::of(&context.engine, offer.game().unwrap_or_default()).map_err(WrongCall)?;
        if let Some(path) = &self.output {
            let drawn = match path.extension().map(|it| it.to_ascii_lowercase()) {
                Some(ending) if ending == "svg" => map::svg(&map),
                Some(ending) if ending == "dot" => Ok(map::dot(&map)),
                _ => Err(format!("the name of {} must end in .svg or .dot", path.display())),
            };
            let drawn = drawn.map_err(WrongCall)?;
            let is_a_map = || fs::read_to_string(path).is_ok_and(|it| it.contains(map::SIGNATURE));
            spare_other_file(path, is_a_map)?;
            atomic::write(path, drawn.as_bytes())?;
        }
        match &self.output {
            _ if flags.json => print_json(&json_of(&map)),
            Some(path) => print(format!("{}, drawn in {}", map.summary(), path.display())),
            None => map.text().iter().for_each(print),
        }
        Ok(true)
    }
}

fn json_of(map: &map::Map) -> serde_json::Value {
    let stop = |Stop { id, name, shape, remarks, is_unreached, ways }: &Stop| {
        let kind = match shape {
            Shape::First => "first",
            Shape::Scene => "scene",
            Shape::Won => "won",
            Shape::Lost => "lost",
            Shape::Draw => "draw",
        };
        let ways = ways.iter().map(|(to, by)| json!({ "to": map.stops[*to].name, "by": by }));
        let ways = Vec::from_iter(ways);
        json!({ "id": id, "name": name, "kind": kind, "remarks": remarks, "reached": !is_unreached, "ways": ways })
    };
    json!({ "title": map.title, "scenes": Vec::from_iter(map.stops.iter().map(stop)) })
}
