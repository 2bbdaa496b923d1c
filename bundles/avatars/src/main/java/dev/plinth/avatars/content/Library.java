package dev.plinth.avatars.content;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.SharedAssets;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.model.Model;
import dev.plinth.api.scene.Catalog;
import dev.plinth.api.scene.Realm;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One realm's items, and the files that are in use. Avatars share each. Thread-safe. */
public final class Library {
    private static final Logger LOG = LoggerFactory.getLogger(Library.class);
    private static final int MAX_FILE_BYTES = 16 << 20;
    private static final int MAX_ITEMS = 4096;
    private static final int MAX_LOADS = 256;
    private static final int MAX_WARNINGS = 200;

    /** Fitting and retargeting take milliseconds, which the frame is spared. */
    static final Executor WORKERS = Thread::startVirtualThread;

    private final Services services;
    private final SharedAssets assets;
    private final Optional<Realm> realm;
    private final Map<String, CompletableFuture<Optional<Item>>> items = new LinkedHashMap<>();
    private final Map<Object, Entry> entries = new HashMap<>();
    private final Set<String> warnings = new HashSet<>();
    private final AtomicInteger loads = new AtomicInteger();
    private boolean closed;

    private static final class Entry {
        final CompletableFuture<Object> value = new CompletableFuture<>();
        final Hold contents = new Hold();
        int users;
    }

    /** A request that failed, as against an answer that is of no use. */
    private static final class DownloadException extends IOException {
        private static final long serialVersionUID = 1;

        DownloadException(Throwable failure) {
            super(reason(failure), failure);
        }
    }

    public Library(Services services, SharedAssets assets, Optional<Realm> realm) {
        this.services = services;
        this.assets = assets;
        this.realm = realm;
    }

    public Optional<Realm> realm() {
        return realm;
    }

    /** Whether further loads should wait. */
    public boolean busy() {
        return loads.get() >= MAX_LOADS;
    }

    boolean hasItems() {
        return realm.flatMap(
                        here ->
                                services.find(Catalog.class)
                                        .filter(catalog -> catalog.hasItems(here)))
                .isPresent();
    }

    <T> Loan<T> lend(String what, Function<Hold, CompletableFuture<Optional<T>>> load) {
        var hold = new Hold();
        loads.incrementAndGet();
        CompletableFuture<Optional<T>> result =
                orNothing(hold, what, CompletableFuture.completedFuture(hold).thenCompose(load))
                        .whenComplete((_, _) -> loads.decrementAndGet());
        assets.await(result);
        return new Loan<>(hold, result);
    }

    /** Logs a failure, and goes on without. */
    <T> CompletableFuture<Optional<T>> orNothing(
            Hold hold, String what, CompletableFuture<Optional<T>> work) {
        return work.exceptionally(
                failure -> {
                    warn(what, reason(failure));
                    if (Failures.unwrap(failure) instanceof DownloadException) {
                        hold.incomplete = true;
                    }
                    return Optional.empty();
                });
    }

    static String reason(Throwable failure) {
        Throwable cause = Failures.unwrap(failure);
        return cause instanceof IOException ? String.valueOf(cause.getMessage()) : cause.toString();
    }

    synchronized void warn(String what, String reason) {
        String text = ("Cannot load " + what + ": " + reason).replaceAll("\\p{Cc}", " ");
        if (!closed && warnings.size() < MAX_WARNINGS && warnings.add(text)) {
            LOG.warn("{}", text);
        }
    }

    /** Those that exist, in order. All that are not known yet take one request. */
    synchronized CompletableFuture<List<Item>> items(List<String> pointers) {
        items.values().removeIf(CompletableFuture::isCompletedExceptionally);
        List<String> unknown =
                pointers.stream()
                        .filter(pointer -> !items.containsKey(pointer))
                        .distinct()
                        .toList();
        if (!unknown.isEmpty()) {
            CompletableFuture<List<Catalog.Item>> answer =
                    ask((catalog, here) -> catalog.items(here, unknown));
            for (String pointer : unknown) {
                items.put(
                        pointer,
                        answer.thenApply(
                                found ->
                                        found.stream()
                                                .filter(
                                                        entity ->
                                                                entity.pointers().contains(pointer))
                                                .findFirst()
                                                .flatMap(entity -> Item.of(pointer, entity))));
            }
        }
        CompletableFuture<List<Item>> found =
                present(
                        pointers.stream()
                                .map(pointer -> Objects.requireNonNull(items.get(pointer)))
                                .toList());
        while (items.size() > MAX_ITEMS) {
            items.remove(items.keySet().iterator().next());
        }
        return found;
    }

    static <T> CompletableFuture<List<T>> present(List<CompletableFuture<Optional<T>>> each) {
        return CompletableFuture.allOf(each.toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> each.stream().flatMap(one -> one.join().stream()).toList());
    }

    /** Loads a thing once for all the holds that want it at a time. */
    <T> CompletableFuture<T> shared(
            Hold hold, Class<T> type, Object source, Function<Hold, CompletableFuture<T>> load) {
        List<Object> key = List.of(type, source);
        Entry entry;
        boolean first;
        synchronized (this) {
            if (closed) {
                return CompletableFuture.failedFuture(new IOException("it is no longer needed"));
            }
            entry = entries.computeIfAbsent(key, _ -> new Entry());
            first = entry.users++ == 0;
        }
        hold.add(() -> leave(key, entry));
        if (first) {
            var _ =
                    CompletableFuture.completedFuture(entry.contents)
                            .thenCompose(load)
                            .handle(
                                    (value, failure) ->
                                            failure == null
                                                    ? entry.value.complete(value)
                                                    : fail(key, entry, failure));
        }
        return entry.value.thenApply(type::cast);
    }

    /** Whoever asks next for a file that could not be downloaded tries anew. */
    private boolean fail(Object key, Entry entry, Throwable failure) {
        if (Failures.unwrap(failure) instanceof DownloadException) {
            synchronized (this) {
                entries.remove(key, entry);
            }
            entry.contents.close();
        }
        return entry.value.completeExceptionally(failure);
    }

    private synchronized void leave(Object key, Entry entry) {
        if (--entry.users == 0) {
            entries.remove(key, entry);
            entry.contents.close();
        }
    }

    CompletableFuture<Model> model(Hold hold, Item item, String path) {
        return model(hold, path, file -> read(item, file));
    }

    CompletableFuture<Model> model(
            Hold hold, String path, Function<String, CompletableFuture<ByteString>> files) {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        return files.apply(path)
                .thenCompose(
                        content ->
                                assets.model(content, reference -> files.apply(folder + reference)))
                .thenApply(hold::keep);
    }

    CompletableFuture<Image> image(Hold hold, Item item, String path) {
        return shared(
                hold,
                Image.class,
                List.of(item.pointer(), path),
                contents -> read(item, path).thenCompose(assets::image).thenApply(contents::keep));
    }

    private CompletableFuture<ByteString> read(Item item, String path) {
        return item.files()
                .find(path)
                .map(file -> ask((catalog, here) -> catalog.file(here, file, MAX_FILE_BYTES)))
                .orElseGet(
                        () ->
                                CompletableFuture.failedFuture(
                                        new IOException("it has no file \"" + path + "\"")));
    }

    private <T> CompletableFuture<T> ask(BiFunction<Catalog, Realm, CompletionStage<T>> question) {
        return realm.flatMap(
                        here ->
                                services.find(Catalog.class)
                                        .map(
                                                catalog ->
                                                        question.apply(catalog, here)
                                                                .toCompletableFuture()))
                .orElseGet(
                        () ->
                                CompletableFuture.failedFuture(
                                        new IOException("no installed bundle downloads it")))
                .exceptionallyCompose(
                        failure -> CompletableFuture.failedFuture(new DownloadException(failure)));
    }

    /** Gives back the memory of all that is in use. */
    public synchronized void close() {
        closed = true;
        entries.values().forEach(entry -> entry.contents.close());
        entries.clear();
    }
}
