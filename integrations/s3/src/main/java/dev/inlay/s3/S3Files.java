package dev.inlay.s3;

import dev.inlay.DatasetLayout;
import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.HttpStatusCode;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;

/** The objects of one bucket, as files for any reader or writer. Safe for several threads. */
public final class S3Files {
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
    public InputFile input(String key) {
        return new S3Input(locate(key), null);
    }

    /**
     * Returns an object to write. It appears, or replaces an old one, only when the writer commits.
     * After a failure the upload is aborted.
     */
    public OutputFile output(String key) {
        return new S3Output(locate(key));
    }

    /**
     * Returns the files of the dataset under a prefix, as {@link InputFile#list} does for a folder, each pinned to the
     * content that was listed. The prefix is a whole folder name, with or without its final slash.
     *
     * @throws NoSuchFileException if there is no object at all under the prefix
     */
    public List<InputFile> list(String prefix) throws IOException {
        String root = prefix.isEmpty() || prefix.endsWith("/") ? prefix : prefix + "/";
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
        if (found.isEmpty()) {
            throw new NoSuchFileException(locate(root).name(), null, "no object has this prefix");
        }
        List<String> names = root.isEmpty()
                ? List.of()
                : List.of(root.substring(0, root.length() - 1).split("/", -1));
        DatasetLayout.checkOutsideTables(
                names,
                (depth, folder, ending) -> holds(
                        String.join("/", names.subList(0, depth)) + (depth == 0 ? "" : "/") + folder + "/", ending));
        return DatasetLayout.datasetOf(found);
    }

    private boolean holds(String folder, String ending) throws IOException {
        try {
            return client
                    .listObjectsV2Paginator(
                            request -> request.bucket(bucket).prefix(folder).encodingType(EncodingType.URL))
                    .contents()
                    .stream()
                    .anyMatch(object -> object.key().endsWith(ending));
        } catch (SdkException failure) {
            // A policy may well allow the dataset's own prefix only.
            if (failure instanceof S3Exception refused && refused.statusCode() == HttpStatusCode.FORBIDDEN) {
                return false;
            }
            throw locate(folder).translate(failure);
        }
    }

    private Location locate(String key) {
        return new Location(client, bucket, Objects.requireNonNull(key));
    }
}
