//! Answers a request from the site in memory, so no address can reach a file on disk.

use std::sync::RwLock;

use minijinja::HtmlEscape;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response};

use super::preview::Preview;
use crate::problem::Problem;

const STAMP_PATH: &str = "__statwright/stamp";
const RELOAD_PATH: &str = "__statwright/reload.js";
const RELOAD_SCRIPT: &str = include_str!("../../../templates/serve/reload.js");
const BANNER_STYLE: &str = "position:sticky;bottom:0;z-index:99;max-height:50vh;overflow:auto;margin:0;padding:1rem;border-radius:0;background:#5c1212;color:#fff;white-space:pre-wrap";

pub fn answer(request: Request, preview: &RwLock<Preview>) {
    let address = request.url().split(['?', '#']).next().unwrap_or_default();
    let mut path = percent_decode_str(address.trim_start_matches('/'))
        .decode_utf8_lossy()
        .into_owned();
    if path.is_empty() || path.ends_with('/') {
        path.push_str("index.html");
    }
    let preview = preview.read().expect("no rebuild panics").clone();
    let (status, media_type, body) = if is_for_loopback(&request) {
        respond(&path, &preview)
    } else {
        (
            403,
            media_type(""),
            b"This preview answers only at localhost.\n".to_vec(),
        )
    };
    let header =
        |name: &str, value: &str| Header::from_bytes(name, value).expect("our headers are ASCII");
    let response = Response::from_data(body)
        .with_status_code(status)
        .with_header(header("Content-Type", media_type));
    // A browser that hangs up is no fault of ours.
    let _ = request.respond(response.with_header(header("Cache-Control", "no-store")));
}

/// A web page can point its own host name at 127.0.0.1; this keeps it from reading the preview.
fn is_for_loopback(request: &Request) -> bool {
    let mut hosts = request
        .headers()
        .iter()
        .filter(|header| header.field.equiv("Host"));
    hosts.all(|host| {
        matches!(
            host.value.as_str().split(':').next(),
            Some("localhost" | "127.0.0.1")
        )
    })
}

fn respond(path: &str, preview: &Preview) -> (u16, &'static str, Vec<u8>) {
    let notice = |status, text: &str, problems: &[Problem]| {
        let page = format!(
            "<!DOCTYPE html><html lang=\"en\"><title>statwright</title><body><p>{text}</p></body></html>"
        );
        (
            status,
            media_type(".html"),
            with_extras(page.as_bytes(), problems, &preview.stamp),
        )
    };
    match (path, &preview.site) {
        (STAMP_PATH, _) => (200, media_type(path), preview.stamp.clone().into_bytes()),
        (RELOAD_PATH, _) => (200, media_type(path), RELOAD_SCRIPT.into()),
        (_, None) => notice(
            500,
            "There is no site yet. It appears when the errors are mended.",
            &preview.problems,
        ),
        (_, Some(site)) => match site.render(path) {
            Some(Ok(page)) if path.ends_with(".html") => (
                200,
                media_type(path),
                with_extras(&page, &preview.problems, &preview.stamp),
            ),
            Some(Ok(bytes)) => (200, media_type(path), bytes),
            Some(Err(error)) => {
                notice(500, "This page cannot be rendered.", &error.into_problems())
            }
            None => notice(
                404,
                "The site has no such page. <a href=\"/\">Home</a>",
                &preview.problems,
            ),
        },
    }
}

/// Adds the errors, if any, and the script that reloads the page.
fn with_extras(page: &[u8], problems: &[Problem], stamp: &str) -> Vec<u8> {
    let mut extras = String::new();
    if !problems.is_empty() {
        let errors: String = problems
            .iter()
            .map(|problem| format!("\n\nerror: {problem}"))
            .collect();
        let heading = "<b>The last edit is not shown, because it has errors.</b>";
        extras = format!(
            "<pre id=\"statwright-errors\" role=\"alert\" style=\"{BANNER_STYLE}\">{heading}{}</pre>",
            HtmlEscape(&errors)
        );
    }
    extras += &format!("<script src=\"/{RELOAD_PATH}\" data-stamp=\"{stamp}\"></script>");
    let (before, after) =
        page.split_at(memchr::memmem::rfind(page, b"</body>").unwrap_or(page.len()));
    [before, extras.as_bytes(), after].concat()
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        "xml" => "application/xml",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "avif" => "image/avif",
        "gif" => "image/gif",
        _ => "text/plain; charset=utf-8",
    }
}
