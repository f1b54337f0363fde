package dev.inlay.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** Asks one URL for ranges, through redirects and passing failures, and keeps its credentials to its own server. */
final class HttpSource {
    /** Takes a reply. A {@link FileSystemException} is final, and after any other failure the request is repeated. */
    interface Receiver<R extends @Nullable Object> {
        R receive(HttpResponse<HttpBody> reply) throws IOException;
    }

    private static final int ATTEMPTS = 5;
    private static final int MOST_REDIRECTS = 10;
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 30_000;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Set<Integer> PASSING = Set.of(408, 429, 500, 502, 503, 504);

    /** HTTP/2 would put all ranges on one connection, and stores limit the speed of each. */
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** The URL without the parts that may hold credentials. */
    final String name;

    private final URI uri;
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Duration timeout;

    HttpSource(URI uri, Map<String, String> supplied, Duration timeout) {
        if (!isHttp(uri)) {
            throw new IllegalArgumentException("A URI must start with file:, or with http:// or https:// and a valid"
                    + " host name; percent-encode any user name and password");
        } else if (timeout.toMillis() <= 0) {
            throw new IllegalArgumentException("The timeout must be at least a millisecond, but is " + timeout);
        }
        this.uri = uri;
        this.timeout = timeout;
        name = withoutCredentials(uri);
        String user = uri.getUserInfo();
        if (user != null) {
            byte[] login = (user.contains(":") ? user : user + ":").getBytes(UTF_8);
            headers.put("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
        }
        supplied.forEach(HttpSource::checkHeader);
        headers.putAll(supplied);
    }

    /** The JDK's messages quote what they refuse, so they are not passed on. */
    private static void checkHeader(String header, String value) {
        try {
            HttpRequest.newBuilder().header(header, value);
        } catch (IllegalArgumentException refused) {
            throw new IllegalArgumentException("The header " + header.replaceFirst("(?s)[^\\w-].*", "...")
                    + " cannot be sent: it is the client's own, or has a character such as a line break");
        }
    }

    private static boolean isHttp(URI uri) {
        return (isSecure(uri) || "http".equalsIgnoreCase(uri.getScheme())) && uri.getHost() != null;
    }

    private static boolean isSecure(URI uri) {
        return "https".equalsIgnoreCase(uri.getScheme());
    }

    private static int port(URI uri) {
        return uri.getPort() >= 0 ? uri.getPort() : isSecure(uri) ? 443 : 80;
    }

    private static String withoutCredentials(URI uri) {
        return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort())
                + uri.getRawPath();
    }

    <R extends @Nullable Object> R get(String range, Receiver<R> receiver) throws IOException {
        for (int attempt = 1; ; attempt++) {
            long pause = FIRST_PAUSE_MILLIS << (attempt - 1);
            try {
                HttpResponse<HttpBody> reply = follow(range);
                try (HttpBody unused = reply.body()) {
                    if (!PASSING.contains(reply.statusCode())) {
                        return receiver.receive(reply);
                    }
                    String seconds = reply.headers().firstValue("Retry-After").orElse("");
                    pause = Math.max(pause, seconds.matches("\\d{1,9}") ? 1000 * Long.parseLong(seconds) : 0);
                    throw new IOException("the server answered with status " + reply.statusCode());
                }
            } catch (FileSystemException | InterruptedIOException lasting) {
                throw lasting;
            } catch (IOException failure) {
                if (attempt == ATTEMPTS || failure instanceof SSLHandshakeException) {
                    throw new IOException(name + " cannot be read, at attempt " + attempt + ": " + failure, failure);
                }
            }
            try {
                Thread.sleep(Math.min(pause + ThreadLocalRandom.current().nextLong(pause / 2), LONGEST_PAUSE_MILLIS));
            } catch (InterruptedException interrupt) {
                throw interrupted();
            }
        }
    }

    private HttpResponse<HttpBody> follow(String range) throws IOException {
        URI at = uri;
        boolean trusted = true;
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            HttpResponse<HttpBody> reply = send(at, range, trusted ? headers : Map.of());
            if (!REDIRECTS.contains(reply.statusCode())) {
                return reply;
            }
            reply.body().close();
            URI next = target(at, reply.headers().firstValue("Location").orElse(""));
            boolean becomesSecure = port(at) == 80 && port(next) == 443 && isSecure(next);
            trusted &= next.getHost().equalsIgnoreCase(at.getHost()) && (port(next) == port(at) || becomesSecure);
            at = next;
        }
        throw fault("is redirected more than " + MOST_REDIRECTS + " times");
    }

    private URI target(URI from, String location) throws IOException {
        URI next;
        try {
            // URI.resolve would drop the file's name before a bare query.
            String reference = location.startsWith("?") ? from.getRawPath() + location : location;
            next = from.resolve(reference.replace(" ", "%20"));
        } catch (IllegalArgumentException malformed) {
            throw fault("is redirected to a malformed address");
        }
        if (location.isEmpty() || !isHttp(next)) {
            throw fault("is redirected, but not to an http or https address");
        } else if (isSecure(from) && !isSecure(next)) {
            throw fault("is redirected from https to http, which is not safe");
        }
        return next;
    }

    private HttpResponse<HttpBody> send(URI to, String range, Map<String, String> extra) throws IOException {
        String query = to.getRawQuery() == null ? "" : "?" + to.getRawQuery();
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(withoutCredentials(to) + query));
        extra.forEach(request::header);
        request.setHeader("Range", "bytes=" + range).setHeader("Accept-Encoding", "identity");
        try {
            return CLIENT.send(request.timeout(timeout).build(), head -> new HttpBody(timeout));
        } catch (InterruptedException interrupt) {
            throw interrupted();
        }
    }

    /** Returns the exception that a local file would give. */
    IOException refusal(int status) {
        String reason = "the server answered with status " + status;
        return switch (status) {
            case 404, 410 -> new NoSuchFileException(name, null, reason);
            case 401, 403 -> new AccessDeniedException(name, null, reason + "; check the credentials");
            default -> fault(reason);
        };
    }

    IOException fault(String reason) {
        return new FileSystemException(name, null, reason);
    }

    static InterruptedIOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("Interrupted");
    }
}
