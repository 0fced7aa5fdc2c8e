//! Blocks that a keeper's page shows with one call, such as `{{ battle("troll:6", "archer:9") }}`.

use minijinja::Value;

/// What the keeper asked for. Names are already turned into ids, and each has a page in the scope.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum EmbedRequest {
    Card {
        id: String,
    },
    /// Two to four entities.
    Comparison {
        ids: Vec<String>,
    },
    Battle {
        first: Vec<Squad>,
        second: Vec<Squad>,
        distance: Option<f64>,
    },
}

/// The units of one kind in an army.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Squad {
    pub id: String,
    pub count: u32,
}

/// A piece of HTML that needs no script.
///
/// The template sees `root` beside the entries of `view`. It writes a mark as
/// `<a class="mark" href="#KEY">†</a>`, where `KEY` is the message that explains it, and the page
/// lists the marks that it holds. `diff` takes a change in `view` for a change in its figures.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Embed {
    pub template: String,
    pub view: Value,
}
