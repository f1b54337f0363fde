package app;

import dev.inlay.annotations.ParquetRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import library.Point;

public class Main {
    @ParquetRecord(reads = "schemas/old.schema", writes = "schemas/current.schema")
    record Visit(long id) {}

    @ParquetRecord
    record Place(Point at) {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of("places.parquet");
        if (!Files.exists(file)) {
            PlaceWriter.writeAll(file, List.of(new Place(new Point(59.9, 10.7))));
        }
        Point at = PlaceReader.readAll(file).get(0).at();
        System.out.println("lat=" + at.lat() + " lon=" + at.lon());
    }
}
