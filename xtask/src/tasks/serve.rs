//! `cargo xtask serve`: builds the page and serves it to this computer alone.

use std::net::Ipv4Addr;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use super::dist::{self, Site};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The port to listen on; 0 takes any free one
    // A browser keeps the record by address, so the default never varies.
    #[arg(long, default_value_t = 8333)]
    port: u16,
}

pub fn run(&Args { port }: &Args) -> Result<()> {
    // Before the build, so that a busy port is reported at once.
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot use port {port}: {error}; pick another with --port"))?;
    let site = dist::unbundled()?;
    println!("Play at http://{}/ (Ctrl-C stops the server)", server.server_addr());
    for request in server.incoming_requests() {
        if let Err(error) = respond(request, &site) {
            eprintln!("A reply was not delivered: {error}");
        }
    }
    Ok(())
}

fn respond(request: Request, site: &Site) -> std::io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    let response = match site.get(name) {
        Some(content) => Response::from_data(content.as_slice())
            .with_header(header("Content-Type", media_type(name)))
            .with_header(header("Cache-Control", "no-cache")),
        None => Response::from_string("Not found\n").with_status_code(404),
    };
    request.respond(response)
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the headers are ASCII")
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
