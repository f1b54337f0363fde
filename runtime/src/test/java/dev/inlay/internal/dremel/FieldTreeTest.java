package dev.inlay.internal.dremel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.schema.FileSchema;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The format's compatibility rules for lists and maps. A question mark stands after what may be null. */
class FieldTreeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [INT32?]?           | optional group a (LIST) { repeated group list { optional int32 element; } }
            [INT32]             | required group a (LIST) { repeated group list { required int32 element; } }
            [INT32?]?           | optional group a (LIST) { repeated group bag { optional int32 array_element; } }
            [INT32]?            | optional group a (LIST) { repeated group element { required int32 n; } }
            [INT32]?            | optional group a (LIST) { repeated group b_tuple { required int32 n; } }
            [INT32]?            | optional group a (LIST) { repeated int32 element; }
            [INT32]?            | optional group a (LIST) { repeated int32 list; }
            [{n:INT32 m:INT32}]?| optional group a (LIST) { repeated group list { required int32 n; required int32 m; } }
            [{n:INT32}]?        | optional group a (LIST) { repeated group array { required int32 n; } }
            [{n:INT32?}]?       | optional group a (LIST) { repeated group a_tuple { optional int32 n; } }
            [{n:[INT32]}]?      | optional group a (LIST) { repeated group list { repeated int32 n; } }
            [[INT32]]?          | optional group a (LIST) { repeated group array (LIST) { repeated int32 array; } }
            [[INT32]]?          | optional group a (LIST) { repeated group a_tuple (LIST) { repeated int32 a_tuple_tuple; } }
            [INT32]             | repeated int32 a;
            [{n:INT32?}]        | repeated group a { optional int32 n; }
            [[INT32]]           | repeated group a (LIST) { repeated int32 n; }
            {list:[{element:INT32}]}? | optional group a { repeated group list { required int32 element; } }
            <INT32 INT64?>?     | optional group a (MAP) { repeated group key_value { required int32 key; optional int64 value; } }
            <INT32 INT64>?      | optional group a (MAP) { repeated group map (MAP_KEY_VALUE) { required int32 k; required int64 v; } }
            <INT32 INT64?>?     | optional group a (MAP_KEY_VALUE) { repeated group map { required int32 key; optional int64 value; } }
            <INT32? INT64?>?    | optional group a (MAP) { repeated group key_value { optional int32 key; optional int64 value; } }
            <INT32 [INT64]>?    | optional group a (MAP) { repeated group key_value { required int32 key; repeated int64 value; } }
            [INT32]?            | optional group a (MAP) { repeated group key_value { required int32 key; } }
            [<INT32 INT64>]?    | optional group a (LIST) { repeated group array (MAP) { repeated group map { required int32 key; required int64 value; } } }
            {key_value:[{key:INT32 value:INT64}]}? | optional group a { repeated group key_value { required int32 key; required int64 value; } }
            """)
    void givesEachLayoutItsShapeAndLevels(String shape, String field) {
        String message = "message m { " + field + " }";
        Field root = Field.root(FileSchema.parse(message));
        assertEquals(shape, shape(root.children.get(0)));

        List<ColumnDescriptor> columns =
                MessageTypeParser.parseMessageType(message).getColumns();
        assertEquals(
                columns.stream()
                        .map(c -> List.of(List.of(c.getPath()), c.getMaxDefinitionLevel(), c.getMaxRepetitionLevel()))
                        .toList(),
                root.leaves().stream()
                        .map(leaf -> List.of(leaf.storedPath, leaf.definition, leaf.repetition))
                        .toList());
    }

    private static String shape(Field field) {
        String shape = switch (field.form) {
            case LEAF -> field.toString();
            case LIST -> "[" + shape(field.element()) + "]";
            case MAP ->
                field.element().children.stream().map(FieldTreeTest::shape).collect(Collectors.joining(" ", "<", ">"));
            case STRUCT, ANNOTATED ->
                field.children.stream()
                        .map(child -> child.name + ":" + shape(child))
                        .collect(Collectors.joining(" ", "{", "}"));
        };
        return field.nullable ? shape + "?" : shape;
    }
}
