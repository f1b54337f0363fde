package dev.inlay.internal.storage;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The body of a reply, as a stream that gives up on a silent server. The JDK's own would wait for ever. */
final class HttpBody extends InputStream implements HttpResponse.BodySubscriber<HttpBody> {
    /** Stands behind each delivery, where the next is to be asked for. */
    private final ByteBuffer more = ByteBuffer.allocate(0);

    private final ByteBuffer end = ByteBuffer.allocate(0);
    private final BlockingQueue<ByteBuffer> arrived = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Duration timeout;
    private ByteBuffer current = ByteBuffer.allocate(0);
    private volatile @Nullable Throwable failure;

    HttpBody(Duration timeout) {
        this.timeout = timeout;
    }

    @Override
    public CompletionStage<HttpBody> getBody() {
        return CompletableFuture.completedStage(this);
    }

    @Override
    public void onSubscribe(Flow.Subscription started) {
        subscription.complete(started);
        started.request(2);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        arrived.addAll(buffers);
        arrived.add(more);
    }

    @Override
    public void onError(Throwable thrown) {
        failure = thrown;
        onComplete();
    }

    @Override
    public void onComplete() {
        arrived.add(end);
    }

    @Override
    public int read() throws IOException {
        return advance() ? current.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        } else if (!advance()) {
            return -1;
        }
        int count = Math.min(length, current.remaining());
        current.get(target, offset, count);
        return count;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean advance() throws IOException {
        while (!current.hasRemaining()) {
            if (current == end) {
                if (failure != null) {
                    throw new IOException("the reply broke off", failure);
                }
                return false;
            } else if (current == more) {
                subscription.join().request(1);
            }
            try {
                ByteBuffer next = arrived.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
                if (next == null) {
                    throw new HttpTimeoutException("the reply timed out");
                }
                current = next;
            } catch (InterruptedException interrupt) {
                throw HttpSource.interrupted();
            }
        }
        return true;
    }

    @Override
    @SuppressWarnings({"ReferenceEquality", "FutureReturnValueIgnored"})
    public void close() {
        if (current != end) {
            subscription.thenAccept(Flow.Subscription::cancel);
        }
    }
}
