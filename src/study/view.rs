//! What one visitor is shown.

use gomoku_rules::record::NodeId;

use super::{Study, Viewer, navigation::is_first_child};
use crate::protocol::{LineMove, StudyView};

impl Study {
    /// It names no people: the lobby knows those.
    pub fn view(&self, viewer: &Viewer) -> StudyView {
        let ((index, place), (position, tried), player) =
            (self.place_of(viewer), self.position_of(viewer), viewer.player);
        let (chapter, hidden) =
            (&self.chapters[index], self.hidden_path(player, index, place.node));
        let (tree, path) = (&chapter.record.tree, chapter.record.tree.path(place.node));
        let open = path.len() - hidden.as_ref().map_or(0, Vec::len);
        let of_node = |node: NodeId, is_open: bool| LineMove {
            played: tree.played(node),
            has_alternatives: is_open
                && tree.parent(node).is_some_and(|parent| tree.children(parent).nth(1).is_some()),
        };
        let mut line: Vec<_> =
            path.iter().enumerate().map(|(at, &node)| of_node(node, at < open)).collect();
        line.extend(
            viewer.tried[..tried]
                .iter()
                .map(|&played| LineMove { played, has_alternatives: false }),
        );
        line.extend(
            self.ahead(player, index, place.node)
                .into_iter()
                .filter(|_| tried == 0)
                .map(|node| of_node(node, true)),
        );
        StudyView {
            id: self.id,
            title: self.title.clone(),
            owner: None,
            access: self.access,
            is_edited: self.edits > 0,
            visitors: Vec::new(),
            visitor_count: 0,
            may_edit: self.may_edit(player),
            may_manage: self.may_manage(player),
            follows: viewer.follows(),
            chapter: chapter.title(),
            chapter_index: index,
            chapter_count: self.chapters.len(),
            has_problem: chapter.has_problem(),
            place,
            setup: chapter.record.setup.clone(),
            position,
            line,
            shown: path.len() + tried,
            tried,
            is_main_line: path.iter().all(|&node| is_first_child(tree, node)),
            next: tree
                .children(place.node)
                .filter(|_| hidden.is_none() && tried == 0)
                .map(|it| tree.played(it))
                .collect(),
            annotations: if tried == 0 { tree.annotations(place.node) } else { Default::default() },
            solving: self.solving(viewer),
        }
    }
}
