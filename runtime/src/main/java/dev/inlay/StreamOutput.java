package dev.inlay;

import java.io.IOException;
import java.io.OutputStream;

record StreamOutput(OutputStream stream) implements OutputFile, OutputFile.Draft {
    @Override
    public String name() {
        return "<stream>";
    }

    @Override
    public Draft create() {
        return this;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        stream.write(bytes, offset, length);
    }

    @Override
    public void publish() throws IOException {
        stream.flush();
    }

    @Override
    public void discard() {}
}
