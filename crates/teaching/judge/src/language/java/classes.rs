//! What compiled classes use, read from the names in their constant pools.

use std::path::Path;
use std::{fs, io};

/// The parts of the library that solutions use. A class that needs more gets a JVM of its own.
const USUAL_PACKAGES: [&str; 6] =
    ["java/lang/", "java/util/", "java/io/", "java/math/", "java/awt/Point", "java/nio/charset/"];

/// Within those, what starts a thread, outlives a run, or can tell that it is not the first.
const UNSHAREABLE_CLASSES: [&str; 12] = [
    "java/lang/ClassLoader",
    "java/lang/Process",
    "java/lang/Stack",
    "java/lang/Thread",
    "java/lang/management",
    "java/lang/ref",
    "java/io/FileDescriptor",
    "java/util/Locale",
    "java/util/Time",
    "java/util/concurrent",
    "java/util/logging",
    "java/util/prefs",
];
const UNSHAREABLE_METHODS: &str = "exit getRuntime setProperty getProperties clearProperty \
    parallel parallelSort parallelStream finalize deleteOnExit forName console";

pub(super) struct Class {
    name: String,
    bytes: Vec<u8>,
}

impl Class {
    /// Whether a run in a JVM that has run it before is the same as a run in a new one.
    pub(super) fn can_share_a_jvm(&self) -> bool {
        let text = String::from_utf8_lossy(&self.bytes);
        let mut library_names = text
            .match_indices("java")
            .map(|(index, _)| &text[index..])
            .filter(|name| name.starts_with("java/") || name.starts_with("javax/"));
        library_names.all(|name| USUAL_PACKAGES.iter().any(|package| name.starts_with(package)))
            && !UNSHAREABLE_CLASSES.iter().any(|class| text.contains(class))
            && !UNSHAREABLE_METHODS.split(' ').any(|method| self.names(method))
            && !self.may_make_a_salted_collection()
    }

    /// `Set.of` and `Map.of` list their items in an order that each JVM draws once.
    fn may_make_a_salted_collection(&self) -> bool {
        (self.names("java/util/Set") || self.names("java/util/Map"))
            && ["of", "ofEntries", "copyOf"].iter().any(|method| self.names(method))
    }

    /// In the pool, each name follows its length.
    fn names(&self, name: &str) -> bool {
        let entry = [&(name.len() as u16).to_be_bytes(), name.as_bytes()].concat();
        self.bytes.windows(entry.len()).any(|window| window == entry)
    }
}

pub(super) fn read(folder: &Path, package: &str) -> io::Result<Vec<Class>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            classes.extend(read(&path, &format!("{name}."))?);
        } else {
            classes.push(Class { name, bytes: fs::read(&path)? });
        }
    }
    Ok(classes)
}

/// Of the classes with a main method, one that is named `Main` comes first.
pub(super) fn main_class(classes: &[Class]) -> Option<&str> {
    let has_main = |class: &&Class| class.names("main") && class.names("([Ljava/lang/String;)V");
    let names = classes.iter().filter(has_main).map(|class| class.name.as_str());
    names.min_by_key(|&name| (name.rsplit('.').next() != Some("Main"), name))
}
