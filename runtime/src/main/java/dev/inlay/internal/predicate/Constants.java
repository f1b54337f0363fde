package dev.inlay.internal.predicate;

import dev.inlay.filter.FilterPredicate.Operator;
import dev.inlay.internal.value.Numbers;
import dev.inlay.schema.FieldPath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Compares the one value that a column has throughout a file, by the rules that stored values follow. */
final class Constants {
    private Constants() {}

    static boolean holds(FieldPath path, Object constant, Operator operator, Object operand) {
        boolean equality = operator == Operator.EQ || operator == Operator.NOT_EQ;
        if (constant instanceof Record
                && constant.getClass() == operand.getClass()
                && !(constant instanceof Comparable<?>)) {
            if (!equality) {
                throw Operands.unordered(path, "a " + constant.getClass().getSimpleName());
            }
            return constant.equals(operand) == (operator == Operator.EQ);
        }
        if (constant instanceof Number && operand instanceof Number && (isNaN(constant) || isNaN(operand))) {
            return operator == Operator.NOT_EQ;
        }
        int side = compare(path, constant, operand);
        return switch (operator) {
            case EQ -> side == 0;
            case NOT_EQ -> side != 0;
            case LT -> side < 0;
            case LT_EQ -> side <= 0;
            case GT -> side > 0;
            case GT_EQ -> side >= 0;
        };
    }

    /** Sorts operands into runs of one class, for {@link #closest}. One that has no order is a run of its own. */
    static List<List<Object>> sortedRuns(FieldPath path, List<Object> operands) {
        List<List<Object>> runs = new ArrayList<>();
        Map<Class<?>, List<Object>> byClass = new LinkedHashMap<>();
        for (Object operand : operands) {
            if ((operand instanceof Comparable<?> || operand instanceof byte[]) && !isNaN(operand)) {
                byClass.computeIfAbsent(operand.getClass(), type -> new ArrayList<>())
                        .add(operand);
            } else {
                runs.add(List.of(operand));
            }
        }
        for (List<Object> run : byClass.values()) {
            run.sort((a, b) -> compare(path, a, b));
            runs.add(run);
        }
        return runs;
    }

    /** Returns the operand of a run that equals the constant, or else any. */
    static Object closest(FieldPath path, Object constant, List<Object> run) {
        int found = run.size() == 1 || isNaN(constant)
                ? 0
                : Collections.binarySearch(run, constant, (operand, sought) -> -compare(path, sought, operand));
        return run.get(Math.max(0, found));
    }

    private static boolean isNaN(Object value) {
        return value instanceof Number number && Double.isNaN(number.doubleValue());
    }

    @SuppressWarnings("unchecked") // Both have the same class.
    private static int compare(FieldPath path, Object constant, Object operand) {
        if (constant instanceof Number a && operand instanceof Number b) {
            return Numbers.compare(a, b);
        }
        byte[] left = bytes(path, constant);
        byte[] right = bytes(path, operand);
        if (left != null && right != null) {
            return Arrays.compareUnsigned(left, right);
        }
        if (constant instanceof UUID a && operand instanceof UUID b) {
            // UUID.compareTo takes its halves as signed, and stored values compare by their bytes.
            return a.toString().compareTo(b.toString());
        }
        if (constant instanceof Comparable<?> && constant.getClass() == operand.getClass()) {
            return ((Comparable<Object>) constant).compareTo(operand);
        }
        String type = "a " + constant.getClass().getTypeName();
        throw Operands.wrongType(path, type, operand, type);
    }

    private static byte @Nullable [] bytes(FieldPath path, Object value) {
        return value instanceof byte[] bytes ? bytes : Operands.isText(value) ? Operands.utf8(path, value) : null;
    }
}
