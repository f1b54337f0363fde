package dev.inlay.s3;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;
import org.gaul.s3proxy.nio2blob.TransientNio2BlobStore;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.http.apache5.ProxyConfiguration;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** S3Proxy on loopback, and a client that is told everything, so that it looks nowhere else. */
final class LocalS3 implements ExecutionInterceptor {
    final S3Client client;
    /** One entry for each HTTP request, retries included. */
    final List<SdkRequest> requests = new CopyOnWriteArrayList<>();

    volatile Consumer<SdkRequest> beforeRequest;
    volatile UnaryOperator<InputStream> replyBody;

    private final S3Proxy server;
    private int buckets;

    LocalS3() throws Exception {
        reset();
        server = S3Proxy.builder()
                .blobStore(new TransientNio2BlobStore())
                .endpoint(URI.create("http://127.0.0.1:0"))
                .awsAuthentication(AuthenticationType.AWS_V4, "test", "test")
                .stopTimeout(0)
                .build();
        server.start();
        client = client("test");
    }

    S3Client client(String secret) {
        return client(secret, RequestChecksumCalculation.WHEN_SUPPORTED);
    }

    S3Client client(String secret, RequestChecksumCalculation checksums) {
        ProxyConfiguration noProxy = ProxyConfiguration.builder()
                .useSystemPropertyValues(false)
                .useEnvironmentVariableValues(false)
                .build();
        return S3Client.builder()
                .endpointOverride(URI.create("http://127.0.0.1:" + server.getPort()))
                .forcePathStyle(true)
                .requestChecksumCalculation(checksums)
                .region(Region.US_EAST_1)
                .defaultsMode(DefaultsMode.STANDARD)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("test", secret)))
                .httpClientBuilder(Apache5HttpClient.builder().proxyConfiguration(noProxy))
                .overrideConfiguration(config -> config.addExecutionInterceptor(this)
                        .defaultProfileFile(ProfileFile.aggregator().build()))
                .build();
    }

    String newBucket() {
        reset();
        String bucket = "bucket-" + buckets++;
        client.createBucket(request -> request.bucket(bucket));
        requests.clear();
        return bucket;
    }

    void reset() {
        beforeRequest = request -> {};
        replyBody = body -> body;
    }

    long count(Class<? extends SdkRequest> type) {
        return requests.stream().filter(type::isInstance).count();
    }

    void assertEmpty(String bucket) {
        assertEquals(
                List.of(),
                client.listObjectsV2(request -> request.bucket(bucket)).contents());
        assertEquals(
                List.of(),
                client.listMultipartUploads(request -> request.bucket(bucket)).uploads());
    }

    void stop() throws Exception {
        client.close();
        server.stop();
    }

    @Override
    public void beforeTransmission(Context.BeforeTransmission context, ExecutionAttributes attributes) {
        requests.add(context.request());
        beforeRequest.accept(context.request());
    }

    @Override
    public Optional<InputStream> modifyHttpResponseContent(
            Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
        return context.responseBody().map(replyBody);
    }
}
