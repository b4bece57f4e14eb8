use std::{collections::VecDeque, net::SocketAddr};

use russh::{ChannelStream, client::Msg};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use super::{Client, Login, TIMEOUT};

/// Whether `actual` has every field of `expected`, at any depth.
pub fn contains(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(name, value)| actual.get(name).is_some_and(|found| contains(found, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(found, value)| contains(found, value))
        }
        _ => actual == expected,
    }
}

/// A program on the JSON protocol.
pub struct Api {
    _client: Client,
    stream: BufReader<ChannelStream<Msg>>,
    /// Events that came while a reply was awaited.
    buffered: VecDeque<Value>,
}

impl Api {
    pub async fn open(address: SocketAddr, user: &str, login: Login<'_>) -> Api {
        Api::on(Client::connect(address, user, login).await).await
    }

    pub async fn on(client: Client) -> Api {
        let channel = client.channel().await;
        channel.exec(true, "api").await.unwrap();
        Api {
            _client: client,
            stream: BufReader::new(channel.into_stream()),
            buffered: VecDeque::new(),
        }
    }

    /// A stream that has ended shows when it is next read.
    pub async fn send(&mut self, request: &Value) {
        self.stream.write_all(format!("{request}\n").as_bytes()).await.ok();
    }

    async fn read(&mut self) -> Option<Value> {
        let mut line = String::new();
        tokio::time::timeout(TIMEOUT, self.stream.read_line(&mut line))
            .await
            .expect("a line in time")
            .ok()?;
        line.ends_with('\n').then(|| serde_json::from_str(&line).unwrap())
    }

    /// `None` when the stream has ended.
    pub async fn next(&mut self) -> Option<Value> {
        match self.buffered.pop_front() {
            Some(event) => Some(event),
            None => self.read().await,
        }
    }

    /// Skips to the next line that has these fields.
    pub async fn expect(&mut self, expected: Value) -> Value {
        loop {
            let line =
                self.next().await.unwrap_or_else(|| panic!("the stream ended before {expected}"));
            if contains(&line, &expected) {
                return line;
            }
        }
    }

    pub async fn call(&mut self, mut request: Value) -> Value {
        request["id"] = json!("asked");
        self.send(&request).await;
        loop {
            match self.read().await.unwrap() {
                reply if reply["id"] == "asked" => return reply,
                event => self.buffered.push_back(event),
            }
        }
    }

    pub async fn ok(&mut self, request: Value) -> Value {
        let reply = self.call(request.clone()).await;
        assert_eq!(reply["type"], "ok", "{request} got {reply}");
        reply
    }

    pub async fn refused(&mut self, request: Value, code: &str) {
        let reply = self.call(request.clone()).await;
        assert!(
            contains(&reply, &json!({ "type": "error", "code": code })),
            "{request} got {reply}"
        );
    }

    /// Opens a room, which `other` joins. Returns the game's id.
    pub async fn host(&mut self, other: &mut Api, mut settings: Value) -> String {
        settings["cmd"] = json!("create");
        let room = self.ok(settings).await["room"].clone();
        other.ok(json!({ "cmd": "join", "room": room })).await;
        self.expect(json!({ "room": room, "status": "playing" })).await["game"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub async fn say(&mut self, text: &str) {
        self.ok(json!({ "cmd": "chat", "text": text })).await;
    }

    /// Waits to be disconnected for this reason, and returns the message.
    pub async fn expect_disconnect(mut self, code: &str) -> String {
        let notice = self.expect(json!({ "type": "notice", "code": code })).await;
        assert_eq!(self.next().await, None);
        notice["message"].as_str().unwrap().to_owned()
    }

    pub async fn place(&mut self, point: &str) {
        self.ok(json!({ "cmd": "move", "at": point })).await;
    }
}
