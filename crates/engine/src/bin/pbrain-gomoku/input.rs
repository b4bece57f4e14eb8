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
    /// With the flag that the next `YXSTOP` sets, even if this line's turn has not come by then.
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
    loop {
        let mut line = Vec::new();
        let read = stdin.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
        let text = UTF_8.decode_with_bom_removal(&line).0;
        let text = text.trim();
        let input = if read == 0 || text.eq_ignore_ascii_case("END") {
            return Ok(());
        } else if text.eq_ignore_ascii_case("YXSTOP") {
            std::mem::take(&mut stop).store(true, Ordering::Relaxed);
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
