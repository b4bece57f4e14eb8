//! Where each visitor is. Those who have the board take the followers with them, and anyone else
//! who moves goes alone.

use gomoku_rules::{
    Move, Position,
    record::{NodeId, Tree},
};

use super::Study;
use crate::protocol::{Place, PlayerId, Refusal, Solving, Step};

/// One connection's place in a study.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub player: PlayerId,
    /// `None` while they follow.
    own: Option<Place>,
    /// Moves from there that are not in the study.
    pub(super) tried: Vec<Move>,
}

impl Viewer {
    pub fn following(player: PlayerId) -> Viewer {
        Viewer { player, own: None, tried: Vec::new() }
    }

    pub fn follows(&self) -> bool {
        self.own.is_none()
    }
}

pub(super) fn is_first_child(tree: &Tree, node: NodeId) -> bool {
    tree.parent(node).is_none_or(|parent| tree.children(parent).next() == Some(node))
}

impl Study {
    /// The nodes after the problem up to this one, if what follows it is hidden from the player.
    pub(super) fn hidden_path(
        &self,
        player: PlayerId,
        index: usize,
        node: NodeId,
    ) -> Option<Vec<NodeId>> {
        let chapter = &self.chapters[index];
        let problem = chapter.problem.filter(|_| !self.may_manage(player))?;
        let mut path = chapter.record.tree.path(node);
        let before = if problem == NodeId::ROOT {
            0
        } else {
            1 + path.iter().position(|&it| it == problem)?
        };
        Some(path.split_off(before))
    }

    /// Where a follower is. They stop at a problem.
    fn followed(&self, player: PlayerId) -> (usize, Place) {
        let (index, place) = self.nearest(self.shown);
        let problem = self.hidden_path(player, index, place.node).and(self.chapters[index].problem);
        (index, Place { node: problem.unwrap_or(place.node), ..place })
    }

    /// With the index of its chapter.
    pub(super) fn place_of(&self, viewer: &Viewer) -> (usize, Place) {
        viewer.own.map_or_else(|| self.followed(viewer.player), |own| self.nearest(own))
    }

    /// The position, and how many of the tried moves can still be played there.
    pub(super) fn position_of(&self, viewer: &Viewer) -> (Position, usize) {
        let (index, place) = self.place_of(viewer);
        let mut position = self.chapters[index].record.position_at(place.node);
        let tried = viewer
            .tried
            .iter()
            .take_while(|&&played| viewer.own == Some(place) && position.play(played).is_ok())
            .count();
        (position, tried)
    }

    fn move_to(&mut self, viewer: &mut Viewer, index: usize, node: NodeId) {
        let place = Place { chapter: self.chapters[index].number, node };
        let is_solving =
            self.hidden_path(viewer.player, index, node).is_some_and(|path| !path.is_empty());
        if self.may_edit(viewer.player) && !is_solving {
            self.shown = place;
        }
        viewer.own = Some(place).filter(|&it| it != self.followed(viewer.player).1);
        viewer.tried.clear();
    }

    /// The nodes after this one along its main line, as far as the player may see.
    pub(super) fn ahead(&self, player: PlayerId, index: usize, node: NodeId) -> Vec<NodeId> {
        let chapter = &self.chapters[index];
        let mut ahead: Vec<_> = chapter.record.tree.main_line(node).collect();
        let problem =
            ahead.iter().position(|&it| Some(it) == chapter.problem && !self.may_manage(player));
        ahead.truncate(match self.hidden_path(player, index, node) {
            Some(_) => 0,
            None => problem.map_or(usize::MAX, |at| at + 1),
        });
        ahead
    }

    /// A step that leads nowhere changes nothing.
    pub fn go(&mut self, viewer: &mut Viewer, step: Step) {
        let ((mut index, Place { node, .. }), player) = (self.place_of(viewer), viewer.player);
        viewer.tried.truncate(self.position_of(viewer).1);
        let tree = &self.chapters[index].record.tree;
        let (mut path, hidden) = (tree.path(node), self.hidden_path(player, index, node));
        let target = match step {
            Step::Follow => return *viewer = Viewer::following(player),
            Step::Chapter(wanted) => {
                index = wanted;
                self.chapters.get(wanted).map(|_| NodeId::ROOT)
            }
            Step::Back if viewer.tried.len() > 1 => {
                return viewer.tried.truncate(viewer.tried.len() - 1);
            }
            Step::Back if !viewer.tried.is_empty() => Some(node),
            Step::Back => tree.parent(node),
            Step::Move(count) if count > path.len() && !viewer.tried.is_empty() => {
                return viewer.tried.truncate(count - path.len());
            }
            Step::Move(count) => {
                path.extend(self.ahead(player, index, node));
                Some(path.into_iter().take(count).next_back().unwrap_or_default())
            }
            Step::Forward(rank) => tree
                .children(node)
                .nth(rank)
                .filter(|_| hidden.is_none() && viewer.tried.is_empty()),
            Step::Variation => {
                path.truncate(path.len() - hidden.map_or(0, |it| it.len()));
                path.into_iter().rev().find_map(|on_path| {
                    let siblings: Vec<_> = tree.children(tree.parent(on_path)?).collect();
                    let rank = siblings
                        .iter()
                        .position(|&it| it == on_path)
                        .filter(|_| siblings.len() > 1)?;
                    Some(siblings[(rank + 1) % siblings.len()])
                })
            }
        };
        target.into_iter().for_each(|node| self.move_to(viewer, index, node));
    }

    /// The move is made at `place`, where the viewer saw it, even if someone has led on since.
    pub fn play(&mut self, viewer: &mut Viewer, place: Place, played: Move) -> Result<(), Refusal> {
        let (index, player) = (self.locate(place)?, viewer.player);
        let mut trying = Viewer { player, own: Some(place), tried: viewer.tried.clone() };
        trying.tried.truncate(if viewer.own == Some(place) { usize::MAX } else { 0 });
        let (mut position, tried) = self.position_of(&trying);
        let tree = &self.chapters[index].record.tree;
        let known =
            tree.children(place.node).find(|&child| tree.played(child) == played && tried == 0);
        known.map_or_else(|| position.play(played), |_| Ok(()))?;
        let node = match (known, self.hidden_path(player, index, place.node)) {
            // The right move in a problem is answered.
            (Some(child), Some(path)) if path.len() % 2 == 0 && is_first_child(tree, child) => {
                tree.children(child).next().unwrap_or(child)
            }
            (Some(child), _) => child,
            (None, None) if self.may_edit(player) && tried == 0 => {
                self.add_move(player, place, played)?
            }
            (None, _) => {
                trying.tried.truncate(tried);
                trying.tried.push(played);
                *viewer = trying;
                return Ok(());
            }
        };
        self.move_to(viewer, index, node);
        Ok(())
    }

    /// The main line solves a problem, and so does a win with the last move.
    pub fn solving(&self, viewer: &Viewer) -> Option<Solving> {
        let ((index, Place { node, .. }), (position, tried)) =
            (self.place_of(viewer), self.position_of(viewer));
        let (chapter, tree) = (&self.chapters[index], &self.chapters[index].record.tree);
        let Some(path) = self.hidden_path(viewer.player, index, node) else {
            return (chapter.problem == Some(node)).then_some(Solving::Set);
        };
        let is_right = path.iter().step_by(2).all(|&own| is_first_child(tree, own));
        let has_won = path.len() % 2 == 0 && tried == 1 && position.winning_run().is_some();
        Some(match tried {
            _ if is_right && has_won => Solving::Solved,
            0 if path.is_empty() => Solving::Open,
            0 if is_right && tree.children(node).next().is_none() => Solving::Solved,
            0 if is_right => Solving::Right,
            _ => Solving::Wrong,
        })
    }
}
