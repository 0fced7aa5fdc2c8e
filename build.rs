//! Rebuilds the program when a file that is built into it changes.

fn main() {
    // `include_dir!` does not notice a file that was added or edited.
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=raw_data");
    println!("cargo::rerun-if-changed=packs");
}
