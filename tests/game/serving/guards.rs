//! Who may ask, and which files are served.

use ureq::http::Response;

use super::Server;
use crate::sandpit::Sandpit;

#[test]
fn only_an_address_localhost_or_an_allowed_name_is_answered() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &["--allow-host", "school.example"]);
    for (host, status) in [
        ("localhost:80", 200),
        ("192.0.2.7:7435", 200),
        ("[::1]:7435", 200),
        ("School.Example", 200),
        ("other.example", 403),
        ("localhost.other.example", 403),
        ("127.0.0.1.other.example", 403),
    ] {
        assert_eq!(server.fetch("", &[("host", host)], None).status(), status, "{host}");
    }
}

#[test]
fn a_post_must_come_from_the_page_itself() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let cookie = server.visit("Ann", "hall").cookie;
    let status = |headers: &[(&str, &str)]| {
        server.fetch("api/ask", headers, Some(r#"{"ask":"games"}"#)).status()
    };
    assert_eq!(status(&[("cookie", &cookie), ("origin", &server.url)]), 200);
    for origin in ["http://other.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(status(&[("cookie", &cookie), ("origin", origin)]), 403, "{origin}");
    }
    assert_eq!(status(&[("cookie", &cookie)]), 403);
    assert_eq!(status(&[("origin", &server.url)]), 403);
    assert_eq!(status(&[("cookie", "shelby=../../etc"), ("origin", &server.url)]), 403);
    assert_eq!(server.get("api/ask").status(), 405);
}

#[test]
fn a_proxy_may_add_drop_or_change_the_port_but_a_page_on_another_port_is_refused() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &["--allow-host", "school.example"]);
    for (host, origin, site, status) in [
        ("school.example:443", "https://school.example", "", 200),
        ("school.example:80", "http://school.example", "", 200),
        ("school.example:8443", "https://school.example:8443", "", 200),
        ("school.example", "https://school.example:8443", "same-origin", 200),
        ("school.example:443", "https://school.example:8443", "same-origin", 200),
        ("school.example", "https://school.example:8443", "same-site", 403),
        ("school.example", "http://school.example:8080", "", 403),
        ("school.example:443", "http://school.example", "", 403),
        ("localhost", "https://other.example", "same-origin", 403),
    ] {
        let headers = [("host", host), ("origin", origin), ("sec-fetch-site", site)];
        let reply = server.fetch("api/visit", &headers, Some("{}"));
        assert_eq!(reply.status(), status, "{headers:?}");
    }
}

#[test]
fn the_cookie_is_long_strict_lasting_and_secure_behind_https() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &["--allow-host", "school.example"]);
    let set = |headers: &[(&str, &str)]| {
        let reply = server.fetch("api/visit", headers, Some("{}"));
        reply.headers()["set-cookie"].to_str().unwrap().to_owned()
    };
    let first = set(&[("origin", &server.url)]);
    let (cookie, terms) = first.split_once(';').unwrap();
    assert_eq!(cookie.split_once('=').unwrap().1.len(), 32);
    assert!(terms.ends_with("HttpOnly; SameSite=Strict"), "{terms}");
    assert_ne!(set(&[("origin", &server.url)]), first);
    assert_eq!(set(&[("origin", &server.url), ("cookie", &format!("a=b; {cookie}"))]), first);
    let proxied = set(&[("host", "school.example"), ("origin", "https://school.example")]);
    assert!(proxied.ends_with("; Secure"));
    assert!(!server.get("").headers().contains_key("set-cookie"));
}

#[test]
fn the_page_has_a_strict_policy_and_names_nothing_elsewhere() {
    let sandpit = Sandpit::short_hall("");
    let page = Server::start(&sandpit, &[]).get("");
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    assert_eq!(page.headers()["x-content-type-options"], "nosniff");
    assert!(page.body().contains("rel=\"icon\""));
    assert!(!page.body().contains("://") && !page.body().contains("=\"/"));
}

#[test]
fn a_photo_is_served_without_its_cameras_notes() {
    let sandpit = Sandpit::short_hall(
        "register.encounter { id = 'a', run = function() ui.image('door.jpg') end }",
    );
    let photo = b"\xff\xd8\xff\xe1\0\x12Exif\0\0At my home\xff\xda\0\x02pixels\xff\xd9";
    let server = Server::start(sandpit.write("home/mods/mine/door.jpg", photo), &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    let reply = tab.play(&server, &["move"]).to_string();
    let served = server.get(reply.split('"').find(|it| it.starts_with("media/")).unwrap());
    assert!(served.body().contains("pixels") && !served.body().contains("At my home"));
}

#[test]
fn of_a_pack_only_pictures_and_sounds_are_served_under_names_that_say_nothing() {
    let sandpit = Sandpit::short_hall(
        "register.encounter { id = 'a', run = function()
           ui.image('art/The Butler.svg') ui.sound('shot.ogg')
         end }",
    );
    sandpit
        .write("home/mods/mine/art/the butler.svg", "<svg/>")
        .write("home/mods/mine/shot.ogg", "Ogg");
    let addresses = |server: &Server| {
        let mut tab = server.visit("Ann", "hall");
        tab.start(server);
        let reply = tab.play(server, &["move"]).to_string();
        assert!(!reply.to_lowercase().contains("butler") && !reply.contains("shot"), "{reply}");
        Vec::from_iter(reply.split('"').filter(|it| it.starts_with("media/")).map(String::from))
    };
    let server = Server::start(&sandpit, &[]);
    let urls = addresses(&server);
    let [image, sound] = [0, 1].map(|at| server.get(&urls[at]));
    let kind =
        |file: &Response<String>| file.headers()["content-type"].to_str().unwrap().to_owned();
    assert_eq!(
        [image.body(), &kind(&image), &kind(&sound)],
        [r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#, "image/svg+xml", "audio/ogg"]
    );
    assert!(image.headers()["content-security-policy"].to_str().unwrap().starts_with("sandbox;"));
    for path in [
        "images/mine/shot.ogg",
        "media/shot.ogg",
        "media/mine/init.lua",
        "..%2Fmod.rs",
        "types.d.ts",
    ] {
        assert_eq!(server.get(path).status(), 404, "{path}");
    }

    drop(server);
    assert_eq!(addresses(&Server::start(&sandpit, &[])), urls);
    std::fs::remove_file(sandpit.path("home/media_key")).unwrap();
    assert_ne!(addresses(&Server::start(&sandpit, &[])), urls);
}
