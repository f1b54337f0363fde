package dev.inlay;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class UriAndStreamTest {
    private static final Pattern RANGE = Pattern.compile("Range: bytes=(\\d*)-(\\d+)");

    private interface Handler {
        void answer(String request, OutputStream out) throws Exception;
    }

    private final List<ServerSocket> servers = new ArrayList<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final byte[] content = random(1_300_000);
    private volatile String tag = "1";

    private static byte[] random(int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return bytes;
    }

    /** Starts a server on loopback, and returns its host and port. */
    private String serve(Handler handler) throws IOException {
        ServerSocket server = new ServerSocket(0, 50, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        servers.add(server);
        new Thread(() -> {
                    while (!server.isClosed()) {
                        try (Socket socket = server.accept()) {
                            BufferedReader in = new BufferedReader(
                                    new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
                            String request = String.join(
                                    "\n",
                                    in.lines()
                                            .takeWhile(line -> !line.isEmpty())
                                            .toList());
                            requests.add(request);
                            handler.answer(request, socket.getOutputStream());
                        } catch (Exception hungUp) {
                            // The client has gone, or the test is over.
                        }
                    }
                })
                .start();
        return "127.0.0.1:" + server.getLocalPort();
    }

    @AfterEach
    void stop() throws IOException {
        for (ServerSocket server : servers) {
            server.close();
        }
    }

    private static void head(OutputStream out, int status, int length, String... headers) throws IOException {
        String extra = headers.length == 0 ? "" : String.join("\r\n", headers) + "\r\n";
        out.write(("HTTP/1.1 " + status + " X\r\nConnection: close\r\nContent-Length: " + length + "\r\n" + extra
                        + "\r\n")
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Sends at most 500,000 bytes of a range. */
    private void ranges(String request, OutputStream out) throws IOException {
        Matcher range = RANGE.matcher(request);
        assertTrue(range.find());
        int last = Integer.parseInt(range.group(2));
        int start = range.group(1).isEmpty() ? content.length - last : Integer.parseInt(range.group(1));
        int end = range.group(1).isEmpty() ? content.length : Math.min(last + 1, start + 500_000);
        head(
                out,
                206,
                end - start,
                "ETag: " + tag,
                "Content-Range: bytes " + start + "-" + (end - 1) + "/" + content.length);
        out.write(content, start, end - start);
    }

    private static InputFile at(String server) {
        return InputFile.of(URI.create("http://" + server + "/f"));
    }

    private static void check(byte[] expected, InputFile file) throws IOException {
        try (InputFile.Handle handle = file.open()) {
            assertEquals(expected.length, handle.length());
            byte[] target = new byte[expected.length + 2];
            handle.read(7, target, 9, expected.length - 7);
            handle.read(0, target, 2, 7);
            assertArrayEquals(expected, Arrays.copyOfRange(target, 2, target.length));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, (1 << 20) - 1, 1 << 20, 3_500_000})
    void aStreamIsReadManyTimesAlsoAfterAnInterrupt(int size) throws IOException {
        InputFile file = InputFile.of(new ByteArrayInputStream(random(size)));
        Thread.currentThread().interrupt();
        check(random(size), file);
        assertTrue(Thread.interrupted());
        check(random(size), file);
    }

    @Test
    void readsFilesAndRanges(@TempDir Path folder) throws IOException {
        check(content, InputFile.of(Files.write(folder.resolve("a b"), content).toUri()));
        check(content, at(serve(this::ranges)));
        assertEquals(5, requests.size());
    }

    @Test
    void aServerWithoutRangesIsAskedOnce() throws IOException {
        InputFile file = at(serve((request, out) -> {
            head(out, 200, content.length);
            out.write(content);
        }));
        check(content, file);
        check(content, file);
        assertEquals(1, requests.size());
    }

    @Test
    void aServerNeedNotCountFromTheEnd() throws IOException {
        check(content, at(serve((request, out) -> {
            if (request.contains("bytes=-")) {
                head(out, 200, content.length, "Accept-Ranges: bytes");
            } else {
                ranges(request, out);
            }
        })));
    }

    @Test
    void aFileThatChangesIsAnError() throws IOException {
        InputFile file = at(serve(this::ranges));
        InputFile.Handle handle = file.open();
        tag = "2";
        String message = assertThrows(IOException.class, () -> handle.read(0, new byte[9], 0, 9))
                .getMessage();
        assertTrue(message.contains("has changed"), message);
        assertThrows(IOException.class, file::open);
    }

    @Test
    void busyBrokenAndSilentRepliesAreAskedForAgain() throws IOException {
        String server = serve((request, out) -> {
            String range = "Content-Range: bytes 1299990-1299999/1300000";
            switch (requests.size()) {
                case 1 -> head(out, 503, 0);
                case 2 -> head(out, 206, 10, range);
                case 3 -> {
                    head(out, 206, 10, range);
                    Thread.sleep(1500);
                    // Wrong bytes, for a client that has waited.
                    out.write(new byte[10]);
                }
                default -> ranges(request, out);
            }
        });
        check(content, InputFile.of(URI.create("http://" + server + "/f"), Map.of(), Duration.ofMillis(700)));
    }

    @Test
    void credentialsStayWithTheirServer() throws IOException {
        String other = serve(this::ranges);
        String own = serve((request, out) ->
                head(out, 302, 0, "Location: " + (request.startsWith("GET /f") ? "/g" : "http://" + other + "/h")));
        check(content, InputFile.of(URI.create("http://me:pw@" + own + "/f?sig=secret"), Map.of("X-Key", "secret")));
        for (String request : requests) {
            boolean home = request.contains("Host: " + own);
            assertEquals(home, request.contains("secret"), request);
            assertEquals(home, request.contains("Authorization: Basic bWU6cHc="), request);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {403, 404, 302, 307, 500})
    void messagesNameTheFileAndNoCredentials(int status) throws IOException {
        String server =
                serve((request, out) -> head(out, status, 0, "Location: /f?secret" + (status == 307 ? "|" : "")));
        InputFile file = InputFile.of(URI.create("http://me:secret@" + server + "/f?sig=secret"));
        IOException failure = assertThrows(IOException.class, file::open);
        assertEquals(status == 403, failure instanceof AccessDeniedException);
        assertEquals(status == 404, failure instanceof NoSuchFileException);
        assertTrue(failure.getMessage().startsWith("http://" + server + "/f"), failure.getMessage());
        assertFalse((failure + " " + failure.getCause() + file).contains("secret"));
        assertFalse(assertThrows(
                        IllegalArgumentException.class,
                        () -> InputFile.of(URI.create("http://" + server), Map.of("X-Key", "secret\n")))
                .getMessage()
                .contains("secret"));
    }
}
