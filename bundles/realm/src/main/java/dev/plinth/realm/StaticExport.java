package dev.plinth.realm;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What {@code sdk-commands export-static} writes: files named by their CIDs and, if it was given a
 * realm's name, {@code NAME/about}. It is read where it lies, whatever URL it was exported for.
 */
final class StaticExport {
    private static final String ABOUT = "about";

    /** A realm's name may hold slashes. */
    private static final int MAX_DEPTH = 4;

    private static final ByteString ENTITY_START = ByteString.copyFromUtf8("{\"content\":[");

    private StaticExport() {}

    static boolean isOne(Path path) {
        return filesOf(path).isPresent();
    }

    static World read(Path path, Optional<Parcel> start, Function<Realm, Survey> surveys)
            throws IOException {
        Path files = filesOf(path).orElseThrow(() -> new IOException("it holds no exported files"));
        Optional<About> about = about(path);
        String url = files.toUri().toString();
        Optional<Realm> described = about.map(it -> it.realm(url, false, true));
        // Whatever is on disk joins no comms unless the user asks for that.
        var realm =
                new Realm(
                        described.map(Realm::name).orElse("SdkStaticExport"),
                        url,
                        described.map(Realm::networkId).orElse(0),
                        "offline:offline",
                        false,
                        true);
        Survey survey = surveys.apply(realm);
        Survey.Shelves shelves = _ -> Shelf.in(files);
        var draft = new Draft(path.toString(), realm);
        draft.addStreamed(
                survey.named(
                        about.isPresent() ? about.get().scenes() : latestEntities(files), shelves));
        draft.addGlobal(survey.named(about.map(About::globalScenes).orElse(List.of()), shelves));
        return draft.finish(start, survey.problems());
    }

    static ByteString entity(ContentFile file) throws IOException {
        ByteString bytes = bytes(Path.of(file.location()));
        if (Cid.parse(file.hash()).filter(cid -> cid.matches(bytes)).isEmpty()) {
            throw new IOException(file.describe() + " does not match its hash");
        }
        return bytes;
    }

    /**
     * The folder of hashed files, given that folder, a realm's folder in it, or its description.
     */
    private static Optional<Path> filesOf(Path target) {
        Path path = target.toAbsolutePath().normalize();
        if (Stream.of("scene.json", "dcl-workspace.json")
                .anyMatch(name -> Files.exists(path.resolve(name)))) {
            return Optional.empty();
        }
        boolean realm = Files.isRegularFile(path.endsWith(ABOUT) ? path : path.resolve(ABOUT));
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .limit(realm ? MAX_DEPTH + 1 : 1)
                .filter(folder -> Files.isDirectory(folder) && !hashed(folder).isEmpty())
                .findFirst();
    }

    private static List<Path> hashed(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> Cid.parse(entry.getFileName().toString()).isPresent())
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException _) {
            // The source that takes folders then says why this one cannot be read.
            return List.of();
        }
    }

    private static Optional<About> about(Path path) throws IOException {
        List<Path> found;
        try (Stream<Path> files =
                Files.find(
                        path,
                        MAX_DEPTH,
                        (file, attributes) -> file.endsWith(ABOUT) && attributes.isRegularFile(),
                        FileVisitOption.FOLLOW_LINKS)) {
            found = files.sorted().toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        if (found.size() > 1) {
            throw new IOException(
                    "it holds several realms. Name one of "
                            + found.stream().map(Path::getParent).toList());
        }
        if (found.isEmpty()) {
            return Optional.empty();
        }
        String source = found.getFirst().toString();
        return Optional.of(About.of(source, Json.parse(source, bytes(found.getFirst()))));
    }

    /** Exporting again leaves the old entities in the folder, so the newest on each base counts. */
    private static List<String> latestEntities(Path folder) throws IOException {
        record Found(Path file, long timestamp) {}
        var byBase = new TreeMap<String, Found>();
        for (Path file : hashed(folder)) {
            if (startsAsEntity(file)) {
                JsonNode entity = Json.parse(file.toString(), bytes(file));
                if (entity.path("type").asText().equals("scene")) {
                    byBase.merge(
                            entity.at("/metadata/scene/base").asText(),
                            new Found(file, entity.path("timestamp").asLong()),
                            BinaryOperator.maxBy(Comparator.comparingLong(Found::timestamp)));
                }
            }
        }
        return byBase.values().stream()
                .sorted(Comparator.comparingLong(Found::timestamp))
                .map(
                        found ->
                                new Urn(found.file().getFileName().toString(), Optional.empty())
                                        .toString())
                .toList();
    }

    private static boolean startsAsEntity(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return ENTITY_START.equals(ByteString.copyFrom(in.readNBytes(ENTITY_START.size())));
        }
    }

    private static ByteString bytes(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + " does not exist");
        }
        if (Files.size(file) > Downloads.MAX_JSON_BYTES) {
            throw new IOException(
                    file
                            + " is larger than the limit of "
                            + (Downloads.MAX_JSON_BYTES >> 20)
                            + " MiB");
        }
        return ByteString.copyFrom(Files.readAllBytes(file));
    }
}
