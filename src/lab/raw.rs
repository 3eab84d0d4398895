//! Values in shown text that are as Lua prints them, rather than as a player should read them.

use crate::model::data::SURE_DIGITS;

/// How `tostring` begins a table and a function; `scripts/prelude.lua` adds the serial number.
const SERIAL_STARTS: [&str; 2] = ["table: 0x", "function: 0x"];
const SERIAL_DIGITS: usize = 8;

/// The first fraction with more digits than Lua 5.1 would have printed.
pub fn long_number(text: &str) -> Option<&str> {
    // `check` reads every line of every view, and few have a point.
    let numerals = Some(text)
        .filter(|text| text.contains('.'))?
        .split(|c: char| !c.is_ascii_digit() && c != '.');
    numerals.map(|numeral| numeral.trim_matches('.')).find(|numeral| {
        let digits = numeral.trim_start_matches(['0', '.']).bytes().filter(u8::is_ascii_digit);
        numeral.matches('.').count() == 1 && (SURE_DIGITS + 1..=17).contains(&digits.count())
    })
}

/// The first table or function that is printed by its serial number.
pub fn serial(text: &str) -> Option<&str> {
    SERIAL_STARTS.iter().filter(|start| text.contains(**start)).find_map(|start| {
        text.match_indices(start).find_map(|(at, _)| {
            let found = text.get(at..at + start.len() + SERIAL_DIGITS)?;
            found[start.len()..].bytes().all(|byte| byte.is_ascii_hexdigit()).then_some(found)
        })
    })
}

pub fn without_serials(text: &str) -> String {
    let mut text = text.to_owned();
    while let Some(found) = serial(&text) {
        text = text.replace(found, "(a serial number)");
    }
    text
}
