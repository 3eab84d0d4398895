//! Zips whose names are in a code page, as Windows writes them.

use encoding_rs::GBK;

use super::{install, play, zip};
use crate::sandpit::Sandpit;

/// A pack that says what is in the file `data/NAME.txt`, whose name the zip spells as `bytes`.
fn pack_reading(name: &str, bytes: &[u8]) -> Vec<u8> {
    let script = format!(
        "local text = pack.data('data/{name}.txt') register.on('start', function() ui.say(text) end)"
    );
    // The library writes only UTF-8, so the bytes are put in place of a name of the same length.
    let blank = "@".repeat(bytes.len());
    let path = format!("cave/data/{blank}.txt");
    let mut zip = zip(&[("cave/init.lua", &script), (&path, "Drip.")]);
    while let Some(at) = zip.windows(path.len()).position(|it| it == path.as_bytes()) {
        zip[at + "cave/data/".len()..][..bytes.len()].copy_from_slice(bytes);
    }
    zip
}

#[test]
fn a_name_in_the_formats_own_code_page_is_read() {
    let sandpit = Sandpit::new();
    install(&sandpit, "cave.zip", pack_reading("café", b"caf\x82")).exits(0);
    play(&sandpit, "cave").says("Drip.");
}

#[test]
fn a_name_in_another_code_page_is_refused_for_that_reason() {
    let zip = pack_reading("洞穴", &GBK.encode("洞穴").0);
    let refusal = install(&Sandpit::new(), "cave.zip", zip).exits(1);
    refusal.complains("its zip's names are not UTF-8").complains("shelby mods pack");
}
