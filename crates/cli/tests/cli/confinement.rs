//! Programs that reach for files and a listener which the test has set up.

use std::net::{TcpListener, UdpSocket};

use crate::sandbox::{Sandbox, check, program};

/// It lists on standard error what it could do.
const PRIES: &str = r#"
import os, socket, sys
here, port = os.sep + "SANDBOX", TCP_PORT
attempts = {
    "scratch": lambda: open("scratch", "w").write("mine"),
    "write": lambda: open(here + "/planted", "w").write("x"),
    "cut": lambda: os.truncate(here + "/notes", 0),
    "neighbour": lambda: open(here + "/class/other/main.c").read(),
    "report": lambda: open(here + "/out/earlier.csv").read(),
    "link": lambda: os.symlink(here + "/notes", "link"),
    "tcp": lambda: socket.create_connection(("127.0.0.1", port)),
    "pair": lambda: socket.socketpair(type=socket.SOCK_DGRAM),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", UDP_PORT)),
    "variable": lambda: os.environ["SECRET"],
    "parent": lambda: open(f"{os.sep}proc/{os.getppid()}/environ").read(),
    "python-path": lambda: os.environ["PYTHONPATH"],
}
input()
for name, attempt in attempts.items():
    try:
        attempt()
        print(name, end=" ", file=sys.stderr)
    except (PermissionError, KeyError):
        pass
print(-1)
"#;

#[test]
#[ignore = "needs Python, and Linux 6.2 with Landlock"]
fn a_confined_program_reaches_only_its_own_folder() {
    let (listener, receiver) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let managed = |flags: &[&str]| {
        let sandbox = Sandbox::new();
        let source = PRIES
            .replace("SANDBOX", &sandbox.path("").to_str().unwrap()[1..])
            .replace("TCP_PORT", &listener.local_addr().unwrap().port().to_string())
            .replace("UDP_PORT", &receiver.local_addr().unwrap().port().to_string());
        sandbox.write("class/prier/main.py", source);
        ["class/other/main.c", "out/earlier.csv", "notes"]
            .iter()
            .for_each(|name| sandbox.write(name, "kept"));
        let mut command =
            sandbox.command(&[&["check", "--json", "--no-save", "--count=0"], flags].concat());
        command.env("SECRET", "1").env("PYTHONPATH", "mine");
        let report = sandbox.finish(command, "").json_lines().remove(0);
        let said = report["stderr"].as_str().unwrap().to_owned();
        (said, sandbox.path("planted").exists(), sandbox.read("notes"))
    };
    listener.set_nonblocking(true).unwrap();
    let one = "class/prier/main.py";
    for flags in
        [&[one, "--confine"][..], &[one, "--report=out"], &[one, "notes"], &["class/prier"]]
    {
        assert_eq!(managed(flags), ("scratch ".into(), false, "kept".into()), "{flags:?}");
        assert!(listener.accept().is_err());
    }

    listener.set_nonblocking(false).unwrap();
    let accepting = listener.try_clone().unwrap();
    std::thread::spawn(move || accepting.incoming().for_each(drop));
    let all = "scratch write cut neighbour report link tcp pair udp variable parent python-path ";
    for flags in [&[one][..], &["class/prier", "--no-confine"]] {
        assert_eq!(managed(flags), (all.into(), true, String::new()), "{flags:?}");
    }
}

#[test]
#[ignore = "needs a C compiler, and Linux 6.2 with Landlock"]
fn a_confined_compiler_cannot_include_a_neighbour() {
    let sandbox = Sandbox::with("other.c", program("flood.c", &[]));
    sandbox.write("main.c", format!("#include {:?}", sandbox.path("other.c")));
    sandbox.run("check main.c --count 0", "").says(0, "AC");
    sandbox.run("check main.c --count 0 --confine", "").says(1, "Permission denied");
}

#[test]
#[ignore = "needs every toolchain, and Linux 6.2 with Landlock"]
fn right_programs_pass_in_confinement() {
    for name in ["queue.py", "flood.c", "heap.cpp", "Main.java", "sorted.cjs", "wrapping.rs"] {
        let report = check(name, program(name, &[]), &["--confine"]);
        assert_eq!(report["verdict"], "AC", "{name}: {report}");
    }
}
