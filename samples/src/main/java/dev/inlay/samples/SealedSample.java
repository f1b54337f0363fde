package dev.inlay.samples;

import dev.inlay.annotations.IfUnknown;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Subtype;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Stores the variants of a sealed interface in one file, and reads them with a later version of it. */
public final class SealedSample {
    @ParquetRecord
    public sealed interface Activity {
        record Click(int x, int y) implements Activity {}

        record Purchase(String sku, long cents) implements Activity {}

        record Logout() implements Activity {}
    }

    @ParquetRecord
    @IfUnknown("Other")
    public sealed interface Gesture {
        @Subtype(aliases = "Click")
        record Tap(int x, int y) implements Gesture {}

        record Other() implements Gesture {}
    }

    private SealedSample() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "target/samples", "activity.parquet");
        ActivityWriter.writeAll(
                file, List.of(new Activity.Click(3, 4), new Activity.Purchase("tea", 250), new Activity.Logout()));

        List<Activity> found = ActivityReader.from(file)
                .where(ActivitySchema.isLogout()
                        .or(ActivitySchema.purchase().cents().gt(100L)))
                .readAll();
        System.out.println(found + " " + GestureReader.readAll(file));
    }
}
