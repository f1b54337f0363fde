package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import org.jspecify.annotations.Nullable;

/** The format's EncryptionAlgorithm, together with the metadata of the footer's key, which always follows it. */
final class EncryptionAlgorithm {
    private static final int GCM = 1;
    private static final int GCM_CTR = 2;

    boolean pagesInCtr;
    byte @Nullable [] storedPrefix;
    byte[] fileId = {};
    boolean needsPrefix;
    byte[] keyMetadata = {};

    static EncryptionAlgorithm read(ThriftReader in) {
        EncryptionAlgorithm algorithm = new EncryptionAlgorithm();
        int member = in.firstField();
        if (member != GCM && member != GCM_CTR) {
            throw new ParquetReadException("it is encrypted by an algorithm that this release does not know");
        }
        algorithm.pagesInCtr = member == GCM_CTR;
        for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
            switch (field) {
                case 1 -> algorithm.storedPrefix = in.readBinary();
                case 2 -> algorithm.fileId = in.readBinary();
                case 3 -> algorithm.needsPrefix = in.readBoolean();
                default -> in.skip();
            }
        }
        if (in.nextField(member) != ThriftReader.STOP) {
            throw new ParquetReadException("it names two algorithms of encryption");
        }
        return algorithm;
    }

    /** Reads the FileCryptoMetaData that stands before an encrypted footer. */
    static EncryptionAlgorithm readBeforeFooter(ThriftReader in) {
        if (in.firstField() != 1) {
            throw new ParquetReadException("it is encrypted, but does not say how");
        }
        EncryptionAlgorithm algorithm = read(in);
        for (int field = in.nextField(1); field != ThriftReader.STOP; field = in.nextField(field)) {
            if (field == 2) {
                algorithm.keyMetadata = in.readBinary();
            } else {
                in.skip();
            }
        }
        return algorithm;
    }

    /** Writes this field and the next. */
    void write(ThriftWriter out, int field) {
        out.struct(field).struct(pagesInCtr ? GCM_CTR : GCM);
        if (storedPrefix != null) {
            out.binary(1, storedPrefix);
        }
        out.binary(2, fileId).bool(3, needsPrefix).end().end().binary(field + 1, keyMetadata);
    }
}
