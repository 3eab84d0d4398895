//! CSV and TSV files as spreadsheets export them: a list of rows, each keyed by the header.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::numerals::Mark;
use crate::model::data::{Data, Key};
use crate::model::limits;
use crate::model::text::excerpt;
use crate::store::yaml::{self, Problem};

/// How many rows are looked at to tell the separator.
const SAMPLE: usize = 50;

/// A row that isn't empty.
struct Row {
    line: usize,
    /// The column and text of each cell that isn't empty.
    cells: Vec<(usize, String)>,
    width: usize,
}

pub fn parse(text: &str, tabs: bool) -> Result<Data, Problem> {
    // Excel reads and writes a first line that names the separator.
    let named = text.strip_prefix("sep=").and_then(|rest| match rest.as_bytes() {
        [separator, b'\n', ..] => Some((*separator, &rest[1..])),
        _ => None,
    });
    let (separator, text) =
        named.unwrap_or_else(|| (if tabs { tab_or_other(text) } else { separator(text) }, text));
    let mut values = 0;
    let mut all = Vec::new();
    for row in rows(text, separator) {
        values += row.cells.len() + 1;
        if values > limits::DATA_VALUES {
            let most = limits::DATA_VALUES;
            let why = format!("the file is past the limit of {most} values; split it");
            return Err(Problem::new(row.line, why));
        }
        all.push(row);
    }
    refuse_open_quote(text, separator, all.last())?;
    if let Some(row) = all.first().filter(|row| row.cells[0].1.starts_with(yaml::FENCE)) {
        return Err(Problem::new(row.line, yaml::FENCED));
    }
    let has_title = matches!(&all[..], [first, next, ..] if is_title(first, next, all.len()));
    let Some((header, body)) = all[usize::from(has_title)..].split_first() else {
        return Ok(Data::empty());
    };

    let mut columns = columns(header, separator)?;
    for row in body {
        for (at, cell) in &row.cells {
            let Some(Some(column)) = columns.get_mut(*at) else {
                return Err(Problem::new(
                    row.line,
                    format!(
                        "\"{}\" is in column {}, which has no name on line {}; name the column, or \
                     put quotes around a cell that holds {:?}",
                        excerpt(cell, 40),
                        at + 1,
                        header.line,
                        char::from(separator)
                    ),
                ));
            };
            column.marks.retain(|mark| mark.read(cell).is_some());
            column.truths &= yaml::truth(cell).is_some();
        }
    }
    settle_marks(&mut columns, body, separator)?;
    let entry = |(at, cell): &(usize, String)| {
        let column = columns.get(*at)?.as_ref()?;
        let value = match column.marks.first() {
            Some(mark) => mark.read(cell).into(),
            None if column.truths => yaml::truth(cell).into(),
            None => cell.as_str().into(),
        };
        Some((Key::Text(column.name.clone()), value))
    };
    Ok(Data::list(body.iter().map(|row| Data::table(row.cells.iter().filter_map(entry)))))
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // Text in memory, with any number of cells in a row, gives the reader nothing to fail on.
    reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(|record| {
        let place = record.position()?;
        let blank = text.bytes().skip(place.byte() as usize).take_while(|&b| b == b'\n').count();
        let cells = record.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty());
        let cells: Vec<_> = cells.map(|(at, cell)| (at, cell.to_owned())).collect();
        let line = place.line() as usize + blank;
        (!cells.is_empty()).then_some(Row { line, cells, width: record.len() })
    })
}

/// The separator that splits the header into names, and the most rows into as many cells.
fn separator(text: &str) -> u8 {
    let fit = |separator: &u8| {
        let widths: Vec<_> = rows(text, *separator).take(SAMPLE).map(|row| row.width).collect();
        let like = |width: &usize| (widths.iter().filter(|other| *other == width).count(), *width);
        // The header is the first row, or the second under a title.
        widths.iter().take(2).filter(|width| **width > 1).map(like).max()
    };
    // The last wins a tie. Commas are also common inside cells, so they only win outright.
    let best =
        [b',', b'\t', b';'].into_iter().filter_map(|s| Some((fit(&s)?, s))).max_by_key(|b| b.0);
    best.map_or(b',', |(_, separator)| separator)
}

/// A spreadsheet asked for a `.tsv` may write commas all the same. A list of one column has no
/// tabs either, but neither has it the same number of commas in every row.
fn tab_or_other(text: &str) -> u8 {
    let other = separator(text);
    let mut widths = rows(text, other).take(SAMPLE).map(|row| row.width);
    let is_even = widths.next().is_some_and(|first| widths.all(|width| width == first));
    if is_even && !text.contains('\t') { other } else { b'\t' }
}

/// A lone cell above a row of several. With nothing below, that row is more likely a slip in a
/// list of one column.
fn is_title(first: &Row, next: &Row, rows: usize) -> bool {
    first.cells.len() == 1 && next.cells.len() > 1 && (rows > 2 || first.width > 1)
}

/// A quote that is never closed swallows every row after it, and the reader doesn't mind.
fn refuse_open_quote(text: &str, separator: u8, last: Option<&Row>) -> Result<(), Problem> {
    let Some(last) = last else { return Ok(()) };
    let tail = text.split('\n').skip(last.line - 1).collect::<Vec<_>>().join("\n") + "\nend";
    if rows(&tail, separator).count() > 1 {
        return Ok(());
    }
    Err(Problem::new(last.line, "a quote opens here and never closes; close it"))
}

/// A column is typed as a whole, so that the answer 1984 among other answers is text like them.
struct Column {
    name: Arc<str>,
    /// The decimal marks with which every cell is a number, the likeliest first.
    marks: Vec<Mark>,
    truths: bool,
}

fn columns(header: &Row, separator: u8) -> Result<Vec<Option<Column>>, Problem> {
    let unclear = |why: String| Err(Problem::new(header.line, why));
    let marks = Mark::beside(separator);
    if header.cells.iter().all(|(_, name)| marks.iter().any(|mark| mark.read(name).is_some())) {
        return unclear("this row holds only numbers; put a row of column names above it".into());
    }
    let mut names = FxHashSet::default();
    let mut columns = Vec::new();
    for (at, name) in &header.cells {
        let name: Arc<str> = name.to_lowercase().into();
        if !names.insert(name.clone()) {
            return unclear(format!(
                "two columns are called \"{}\"; rename one",
                excerpt(&name, 40)
            ));
        }
        columns.resize_with(*at, || None);
        columns.push(Some(Column { name, marks: marks.into(), truths: true }));
    }
    Ok(columns)
}

/// "1.200" is a number with either mark. The other columns may show which one the file uses;
/// failing that, only the separator's usual decimal mark is taken on trust.
fn settle_marks(
    columns: &mut [Option<Column>],
    body: &[Row],
    separator: u8,
) -> Result<(), Problem> {
    let shows = |mark: &&Mark| columns.iter().flatten().any(|column| column.marks == [**mark]);
    if let [&shown] = Mark::beside(separator).iter().filter(shows).collect::<Vec<_>>()[..] {
        columns.iter_mut().flatten().for_each(|column| column.marks.retain(|mark| *mark == shown));
    }
    for row in body {
        for (at, cell) in &row.cells {
            if let Some(Some(Column { marks, .. })) = columns.get(*at)
                && let [usual, other] = marks[..]
                && let (Some(large), Some(small)) = (usual.read(cell), other.read(cell))
                && large.abs() > small.abs()
            {
                let why =
                    format!("\"{cell}\" could be {large} or {small}; write {large} or {cell}0");
                return Err(Problem::new(row.line, why));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expect(csv: &str, as_yaml: &str) {
        assert_eq!(parse(csv, false), yaml::load(as_yaml).unwrap().data(), "{csv}");
    }

    #[test]
    fn exports_from_anywhere_give_the_same_rows() {
        for csv in [
            "item,price\n\"tea, hot\",1.50\nbun,2\n",
            "Item;Price\ntea, hot;1,50\n;\n\nbun;2",
            "Prices, 2030\n\nitem;price\ntea, hot;1,5\nbun;2\n",
            "Prices,,\n,,\nitem, price,\n\"tea, hot\", 1.5,\nbun,2,\n",
            "sep=|\nitem|price\ntea, hot|1.5\nbun|2\n",
        ] {
            expect(csv, "[{item: 'tea, hot', price: 1.5}, {item: bun, price: 2}]");
        }
        expect("name\nAnn\nBo\n", "[{name: Ann}, {name: Bo}]");
    }

    #[test]
    fn a_column_has_one_type() {
        expect(
            "a,b,c,d\n007,1984,yes,1\n12,Paris,FALSE,\n",
            "[{a: '007', b: '1984', c: true, d: 1}, {a: '12', b: Paris, c: false}]",
        );
    }

    #[test]
    fn thousands_and_decimal_marks_are_told_apart() {
        for csv in [
            "a,b\n\"1,200\",\"1,234.5\"",
            "a;b\n1.200;1.234,5",
            "a;b\n1,200;1234.5",
            "a\tb\n1.200\t1234,5",
            "a;b\n1\u{a0}200;1 234,5",
            "a,b\n1.2E+03,1234.5",
        ] {
            expect(csv, "[{a: 1200, b: 1234.5}]");
        }
        expect("a;b\n1,200;1.2.3", "[{a: 1.2, b: 1.2.3}]");
        let unclear = parse("a;b\n1;2\n1.200;3", false).unwrap_err().at("f");
        assert_eq!(unclear, "f:3: \"1.200\" could be 1200 or 1.2; write 1200 or 1.2000");
    }

    #[test]
    fn a_tsv_may_hold_commas_instead_or_a_single_column() {
        assert_eq!(parse("a,b\nx,y", true), parse("a\tb\nx\ty", true));
        assert_eq!(parse("a\nx, y\nz, w", true), parse("a\n\"x, y\"\n\"z, w\"", false));
    }

    #[test]
    fn what_is_unclear_gives_its_line() {
        for (csv, line) in [
            ("a,A\n1,2", 1),
            ("```csv\na,b\n1,2\n```", 1),
            ("\n1,2\n3,4", 2),
            ("a,b\n1,2\n\n1,2,3", 4),
            ("a,b\n1,\"x\n2,y\n", 2),
        ] {
            assert_eq!(parse(csv, false).unwrap_err().line, line, "{csv}");
        }
    }
}
