use gomoku_rules::{
    Color, Move, Size, Variant,
    record::{self, Annotations, Format, NodeId, Record, Shape, Tree},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::reading;

/// With every kind of annotation, and lines too short to hold a five.
fn random_record(seed: u64) -> Record {
    let (mut rng, mut record) = (StdRng::seed_from_u64(seed), Record::new(Variant::default()));
    let points: Vec<_> = Size::STANDARD.points().step_by(17).collect();
    for _ in 0..rng.random_range(0..3) * 2 {
        record.setup.put(*points.choose(&mut rng).unwrap(), Color::ALL.choose(&mut rng).copied());
        record.setup.to_move = Color::ALL[rng.random_range(0..2)];
    }
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..rng.random_range(0..60) {
        let (node, point) = (*nodes.choose(&mut rng).unwrap(), *points.choose(&mut rng).unwrap());
        let mut notes = record.tree.annotations(node);
        match rng.random_range(0..10) {
            0 => {
                notes.comment =
                    ["a]\\b", "one\n\ntwo", "(;B[aa])"].choose(&mut rng).unwrap().to_string()
            }
            1 => {
                notes.shapes.push((record.tree.played(node).point().unwrap_or(point), Shape::Cross))
            }
            2 => notes.shapes.push((point, *Shape::ALL.choose(&mut rng).unwrap())),
            3 => {
                notes.labels.push((point, ["A", "a:]", "12"].choose(&mut rng).unwrap().to_string()))
            }
            4 if record.tree.played(node) != Move::Pass => {
                nodes.push(record.tree.add(node, Move::Pass))
            }
            _ if record.position_at(node).check(point).is_ok() => {
                nodes.push(record.tree.add(node, point.into()))
            }
            _ => {}
        }
        record.tree.set_annotations(node, &notes);
    }
    record
}

#[test]
fn a_tree_survives_sgf_and_renlib() {
    for record in (0..500).map(random_record) {
        let sgf = record.write(Format::Sgf).unwrap();
        for file in [sgf.clone().into_bytes(), record::write_lib(&[&record]).unwrap()] {
            let read = reading(file).records.remove(0);
            assert!(
                (&read.tree, &read.setup) == (&record.tree, &record.setup),
                "{sgf}{}",
                read.write(Format::Sgf).unwrap()
            );
        }
    }
}

#[test]
fn a_damaged_library_gives_a_tree_or_an_error() {
    let (mut rng, mut read) = (StdRng::seed_from_u64(1), 0);
    for record in (0..1000).map(random_record) {
        let mut file = record::write_lib(&[&record]).unwrap();
        let at = rng.random_range(20..file.len());
        file[at] = rng.random();
        for record in record::read(&file).into_iter().flat_map(|it| it.records) {
            assert_eq!(reading(record.write(Format::Sgf).unwrap()).records[0].tree, record.tree);
            read += 1;
        }
    }
    assert!(read > 500);
}

fn parts(tree: &Tree) -> impl Iterator<Item = (Move, Vec<NodeId>, Annotations)> {
    (0..tree.capacity() as u32)
        .map(NodeId)
        .map(|it| (tree.played(it), tree.children(it).collect(), tree.annotations(it)))
}

#[test]
fn a_detached_line_comes_back_whole_until_it_is_erased() {
    for Record { mut tree, .. } in (0..100).map(random_record).filter(|it| it.tree.capacity() > 3) {
        let (whole, node) = (tree.clone(), NodeId(2));
        let rank = tree.detach(node).unwrap();
        assert!(!tree.contains(node) && tree.detach(node).is_none() && tree != whole);
        assert_eq!(Tree::from_nodes(parts(&tree)).as_ref(), Some(&tree));
        tree.attach(node, rank);
        assert_eq!(tree, whole);

        tree.detach(node);
        let rest = tree.clone();
        tree.erase_detached();
        assert!(tree == rest && tree.erase_detached().is_empty());
        let added = tree.add(NodeId::ROOT, "h9".parse().unwrap());
        assert_eq!(
            (tree.capacity(), tree.annotations(added)),
            (whole.capacity(), Annotations::default())
        );
    }
}

#[test]
fn nodes_that_are_no_tree_are_refused() {
    let node = |children: &[u32]| {
        (Move::Pass, children.iter().copied().map(NodeId).collect(), Annotations::default())
    };
    for nodes in [vec![], vec![node(&[0])], vec![node(&[1])], vec![node(&[1]), node(&[1])]] {
        assert_eq!(Tree::from_nodes(nodes), None);
    }
}
