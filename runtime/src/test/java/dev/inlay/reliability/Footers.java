package dev.inlay.reliability;

import dev.inlay.InputFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;

/** Rewrites a file's footer with parquet-java's Thrift classes. */
final class Footers {
    private Footers() {}

    static int start(byte[] file) {
        return file.length
                - 8
                - ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - 8);
    }

    static FileMetaData read(byte[] file) throws IOException {
        return Util.readFileMetaData(new ByteArrayInputStream(file, start(file), file.length));
    }

    static InputFile edit(byte[] file, Consumer<FileMetaData> change) throws IOException {
        FileMetaData footer = read(file);
        change.accept(footer);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(file, 0, start(file));
        return finish(out, footer);
    }

    static InputFile finish(ByteArrayOutputStream out, FileMetaData footer) throws IOException {
        int start = out.size();
        Util.writeFileMetaData(footer, out);
        out.write(ByteBuffer.allocate(4)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(out.size() - start)
                .array());
        out.write("PAR1".getBytes(StandardCharsets.US_ASCII));
        return InputFile.of(ByteBuffer.wrap(out.toByteArray()));
    }
}
