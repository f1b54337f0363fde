package dev.inlay.testing;

import static dev.inlay.metadata.RepetitionType.OPTIONAL;
import static dev.inlay.metadata.RepetitionType.REQUIRED;

import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Schemas of structs, lists and maps around leaves of every type that can be written. */
public final class RandomSchemas {
    /** One optional column of each type. */
    public static final FileSchema EVERY_TYPE = FileSchema.parse("""
            message every_type {
              optional boolean flag;
              optional int32 int32;
              optional int64 int64;
              optional int32 int8 (INTEGER(8,true));
              optional int32 int16 (INTEGER(16,true));
              optional int32 uint8 (INTEGER(8,false));
              optional int32 uint16 (INTEGER(16,false));
              optional int32 uint32 (INTEGER(32,false));
              optional int64 uint64 (INTEGER(64,false));
              optional fixed_len_byte_array(2) float16 (FLOAT16);
              optional float float32;
              optional double float64;
              optional binary text (STRING);
              optional binary constant (ENUM);
              optional binary json (JSON);
              optional binary bytes;
              optional fixed_len_byte_array(5) fixed;
              optional fixed_len_byte_array(16) uuid (UUID);
              optional int32 decimal32 (DECIMAL(9,2));
              optional int64 decimal64 (DECIMAL(18,6));
              optional fixed_len_byte_array(3) decimal24 (DECIMAL(6,0));
              optional fixed_len_byte_array(9) decimal72 (DECIMAL(20,4));
              optional fixed_len_byte_array(16) decimal128 (DECIMAL(38,10));
              optional binary decimal_bytes (DECIMAL(30,3));
              optional int32 day (DATE);
              optional int32 time_millis (TIME(MILLIS,false));
              optional int64 time_micros (TIME(MICROS,false));
              optional int64 time_nanos (TIME(NANOS,false));
              optional int64 utc_millis (TIMESTAMP(MILLIS,true));
              optional int64 utc_micros (TIMESTAMP(MICROS,true));
              optional int64 utc_nanos (TIMESTAMP(NANOS,true));
              optional int64 local_millis (TIMESTAMP(MILLIS,false));
              optional int64 local_micros (TIMESTAMP(MICROS,false));
              optional int64 local_nanos (TIMESTAMP(NANOS,false));
              optional fixed_len_byte_array(12) span (INTERVAL);
            }
            """);

    private RandomSchemas() {}

    /** Returns a schema of one to five fields, nested at most {@code depth} deep. */
    public static FileSchema next(Random random, int depth) {
        return FileSchema.of("random", fields(random, 1 + random.nextInt(5), depth));
    }

    private static List<SchemaNode> fields(Random random, int count, int depth) {
        List<SchemaNode> fields = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            fields.add(field(random, "f" + i, depth));
        }
        return fields;
    }

    private static SchemaNode field(Random random, String name, int depth) {
        RepetitionType repetition = random.nextInt(3) == 0 ? REQUIRED : OPTIONAL;
        return switch (depth == 0 ? -1 : random.nextInt(7)) {
            case 0, 1 -> SchemaNode.list(name, repetition, field(random, name, depth - 1));
            case 2 -> SchemaNode.map(name, repetition, leaf(random, name, REQUIRED), field(random, name, depth - 1));
            case 3 -> SchemaNode.group(name, repetition, null, fields(random, 1 + random.nextInt(3), depth - 1));
            default -> leaf(random, name, repetition);
        };
    }

    private static SchemaNode leaf(Random random, String name, RepetitionType repetition) {
        List<SchemaNode> types = EVERY_TYPE.getFields();
        SchemaNode like = types.get(random.nextInt(types.size()));
        return SchemaNode.primitive(name, like.type(), repetition, like.length(), like.logicalType());
    }
}
