package dev.inlay.internal.format;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.format.ModuleCipher.Part;
import dev.inlay.internal.thrift.ThriftReader;
import java.io.IOException;
import java.util.Objects;

/** Encrypts a chunk's pages, one at a time, on their way to the file, and corrects what is said of their sizes. */
final class PageEncryptor {
    private final ModuleCipher cipher;
    private final FileOutput file;
    private final ColumnMetaData meta;
    private final OffsetIndex index;
    private final ByteSink plain = new ByteSink();
    private final ByteSink encrypted = new ByteSink();
    /** The data page that is being gathered, or -1 for the dictionary. */
    private int page;

    private long offset;

    private PageEncryptor(ChunkSource source, ModuleCipher cipher, FileOutput file) {
        this.cipher = cipher;
        this.file = file;
        meta = source.metaData;
        index = Objects.requireNonNull(source.offsetIndex);
        offset = meta.offset();
        page = offset < meta.dataPageOffset ? -1 : 0;
        FileEncryptor.ordinal(index.pages() - 1, "pages in a chunk", "make them larger, or the row groups smaller");
    }

    static void write(ChunkSource source, ModuleCipher cipher, FileOutput file) throws IOException {
        FileOutput pages = new FileOutput(new PageEncryptor(source, cipher, file)::take);
        source.writePages(pages);
        pages.flush();
    }

    private void take(byte[] bytes, int from, int length) throws IOException {
        for (int done = 0, step; done < length; done += step) {
            int size = page < 0 ? (int) (meta.dataPageOffset - offset) : index.size(page);
            step = Math.min(length - done, size - plain.size());
            plain.write(bytes, from + done, step);
            if (plain.size() == size) {
                writePage();
            }
        }
    }

    private void writePage() throws IOException {
        ByteSource in = plain.source();
        PageHeader header = PageHeader.read(new ThriftReader(in));
        cipher.encrypt(page < 0 ? Part.DICTIONARY_PAGE : Part.DATA_PAGE, page, in, encrypted);
        header.compressedPageSize = encrypted.size();
        header.crc = FooterSeal.crc(encrypted.array(), 0, encrypted.size());
        ByteSink fields = new ByteSink();
        header.write(fields);
        ByteSink front = new ByteSink();
        cipher.encrypt(page < 0 ? Part.DICTIONARY_PAGE_HEADER : Part.DATA_PAGE_HEADER, page, fields.source(), front);
        file.write(front.array(), 0, front.size());
        file.write(encrypted.array(), 0, encrypted.size());

        int size = front.size() + encrypted.size();
        meta.totalCompressedSize += size - plain.size();
        meta.totalUncompressedSize += front.size() - in.position();
        if (page < 0) {
            meta.dataPageOffset = offset + size;
        } else {
            index.set(page, offset, size, index.firstRow(page));
        }
        offset += size;
        page++;
        plain.resize(0);
        encrypted.resize(0);
    }
}
