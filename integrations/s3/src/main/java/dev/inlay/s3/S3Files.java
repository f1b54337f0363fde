package dev.inlay.s3;

import dev.inlay.DatasetLayout;
import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.Storage;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.S3Object;

/** The objects of one bucket, as files and datasets for any reader or writer. Safe for several threads. */
public final class S3Files implements Storage {
    private final S3Client client;
    private final String bucket;

    private S3Files(S3Client client, String bucket) {
        this.client = Objects.requireNonNull(client);
        this.bucket = Objects.requireNonNull(bucket);
    }

    /** Returns the files of a bucket. The client stays the caller's to configure and to close. */
    public static S3Files of(S3Client client, String bucket) {
        return new S3Files(client, bucket);
    }

    /**
     * Returns an object to read by range requests. It is pinned to the content that it has when it is first opened:
     * once the object is replaced, reading fails instead of mixing old bytes with new.
     */
    @Override
    public InputFile input(String key) {
        return new S3Input(locate(key), null);
    }

    /**
     * Returns an object to write. It appears, or replaces an old one, only when the writer commits.
     * After a failure the upload is aborted.
     */
    @Override
    public OutputFile output(String key) {
        return new S3Output(locate(key));
    }

    @Override
    public void delete(String key) throws IOException {
        try {
            client.deleteObject(request -> request.bucket(bucket).key(key));
        } catch (SdkException failure) {
            throw locate(key).translate(failure);
        }
    }

    /** Returns the objects under a prefix, each pinned to the content that was listed. */
    @Override
    public Map<String, InputFile> files(String prefix) throws IOException {
        String root = DatasetLayout.folderKey(prefix);
        Map<String, InputFile> found = new HashMap<>();
        try {
            // Encoded, because a key may hold characters that XML cannot.
            for (S3Object object : client.listObjectsV2Paginator(
                            request -> request.bucket(bucket).prefix(root).encodingType(EncodingType.URL))
                    .contents()) {
                found.put(object.key().substring(root.length()), new S3Input(locate(object.key()), object.eTag()));
            }
        } catch (SdkException failure) {
            throw locate(root).translate(failure);
        }
        return found;
    }

    private Location locate(String key) {
        return new Location(client, bucket, Objects.requireNonNull(key));
    }
}
