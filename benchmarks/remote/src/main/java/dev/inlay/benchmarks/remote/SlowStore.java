package dev.inlay.benchmarks.remote;

import dev.inlay.InputFile;
import dev.inlay.s3.S3Files;
import java.net.URI;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;
import org.gaul.s3proxy.nio2blob.TransientNio2BlobStore;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.http.apache5.ProxyConfiguration;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/** Holds files in memory and in S3Proxy on loopback. Each request for their bytes takes 30 ms, and 1 s for 80 MB. */
final class SlowStore implements ExecutionInterceptor {
    private static final String BUCKET = "benchmarks";

    final AtomicLong fetched = new AtomicLong();

    private final S3Proxy server;
    private final S3Client client;

    SlowStore() throws Exception {
        server = S3Proxy.builder()
                .blobStore(new TransientNio2BlobStore())
                .endpoint(URI.create("http://127.0.0.1:0"))
                .awsAuthentication(AuthenticationType.AWS_V4, "test", "test")
                .stopTimeout(0)
                .build();
        server.start();
        client = S3Client.builder()
                .endpointOverride(URI.create("http://127.0.0.1:" + server.getPort()))
                .forcePathStyle(true)
                .region(Region.US_EAST_1)
                .defaultsMode(DefaultsMode.STANDARD)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
                .httpClientBuilder(Apache5HttpClient.builder()
                        .proxyConfiguration(ProxyConfiguration.builder()
                                .useSystemPropertyValues(false)
                                .useEnvironmentVariableValues(false)
                                .build()))
                .overrideConfiguration(config -> config.addExecutionInterceptor(this)
                        .defaultProfileFile(ProfileFile.aggregator().build()))
                .build();
        client.createBucket(request -> request.bucket(BUCKET));
    }

    private void delay(long bytes) {
        fetched.addAndGet(bytes);
        long end = System.nanoTime() + 30_000_000 + bytes * 1000 / 80;
        while (System.nanoTime() < end && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    @Override
    public void afterUnmarshalling(Context.AfterUnmarshalling context, ExecutionAttributes attributes) {
        if (context.response() instanceof GetObjectResponse response) {
            delay(response.contentLength());
        }
    }

    InputFile onS3(String key, byte[] content) {
        client.putObject(request -> request.bucket(BUCKET).key(key), RequestBody.fromBytes(content));
        return S3Files.of(client, BUCKET).input(key);
    }

    InputFile simulated(String key, byte[] content) {
        class Simulated implements InputFile, InputFile.Handle {
            @Override
            public String name() {
                return key;
            }

            @Override
            public Handle open() {
                return this;
            }

            @Override
            public long length() {
                return content.length;
            }

            @Override
            public boolean isRemote() {
                return true;
            }

            @Override
            public void read(long position, byte[] target, int offset, int length) {
                delay(length);
                System.arraycopy(content, (int) position, target, offset, length);
            }

            @Override
            public void close() {}
        }
        return new Simulated();
    }

    void stop() throws Exception {
        client.close();
        server.stop();
    }
}
