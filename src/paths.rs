//! Paths as text, for messages, reports and addresses.

use std::path::Path;

pub(crate) trait Shown {
    /// The path with `/` between its parts, on every system.
    ///
    /// Many paths are a typed folder and a name from an archive or a manifest, which has `/`.
    /// Windows accepts `/` too, so it is the one separator that never gives a mixed path.
    fn shown(&self) -> String;
}

impl Shown for Path {
    fn shown(&self) -> String {
        let text = self.to_string_lossy();
        if cfg!(windows) {
            from_windows(&text)
        } else {
            text.into_owned()
        }
    }
}

/// Also drops the `\\?\` that Windows puts before a canonical path, which allows no `/` after it.
fn from_windows(path: &str) -> String {
    let plain = match path.strip_prefix(r"\\?\UNC\") {
        Some(share) => format!(r"\\{share}"),
        None => path.strip_prefix(r"\\?\").unwrap_or(path).to_owned(),
    };
    plain.replace('\\', "/")
}

/// A path with `/` without its `.` and `..`. It is `None` if it leads above its start.
pub(crate) fn normalise(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::from_windows;

    #[test]
    fn a_windows_path_gets_one_kind_of_separator() {
        for (path, shown) in [
            (r"C:\Games\Kingdoms/Fix.hpi", "C:/Games/Kingdoms/Fix.hpi"),
            (r"\\?\C:\Games", "C:/Games"),
            (r"\\?\UNC\host\share\wiki", "//host/share/wiki"),
        ] {
            assert_eq!(from_windows(path), shown);
        }
    }
}
