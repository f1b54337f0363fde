// Answers the requests that the README describes, with the package that the argument names.
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { fromArrow } from "./arrow.js";
import { readWithHyparquet } from "./hyparquet.js";

const require = createRequire(import.meta.url);
const engine = process.argv[2];

function arrowRs() {
  const library = require(`${engine}/node`);
  return (path) => fromArrow(library.readParquet(readFileSync(path)).intoIPCStream());
}

function polars() {
  const library = require(`../target/${engine}/node_modules/nodejs-polars`);
  return (path) => {
    const frame = library.scanParquet(path, { hivePartitioning: statSync(path).isDirectory() }).collectSync();
    return fromArrow(frame.writeIPCStream());
  };
}

const read = engine === "hyparquet" ? readWithHyparquet : engine.startsWith("polars") ? polars() : arrowRs();
for await (const line of createInterface({ input: process.stdin })) {
  let answer;
  try {
    answer = await read(JSON.parse(line).path);
  } catch (refusal) {
    answer = { error: String(refusal) };
  }
  console.log(JSON.stringify(answer));
}
