// The minifier does not parse, and can take a pattern or a nested template for code. So each script
// is parsed as written and as sent, and the two must agree. `npm run check` runs this.
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import ts from "typescript";

const AS_SENT = `
import json
from bullscows.web.scripts import STATIC
from bullscows.web.static_files import made_small
print(json.dumps([(str(file), made_small(file)) for file in STATIC.rglob("*.js")]))
`;

function nodesOf(text) {
  const nodes = [];
  const visit = (node) => {
    nodes.push([node.kind, node.text]);
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(ts.createSourceFile("script.js", text, ts.ScriptTarget.Latest), visit);
  return nodes;
}

const scripts = JSON.parse(execFileSync(".venv/bin/python", ["-c", AS_SENT], { maxBuffer: 1e7 }));
ok(scripts.length > 100);
for (const [file, sent] of scripts)
  deepStrictEqual(nodesOf(sent), nodesOf(readFileSync(file, "utf8")), `${file} changes when sent`);
