//! `shelby serve`, and the hidden command that it runs for each game.

use std::net::{Ipv4Addr, TcpListener};
use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use serde_json::json;

use super::context::discover;
use super::{Flags, Verdict, open_in_browser, print, print_json, print_lines, warn};
use crate::app::App;
use crate::fronts::server::{self, Capacity, Launcher, Limits, Options};
use crate::model::style::{Color, Span, Style};
use crate::model::text::count;
use crate::store::config;

const MB: f64 = 1024.0 * 1024.0;

/// Let people play in a browser
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby serve --open\n  shelby serve klotski --variant 12\n  shelby serve biology --host 0.0.0.0 --variant test\n  shelby serve --allow-host school.example"
)]
pub struct Serve {
    #[command(flatten)]
    only: Only,
    /// The address to listen on; 0.0.0.0 is every network of this machine
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1")]
    host: String,
    /// 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 7435)]
    port: u16,
    /// Open the page in your browser
    #[arg(long)]
    open: bool,
    /// A name that visitors reach the server by; may be repeated
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// The most games that run at once
    #[arg(long, value_name = "N", default_value_t = 200, help_heading = "Limits")]
    max_games: usize,
    /// Put a game away after this long without a move
    #[arg(long, value_name = "N", default_value_t = 300, help_heading = "Limits")]
    idle_seconds: u64,
    /// Close a connection that has been idle, or slow, for this long
    #[arg(long, value_name = "N", default_value = "30", help_heading = "Limits")]
    connection_seconds: NonZeroU32,
    /// Requests a second from one visitor
    #[arg(long, value_name = "N", default_value = "20", help_heading = "Limits")]
    visitor_rate: NonZeroU32,
    /// Requests a second from all of them
    #[arg(long, value_name = "N", default_value = "1000", help_heading = "Limits")]
    total_rate: NonZeroU32,
    /// Megabytes on disk for one visitor
    #[arg(long, value_name = "N", default_value_t = 10.0, help_heading = "Limits")]
    visitor_mb: f64,
    /// Megabytes on disk for all of them
    #[arg(long, value_name = "N", default_value_t = 1000.0, help_heading = "Limits")]
    total_mb: f64,
}

#[derive(Args)]
struct Only {
    /// Offer only this game, and open on its lobby
    game: Option<String>,
    /// Offer only this level or difficulty of it
    #[arg(long, requires = "game")]
    variant: Option<String>,
}

impl Only {
    fn flags(&self) -> impl Iterator<Item = String> {
        let variant = self.variant.iter().map(|variant| format!("--variant={variant}"));
        variant.chain(self.game.clone())
    }
}

/// Answers the requests of one visitor, or the server's own
#[derive(Args)]
pub struct ServeGame {
    #[command(flatten)]
    only: Only,
    #[arg(long)]
    visitor: Option<String>,
}

impl Serve {
    pub fn run(self, flags: &Flags) -> Verdict {
        flags.refuse_those_for_one_player("serve")?;
        let home = flags.home()?;
        let flags = &super::offer::with_pack_at(flags, self.only.game.as_deref())?;
        let packs = discover(&flags.search(&home), &config::load(&home)?.config)?;
        let listener = TcpListener::bind((self.host.as_str(), self.port)).with_context(|| {
            format!(
                "can't listen on {}, port {}; try another --host or --port",
                self.host, self.port
            )
        })?;
        let mut address = listener.local_addr()?;
        let (addresses, is_private) =
            (server::addresses::for_others(address), address.ip().is_loopback());
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let capacity = Capacity::claim(self.max_games)?;
        if capacity.games < self.max_games {
            warn(format!(
                "the system's limit on open files leaves room for {} at once, not {}; raise its \
                 hard limit (ulimit -Hn) to {}",
                count(capacity.games, "game"),
                self.max_games,
                capacity.files_needed
            ));
        }
        let limits = Limits {
            capacity,
            connection: Duration::from_secs(self.connection_seconds.get().into()),
            idle: Duration::from_secs(self.idle_seconds),
            rate: (self.visitor_rate, self.total_rate),
            disk: ((self.visitor_mb * MB) as u64, (self.total_mb * MB) as u64),
        };
        let launcher = Launcher {
            program: std::env::current_exe()?,
            flags: flags.selecting_packs().chain(self.only.flags()).collect(),
            links: server::links_of(&home)?,
        };
        let names = [self.allow_host, vec![self.host]].concat();
        let options =
            Options { home, packs, launcher, names, addresses: addresses.clone(), limits };
        server::serve(listener, options, |teacher| {
            let url = format!("http://{address}/");
            let teacher = teacher.map(|path| format!("{url}{path}"));
            if flags.json {
                print_json(
                    &json!({ "url": url, "games": capacity.games, "addresses": addresses, "teacher": teacher }),
                );
            } else {
                print(&url);
                if !is_private {
                    invite(flags, &addresses);
                } else if teacher.is_some() {
                    print("Only this computer can open it. For a class, add: --host 0.0.0.0");
                }
                if let Some(teacher) = teacher {
                    print(format!(
                        "\nThe teacher's page has the results, and the QR code to project. Keep its link to yourself:\n{teacher}\n"
                    ));
                }
                print("Ctrl-C stops the server. Every game is saved as it goes.");
            }
            if self.open {
                open_in_browser(&url);
            }
        })?;
        Ok(true)
    }
}

/// Prints where others can play, with a QR code of the likeliest address.
fn invite(flags: &Flags, addresses: &[String]) {
    let Some(first) = addresses.first() else {
        return print("This computer is on no network yet. Join one, and start the server again.");
    };
    print(format!("Others on the same network can play at:\n  {}", addresses.join("\n  ")));
    // The colours are given, so that the code is the right way round on a light terminal too.
    let style = Style { bg: Some(Color::Rgb(0, 0, 0)), ..Style::fg(Color::Rgb(255, 255, 255)) };
    let code = server::addresses::qr_in_blocks(first).filter(|_| !flags.spoken).unwrap_or_default();
    print_lines(flags, &Vec::from_iter(code.lines().map(|row| vec![Span::new(row, style)])));
}

impl ServeGame {
    pub fn run(self, flags: &Flags) -> Verdict {
        let Only { game, variant } = &self.only;
        let flags = &super::offer::with_pack_at(flags, game.as_deref())?;
        let (context, offer) = super::offer::offer(flags, game.as_deref(), variant.as_deref())?;
        if self.visitor.is_none() {
            context.warn_of_problems();
        }
        let home = self.visitor.map_or(context.home.clone(), |it| context.home.of_visitor(&it));
        let app = App::for_visitor(context.engine, home, context.search, offer);
        server::answer_requests(app.with_links(server::links_of_parent()), &context.home)
            .map(|()| true)
    }
}
