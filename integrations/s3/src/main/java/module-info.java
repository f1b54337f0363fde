/** Reads and writes Parquet files in S3. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic", "module"})
module dev.inlay.s3 {
    requires transitive dev.inlay.runtime;
    requires transitive software.amazon.awssdk.services.s3;
    requires software.amazon.awssdk.awscore;
    requires software.amazon.awssdk.core;
    requires software.amazon.awssdk.http;
    requires software.amazon.awssdk.utils;

    exports dev.inlay.s3;
}
