//! Java wants the file named for its class, and the class named when it is run. Both names come
//! from the compiler, so that no Java is parsed here.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Builder, words};
use crate::JudgeError;

impl Builder<'_> {
    pub(super) fn java(&mut self, text: &str) -> Result<Vec<OsString>, JudgeError> {
        let compile = |file: &str| {
            fs::write(self.folder.join(file), text)?;
            let quiet = ["-J-Duser.language=en", "-J-XX:-UsePerfData", "-nowarn", "-proc:none"];
            self.run_tool(&[&quiet[..], &["-encoding", "UTF-8", "-d", "classes", file]].concat())
        };
        fs::create_dir(self.folder.join("classes"))?;
        match compile("Main.java") {
            Err(JudgeError::Compile(message)) => match wanted_file(&message) {
                Some(file) => _ = compile(file)?,
                None => return Err(JudgeError::Compile(message)),
            },
            result => _ = result?,
        }

        let mut classes = Vec::new();
        find_main_classes(&self.folder.join("classes"), "", &mut classes)?;
        let class = classes
            .into_iter()
            .min_by_key(|name| (name.rsplit('.').next() != Some("Main"), name.clone()));
        let class =
            class.ok_or_else(|| JudgeError::Compile("no class has a main method".into()))?;
        if class != "Main" {
            self.notes.push(format!("{class} was run; Baekjoon wants a class Main, in no package"));
        }
        // Half of the limit is left for the virtual machine itself.
        let heap = format!("-Xmx{}m", (self.limits.memory >> 21).max(8));
        let flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-DONLINE_JUDGE=1"];
        Ok(words(&[&["java", &heap], &flags[..], &["-cp", "classes", &class]].concat()))
    }
}

fn wanted_file(message: &str) -> Option<&str> {
    let name = message.split_once("should be declared in a file named ")?.1.lines().next()?.trim();
    (name.ends_with(".java") && !name.contains(['/', '\\'])).then_some(name)
}

fn find_main_classes(folder: &Path, package: &str, found: &mut Vec<String>) -> io::Result<()> {
    // The entries of a class's constant pool that name a main method, each after its length.
    const MAIN: [&[u8]; 2] = [b"\x00\x04main", b"\x00\x16([Ljava/lang/String;)V"];
    for entry in fs::read_dir(folder)? {
        let path: PathBuf = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            find_main_classes(&path, &format!("{name}."), found)?;
            continue;
        }
        let bytes = fs::read(&path)?;
        if MAIN.iter().all(|entry| bytes.windows(entry.len()).any(|window| window == *entry)) {
            found.push(name);
        }
    }
    Ok(())
}
