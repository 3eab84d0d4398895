//! Configs as people write them, and edits that keep them so.

use std::fs;

use super::*;
use crate::model::id::PackId;

fn with_file<T>(text: &str, then: impl FnOnce(&Home) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::write(home.config(), text).unwrap();
    then(&home)
}

fn config(text: &str) -> Config {
    with_file(text, |home| load(home).unwrap().config)
}

fn edited(text: &str, edit: impl FnOnce(&Home) -> Result<()>) -> Result<String> {
    with_file(text, |home| edit(home).map(|()| fs::read_to_string(home.config()).unwrap()))
}

fn disable(home: &Home) -> Result<()> {
    set_pack_enabled(home, &PackId::parse("cave").unwrap(), false)
}

#[test]
fn a_loosely_written_config_equals_a_clean_one() {
    let loose = "\u{feff}shared: &half {Weight-Scale: '0.5'}\r\nPacks:\r\n  Cave: Off\r\n  \
                 b: {<<: *half}\r\nHALL: {steps: \"5\", time: 9}\r\nText Speed: SLOW\r\naudio:\r\n";
    let clean = "packs: {cave: false, b: {weight_scale: 0.5}}\n\
                 hall: {steps: 5, time: [9, 9]}\ntext_speed: slow";
    assert_eq!(config(loose), config(clean));
}

#[test]
fn a_mistake_gives_its_line_and_the_fix() {
    for (text, expected) in [
        ("hall:\n  stesp: 3", ":2: unknown key \"stesp\"; did you mean \"steps\"?"),
        ("packs:\n  a: on\n  A: off", ":3: \"A\" is already on line 2"),
        ("hall:\n  time: [9, 3]", ":2: a range goes from low to high: write [3, 9]"),
        ("hall:\n  money: 0", ":2: expected a whole number from 1 to"),
        ("weights:\n  core:x: -1", ":2: a weight can't be negative"),
        ("weights:\n  x: 1", ":2: \"x\" needs its pack in front"),
        ("display: ful", "did you mean \"full\"?"),
        ("new: 1\nformat: 2", ":2: this config is in format 2"),
    ] {
        let error = with_file(text, |home| load(home).unwrap_err().to_string());
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_key_can_be_located() {
    let loaded = with_file("\nWeights:\n  a:b: 1\n  Core:x: 2", |home| load(home).unwrap());
    assert!(loaded.locate(&["weights", "core:x"]).ends_with("config.yaml:4"));
    assert!(loaded.locate(&["weights", "core:y"]).ends_with("config.yaml:2"));
}

#[test]
fn what_is_shown_loads_back() {
    let original = config(
        "packs: {no: off, '7': {settings: {a: yes, b: 1.10, c: ['no', {1: \"\\e\"}], d: 5}}}\n\
         weights: {core:x: 0.25}",
    );
    assert_eq!(config(&show(&original)), original);
    assert_eq!(config(&show(&Config::default())), Config::default());
}

#[test]
fn the_template_changes_nothing_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(&folder.path().join("new"));
    assert_eq!(load(&home).unwrap().config, Config::default());
    assert!(!folder.path().join("new").exists());
    init(&home).unwrap();
    assert_eq!(load(&home).unwrap().config, Config::default());
    assert!(init(&home).is_err());
}

#[test]
fn an_edit_keeps_the_rest_of_the_file() {
    for (before, after) in [
        ("", "packs:\n  cave: false\n"),
        ("# hi", "# hi\npacks:\n  cave: false\n"),
        ("---\ndisplay: line\n...\n", "---\ndisplay: line\npacks:\n  cave: false\n...\n"),
        ("Packs: # a\r\n  CAVE: 'yes' # b\r\n", "Packs: # a\r\n  CAVE: false # b\r\n"),
        ("packs: # a\n  # b\nhall:\n", "packs: # a\n  cave: false\n  # b\nhall:\n"),
        ("packs:\n    # é\n    a: on\n", "packs:\n    # é\n    a: on\n    cave: false\n"),
        ("packs:\n  cave:\n  a: on\n", "packs:\n  cave: false\n  a: on\n"),
        ("packs: {}\n", "packs: {cave: false}\n"),
        ("packs: []\n", "packs:\n  cave: false\n"),
        ("packs: { a: on }\n", "packs: { a: on, cave: false }\n"),
        ("{\"packs\": {\"cave\": true}}\n", "{\"packs\": {\"cave\": false}}\n"),
        (
            "packs:\n  cave: {Enabled: on, weight_scale: 2}\n",
            "packs:\n  cave: {Enabled: false, weight_scale: 2}\n",
        ),
        (
            "packs:\n  cave:\n    weight_scale: 2\n",
            "packs:\n  cave:\n    weight_scale: 2\n    enabled: false\n",
        ),
        (
            "packs:\n  a: &a {weight_scale: 2}\n  cave: *a\n",
            "packs:\n  a: &a {weight_scale: 2}\n  cave: {weight_scale: 2, enabled: false}\n",
        ),
    ] {
        assert_eq!(edited(before, disable).unwrap(), after);
    }
}

#[test]
fn any_id_can_be_disabled_in_any_style_of_file() {
    for id in ["7", "0", "no", "null", "v1.2", "a-b", "é"].map(|id| PackId::parse(id).unwrap()) {
        for before in ["", "{}", "packs:", "packs: []", "{packs: }", "packs: {a: on}", TEMPLATE] {
            let after = edited(before, |home| set_pack_enabled(home, &id, false));
            let after = after.unwrap_or_else(|why| panic!("{id} in {before:?}: {why}"));
            assert!(!config(&after).packs[&id].enabled, "{after}");
        }
    }
}

#[test]
fn a_volume_is_set_by_itself() {
    let music = |home: &Home| set(home, &["audio", "music"], "40");
    assert_eq!(edited("audio: {music: 1} # a\n", music).unwrap(), "audio: {music: 40} # a\n");
    assert_eq!(edited("audio: off\n", music).unwrap(), "audio: { music: 40, effects: 0 }\n");
}

#[test]
fn an_edit_that_would_do_harm_is_refused() {
    assert!(edited("packs:\n  cave: &on true\n  b: *on\n", disable).is_err());
    assert!(edited("packs: [a, b]\n", disable).is_err());
    assert!(edited("format: 2\n", disable).is_err());
    assert!(edited("", |home| set(home, &["audio", "music"], "400")).is_err());
}
