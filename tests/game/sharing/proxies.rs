//! Which proxy a download goes through. Every server and proxy here is a mock on loopback.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};

use super::server::Server;
use super::{greeting, mods};
use crate::sandpit::{Ran, Sandpit};

/// A proxy that tunnels to one server, whatever it is asked for.
struct Proxy {
    url: String,
    heads: Receiver<String>,
}

impl Proxy {
    fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (address, (sender, heads)) = (server.address.clone(), mpsc::channel());
        let tunnel = move |mut client: TcpStream| -> io::Result<u64> {
            let lines = BufReader::new(&client).lines().map_while(Result::ok);
            let _ =
                sender.send(lines.take_while(|it| !it.is_empty()).collect::<Vec<_>>().join("\n"));
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
            let mut server = TcpStream::connect(&address)?;
            let (mut from, mut to) = (client.try_clone()?, server.try_clone()?);
            std::thread::spawn(move || io::copy(&mut from, &mut to));
            io::copy(&mut server, &mut client)
        };
        std::thread::spawn(move || listener.incoming().flatten().for_each(|it| drop(tunnel(it))));
        Self { url, heads }
    }

    /// The head of each request since the last call.
    fn asked(&self) -> Vec<String> {
        self.heads.try_iter().collect()
    }
}

fn install(url: &str, variables: &[(&'static str, &str)]) -> Ran {
    let mut sandpit = Sandpit::new();
    variables.iter().for_each(|(name, value)| sandpit.set_env(name, value));
    mods(&sandpit, &["install", url])
}

#[test]
fn the_proxy_for_the_scheme_comes_first_and_all_proxy_second() {
    let server = Server::start();
    let plain = server.file("/cave.lua", greeting("Drip."));
    let secure = plain.replace("http:", "https:");
    let (right, wrong) = (Proxy::to(&server), Proxy::to(&server));
    let (yes, no, socks) = (&*right.url, &*wrong.url, wrong.url.replace("http", "socks5"));
    for (url, variables) in [
        (&secure, [("ALL_PROXY", &*socks), ("HTTPS_PROXY", yes)]),
        (&secure, [("ALL_PROXY", no), ("https_proxy", yes)]),
        (&secure, [("HTTP_PROXY", no), ("ALL_PROXY", yes)]),
        (&secure, [("HTTPS_PROXY", ""), ("all_proxy", yes)]),
        (&plain, [("HTTPS_PROXY", no), ("HTTP_PROXY", yes)]),
    ] {
        // The mock server has no certificate, so only the plain download gets further.
        install(url, &variables).exits(i32::from(*url == secure));
        assert_eq!((right.asked().len(), wrong.asked().len()), (1, 0), "{variables:?}");
    }
}

#[test]
fn a_proxy_is_given_its_password() {
    let server = Server::start();
    let (proxy, url) = (Proxy::to(&server), server.file("/cave.lua", greeting("Drip.")));
    install(&url, &[("HTTP_PROXY", &proxy.url.replace("//", "//ann:a%40b@"))]).exits(0);
    assert!(proxy.asked()[0].contains("Basic YW5uOmFAYg=="));
}

#[test]
fn a_proxy_that_cannot_be_used_is_not_gone_round() {
    let server = Server::start();
    let url = server.file("/cave.lua", greeting("Drip."));
    install(&url, &[("HTTP_PROXY", "not an address")]).exits(1).complains("HTTP_PROXY");
    // The web server stands in for a SOCKS proxy that is out of order.
    install(&url, &[("ALL_PROXY", &format!("socks5://{}", server.address))]).exits(1);
}

#[test]
fn no_proxy_takes_lists_with_spaces_subdomains_and_networks() {
    let server = Server::start();
    let (proxy, url) = (Proxy::to(&server), server.file("/cave.lua", greeting("Drip.")));
    for (host, exempt, is_direct) in [
        ("localhost", "a.example, localhost", true),
        ("localhost", "host", false),
        ("127.0.0.1", "a.example, 127.0.0.0/8", true),
        ("127.0.0.1", "*", true),
        // Unix reads `127.1` as loopback with no look-up, and it is also a subdomain of `1`.
        #[cfg(unix)]
        ("127.1", "1", true),
    ] {
        let variables = [("HTTP_PROXY", &*proxy.url), ("NO_PROXY", exempt)];
        install(&url.replace("127.0.0.1", host), &variables).exits(0);
        assert_eq!(proxy.asked().is_empty(), is_direct, "{host} and {exempt}");
    }
}

#[test]
fn the_proxy_is_chosen_again_after_a_redirect() {
    let server = Server::start();
    let (proxy, file) = (Proxy::to(&server), server.file("/cave.lua", greeting("Drip.")));
    let url = server.redirect("/a", &file.replace("127.0.0.1", "localhost"));
    for (exempt, tunnelled) in [("127.0.0.1", "localhost"), ("localhost", "127.0.0.1")] {
        install(&url, &[("HTTP_PROXY", &proxy.url), ("NO_PROXY", exempt)]).exits(0);
        let asked = proxy.asked();
        assert!(asked.len() == 1 && asked[0].contains(tunnelled), "{asked:?}");
    }
    let url = server.redirect("/b", &file.replace("http:", "https:"));
    install(&url, &[("HTTPS_PROXY", &proxy.url)]).exits(1);
    assert_eq!(proxy.asked().len(), 1);
}
