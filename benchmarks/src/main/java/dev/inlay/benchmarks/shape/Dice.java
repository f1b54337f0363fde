package dev.inlay.benchmarks.shape;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Draws the values of one row. */
public final class Dice {
    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    private static final String[] SYLLABLES =
            "an ber co da el fin go hu is ka lo men nor os pra qui re sto tu ver".split(" ", -1);
    private static final List<String> WORDS =
            IntStream.range(0, 8_000).mapToObj(Dice::spell).toList();

    private final SplittableRandom random;

    Dice(SplittableRandom random) {
        this.random = random;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /** Returns a number below the bound, most often a small one. */
    int skewed(int bound) {
        double uniform = random.nextDouble();
        return (int) (uniform * uniform * uniform * bound);
    }

    boolean percent(int chance) {
        return below(100) < chance;
    }

    long bits() {
        return random.nextLong();
    }

    double gaussian() {
        return random.nextGaussian();
    }

    /** Returns an amount with two decimals, below the bound. */
    double cents(int bound) {
        return skewed(bound * 100) / 100.0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(skewed(choices.size()));
    }

    /** Returns a string that equals one of the choices but shares nothing with it, as one from a parser would. */
    String parsed(List<String> choices) {
        return String.valueOf(pick(choices).toCharArray());
    }

    /** Returns one of the first so many words. */
    String word(int vocabulary) {
        return WORDS.get(skewed(vocabulary));
    }

    String sentence(int words) {
        StringBuilder text = new StringBuilder(pick(WORDS));
        for (int i = 1; i < words; i++) {
            text.append(' ').append(pick(WORDS));
        }
        return text.toString();
    }

    String hex() {
        return HexFormat.of().toHexDigits(bits());
    }

    UUID uuid() {
        return new UUID(bits(), bits());
    }

    /** Returns a time that rises with the index, by so many microseconds on average. */
    Instant time(int index, int stepMicros) {
        return START.plusNanos(((long) index * stepMicros + below(stepMicros)) * 1_000);
    }

    <T> List<T> list(int size, Supplier<T> element) {
        List<T> list = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            list.add(element.get());
        }
        return list;
    }

    private static String spell(int number) {
        String last = SYLLABLES[number % SYLLABLES.length];
        return number < SYLLABLES.length ? last : spell(number / SYLLABLES.length) + last;
    }
}
