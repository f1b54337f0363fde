package dev.inlay.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.Storage;
import dev.inlay.writer.DatasetWriter.ExistingData;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples in docs/storage.md. */
class StorageTest {
    private HttpServer server;

    static void download(HttpExchange exchange, Stream<Order> orders) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "application/vnd.apache.parquet");
        exchange.sendResponseHeaders(200, 0);
        WriterConfig early = WriterConfig.builder().rowGroupTargetRows(20_000).build();
        OrderWriter.writeAll(OutputFile.of(exchange.getResponseBody()), orders, early);
        exchange.close();
    }

    private URI serve(Stream<Order> orders) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        server = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        server.createContext("/", exchange -> download(exchange, orders));
        server.start();
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/orders.parquet");
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.stop(0);
        }
    }

    private static Stream<Order> examples(int count) {
        return LongStream.range(0, count).mapToObj(Order::example);
    }

    @Test
    void aDownloadStartsBeforeItsSourceEnds() throws IOException {
        CompletableFuture<Boolean> started = new CompletableFuture<Boolean>().orTimeout(30, TimeUnit.SECONDS);
        URI uri = serve(examples(70_000).filter(order -> order.id() < 69_999 || started.join()));
        try (InputStream body = uri.toURL().openStream()) {
            assertEquals(50_000, body.readNBytes(50_000).length);
            assertTrue(started.complete(true));
            assertTrue(body.readAllBytes().length > 0);
        }
    }

    @Test
    void aDownloadThatFailsDoesNotEndWell() throws IOException {
        URI uri = serve(examples(10).filter(order -> 1 / (5 - order.id()) >= 0));
        assertThrows(IOException.class, () -> uri.toURL().openStream().readAllBytes());
    }

    @Test
    void readsAUrl() throws IOException {
        URI uri = serve(examples(100));
        String token = "token";
        List<Order> orders = OrderReader.readAll(InputFile.of(uri, Map.of("Authorization", "Bearer " + token)));
        assertEquals(examples(100).toList(), orders);
    }

    @Test
    void aFolderIsAStorageThatAlsoReplaces(@TempDir Path folder) throws IOException {
        Storage storage = Storage.of(folder);
        List<Order> orders = examples(100).toList();

        OrderWriter.dataset(storage, "orders").partitionBy(OrderSchema.status()).writeAll(orders);
        List<Order> all = OrderReader.from(storage, "orders").readAll();

        assertEquals(100, all.size());
        OrderWriter.dataset(storage, "orders/")
                .existingData(ExistingData.REPLACE_ALL)
                .writeAll(orders);
        assertEquals(orders, OrderReader.readAll(folder.resolve("orders")));
        assertThrows(IllegalArgumentException.class, () -> storage.output("orders/../../outside"));
    }
}
