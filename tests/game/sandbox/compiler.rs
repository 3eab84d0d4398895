//! Sources made to swamp the compiler, which nothing can interrupt.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::trial::{assert_has, assert_small, faults, install, seeds, start};

const TOO_DEEP: &str = "parts within parts";
const SOURCE_BYTES: usize = 512 * 1024;

/// The faults of loading `source`, which must leave the game running and small.
#[track_caller]
fn load(source: &str) -> String {
    let game = start(&install(&[("p", source)]), "hall");
    assert_small(&game);
    faults(&game.turn)
}

/// Chains of `link`, each after a bracket that holds the last.
fn nested(open: &str, close: &str, link: &str, count: usize) -> String {
    format!("local x = {}a{}", open.repeat(count), (link.repeat(count) + close).repeat(count))
}

fn folding(header: &str, text: usize, copies: usize) -> String {
    format!("{header}\nlocal a = '{}' b = `{}`", "%".repeat(text), "{a}".repeat(copies))
}

#[test]
fn chains_that_multiply_are_refused_whatever_nests_them() {
    for (open, close, link) in [
        ("(", ")", ".a"),
        ("{", "}", "+a"),
        ("f(", ")", "''"),
        ("a[", "]", "()"),
        ("`{", "}`", " or a"),
        ("function() return ", " end", "+a"),
        ("(", ") :: T<a, b>", "*a"),
    ] {
        assert_has(&load(&nested(open, close, link, 200)), TOO_DEEP);
    }
    assert_has(&load(&nested("(", ")", ".a", 450)), "p/init.lua:1");
}

#[test]
fn a_source_that_is_too_much_in_another_way_is_refused() {
    assert_has(&load(&"-- padding\n".repeat(60_000)), "limit of 512 KB");
    assert_has(&load(&format!("return {}1", "(".repeat(200_000))), "recursion depth");
    assert_has(&load(&format!("return y{}", "+y".repeat(2_000))), "recursion depth");
    assert_has(
        &load(&format!("return {{ {} }}", "function()end,".repeat(30_000))),
        "limit of 5000 functions",
    );
}

#[test]
fn no_comment_or_attribute_makes_the_compiler_fold_texts() {
    for header in
        ["", "--!optimize 1", "--!native", "@native function f() end", "@[native] function f() end"]
    {
        assert_has(&load(&folding(header, 24_000, 8_000)), "registers");
        // Each of these joins is just within what Luau will fold.
        let joins: String = (0..45_000).map(|n| format!("a..'{n}',")).collect();
        let source = format!(
            "{header}\nlocal a = '{}' return function() return {{ {joins} }} end",
            "x".repeat(4_000)
        );
        assert_eq!(load(&source), "");
    }
}

#[test]
fn long_honest_sources_and_luaus_own_syntax_still_load() {
    let rows = "{ name = 'a' .. 'b', run = rows, cost = -1 + 2 * 3 },\n".repeat(8_000);
    let statements = "if x then x = x + 1 else x = math.max(1, 2) end\n".repeat(8_000);
    let words = format!("local s = '{}'", "function ".repeat(6_000));
    let luau = "--!strict\n@native local function f(n: number): string return `{n} @native --!{ ({ n })[1] }` end
                assert(f(1) == '1 @native --!1' and '--!native' == '--' .. '!native')";
    for source in [&format!("local rows = {{ {rows} }}"), &statements, &words, luau] {
        assert_eq!(load(source), "");
    }
}

#[test]
fn pairs_keeps_the_released_order_in_a_file_that_is_long_or_interpolates() {
    let walk = "local keys = '' local t = {} t.apple = 1 t.pear = 2 t.fig = 3
                if never then t.kiwi = 4 t.lime = 5 t.plum = 6 t.date = 7 end
                for key in pairs(t) do keys = keys .. key end
                assert(keys == 'figapplepear', keys)";
    let long = "if x then x = x .. 'y' end\n".repeat(5_000);
    for other in ["", "assert(`{nil} {1}{`{false}`}` == 'nil 1false')", &long] {
        assert_eq!(load(&format!("{other}\n{walk}")), "");
    }
}

#[test]
fn a_long_constant_that_is_used_often_does_not_keep_the_compiler_busy() {
    let (text, uses) = ("x".repeat(250_000), "a,".repeat(120_000));
    assert_eq!(load(&format!("local a = '{text}' return function() return {{ {uses} }} end")), "");
}

struct Writer(Xoshiro256PlusPlus);

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    /// From 1 to `most`, and as likely in the tens as in the hundreds.
    fn count(&mut self, most: usize) -> usize {
        (most as f64).powf(self.0.random_range(0.0..=1.0)) as usize
    }

    fn chain(&mut self) -> String {
        let links = [
            ".a", "[1]", "()", ":m()", "''", "{}", "+a", "..a", "..k", "^2", " and a", " or k",
            "==a", "<a",
        ];
        self.pick(&links).repeat(self.count(900) - 1)
    }

    fn type_name(&mut self) -> String {
        let (open, close) = self.pick(&[
            ("{", "}"),
            ("T<a,", ">"),
            ("(", ")->a"),
            ("typeof(a::", ")"),
            ("(", ")?"),
        ]);
        let (depth, union) =
            (self.count(300), self.pick(&["|a", "&a"]).repeat(self.count(300) - 1));
        open.repeat(depth) + "a" + &(union + close).repeat(depth)
    }

    fn expression(&mut self) -> String {
        let nests = [
            ("(", ")"),
            ("({", "})"),
            ("f(", ")"),
            ("a[", "]"),
            ("(`{ ", " }{k}`)"),
            ("(-", ")"),
            ("(not ", ")"),
            ("(function() return ", " end)"),
            ("(@native function() return ", " end)()"),
            ("(if a then ", " else k)"),
            ("(if a then k else ", ")"),
            ("((", ")::T<a,b>)"),
        ];
        let ((open, close), chain, depth) = (self.pick(&nests), self.chain(), self.count(450));
        let core = match self.0.random_range(0..4) {
            0 => format!("(`{}`)", "{k}".repeat(self.count(20_000))),
            1 => format!("(a::{})", self.type_name()),
            _ => "k".into(),
        };
        open.repeat(depth) + &core + &(chain + close).repeat(depth)
    }

    fn statement(&mut self) -> String {
        let blocks = [
            ("do ", " end"),
            ("if a then ", " end"),
            ("for i = 1, 3 do ", " end"),
            ("while a do ", " end"),
            ("repeat ", " until k"),
            ("local function g() ", " end g() g()"),
            ("do local k = k .. k ", " end"),
            ("do local k = `{k}{k}` ", " end"),
            ("if a then a() elseif k then ", " else a() end"),
        ];
        let ((open, close), depth) = (self.pick(&blocks), self.count(300) - 1);
        let core = match self.0.random_range(0..5) {
            0 => format!("do type U = {} end", self.type_name()),
            1 => format!(
                "a = {{ {} }}",
                (0..self.count(40_000)).map(|n| format!("k{n}=k..{n},")).collect::<String>()
            ),
            _ => format!("a = {}", self.expression()),
        };
        open.repeat(depth) + &core + &close.repeat(depth) + ";\n"
    }

    fn source(&mut self) -> String {
        let header =
            self.pick(&["", "", "--!optimize 2\n", "--!native\n", "@[native] function h() end\n"]);
        let constant = self.pick(&["x", "%"]).repeat(self.count(50_000));
        // The function is never called: what is tried is compiling it.
        let mut source = format!("{header}local k = '{constant}' return function()\n");
        let size = self.pick(&[48 * 1024, SOURCE_BYTES]) - " end".len();
        for _ in 0..self.count(8) {
            let statement = self.statement();
            let fitting = size.saturating_sub(source.len()) / statement.len();
            source += &statement.repeat(fitting.min(self.count(100_000)));
        }
        source + " end"
    }
}

#[test]
fn no_shape_of_source_crashes_hangs_or_swells_the_game() {
    let mut loaded = 0;
    for seed in seeds(40) {
        println!("seed {seed}");
        loaded +=
            usize::from(load(&Writer(Xoshiro256PlusPlus::seed_from_u64(seed)).source()).is_empty());
    }
    println!("{loaded} loaded");
    assert!(loaded > 0 && loaded < seeds(40).count(), "the sources should be of both kinds");
}

#[test]
fn specs_and_bots_are_held_to_the_same() {
    let (pit, deep) = (install(&[("p", "")]), nested("(", ")", ".a", 450));
    pit.write("home/mods/p/tests/a_spec.lua", &deep).write("work/bot.lua", &deep);
    pit.run(&["test"], "").exits(1).says(TOO_DEEP);
    pit.run(&["simulate", "--bot=bot.lua", "--games=1"], "").exits(1).complains(TOO_DEEP);
}
