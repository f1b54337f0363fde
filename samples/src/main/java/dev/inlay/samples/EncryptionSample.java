package dev.inlay.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.OutputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.record.RecordWriter;
import dev.inlay.writer.Encryption;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;

/** Encrypts a file, with a key of its own for one column. */
public final class EncryptionSample {
    @ParquetRecord
    public record Patient(long id, String diagnosis) {}

    private static final SecureRandom RANDOM = new SecureRandom();

    private EncryptionSample() {}

    private static byte[] newKey() {
        byte[] key = new byte[32];
        RANDOM.nextBytes(key);
        return key;
    }

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "target/samples", "patients.parquet");
        byte[] footerKey = newKey();
        byte[] medicalKey = newKey();
        Map<String, byte[]> vault = Map.of("footer-1", footerKey, "medical-1", medicalKey);

        Encryption encryption = Encryption.builder(footerKey, "footer-1".getBytes(UTF_8))
                .columnKey("diagnosis", medicalKey, "medical-1".getBytes(UTF_8))
                .build();
        WriterConfig writing = WriterConfig.builder().encryption(encryption).build();

        try (RecordWriter<Patient> writer = PatientSchema.BINDING.writer(OutputFile.of(file), writing)) {
            writer.write(new Patient(1, "hay fever"));
            writer.commit();
        }

        ReaderConfig reading = ReaderConfig.builder()
                .keys(keyMetadata -> vault.get(new String(keyMetadata, UTF_8)))
                .build();
        List<Patient> patients = PatientReader.from(file).config(reading).readAll();
        System.out.println(patients);
    }
}
