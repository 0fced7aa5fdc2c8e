//! Answers requests from the site in memory, so no address can reach a file on disk.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, PoisonError, RwLock};

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use mime_guess::mime;
use percent_encoding::percent_decode_str;
use tokio::runtime::{self, Runtime};

use super::banner;
use super::preview::Preview;
use crate::problem::Problem;
use crate::site::NOT_FOUND;
use crate::threads::STACK_BYTES;

pub(super) const RELOAD_PATH: &str = "__statwright/reload.js";
const RELOAD_SCRIPT: &str = include_str!("../../../templates/serve/reload.js");
const STAMP_PATH: &str = "__statwright/stamp";

type SharedPreview = Arc<RwLock<Preview>>;

/// It answers until it is dropped.
pub(super) struct Server {
    pub address: SocketAddr,
    _runtime: Runtime,
}

pub(super) fn start(listener: TcpListener, preview: SharedPreview) -> io::Result<Server> {
    let runtime = runtime::Builder::new_multi_thread()
        .worker_threads(1)
        .thread_stack_size(STACK_BYTES)
        .enable_all()
        .build()?;
    let address = listener.local_addr()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let router = Router::new().fallback(answer).with_state(preview);
    runtime.spawn(async { axum::serve(listener, router).await });
    Ok(Server {
        address,
        _runtime: runtime,
    })
}

async fn answer(State(preview): State<SharedPreview>, uri: Uri, headers: HeaderMap) -> Response {
    if !is_for_loopback(&headers) {
        let text = "This preview answers only at localhost.\n";
        return (StatusCode::FORBIDDEN, text).into_response();
    }
    // Rendering a page, or waiting for a rebuild, must not hold up the other connections.
    let rendering = tokio::task::spawn_blocking(move || {
        let preview = preview
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .clone();
        respond(&uri, &preview)
    });
    let response = rendering
        .await
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR);
    ([(header::CACHE_CONTROL, "no-store")], response).into_response()
}

/// A web page can point its own host name at 127.0.0.1. This keeps it from reading the preview.
fn is_for_loopback(headers: &HeaderMap) -> bool {
    headers.get_all(header::HOST).iter().all(|host| {
        let name = host.to_str().unwrap_or_default().split(':').next();
        matches!(name, Some("localhost" | "127.0.0.1"))
    })
}

fn respond(uri: &Uri, preview: &Preview) -> Response {
    let address = uri.path().trim_start_matches('/');
    let mut path = percent_decode_str(address).decode_utf8_lossy().into_owned();
    if path.is_empty() || path.ends_with('/') {
        path.push_str("index.html");
    }
    if path == STAMP_PATH {
        return preview.stamp.clone().into_response();
    }
    if path == RELOAD_PATH {
        return file(&path, RELOAD_SCRIPT.into());
    }
    let Some(site) = &preview.site else {
        let text = "There is no site yet. It appears when the errors are fixed.";
        return notice(
            StatusCode::INTERNAL_SERVER_ERROR,
            text,
            &preview.errors,
            preview,
        );
    };
    // Relative links work only if a folder's address ends with a slash.
    if site.has(&format!("{path}/index.html")) {
        let query = uri.query().map(|query| format!("?{query}"));
        let with_slash = format!("/{address}/{}", query.unwrap_or_default());
        return Redirect::temporary(&with_slash).into_response();
    }

    let rendered = preview.render(&path);
    match rendered.content {
        Some(page) if path.ends_with(".html") => file(
            &path,
            banner::add(&page, &rendered.errors, &preview.warnings, &preview.stamp),
        ),
        Some(bytes) => file(&path, bytes),
        None if site.has(&path) => {
            let text = "This page cannot be rendered.";
            notice(
                StatusCode::INTERNAL_SERVER_ERROR,
                text,
                &rendered.errors,
                preview,
            )
        }
        None => {
            let page = preview.render(NOT_FOUND).content.unwrap_or_default();
            let page = banner::add(&page, &rendered.errors, &preview.warnings, &preview.stamp);
            (StatusCode::NOT_FOUND, file(NOT_FOUND, page)).into_response()
        }
    }
}

fn file(path: &str, content: Vec<u8>) -> Response {
    let guess = mime_guess::from_path(path).first_or_octet_stream();
    let media_type = if guess.type_() == mime::TEXT {
        format!("{guess}; charset=utf-8")
    } else {
        guess.to_string()
    };
    ([(header::CONTENT_TYPE, media_type)], content).into_response()
}

/// A page of the server's own. Like any other, it reloads after the next edit.
fn notice(status: StatusCode, html: &str, errors: &[Problem], preview: &Preview) -> Response {
    let page = format!(
        "<!DOCTYPE html><html lang=\"en\"><title>statwright</title>\
         <body><p>{html}</p></body></html>"
    );
    let page = banner::add(page.as_bytes(), errors, &preview.warnings, &preview.stamp);
    (status, file("notice.html", page)).into_response()
}
