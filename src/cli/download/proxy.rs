//! Sending each connection of a download through the proxy that the environment names for it.
//!
//! ureq would choose one proxy for all schemes, and keep it through redirects to other hosts.

use std::sync::Arc;

use hyper_util::client::proxy::matcher::Matcher;
use ureq::config::{Config, ConfigBuilder};
use ureq::http::Uri;
use ureq::typestate::AgentScope;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{
    ConnectionDetails, Connector, DefaultConnector, NextTimeout, Transport,
};
use ureq::{Agent, Error, Proxy};

/// An agent with `settings`, in which only the proxy differs from one connection to the next.
pub fn agent(settings: impl Fn() -> ConfigBuilder<AgentScope> + Send + Sync + 'static) -> Agent {
    Agent::with_parts(settings().proxy(None).build(), ByProxy(Box::new(settings)), ResolveLater)
}

fn variable(name: &str) -> Option<String> {
    let values = [name.to_lowercase(), name.into()].map(std::env::var);
    values.into_iter().flatten().map(|value| value.trim().to_owned()).find(|it| !it.is_empty())
}

fn is_exempt(uri: &Uri) -> bool {
    let exempt = variable("NO_PROXY").unwrap_or_default();
    // The matcher takes `*` for every name, but for no address.
    exempt == "*" || Matcher::builder().all("proxy").no(exempt).build().intercept(uri).is_none()
}

/// A proxy that can't be read is an error, because going direct could show what it should hide.
fn proxy_for(uri: &Uri) -> Result<Option<Proxy>, Error> {
    let own = if uri.scheme_str() == Some("https") { "HTTPS_PROXY" } else { "HTTP_PROXY" };
    let address = variable(own).or_else(|| variable("ALL_PROXY")).filter(|_| !is_exempt(uri));
    address.as_deref().map(Proxy::new).transpose()
}

/// Leaves names to [`ByProxy`], since a host behind a proxy may be known only to that proxy.
#[derive(Debug)]
struct ResolveLater;

impl Resolver for ResolveLater {
    fn resolve(&self, _: &Uri, _: &Config, _: NextTimeout) -> Result<ResolvedSocketAddrs, Error> {
        Ok(self.empty())
    }
}

struct ByProxy(Box<dyn Fn() -> ConfigBuilder<AgentScope> + Send + Sync>);

impl std::fmt::Debug for ByProxy {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("ByProxy")
    }
}

fn connect(details: &ConnectionDetails) -> Result<Box<dyn Transport>, Error> {
    DefaultConnector::new().connect(details, None)?.ok_or(Error::ConnectionFailed)
}

impl Connector for ByProxy {
    type Out = Box<dyn Transport>;

    fn connect(&self, to: &ConnectionDetails, _: Option<()>) -> Result<Option<Self::Out>, Error> {
        let config = &self.0().proxy(proxy_for(to.uri)?).build();
        let resolver = &DefaultResolver::default();
        let addrs = if config.proxy().is_none_or(Proxy::resolve_target) {
            resolver.resolve(to.uri, config, to.timeout)?
        } else {
            resolver.empty()
        };
        let details = ConnectionDetails {
            addrs,
            config,
            resolver,
            // This makes the connection to the proxy itself, which must not look for another.
            run_connector: Arc::new(connect),
            current_time: to.current_time.clone(),
            register_shutdown: to.register_shutdown.clone(),
            ..*to
        };
        connect(&details).map(Some)
    }
}
