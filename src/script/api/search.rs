//! `search`: solvers that would be too slow in Lua.

use mlua::{Error, Lua, Result, Table, Value};

use super::namespace::Namespace;
use crate::model::limits;
use crate::script::args::{Fields, arg, describe, texts, wrong};
use crate::script::host::Host;
use crate::solver::{self, Failure, Goal, Metric, Puzzle};

/// What it costs, in steps, to set a search up, to read a byte of a picture and to return a slide.
const SET_UP: u64 = 100;
const BYTE: u64 = 8;
const SLIDE: u64 = 20;
const MOST_ROWS: usize = 16_384;

pub fn install(search: &Namespace) -> Result<()> {
    search.function("sliding_blocks", sliding_blocks)
}

fn sliding_blocks(
    lua: &Lua,
    host: &Host,
    puzzle: Value,
) -> Result<(Option<Table>, Option<&'static str>)> {
    let fields = Fields::new(&puzzle, "the puzzle", &["grid", "goal", "metric", "last"])?;
    host.charge(lua, SET_UP)?;
    let grid = picture(lua, host, fields.value("grid"), "`grid`")?;
    let goal = goal(lua, host, fields.value("goal"))?;
    let last = fields.map("last", |last| block(last, "`last`"))?;
    let metric = match fields.get::<Option<String>>("metric")?.as_deref() {
        None | Some("move") => Metric::Move,
        Some("step") => Metric::Step,
        Some(_) => {
            let got = describe(fields.value("metric"));
            return wrong(format!("`metric` must be \"move\" or \"step\", got {got}"));
        }
    };
    let puzzle = Puzzle::new(&grid, &goal, last).map_err(Error::runtime)?;

    // A search that runs out of budget reports more work than was left, so the charge stops the
    // script.
    let report = solver::solve(&puzzle, metric, limits::SEARCH_WORK.min(host.guard.work_left()));
    host.charge(lua, report.work)?;
    let slides = match report.solution {
        Ok(slides) => slides,
        Err(Failure::Unsolvable) => return Ok((None, Some("unsolvable"))),
        Err(Failure::TooBig) => return Ok((None, Some("too many positions"))),
    };
    host.charge(lua, SLIDE * slides.len() as u64)?;
    let list = lua.create_table_with_capacity(slides.len(), 0)?;
    for slide in slides {
        list.raw_push(
            lua.create_table_from([("block", slide.block.into()), ("path", slide.path)])?,
        )?;
    }
    Ok((Some(list), None))
}

/// Rows, from a list of them or from one text.
fn picture(lua: &Lua, host: &Host, value: &Value, what: &str) -> Result<Vec<String>> {
    let rows: Vec<String> = match value {
        Value::String(_) => arg::<String>(value, what)?.split('/').map(String::from).collect(),
        Value::Table(_) => texts(value, what, MOST_ROWS)?,
        other => {
            let got = describe(other);
            return wrong(format!(
                "{what} must be a list of rows, or rows joined by \"/\", got {got}"
            ));
        }
    };
    host.charge(lua, rows.iter().map(|row| BYTE * (row.len() as u64 + 1)).sum())?;
    Ok(rows)
}

fn goal(lua: &Lua, host: &Host, value: &Value) -> Result<Goal> {
    match value {
        Value::Table(table) if table.raw_len() == 0 => corner(value),
        Value::Table(_) | Value::String(_) => {
            picture(lua, host, value, "`goal`").map(Goal::Picture)
        }
        other => wrong(format!(
            "`goal` must be a picture like `grid`, or {{ block =, row =, col = }}, got {}",
            describe(other)
        )),
    }
}

fn corner(value: &Value) -> Result<Goal> {
    let fields = Fields::new(value, "the goal", &["block", "row", "col", "column"])?;
    let block = block(fields.value("block"), "`block`")?;
    let column = match (fields.get("col")?, fields.get("column")?) {
        (Some(column), None) | (None, Some(column)) => column,
        _ => return wrong("the goal needs either `col` or `column`, and not both"),
    };
    Ok(Goal::Corner { block, row: fields.get("row")?, column })
}

fn block(value: &Value, what: &str) -> Result<char> {
    let name = arg::<String>(value, what)?.parse();
    name.or_else(|_| wrong(format!("{what} must be one character, got {}", describe(value))))
}
