package dev.inlay.testing;

import dev.inlay.OutputFile;
import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordWriter;
import dev.inlay.writer.StructBuilder;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;

/** Records of six columns, which all follow from the id. */
public final class Events extends RecordBinding<Events.Event> {
    private static final long serialVersionUID = 1L;

    public static final Events BINDING = new Events(() -> {});

    public record Event(long id, long a, long b, long c, String kind, String text) {
        public static Event of(long id) {
            long mixed = id * 0x9e37_79b9_7f4a_7c15L;
            return new Event(id, mixed, mixed >>> 20, mixed >>> 54, "kind " + id % 50, "the event " + mixed);
        }
    }

    private final transient Runnable onBuild;

    /** Creates a binding that reports each batch on the thread that builds it. */
    public Events(Runnable onBuild) {
        this.onBuild = onBuild;
    }

    public static Path write(Path path, long count, WriterConfig config) throws IOException {
        try (RecordWriter<Event> writer = BINDING.writer(OutputFile.of(path), config)) {
            for (long id = 0; id < count; id++) {
                writer.write(Event.of(id));
            }
            writer.commit();
        }
        return path;
    }

    public static long sumOfIds(long count) {
        return count * (count - 1) / 2;
    }

    @Override
    protected Mapping mapping() {
        return Mapping.record(
                "Event",
                (columns, records) -> {
                    onBuild.run();
                    long[] id = columns.longs(0);
                    long[] a = columns.longs(1);
                    long[] b = columns.longs(2);
                    long[] c = columns.longs(3);
                    Object[] kind = columns.objects(4);
                    Object[] text = columns.objects(5);
                    for (int i = 0; i < records.length; i++) {
                        records[i] = new Event(id[i], a[i], b[i], c[i], (String) kind[i], (String) text[i]);
                    }
                },
                column("id", Scalar.LONG),
                column("a", Scalar.LONG),
                column("b", Scalar.LONG),
                column("c", Scalar.LONG),
                column("kind", Scalar.STRING),
                column("text", Scalar.STRING));
    }

    private static Component column(String name, Scalar scalar) {
        return Component.of(name, name, Mapping.scalar(scalar));
    }

    @Override
    protected void fill(StructBuilder row, Event event) {
        row.setLong(0, event.id).setLong(1, event.a).setLong(2, event.b).setLong(3, event.c);
        row.setString(4, event.kind).setString(5, event.text);
    }
}
