//! The addresses at which other devices can reach the server, and QR codes of them.

use std::net::SocketAddr;

use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, QrCode};

/// How the interfaces of containers, virtual machines and tunnels are named.
const VIRTUAL: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "vEthernet", "utun", "tun"];

/// A URL for each network that a server at `own` listens on, the likeliest first.
pub fn for_others(own: SocketAddr) -> Vec<String> {
    let mut ips = vec![own.ip()];
    if own.ip().is_unspecified() {
        let mut all = if_addrs::get_if_addrs().unwrap_or_default();
        all.retain(|it| {
            it.is_oper_up() && !it.is_link_local() && (it.ip().is_ipv4() || own.is_ipv6())
        });
        all.sort_by_key(|it| {
            (VIRTUAL.iter().any(|name| it.name.starts_with(name)), it.ip().is_ipv6())
        });
        ips = all.iter().map(if_addrs::Interface::ip).collect();
    }
    ips.retain(|ip| !ip.is_loopback());
    ips.into_iter().map(|ip| format!("http://{}/", SocketAddr::new(ip, own.port()))).collect()
}

/// The lines of a QR code whose light squares are drawn, as on a dark terminal.
pub fn qr_in_blocks(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

/// The rows of a QR code, with `true` for each dark square.
pub fn qr_squares(url: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::new(url).ok()?;
    let squares: Vec<_> = code.to_colors().into_iter().map(|it| it == Color::Dark).collect();
    Some(squares.chunks(code.width()).map(<[bool]>::to_vec).collect())
}
