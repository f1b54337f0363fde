package dev.inlay.testing;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/** Draws what a VARIANT can hold. Most fields are named a to e. */
public final class RandomVariants {
    private RandomVariants() {}

    public static Object next(Random random, int depth) {
        int size = depth == 1 && random.nextInt(40) == 0 ? 300 : random.nextInt(5);
        int form = depth == 0 ? 2 : random.nextInt(3);
        if (form == 0) {
            Map<String, Object> fields = new HashMap<>();
            for (int i = 0; i < size; i++) {
                fields.put(i < 5 ? "" + (char) ('a' + random.nextInt(5)) : "é" + i, next(random, depth - 1));
            }
            return fields;
        } else if (form == 1) {
            List<Object> elements = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                elements.add(next(random, depth - 1));
            }
            return elements;
        }
        Instant instant = Instant.ofEpochSecond(random.nextInt(), random.nextInt(2000) * 500L);
        return switch (random.nextInt(15)) {
            case 0 -> null;
            case 1 -> random.nextBoolean();
            case 2 -> (byte) random.nextInt();
            case 3 -> (short) random.nextInt();
            case 4 -> random.nextInt();
            case 5 -> random.nextLong();
            case 6 -> random.nextFloat();
            case 7 -> random.nextGaussian();
            case 8 ->
                new BigDecimal(
                        new BigInteger(random.nextInt(126), random).multiply(BigInteger.valueOf(size % 3 - 1)),
                        random.nextInt(4));
            case 9 -> LocalDate.ofEpochDay(random.nextInt(100_000) - 50_000);
            case 10 -> LocalTime.ofNanoOfDay(random.nextLong(86_400_000_000L) * 1000);
            case 11 -> instant;
            case 12 -> LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
            case 13 -> new UUID(random.nextLong(), random.nextLong());
            default -> "é😀\"".repeat(random.nextInt(14));
        };
    }
}
