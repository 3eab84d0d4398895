//! The names of Lua and Luau that a pack doesn't have, and what to write instead.
//!
//! The sandbox removes these names, and a fault's hint comes from here. A test checks that
//! `docs/api.md` lists the same ones.

use std::collections::HashMap;

use super::tokens::{Kind, Token, tokens};

/// Absent names, and the advice for each. Those that Luau has are removed because they could reach
/// the machine, do unbounded work in one call, or freeze a table that the host must write to.
const ABSENT: &[(&[&str], &str)] = &[
    (&["io", "os"], "packs have no `io` or `os`; read the pack's own files with pack.data"),
    (&["debug", "coroutine"], "packs have no `debug` or `coroutine`"),
    (
        &["load", "loadstring", "loadfile", "dofile", "string.dump"],
        "packs load code only with require",
    ),
    (&["module", "package"], "packs have no `module` or `package`; a module returns its table"),
    (&["getfenv", "setfenv", "_ENV"], "packs have no environments but their own, which is _G"),
    (&["collectgarbage", "gcinfo"], "packs have no say in collecting garbage; remove this"),
    (
        &["newproxy", "buffer", "vector"],
        "packs have no `newproxy`, `buffer` or `vector`; use a table",
    ),
    (&["arg"], "packs have no `arg`; a function's further arguments are `...`"),
    (&["typeof"], "packs have no `typeof`; use type"),
    (&["rawlen"], "packs have no `rawlen`; use #"),
    (&["warn"], "packs have no `warn`; use print"),
    (&["string.gfind", "string.split"], "packs have no string.gfind or split; use string.gmatch"),
    (
        &["string.pack", "string.packsize", "string.unpack"],
        "packs have no string.pack or unpack; use string.char and string.byte",
    ),
    (
        &["table.foreach", "table.foreachi", "table.find", "table.clone", "table.clear"],
        "packs have no table.foreach, find, clone or clear; write a loop with pairs or ipairs",
    ),
    (
        &["table.create", "table.setn"],
        "packs have no table.create or setn; a table grows by itself",
    ),
    (
        &["table.freeze", "table.isfrozen"],
        "packs have no frozen tables of their own; use __newindex",
    ),
    (&["math.mod"], "packs have no math.mod; use % or math.fmod"),
    (
        &["math.tointeger", "math.type", "math.ult", "math.maxinteger", "math.mininteger"],
        "packs have no integers apart from other numbers; use math.floor",
    ),
];

/// The absent members of libraries that packs do have, each as its library's name and its own.
pub fn members() -> impl Iterator<Item = (&'static str, &'static str)> {
    ABSENT.iter().flat_map(|(names, _)| *names).filter_map(|name| name.split_once('.'))
}

fn advice_on(name: &str) -> Option<&'static str> {
    let library = name.split('.').next()?;
    let row = ABSENT.iter().find(|(names, _)| names.contains(&name) || names.contains(&library));
    row.map(|(_, advice)| *advice)
}

/// The advice for an error that itself names something absent.
pub fn in_message(message: &str) -> Option<&'static str> {
    if let Some((_, rest)) = message.split_once("missing method '") {
        return advice_on(&format!("string.{}", rest.strip_suffix("' of string")?));
    }
    let name = message.split_once("has no module \"")?.1.split('"').next()?;
    advice_on(name).filter(|_| ["io", "os", "debug", "coroutine"].contains(&name))
}

/// The advice for the first absent name on that line of `source`.
pub fn on_line(source: &str, line: usize) -> Option<&'static str> {
    let end_of = |line| source.split_inclusive('\n').take(line).map(str::len).sum::<usize>();
    let (start, end) = (end_of(line.saturating_sub(1)), end_of(line));
    let code = tokens(source).filter(|token| token.kind != Kind::Comment);
    let code: Vec<Token> = code.take_while(|token| token.at < end).collect();

    let locals = locals(&code);
    for (index, token) in code.iter().enumerate().filter(|(_, token)| token.at >= start) {
        let is_field = match &code[..index] {
            [.., a, b] if [".", "_G"].contains(&a.text) && b.text == "." => false,
            before => before.last().is_some_and(|last| [".", ":"].contains(&last.text)),
        };
        let is_set = matches!(&code[index + 1..], [a, b, ..] if a.text == "=" && b.text != "=");
        if token.kind != Kind::Word || is_field || is_set {
            continue;
        }
        let (path, _) = path(&code[index..]);
        let name = match locals.get(token.text) {
            Some(Some(alias)) => path.replacen(token.text, alias, 1),
            Some(None) => continue,
            None => path,
        };
        if let Some(advice) = advice_on(&name) {
            return Some(advice);
        }
    }
    None
}

/// The name such as `table.find` that `code` begins with, and the tokens after it.
fn path<'a, 'b>(code: &'a [Token<'b>]) -> (String, &'a [Token<'b>]) {
    match code {
        [a, dot, b, rest @ ..] if dot.text == "." && b.kind == Kind::Word => {
            (format!("{}.{}", a.text, b.text), rest)
        }
        [a, rest @ ..] => (a.text.into(), rest),
        [] => (String::new(), code),
    }
}

/// The names in a list such as `a, b.c, d` that `code` begins with, and the tokens after it.
fn list<'a, 'b>(code: &'a [Token<'b>]) -> (Vec<String>, &'a [Token<'b>]) {
    let (mut names, mut rest) = (Vec::new(), code);
    while rest.first().is_some_and(|token| token.kind == Kind::Word) {
        let (name, after) = path(rest);
        names.push(name);
        match after {
            [comma, after @ ..] if comma.text == "," => rest = after,
            _ => return (names, after),
        }
    }
    (names, rest)
}

/// The locals, parameters and functions that `code` declares, each with the name that its latest
/// declaration set it to, if any. This finds aliases such as `local find = table.find`, and tells a
/// pack's own `buffer` from the absent one.
fn locals(code: &[Token]) -> HashMap<String, Option<String>> {
    let mut locals = HashMap::new();
    for (index, token) in code.iter().enumerate() {
        let mut rest = &code[index + 1..];
        if token.text == "function" {
            // The brackets follow a name of at most a few parts.
            let Some(open) = rest.iter().take(8).position(|token| token.text == "(") else {
                continue;
            };
            if open == 1 {
                locals.insert(rest[0].text.into(), None);
            }
            rest = &rest[open + 1..];
        } else if !["local", "for"].contains(&token.text) {
            continue;
        }
        let (names, rest) = list(rest);
        let mut values = match rest {
            [equals, rest @ ..] if equals.text == "=" => list(rest).0.into_iter(),
            _ => Vec::new().into_iter(),
        };
        for name in names {
            locals.insert(name, values.next());
        }
    }
    locals
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::ABSENT;

    #[test]
    fn the_manual_lists_exactly_the_absent_names() {
        let manual = include_str!("../../docs/api.md");
        let rows = manual.lines().skip_while(|line| !line.starts_with("| Absent |"));
        let cells = rows.map_while(|row| row.split('|').nth(1));
        let listed: BTreeSet<&str> =
            cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
        assert_eq!(listed, ABSENT.iter().flat_map(|(names, _)| *names).copied().collect());
    }
}
