package dev.inlay.s3;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.exception.SdkServiceException;
import software.amazon.awssdk.http.HttpStatusCode;
import software.amazon.awssdk.services.s3.S3Client;

/** An object's address, and the client that reaches it. */
record Location(S3Client client, String bucket, String key) {
    String name() {
        return "s3://" + bucket + "/" + key;
    }

    /** Returns the SDK's unchecked failure as the exception that a local file would give. */
    IOException translate(SdkException failure) {
        IOException translated = switch (status(failure)) {
            case HttpStatusCode.NOT_FOUND -> new NoSuchFileException(name(), null, failure.getMessage());
            case HttpStatusCode.FORBIDDEN -> new AccessDeniedException(name(), null, failure.getMessage());
            default -> new FileSystemException(name(), null, failure.getMessage());
        };
        translated.initCause(failure);
        return translated;
    }

    /** Returns the HTTP status, or 0 if there was no reply. */
    static int status(SdkException failure) {
        return failure instanceof SdkServiceException reply ? reply.statusCode() : 0;
    }
}
