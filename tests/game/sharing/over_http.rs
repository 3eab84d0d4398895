//! Installing and updating from a URL.

use std::io::Write;

use flate2::write::GzEncoder;

use super::server::Server;
use super::{greeting, mods, play, refused, release, with_cave, zip};
use crate::sandpit::Sandpit;

#[test]
fn an_update_follows_the_address_that_was_given_and_not_where_it_once_led() {
    let (sandpit, server) = (Sandpit::new(), Server::start());
    server.file("/1", release("cave", "1.0.0", ""));
    server.file("/2", release("cave", "2.0.0", ""));
    let latest = server.redirect("/latest", "/1");
    mods(&sandpit, &["install", &latest]).exits(0).says("Installed cave 1.0.0");
    server.redirect("/latest", "/2");
    mods(&sandpit, &["update"]).exits(0).says("Updated cave from 1.0.0 to 2.0.0");
    play(&sandpit, "cave").says("This is cave 2.0.0.");
    server.redirect("/latest", "/gone");
    refused(&sandpit, &["update", "cave"], "404");
}

#[test]
fn a_download_is_named_by_the_server_its_address_or_its_top_folder() {
    let (server, script) = (Server::start(), greeting("Drip."));
    let attachment = |name| format!("200 OK\r\nContent-Disposition: attachment; {name}");
    for url in [
        server.file("/my%20cave.lua", &script).replace("%20", " ") + "#top",
        server.file("/my_cave.lua?raw=1", &script),
        server.redirect("/short", "/my%20cave.lua"),
        server.raw("/get?1", &attachment("filename=\"My Cave.lua\""), &script),
        server.raw("/get?2", &attachment("filename*=UTF-8''My%20Cave.lua"), &script),
        server.raw("/get?3", &attachment("FileName = \"My Cave.lua\""), &script),
        server.raw("/get?4", &attachment("filename=\"My;Cave.lua\"; size=9"), &script),
        server.raw(
            "/get?5",
            &attachment("note=\"a; filename=b.lua\"; filename=my_cave.lua"),
            &script,
        ),
        server.raw(
            "/get?6",
            &attachment("filename=a.lua; FILENAME*=utf-8'en'My%20Cave.lua"),
            &script,
        ),
        server.raw("/x/my_cave.lua", &attachment("filename=../../out.lua"), &script),
        server.file("/heads/main.zip", zip(&[("my_cave-main/init.lua", &script)])),
        server.file("/", zip(&[("my_cave/init.lua", &script)])),
    ] {
        let sandpit = Sandpit::new();
        mods(&sandpit, &["install", &url]).exits(0).says("Installed my_cave ");
        play(&sandpit, "my_cave").says("Drip.");
    }
}

#[test]
fn a_gzipped_reply_is_unpacked_within_the_limit() {
    let gzip = |bytes: &[u8]| {
        let mut encoder = GzEncoder::new(Vec::new(), Default::default());
        encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
    };
    let (sandpit, server) = (Sandpit::new(), Server::start());
    let serve = |path, body: &[u8]| server.raw(path, "200 OK\r\nContent-Encoding: gzip", body);
    let script = gzip(greeting("Drip.").as_bytes());
    for url in [serve("/cave.lua", &script), serve("/a.zip", &gzip(&release("pit", "1.0.0", "")))] {
        mods(&sandpit, &["install", &url]).exits(0);
    }
    play(&sandpit, "cave,pit").says("Drip.").says("This is pit");
    refused(&sandpit, &["install", &serve("/b.lua", &script[..script.len() - 4])], "cut short");
    let bomb = gzip(&vec![b' '; 1 << 20]).repeat(33);
    refused(&sandpit, &["install", &serve("/c.lua", &bomb)], "past the limit of 32 MB");
}

#[test]
fn a_bad_download_is_refused_and_changes_nothing() {
    let (sandpit, server, zip) = (with_cave(), Server::start(), release("cave", "2.0.0", ""));
    let page = "\n<!DOCTYPE html><title>Sign in</title>";
    for (url, why) in [
        (server.raw("/a.lua", "200 OK\r\nContent-Length: 99", "-- a start"), "was cut short"),
        (
            server.raw("/b.lua", "200 OK\r\nTransfer-Encoding: chunked", "2\r\n--\r\n"),
            "was cut short",
        ),
        (server.raw("/c.zip", "200 OK", &zip[..100]), "damaged or cut short"),
        (server.endless("/d.zip"), "past the limit of 32 MB"),
        (
            server.raw("/e.zip", "200 OK\r\nContent-Length: 99999999999", ""),
            "past the limit of 32 MB",
        ),
        (server.file("/f.zip", page), "a web page"),
        (server.file("/blob/g.lua", page), "a web page"),
        (server.file("/h.lua", ""), "empty"),
        (server.redirect("/i.zip", "/i.zip"), "redirects without end"),
        (server.raw("/j.zip", "500 Oops", &zip), "answered 500"),
        (server.raw("/k.lua", "206 Partial Content", "-- a part"), "answered 206"),
        (format!("https://{}/c.zip", server.address), "can't be trusted"),
    ] {
        refused(&sandpit, &["install", &url], why);
    }
}

#[test]
fn another_scheme_is_a_wrong_call_and_a_password_is_not_repeated() {
    let (sandpit, server) = (Sandpit::new(), Server::start());
    let at = &server.address;
    mods(&sandpit, &["install", &format!("ftp://{at}/a.zip")]).exits(2).complains("https://");
    let url = format!("http://ann:sesame@{at}/a.zip");
    refused(&sandpit, &["install", &url], "404").never_says("sesame");
}
