/** The annotations that map a record to Parquet. */
module dev.inlay.annotations {
    exports dev.inlay.annotations;
}
