//! A wiki's own look: its logo, colours, stylesheet and links, checked and ready for the frame.

use std::collections::HashSet;

use minijinja::{Value, context};

use super::colours;
use super::prose::Destination;
use crate::input::SourceFile;
use crate::input::look::{Link, Look, Translated};
use crate::input::settings::language_code;
use crate::lookup;
use crate::output::OutputFile;
use crate::problem::{Log, Problem};
use crate::project::Project;
use crate::render::{Language, Layer, Templates};

const PICTURES: &[&str] = &["png", "jpg", "jpeg", "webp", "gif", "avif", "svg", "ico"];
/// Chats and forums show no other kinds in a preview.
const PREVIEW_PICTURES: &[&str] = &["png", "jpg", "jpeg", "webp", "gif"];

/// The settings under `[site]`, with the files that they name.
pub(super) struct SiteLook<'a> {
    project: &'a Project,
    settings: Look,
    logo: Option<Asset<'a>>,
    icon: Option<Asset<'a>>,
    preview: Option<Asset<'a>>,
    stylesheet: Option<Asset<'a>>,
    /// CSS that sets the chosen colours. Empty if there are none.
    colours: String,
}

struct Asset<'a> {
    file: &'a SourceFile,
    /// From the top of the site.
    path: String,
}

impl<'a> SiteLook<'a> {
    pub(super) fn read(project: &'a Project, templates: &Templates, log: &mut Log) -> Self {
        let settings: Look = project.settings.section("site", log);
        let look = Self {
            project,
            logo: find_asset(project, "logo", &settings.logo, PICTURES, log),
            icon: find_asset(project, "icon", &settings.icon, PICTURES, log),
            preview: find_asset(project, "preview", &settings.preview, PREVIEW_PICTURES, log),
            stylesheet: find_asset(project, "stylesheet", &settings.stylesheet, &["css"], log),
            colours: colours::stylesheet(&settings.colours, &project.settings, log),
            settings,
        };
        look.check_languages(templates, log);
        look.check_addresses(log);
        look.check_frame(templates, log);
        look
    }

    pub(super) fn files(&self) -> Vec<OutputFile<'a>> {
        let mut files = Vec::new();
        for asset in [&self.logo, &self.icon, &self.preview, &self.stylesheet]
            .into_iter()
            .flatten()
        {
            let file = asset.file;
            files.push(OutputFile::whole(asset.path.clone(), &file.shown, || {
                file.bytes()
            }));
        }
        files
    }

    /// The variable `site.look`.
    pub(super) fn view(&self, language: &Language) -> Value {
        let code = &language.code;
        let logo_as_preview = self
            .logo
            .as_ref()
            .filter(|logo| PREVIEW_PICTURES.contains(&logo.file.extension().as_str()));
        let icon = self.icon.as_ref().or(self.logo.as_ref());
        let edit_url = self.settings.edit_url.as_ref();
        let edit_url = edit_url.map(|url| format!("{}/", url.trim_end_matches('/')));
        // GitHub has an address that starts a new file. Other hosts may not.
        let new_url = edit_url
            .as_ref()
            .filter(|url| url.starts_with("https://github.com/"));
        context! {
            logo => self.logo.as_ref().map(|asset| asset.path.clone()),
            icon => icon.map_or("assets/icon.svg", |asset| &asset.path),
            preview => self.preview.as_ref().or(logo_as_preview).map(|asset| asset.path.clone()),
            stylesheet => self.stylesheet.as_ref().map(|asset| asset.path.clone()),
            colours => Value::from_safe_string(self.colours.clone()),
            description => self.settings.description.as_ref().and_then(|text| text.get(code)),
            menu => links_view(&self.settings.menu, code),
            footer => links_view(&self.settings.footer, code),
            new_url => new_url.map(|url| url.replacen("/edit/", "/new/", 1)),
            edit_url,
        }
    }

    /// Refuses a link in the menu or the footer that leads nowhere. `pages` holds the path of
    /// every page under a language's folder.
    pub(super) fn check_links(&self, pages: &HashSet<&str>, log: &mut Log) {
        for (list, index, link) in self.links() {
            let url = &link.url;
            let path = url.split(['?', '#']).next().unwrap_or_default();
            let problem = match Destination::of(url) {
                Destination::Remote => continue,
                Destination::Local if pages.contains(path) => continue,
                _ => Problem::new(format!("{list}: dead link: the site has no page `{url}`")),
            };
            let help = match lookup::nearest(&path.replace(".md", ".html"), pages.iter().copied()) {
                Some(nearest) => format!("did you mean `{nearest}`?"),
                None => "expected a path such as pages/guide.html, or https://…".to_owned(),
            };
            log.error(self.locate(problem.help(help), &[list, &index.to_string(), "url"]));
        }
    }

    /// Each link, with the setting that lists it and its position there.
    fn links(&self) -> Vec<(&'static str, usize, &Link)> {
        let mut links = Vec::new();
        for (list, listed) in [
            ("menu", &self.settings.menu),
            ("footer", &self.settings.footer),
        ] {
            links.extend(
                listed
                    .iter()
                    .enumerate()
                    .map(|(index, link)| (list, index, link)),
            );
        }
        links
    }

    fn check_languages(&self, templates: &Templates, log: &mut Log) {
        let mut texts: Vec<(Vec<&str>, &Translated)> = Vec::new();
        if let Some(title) = &self.project.settings.title {
            texts.push((vec!["title"], title));
        }
        if let Some(description) = &self.settings.description {
            texts.push((vec!["site", "description"], description));
        }
        for (list, _, link) in self.links() {
            texts.push((vec!["site", list], &link.label));
        }
        let available = Language::available(templates);
        for (key, text) in texts {
            for typed in text.languages() {
                if !available.contains(&language_code(typed)) {
                    let known = available.iter().map(String::as_str);
                    let problem = lookup::unknown("language", typed, known);
                    log.warn(self.project.settings.locate(problem, &key));
                }
            }
        }
    }

    fn check_addresses(&self, log: &mut Log) {
        if let Some(url) = &self.settings.edit_url
            && !url.starts_with("https://")
            && !url.starts_with("http://")
        {
            let problem = Problem::new("edit_url: expected an address that starts with https://");
            log.error(self.locate(problem, &["edit_url"]));
        }
        if self.preview.is_some() && self.project.settings.base_url.is_none() {
            let problem = Problem::new("preview: a link preview needs the picture's full address");
            log.warn(self.locate(problem.help("set base_url"), &["preview"]));
        }
        if let Some(Asset { file, .. }) = self.stylesheet
            && let Some(text) = log.ok(file.text())
            && let Some(line) = text.lines().position(loads_from_another_host)
        {
            let problem = Problem::new("the stylesheet loads something from another host")
                .help("save it in templates/assets/, and give only its name");
            log.warn(problem.at_line(&file.shown, &text, line + 1));
        }
    }

    /// A frame that was copied from an earlier release knows nothing of these settings.
    fn check_frame(&self, templates: &Templates, log: &mut Log) {
        let is_used = !self.settings.files().is_empty()
            || !self.colours.is_empty()
            || !self.links().is_empty()
            || self.settings.edit_url.is_some();
        if is_used
            && templates.top_layer() == Layer::Project
            && let Some(frame) = templates.get("base.html")
            && !frame.text().unwrap_or_default().contains("site.look")
        {
            let problem = Problem::new("this template does not use the settings under [site]");
            log.warn(
                problem
                    .in_file(&frame.shown)
                    .help("delete it, or copy ours again"),
            );
        }
    }

    fn locate(&self, problem: Problem, key: &[&str]) -> Problem {
        self.project
            .settings
            .locate(problem, &[&["site"], key].concat())
    }
}

/// The file that a setting names. It is published as `assets/site-SETTING.EXTENSION`.
fn find_asset<'a>(
    project: &'a Project,
    setting: &str,
    typed: &Option<String>,
    extensions: &[&str],
    log: &mut Log,
) -> Option<Asset<'a>> {
    let typed = typed.as_deref()?;
    let wanted = typed
        .replace('\\', "/")
        .trim_start_matches("./")
        .to_lowercase();
    let inputs = project.inputs.iter();
    let mut files = inputs.flat_map(|input| input.site_files.iter().chain(&input.files));
    let problem = match files
        .clone()
        .rfind(|file| file.relative.to_lowercase() == wanted)
    {
        Some(file) if extensions.contains(&file.extension().as_str()) => {
            let path = format!("assets/site-{setting}.{}", file.extension());
            return Some(Asset { file, path });
        }
        Some(_) => Problem::new(format!(
            "{setting}: expected one of: .{}",
            extensions.join(", .")
        )),
        None => {
            let help = match lookup::nearest(typed, files.by_ref().map(|file| &*file.relative)) {
                Some(nearest) => format!("did you mean `{nearest}`?"),
                None => "expected a path from the folder of statwright.toml".to_owned(),
            };
            Problem::new(format!("{setting}: the project has no file `{typed}`")).help(help)
        }
    };
    log.error(project.settings.locate(problem, &["site", setting]));
    None
}

fn links_view(links: &[Link], language: &str) -> Value {
    let mut views = Vec::new();
    for link in links {
        views.push(context! {
            label => link.label.get(language).unwrap_or(&link.url),
            url => &link.url,
            is_local => Destination::of(&link.url) == Destination::Local,
        });
    }
    Value::from_iter(views)
}

fn loads_from_another_host(css_line: &str) -> bool {
    let bare = css_line.replace(['"', '\'', ' '], "");
    let starts = ["url(http", "url(//", "@importhttp", "@import//"];
    starts.iter().any(|start| bare.contains(start))
}
