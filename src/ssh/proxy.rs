//! The PROXY protocol, versions 1 and 2, in which a load balancer passes on the client's address.

use std::{io, net::SocketAddr};

use ppp::{v1, v2};
use tokio::io::{AsyncRead, AsyncReadExt};

/// Less than the shortest header of either version.
const START_BYTES: usize = 12;
const MAX_LINE_BYTES: usize = 107;
const MAX_BINARY_BYTES: usize = 2048;
const VERSION_2_LOCAL: u8 = 0x20;

/// Reads the header and not a byte more. `None` is the balancer's own health check.
pub async fn read_header(socket: &mut (impl AsyncRead + Unpin)) -> io::Result<Option<SocketAddr>> {
    let mut header = vec![0; START_BYTES];
    socket.read_exact(&mut header).await?;
    if header == v2::PROTOCOL_PREFIX {
        header.extend(socket.read_u16().await?.to_be_bytes());
        let length = socket.read_u16().await?;
        header.extend(length.to_be_bytes());
        if usize::from(length) > MAX_BINARY_BYTES {
            return Err(io::Error::other(format!(
                "its PROXY header is over {MAX_BINARY_BYTES} bytes"
            )));
        }
        let start = header.len();
        header.resize(start + usize::from(length), 0);
        socket.read_exact(&mut header[start..]).await?;
        // The rest of a LOCAL header is to be ignored, even a family with no addresses after it.
        if header[START_BYTES] == VERSION_2_LOCAL {
            return Ok(None);
        }
        let header = v2::Header::try_from(&header[..]).map_err(io::Error::other)?;
        return Ok(match header.addresses {
            v2::Addresses::IPv4(it) => Some((it.source_address, it.source_port).into()),
            v2::Addresses::IPv6(it) => Some((it.source_address, it.source_port).into()),
            _ => None,
        });
    }
    if !header.starts_with(b"PROXY ") {
        return Err(io::Error::other("it sent no PROXY header"));
    }
    while !header.ends_with(b"\n") && header.len() < MAX_LINE_BYTES {
        header.push(socket.read_u8().await?);
    }
    Ok(match v1::Header::try_from(&header[..]).map_err(io::Error::other)?.addresses {
        v1::Addresses::Tcp4(it) => Some((it.source_address, it.source_port).into()),
        v1::Addresses::Tcp6(it) => Some((it.source_address, it.source_port).into()),
        v1::Addresses::Unknown => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_header_is_read_to_its_last_byte_and_no_further() {
        let binary = |rest: &[u8]| [b"\r\n\r\n\0\r\nQUIT\n", rest].concat();
        for (header, expected) in [
            (b"PROXY TCP4 192.0.2.1 192.0.2.2 5 22\r\n".to_vec(), Some("192.0.2.1:5")),
            (b"PROXY TCP6 2001:db8::1 ::1 5 22\r\n".to_vec(), Some("[2001:db8::1]:5")),
            (b"PROXY UNKNOWN\r\n".to_vec(), None),
            (
                binary(&[0x21, 0x11, 0, 15, 192, 0, 2, 1, 192, 0, 2, 2, 0, 5, 0, 22, 4, 0, 0]),
                Some("192.0.2.1:5"),
            ),
            (binary(&[0x20, 0, 0, 0]), None),
            (binary(&[0x20, 0x11, 0, 0]), None),
            (binary(&[0x20, 0xff, 0, 3, 1, 2, 3]), None),
        ] {
            let mut stream = &[&header[..], b"SSH-2.0"].concat()[..];
            assert_eq!(
                read_header(&mut stream).await.unwrap(),
                expected.map(|it| it.parse().unwrap())
            );
            assert_eq!(stream, b"SSH-2.0");
        }
        for junk in [
            &b"SSH-2.0-OpenSSH_9.2\r\n"[..],
            &b"PROXY TCP4 ".repeat(50),
            &binary(&[0x21, 0x11, 255, 255]),
            &binary(&[0x20, 0, 0, 5, 1, 2]),
        ] {
            assert!(read_header(&mut { junk }).await.is_err());
        }
    }
}
