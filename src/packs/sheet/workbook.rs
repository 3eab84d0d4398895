//! An .xlsx or an .ods as TSV, with each cell as its spreadsheet shows it.
//!
//! A row is always one line, so that a message's line is the row's own number.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Cursor;

use anyhow::{Error, Result, bail, ensure};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use roxmltree::{Document, Node};
use ssfmt::{DateSystem, FormatOptions};

use super::raised::{self, Level};
use crate::model::limits;
use crate::model::text::list;
use crate::packs::zipped;
use crate::store::text::{Text, too_large};
use crate::store::yaml::Problem;

/// Stands for a line break inside a cell.
pub const BREAK: char = '\u{2028}';
/// The short date, which each country's Excel shows in its own way.
const LOCAL_DATE: u32 = 14;

/// A tab that is not hidden.
#[derive(Default)]
struct Tab {
    name: String,
    /// The text of each cell that has any, by its row and its column.
    cells: BTreeMap<(usize, usize), String>,
    /// A lower bound on its size as TSV.
    bytes: usize,
}

impl Tab {
    fn set(&mut self, (row, column): (usize, usize), text: &str) -> Result<()> {
        if !text.trim().is_empty() {
            self.bytes += text.len() + column + 1;
            ensure!(self.bytes.max(row) <= 4 * limits::FILE_BYTES, too_large(limits::FILE_BYTES));
            self.cells.insert((row, column), text.trim().into());
        }
        Ok(())
    }

    fn to_tsv(&self) -> String {
        let (mut tsv, mut at) = (String::new(), (0, 0));
        for (&(row, column), text) in &self.cells {
            tsv += &"\n".repeat(row - at.0);
            tsv += &"\t".repeat(if row == at.0 { column - at.1 } else { column });
            let text = text.replace('\t', " ").lines().collect::<Vec<_>>().join(&BREAK.to_string());
            let text = text.replace(char::is_control, "");
            tsv += &if text.contains('"') {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text
            };
            at = (row, column);
        }
        tsv + "\n"
    }
}

/// The name and the text, as TSV, of each tab that has anything in it.
pub fn tabs_as_text(bytes: &[u8]) -> Result<Vec<(String, String)>, String> {
    let all = tabs(bytes).map_err(|why| format!("this workbook can't be read: {why}"))?;
    let filled = all.iter().filter(|tab| !tab.cells.is_empty());
    Ok(filled.map(|tab| (tab.name.clone(), tab.to_tsv())).collect())
}

/// The first tab whose text `is_wanted`, or else the first that has anything in it.
pub fn read(bytes: &[u8], is_wanted: fn(&str) -> bool) -> Result<Text, String> {
    let mut others = tabs_as_text(bytes)?;
    let wanted = others.iter().position(|(_, text)| others.len() == 1 || is_wanted(text));
    if others.is_empty() {
        return Ok(Text::default());
    }
    let (name, text) = others.remove(wanted.unwrap_or(0));
    let why = format!(
        "only the tab \"{name}\" is read, and not {}; hide a tab that has no questions, and save one \
         that has as a file of its own",
        list(others.iter().map(|(name, _)| format!("\"{name}\"")), "or")
    );
    if text.len() > limits::FILE_BYTES {
        return Err(too_large(limits::FILE_BYTES));
    }
    Ok(Text { text, guess: (!others.is_empty()).then(|| Problem::new(1, why)) })
}

fn tabs(bytes: &[u8]) -> Result<Vec<Tab>> {
    if !zipped::is_zip_data(bytes) {
        bail!("it has a password, or is not what its name says; save it again as .xlsx");
    }
    // Reading each part here holds it to the limits of a zip, which `calamine` does not know.
    let mut parts = HashMap::new();
    for (path, entry) in zipped::entries(bytes.into()).map_err(Error::msg)? {
        parts.insert(path, entry.read(limits::UNPACKED_BYTES).map_err(Error::msg)?);
    }
    let xml = |path: &str| {
        let part = parts.get(path).map(|it| anyhow::Ok(Document::parse(str::from_utf8(it)?)?));
        part.transpose()
    };
    match xml("content.xml")? {
        Some(content) => tabs_of_ods(&content),
        None => tabs_of_xlsx(bytes, &xml),
    }
}

fn named<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |it| it.tag_name().name() == name)
}

fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.attributes().find(|it| it.name() == name).map(|it| it.value())
}

/// Maps the flat text of each string that has a superscript or a subscript, such as "103", to the
/// text that shows it, such as "10^3".
fn raised_strings(strings: &Document) -> HashMap<String, String> {
    let both = |string: Node| {
        let (mut flat, mut shown) = (String::new(), String::new());
        for run in string.children().filter(|it| it.tag_name().name() == "r") {
            let text: String = named(run, "t").filter_map(|it| it.text()).collect();
            flat += &text;
            match named(run, "vertAlign").find_map(|it| attribute(it, "val")) {
                Some("superscript") => raised::push(&mut shown, &text, Level::Raised),
                Some("subscript") => raised::push(&mut shown, &text, Level::Lowered),
                _ => shown += &text,
            }
        }
        (flat, shown)
    };
    named(strings.root(), "si")
        .chain(named(strings.root(), "is"))
        .map(both)
        .filter(|(flat, shown)| flat != shown)
        .collect()
}

/// The path of the part that holds the tab `name`.
fn part_of(name: &str, workbook: &Document, links: &Document) -> Option<String> {
    let tab = named(workbook.root(), "sheet").find(|it| attribute(*it, "name") == Some(name))?;
    let link = named(links.root(), "Relationship")
        .find(|it| attribute(*it, "Id") == attribute(tab, "id"))?;
    let target = attribute(link, "Target")?;
    Some(target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from))
}

/// The rows of an .xlsx that are hidden or filtered out, counted from 0.
fn hidden_rows(tab: &Document) -> HashSet<u32> {
    let hidden = named(tab.root(), "row")
        .filter(|it| matches!(attribute(*it, "hidden"), Some("1" | "true")));
    hidden.filter_map(|row| attribute(row, "r")?.parse::<u32>().ok()?.checked_sub(1)).collect()
}

/// `xml` parses one file of the workbook's zip, given its path.
fn tabs_of_xlsx<'a>(
    bytes: &[u8],
    xml: &dyn Fn(&str) -> Result<Option<Document<'a>>>,
) -> Result<Vec<Tab>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let index = xml("xl/workbook.xml")?.zip(xml("xl/_rels/workbook.xml.rels")?);
    let mut raised = xml("xl/sharedStrings.xml")?.as_ref().map(raised_strings).unwrap_or_default();
    let date_system =
        if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let mut tabs = Vec::new();
    for sheet in sheets {
        let path = index.as_ref().and_then(|(tabs, links)| part_of(&sheet.name, tabs, links));
        let part = xml(&path.unwrap_or_default())?;
        raised.extend(part.iter().flat_map(raised_strings));
        let hidden = part.as_ref().map(hidden_rows).unwrap_or_default();
        let shown = |text: &str| raised.get(text).map_or(text, String::as_str).to_owned();
        let mut cells = workbook.worksheet_cells_reader(&sheet.name)?;
        let mut tab = Tab { name: sheet.name.clone(), ..Tab::default() };
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let number = |number| formatted(number, cells.styles().get(style), &options);
            let text = match cell.get_value() {
                _ if hidden.contains(&cell.get_position().0) => continue,
                DataRef::SharedString(text) => shown(text),
                DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                    shown(text)
                }
                DataRef::Int(whole) => number(*whole as f64),
                DataRef::Float(float) => number(*float),
                DataRef::DateTime(date) => number(date.as_f64()),
                DataRef::Bool(truth) => truth.to_string().to_uppercase(),
                // A formula that has failed is no answer.
                DataRef::Error(_) | DataRef::Empty => continue,
            };
            let (row, column) = cell.get_position();
            tab.set((row as usize, column as usize), &text)?;
        }
        tabs.push(tab);
    }
    Ok(tabs)
}

fn formatted(number: f64, style: Option<&Style>, options: &FormatOptions) -> String {
    let code = match style.and_then(|style| style.number_format.as_ref()) {
        Some(format) if format.format_id == Some(LOCAL_DATE) => "yyyy-mm-dd",
        Some(format) => &format.format_code,
        None => "General",
    };
    let shown = ssfmt::format(number, code, options).unwrap_or_else(|_| number.to_string());
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An .ods holds each cell's text as it was shown, beside its value.
fn tabs_of_ods(content: &Document) -> Result<Vec<Tab>> {
    let styles = named(content.root(), "style").filter_map(|it| Some((attribute(it, "name")?, it)));
    let styles: HashMap<_, _> = styles.collect();
    let style_property = |node, name| {
        let style = styles.get(attribute(node, "style-name")?)?;
        style.children().find_map(|properties| attribute(properties, name))
    };
    let times =
        |node, name| attribute(node, name).and_then(|it| it.parse().ok()).unwrap_or(1_usize);
    let mut tabs = Vec::new();
    for table in
        named(content.root(), "table").filter(|it| style_property(*it, "display") != Some("false"))
    {
        let name = attribute(table, "name").unwrap_or_default().into();
        let (mut tab, mut row) = (Tab { name, ..Tab::default() }, 0_usize);
        for cells in named(table, "table-row") {
            let (rows, mut column) =
                (row..row.saturating_add(times(cells, "number-rows-repeated")), 0_usize);
            let is_shown = attribute(cells, "visibility").is_none_or(|it| it == "visible");
            for cell in cells.children().filter(|it| it.is_element() && is_shown) {
                let columns = column..column.saturating_add(times(cell, "number-columns-repeated"));
                let has_failed =
                    cell.attributes().any(|it| it.name() == "value-type" && it.value() == "error");
                let lines = cell.children().filter(|it| it.tag_name().name() == "p" && !has_failed);
                let level = |span| style_property(span, "text-position").and_then(level_of);
                let text = lines.map(|line| text_of(line, &level)).collect::<Vec<_>>().join("\n");
                // The empty cells at a sheet's edges are repeated by the million.
                for row in rows.clone().take_while(|_| !text.trim().is_empty()) {
                    columns.clone().try_for_each(|column| tab.set((row, column), &text))?;
                }
                column = columns.end;
            }
            row = rows.end;
        }
        tabs.push(tab);
    }
    Ok(tabs)
}

/// Reads a `text-position`, such as "super 58%" or "-33% 58%".
fn level_of(position: &str) -> Option<Level> {
    let is_lowered = position.starts_with("sub") || position.starts_with('-');
    (!position.starts_with("0%")).then_some(if is_lowered { Level::Lowered } else { Level::Raised })
}

fn text_of<'a>(line: Node<'a, 'a>, level: &dyn Fn(Node<'a, 'a>) -> Option<Level>) -> String {
    let mut text = String::new();
    for node in line.descendants() {
        match (node.tag_name().name(), node.text().filter(|_| node.is_text())) {
            (_, Some(run)) => match node.parent().and_then(level) {
                Some(level) => raised::push(&mut text, run, level),
                None => text += run,
            },
            ("s" | "tab", _) => text.push(' '),
            ("line-break", _) => text.push('\n'),
            _ => {}
        }
    }
    text
}
