package dev.inlay.samples;

import dev.inlay.annotations.Column;
import dev.inlay.annotations.IfMissing;
import dev.inlay.annotations.ParquetRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One record in three versions. The build checks each against the schemas of the files that it must read. */
public final class EvolutionSample {
    @ParquetRecord(writes = "schemas/member-v1.schema")
    public record MemberV1(int id, String name) {}

    @ParquetRecord(reads = "schemas/member-v1.schema", writes = "schemas/member-v2.schema")
    public record MemberV2(
            long id, String name, @IfMissing("0") int points) {}

    @ParquetRecord(reads = {"schemas/member-v1.schema", "schemas/member-v2.schema"})
    public record MemberV3(
            long id,
            @Column(aliases = "name") String fullName,
            @IfMissing("0") int points,
            @IfMissing List<String> badges) {}

    private EvolutionSample() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args.length > 0 ? args[0] : "target/samples", "members");
        MemberV1Writer.writeAll(folder.resolve("2029.parquet"), List.of(new MemberV1(1, "Ada")));
        MemberV2Writer.writeAll(folder.resolve("2030.parquet"), List.of(new MemberV2(2, "Alan", 40)));
        MemberV3Writer.writeAll(
                folder.resolve("2031.parquet"), List.of(new MemberV3(3, "Grace Hopper", 7, List.of("founder"))));

        MemberV3Reader.readAll(folder).forEach(System.out::println);
    }
}
