//! Landlock guards the files, and a seccomp filter the sockets. Neither needs privileges.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Before this one, any file could be cut to length 0.
const OLDEST_ABI: ABI = ABI::V3;

pub(super) fn restrict_this_thread(own_folder: &Path, readable: &[PathBuf]) -> io::Result<()> {
    // Until this thread ends, its child could read this process's environment through it in /proc.
    nix::sys::prctl::set_dumpable(false)?;
    drop_capabilities()?;
    let restrict = || restrict_files(own_folder, readable).and_then(|()| forbid_sockets());
    restrict().map_err(|error| io::Error::other(error.to_string()))
}

/// Root's capabilities would let a program read any process's environment, in spite of Landlock.
#[expect(unsafe_code)]
fn drop_capabilities() -> nix::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    let (mut header, empty_sets) = ([VERSION_3, 0], [0_u32; 6]);
    // SAFETY: Both arrays have the layout that this version of the call takes. It affects one thread.
    let result =
        unsafe { libc::syscall(libc::SYS_capset, header.as_mut_ptr(), empty_sets.as_ptr()) };
    nix::errno::Errno::result(result).map(drop)
}

fn restrict_files(own_folder: &Path, readable: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    // The judge opens files in that folder, so a link or a pipe there could mislead it or block it.
    let special_files = AccessFs::MakeSym
        | AccessFs::MakeFifo
        | AccessFs::MakeSock
        | AccessFs::MakeChar
        | AccessFs::MakeBlock;
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST_ABI))?
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()?
        .add_rule(PathBeneath::new(
            PathFd::new(own_folder)?,
            AccessFs::from_all(OLDEST_ABI) & !special_files,
        ))?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(OLDEST_ABI)))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(OLDEST_ABI)))?
        .restrict_self()?;
    Ok(())
}

/// Landlock covers only TCP on most kernels, and a local socket can lead to a service with more rights.
fn forbid_sockets() -> Result<(), Box<dyn Error>> {
    /// On x86-64, each call has a second number with this bit set.
    const X32: libc::c_long = 0x4000_0000;
    /// It is set in `SOCK_DGRAM` and `SOCK_RAW`, and not in `SOCK_STREAM` or `SOCK_SEQPACKET`.
    const DATAGRAM_BIT: u64 = 0b10;
    let when = |argument, comparison, value| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value);
        SeccompRule::new(vec![condition?])
    };
    // Compilers need local pairs. Only one for datagrams could be aimed at another address.
    let open_pairs = vec![
        when(0, SeccompCmpOp::Ne, libc::AF_UNIX as u64)?,
        when(1, SeccompCmpOp::MaskedEq(DATAGRAM_BIT), DATAGRAM_BIT)?,
    ];
    // io_uring can make a socket too.
    let calls = [
        (libc::SYS_socket, Vec::new()),
        (libc::SYS_io_uring_setup, Vec::new()),
        (libc::SYS_socketpair, open_pairs),
    ];
    let both_numbers = |(call, rules): (_, Vec<_>)| [(call | X32, rules.clone()), (call, rules)];
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let filter = SeccompFilter::new(
        calls.into_iter().flat_map(both_numbers).collect(),
        SeccompAction::Allow,
        refusal,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
