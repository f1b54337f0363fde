package dev.inlay.testing;

import dev.inlay.InputFile;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A file that counts what is read of it and how often it is open, and can fail one call. */
public final class WatchedInput implements InputFile {
    public final AtomicLong bytesRead = new AtomicLong();
    public final AtomicInteger calls = new AtomicInteger();
    public final AtomicInteger openHandles = new AtomicInteger();
    public volatile int failingCall = -1;
    public volatile boolean remote;
    public volatile Runnable onRead = () -> {};

    private final InputFile file;

    public WatchedInput(InputFile file) {
        this.file = file;
    }

    private void call() throws IOException {
        if (calls.getAndIncrement() == failingCall) {
            throw new IOException("The medium failed");
        }
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public Handle open() throws IOException {
        call();
        Handle handle = file.open();
        openHandles.incrementAndGet();
        return new Handle() {
            @Override
            public long length() throws IOException {
                call();
                return handle.length();
            }

            @Override
            public void read(long position, byte[] target, int offset, int length) throws IOException {
                call();
                onRead.run();
                bytesRead.addAndGet(length);
                handle.read(position, target, offset, length);
            }

            @Override
            public boolean isRemote() {
                return remote;
            }

            @Override
            public void close() throws IOException {
                handle.close();
                openHandles.decrementAndGet();
                call();
            }
        };
    }
}
