package dev.inlay.contract;

import dev.inlay.InvalidValueException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of the types whose own {@code toString} and {@code parse} would not do. Each {@code format} throws {@link
 * InvalidValueException}, naming the field, for a value that would not come back.
 */
public final class TextForms {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern IPV4 = Pattern.compile(String.join("\\.", OCTET, OCTET, OCTET, OCTET));
    private static final Pattern IPV6 = Pattern.compile("\\p{XDigit}*:[\\p{XDigit}:.]+(%\\d+)?");
    private static final Pattern ZERO_GROUPS = Pattern.compile("(?:^|:)(0(?::0)+)(?::|$)");

    private TextForms() {}

    /** Returns text such as {@code 2031-03}, which sorts as the months do. */
    public static String format(String field, YearMonth month) {
        if (month.getYear() < 0 || month.getYear() > 9999) {
            throw new InvalidValueException(field, "holds " + month + ", which is outside the years 0 to 9999");
        }
        return month.toString();
    }

    /** Returns a language tag. */
    public static String format(String field, Locale locale) {
        String tag = locale.toLanguageTag();
        if (!Locale.forLanguageTag(tag).equals(locale)) {
            throw new InvalidValueException(
                    field, "holds the locale " + locale + ", which has no language tag; use Locale.forLanguageTag");
        }
        return tag;
    }

    /** Returns an address in the form of RFC 5952, with the number of its scope and without a host name. */
    public static String format(String field, InetAddress address) {
        String text = address.getHostAddress();
        if (!(address instanceof Inet6Address six)) {
            return text;
        }
        if (text.startsWith("0:0:0:0:0:ffff:")) {
            throw new InvalidValueException(field, "holds " + text + ", which would come back as an IPv4 address");
        }
        int scope = text.indexOf('%');
        return scope < 0 ? shortened(text) : shortened(text.substring(0, scope)) + "%" + six.getScopeId();
    }

    private static String shortened(String groups) {
        String shortest = groups;
        int longest = 0;
        for (Matcher zeros = ZERO_GROUPS.matcher(groups); zeros.find(); ) {
            if (zeros.group(1).length() > longest) {
                longest = zeros.group(1).length();
                shortest = groups.substring(0, zeros.start()) + "::" + groups.substring(zeros.end());
            }
        }
        return shortest;
    }

    /** Returns ISO-8601 text, always with the seconds, which other engines need. */
    public static String iso(OffsetDateTime time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
    }

    /** Returns ISO-8601 text, with the zone in brackets unless it is an offset. */
    public static String iso(ZonedDateTime time) {
        return DateTimeFormatter.ISO_ZONED_DATE_TIME.format(time);
    }

    /** Keeps the instant, even if the zone's rules have changed since the text was written. */
    public static ZonedDateTime zonedDateTime(String text) {
        int zone = text.indexOf('[');
        return zone < 0 || !text.endsWith("]")
                ? OffsetDateTime.parse(text).toZonedDateTime()
                : OffsetDateTime.parse(text.substring(0, zone))
                        .atZoneSameInstant(ZoneId.of(text.substring(zone + 1, text.length() - 1)));
    }

    /** Refuses an ill-formed tag, of which {@code Locale.forLanguageTag} would drop a part. */
    public static Locale locale(String tag) {
        try {
            new Locale.Builder().setLanguageTag(tag);
        } catch (IllformedLocaleException malformed) {
            throw new IllegalArgumentException("\"" + tag + "\" is not a language tag, such as en-US", malformed);
        }
        return Locale.forLanguageTag(tag);
    }

    /** Reads an address in digits. No name is ever looked up. */
    public static InetAddress inetAddress(String text) {
        try {
            if (IPV4.matcher(text).matches()) {
                return InetAddress.getByName(text);
            }
            if (IPV6.matcher(text).matches()) {
                // In brackets, a malformed address is refused, and not taken for a name.
                return InetAddress.getByName("[" + text + "]");
            }
        } catch (UnknownHostException malformed) {
            throw new IllegalArgumentException("\"" + text + "\" is not an IP address", malformed);
        }
        throw new IllegalArgumentException("\"" + text + "\" is not an IP address, and names are not looked up");
    }
}
