//! The formats that `pack.data` reads.

use super::file_names::has_ending;
use super::sheet::{self, SheetOptions};
use crate::model::data::Data;
use crate::model::limits;
use crate::model::text::excerpt;
use crate::store::yaml::{self, Problem};

pub fn is_sheet(path: &str) -> bool {
    has_ending(path, ".csv") || has_ending(path, ".tsv")
}

/// The data, and the first place at which the file might be meant another way.
pub fn parse(
    path: &str,
    text: &str,
    options: SheetOptions,
) -> Result<(Data, Option<Problem>), Problem> {
    let is = |ending| has_ending(path, ending);
    let (data, doubt) = if is(".yaml") || is(".yml") {
        (yaml::load(text)?.data()?, None)
    } else if is(".json") {
        (json(text)?, None)
    } else if is_sheet(path) {
        sheet::parse(text, is(".tsv"), options)?
    } else {
        (text.into(), None)
    };
    let mut size = Size::default();
    size.measure(&data, 0);
    let limit = if size.depth > limits::DATA_DEPTH {
        format!("{} levels", limits::DATA_DEPTH)
    } else if size.values > limits::DATA_VALUES {
        format!("{} values", limits::DATA_VALUES)
    } else if size.bytes > limits::DATA_BYTES {
        format!("{} of text", limits::size(limits::DATA_BYTES))
    } else {
        // An empty file is an empty list, so that a loop over it does nothing.
        return Ok((if data == Data::Nil { Data::empty() } else { data }, doubt));
    };
    Err(Problem::new(1, format!("the file is past the limit of {limit}; split it")))
}

fn json(text: &str) -> Result<Data, Problem> {
    if text.trim().is_empty() {
        return Ok(Data::Nil);
    } else if text.starts_with(yaml::FENCE) {
        return Err(Problem::new(1, yaml::FENCED));
    }
    serde_json::from_str(text).map_err(|error| {
        let said = error.to_string();
        let said = match said.rsplit_once(" at line ").map_or(&*said, |(said, _)| said) {
            "recursion limit exceeded" => {
                format!("this is nested past the limit of {} levels", limits::DATA_DEPTH)
            }
            "expected value" | "key must be a string" if is_comment(text, error.line()) => {
                "JSON has no comments; delete this one, or name the file .yaml and use #".into()
            }
            said => format!("{} (column {})", excerpt(said, 200), error.column()),
        };
        Problem::new(error.line(), said)
    })
}

fn is_comment(text: &str, line: usize) -> bool {
    let source = text.lines().nth(line.saturating_sub(1)).unwrap_or("");
    source.trim_start().starts_with(['/', '#'])
}

#[derive(Default)]
struct Size {
    depth: usize,
    values: usize,
    bytes: usize,
}

impl Size {
    fn measure(&mut self, data: &Data, depth: usize) {
        self.values += 1;
        self.bytes += data.as_text().map_or(0, str::len);
        if let Some(table) = data.as_table() {
            self.depth = self.depth.max(depth + 1);
            table.entries().for_each(|(_, value)| self.measure(value, depth + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(path: &str, text: &str) -> Result<Data, Problem> {
        super::parse(path, text, SheetOptions::default()).map(|(data, _)| data)
    }

    #[test]
    fn the_extension_chooses_the_format() {
        let rows = parse("a.yaml", "- {a: 1, b: x}").unwrap();
        assert_eq!(parse("a.JSON", r#"[{"a": 1, "b": "x"}]"#).unwrap(), rows);
        assert_eq!(parse("a.tsv", "a\tb\n1\tx").unwrap(), rows);
        assert_eq!(parse("a.txt", "a: 1").unwrap(), "a: 1".into());
        for path in ["a.yml", "a.json", "a.csv"] {
            assert_eq!(parse(path, "\n").unwrap(), Data::empty());
        }
    }

    #[test]
    fn json_meets_the_same_limits() {
        let wide = format!("[{}1]", "1,".repeat(limits::DATA_VALUES));
        for text in ["[".repeat(100_000), "[".repeat(41) + &"]".repeat(41), wide] {
            assert!(parse("a.json", &text).unwrap_err().text.contains("limit"));
        }
        assert_eq!(parse("a.json", "{\"a\": 1,\n\"a\": 2}").unwrap_err().line, 2);
    }
}
