//! A sheet's columns: their keys, and the one type that each holds.

use rustc_hash::FxHashSet;

use super::numerals::{Mark, unclear};
use super::rows::Row;
use crate::model::data::{Data, Key};
use crate::model::text::excerpt;
use crate::store::yaml::{self, Problem};

/// A column is typed as a whole, so that the answer 1984 among other answers is text like them.
pub struct Column {
    key: Key,
    /// The decimal marks with which every cell is a number, the likeliest first.
    marks: Vec<Mark>,
    truths: bool,
}

impl Column {
    /// A column holds text until [`typed`] has looked at its cells.
    fn new(key: Key) -> Self {
        Self { key, marks: Vec::new(), truths: false }
    }

    pub fn entry(&self, cell: &str) -> (Key, Data) {
        let value = match self.marks.first() {
            Some(mark) => mark.read(cell).into(),
            None if self.truths => yaml::truth(cell).into(),
            None => cell.into(),
        };
        (self.key.clone(), value)
    }
}

/// The columns of a sheet with no header. One that is empty throughout is `None`.
pub fn numbered(body: &[Row]) -> Vec<Option<Column>> {
    let mut columns = Vec::new();
    for (at, _) in body.iter().flat_map(|row| &row.cells) {
        columns.resize_with(columns.len().max(at + 1), || None);
        columns[*at].get_or_insert_with(|| Column::new(Key::Int(*at as i64 + 1)));
    }
    columns
}

/// The columns that `header` names. The first may be unnamed, as a column of row numbers is.
pub fn named(header: &Row, body: &[Row], separator: char) -> Result<Vec<Option<Column>>, Problem> {
    let refuse = |why: String| Err(Problem::new(header.line, why));
    let marks = Mark::beside(separator);
    if header.cells.iter().all(|(_, name)| marks.iter().any(|mark| mark.read(name).is_some())) {
        return refuse(
            "this row holds only numbers; put a row of column names above it, or read the file \
             with { header = false }"
                .into(),
        );
    }
    let (mut names, mut columns) = (FxHashSet::default(), vec![Some(Column::new(Key::Int(1)))]);
    for (at, name) in &header.cells {
        let name = name.to_lowercase();
        if !names.insert(name.clone()) {
            let name = excerpt(&name, 40);
            return refuse(format!("two columns are called \"{name}\"; rename one"));
        }
        columns.resize_with(*at, || None);
        columns.push(Some(Column::new(Key::Text(name.into()))));
    }
    let is_stray = |(_, at, _): &(usize, usize, &str)| !matches!(columns.get(*at), Some(Some(_)));
    let Some((line, at, cell)) = cells(body).find(is_stray) else { return Ok(columns) };
    let why = format!(
        "\"{}\" is in column {}, which has no name on line {}; name the column, or put quotes \
         around a cell that holds {separator:?}",
        excerpt(cell, 40),
        at + 1,
        header.line,
    );
    Err(Problem::new(line, why))
}

/// The line, column and text of every cell.
fn cells(body: &[Row]) -> impl Iterator<Item = (usize, usize, &str)> {
    body.iter().flat_map(|row| row.cells.iter().map(|(at, cell)| (row.line, *at, cell.as_str())))
}

/// Makes each column one of numbers or of booleans, if all its cells are of that type.
pub fn typed(columns: &mut [Option<Column>], body: &[Row], separator: char) -> Result<(), Problem> {
    for column in columns.iter_mut().flatten() {
        (column.marks, column.truths) = (Mark::beside(separator).into(), true);
    }
    for (_, at, cell) in cells(body) {
        if let Some(column) = &mut columns[at] {
            column.marks.retain(|mark| mark.read(cell).is_some());
            column.truths &= yaml::truth(cell).is_some();
        }
    }
    // "1.200" is a number with either mark. The other columns may show which one the file uses;
    // failing that, only the separator's usual decimal mark is taken on trust.
    let shows = |mark: &&Mark| columns.iter().flatten().any(|column| column.marks == [**mark]);
    if let [&shown] = Mark::beside(separator).iter().filter(shows).collect::<Vec<_>>()[..] {
        columns.iter_mut().flatten().for_each(|column| column.marks.retain(|mark| *mark == shown));
    }
    for (line, at, cell) in cells(body) {
        if let Some(Column { marks, .. }) = &columns[at]
            && let [usual, other] = marks[..]
            && let (Some(large), Some(small)) = (usual.read(cell), other.read(cell))
            && large.abs() > small.abs()
        {
            return Err(Problem::new(line, unclear(cell, large, small)));
        }
    }
    Ok(())
}
