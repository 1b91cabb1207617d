//! `tictactoe tree`.

use std::io::{self, BufWriter, Write};

use clap::{Args, ValueEnum};
use serde_json::json;
use tictactoe_games::{Mark, TreeMethod, TreeNode, tree};

use crate::args::{self, Setup};
use crate::english::{Grouped, joined};
use crate::failure::Result;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe tree X.O/.O./..X
  tictactoe tree XO./.X./O.. --method plain --depth 3 --format json
  tictactoe tree XOX/O../X.O --depth 9 --format dot | dot -Tsvg > tree.svg

Values are X's: 1 for a win, 0 for a draw and -1 for a loss.";

#[derive(Debug, Args)]
pub struct Tree {
    /// The root of the search [default: the empty board]
    #[arg(value_parser = args::text())]
    position: Option<String>,

    /// Minimax with every move tried, or with alpha-beta pruning
    #[arg(long, default_value = "alpha-beta", ignore_case = true)]
    method: Method,

    /// How many moves deep to show. The search itself goes to the end of each game
    #[arg(long, value_name = "N", default_value_t = 2)]
    depth: usize,

    /// How to print the tree. Dot is for Graphviz
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Method {
    Plain,
    AlphaBeta,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    #[value(alias = "graphviz")]
    Dot,
}

impl Tree {
    pub fn start(&self) -> Result {
        let root = self.setup.classic_board("tree", self.position.as_deref())?;
        let method = match self.method {
            Method::Plain => TreeMethod::Plain,
            Method::AlphaBeta => TreeMethod::AlphaBeta,
        };
        let nodes = tree(&root, method, self.depth)?;
        let mut out = BufWriter::new(io::stdout().lock());
        match self.format {
            Format::Text => self.text(&nodes, &mut out)?,
            Format::Json => nodes
                .iter()
                .enumerate()
                .try_for_each(|(id, node)| writeln!(out, "{}", as_json(id, node)))?,
            Format::Dot => self.dot(&nodes, &mut out)?,
        }
        Ok(out.flush()?)
    }

    fn text(&self, nodes: &[TreeNode], out: &mut impl Write) -> io::Result<()> {
        for node in nodes {
            let mv = node.parent.map(|(_, mv)| format!("{} {mv}: ", node.board.turn().opponent()));
            let cut = if node.cut.is_empty() {
                String::new()
            } else {
                format!(", cuts {}", joined(&node.cut, " "))
            };
            let indent = 2 * node.depth;
            writeln!(
                out,
                "{:indent$}{}{}  {}{cut}",
                "",
                mv.unwrap_or_default(),
                node.board,
                self.findings(node, "  ")
            )?;
        }
        writeln!(
            out,
            "\n{} nodes shown, in the order visited. Values are X's.",
            Grouped(nodes.len() as u64)
        )
    }

    fn dot(&self, nodes: &[TreeNode], out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "digraph search {{\n  ordering=out\n  node [shape=box, fontname=monospace]")?;
        for (id, node) in nodes.iter().enumerate() {
            let marks = Vec::from_iter(
                node.board.marks().into_iter().map(|mark| mark.map_or(".", Mark::name)),
            );
            let rows = joined(marks.chunks(3).map(|row| row.join(" ")), "\\n");
            writeln!(out, "  n{id} [label=\"{rows}\\n{}\"]", self.findings(node, "\\n"))?;
            if let Some((parent, mv)) = node.parent {
                writeln!(out, "  n{parent} -> n{id} [label=\"{mv}\"]")?;
            }
        }
        for (id, node) in nodes.iter().enumerate().filter(|(_, node)| !node.cut.is_empty()) {
            writeln!(out, "  cut{id} [label=\"cut: {}\", shape=plain]", joined(&node.cut, " "))?;
            writeln!(out, "  n{id} -> cut{id} [style=dashed]")?;
        }
        writeln!(out, "}}")
    }

    /// The window, and the value, which outside the window is only a bound.
    fn findings(&self, node: &TreeNode, separator: &str) -> String {
        let ([alpha, beta], is_open) = ([node.alpha, node.beta], node.board.outcome().is_none());
        let relation = match () {
            () if is_open && alpha.is_some_and(|alpha| node.value <= alpha) => "≤",
            () if is_open && beta.is_some_and(|beta| node.value >= beta) => "≥",
            () => "=",
        };
        let [alpha, beta] = [(alpha, "-∞"), (beta, "∞")]
            .map(|(bound, none)| bound.map_or(none.into(), |it| it.to_string()));
        let window = if self.method == Method::Plain {
            String::new()
        } else {
            format!("α={alpha} β={beta}{separator}")
        };
        format!("{window}value {relation} {}", node.value)
    }
}

fn as_json(id: usize, node: &TreeNode) -> serde_json::Value {
    json!({
        "id": id,
        "parent": node.parent.map(|(parent, _)| parent),
        "move": node.parent.map(|(_, mv)| mv),
        "depth": node.depth,
        "board": node.board.to_string(),
        "alpha": node.alpha,
        "beta": node.beta,
        "value": node.value,
        "cut": node.cut,
    })
}
