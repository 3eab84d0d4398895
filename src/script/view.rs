//! The screen that a pack's drawing functions are given, and the lines that they return.

use mlua::{Lua, Result, Table, Value};

use super::api::ui::style_of;
use super::args::{Fields, Room, arg, describe, items, wrong};
use super::host::Host;
use super::plain::to_lua;
use crate::model::board::Screen;
use crate::model::data::Data;
use crate::model::limits;
use crate::model::style::{Line, Span, Style};
use crate::model::text::clean_line;

/// What reading one span of a view costs, in steps.
const SPAN: usize = 24;

pub fn screen_table(lua: &Lua, screen: &Screen) -> Result<Value> {
    let (across, down) = screen.in_pixels();
    let fields = [
        ("width", f64::from(screen.width).into()),
        ("height", f64::from(screen.height).into()),
        ("pixel_width", f64::from(across).into()),
        ("pixel_height", f64::from(down).into()),
        ("browser", screen.graphical.into()),
        ("color", screen.color.into()),
        ("unicode", screen.unicode.into()),
        ("mouse", screen.mouse.into()),
        ("touch", screen.touch.into()),
        ("selected", screen.selected.as_deref().into()),
        ("seconds", f64::from(screen.seconds).into()),
    ];
    to_lua(lua, &Data::record(fields), true)
}

/// The lines that the function `field` returns.
pub fn read_view(lua: &Lua, host: &Host, view: &Value, field: &str) -> Result<Vec<Line>> {
    let (mut room, mut spans_left, mut lines) = (Room::default(), limits::VIEW_SPANS, Vec::new());
    let rows = if view.is_string() {
        vec![view.clone()]
    } else {
        items(view, format_args!("what `{field}` returns"), limits::VIEW_LINES)?
    };
    for row in rows {
        let spans = match &row {
            Value::String(_) => {
                let text = room.take(arg(&row, "a line")?)?;
                if lines.len() + text.matches('\n').count() >= limits::VIEW_LINES {
                    let most = limits::VIEW_LINES;
                    return wrong(format!("the view is past the limit of {most} lines"));
                }
                lines.extend(text.split('\n').map(|line| vec![Span::new(line, Style::PLAIN)]));
                continue;
            }
            Value::Table(table) if is_span(table)? => vec![row],
            Value::Table(_) => items(&row, "a line of the view", spans_left)?,
            other => {
                return wrong(format!(
                    "a line of the view must be text or a list of spans, got {}",
                    describe(other)
                ));
            }
        };
        spans_left = spans_left.saturating_sub(spans.len());
        lines.push(spans.iter().map(|span| read_span(span, &mut room)).collect::<Result<_>>()?);
    }
    let cost =
        |span: &Span| SPAN + (span.text.len() + span.target.as_ref().map_or(0, String::len)) / 2;
    let cost: usize = lines.iter().flatten().map(cost).sum();
    host.charge(lua, cost as u64).map(|()| lines)
}

/// A line may be one span by itself; named fields tell it from a list of spans.
fn is_span(table: &Table) -> Result<bool> {
    let mut named = false;
    table.for_each(|key: Value, _: Value| {
        named |= key.is_string();
        Ok(())
    })?;
    Ok(named)
}

fn read_span(span: &Value, room: &mut Room) -> Result<Span> {
    if !span.is_table() {
        return Ok(Span::new(
            room.take(clean_line(&arg::<String>(span, "a span")?))?,
            Style::PLAIN,
        ));
    }
    let fields =
        Fields::with_first(span, "a span", &["text", "fg", "bg", "bold", "target"], Some("text"))?;
    Ok(Span {
        text: room.take(clean_line(&fields.get::<String>("text")?))?,
        style: style_of(&fields)?,
        target: fields
            .get::<Option<String>>("target")?
            .map(|target| room.take(target))
            .transpose()?,
    })
}
