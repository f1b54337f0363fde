// Tags what hyparquet returns, by the schema that it parsed.
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { bytes, float } from "./tags.js";

const NANOS_IN_UNIT = { MILLIS: 1_000_000n, MICROS: 1000n, NANOS: 1n };

// By default these become a Date, which has only milliseconds, or parsed JSON.
const parsers = {
  timestampFromMilliseconds: (millis) => millis * NANOS_IN_UNIT.MILLIS,
  timestampFromMicroseconds: (micros) => micros * NANOS_IN_UNIT.MICROS,
  timestampFromNanoseconds: (nanos) => nanos,
  dateFromDays: (days) => days,
  jsonFromBytes: (json) => json && Buffer.from(json).toString(),
};

export async function readWithHyparquet(path) {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  const schema = parquetSchema(metadata);
  const rows = await parquetReadObjects({ file, metadata, compressors, parsers, utf8: false });
  return { columns: schema.children.map((child) => child.element.name), rows: rows.map((row) => tagged(schema, row)) };
}

function tagged({ element, children }, value) {
  if (value === null || value === undefined) return null;
  const logical = element.logical_type ?? {};
  switch (logical.type) {
    case "LIST":
      return value.map((item) => tagged(children[0].children[0], item));
    case "MAP":
      return Object.fromEntries(
        Object.entries(value).map((entry) => entry.map((part, at) => tagged(children[0].children[at], part))),
      );
    case "DATE":
      return `date:${value}`;
    case "TIME":
      return `time:${BigInt(value) * NANOS_IN_UNIT[logical.unit]}`;
    case "TIMESTAMP":
      return `${logical.isAdjustedToUTC ? "instant" : "local"}:${value}`;
    case "DECIMAL":
    case "FLOAT16":
      return float(value);
  }
  if (children.length > 0) {
    return Object.fromEntries(children.map((child) => [child.element.name, tagged(child, value[child.element.name])]));
  }
  switch (element.type) {
    case "BOOLEAN":
      return value;
    case "INT32":
    case "INT64":
      return `int:${value}`;
    case "FLOAT":
    case "DOUBLE":
      return float(value);
    default:
      return typeof value === "string" ? `text:${value}` : bytes(value);
  }
}
