//! Zips whose names are in a code page, as Windows writes them.

use encoding_rs::{BIG5, EUC_KR, GBK, IBM866, SHIFT_JIS};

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
fn a_name_in_a_code_page_is_read_as_the_pack_spells_it() {
    let names =
        [(GBK, "洞穴"), (BIG5, "洞穴"), (SHIFT_JIS, "表"), (EUC_KR, "동굴"), (IBM866, "грот")];
    let spelt = names.map(|(encoding, name)| (name, encoding.encode(name).0.into_owned()));
    for (name, bytes) in spelt.into_iter().chain([("café", b"caf\x82".into())]) {
        let (installed, dropped_in) = (Sandpit::new(), Sandpit::new());
        install(&installed, "cave.zip", pack_reading(name, &bytes)).exits(0);
        assert_eq!(installed.list("home/mods/cave/data"), [format!("{name}.txt")]);
        dropped_in.write("home/mods/cave.zip", pack_reading(name, &bytes));
        play(&dropped_in, "cave").says("Drip.");
    }
}
