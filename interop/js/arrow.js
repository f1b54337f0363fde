// Tags the values of an Arrow stream. Times come from the buffers, because Arrow's getters round them to milliseconds.
import { Type, tableFromIPC, util } from "apache-arrow";
import { bytes, float } from "./tags.js";

const NANOS_IN_UNIT = [1_000_000_000n, 1_000_000n, 1000n, 1n];

export function fromArrow(stream) {
  const table = tableFromIPC(stream);
  return {
    columns: table.schema.fields.map((field) => field.name),
    rows: table.batches.flatMap((batch) => range(0, batch.numRows).map((row) => tagged(batch.data, row))),
  };
}

function range(from, to) {
  return Array.from({ length: Number(to) - Number(from) }, (_, i) => Number(from) + i);
}

function tagged(data, i) {
  const { type, values, valueOffsets, children, stride } = data;
  if (type.typeId === Type.Null || !data.getValid(i)) return null;
  const nanos = () => BigInt(values[i]) * NANOS_IN_UNIT[type.unit];
  const fixed = () => values.subarray(i * stride, (i + 1) * stride);
  const variable = () => values.subarray(Number(valueOffsets[i]), Number(valueOffsets[i + 1]));
  const elements = () => range(valueOffsets[i], valueOffsets[i + 1]);
  switch (type.typeId) {
    case Type.Bool:
      return util.getBool(null, i, values[i >> 3], i % 8);
    case Type.Int:
      return `int:${values[i]}`;
    case Type.Float:
      return float(values instanceof Uint16Array ? util.uint16ToFloat64(values[i]) : values[i]);
    case Type.Utf8:
    case Type.LargeUtf8:
      return `text:${Buffer.from(variable())}`;
    case Type.Binary:
    case Type.LargeBinary:
      return bytes(variable());
    case Type.FixedSizeBinary:
      return bytes(fixed());
    case Type.Decimal: {
      const unsigned = fixed().reduceRight((high, word) => (high << 32n) | BigInt(word), 0n);
      return `decimal:${BigInt.asIntN(type.bitWidth, unsigned)}e-${type.scale}`;
    }
    case Type.Date:
      return `date:${values[i]}`;
    case Type.Time:
      return `time:${nanos()}`;
    case Type.Timestamp:
      return `${type.timezone ? "instant" : "local"}:${nanos()}`;
    case Type.Duration:
      return `duration:${nanos()}`;
    case Type.Interval:
      return Array.from(fixed(), (part) => `int:${part}`);
    case Type.Struct:
      return Object.fromEntries(type.children.map((field, at) => [field.name, tagged(children[at], i)]));
    case Type.List:
    case Type.LargeList:
      return elements().map((at) => tagged(children[0], at));
    case Type.Map:
      return Object.fromEntries(elements().map((at) => children[0].children.map((part) => tagged(part, at))));
    default:
      return `unknown:${type}`;
  }
}
