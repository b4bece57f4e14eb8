//! Reads the manager's lines on a thread of its own, so that `YXSTOP` can end a search.

use std::{
    io::{self, BufRead, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
};

use encoding_rs::UTF_8;

pub const MAX_LINE_BYTES: u64 = 4096;
/// Enough for two full boards that are sent during a search. After that the manager has to wait.
const MAX_WAITING_LINES: usize = 1024;

pub enum Input {
    /// With the flag that the next stop sets, even if this line's turn has not come by then.
    Line(String, Arc<AtomicBool>),
    TooLong,
    Failed(io::Error),
}

/// It ends at `END`, or when stdin does.
pub fn lines() -> Receiver<Input> {
    let (sender, receiver) = sync_channel(MAX_WAITING_LINES);
    thread::spawn(move || read(&sender).or_else(|error| sender.send(Input::Failed(error))));
    receiver
}

fn read(sender: &SyncSender<Input>) -> io::Result<()> {
    let (mut stdin, mut stop) = (io::stdin().lock(), Arc::<AtomicBool>::default());
    let mut is_yixin_board = false;
    loop {
        let mut line = Vec::new();
        let read = stdin.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
        let text = UTF_8.decode_with_bom_removal(&line).0;
        let text = text.trim();
        let command = text.split_whitespace().next().unwrap_or_default().to_ascii_uppercase();
        let ends = read == 0 || command == "END";
        // Yixin-Board does not stop a search when it quits or starts a new game. A script that is
        // piped in has sent those lines long before, and still wants its answers.
        is_yixin_board |= command == "YXSHOWINFO";
        if command == "YXSTOP" || is_yixin_board && (ends || command == "START") {
            std::mem::take(&mut stop).store(true, Ordering::Relaxed);
        }
        let input = if ends {
            return Ok(());
        } else if command == "YXSTOP" {
            continue;
        } else if read as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            stdin.skip_until(b'\n')?;
            Input::TooLong
        } else {
            Input::Line(text.to_owned(), stop.clone())
        };
        if sender.send(input).is_err() {
            return Ok(());
        }
    }
}
