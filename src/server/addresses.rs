//! The addresses at which other machines can reach a server, and the `ssh` arguments for them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use anyhow::{Context, ensure};

/// A machine that runs containers can have hundreds.
const MAX_ADDRESSES: usize = 6;
/// Reserved for documentation, so only the default route leads there.
const OUTSIDE: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

/// Those of a socket that listens on every interface, the likeliest first.
pub fn reachable(listening: IpAddr) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|it| it.is_oper_up()).map(|it| it.ip());
    rank(up.filter(|it| it.is_ipv4() || listening.is_ipv6()).collect(), default_source())
}

/// Connecting a UDP socket looks up the route, and sends nothing.
fn default_source() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(OUTSIDE).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn rank(mut addresses: Vec<IpAddr>, default: Option<IpAddr>) -> Vec<IpAddr> {
    // A sandbox may hide the interfaces, as the systemd unit does, and still show the route.
    addresses.extend(default);
    // A link-local IPv6 address is of no use without the name of the visitor's own interface.
    addresses.retain(|it| {
        !it.is_loopback() && !matches!(it, IpAddr::V6(it) if it.is_unicast_link_local())
    });
    addresses.sort_by_key(|&it| {
        (Some(it) != default, matches!(it, IpAddr::V4(it) if it.is_link_local()), it)
    });
    addresses.dedup();
    addresses.truncate(MAX_ADDRESSES);
    addresses
}

/// What follows `ssh` on a command line.
pub fn destination(host: &str, port: u16) -> String {
    if port == 22 { format!("play@{host}") } else { format!("-p {port} play@{host}") }
}

/// For `HOST` or `HOST:PORT`.
pub fn public_destination(public: &str, listening: SocketAddr) -> anyhow::Result<String> {
    let is_ipv6 = public.trim_matches(['[', ']']).parse::<Ipv6Addr>().is_ok();
    let (host, port) = match public.rsplit_once(':').filter(|_| !is_ipv6) {
        Some((host, port)) => (
            host,
            port.parse()
                .with_context(|| format!("{port:?} in the public address is not a port"))?,
        ),
        None => (public, listening.port()),
    };
    let host = host.trim_matches(['[', ']']);
    let plain = !host.is_empty()
        && host.chars().all(|character| character.is_alphanumeric() || ".-_:".contains(character));
    ensure!(plain, "{host:?} in the public address is not a host name");
    Ok(destination(host, port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_s_address_comes_first_and_useless_ones_are_left_out() {
        let parse = |text: &str| text.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<_>>();
        let all = parse("127.0.0.1 ::1 fe80::1 169.254.3.4 2001:db8::7 172.17.0.1 192.168.1.20");
        assert_eq!(
            rank(all, "192.168.1.20".parse().ok()),
            parse("192.168.1.20 172.17.0.1 2001:db8::7 169.254.3.4")
        );
        assert_eq!(rank(Vec::new(), "192.168.1.20".parse().ok()), parse("192.168.1.20"));
    }
}
