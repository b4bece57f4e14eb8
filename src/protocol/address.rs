use serde::{Deserialize, Serialize};
use std::net::{IpAddr, Ipv6Addr};

use ipnet::IpNet;

/// A customer has a whole IPv6 network of this size.
const IPV6_PREFIX: u8 = 64;

/// Where a visitor comes from, as limits and bans see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Address {
        const HOST_BITS: u8 = 128 - IPV6_PREFIX;
        Address(match address.to_canonical() {
            IpAddr::V6(address) => {
                Ipv6Addr::from_bits(address.to_bits() >> HOST_BITS << HOST_BITS).into()
            }
            address => address,
        })
    }
}

impl Address {
    pub fn network(self) -> IpNet {
        IpNet::new_assert(self.0, if self.0.is_ipv4() { 32 } else { IPV6_PREFIX })
    }

    pub fn is_in(self, network: &IpNet) -> bool {
        network.contains(&self.0) || self.network().contains(network)
    }

    /// A range such as `192.0.2.0/24`, or the network of one address.
    pub fn parse_network(typed: &str) -> Option<IpNet> {
        const MAPPED_PREFIX: u8 = 96;
        if let Ok(one) = typed.trim_matches(['[', ']']).parse::<IpAddr>() {
            return Some(Address::from(one).network());
        }
        let range = typed.parse::<IpNet>().ok()?.trunc();
        match range.addr().to_canonical() {
            mapped if mapped != range.addr() => {
                IpNet::new(mapped, range.prefix_len() - MAPPED_PREFIX).ok()
            }
            _ => Some(range),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_a_mapped_address_is_itself() {
        assert_eq!(address("2001:db8:1:2::1"), address("2001:db8:1:2:ffff::9"));
        assert_ne!(address("2001:db8:1:2::1"), address("2001:db8:1:3::1"));
        assert_eq!(address("::ffff:192.0.2.7"), address("192.0.2.7"));
        assert_ne!(address("::ffff:192.0.2.7"), address("::ffff:192.0.2.8"));
    }

    #[test]
    fn a_range_holds_every_address_that_it_touches() {
        let holds = |range, one| address(one).is_in(&Address::parse_network(range).unwrap());
        assert!(holds("192.0.2.9/24", "192.0.2.7") && !holds("192.0.2.9", "192.0.2.7"));
        assert!(holds("2001:db8::5/128", "2001:db8::6") && !holds("[2001:db8::5]", "2001:db9::5"));
    }
}
