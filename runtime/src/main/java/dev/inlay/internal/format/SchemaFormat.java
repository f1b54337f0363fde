package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The schema in a footer: a flat list of elements, in depth-first order. */
final class SchemaFormat {
    private static final List<PhysicalType> TYPES = List.of(PhysicalType.values());
    private static final List<RepetitionType> REPETITIONS = List.of(RepetitionType.values());

    private static final String ELEMENT = ".i.....ii";
    /** Stands for a field that is there, but holds no 32-bit integer. */
    private static final int GARBLED = Integer.MAX_VALUE;

    private final ThriftReader in;
    private final ReaderConfig config;
    private final OddColumns odd;
    private int unread;
    private int leaves;

    private SchemaFormat(ThriftReader in, ReaderConfig config, OddColumns odd) {
        this.odd = odd;
        this.in = in;
        this.config = config;
    }

    static FileSchema read(ThriftReader in, ReaderConfig config, OddColumns odd) {
        SchemaFormat reader = new SchemaFormat(in, config, odd);
        reader.unread = in.beginList();
        if (reader.unread > config.maxSchemaFields()) {
            throw Footer.overLimit(
                    "the schema has " + reader.unread + " fields", config.maxSchemaFields(), "maxSchemaFields");
        }
        SchemaNode root = reader.readNode(0);
        if (reader.unread != 0) {
            throw new ParquetReadException("the schema has " + reader.unread + " elements that belong to no group");
        }
        return FileSchema.of(root.name(), root.children());
    }

    static PhysicalType physicalType(int id) {
        return constant(TYPES, id, "physical type");
    }

    private static <T> T constant(List<T> constants, int id, String what) {
        if (id < 0 || id >= constants.size()) {
            throw new ParquetReadException("the schema has the unknown " + what + " " + id);
        }
        return constants.get(id);
    }

    private SchemaNode readNode(int depth) {
        if (depth > config.maxSchemaDepth()) {
            throw Footer.overLimit(
                    "the schema is nested " + depth + " or more deep", config.maxSchemaDepth(), "maxSchemaDepth");
        }
        if (unread-- == 0) {
            throw new ParquetReadException("the schema ends inside a group");
        }
        String name = "";
        int typeId = -1;
        int length = 0;
        int repetition = 0;
        int childCount = 0;
        int converted = -1;
        int scale = 0;
        int precision = 0;
        Integer fieldId = null;
        LogicalType logical = null;
        boolean unknown = false;
        String refusal = null;
        for (int field = in.firstField(ELEMENT); field != ThriftReader.STOP; field = in.nextField(field, ELEMENT)) {
            switch (field) {
                case 1 -> typeId = in.readIntOr(GARBLED);
                case 2 -> length = in.readIntOr(0);
                case 3 -> repetition = in.readIntOr(GARBLED);
                case 4 -> name = in.readString();
                case 5 -> childCount = in.readIntOr(0);
                case 6 -> converted = in.readIntOr(GARBLED);
                case 7 -> scale = in.readIntOr(GARBLED);
                case 8 -> precision = in.readIntOr(0);
                case 9 -> fieldId = in.readInt();
                case 10 -> {
                    try {
                        logical = LogicalTypeFormat.read(in);
                        unknown = logical == null;
                    } catch (IllegalArgumentException impossible) {
                        refusal = impossible.getMessage();
                    }
                }
                default -> in.skip();
            }
        }
        List<SchemaNode> children = new ArrayList<>(0);
        for (int i = 0; i < childCount; i++) {
            SchemaNode child = readNode(depth + 1);
            // A group without fields has no column, and so holds nothing.
            if (!child.isGroup() || !child.children().isEmpty()) {
                children.add(child);
            }
        }
        if (depth == 0) {
            // Some writers give the root a type or a repetition, which mean nothing.
            return SchemaNode.group(name, RepetitionType.REQUIRED, null, children);
        }
        boolean isLeaf = childCount <= 0 && typeId != -1;
        PhysicalType type = isLeaf && typeId >= 0 && typeId < TYPES.size() ? TYPES.get(typeId) : null;
        if (isLeaf && (type == null || (type == PhysicalType.FIXED_LEN_BYTE_ARRAY && length <= 0))) {
            refusal = type == null ? "it has the unknown physical type " + typeId : "its fixed length is " + length;
            type = PhysicalType.BYTE_ARRAY;
        }
        if (isLeaf && (repetition < 0 || repetition >= REPETITIONS.size())) {
            refusal = "it has the unknown repetition " + repetition;
            repetition = 0;
        }
        int fixedLength = type == PhysicalType.FIXED_LEN_BYTE_ARRAY ? length : 0;
        LogicalType annotation = null;
        try {
            LogicalType stated = LogicalTypeFormat.stated(logical, converted, precision, scale);
            annotation =
                    stated == null || stated.annotates(type, fixedLength) ? stated : fitted(stated, type, fixedLength);
        } catch (IllegalArgumentException impossible) {
            refusal = impossible.getMessage();
        }
        if (isLeaf) {
            odd.note(leaves++, unknown || (annotation == null && (logical != null || converted >= 0)), refusal);
        }
        return new SchemaNode(
                name,
                constant(REPETITIONS, repetition, "repetition"),
                type,
                fixedLength,
                annotation,
                fieldId,
                children);
    }

    /** An annotation that does not fit its field is dropped, but a decimal with too many digits keeps its scale. */
    private static @Nullable LogicalType fitted(LogicalType annotation, @Nullable PhysicalType type, int length) {
        if (annotation instanceof LogicalType.DecimalType decimal) {
            int bytes = type == PhysicalType.INT32 ? 4 : type == PhysicalType.INT64 ? 8 : length;
            int digits = (int) ((8L * bytes - 1) * Math.log10(2));
            return bytes > 0 ? LogicalType.decimal(digits, decimal.scale()) : null;
        }
        return null;
    }

    static void write(FileSchema schema, boolean annotateFiles, ThriftWriter out) {
        out.list(2, WireType.STRUCT, 1 + count(schema.getFields()));
        out.structElement()
                .string(4, schema.getName())
                .i32(5, schema.getFields().size())
                .end();
        write(schema.getFields(), annotateFiles, out);
    }

    private static int count(List<SchemaNode> nodes) {
        int count = nodes.size();
        for (SchemaNode node : nodes) {
            count += count(node.children());
        }
        return count;
    }

    private static void write(List<SchemaNode> nodes, boolean annotateFiles, ThriftWriter out) {
        for (SchemaNode node : nodes) {
            out.structElement();
            PhysicalType type = node.type();
            if (type != null) {
                out.i32(1, TYPES.indexOf(type));
            }
            if (node.length() > 0) {
                out.i32(2, node.length());
            }
            out.i32(3, REPETITIONS.indexOf(node.repetition())).string(4, node.name());
            if (type == null) {
                out.i32(5, node.children().size());
            }
            boolean bare = node.logicalType() instanceof LogicalType.DurationType
                    || (node.logicalType() == LogicalType.file() && !annotateFiles);
            LogicalType logical = bare ? null : node.logicalType();
            if (logical != null) {
                LogicalTypeFormat.writeConverted(logical, out);
            }
            Integer fieldId = node.fieldId();
            if (fieldId != null) {
                out.i32(9, fieldId);
            }
            if (logical != null) {
                LogicalTypeFormat.write(logical, out);
            }
            out.end();
            write(node.children(), annotateFiles, out);
        }
    }

    static int id(PhysicalType type) {
        return TYPES.indexOf(type);
    }
}
