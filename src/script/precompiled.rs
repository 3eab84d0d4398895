//! Bytecode that `build.rs` made from the bundled Lua. Any file with the same text gets it, so
//! this makes a bundled pack quicker to start and in no other way different.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

static BYTECODE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bytecode"));
/// The hash of each source, in order, and where its bytecode starts and ends.
static INDEX: &[(u64, usize, usize)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

pub fn bytecode(source: &str) -> Option<&'static [u8]> {
    let hash = FxBuildHasher.hash_one(source);
    let (_, start, end) = INDEX[INDEX.binary_search_by_key(&hash, |(hash, ..)| *hash).ok()?];
    Some(&BYTECODE[start..end])
}

#[cfg(test)]
mod tests {
    use super::bytecode;
    use crate::packs::host_script;
    use crate::script::compiler_settings::compiler;

    #[test]
    fn it_holds_what_the_compiler_would_make_and_misses_edited_text() {
        let source = host_script("prelude.lua").unwrap();
        assert_eq!(bytecode(source).unwrap(), compiler().compile(source).unwrap());
        assert_eq!(bytecode(&format!("{source}\n")), None);
    }
}
