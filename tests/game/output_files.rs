//! A command that is told to write a file destroys none of the user's own.

use crate::sandpit::Sandpit;

#[test]
fn only_an_empty_file_or_the_commands_own_is_replaced() {
    let story = "title: T\nscenes: [{ id: a, goto: b }, { id: b, title: B, ending: won }]";
    for (command, file) in [
        ("results bio --output", "out.csv"),
        ("map tale --output", "out.svg"),
        ("map tale --output", "out.dot"),
        ("mods pack tale --output", "out.zip"),
        ("play tale --name Ann --record", "out.yaml"),
    ] {
        let (sandpit, path) = (Sandpit::new(), format!("work/{file}"));
        sandpit.write("home/mods/tale.game.yaml", story).write("home/mods/bio.quiz.csv", "Q?,a");
        let run = || sandpit.run(&Vec::from_iter(command.split(' ').chain([file])), "");

        sandpit.write(&path, "my own work");
        run().exits(1).complains(&format!("{file} is there already"));
        assert_eq!(sandpit.read(&path), "my own work");

        sandpit.write(&path, "");
        run().exits(0);
        assert!(sandpit.path(&path).metadata().unwrap().len() > 0, "{command}");
        sandpit.write("home/mods/tale.game.yaml", story.replace("title: B", "title: Bee"));
        run().exits(0);
    }
}

#[test]
fn marks_that_differ_are_kept_since_they_may_have_been_corrected() {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/bio.quiz.csv", "Q?,a");
    let write = || sandpit.run(&["results", "bio", "--output=marks.csv"], "");
    write().exits(0);
    sandpit.run(&["play", "bio", "--name=Ann"], "a\n").exits(0);
    write().exits(1).complains("marks.csv is there already");
    assert!(!sandpit.read("work/marks.csv").contains("Ann"));
}
