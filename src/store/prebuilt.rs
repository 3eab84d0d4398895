//! What `build.rs` has made of the files in the binary: bytecode of Lua, and trees of YAML.
//!
//! It is found by the file's text, so an edited file is never given stale bytecode, and a bundled
//! pack differs from any other only in starting sooner.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/prebuilt"));
/// The hash of each kind and text, in order, and where its bytes start and end.
static INDEX: &[(u64, usize, usize)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

/// `kind` is the ending of such a file's name.
pub fn find(kind: &str, text: &str) -> Option<&'static [u8]> {
    let hash = FxBuildHasher.hash_one((kind, text));
    let (_, start, end) = INDEX[INDEX.binary_search_by_key(&hash, |(hash, ..)| *hash).ok()?];
    Some(&BYTES[start..end])
}
