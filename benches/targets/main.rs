//! `cargo bench`: each speed target beside its baseline, measured on the release binary.
//! `cargo bench -- NAME` runs only the groups whose name holds NAME.
//!
//! The baselines are Debian's `bsdgames`, `lua5.4` and `lua-busted`. A missing one is skipped.

mod rig;
mod serving;

use rig::{Rig, in_turns, median, percentile};

/// Prints one row. `measured` is the figure that must not exceed `most`.
fn report(work: &str, figures: String, measured: Option<f64>, most: f64, target: &str) {
    let verdict =
        measured.map_or("no baseline", |measured| if measured <= most { "met" } else { "MISSED" });
    println!("| {work} | {figures} | {target} | {verdict} |");
}

/// Prints a row whose target is a ratio to a baseline.
fn compare(work: &str, name: &str, (ours, theirs): (f64, Option<f64>), most: f64) {
    let figures = match theirs {
        Some(theirs) => format!("{ours:.1} ms; {name} {theirs:.1} ms; {:.2}x", ours / theirs),
        None => format!("{ours:.1} ms; {name} is not installed"),
    };
    report(work, figures, theirs.map(|theirs| ours / theirs), most, &format!("at most {most}x"));
}

fn limit(work: &str, measured: f64, most: f64, unit: &str) {
    report(
        work,
        format!("{measured:.1} {unit}"),
        Some(measured),
        most,
        &format!("under {most} {unit}"),
    );
}

fn encounter(number: usize) -> String {
    format!(
        "register.encounter {{ id = 'e{number}', weight = {}, run = function() ui.say('Hello.') end }}\n",
        1 + number % 7
    )
}

/// Starts, gives a name at the first prompt, and quits from the lobby.
fn start_and_quit(rig: &Rig) -> f64 {
    rig.shelby(&[], "Ada\n3\n")
}

fn start() {
    let rig = Rig::new();
    let program = ["adventure", "/usr/games/adventure"];
    let quit = "no\nquit\nyes\n";
    let installed = program.into_iter().find(|program| rig.run(program, &[], quit).is_some());
    let adventure = || rig.run(installed?, &[], quit);
    let to_the_lobby = in_turns(201, || start_and_quit(&rig), adventure);
    compare("Start, first prompt, quit", "`adventure`", to_the_lobby, 3.0);
    let to_the_hall = in_turns(201, || rig.shelby(&["play", "--name", "Ada"], ""), adventure);
    compare("Start to the first hall prompt", "`adventure`", to_the_hall, 15.0);
    rig.play(&["play"])
        .peak_megabytes()
        .inspect(|peak| limit("Its peak memory", *peak, 20.0, "MB"));
}

fn scripts() {
    for (layout, folder) in [("in one pack", "mods/many"), ("each a pack", "mods")] {
        let [thousand, ten_thousand] = [1_000, 10_000].map(|scripts| {
            let rig = Rig::new();
            (0..scripts)
                .for_each(|n| drop(rig.write(&format!("{folder}/s{n}.lua"), &encounter(n))));
            rig
        });
        let (many, few) =
            in_turns(7, || start_and_quit(&ten_thousand), || Some(start_and_quit(&thousand)));
        limit(&format!("Start with 1,000 more scripts, {layout}"), few.unwrap(), 100.0, "ms");
        compare(&format!("Start with 10,000, {layout}"), "1,000", (many, few), 10.0);
    }
}

fn with_quiz(questions: usize) -> Rig {
    let row = |n: usize| {
        format!("\"What is {n} plus 1, in digits?\",{},{},Count on.\n", n + 1, ["", "0|-1"][n % 2])
    };
    let (rig, rows) = (Rig::new(), String::from_iter((0..questions).map(row)));
    rig.write("mods/sums.quiz.csv", &format!("question,answer,wrong,remark\n{rows}"));
    rig
}

/// A home in which each of so many visitors has made an attempt of ten questions.
fn with_attempts(visitors: usize) -> Rig {
    let rig = with_quiz(10);
    rig.shelby(&["play", "sums", "--name=Ada"], &"1\n".repeat(10));
    let attempt = rig.read("attempts/sums.jsonl");
    for n in 0..visitors {
        let own = attempt.replace("Ada", &format!("Pupil {}", n / 2));
        rig.write(&format!("visitors/{n:032}/attempts/sums.jsonl"), &own);
    }
    rig
}

fn quiz() {
    let ([few, many], without) = ([1_000, 10_000].map(with_quiz), Rig::new());
    let added = median(11, || start_and_quit(&many) - start_and_quit(&without));
    limit("What a quiz of 10,000 questions adds to the start", added, 400.0, "ms");
    let play = |rig: &Rig, questions| {
        rig.shelby(&["play", "sums", "--mods=sums", "--name=Ada"], &"1\n".repeat(questions))
    };
    let times = in_turns(3, || play(&many, 10_000), || Some(play(&few, 1_000)));
    compare("Answer all 10,000, each stored", "1,000", times, 12.0);
    let check = |rig: &Rig| rig.shelby(&["check", "sums"], "");
    compare("Check them", "1,000", in_turns(3, || check(&many), || Some(check(&few))), 12.0);
    let [few, many] = [1_000, 10_000].map(with_attempts);
    let results = |rig: &Rig| rig.shelby(&["results", "sums", "--mods=sums", "--csv"], "");
    let times = in_turns(5, || results(&many), || Some(results(&few)));
    compare("The results of 10,000 attempts", "1,000", times, 12.0);
}

/// A home with a story, and its number of scenes.
type Story = (Rig, usize);
type Measure<'a> = &'a dyn Fn(&Story) -> f64;

/// A chain of scenes. Each fifth has a side scene, and sets a flag that a later one reads.
fn story_of(scenes: usize) -> String {
    let scene = |n: usize| {
        let (next, flag) = (n + 1, n / 5 % 50);
        let (ways, goto) = match n % 5 {
            0 => (
                format!("{{ label: Look, set: f{flag} }}, {{ label: Pass, unset: f{flag} }}"),
                format!("s{next}"),
            ),
            3 => (
                "{ label: Knock }, { label: Wait }".into(),
                format!("[{{ if: f{flag}, to: s{next} }}, s{}]", n + 2),
            ),
            _ => ("{ label: Walk, miles: 1 }, { label: Rest }".into(), format!("s{next}")),
        };
        format!("  - {{ id: s{n}, say: You are $miles miles on., ways: [{ways}], goto: {goto} }}\n")
    };
    let all = String::from_iter((0..scenes).map(scene));
    format!("stats: [{{ id: miles }}]\nscenes:\n{all}  - {{ id: s{scenes}, ending: won }}\n")
}

fn story() {
    let [few, many] = [500, 5_000].map(|scenes| {
        let rig = Rig::new();
        rig.write("mods/long.game.yaml", &story_of(scenes));
        (rig, scenes)
    });
    let load = |(rig, _): &Story| rig.shelby(&["play", "long", "--mods=long", "--name=Ada"], "");
    let check = |(rig, _): &Story| rig.shelby(&["check", "long"], "");
    let save = |(rig, scenes): &Story| {
        let mut game = rig.play(&["play", "long", "--mods=long"]);
        (1..*scenes).for_each(|_| _ = game.send("1"));
        median(9, || game.send("/save end"))
    };
    let works: [(_, Measure); 3] =
        [("Load", &load), ("Check", &check), ("Save at the end of", &save)];
    for (work, measure) in works {
        let times = in_turns(3, || measure(&many), || Some(measure(&few)));
        compare(&format!("{work} a story of 5,000 scenes"), "500", times, 12.0);
    }
}

fn simulate() {
    const GAMES: &str = "100000";
    let rig = Rig::new();
    rig.write("hall.lua", include_str!("hall.lua"));
    let bare = || rig.run("lua5.4", &["hall.lua", GAMES], "");
    let default_packs = || rig.shelby(&["simulate", "--games", "2000", "--jobs", "1"], "");
    let core =
        |jobs| rig.shelby(&["simulate", "--mods", "core", "--games", GAMES, "--jobs", jobs], "");

    let times = in_turns(11, default_packs, || Some(bare()? / 50.0));
    compare("Simulate 2,000 games, default packs", "bare `lua5.4`", times, 200.0);
    let times = in_turns(11, || core("1"), bare);
    compare("Simulate 100,000 games of `core`", "bare `lua5.4`", times, 10.0);
    let (two, one) = in_turns(5, || core("2"), || Some(core("1")));
    let one = one.unwrap();
    report(
        "The same with two jobs",
        format!("{two:.1} ms; {:.2}x as fast", one / two),
        Some(two / one),
        1.0 / 1.6,
        "at least 1.6x",
    );
}

/// Times one very long hall, less a very short one, which leaves only the steps.
fn steps() {
    let [few, many] = [100, 10_000].map(|entries| {
        let rig = Rig::new();
        for file in 0..entries / 100 {
            rig.write(
                &format!("mods/crowd/f{file}.lua"),
                &(100 * file..100 * file + 100).map(encounter).collect::<String>(),
            );
        }
        rig
    });
    let walk = |rig: &Rig| {
        let [short, long] = [1, 900_001].map(|steps| {
            rig.write("config.yaml", &format!("hall: {{ steps: {steps}, time: 1000000 }}"));
            rig.shelby(&["simulate", "--mods", "crowd", "--games", "1", "--json"], "")
        });
        long - short
    };
    let times = in_turns(7, || walk(&many), || Some(walk(&few)));
    compare("900,000 steps among 10,000 entries", "100 entries", times, 2.0);
}

fn specs() {
    let rig = Rig::new();
    rig.write("sums/pack.yaml", "");
    let test = |n| {
        format!(
            "  it('adds {n}', function()\n    assert.are.equal({n} + 1, 1 + {n})\n    assert.are.same({{ {n} }}, {{ {n} }})\n  end)\n"
        )
    };
    for file in 0..10 {
        let tests: String = (0..100).map(test).collect();
        rig.write(
            &format!("sums/tests/f{file}_spec.lua"),
            &format!("describe('sums', function()\n{tests}end)\n"),
        );
    }
    let busted = || rig.run("busted", &["sums/tests"], "");
    let times = in_turns(21, || rig.shelby(&["test", "sums"], ""), busted);
    compare("Test 1,000 specs", "`busted`", times, 0.2);
}

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

fn klotski() {
    let rig = Rig::new();
    let first_hint = |runs, variant: &str| {
        median(runs, || rig.play(&["play", "klotski", "--variant", variant]).send("hint"))
    };
    limit("First Klotski hint, classic", first_hint(21, CLASSIC), 6.0, "ms");
    let levels = (1..=40).map(|level| first_hint(3, &level.to_string()));
    limit("The same, slowest of the 40 levels", percentile(levels.collect(), 1.0), 50.0, "ms");
}

fn minefield() {
    let rig = Rig::new();
    let deal = |seed: u32| {
        rig.play(&["play", "minefield", "--variant", "expert", "--seed", &seed.to_string()])
            .send("8 15")
    };
    limit(
        "No-guess `expert` board, 95th percentile of 200",
        percentile((1..=200).map(deal).collect(), 0.95),
        200.0,
        "ms",
    );
}

fn history() {
    let [short, long] = [1_000, 10_000].map(|moves| {
        let rig = Rig::new();
        let mut game = rig.play(&["play", "klotski", "--variant", CLASSIC]);
        for play in ["i right", "j left", "i left", "j right"].iter().cycle().take(moves) {
            game.send(play);
        }
        let undo = median(101, || (game.send("undo"), game.send("redo")).0);
        [100.0 * undo, median(5, || game.send("/save long")), median(5, || game.send("/load long"))]
    });
    for (index, (work, most)) in
        [("100 undos", 1.5), ("Save", 12.0), ("Load", 12.0)].into_iter().enumerate()
    {
        compare(
            &format!("{work} after 10,000 moves"),
            "after 1,000",
            (long[index], Some(short[index])),
            most,
        );
    }
}

fn terminal() {
    let rig = Rig::new();
    rig.write("config.yaml", "{ audio: off, display: line }");
    rig.write(
        "mods/long.lua",
        "register.stat { id = 'fuel', hall = 'long', start = 900000 }
         register.hall { id = 'long', title = 'Long', rules = 'Walk.', steps = 100000,
           step_cost = { fuel = -1 }, score = function() return 1 end }
         register.board { id = 'count', title = 'Count', rules = 'Count.',
           setup = function() return { n = 0 } end, move = function(state) state.n = state.n + 1 end,
           view = function(state) return { tostring(state.n) } end, outcome = function() end }",
    );
    for (form, game) in [("steps", "long:long"), ("moves of a board", "long:count")] {
        let times = rig.at_a_terminal(&["play", game, "--name", "Ada"], "1", 10_100);
        let [early, late] = [100, 10_000].map(|from| percentile(times[from..][..100].into(), 0.5));
        let work = format!("100 {form} at a terminal, after 10,000");
        compare(&work, "after 100", (100.0 * late, Some(100.0 * early)), 2.0);
    }
}

/// Times the step that wins a hall, which is when its score is added.
fn scores() {
    let now = jiff::Timestamp::now().as_second();
    let [year, decade] = [365, 3_650].map(|days| {
        let rig = Rig::new();
        let score =
            "{ name: Ada, score: 1, date: 2030-01-31, seed: 1, seed_chosen: false, packs: [core] }";
        let top = format!("      - {score}\n").repeat(10);
        let table = |ago: i64| {
            let day =
                jiff::Timestamp::from_second(now - ago * 86_400).unwrap().strftime("%Y-%m-%d");
            format!("    daily-{day}:\n      top:\n{top}      bests: {{ Ada: 1 }}\n")
        };
        let tables: String = (0..days).map(table).collect();
        rig.write("scores.yaml", &format!("format: 1\ngames:\n  one:\n{tables}"));
        rig.write(
            "mods/one.lua",
            "register.hall { id = 'one', title = 'One', rules = 'Walk.', steps = 1,
               score = function() return 2 end, variants = { { id = 'daily', daily = true } } }",
        );
        // Only a player's first attempt ranks, so each has another name.
        let mut players = 0..;
        let mut win = || {
            let name = format!("Player {}", players.next().unwrap());
            rig.play(&["play", "one", "--mods", "one", "--name", &name]).send("move")
        };
        // The first moves a release's daily tables to their months, once.
        win();
        median(7, win)
    });
    compare("Adding a score among 3,650 daily tables", "365", (decade, Some(year)), 2.0);
}

fn main() {
    let groups: [(&str, fn()); 13] = [
        ("start", start),
        ("scripts", scripts),
        ("quiz", quiz),
        ("story", story),
        ("simulate", simulate),
        ("steps", steps),
        ("specs", specs),
        ("klotski", klotski),
        ("minefield", minefield),
        ("history", history),
        ("terminal", terminal),
        ("scores", scores),
        ("serving", serving::serving),
    ];
    // `cargo test --all-targets` runs this too, without `--bench` and without optimising.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    println!("| Work | Measured | Target | |\n|---|---|---|---|");
    for (name, measure) in groups {
        if wanted.is_empty() || wanted.iter().any(|wanted| name.contains(wanted)) {
            measure();
        }
    }
}
