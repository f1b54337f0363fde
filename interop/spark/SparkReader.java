import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Answers the requests that the README describes. It runs from source, so that one file serves each Spark. */
public final class SparkReader {
    public static void main(String[] args) throws IOException {
        PrintStream answers = new PrintStream(System.out, true, UTF_8);
        System.setOut(System.err);
        SparkSession spark = SparkSession.builder()
                .master("local[1]")
                .config("spark.ui.enabled", "false")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.session.timeZone", "UTC")
                .config("spark.sql.datetime.java8API.enabled", "true")
                .getOrCreate();
        spark.sparkContext().setLogLevel("ERROR");
        ObjectMapper json = new ObjectMapper();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            answers.println(json.writeValueAsString(answer(spark, json.readTree(line))));
        }
        spark.stop();
    }

    private static Map<String, Object> answer(SparkSession spark, JsonNode request) {
        List<Row> rows;
        List<String> columns;
        try {
            Dataset<Row> table = spark.read().parquet(request.get("path").asText());
            columns = List.of(table.columns());
            rows = (request.has("where") ? table.where(request.get("where").asText()) : table).collectAsList();
        } catch (Exception | AssertionError refusal) {
            StringBuilder message = new StringBuilder();
            for (Throwable cause = refusal; cause != null; cause = cause.getCause()) {
                message.append(cause.toString().lines().findFirst().orElseThrow())
                        .append(' ');
            }
            return Map.of("error", message.toString());
        }
        return Map.of(
                "columns",
                columns,
                "rows",
                rows.stream().map(SparkReader::tagged).toList());
    }

    private static Object tagged(Object value) {
        if (value == null || value instanceof Boolean) {
            return value;
        } else if (value instanceof Row row) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (int i = 0; i < row.size(); i++) {
                fields.put(row.schema().fieldNames()[i], tagged(row.get(i)));
            }
            return fields;
        } else if (value instanceof scala.collection.Map<?, ?> map) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            map.foreach(entry -> entries.put(tagged(entry._1()), tagged(entry._2())));
            return entries;
        } else if (value instanceof scala.collection.Seq<?> list) {
            List<Object> elements = new ArrayList<>();
            list.foreach(element -> elements.add(tagged(element)));
            return elements;
        } else if (value instanceof String text) {
            return "text:" + text;
        } else if (value instanceof byte[] bytes) {
            return "bytes:" + HexFormat.of().formatHex(bytes);
        } else if (value instanceof BigDecimal decimal) {
            return "decimal:" + decimal;
        } else if (value instanceof Float || value instanceof Double) {
            return "float:" + ((Number) value).doubleValue();
        } else if (value instanceof Number whole) {
            return "int:" + whole;
        } else if (value instanceof LocalDate date) {
            return "date:" + date.toEpochDay();
        } else if (value instanceof LocalTime time) {
            return "time:" + time.toNanoOfDay();
        } else if (value instanceof Instant instant) {
            return "instant:" + nanos(instant);
        } else if (value instanceof LocalDateTime local) {
            return "local:" + nanos(local.toInstant(ZoneOffset.UTC));
        }
        return value.getClass().getSimpleName() + ":" + value;
    }

    private static BigDecimal nanos(Instant instant) {
        return BigDecimal.valueOf(instant.getEpochSecond()).movePointRight(9).add(new BigDecimal(instant.getNano()));
    }
}
