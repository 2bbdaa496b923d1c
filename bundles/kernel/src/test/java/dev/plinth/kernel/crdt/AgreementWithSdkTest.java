package dev.plinth.kernel.crdt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives the same batches to a store and to the real {@code @dcl/ecs}. */
class AgreementWithSdkTest {
    private static final int HISTORIES = 400;
    private static final int GROW_ONLY = 1063;

    @TempDir Path folder;

    @Test
    void bothEndWithTheSameValues() throws IOException, InterruptedException {
        var random = new Random(117);
        List<List<ByteString>> histories =
                Stream.generate(() -> history(random)).limit(HISTORIES).toList();

        List<Map<String, String>> expected = askSdk(histories);

        assertThat(expected)
                .hasSize(HISTORIES)
                .filteredOn(values -> values.size() > 3)
                .hasSizeGreaterThan(HISTORIES / 4);
        for (int i = 0; i < HISTORIES; i++) {
            assertThat(valuesAfter(histories.get(i)))
                    .as("history %d", i)
                    .isEqualTo(expected.get(i));
        }
    }

    private static List<ByteString> history(Random random) {
        Supplier<ByteString> message =
                () ->
                        random.nextInt(6) == 0
                                ? Replica.value(
                                        Wire.APPEND,
                                        512 + random.nextInt(3),
                                        GROW_ONLY,
                                        0,
                                        "0" + random.nextInt(3))
                                : Replica.randomMessage(random);
        return Stream.generate(
                        () ->
                                ByteString.copyFrom(
                                        Stream.generate(message)
                                                .limit(1 + random.nextInt(8))
                                                .toList()))
                .limit(5)
                .toList();
    }

    private static Map<String, String> valuesAfter(List<ByteString> batches) {
        var replica = new Replica().merge(batches.toArray(ByteString[]::new));
        var values = new TreeMap<String, String>();
        replica.store.replay(
                _ -> true,
                new StoreListener() {
                    @Override
                    public void value(int component, int entity, byte[] data, int length) {
                        values.merge(
                                entity + "/" + component,
                                HexFormat.of().formatHex(data, 0, length),
                                (before, next) -> before + "," + next);
                    }

                    @Override
                    public void removed(int component, int entity) {
                        throw new AssertionError("A replay removes nothing");
                    }
                });
        return values;
    }

    private List<Map<String, String>> askSdk(List<List<ByteString>> histories)
            throws IOException, InterruptedException {
        var json = new ObjectMapper();
        File question = folder.resolve("histories.json").toFile();
        json.writeValue(
                question,
                histories.stream()
                        .map(batches -> batches.stream().map(ByteString::toByteArray).toList())
                        .toList());
        Process node =
                new ProcessBuilder("node", "src/test/js/sdk-replica.mjs")
                        .redirectInput(question)
                        .redirectErrorStream(true)
                        .start();
        String answer = new String(node.getInputStream().readAllBytes(), UTF_8);
        assertThat(node.waitFor()).as(answer).isZero();
        return json.readValue(answer, new TypeReference<>() {});
    }
}
