package com.hadoop.compression.lzo;

/** parquet-java loads its LZO codec by this name, from a library that is not in Maven Central. */
public class LzoCodec extends io.airlift.compress.lzo.LzoCodec {}
