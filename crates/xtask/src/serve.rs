//! `cargo xtask serve`: the built site, on the loopback interface only.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

use crate::build::{self, Mode};
use crate::process::say;
use crate::project::Project;

pub(crate) fn run(project: &Project, mode: Mode, port: u16) -> Result<()> {
    build::run(project, mode)?;
    let listener = listen(port)?;
    let address = listener.local_addr()?;
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    println!("ladderlab is at http://{address}/ (Ctrl+C stops it)");
    for request in server.incoming_requests() {
        let response = respond(&project.dist, request.url());
        if let Err(error) = request.respond(response) {
            say(format_args!("a response was cut short: {error}"));
        }
    }
    Ok(())
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .or_else(|error| {
            say(format_args!("cannot use port {port}: {error}; taking a free one"));
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
        })
        .context("cannot listen on 127.0.0.1")
}

fn respond(site: &Path, url: &str) -> ResponseBox {
    let found = locate(site, url).and_then(|path| Some((fs::read(&path).ok()?, path)));
    let Some((body, path)) = found else {
        return Response::from_string("Not found").with_status_code(404).boxed();
    };
    let media_type = mime_guess::from_path(path).first_or_octet_stream();
    [("Content-Type", media_type.as_ref()), ("Cache-Control", "no-cache")]
        .into_iter()
        .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
        .fold(Response::from_data(body), Response::with_header)
        .boxed()
}

/// The file that a URL names, which is never outside `site`.
fn locate(site: &Path, url: &str) -> Option<PathBuf> {
    let mut path = site.to_owned();
    for name in url.split('?').next()?.split('/') {
        if name.starts_with('.') || name.contains(['\\', ':']) {
            return None;
        }
        path.push(name);
    }
    Some(if path.is_dir() { path.join("index.html") } else { path })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serves_the_site_and_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("dist");
        fs::create_dir(&site).unwrap();
        fs::write(site.join("index.html"), "page").unwrap();
        fs::write(folder.path().join("private"), "text").unwrap();
        for (url, status) in
            [("/", 200), ("/index.html?from=chat", 200), ("/sw.js", 404), ("/../private", 404)]
        {
            assert_eq!(respond(&site, url).status_code(), status, "{url}");
        }
    }

    #[test]
    fn each_kind_of_file_has_the_type_that_browsers_insist_on() {
        let site = tempfile::tempdir().unwrap();
        for (name, media_type) in [
            ("a.html", "text/html"),
            ("a.css", "text/css"),
            ("a.js", "text/javascript"),
            ("a.svg", "image/svg+xml"),
            ("a.webmanifest", "application/manifest+json"),
        ] {
            fs::write(site.path().join(name), "").unwrap();
            let response = respond(site.path(), name);
            assert!(response.headers().iter().any(|header| header.value == media_type), "{name}");
        }
    }

    #[test]
    fn a_busy_port_gives_way_to_a_free_one() {
        let first = listen(0).unwrap();
        let busy = first.local_addr().unwrap().port();
        let second = listen(busy).unwrap().local_addr().unwrap();
        assert!(second.ip().is_loopback());
        assert_ne!(second.port(), busy);
    }
}
