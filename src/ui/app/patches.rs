//! Parts of screens that are drawn once for everyone who sees the same.

use std::{
    any::Any,
    hash::BuildHasher,
    sync::{Arc, LazyLock, Weak},
};

use quick_cache::{Weighter, sync::Cache};
use ratatui::layout::Rect;

use super::state::{App, Focus};
use crate::{
    protocol::Moment,
    terminal::Patch,
    ui::{cache, views::PublicPanes},
};

/// Enough for the panes of about a hundred snapshots at 80x24. Only the latest are wanted.
const CACHE_BYTES: u64 = 2 << 20;
const ENTRY_BYTES: u64 = 256;
const LIKELY_ENTRIES: usize = 1024;

static PATCHES: LazyLock<Cache<Key, Entry, ByBytes>> =
    LazyLock::new(|| cache::with_byte_limit(CACHE_BYTES, LIKELY_ENTRIES, ByBytes));

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    source_address: usize,
    state: [u64; 2],
    appearance: u64,
    area: Rect,
}

#[derive(Clone)]
struct Entry {
    patch: Arc<Patch>,
    /// Keeps another snapshot from getting the same address.
    _source: Weak<dyn Any + Send + Sync>,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Entry> for ByBytes {
    fn weight(&self, _: &Key, entry: &Entry) -> u64 {
        ENTRY_BYTES + entry.patch.bytes() as u64
    }
}

/// What one frame may take from the cache.
pub struct SharedPanes {
    panes: PublicPanes,
    /// A hash of the user's window, theme, language and tab.
    appearance: u64,
}

impl SharedPanes {
    pub fn contains(&self, part: Rect) -> bool {
        self.panes.areas.iter().any(|pane| !pane.is_empty() && pane.union(part) == *pane)
    }
}

impl App {
    /// `None` if anything stands in front of the view, or the board is a picture.
    pub(super) fn shared_panes(&self, now: Moment) -> Option<SharedPanes> {
        static HASHER: LazyLock<foldhash::quality::RandomState> = LazyLock::new(Default::default);
        if self.dialog().is_some()
            || matches!(self.focus, Focus::Prompt(_))
            || self.theme.bitmaps.is_some()
        {
            return None;
        }
        let cx = self.context();
        let panes = self.views.main().public_panes(now, cx)?;
        let appearance = (self.size, cx.theme, cx.locale.language as u8, cx.tab as u8);
        Some(SharedPanes { panes, appearance: HASHER.hash_one(appearance) })
    }

    pub(super) fn shared_patch(&self, shared: &SharedPanes, area: Rect, now: Moment) -> Arc<Patch> {
        let PublicPanes { source, state, .. } = &shared.panes;
        let key = Key {
            source_address: source.as_ptr().addr(),
            state: *state,
            appearance: shared.appearance,
            area,
        };
        let draw = || {
            self.with_canvas(area, now, |canvas| {
                self.draw(canvas);
                Patch::copy(canvas.buffer, area, self.theme.glyphs)
            })
        };
        if let Some(Entry { patch, .. }) = PATCHES.get(&key) {
            // So every test of a screen also tests what its view calls public.
            debug_assert_eq!(*patch, draw(), "a public pane differs between users");
            return patch;
        }
        let patch = Arc::new(draw());
        PATCHES.insert(key, Entry { patch: patch.clone(), _source: source.clone() });
        patch
    }
}
