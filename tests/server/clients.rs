//! Logging in with other people's SSH clients, as they are really set up.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::Duration,
};

use tokio::process::Command;

use crate::support::*;

async fn make_key(folder: &Path, kind: &str, passphrase: &str) -> PathBuf {
    let file = folder.join(kind);
    let mut command = Command::new("ssh-keygen");
    let output =
        command.args(["-q", "-t", kind, "-N", passphrase, "-f"]).arg(&file).finish("").await;
    assert_eq!(output.status, Some(0), "{output:?}");
    file
}

#[tokio::test]
async fn a_passphrase_may_take_longer_to_type_than_the_keepalive_timeout() {
    let server = TestServer::with(|config| config.keepalive = Duration::from_millis(200)).await;
    let key = make_key(server.dir.path(), "ed25519", "open sesame").await;
    let slow_typist = server.dir.path().join("askpass");
    fs::write(&slow_typist, "#!/bin/sh\nsleep 2; echo open sesame\n").unwrap();
    fs::set_permissions(&slow_typist, fs::Permissions::from_mode(0o700)).unwrap();
    let output = openssh(server.address(), Some(&key))
        .env("SSH_ASKPASS", slow_typist)
        .env("SSH_ASKPASS_REQUIRE", "force")
        .args(["ada@127.0.0.1", "whoami"])
        .finish("")
        .await;
    assert!(output.stdout.starts_with("ada\n"), "{output:?}");
}

#[tokio::test]
async fn openssh_putty_and_dropbear_answer_keepalives_on_an_idle_connection() {
    let server = TestServer::with(|config| config.keepalive = Duration::from_millis(300)).await;
    let host_key = server.dir.path().join("keys/ssh_host_ed25519_key");
    let fingerprint = russh::keys::PrivateKey::read_openssh_file(host_key)
        .unwrap()
        .fingerprint(Default::default());
    let port = server.address().port();
    let mut ssh = openssh(server.address(), None);
    ssh.args(["-tt", "guest@127.0.0.1"]);
    let mut visits = [
        ssh,
        on_a_pty(&format!(
            "plink -t -no-antispoof -hostkey {fingerprint} -P {port} putty@127.0.0.1"
        )),
        on_a_pty(&format!("dbclient -t -y -y -p {port} dropbear@127.0.0.1")),
    ]
    .map(|mut client| client.env("HOME", server.dir.path()).on_screen());
    for (_, screen) in &mut visits {
        screen.sees("Online (3)").await;
    }
    // By the time that a connection which does not answer has been dropped, they have been probed too.
    let link = TcpRelay::to(server.address()).await;
    let _silent = Screen::connect(link.address, "ada").await;
    visits[0].1.sees("Online (4)").await;
    link.set_forwarding(false);
    visits[0].1.sees("Online (3)").await;
    server.api("bob").await.say("all still here").await;
    for (_, screen) in &mut visits {
        screen.sees("all still here").await;
    }
}

#[tokio::test]
async fn clients_with_few_algorithms_get_in_but_not_by_the_costliest() {
    let server = TestServer::start().await;
    for (option, gets_in) in [
        ("HostKeyAlgorithms=ecdsa-sha2-nistp256", true),
        ("KexAlgorithms=ecdh-sha2-nistp256", true),
        ("KexAlgorithms=ecdh-sha2-nistp384", true),
        ("KexAlgorithms=diffie-hellman-group14-sha256", true),
        ("KexAlgorithms=diffie-hellman-group16-sha512", true),
        ("Ciphers=aes128-gcm@openssh.com", true),
        ("KexAlgorithms=diffie-hellman-group18-sha512", false),
    ] {
        let mut ssh = openssh(server.address(), None);
        let output = ssh.args(["-o", option, "guest@127.0.0.1", "help"]).finish("").await;
        assert_eq!(output.status == Some(0), gets_in, "{option}: {output:?}");
    }
}

#[tokio::test]
async fn the_owner_of_a_key_that_cannot_be_used_is_told_so() {
    let server = TestServer::start().await;
    // A public key alone is offered like any other, and then cannot sign.
    let key = make_key(server.dir.path(), "ecdsa", "").await;
    fs::remove_file(&key).unwrap();
    let ssh = || openssh(server.address(), Some(&key.with_extension("pub")));
    let output = ssh().args(["ada@127.0.0.1", "whoami"]).finish("").await;
    assert!(output.stdout.contains("guest") && output.stderr.contains("8,192 bits"), "{output:?}");
    let (_child, mut screen) = ssh().args(["-tt", "ada@127.0.0.1"]).on_screen();
    screen.sees("Your SSH key could not be used, so you are a guest").await;

    let usable = server.key_file("ada");
    let output = ssh().arg("-i").arg(usable).args(["ada@127.0.0.1", "whoami"]).finish("").await;
    assert!(output.stdout.contains("SHA256:") && !output.stderr.contains("8,192"), "{output:?}");
}

#[tokio::test]
async fn admit_listed_finds_the_listed_key_among_many() {
    let server = TestServer::with(|config| config.admit = gomoku_ssh::Admit::Listed).await;
    server.list_keys("players", &["ada"]);
    let mut ssh = openssh(server.address(), Some(&server.key_file("first")));
    for name in (0..30).map(|number| format!("other{number}")).chain(["ada".into()]) {
        ssh.arg("-i").arg(server.key_file(&name));
    }
    let output = ssh.args(["ada@127.0.0.1", "whoami"]).finish("").await;
    assert!(output.stdout.starts_with("ada\n"), "{output:?}");
}

#[tokio::test]
async fn paramiko_gets_in_with_a_listed_key_or_is_told_why_not() {
    let server = TestServer::with(|config| config.admit = gomoku_ssh::Admit::Listed).await;
    server.list_keys("players", &["ada"]);
    let script = "
import logging, paramiko, sys
logging.basicConfig(level='INFO')
client = paramiko.SSHClient()
client.set_missing_host_key_policy(paramiko.AutoAddPolicy)
first = paramiko.Ed25519Key(filename=sys.argv[2])
client.connect('127.0.0.1', int(sys.argv[1]), 'ada', pkey=first, key_filename=sys.argv[3], allow_agent=False, look_for_keys=False)
print(client.exec_command('whoami')[1].read().decode())";
    for (keys, expected) in
        [(["ada", "other"], "ada\nSHA256:"), (["other", "ada"], "Give it only the listed key")]
    {
        // Debian's package is for Debian's own Python.
        let mut python = Command::new("/usr/bin/python3");
        python.args(["-c", script, &server.address().port().to_string()]);
        let output = python.args(keys.map(|name| server.key_file(name))).finish("").await;
        assert!((output.stdout.clone() + &output.stderr).contains(expected), "{output:?}");
    }
}
