//! The files in memory, with the system's own as their oracle.

use std::collections::BTreeMap;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{disk, memory};

const FILES: [&str; 5] = ["a", "a.draft", "b", "folder/a", "folder/inner/b"];
const PAGE: usize = 4;

#[derive(Debug, Clone)]
enum Call {
    Create(usize),
    Open(usize, u64),
    Write(Vec<u8>),
    SetLength(u64),
    Rename(usize, usize),
    Remove(usize),
    DiscardFolder,
    /// A write to the browser's storage succeeds. One that fails changes nothing.
    Store,
    /// The shell hears how the oldest one ended.
    Hear,
}

fn call() -> impl Strategy<Value = Call> {
    let file = || 0..FILES.len();
    prop_oneof![
        2 => file().prop_map(Call::Create),
        1 => (file(), 0..20u64).prop_map(|(file, at)| Call::Open(file, at)),
        4 => prop::collection::vec(1..=255u8, 1..9).prop_map(Call::Write),
        1 => (0..20u64).prop_map(Call::SetLength),
        1 => (file(), file()).prop_map(|(from, to)| Call::Rename(from, to)),
        1 => file().prop_map(Call::Remove),
        1 => Just(Call::DiscardFolder),
        2 => Just(Call::Store),
        2 => Just(Call::Hear),
    ]
}

/// Makes a call through one of the two modules. Gives whether it worked, and all that can be read.
macro_rules! through {
    ($fs:ident, $root:expr, $open:expr, $call:expr) => {{
        let path = |file: &usize| $root.join(FILES[*file]);
        $fs::create_dir_all(&$root.join("folder/inner")).unwrap();
        let worked = match $call {
            Call::Create(file) => $fs::File::create(&path(file)).map(|it| $open = Some(it)).is_ok(),
            Call::Open(file, at) => $fs::open_to_write(&path(file))
                .and_then(|it| $open.insert(it).seek(SeekFrom::Start(*at)))
                .is_ok(),
            Call::Write(bytes) => $open.as_ref().is_some_and(|mut it| it.write_all(bytes).is_ok()),
            Call::SetLength(length) => $open.as_ref().is_some_and(|it| it.set_len(*length).is_ok()),
            Call::Rename(from, to) => $fs::rename(&path(from), &path(to)).is_ok(),
            Call::Remove(file) => $fs::remove(&path(file)).is_ok(),
            Call::DiscardFolder => {
                $fs::remove(&$root.join("gone")).ok();
                $fs::rename(&$root.join("folder"), &$root.join("gone")).ok();
                true
            }
            Call::Store | Call::Hear => true,
        };
        let mut found = BTreeMap::new();
        for name in FILES.into_iter().chain(["gone/a", "gone/inner/b"]) {
            let (path, mut bytes) = ($root.join(name), Vec::new());
            let read = $fs::File::open(&path).and_then(|mut it| it.read_to_end(&mut bytes));
            let names = $fs::names(path.parent().unwrap()).unwrap_or_default();
            let listed = names.iter().filter(|it| path.ends_with(it)).count();
            assert_eq!((listed, $fs::exists(&path)), (read.is_ok().into(), read.is_ok()));
            assert_eq!($fs::size(&path).ok(), read.ok().map(|it| it as u64));
            found.extend($fs::read(&path).ok().map(|it| (path, it)));
        }
        (worked, found)
    }};
}

fn store(copy: &mut BTreeMap<PathBuf, Vec<u8>>, root: &Path) {
    for memory::Change { path, from, rest } in memory::unsaved(root, PAGE) {
        let earlier = copy.remove(&path).unwrap_or_default();
        assert_eq!(from % PAGE, 0);
        copy.extend(rest.map(|rest| (path, [&earlier[..from], &rest].concat())));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn memory_acts_as_a_disk_and_each_write_that_succeeds_leaves_a_whole_copy(
        calls in prop::collection::vec(call(), 1..60),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let (root, mut on_disk, mut in_memory) = (folder.path(), None, None);
        let (mut copy, mut under_way) = (BTreeMap::new(), Vec::new());
        for call in &calls {
            let (worked, files) = through!(disk, root, on_disk, call);
            prop_assert_eq!(through!(memory, root, in_memory, call), (worked, files.clone()));
            match call {
                Call::Store => {
                    store(&mut copy, root);
                    under_way.push(memory::latest_change());
                    prop_assert_eq!(&copy, &files);
                }
                Call::Hear if !under_way.is_empty() => memory::saved(under_way.remove(0)),
                _ => {}
            }
        }
        memory::saved(memory::latest_change());
        prop_assert!(memory::unsaved(root, PAGE).is_empty());
    }
}
