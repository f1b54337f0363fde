/** Parquet files and datasets in S3. */
@NullMarked
package dev.inlay.s3;

import org.jspecify.annotations.NullMarked;
