//! Serves a folder to this computer alone, as a static host would.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};
use flate2::Compression;
use flate2::write::GzEncoder;
use tiny_http::{Header, Request, Response, Server};

/// Returns its address. Port 0 is any free one.
pub fn start(folder: PathBuf, port: u16) -> Result<(String, JoinHandle<()>)> {
    let server =
        Server::http(("127.0.0.1", port)).map_err(|cause| anyhow!("port {port}: {cause}"))?;
    let port = server.server_addr().to_ip().context("no port")?.port();
    let serve = move || server.incoming_requests().for_each(|it| drop(answer(it, &folder)));
    Ok((format!("http://localhost:{port}/"), thread::spawn(serve)))
}

pub fn compressed(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes)?;
    gzip.finish()
}

fn answer(request: Request, folder: &Path) -> io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default();
    let path = if path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let is_plain = |part: &str| part != ".." && !part.contains(['\\', ':']);
    let inside = Some(path.trim_start_matches('/')).filter(|it| it.split('/').all(is_plain));
    let Some(bytes) = inside.and_then(|it| fs::read(folder.join(it)).ok()) else {
        return request.respond(Response::empty(404));
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    let header = Header::from_bytes("Content-Type", kind).into_iter();
    request.respond(header.fold(Response::from_data(bytes), Response::with_header))
}
