//! Fetching a pack from a server that may be slow, broken or endless.

mod proxy;

use std::io::{self, Read};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use ureq::config::ConfigBuilder;
use ureq::http::{Response, StatusCode, Uri, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use ureq::{Agent, Body, Error, ResponseExt};

use crate::model::limits::{self, size};
use crate::packs::Parcel;

const SILENCE: Duration = Duration::from_secs(limits::SILENCE_SECONDS);
/// Characters that a browser shows in an address, but escapes when it sends it. All that isn't
/// ASCII is escaped too.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');

pub fn download(url: &str) -> Result<Parcel> {
    let uri: Uri = (utf8_percent_encode(url, ESCAPED).to_string().parse())
        .map_err(|why| anyhow!("that is not a URL ({why}); copy it again"))?;
    let is_https = uri.scheme_str() == Some("https");
    let response = proxy::agent(move || settings(is_https)).get(&uri).call().map_err(explain)?;
    let status = response.status();
    ensure!(status == StatusCode::OK, "the server answered {status}; check the address");
    check_size(response.body().content_length().unwrap_or(0))?;
    let (name, began) = (file_name(&uri, &response), Instant::now());
    Parcel::read(&name, receive(response.into_body().into_reader(), || began.elapsed())?)
}

fn settings(is_https: bool) -> ConfigBuilder<AgentScope> {
    #[expect(deprecated, reason = "it lacks post-quantum keys, but needs only a C compiler")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(provider))
        .root_certs(RootCerts::PlatformVerifier);
    Agent::config_builder()
        .tls_config(tls.build())
        .https_only(is_https)
        .http_status_as_error(false)
        .max_redirects(limits::REDIRECTS)
        .user_agent(concat!("shelby/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(SILENCE))
        .timeout_connect(Some(SILENCE))
        .timeout_recv_response(Some(SILENCE))
        .timeout_per_read(Some(SILENCE))
        .timeout_global(Some(Duration::from_secs(limits::DOWNLOAD_SECONDS)))
}

/// Reads `body` to its end. `elapsed` tells how long that has taken.
fn receive(mut body: impl Read, mut elapsed: impl FnMut() -> Duration) -> Result<Vec<u8>> {
    let (mut bytes, mut piece) = (Vec::new(), vec![0; 64 * 1024]);
    loop {
        match body.read(&mut piece) {
            Ok(0) => return Ok(bytes),
            Ok(length) => bytes.extend_from_slice(&piece[..length]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(explain(error.into())),
        }
        check_size(bytes.len() as u64)?;
        let allowed = Duration::from_secs((bytes.len() / limits::SLOWEST_BYTES) as u64);
        if elapsed() > SILENCE + allowed {
            let least = size(limits::SLOWEST_BYTES);
            bail!("the download is slower than {least} a second; try again later");
        }
    }
}

fn check_size(bytes: u64) -> Result<()> {
    let most = size(limits::ZIP_BYTES);
    ensure!(
        bytes <= limits::ZIP_BYTES as u64,
        "the download is past the limit of {most} for a pack"
    );
    Ok(())
}

fn explain(error: Error) -> anyhow::Error {
    use io::ErrorKind::{ConnectionAborted, ConnectionReset, UnexpectedEof};
    match error {
        Error::Io(io)
            if [UnexpectedEof, ConnectionReset, ConnectionAborted].contains(&io.kind()) =>
        {
            anyhow!("the download was cut short; try again")
        }
        Error::Decompress(..) => anyhow!("the download is damaged or was cut short; try again"),
        Error::InvalidProxyUrl => {
            anyhow!(
                "the proxy's address can't be read; check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY"
            )
        }
        Error::Timeout(_) => anyhow!("the server is taking too long; try again later"),
        Error::TooManyRedirects => anyhow!("the server redirects without end; check the address"),
        Error::RequireHttpsOnly(_) => {
            anyhow!("the server redirects from https to plain http, which anyone could tamper with")
        }
        Error::Io(why) if why.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => {
            anyhow!("the connection can't be trusted ({why}); check the address, or use a browser")
        }
        Error::Io(why) => {
            anyhow!("can't reach the server ({why}); check the address and the network")
        }
        why => anyhow!("the download failed ({why}); check the address and the network"),
    }
}

/// The name of the downloaded file. The server's header, the address and the last redirect each
/// suggest one. The first that could be a pack's is taken, or else the first of all.
fn file_name(asked: &Uri, response: &Response<Body>) -> String {
    let decoded = |name: &str| percent_decode_str(name).decode_utf8_lossy().into_owned();
    let header = response.headers().get(header::CONTENT_DISPOSITION);
    let header = header.map(|value| String::from_utf8_lossy(value.as_bytes())).unwrap_or_default();
    let fields = mailparse::parse_content_disposition(&header).params;
    let last_part = |uri: &Uri| uri.path().rsplit('/').next().map(decoded);
    let names = [
        // The parser leaves this undecoded if there is a plain name too, which is the poorer one.
        fields.get("filename*").and_then(|name| name.splitn(3, '\'').last()).map(decoded),
        fields.get("filename").cloned(),
        last_part(asked),
        last_part(response.get_uri()),
    ];
    let mut names = names.into_iter().flatten();
    let fitting = names.clone().find(|name| Parcel::is_named_as_one(name));
    fitting.or_else(|| names.next()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives `self.0` bytes at a time.
    struct Drip(usize);

    impl Read for Drip {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(self.0.min(buffer.len()))
        }
    }

    #[test]
    fn a_trickle_is_given_up_early_and_a_slow_line_is_not() {
        let at_bytes_a_second = |bytes: usize| {
            let mut seconds = 0;
            let received = receive(Drip(bytes).take(bytes as u64 * 100), || {
                seconds += 1;
                Duration::from_secs(seconds)
            });
            (received.map(|bytes| bytes.len()).map_err(|why| why.to_string()), seconds)
        };
        let (trickle, waited) = at_bytes_a_second(1);
        assert!(trickle.unwrap_err().contains("slower than"));
        assert_eq!(waited, limits::SILENCE_SECONDS + 1);
        assert_eq!(at_bytes_a_second(limits::SLOWEST_BYTES).0, Ok(limits::SLOWEST_BYTES * 100));
    }
}
