package dev.plinth.host.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;

/**
 * Every scene's values, in one SQLite file. A write is on disk when its method returns.
 * Thread-safe; every method blocks.
 */
public final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final int VERSION = 1;
    private static final int BUSY_MILLIS = 10_000;
    private static final int MAX_PAGE_BYTES = 4 * 1024 * 1024;

    /** What a row costs beside its key and value, so that empty ones count too. */
    private static final int ROW_BYTES = 100;

    private static final String ONE = " WHERE place = ? AND shelf = ? AND key = ?";

    /** No key holds the byte 0xFF, so this range is those with the prefix. */
    private static final String RANGE =
            " WHERE place = ?1 AND shelf = ?2 AND key >= ?3 AND key < ?3 || x'FF'";

    private static final List<String> SCHEMA =
            List.of(
                    "CREATE TABLE entries (place TEXT NOT NULL, shelf TEXT NOT NULL, key TEXT NOT NULL, size INTEGER NOT NULL, value BLOB NOT NULL, PRIMARY KEY (place, shelf, key))",
                    "CREATE TABLE places (place TEXT PRIMARY KEY, size INTEGER NOT NULL)",
                    "CREATE TRIGGER added AFTER INSERT ON entries BEGIN INSERT INTO places VALUES (new.place, new.size) ON CONFLICT DO UPDATE SET size = size + new.size; END",
                    "CREATE TRIGGER removed AFTER DELETE ON entries BEGIN UPDATE places SET size = size - old.size WHERE place = old.place; END",
                    "PRAGMA user_version = " + VERSION);

    private final java.sql.Connection sqlite;
    private final long quota;

    /** One scene's own values, its variables, or those that it keeps for one player. */
    record Shelf(String place, String name) {}

    /** Values as JSON, by key, and how many keys match in all. */
    record Page(Map<String, ByteString> entries, long total) {}

    private interface Work<T> {
        T run() throws SQLException;
    }

    /**
     * Opens the file, or makes it.
     *
     * @param quota bytes for each scene
     * @throws IOException with a message for the user
     */
    public Database(Path file, long quota) throws IOException {
        this.quota = quota;
        var config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enableFullSync(true);
        try {
            createPrivately(file.toAbsolutePath());
            sqlite = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (IOException | SQLException e) {
            throw new IOException(file + " cannot be opened as the host's storage: " + e, e);
        }
        try {
            var _ = transaction(this::prepare);
            execute("PRAGMA journal_mode = WAL");
        } catch (SQLException e) {
            close();
            throw new IOException(
                    file + " cannot be used as the host's storage: " + e.getMessage(), e);
        }
    }

    /** It holds scenes' secrets. SQLite gives its journals the same permissions. */
    private static void createPrivately(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNullElse(file.getParent(), file));
        try {
            if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createFile(
                        file,
                        PosixFilePermissions.asFileAttribute(
                                PosixFilePermissions.fromString("rw-------")));
            }
        } catch (FileAlreadyExistsException _) {
            // From an earlier run.
        }
    }

    private boolean prepare() throws SQLException {
        long version = number("PRAGMA user_version");
        if (version > VERSION) {
            throw new SQLException(
                    "it has schema version " + version + ", which needs a newer Plinth");
        }
        if (version < VERSION) {
            if (number("SELECT count(*) FROM sqlite_schema") > 0) {
                throw new SQLException("it is another program's database");
            }
            for (String statement : SCHEMA) {
                execute(statement);
            }
        }
        return true;
    }

    Optional<ByteString> get(Shelf shelf, String key) {
        return use(
                () -> {
                    try (PreparedStatement query =
                                    statement(
                                            "SELECT value FROM entries" + ONE,
                                            shelf.place(),
                                            shelf.name(),
                                            key);
                            ResultSet rows = query.executeQuery()) {
                        return rows.next()
                                ? Optional.of(ByteString.copyFrom(rows.getBytes(1)))
                                : Optional.empty();
                    }
                });
    }

    /** Returns false, and changes nothing, if that would grow the scene's values past the quota. */
    boolean put(Shelf shelf, String key, byte[] value) {
        int size = ROW_BYTES + key.getBytes(UTF_8).length + value.length;
        return use(
                () ->
                        transaction(
                                () -> {
                                    long growth =
                                            size
                                                    - number(
                                                            "SELECT size FROM entries" + ONE,
                                                            shelf.place(),
                                                            shelf.name(),
                                                            key);
                                    if (growth > 0
                                            && number(
                                                                    "SELECT size FROM places WHERE place = ?",
                                                                    shelf.place())
                                                            + growth
                                                    > quota) {
                                        return false;
                                    }
                                    execute(
                                            "DELETE FROM entries" + ONE,
                                            shelf.place(),
                                            shelf.name(),
                                            key);
                                    execute(
                                            "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
                                            shelf.place(),
                                            shelf.name(),
                                            key,
                                            size,
                                            value);
                                    return true;
                                }));
    }

    void delete(Shelf shelf, String key) {
        var _ =
                use(
                        () -> {
                            execute("DELETE FROM entries" + ONE, shelf.place(), shelf.name(), key);
                            return true;
                        });
    }

    /** In the keys' order. A page of large values ends before the limit. */
    Page list(Shelf shelf, String prefix, long limit, long offset) {
        return use(
                () -> {
                    var entries = new LinkedHashMap<String, ByteString>();
                    try (PreparedStatement query =
                                    statement(
                                            "SELECT key, value FROM entries"
                                                    + RANGE
                                                    + " ORDER BY key LIMIT ?4 OFFSET ?5",
                                            shelf.place(),
                                            shelf.name(),
                                            prefix,
                                            limit,
                                            offset);
                            ResultSet rows = query.executeQuery()) {
                        int bytes = 0;
                        while (bytes < MAX_PAGE_BYTES && rows.next()) {
                            ByteString value = ByteString.copyFrom(rows.getBytes(2));
                            entries.put(rows.getString(1), value);
                            bytes += value.size();
                        }
                    }
                    return new Page(
                            entries,
                            number(
                                    "SELECT count(*) FROM entries" + RANGE,
                                    shelf.place(),
                                    shelf.name(),
                                    prefix));
                });
    }

    private synchronized <T> T use(Work<T> work) {
        try {
            return work.run();
        } catch (SQLException e) {
            throw new IllegalStateException("the storage failed: " + e.getMessage(), e);
        }
    }

    private <T> T transaction(Work<T> work) throws SQLException {
        execute("BEGIN IMMEDIATE");
        try {
            T result = work.run();
            execute("COMMIT");
            return result;
        } catch (SQLException e) {
            try {
                execute("ROLLBACK");
            } catch (SQLException alreadyUndone) {
                e.addSuppressed(alreadyUndone);
            }
            throw e;
        }
    }

    /** 0 if there is no row. */
    private long number(String sql, Object... values) throws SQLException {
        try (PreparedStatement query = statement(sql, values);
                ResultSet rows = query.executeQuery()) {
            return rows.next() ? rows.getLong(1) : 0;
        }
    }

    private void execute(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = statement(sql, values)) {
            statement.execute();
        }
    }

    private PreparedStatement statement(String sql, Object... values) throws SQLException {
        PreparedStatement statement = sqlite.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public synchronized void close() {
        try {
            sqlite.close();
        } catch (SQLException e) {
            LOG.warn("The storage did not close cleanly: {}", e.getMessage());
        }
    }
}
