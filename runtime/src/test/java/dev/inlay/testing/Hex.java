package dev.inlay.testing;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Bytes that compare and print by their content. */
public record Hex(String digits) {
    public static Hex of(byte[] bytes) {
        return new Hex(HexFormat.of().formatHex(bytes));
    }

    public static Hex ofText(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    public byte[] bytes() {
        return HexFormat.of().parseHex(digits);
    }

    @Override
    public String toString() {
        return "0x" + digits;
    }
}
