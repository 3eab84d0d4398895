//! The command line: a file for each subcommand, which parses, calls and prints.

mod check;
mod config;
mod context;
mod download;
mod export;
mod man_pages;
mod map;
mod mods;
mod mods_install;
mod mods_language;
mod mods_pack;
mod offer;
mod output;
mod play;
mod profile;
mod replay;
mod results;
mod saves;
mod scores;
mod sentinel;
#[cfg_attr(not(feature = "serve"), path = "serve_left_out.rs")]
mod serve;
mod simulate;
#[cfg(feature = "serve")]
mod studio;
mod test;
mod try_entry;
mod watch;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ColorChoice, CommandFactory, Parser, Subcommand};

#[cfg(not(feature = "serve"))]
use self::serve::Studio;
#[cfg(feature = "serve")]
use self::studio::Studio;
use crate::model::fault::WrongCall;
use crate::model::id::PackId;
use crate::model::name::Name;
use crate::model::text::clean;
use crate::store::home::Home;

const EXAMPLES: &str = "\
Examples:
  shelby                      walk the hall
  shelby play --seed 7        start at once, with a game that can be repeated
  shelby serve --open         play in a browser
  shelby export my_game       write a game as one file for a browser
  shelby studio --open        write one in a browser
  shelby mods list            see which packs are on
  shelby mods new my_pack     start writing one
  shelby --dev                edit it while you play
  shelby test                 run the specs of your packs";

/// A terminal game that anyone can mod in Lua.
#[derive(Parser)]
#[command(name = "shelby", version, after_help = EXAMPLES, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Options for every command")]
struct Flags {
    /// Play under this name instead of being asked
    #[arg(long, global = true)]
    name: Option<Name>,
    /// Repeat a game exactly
    #[arg(long, global = true)]
    seed: Option<u64>,
    /// Use only these packs, with their dependencies
    #[arg(long, global = true, value_name = "A,B", value_delimiter = ',', value_parser = pack_named)]
    mods: Option<Vec<PackId>>,
    /// Look for packs here too; may be repeated
    #[arg(long, global = true, value_name = "DIR")]
    mods_dir: Vec<PathBuf>,
    /// The pack whose path was given as a GAME, if one was.
    #[arg(skip)]
    single: Vec<PathBuf>,
    /// Read this config file
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// Never open a board full screen
    #[arg(long, global = true)]
    plain: bool,
    /// Words in place of pictures and colour, for a screen reader
    #[arg(long, global = true)]
    spoken: bool,
    /// No music and no effects
    #[arg(long, global = true)]
    mute: bool,
    /// Write the game down, for `shelby replay`
    #[arg(long, global = true, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play edits to packs as they are saved; adds /lua, /reload and tracebacks. Unranked
    #[arg(long, global = true)]
    dev: bool,
    /// Print JSON for another program to read
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Load(play::Load),
    Saves(saves::Saves),
    Scores(scores::Scores),
    Results(results::Results),
    Profile(profile::Profile),
    Replay(replay::Replay),
    Mods(mods::Mods),
    Config(config::Config),
    Test(test::Test),
    Check(check::Check),
    Try(Box<try_entry::Try>),
    Simulate(simulate::Simulate),
    Map(map::Map),
    Export(export::Export),
    Serve(serve::Serve),
    Studio(Studio),
    #[command(hide = true)]
    ServeGame(serve::ServeGame),
    /// Print a completion script for your shell
    #[command(
        after_help = "Example:\n  shelby completions bash > ~/.local/share/bash-completion/completions/shelby"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
    ManPages(man_pages::ManPages),
}

/// Whether the tests, the check or the operation succeeded.
type Verdict = anyhow::Result<bool>;

/// Prints a line. With nobody reading, the command still finishes and gives its exit code.
fn print(line: impl AsRef<str>) {
    let _ = writeln!(io::stdout(), "{}", clean(line.as_ref()));
}

fn print_lines(flags: &Flags, lines: &[crate::model::style::Line]) {
    let paint = flags.paint();
    let text: String = lines.iter().map(|line| paint.line(line) + "\n").collect();
    let _ = io::stdout().write_all(text.as_bytes());
}

fn print_json(value: &serde_json::Value) {
    let _ = crate::fronts::json::write(value);
}

/// Prints a command's result: as JSON with `--json`, and otherwise in words.
fn report(flags: &Flags, json: serde_json::Value, words: impl AsRef<str>) {
    if flags.json { print_json(&json) } else { print(words) }
}

/// A failure is only a warning, since the address has been printed too.
#[cfg(feature = "serve")]
fn open_in_browser(url: &str) {
    if open::that_detached(url).is_err() {
        warn("no browser could be opened; open the address above in yours");
    }
}

fn warn(text: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "warning: {}", clean(text.as_ref()));
}

fn complain(error: &anyhow::Error) {
    let _ = writeln!(io::stderr(), "error: {}", clean(&format!("{error:#}")));
}

/// Prints the help, or what is wrong with the arguments, in the colours that they ask for.
fn explain(error: clap::Error) -> ! {
    // `--help` stops the parser before it has read `--color`, so that is looked for by hand.
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let parts: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let wanted =
        parts.windows(2).rfind(|pair| pair[0] == "--color").and_then(|pair| pair[1].parse().ok());
    let colored = wanted.and_then(|choice| Cli::command().color(choice).try_get_matches().err());
    colored.unwrap_or(error).exit()
}

pub fn run() -> ExitCode {
    let Cli { command, flags } = Cli::try_parse().unwrap_or_else(|error| explain(error));
    crate::fronts::terminal::paint::enable_escape_codes();
    crate::fronts::terminal::signals::survive_file_limit();
    sentinel::start();
    // A pack that brings down one of the modder's tools is not marked as stopped.
    let is_tool = matches!(
        command,
        Some(
            Command::Test(_)
                | Command::Check(_)
                | Command::Try(_)
                | Command::Simulate(_)
                | Command::Map(_)
                | Command::Export(_)
        )
    ) || matches!(&command, Some(Command::Mods(mods)) if mods.tries_packs());
    // Nor is one in a visitor's game, since the mark would switch it off for everybody.
    let is_served = matches!(command, Some(Command::Serve(_) | Command::ServeGame(_)));
    if !is_tool
        && !is_served
        && let Ok(home) = flags.home()
    {
        sentinel::mark_in(home);
    }
    let verdict = match command {
        None => play::welcome(&flags),
        Some(Command::Play(command)) => command.run(&flags),
        Some(Command::Load(command)) => command.run(&flags),
        Some(Command::Saves(command)) => command.run(&flags),
        Some(Command::Scores(command)) => command.run(&flags),
        Some(Command::Results(command)) => command.run(&flags),
        Some(Command::Profile(command)) => command.run(&flags),
        Some(Command::Replay(command)) => command.run(&flags),
        Some(Command::Mods(command)) => command.run(&flags),
        Some(Command::Config(command)) => command.run(&flags),
        Some(Command::Test(command)) => command.run(&flags),
        Some(Command::Check(command)) => command.run(&flags),
        Some(Command::Try(command)) => command.run(&flags),
        Some(Command::Simulate(command)) => command.run(&flags),
        Some(Command::Map(command)) => command.run(&flags),
        Some(Command::Export(command)) => command.run(&flags),
        Some(Command::Serve(command)) => command.run(&flags),
        Some(Command::Studio(command)) => command.run(&flags),
        Some(Command::ServeGame(command)) => command.run(&flags),
        Some(Command::ManPages(command)) => command.run(&flags),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "shelby", &mut script);
            let _ = io::stdout().write_all(&script);
            Ok(true)
        }
    };
    match verdict {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            complain(&error);
            let is_passed_over = |home: Home| home.passes_over_local_mods();
            if ["there is no game", "there is no pack", "there is no entry", "no variant"]
                .iter()
                .any(|it| error.to_string().contains(it))
                && flags.home().is_ok_and(is_passed_over)
            {
                warn(
                    "the folder \"mods\" here is not read while SHELBY_HOME is set; add --mods-dir mods",
                );
            }
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}

/// A pack's id, or the name of its file, as "Year 9 test" is that of `year_9_test`.
fn pack_named(name: &str) -> Result<PackId, String> {
    let has_spaces = name.trim().contains(' ');
    PackId::parse(name).or_else(|why| has_spaces.then(|| crate::packs::id_from(name)).ok_or(why))
}
