package dev.inlay.processor;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.annotations.Column;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.IfMissing;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Unsigned;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.record.RecordBinding;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqInterval;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Plain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Generated readers on files that other programs wrote. */
@NullUnmarked
@SuppressWarnings("ArrayRecordComponent")
class ForeignFilesTest {
    @TempDir
    Path folder;

    private static <T> List<T> read(RecordBinding<T> binding, String name) throws IOException {
        return binding.from(Corpus.everyday(name)).readAll();
    }

    /** Compares a record's components, as text, with those of a query. */
    private static void assertAsDuckDb(RecordBinding<?> binding, Path file, String query) throws IOException {
        List<String> ours = binding.from(file).readAll().stream()
                .map(record ->
                        record.toString().replaceAll("^\\w+\\[\\w+=|]$", "").replaceAll(", \\w+=", "|"))
                .toList();
        assertEquals(DuckDb.texts(query, file), ours);
    }

    enum Size {
        S,
        M,
        L
    }

    @ParquetRecord
    record Frame(
            Size size,
            Long visits,
            Long visitsMasked,
            String note,
            LocalDateTime seen,
            Instant seenOslo,
            Duration waited) {}

    @ParquetRecord
    record Mistaken(Instant seen, int note, String shopName, List<String> size) {}

    @Test
    void pandasFrame() throws IOException {
        List<Frame> rows = read(FrameSchema.BINDING, "pandas_frame");
        assertEquals(
                "[L 3, S 1, null 0, M 12, S null]",
                rows.stream()
                        .map(row -> row.size() + " " + row.visits())
                        .toList()
                        .toString());
        assertEquals(9007199254740993L, rows.get(3).visitsMasked());
        assertEquals(
                LocalDateTime.parse("2031-03-04T05:06:07.123456789"),
                rows.get(0).seen());
        assertEquals(
                Instant.parse("2031-03-04T04:06:07.123456789Z"), rows.get(0).seenOslo());
        assertFails(
                SchemaIncompatibleException.class,
                () -> MistakenReader.open(Corpus.everyday("pandas_frame")),
                "pandas_frame.parquet cannot be read as Mistaken:",
                "\n  seen: the file has a local TIMESTAMP(NANOS) but the component is Instant; declare it as LocalDateTime",
                "\n  note: the file has the null type",
                "did you mean shop? Add @Column(name = \"shop\"), or @IfMissing",
                "\n  size: the file has STRING but the component is List<String>; declare it as String");
    }

    record Box(int width) {}

    @ParquetRecord
    record Named(
            @Column(name = "box.width") int flat,
            Box box,
            @Column(name = "ID") int upper,
            int id,
            @Column(name = "名前") int name) {}

    @ParquetRecord
    record Ambiguous(@Column(name = "Id") int id) {}

    @Test
    void names() throws IOException {
        assertEquals(
                new Named(1, new Box(901), 21, 31, 51),
                read(NamedSchema.BINDING, "column_names").get(0));
        assertFails(
                SchemaIncompatibleException.class,
                () -> read(AmbiguousSchema.BINDING, "column_names"),
                "ID and id both match");
    }

    @ParquetRecord
    record Tree(int id, String name, @IfMissing List<String> tags) {}

    @Test
    void emptyFilesAndGroups() throws IOException {
        assertEquals(List.of(), read(TreeSchema.BINDING, "zero_rows"));
        assertEquals(List.of(), read(TreeSchema.BINDING, "duckdb_zero_rows"));
        assertEquals(
                List.of(new Tree(0, "ash", List.of("x")), new Tree(1, null, List.of()), new Tree(2, "yew", null)),
                read(TreeSchema.BINDING, "empty_row_groups"));
    }

    @ParquetRecord
    record Coded(long id, String code) {}

    @ParquetRecord
    record Wide(
            @Unsigned(bits = 8) Short u8,
            Integer u16,
            Long u32,
            @Unsigned BigInteger u64) {}

    @ParquetRecord
    record Narrow(int u32) {}

    @ParquetRecord
    record Decimals(
            @Decimal(precision = 4) BigDecimal d42,
            @Decimal(precision = 20) BigInteger d200,
            @Decimal(precision = 38) BigDecimal d3810) {}

    @ParquetRecord
    record Sparse(int id, Boolean flag, Integer amount, String blank) {}

    @ParquetRecord
    record Codecs(String none, String snappy, String gzip, String zstd, String lz4, String brotli) {}

    @ParquetRecord
    record Swings(int id, Integer swing32, Long swing64, String label) {}

    enum Colour {
        RED,
        GREEN,
        ULTRAVIOLET
    }

    @ParquetRecord
    record Shelf(int id, byte constant, Colour colour, String path, Integer noStats) {}

    @Test
    void valuesAreThoseOfDuckDb() throws IOException {
        assertAsDuckDb(CodedSchema.BINDING, Corpus.everyday("dictionary_fallback"), "FROM %s");
        assertAsDuckDb(WideSchema.BINDING, Corpus.everyday("unsigned"), "FROM %s");
        assertAsDuckDb(
                SparseSchema.BINDING, Corpus.everyday("page_v2_nulls"), "SELECT id, flag, amount, blank FROM %s");
        assertAsDuckDb(CodecsSchema.BINDING, Corpus.everyday("codec_per_column"), "FROM %s");
        assertAsDuckDb(
                SwingsSchema.BINDING,
                Corpus.everyday("duckdb_v2_wide_int32_delta"),
                "SELECT id, swing32, swing64, label FROM %s");
        assertAsDuckDb(ShelfSchema.BINDING, Corpus.everyday("java_v2_enum_truncated"), "FROM %s");
        assertEquals(
                new Decimals(new BigDecimal("-1.29"), BigInteger.valueOf(-129), BigDecimal.valueOf(-129, 10)),
                read(DecimalsSchema.BINDING, "decimals_fixed").get(1));
        assertFails(
                ParquetReadException.class,
                () -> read(NarrowSchema.BINDING, "unsigned"),
                "unsigned.parquet, column u32, row ",
                "does not fit int");
    }

    record Item(int n, int twice) {}

    @ParquetRecord
    record Items(List<Item> items) {}

    record Point(Integer x, Integer y) {}

    record Elsewhere(@IfMissing String z) {}

    @ParquetRecord
    record Nested(
            List<List<Integer>> grid,
            Point point,
            List<String> neverFilled,
            @Column(name = "p", aliases = "boxed") List<Elsewhere> boxed) {}

    @ParquetRecord
    record Blind(Elsewhere point) {}

    record One(int v) {}

    @ParquetRecord
    record Legacy(
            List<Integer> twoLevel,
            List<String> hiveBag,
            List<One> avroRecords,
            List<Long> bare,
            Map<String, Integer> oldMap) {}

    @Test
    void nesting() throws IOException {
        List<Items> split = read(ItemsSchema.BINDING, "java_rows_split_by_pages");
        assertEquals(
                IntStream.range(300, 340).mapToObj(n -> new Item(n, 2 * n)).toList(),
                split.get(3).items());
        List<Nested> nested = read(NestedSchema.BINDING, "nested_nulls_item");
        assertEquals(
                "[null, [], [null], [[]], [[null]], [[1, 2], null, [], [3]]]",
                nested.stream().map(Nested::grid).toList().toString());
        assertEquals(
                Plain.list(null, new Point(null, null)),
                nested.stream().map(Nested::point).limit(2).toList());
        assertEquals(
                List.of(new Blind(null), new Blind(new Elsewhere(null))),
                read(BlindSchema.BINDING, "nested_nulls_item").subList(0, 2));
        assertEquals(
                "[Legacy[twoLevel=[1, 2], hiveBag=[a, null], avroRecords=[One[v=5], One[v=6]], bare=[7, 8], oldMap={k=1, n=null}],"
                        + " Legacy[twoLevel=[], hiveBag=[], avroRecords=[], bare=[], oldMap={}], Legacy[twoLevel=null, hiveBag=null, avroRecords=null, bare=[9], oldMap=null]]",
                read(LegacySchema.BINDING, "java_legacy_lists").toString());
    }

    @ParquetRecord
    record Early(Instant utcMs, LocalDateTime localUs, LocalDate day) {}

    @ParquetRecord
    record Old(Instant fine, LocalDateTime far) {}

    @ParquetRecord
    record Floats(Double f64, Double f32) {}

    @ParquetRecord
    record Arrow(List<Float> vector, byte[] raw, UUID key, Float half) {}

    @ParquetRecord
    record Duck(@Decimal(precision = 9) BigDecimal price, PqInterval span) {}

    @Test
    void timesFloatsAndBytes() throws IOException {
        List<Early> early = read(EarlySchema.BINDING, "timestamps_pre_epoch");
        assertEquals(
                List.of(
                        Instant.ofEpochMilli(-1),
                        LocalDateTime.parse("1969-12-31T23:59:58.5"),
                        LocalDate.of(1582, 10, 10)),
                List.of(
                        early.get(0).utcMs(),
                        early.get(1).localUs(),
                        early.get(1).day()));
        assertEquals(
                LocalDateTime.parse("9999-12-31T23:59:59.999999"),
                read(OldSchema.BINDING, "timestamps_int96").get(3).far());
        assertEquals(
                List.of(new Floats(Double.NaN, Double.NaN), new Floats(-0.0, -0.0)),
                Stream.of(1, 9)
                        .map(read(FloatsSchema.BINDING, "float_statistics")::get)
                        .toList());
        List<Arrow> arrow = read(ArrowSchema.BINDING, "arrow_types");
        assertEquals(Plain.list(0f, null, -1f), arrow.get(1).vector());
        assertArrayEquals(new byte[] {-1, 0, -2}, arrow.get(0).raw());
        assertEquals(
                "f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f 1.5",
                arrow.get(0).key() + " " + arrow.get(0).half());
        assertEquals(
                new Duck(new BigDecimal("-0.01"), new PqInterval(14, 3, 4000)),
                read(DuckSchema.BINDING, "duckdb_types").get(0));
    }

    @ParquetRecord
    record Drift(
            long id,
            Instant at,
            Double tollFee,
            @IfMissing("none") String zone) {}

    @Test
    void eachFileBindsByItselfAndFiltersFollow() throws IOException {
        List<InputFile> files =
                List.of(InputFile.of(Corpus.everyday("drift_old")), InputFile.of(Corpus.everyday("drift_new")));
        assertEquals(
                "[1 1, 2 2, 3 3, 4 4]",
                DriftReader.from(files).readAll().stream()
                        .map(row -> row.id() + " " + row.at().getEpochSecond())
                        .toList()
                        .toString());
        assertEquals(
                List.of(2L),
                DriftReader.from(files)
                        .where(DriftSchema.zone().eq("none"))
                        .where(DriftSchema.at().gt(Instant.ofEpochSecond(1, 1)))
                        .readAll()
                        .stream()
                        .map(Drift::id)
                        .toList());
        assertFails(
                IllegalArgumentException.class,
                () -> DriftReader.from(files)
                        .where(FilterPredicate.eq("rider", 1))
                        .open(),
                "did you mean riders");
    }

    @ParquetRecord
    record Tiny(
            int id,
            boolean boolCol,
            byte tinyintCol,
            short smallintCol,
            long bigintCol,
            float floatCol,
            double doubleCol,
            String dateStringCol,
            int year) {}

    @ParquetRecord
    record Stamp(Instant timestampCol) {}

    @ParquetRecord
    record Maps(Map<String, Map<Integer, Boolean>> a, int b, double c) {}

    @Test
    void apacheFiles() throws IOException {
        Path tiny = Corpus.apache("alltypes_tiny_pages");
        assertAsDuckDb(
                TinySchema.BINDING, tiny, "SELECT * EXCLUDE (int_col, string_col, timestamp_col, month) FROM %s");
        assertEquals(
                DuckDb.texts("SELECT epoch_ms(timestamp_col) FROM %s", tiny),
                StampReader.readAll(tiny).stream()
                        .map(row -> "" + row.timestampCol().toEpochMilli())
                        .toList());
        assertEquals(
                "[{a={1=true, 2=false}}, {b={1=true}}, {c=null}, {d={}}, {e={1=true}}, {f={3=true, 4=false, 5=true}}]",
                MapsReader.readAll(Corpus.apache("nested_maps.snappy")).stream()
                        .map(Maps::a)
                        .toList()
                        .toString());
    }

    record Positive(int value) {
        Positive {
            if (value <= 0) {
                throw new IllegalArgumentException("not positive");
            }
        }
    }

    @ParquetRecord
    record Checked(
            int id,
            @NonNull List<Positive> parts,
            @IfMissing PqFile photo) {}

    @Test
    void aRowThatDoesNotFitFailsAloneAndSaysWhere() throws IOException {
        Path file = DuckDb.write(
                folder.resolve("f.parquet"),
                "FROM (VALUES (1::BIGINT, [{'value': 1}], NULL), (3000000000, [], NULL), (NULL, [], NULL),"
                        + " (4, [{'value': 1}, {'value': 0}], NULL), (5, NULL, NULL), (6, [], {'uri': ''}), (7, [], {'uri': 'a'})) t(id, parts, photo)");
        try (CheckedReader reader = CheckedReader.open(file)) {
            assertEquals(new Checked(1, List.of(new Positive(1)), null), reader.read());
            assertFails(
                    ParquetReadException.class,
                    reader::read,
                    "f.parquet, column id, row 1: 3000000000 does not fit int");
            assertFails(ParquetReadException.class, reader::read, "column id, row 2: it is null");
            assertInstanceOf(
                    IllegalArgumentException.class,
                    assertFails(
                                    ParquetReadException.class,
                                    reader::read,
                                    "column parts, row 3: the constructor of Positive threw")
                            .getCause());
            assertFails(ParquetReadException.class, reader::read, "column parts, row 4: it is null");
            assertFails(ParquetReadException.class, reader::read, "column photo, row 5: not a valid FILE value");
            assertEquals(new Checked(7, List.of(), PqFile.external("a")), reader.read());
            assertNull(reader.read());
        }
    }

    @ParquetRecord
    record Constant(long id) {
        static final List<Constant> ALL = load();

        static List<Constant> load() {
            try {
                return ConstantReader.readAll(Path.of(System.getProperty("constants")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Test
    @Timeout(60)
    void aRecordMayReadItselfWhileItsClassIsInitialised() {
        System.setProperty(
                "constants",
                DuckDb.write(folder.resolve("f.parquet"), "SELECT range AS id FROM range(200000)")
                        .toString());
        assertEquals(200_000, Constant.ALL.size());
    }
}
