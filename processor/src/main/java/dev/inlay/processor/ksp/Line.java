package dev.inlay.processor.ksp;

import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSVisitor;
import com.google.devtools.ksp.symbol.Location;
import com.google.devtools.ksp.symbol.Origin;
import dev.inlay.processor.diagnostic.Wording;
import org.jspecify.annotations.Nullable;

/** A source line to report on. Unlike KSP's own nodes, it stays valid after its round. */
record Line(FileLocation location) implements KSNode, Wording.Site {
    /** Returns the line of a node, or null if it is not in a source file. */
    static @Nullable Line of(KSNode node) {
        return Symbols.isSource(node) && node.getLocation() instanceof FileLocation location
                ? new Line(location)
                : null;
    }

    @Override
    public Wording wording() {
        return location.getFilePath().endsWith(".java") ? Wording.JAVA : Wording.KOTLIN;
    }

    @Override
    public Location getLocation() {
        return location;
    }

    @Override
    public Origin getOrigin() {
        return Origin.SYNTHETIC;
    }

    @Override
    public @Nullable KSNode getParent() {
        return null;
    }

    @Override
    @SuppressWarnings("deprecation") // The interface still demands it.
    public <D, R> R accept(KSVisitor<D, R> visitor, D data) {
        return visitor.visitNode(this, data);
    }
}
