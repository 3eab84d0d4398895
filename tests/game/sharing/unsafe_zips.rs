//! Zips that must be refused, with nothing changed.

use zip::write::SimpleFileOptions;

use super::{add, refused, release, with_cave, zip, zip_with};

const MANIFEST: (&str, &str) = ("pack.yaml", "id: cave\nversion: 2");
const MB: usize = 1024 * 1024;

#[track_caller]
fn assert_refused(zip: Vec<u8>, why: &str) {
    refused(with_cave().write("work/a.zip", zip), &["install", "a.zip", "--force"], why);
}

/// Rewrites the size that the zip declares for its last file.
fn claiming(mut zip: Vec<u8>, size: usize) -> Vec<u8> {
    for (signature, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let at = zip.windows(4).rposition(|bytes| bytes == signature).unwrap() + offset;
        zip[at..at + 4].copy_from_slice(&(size as u32).to_le_bytes());
    }
    zip
}

#[test]
fn a_path_that_leaves_the_pack() {
    for name in ["../out.lua", "a/../../out.lua", "..\\out.lua", ".git/../../out.lua", "/out.lua"] {
        assert_refused(zip(&[MANIFEST, (name, "")]), "leads out of the pack");
    }
    assert_refused(zip(&[MANIFEST, ("C:\\out.lua", "")]), "colon");
}

#[test]
fn an_id_that_leaves_the_mods_folder_or_hides_in_it() {
    for id in ["..", ".", ".shelby-work", "cave.bak"] {
        assert_refused(release(id, "1", ""), "can't have the id");
    }
}

#[test]
fn a_name_that_is_too_long_or_would_steer_the_terminal() {
    assert_refused(zip(&[MANIFEST, (&"a/".repeat(5_000), "")]), "past the limit of 240 bytes");
    assert_refused(
        zip(&[MANIFEST, ("\x1b[2J.lua", "")]),
        "\"\u{fffd}[2J.lua\" has a colon or a control",
    );
}

#[test]
fn a_link() {
    let zip = zip_with(|zip| {
        add(zip, MANIFEST.0, MANIFEST.1);
        zip.add_symlink("data", "../..", SimpleFileOptions::default()).unwrap();
    });
    assert_refused(zip, "\"data\" in it is a link");
}

#[test]
fn names_that_are_equal_but_for_case_or_spelling() {
    for (one, other) in [("a.lua", "A.lua"), ("lib/a.lua", "Lib/b.lua"), ("\u{e9}", "e\u{301}")] {
        assert_refused(zip(&[MANIFEST, (one, ""), (other, "")]), "ignores case");
    }
    for (one, other) in [("lib/a.lua", "lib\\a.lua"), ("lib", "lib/a.lua")] {
        assert_refused(zip(&[MANIFEST, (one, ""), (other, "")]), "twice");
    }
}

#[test]
fn a_bomb_whether_or_not_it_admits_its_size() {
    let bomb = zip(&[MANIFEST, ("zeros.txt", &"0".repeat(MB))]);
    assert_refused(
        claiming(bomb.clone(), 65 * MB),
        "unpacked, it would be past the limit of 64 MB",
    );
    assert_refused(claiming(bomb, 10), "damaged");
}

#[test]
fn too_many_files() {
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let zip = zip_with(|zip| {
        (0..20_001).for_each(|n| zip.start_file(format!("{n}.lua"), stored).unwrap())
    });
    assert_refused(zip, "past the limit of 20000 files");
}

#[test]
fn a_zip_that_is_cut_short_or_damaged() {
    let whole = release("cave", "2.0.0", "");
    assert_refused(whole[..whole.len() - 30].into(), "damaged or cut short");
    let mut damaged = whole.clone();
    damaged[whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() - 10] ^= 1;
    assert_refused(damaged, "damaged");
}
