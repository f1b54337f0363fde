package dev.inlay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetLayoutTest {
    @TempDir
    Path folder;

    @Test
    void listsDataFilesInOrderAndNothingElse() throws IOException {
        List<String> data = List.of("000000_0", "_id=1/a.parquet", "a.parquet", "k=x.tmp/a.parquet", "sub/b.parq");
        touch(folder, data.get(4), data.get(2), data.get(0), data.get(3), data.get(1));
        touch(folder, "_SUCCESS", "_metadata", ".a.parquet.crc", "a.crc", "b.parquet.tmp", "c.parquet._COPYING_");
        touch(folder, "_temporary/0/a.parquet", ".staging/k=1/a.parquet", "sub/.DS_Store", "sub_$folder$");

        assertEquals(data.stream().map(name -> folder.resolve(name).toString()).toList(), names(folder));
    }

    @Test
    void onlyFoldersBelowTheRootCount() throws IOException {
        touch(folder, ".cache/year=2024/month=1/plain/day=2.parquet");

        InputFile file = InputFile.list(folder.resolve(".cache/year=2024")).get(0);
        assertEquals(Map.of("month", "1"), file.partitionValues());
    }

    @Test
    void aFileListsAsItself() throws IOException {
        touch(folder, "_hidden.parquet");
        Path file = folder.resolve("_hidden.parquet");
        assertEquals(List.of(file.toString()), names(file));
    }

    @Test
    void readsNamesAsUtf8InAnyLocale() throws IOException {
        Path partition = Files.createDirectory(Path.of(URI.create(folder.toUri() + "city=Troms%C3%B8")));
        touch(partition, "a.parquet");
        assertEquals(Map.of("city", "Tromsø"), InputFile.list(folder).get(0).partitionValues());
    }

    @Test
    void listsOtherFileSystems() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            touch(zip.getPath("/"), "data/k=a%2Fb/0.parquet", "data/_SUCCESS");
            for (String root : List.of("/", "data", "/data/")) {
                List<InputFile> files = InputFile.list(zip.getPath(root));
                assertEquals(
                        List.of(Map.of("k", "a/b")),
                        files.stream().map(InputFile::partitionValues).toList());
            }
        }
    }

    @Test
    void followsLinksAndRefusesLoops() throws IOException {
        touch(folder, "elsewhere/a.parquet");
        Path root = Files.createDirectory(folder.resolve("root"));
        Files.createSymbolicLink(root.resolve("k=1"), folder.resolve("elsewhere"));
        assertEquals(Map.of("k", "1"), InputFile.list(root).get(0).partitionValues());

        Files.createSymbolicLink(root.resolve("again"), root);
        assertThrows(FileSystemLoopException.class, () -> InputFile.list(root));
    }

    @Test
    void refusesATableWhoseLogSaysWhichFilesCount() throws IOException {
        touch(folder, "part-0.parquet", "_delta_log/00000000000000000000.json");
        ParquetReadException failure = assertThrows(ParquetReadException.class, () -> InputFile.list(folder));
        assertTrue(failure.getMessage().contains("Delta Lake"), failure.getMessage());
    }

    @Test
    void unescapesWhatOtherWritersEscape() {
        assertEquals("2024-01-02 03:04:05", valueOf("2024-01-02 03%3A04%3a05"));
        assertEquals("Tromsø", valueOf("Troms%C3%B8"));
        assertEquals("Tromsø", valueOf("Troms%F8"));
        assertEquals("a+b=$1\\", valueOf("a+b=%241%5C"));
        assertEquals("100% %zz %4", valueOf("100% %zz %4"));
        assertEquals("", valueOf(""));
        assertEquals(null, valueOf("__HIVE_DEFAULT_PARTITION__"));
        assertThrows(ParquetReadException.class, () -> DatasetLayout.partitionValues("k=1/k=2/a"));
    }

    @Test
    void escapesAsHiveDoes() {
        assertEquals("k=..%2Fx", DatasetLayout.folderName("k", "../x"));
        assertEquals("at=2024-01-02 03%3A04%3A05", DatasetLayout.folderName("at", "2024-01-02 03:04:05"));
        assertEquals("k=__HIVE_DEFAULT_PARTITION__", DatasetLayout.folderName("k", null));
    }

    @Test
    void anyKeyAndValueIsOneVisibleNameThatReadsBack() {
        String[] parts = {"", ".", "_", "/", "\\", "%", "2F", "=", " ", "\0", "\n", "ø", "😀", "null", ".crc", "$"};
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String key = parts[1 + random.nextInt(parts.length - 1)] + parts[random.nextInt(parts.length)];
            String value = i == 0 ? "__HIVE_DEFAULT_PARTITION__" : "";
            for (int n = i % 4; n > 0; n--) {
                value += parts[random.nextInt(parts.length)];
            }
            String name = DatasetLayout.folderName(key, value);
            assertFalse(name.contains("/") || name.contains("\\") || name.contains("\0"), name);
            assertTrue(DatasetLayout.isVisible(name + "/a.parquet"), name);
            assertEquals(Collections.singletonMap(key, value), DatasetLayout.partitionValues(name + "/a.parquet"));
        }
    }

    private static String valueOf(String escaped) {
        return DatasetLayout.partitionValues("k=" + escaped + "/a.parquet").get("k");
    }

    private static List<String> names(Path root) throws IOException {
        return InputFile.list(root).stream().map(InputFile::name).toList();
    }

    private static void touch(Path root, String... files) throws IOException {
        for (String file : files) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.createFile(root.resolve(file));
        }
    }
}
