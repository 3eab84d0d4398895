//! Completing a name in typed Lua, for the line editor and the full screen alike.

/// Gives where the last name in `code` begins, and the `names` that it could become. Inside quotes
/// it completes ids, which begin with a quote in `names`. Elsewhere it completes up to the next dot.
pub fn complete<'a>(code: &str, names: &'a [String]) -> (usize, Vec<&'a str>) {
    let start_of = |symbols: &str| {
        code.trim_end_matches(|c: char| c.is_alphanumeric() || symbols.contains(c)).len()
    };
    let start = start_of("_.:-");
    if code[..start].ends_with(['"', '\'']) {
        let ids = names.iter().filter_map(|name| name.strip_prefix('"'));
        return (start, ids.filter(|id| id.starts_with(&code[start..])).collect());
    }
    let start = start_of("_.:").max(code.rfind("..").map_or(0, |joint| joint + 2));
    let fits = |name: &&str| {
        name.strip_prefix(&code[start..]).is_some_and(|rest| !rest.contains(['.', ':', '"']))
    };
    (start, names.iter().map(String::as_str).filter(fits).collect())
}

/// Whether `line` is `/lua` with the cursor in its code.
pub fn is_in_code(line: &str) -> bool {
    crate::engine::lua_code(line).is_some_and(|code| !code.is_empty() || line.ends_with(' '))
}
