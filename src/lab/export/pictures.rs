//! An export's cover as PNGs, since chat apps and home screens take no SVG.

use anyhow::{Context, Result};
use html_escape::encode_text;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::Export;
use super::page::{crest, drawing};
use crate::model::text::{clean_line, excerpt};
use crate::packs::exported::data_url;
use crate::script::GameDef;

pub const CARD_SIZE: (u32, u32) = (1200, 630);
pub const SLATE: &str = "#1d2c28";
const SVG: &str = "image/svg+xml";
/// How much of a title fits on a card that has no cover.
const TITLE_COLUMNS: usize = 24;
const TITLE_LINES: usize = 3;

/// A game's cover as a URL, if it has one, or why that can't be drawn.
pub fn cover(export: &Export, game: &GameDef) -> Result<Option<String>, String> {
    let Some((pack, path)) = export.pack_of(game).zip(game.info.cover.as_ref()) else {
        return Ok(None);
    };
    let (kind, bytes) = pack.media(path)?;
    let damage = match kind {
        SVG => Tree::from_data(&bytes, &Options::default(), &Resolvers::default())
            .err()
            .map(|it| it.to_string()),
        "image/png" => Pixmap::decode_png(&bytes).err().map(|it| it.to_string()),
        // A picture whose size can't be read is left out of the tree.
        _ => {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg">{}</svg>"#,
                filling(&data_url(kind, &bytes))
            );
            let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default());
            (!tree.is_ok_and(|it| it.root().has_children())).then(|| "it has no size".into())
        }
    };
    match damage {
        Some(why) => Err(format!("{path} is not the kind of picture that its name says ({why})")),
        None => Ok(Some(data_url(kind, &bytes))),
    }
}

/// The system's fonts. Text in a font that is not among them is drawn in the serif one, and would
/// vanish if that were missing too.
fn fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let first = |names: [&str; 3]| {
        let installed = || fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name);
        let known = names.iter().find_map(|name| installed().find(|it| it == name));
        known.or(installed().next()).cloned().unwrap_or_default()
    };
    let [serif, sans, fixed] = [
        ["Times New Roman", "DejaVu Serif", "Liberation Serif"],
        ["Arial", "DejaVu Sans", "Liberation Sans"],
        ["Courier New", "DejaVu Sans Mono", "Liberation Mono"],
    ]
    .map(first);
    fonts.set_serif_family(serif);
    fonts.set_sans_serif_family(sans);
    fonts.set_monospace_family(fixed);
    fonts
}

pub struct Painter<'a> {
    title: &'a str,
    /// The cover as a `data:` URL, so that an SVG can't refer to a file on the author's disk.
    cover: Option<String>,
    fonts: FontdbResolver,
}

impl<'a> Painter<'a> {
    pub fn new(export: &'a Export) -> Self {
        let cover = match &export.game {
            Some(game) if !game.is_classic() => cover(export, game).unwrap_or_default(),
            _ => Some(drawing("hall.svg")),
        };
        Self { title: export.title(), cover, fonts: FontdbResolver::new(fonts) }
    }

    pub fn card(&self) -> Result<Vec<u8>> {
        let title = excerpt(&clean_line(self.title), TITLE_COLUMNS * TITLE_LINES);
        let lines = textwrap::wrap(&title, TITLE_COLUMNS);
        let top = 400 - 30 * lines.len().min(TITLE_LINES);
        let line = |(row, text): (usize, &std::borrow::Cow<str>)| {
            format!(r#"<text x="600" y="{}">{}</text>"#, top + 84 * row + 50, encode_text(text))
        };
        let lines: String = lines.iter().take(TITLE_LINES).enumerate().map(line).collect();
        let chalked = format!(
            r##"<image href="{}" x="520" y="90" width="160" height="160"/>
            <g font-family="Georgia, serif"
               font-size="72" text-anchor="middle" fill="#f4efe0">{lines}</g>"##,
            crest()
        );
        self.paint(CARD_SIZE, &chalked)
    }

    pub fn icon(&self, side: u32) -> Result<Vec<u8>> {
        self.paint((side, side), &filling(&crest()))
    }

    /// Paints the cover, or else the SVG elements `otherwise`.
    fn paint(&self, (width, height): (u32, u32), otherwise: &str) -> Result<Vec<u8>> {
        let picture = self.cover.as_deref().map_or_else(|| otherwise.into(), filling);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
            <rect width="100%" height="100%" fill="{SLATE}"/>{picture}</svg>"#
        );
        let mut pixels = Pixmap::new(width, height).context("the picture has no size")?;
        let resolvers = Resolvers { font: &self.fonts, ..Resolvers::default() };
        let tree = Tree::from_str(&svg, &Options::default(), &resolvers)?;
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
        Ok(pixels.encode_png()?)
    }
}

fn filling(url: &str) -> String {
    format!(
        r#"<image href="{url}" width="100%" height="100%" preserveAspectRatio="xMidYMid slice"/>"#
    )
}
