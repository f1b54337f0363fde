package dev.inlay.processor.model;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;

/** Reads from the syntax of a Java record what neither front end's symbols show. */
public final class RecordSource {
    private RecordSource() {}

    /** Whether an accessor is written out, or a constructor assigns anything. One that only validates does not. */
    public static boolean mayChangeValues(List<? extends Tree> members, List<Property> components) {
        for (Tree member : members) {
            if (member instanceof MethodTree method) {
                boolean isAccessor = method.getParameters().isEmpty()
                        && components.stream().map(Property::name).anyMatch(method.getName()::contentEquals);
                if (isAccessor || (method.getName().contentEquals("<init>") && assigns(method.getBody()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean assigns(Tree body) {
        List<Tree> assignments = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitAssignment(AssignmentTree tree, Void unused) {
                assignments.add(tree);
                return null;
            }

            @Override
            public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
                assignments.add(tree);
                return null;
            }

            @Override
            public Void visitUnary(UnaryTree tree, Void unused) {
                if (tree.getKind().name().endsWith("CREMENT")) {
                    assignments.add(tree);
                }
                return super.visitUnary(tree, null);
            }
        }.scan(body, null);
        return !assignments.isEmpty();
    }
}
