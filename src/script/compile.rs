//! From source to bytecode. Nothing can interrupt the compiler, so it is given only source that it
//! will get through quickly.

use std::borrow::Cow;
use std::ops::Range;

use mlua::chunk::{Chunk, ChunkMode};
use mlua::{Error, Lua, Result};

use super::compiler_settings::compiler;
use super::tokens::{Kind, Token, tokens};
use crate::model::limits;
use crate::store::shipped;

/// The longest text that the optimizer makes by joining constants. It reads a constant text again
/// at each use.
const JOINED_BYTES: usize = 4096;
/// A source that could make the optimizer read more bytes than this, or that has more than
/// `MOST_JOINS` joins, is compiled without optimization. Every other source must be optimized: the
/// optimizer also sizes tables, which sets the order of `pairs`, and released recordings depend on
/// that order.
const MOST_BYTES_READ: usize = 320_000_000;
const MOST_JOINS: usize = 8_000;
/// An always-true condition that is put before each interpolated expression. The optimizer can't
/// tell that it is true. Without it, the optimizer would copy a constant into every text that
/// interpolates it, with no cap at all.
const NO_CONSTANT: &str = "('').len and(";

/// Compiles `source`. Luau does not check bytecode, so all that it loads must come from here.
pub fn bytecode(source: &str, covered: bool) -> Result<Cow<'static, [u8]>> {
    if let Some(ready) = shipped::prepared(".lua", source).filter(|_| !covered) {
        return Ok(ready.into());
    }
    let Survey { rewritten, optimized } = survey(source)?;
    let compiler = compiler()
        .set_coverage_level(u8::from(covered))
        .set_optimization_level(u8::from(optimized));
    compiler.compile(&*rewritten).map(Cow::Owned)
}

/// A chunk of what [`bytecode`] has made. Errors and tracebacks call it `name`.
pub fn chunk<'a>(lua: &Lua, bytecode: &'a [u8], name: &str) -> Chunk<'a> {
    lua.load(bytecode).set_name(name).set_mode(ChunkMode::Binary)
}

struct Survey<'a> {
    /// The source without `--!` comments and `native` attributes, which would overrule our choice
    /// of optimization, and with no constant to interpolate.
    rewritten: Cow<'a, str>,
    optimized: bool,
}

fn survey(source: &str) -> Result<Survey<'_>> {
    let mut edits = Vec::new();
    let (mut longest_text, mut names, mut joins) = (JOINED_BYTES, 0, 0);
    let (mut depth, mut functions, mut previous) = (Depth::default(), 0, "");
    // How many brackets of an attribute list are open.
    let mut in_attributes = 0_usize;
    for token @ Token { kind, at, text } in tokens(source) {
        match (kind, text) {
            (Kind::Comment, _) => {
                edits.extend(text.starts_with("--!").then_some((at..at + 3, "-- ")));
                continue;
            }
            (Kind::Symbol, ".") if previous == "." => joins += 1,
            (Kind::Word, "function") => functions += 1,
            (Kind::Symbol, "[") if previous == "@" || in_attributes > 0 => in_attributes += 1,
            (Kind::Symbol, "]") => in_attributes = in_attributes.saturating_sub(1),
            _ => {}
        }
        let end = at + text.len();
        if matches!(kind, Kind::TextGoesOn | Kind::TextCloses) {
            edits.push((at..at, ")"));
        }
        if matches!(kind, Kind::TextOpens | Kind::TextGoesOn) {
            edits.push((end..end, NO_CONSTANT));
        }
        names += usize::from(!matches!(kind, Kind::Symbol | Kind::Number | Kind::Text));
        longest_text = longest_text.max(text.len());
        if kind == Kind::Word && text == "native" && (previous == "@" || in_attributes > 0) {
            edits.push((at..end, "checked"));
        }
        let refuse = |problem: String| {
            let line = 1 + source[..at].matches('\n').count();
            Err(Error::SyntaxError {
                message: format!("{line}: {problem}"),
                incomplete_input: false,
            })
        };
        if depth.after(token, previous) > limits::EXPRESSION_DEPTH {
            let most = limits::EXPRESSION_DEPTH;
            return refuse(format!(
                "this expression is past the limit of {most} parts within parts; split it"
            ));
        } else if functions > limits::FUNCTIONS {
            let most = limits::FUNCTIONS;
            return refuse(format!("this file is past the limit of {most} functions; split it"));
        }
        previous = text;
    }
    let optimized = joins <= MOST_JOINS && names.saturating_mul(longest_text) <= MOST_BYTES_READ;
    edits.retain(|(place, _)| optimized || !place.is_empty());
    Ok(Survey { rewritten: edited(source, &edits), optimized })
}

fn edited<'a>(source: &'a str, edits: &[(Range<usize>, &str)]) -> Cow<'a, str> {
    let (mut result, mut end) = (String::new(), 0);
    for (range, with) in edits {
        result.extend([&source[end..range.start], with]);
        end = range.end;
    }
    if edits.is_empty() { source.into() } else { (result + &source[end..]).into() }
}

/// An upper bound on the depth of the syntax tree, over which the compiler recurses.
///
/// Luau's parser caps the nesting of brackets and blocks, and the length of one chain such as
/// `a.b.c` or `a + b + c`. But in the tree, a chain that follows a bracket lies above everything
/// inside the bracket, so the two caps multiply.
#[derive(Default)]
struct Depth {
    level: Level,
    outer: Vec<Level>,
}

/// What is directly inside one pair of brackets.
#[derive(Clone, Copy, Default)]
struct Level {
    /// The depth of the expression that is being read.
    now: usize,
    most: usize,
    /// Whether the last token may have ended an expression.
    is_whole: bool,
    has_types: bool,
}

impl Depth {
    /// Takes the next token, and gives the depth of the expression so far.
    fn after(&mut self, Token { kind, text, .. }: Token, previous: &str) -> usize {
        let level = &mut self.level;
        let was_whole = std::mem::take(&mut level.is_whole);
        match (kind, text) {
            (Kind::TextOpens, _) | (Kind::Symbol, "(" | "[" | "{") => {
                self.outer.push(std::mem::take(level))
            }
            (Kind::TextCloses, _) | (Kind::Symbol, ")" | "]" | "}") => {
                let inside = std::mem::replace(level, self.outer.pop().unwrap_or_default());
                (level.now, level.is_whole) = (level.now.max(inside.most) + 1, true);
            }
            (Kind::TextGoesOn, _) | (Kind::Symbol, "," | ";") => level.now = 0,
            // `end` may close a function, whose body may be anything that came before at this
            // level.
            (Kind::Word, "end") => (level.now, level.is_whole) = (level.most, true),
            (Kind::Word, "and" | "or") => level.now += 1,
            (Kind::Word, "not" | "function") => {}
            // Two values in a row begin a new expression. A keyword counts as a value here.
            (Kind::Word | Kind::Number, _) => {
                (level.now, level.is_whole) = (if was_whole { 0 } else { level.now }, true);
            }
            // A text after a value is a call.
            (Kind::Text, _) => {
                (level.now, level.is_whole) = (level.now + usize::from(was_whole), true)
            }
            // A comma between a type's angle brackets did not end the expression after all.
            (_, ">") if level.has_types => level.now = level.most + 1,
            (_, symbol) => {
                level.has_types |= symbol == previous && matches!(symbol, ":" | "<");
                level.now += 1;
            }
        }
        self.level.most = self.level.most.max(self.level.now);
        self.level.now
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packs::host_scripts;

    #[test]
    fn the_build_has_made_what_the_compiler_would() {
        // A script that has been edited since the build has no bytecode.
        let ready =
            |(_, source): (String, String)| Some((shipped::prepared(".lua", &source)?, source));
        let (made, source) = host_scripts("lib").into_iter().find_map(ready).unwrap();
        assert_eq!(made, compiler().compile(&source).unwrap());
    }
}
