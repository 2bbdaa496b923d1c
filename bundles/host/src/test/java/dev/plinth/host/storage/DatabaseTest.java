package dev.plinth.host.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sqlite.SQLiteConfig;

class DatabaseTest {
    private static final int QUOTA = 2000;
    private static final Database.Shelf SHELF = new Database.Shelf("here", "values");

    @TempDir Path folder;

    @Test
    void aFileOfVersion1StillHoldsItsValuesAndTheirSize() throws IOException {
        Path copy =
                Files.copy(
                        Path.of(
                                System.getProperty("plinth.root"),
                                "compatibility/formats/storage-1.db"),
                        folder.resolve("db"));
        String place = "https://realm.example 10,-4";
        var values = new Database.Shelf(place, "values");
        try (var database = new Database(copy, 500)) {
            assertThat(database.list(values, "", 10, 0).entries())
                    .containsOnly(Map.entry("score", ByteString.copyFromUtf8("{\"best\":7}")));
            assertThat(database.get(new Database.Shelf(place, "players/0xada"), "hat"))
                    .contains(ByteString.copyFromUtf8("\"é\""));
            assertThat(database.get(new Database.Shelf(place, "env"), "MODE"))
                    .contains(ByteString.copyFromUtf8("\"easy\""));
            // The three take 332 bytes of the quota.
            assertThat(database.put(values, "k", new byte[68])).isFalse();
            assertThat(database.put(values, "k", new byte[67])).isTrue();
        }
    }

    @Test
    void itAgreesWithAMapOnKeysPrefixesAndTheQuota() throws IOException {
        List<String> letters = List.of("a", "A", "%", "_", "é", "😀", "1", "'");
        var random = new Random(1);
        var model = new HashMap<String, ByteString>();
        int refused = 0;
        try (var database = new Database(folder.resolve("db"), QUOTA)) {
            assertThat(database.put(new Database.Shelf("elsewhere", "values"), "a", new byte[1500]))
                    .isTrue();
            for (int step = 0; step < 150; step++) {
                String prefix = letters.get(random.nextInt(letters.size()));
                String key = prefix + letters.get(random.nextInt(letters.size()));
                var next = new HashMap<>(model);
                if (random.nextInt(3) == 0) {
                    database.delete(SHELF, key);
                    model.remove(key);
                } else {
                    byte[] value = new byte[1 + random.nextInt(50)];
                    next.put(key, ByteString.copyFrom(value));
                    boolean fits =
                            next.entrySet().stream()
                                            .mapToInt(
                                                    entry ->
                                                            100
                                                                    + entry.getKey()
                                                                            .getBytes(UTF_8)
                                                                            .length
                                                                    + entry.getValue().size())
                                            .sum()
                                    <= QUOTA;
                    assertThat(database.put(SHELF, key, value)).isEqualTo(fits);
                    model = fits ? next : model;
                    refused += fits ? 0 : 1;
                }
                var expected = new HashMap<>(model);
                expected.keySet().removeIf(each -> !each.startsWith(prefix));
                assertThat(database.list(SHELF, prefix, 100, 0))
                        .isEqualTo(new Database.Page(expected, expected.size()));
            }
            assertThat(database.list(SHELF, "", 100, 0).entries()).isEqualTo(model);
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "PRAGMA user_version = 2, needs a newer Plinth",
        "CREATE TABLE notes (text), another program's database"
    })
    void aDatabaseThatIsNotOursIsRefusedAndLeftAsItWas(String statement, String reason)
            throws Exception {
        Path file = folder.resolve("db");
        try (var connection = new SQLiteConfig().createConnection("jdbc:sqlite:" + file);
                var sql = connection.createStatement()) {
            sql.execute(statement);
        }
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(() -> new Database(file, QUOTA))
                .hasMessageContaining(file.toString())
                .hasMessageContaining(reason);
        assertThat(file).hasBinaryContent(before);
    }
}
