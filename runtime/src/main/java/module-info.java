/** The Parquet engine, with its row, column, record, table and document APIs. */
@SuppressWarnings({"requires-automatic", "module", "exports"})
module dev.inlay.runtime {
    requires static transitive org.jspecify;
    requires aircompressor;
    requires com.github.luben.zstd_jni;
    requires dec;
    requires java.net.http;
    requires org.xerial.snappy;

    exports dev.inlay;
    exports dev.inlay.document;
    exports dev.inlay.filter;
    exports dev.inlay.metadata;
    exports dev.inlay.reader;
    exports dev.inlay.record;
    exports dev.inlay.contract;
    exports dev.inlay.row;
    exports dev.inlay.schema;
    exports dev.inlay.table;
    exports dev.inlay.text;
    exports dev.inlay.writer;

    // The processor checks records by the code that binds them at run time.
    exports dev.inlay.internal.binding to
            dev.inlay.processor;
    exports dev.inlay.internal.dremel to
            dev.inlay.processor;
}
