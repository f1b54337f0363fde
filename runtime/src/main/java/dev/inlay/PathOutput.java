package dev.inlay;

import java.io.IOException;
import java.nio.file.Path;

record PathOutput(Path path) implements OutputFile {
    @Override
    public String name() {
        return path.toString();
    }

    @Override
    public Draft create() throws IOException {
        return new PathDraft(path, true);
    }

    @Override
    public Draft createScratch() throws IOException {
        return new PathDraft(path, false);
    }
}
