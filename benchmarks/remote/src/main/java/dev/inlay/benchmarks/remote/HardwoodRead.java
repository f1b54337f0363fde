package dev.inlay.benchmarks.remote;

import dev.hardwood.InputFile;
import dev.hardwood.reader.ColumnReaders;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.schema.ColumnProjection;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Hardwood on the same stores as Inlay. */
final class HardwoodRead {
    private HardwoodRead() {}

    static long sum(List<dev.inlay.InputFile> files, String[] names) throws IOException {
        long sum = 0;
        try (ParquetFileReader reader = ParquetFileReader.openAll(
                        files.stream().map(Adapter::new).toList());
                ColumnReaders columns = reader.columnReaders(ColumnProjection.columns(names))) {
            while (columns.nextBatch()) {
                for (int i = 0; i < names.length; i++) {
                    sum += RemoteReads.sum(
                            columns.getColumnReader(i).getLongs(),
                            columns.getColumnReader(i).getRecordCount());
                }
            }
        }
        return sum;
    }

    private static final class Adapter implements InputFile {
        private final dev.inlay.InputFile file;
        private final List<dev.inlay.InputFile.Handle> opened = new ArrayList<>();

        Adapter(dev.inlay.InputFile file) {
            this.file = file;
        }

        private synchronized dev.inlay.InputFile.Handle handle() throws IOException {
            if (opened.isEmpty()) {
                opened.add(file.open());
            }
            return opened.get(0);
        }

        @Override
        public void open() throws IOException {
            handle();
        }

        @Override
        public ByteBuffer readRange(long position, int length) throws IOException {
            byte[] bytes = new byte[length];
            handle().read(position, bytes, 0, length);
            return ByteBuffer.wrap(bytes);
        }

        @Override
        public long length() throws IOException {
            return handle().length();
        }

        @Override
        public String name() {
            return file.name();
        }

        @Override
        public synchronized void close() throws IOException {
            if (!opened.isEmpty()) {
                opened.remove(0).close();
            }
        }
    }
}
