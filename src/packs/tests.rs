//! Packs as people lay them out, found through the same calls that the game makes.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::model::config::Config;
use crate::model::data::Data;
use crate::model::id::PackId;
use crate::store::{atomic, config, home::Home, yaml};

struct Disk(tempfile::TempDir);

impl Disk {
    fn with(files: &[(&str, &str)]) -> Self {
        let disk = Self(tempfile::tempdir().unwrap());
        for (path, text) in files {
            fs::create_dir_all(disk.path(path).parent().unwrap()).unwrap();
            fs::write(disk.path(path), text).unwrap();
        }
        disk
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn search(&self) -> Search {
        Search { folders: vec![self.path("mods")], ..Search::default() }
    }

    fn config(&self) -> Config {
        config::load(&Home::at(self.0.path())).unwrap().config
    }

    fn pack_set(&self) -> PackSet {
        discover(&self.search(), &self.config()).unwrap()
    }
}

fn on(pack_set: &PackSet) -> Vec<&str> {
    pack_set
        .on
        .iter()
        .filter(|pack| pack.origin != Origin::Bundled)
        .map(|p| p.id.as_str())
        .collect()
}

fn pack<'a>(pack_set: &'a PackSet, id: &str) -> &'a Pack {
    pack_set.get(id).unwrap()
}

fn why(pack_set: &PackSet, id: &str) -> String {
    pack_set.why_off(id).unwrap().to_string()
}

#[test]
fn every_bundled_pack_is_on() {
    fn shareable(_: &(impl Send + Sync)) {}
    let pack_set = discover(&Search::default(), &Config::default()).unwrap();
    assert!(pack_set.off.is_empty(), "{:?}", pack_set.off);
    shareable(&pack_set);
}

#[test]
fn downloads_load_as_they_were_unpacked() {
    let pack_set = Disk::with(&[
        ("mods/My Mod.LUA", ""),
        ("mods/Pit (1)/rooms/a.lua", ""),
        ("mods/cave-main/README.md", ""),
        ("mods/cave-main/cave/pack.yaml", ""),
        ("mods/den-1.0/den/lib/a.lua", ""),
        ("mods/__MACOSX/x.lua", ""),
        ("mods/._x.lua", ""),
        ("mods/x.lua~", ""),
        ("mods/y.lua.txt", ""),
    ])
    .pack_set();
    assert_eq!(on(&pack_set), ["cave", "den", "my_mod", "pit"]);
    assert_eq!(pack(&pack_set, "my_mod").scripts(), ["My Mod.LUA"]);
    assert_eq!(pack(&pack_set, "pit").scripts(), ["rooms/a.lua"]);
    assert!(matches!(&pack_set.warnings[..], [only] if only.text.contains("y.lua.txt")));
}

#[test]
fn a_pack_sorts_its_files_and_finds_them_in_any_case() {
    let paths = [
        "b.lua",
        "a/z.lua",
        "lib/Dice.lua",
        "lib/x/init.lua",
        "spec/a_spec.lua",
        "tests/t.lua",
        ".types/a.lua",
    ];
    let paths = paths.map(|path| format!("mods/p/{path}"));
    let disk = Disk::with(&paths.each_ref().map(|path| (path.as_str(), "\u{feff}#!lua\r\nx")));
    let pack_set = disk.pack_set();
    let p = pack(&pack_set, "p");
    assert_eq!(p.scripts(), ["a/z.lua", "b.lua"]);
    assert_eq!(p.lua_files().len(), 4);
    assert_eq!(p.specs(), ["spec/a_spec.lua"]);
    assert_eq!(&*p.source("b.lua").unwrap(), "\nx");
    assert_eq!(p.module("lib.dice"), Ok("lib/Dice.lua"));
    assert_eq!(p.module("lib.x"), Ok("lib/x/init.lua"));
    assert!(p.module("lib.dcie").unwrap_err().contains("did you mean \"lib.Dice\""));

    let before = p.fingerprint();
    fs::write(disk.path("mods/p/b.lua"), "#!lua\nx").unwrap();
    fs::write(disk.path("mods/p/tests/t.lua"), "").unwrap();
    assert_eq!(pack(&disk.pack_set(), "p").fingerprint(), before);
    fs::write(disk.path("mods/p/b.lua"), "y").unwrap();
    assert_ne!(pack(&disk.pack_set(), "p").fingerprint(), before);
    assert_eq!(p.fingerprint(), before, "what is running has not changed");
}

#[cfg(unix)]
#[test]
fn nothing_outside_a_pack_can_be_read() {
    use std::os::unix::fs::symlink;
    let disk = Disk::with(&[("real/a.lua", ""), ("real/own.txt", "own"), ("mods/out.txt", "")]);
    symlink(disk.path("real"), disk.path("mods/p")).unwrap();
    symlink("own.txt", disk.path("real/inner.txt")).unwrap();
    symlink(disk.path("mods/out.txt"), disk.path("real/outer.txt")).unwrap();
    symlink(disk.path("mods"), disk.path("real/up")).unwrap();
    let pack_set = disk.pack_set();
    assert_eq!(pack(&pack_set, "p").data("./inner.txt"), Ok("own".into()));
    let absolute = disk.path("mods/out.txt").display().to_string();
    for path in ["../out.txt", "..\\out.txt", "outer.txt", "up/out.txt", &absolute] {
        assert!(pack(&pack_set, "p").data(path).is_err(), "{path}");
    }
    assert_eq!(pack_set.warnings.len(), 2);
}

#[test]
fn dependencies_load_first_and_optional_circles_give_way() {
    let pack_set = Disk::with(&[
        ("mods/a/pack.yaml", "Depends: {C: '>=1.9'}\noptional_depends: [b, absent]"),
        ("mods/b/pack.yaml", "depends: c"),
        ("mods/c/pack.yaml", "version: 1.10\noptional_depends: b"),
    ])
    .pack_set();
    assert_eq!(on(&pack_set), ["c", "b", "a"]);
}

#[test]
fn each_reason_for_being_off_is_named() {
    let pack_set = Disk::with(&[
        ("config.yaml", "packs: {idle: no}"),
        ("mods/idle/pack.yaml", "[broken"),
        ("mods/old.lua", ""),
        ("mods/old (1).lua", ""),
        ("mods/hall.lua", ""),
        ("mods/a/pack.yaml", "depends: [absent]"),
        ("mods/b/pack.yaml", "depends: [idle]"),
        ("mods/c/pack.yaml", "depends: [old >=2]"),
        ("mods/d/pack.yaml", "depends: [e]"),
        ("mods/e/pack.yaml", "depends: [f]"),
        ("mods/f/pack.yaml", "depends: [e]"),
        ("mods/g/pack.yaml", "shiny: 1\napi: 99"),
        ("mods/h/pack.yaml", "id: i\nverison: 1"),
        ("mods/j/pack.yaml", "depends: [a]"),
    ])
    .pack_set();
    assert_eq!(on(&pack_set), ["old"]);
    for (id, reason) in [
        ("idle", "disabled"),
        ("old", "has the id \"old\" too"),
        ("hall", "the game's own"),
        ("a", "absent, which is missing"),
        ("b", "idle, which is disabled"),
        ("c", "old >=2, but old is 0.0.0"),
        ("d", "e, which can't load"),
        ("f", "e -> f -> e"),
        ("g", "pack.yaml:2: the pack needs api 99"),
        ("i", "pack.yaml:2: unknown key \"verison\"; did you mean \"version\"?"),
        ("j", "a, which can't load"),
    ] {
        assert!(why(&pack_set, id).contains(reason), "{}", why(&pack_set, id));
    }
}

#[test]
fn a_later_folder_replaces_an_earlier_and_counts_once() {
    let disk = Disk::with(&[("mods/a.lua", ""), ("more/a/a.lua", "")]);
    let extra = vec![disk.path("more"), disk.path("mods/../more")];
    let pack_set = discover(&Search { extra, ..disk.search() }, &Config::default()).unwrap();
    assert_eq!(pack(&pack_set, "a").replaces, [Origin::Disk(disk.path("mods/a.lua"))]);
    let missing = Search { extra: vec![disk.path("absent")], ..disk.search() };
    assert!(discover(&missing, &Config::default()).is_err());
}

#[test]
fn naming_packs_brings_what_they_require_and_overrules_the_config() {
    let disk = Disk::with(&[
        ("config.yaml", "packs: {b: off}"),
        ("mods/tower/pack.yaml", "depends: b"),
        ("mods/b.lua", ""),
        ("mods/c.lua", ""),
    ]);
    let only = |id| {
        let only = Some(vec![PackId::parse(id).unwrap()]);
        discover(&Search { only, ..disk.search() }, &disk.config())
    };
    assert_eq!(on(&only("tower").unwrap()), ["b", "tower"]);
    assert!(only("towre").unwrap_err().to_string().contains("did you mean \"tower\""));
}

#[test]
fn settings_take_the_type_of_their_defaults() {
    let chosen = "packs:\n  cvae: off\n  cave:\n    settings: \
                  {Ghosts: '5', hard: yes, word: no, tag: 1.10, size: big, gohsts: 1, t: {a: '2'}}";
    let defaults = "settings: {ghosts: 3, hard: off, word: x, tag: x, size: 1, t: {a: 1, b: 1}}";
    let pack_set =
        Disk::with(&[("config.yaml", chosen), ("mods/cave/pack.yaml", defaults)]).pack_set();
    let expected = "{ghosts: 5, hard: true, word: 'no', tag: '1.10', size: 1, t: {a: 2, b: 1}}";
    assert_eq!(pack(&pack_set, "cave").settings, yaml::read::<Data>(expected).unwrap());
    let keys: Vec<_> = pack_set.warnings.iter().map(|warning| warning.keys.join(".")).collect();
    assert_eq!(keys, ["packs.cave.settings.gohsts", "packs.cave.settings.size", "packs.cvae"]);
}

#[test]
fn any_path_in_or_above_a_pack_names_it() {
    let disk = Disk::with(&[
        ("mods/one.lua", ""),
        ("mods/two/rooms/a.lua", ""),
        ("work/bare/a.lua", ""),
        ("work/cave/a.lua", ""),
        ("work/cave/tests/a_spec.lua", ""),
        ("work/deep/spec/x/y/a_spec.lua", ""),
        ("work/pit/pack.yaml", "id: abyss"),
        ("work/pit/data/a.csv", ""),
    ]);
    let found = |path: &str| {
        let name =
            |t: Target| format!("{}{}", t.id, t.only_spec.map_or("".into(), |s| format!(":{s}")));
        at_path(&disk.path(path)).unwrap().into_iter().map(name).collect::<Vec<_>>().join(" ")
    };
    for (path, expected) in [
        ("", "one two"),
        ("mods", "one two"),
        ("mods/one.lua", "one"),
        ("mods/two/rooms", "two"),
        ("work", "bare cave deep abyss"),
        ("work/bare/.", "bare"),
        ("work/cave/a.lua", "cave"),
        ("work/cave/tests", "cave"),
        ("work/cave/tests/..", "cave"),
        ("work/cave/tests/a_spec.lua", "cave:tests/a_spec.lua"),
        ("work/deep/spec/x/y/a_spec.lua", "deep:spec/x/y/a_spec.lua"),
        ("work/pit/data/a.csv", "abyss"),
    ] {
        assert_eq!(found(path), expected, "{path}");
    }
    assert!(at_path(Path::new("no such path")).is_err());
}

#[test]
fn a_tested_pack_gets_only_what_it_requires_and_siblings_first() {
    let disk = Disk::with(&[
        ("mods/b.lua", ""),
        ("mods/c.lua", ""),
        ("work/b.lua", ""),
        ("work/d.lua", ""),
    ]);
    atomic::write(&disk.path("work/a/pack.yaml"), b"depends: [b, c]").unwrap();
    let pack_set = discover_for(
        &at_path(&disk.path("work/a")).unwrap()[0],
        &[],
        &disk.search(),
        &Config::default(),
    )
    .unwrap();
    assert_eq!((on(&pack_set), pack_set.on.len()), (vec!["b", "c", "a"], 3));
    assert_eq!(pack(&pack_set, "b").origin, Origin::Disk(disk.path("work/b.lua")));
}

#[test]
fn a_file_that_is_read_ahead_holds_the_same_in_its_packs_language() {
    let story = "title: Faro\nlanguage: es\nscenes:\n  - {id: fin, say: Ya., ending: won}\n";
    let disk = Disk::with(&[("mods/faro/a.game.yaml", story), ("mods/faro/b.hall.yaml", "x: [")]);
    let (early, late) = (disk.pack_set(), disk.pack_set());
    let (early, late) = (pack(&early, "faro"), pack(&late, "faro"));
    early.read_ahead();
    for path in ["a.game.yaml", "b.hall.yaml"] {
        let text = late.source(path).unwrap();
        let wanted = late.language().during(|| late.read_content(path, &text));
        assert_eq!(wanted.is_ok(), path == "a.game.yaml");
        assert_eq!(format!("{:?}", early.read_content(path, "")), format!("{wanted:?}"));
    }
    assert!(early.read_content("a.game.yaml", "").is_err(), "it is not kept");
}
