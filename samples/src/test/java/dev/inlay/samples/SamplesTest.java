package dev.inlay.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quickstart.QuickStart | 2 people, and in Oslo: [Person[id=1, name=Ada
            RecordSample | Skipped: Field balance is DECIMAL(12,2), which would lose precision of 0.125
            FilterSample | 10 orders, from 700
            DatasetSample | open orders
            RowSample | songs/owl.ogg is audio/ogg
            ColumnSample | Sum: 39.5
            EvolutionSample | MemberV3[id=1, fullName=Ada, points=0, badges=[]]
            SealedSample | [Purchase[sku=tea, cents=250], Logout[]] [Tap[x=3, y=4], Other[], Other[]]
            TypesSample | CustomerId[value=1], standing=OVERDUE, month=2031-03, refunds=[Refund[orderId=7, total=2.50]]
            VariantSample | 5 [ReadingAsText[payload={"levels":[3,5],"sensor":"roof"}, notes=[true]]]
            EncryptionSample | [Patient[id=1, diagnosis=hay fever]]
            ListFilterSample | [1][2][3]
            TableSample | 120 bolts
            DocumentSample | {id=1, labels=[fragile], to={city=Oslo}}
            """)
    void aSampleRuns(String name, String expected) throws ReflectiveOperationException {
        PrintStream console = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        try {
            Class.forName("dev.inlay.samples." + name)
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[] {folder.toString()});
        } finally {
            System.setOut(console);
        }
        assertTrue(
                output.toString(StandardCharsets.UTF_8).contains(expected),
                () -> output.toString(StandardCharsets.UTF_8));
    }

    @Test
    void aChangeThatWouldBreakOldFilesFailsTheBuild() throws IOException {
        String source = Files.readString(Path.of("src/main/java/dev/inlay/samples/EvolutionSample.java"));
        Path broken = Files.writeString(
                folder.resolve("EvolutionSample.java"),
                source.replace("@IfMissing List<String> badges", "List<String> badges"));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:only",
                        "-processor",
                        "dev.inlay.processor.javac.InlayProcessor",
                        "-Ainlay.schemaDir=src/main/resources",
                        "-d",
                        folder.toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        broken.toString());
        assertEquals(1, status);
        String text = messages.toString(StandardCharsets.UTF_8);
        assertTrue(text.contains("MemberV3.badges: cannot read \"schemas/member-v1.schema\": no such column"), text);
    }
}
