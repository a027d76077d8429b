//! Lets the tests that need `../shared` be reported as ignored where it is missing.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(shared_files)");
    println!("cargo::rerun-if-changed=build.rs");
    if std::path::Path::new("../shared/cases").exists() {
        println!("cargo::rustc-cfg=shared_files");
    }
}
