//! A quiz's results as rows of cells, and as a CSV that is safe to open in a spreadsheet.

use anyhow::Result;

use super::{COMMONEST, Question, Results, Row};

pub type Table = Vec<Vec<String>>;

fn with_header(names: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Table {
    std::iter::once(names.iter().map(ToString::to_string).collect()).chain(rows).collect()
}

pub fn attempts(results: &Results) -> Table {
    let cells = |Row { name, attempt, variant, date, finished, right, asked, total, .. }: &Row| {
        let finished = if *finished { "yes" } else { "no" };
        let cells: [&dyn ToString; 8] =
            [name, attempt, variant, date, &finished, right, asked, total];
        cells.map(ToString::to_string).into()
    };
    let names = ["name", "attempt", "variant", "date", "finished", "right", "asked", "total"];
    with_header(&names, results.rows.iter().map(cells))
}

pub fn questions(results: &Results) -> Table {
    let cells = |Question { question, asked, right, share, wrong }| {
        let mut cells =
            vec![question, asked.to_string(), right.to_string(), format!("{:.0}%", share * 100.0)];
        cells.extend(wrong.into_iter().flat_map(|it| [it.given, it.count.to_string()]));
        cells.resize(4 + 2 * COMMONEST, String::new());
        cells
    };
    let names = [
        "question", "asked", "right", "share", "wrong 1", "count 1", "wrong 2", "count 2",
        "wrong 3", "count 3",
    ];
    with_header(&names, results.questions().into_iter().map(cells))
}

/// `cell` with an apostrophe before whatever a spreadsheet would take for the start of a formula.
/// One that expects semicolons or tabs would begin a new cell after each of those too.
fn inert(cell: &str) -> String {
    let (mut inert, mut could_begin) = (String::new(), true);
    for c in cell.chars() {
        if could_begin && "=+-@＝＋－＠".contains(c) {
            inert.push('\'');
        }
        could_begin = ";\t\r\n".contains(c) || could_begin && (c == '"' || c.is_whitespace());
        inert.push(c);
    }
    inert
}

pub fn csv(table: &Table) -> Result<Vec<u8>> {
    // Without this mark, Excel reads the file in a code page.
    let start = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    table.iter().try_for_each(|row| writer.write_record(row.iter().map(|cell| inert(cell))))?;
    Ok(writer.into_inner()?)
}
