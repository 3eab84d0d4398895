//! Where the config is found, and what is said of mistakes in it.

use crate::sandpit::Sandpit;

#[test]
fn init_writes_a_config_that_changes_nothing_and_only_once() {
    let sandpit = Sandpit::new();
    let before = sandpit.run(&["config", "show"], "").exits(0).says("steps: 20").stdout;
    assert!(sandpit.list("home").is_empty());
    sandpit.run(&["config", "init"], "").exits(0);
    assert!(sandpit.read("home/config.yaml").contains('#'));
    assert_eq!(sandpit.run(&["config", "show"], "").stdout, before);
    sandpit.run(&["config", "init"], "").exits(1).complains("already there");
}

#[test]
fn what_is_shown_can_be_used_as_a_config() {
    let sandpit = Sandpit::new();
    sandpit.config("packs: { core: { weight_scale: 2 } }");
    let shown = sandpit.run(&["config", "show"], "").says("settings: {}").stdout;
    assert_eq!(sandpit.config(&shown).run(&["config", "show"], "").exits(0).stdout, shown);
}

#[cfg(target_os = "linux")]
#[test]
fn the_flag_outranks_the_current_folder_which_outranks_the_platform() {
    let mut sandpit = Sandpit::new();
    sandpit.unset_env("SHELBY_HOME");
    sandpit.write("user/.config/shelby/config.yaml", "hall: { steps: 1 }");
    sandpit.run(&["config", "show"], "").says("steps: 1\n");
    sandpit.write("work/shelby.yaml", "hall: { steps: 2 }");
    sandpit.run(&["config", "path"], "").says("shelby.yaml");
    sandpit.write("work/other.yaml", "hall: { steps: 3 }");
    sandpit.run(&["config", "show", "--config", "other.yaml"], "").says("steps: 3\n");
    sandpit.run(&["--config", "absent.yaml"], "").exits(1).complains("absent.yaml");
    sandpit.set_env("SHELBY_HOME", sandpit.path("home"));
    sandpit.run(&["config", "show"], "").says("steps: 20\n");
}

#[test]
fn a_mistake_stops_with_file_line_and_fix() {
    for (config, fix) in [
        ("hall:\n\tsteps: 3", "needs spaces"),
        ("hall:\n  stesp: 3", "did you mean \"steps\""),
        ("display: line\ndisplay: full", "already on line 1"),
        ("# From the future.\nformat: 2", "format 2"),
    ] {
        let ran = Sandpit::new().config(config).run(&["play"], "");
        ran.exits(1).complains("config.yaml:2: ").complains(fix);
    }
}

#[test]
fn what_has_no_effect_is_warned_of_with_its_line() {
    Sandpit::new()
        .config("packs:\n  coer: off\nweights:\n  core:profesor: 1")
        .run(&[], "")
        .exits(0)
        .says("config.yaml:2: there is no pack \"coer\"; did you mean \"core\"?")
        .says("config.yaml:4: ")
        .says("did you mean \"core:professor\"?");
}
