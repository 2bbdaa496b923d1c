package dev.plinth.webspace.source;

import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what one document names. A file reaches the files in and below its folder, and the web. A
 * document from the web reaches only the web, under its scene's network rules. A failure's message
 * is for the user. Thread-safe; reading blocks.
 */
public final class Sources {
    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*):");
    private static final Pattern DATA = Pattern.compile("(?i)\\s*+data:[^,]{0,200};base64,");
    private static final int MIB = 1 << 20;
    private static final int LONGEST_NAME = 80;

    private final Scene scene;
    private final URI document;
    private final Services services;
    private final int maxBytes;

    public Sources(Scene scene, URI document, Services services, Settings settings) {
        this.scene = scene;
        this.document = document;
        this.services = services;
        maxBytes = (int) Math.min(settings.positive("content.file-mib", 64) * MIB, 1 << 30);
    }

    /** The last part of an address, short enough to show. */
    public static String nameOf(String address) {
        if (DATA.matcher(address).lookingAt()) {
            return "embedded data";
        }
        String path =
                Pattern.compile("[/\\\\]")
                        .splitAsStream(withoutQuery(address))
                        .reduce("", (_, last) -> last);
        String name = decoded(path).replaceAll("\\p{Cc}", " ");
        return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "…" : name;
    }

    /** An address as a message names it. */
    public static String describe(String address) {
        return address.length() > 4 * LONGEST_NAME ? nameOf(address) : address;
    }

    /**
     * Reads an address.
     *
     * @param standIn a file of the engine's own choosing, to read in its place
     */
    public byte[] read(String address, Optional<Path> standIn) throws IOException {
        Matcher data = DATA.matcher(address);
        if (standIn.isEmpty() && data.lookingAt()) {
            try {
                return Base64.getMimeDecoder().decode(address.substring(data.end()));
            } catch (IllegalArgumentException e) {
                throw new IOException("its base64 is damaged", e);
            }
        }
        URI place = locate(address, standIn);
        return isFile(place)
                ? readFile(Path.of(place), maxBytes)
                : download(network(services).forScene(scene), place, maxBytes).body().toByteArray();
    }

    /** Where an asset is: a file that exists and may be read, or an http or https URL. */
    public URI locate(String address, Optional<Path> standIn) throws IOException {
        if (standIn.isPresent()) {
            return standIn.get().toUri();
        }
        URI place = resolve(address);
        if (!isFile(place)) {
            return place;
        }
        Path folder = real(folder());
        // Before the disk is asked, so that the answer tells nothing of what lies outside.
        confine(folder(), Path.of(place));
        return confine(folder, real(Path.of(place))).toUri();
    }

    /** Where a link leads. A file's links may leave its folder, as only the player follows them. */
    public URI destination(String href) throws IOException {
        URI place = resolve(href);
        return isFile(place) && Files.isDirectory(Path.of(place))
                ? Path.of(place).resolve("index.html").toUri()
                : place;
    }

    private URI resolve(String written) throws IOException {
        String address = written.strip();
        Matcher scheme = SCHEME.matcher(address);
        boolean absolute = scheme.lookingAt();
        if (absolute && !scheme.group(1).matches("(?i)https?")) {
            throw new IOException(
                    "only paths beside the document and http or https addresses are read, not "
                            + scheme.group());
        }
        try {
            if (!isFile(document)) {
                return Urls.resolve(document, address);
            }
            if (absolute || address.startsWith("//")) {
                return Urls.parse(absolute ? address : "https:" + address);
            }
            // The folder stands for the site's root, as it does for a server of static files.
            String path =
                    decoded(withoutQuery(address)).replace('\\', '/').replaceFirst("^/+", "./");
            return path.isEmpty() ? document : folder().resolve(path).normalize().toUri();
        } catch (URISyntaxException e) {
            throw new IOException(e.getReason(), e);
        } catch (InvalidPathException e) {
            throw new IOException("it is not a valid path", e);
        }
    }

    private Path folder() {
        return Objects.requireNonNull(Path.of(document).getParent());
    }

    /** Dot-files hold secrets, and a world's files may be passed on to other players. */
    private static Path confine(Path folder, Path file) throws IOException {
        if (!file.startsWith(folder)) {
            throw new IOException("it lies outside the world's folder");
        }
        for (Path name : folder.relativize(file)) {
            if (name.toString().startsWith(".")) {
                throw new IOException("it is a hidden file");
            }
        }
        return file;
    }

    private static String withoutQuery(String address) {
        return address.replaceFirst("(?s)[?#].*", "");
    }

    /** A percent sign that begins no escape stands for itself. */
    private static String decoded(String path) {
        return URLDecoder.decode(
                path.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"),
                StandardCharsets.UTF_8);
    }

    public static boolean isFile(URI place) {
        return "file".equalsIgnoreCase(place.getScheme());
    }

    static Path real(Path file) throws IOException {
        try {
            return file.toRealPath();
        } catch (FileSystemException e) {
            throw worded(e);
        }
    }

    static byte[] readFile(Path file, int maxBytes) throws IOException {
        try {
            // Reading a pipe or a device may never end.
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                throw new IOException("it is not a file");
            }
            if (Files.size(file) > maxBytes) {
                throw new IOException("it is larger than the limit of " + maxBytes / MIB + " MiB");
            }
            return Files.readAllBytes(file);
        } catch (FileSystemException e) {
            throw worded(e);
        }
    }

    private static IOException worded(FileSystemException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> new IOException("there is no such file", failure);
            case AccessDeniedException _ -> new IOException("permission denied", failure);
            default -> failure;
        };
    }

    static Network network(Services services) throws IOException {
        return services.find(Network.class)
                .orElseThrow(() -> new IOException("no network bundle is installed"));
    }

    static WebResponse download(WebClient client, URI url, int maxBytes) throws IOException {
        WebResponse response =
                await(client.fetch(WebRequest.of("GET", url).withMaxBytes(maxBytes)));
        if (!response.ok()) {
            throw new IOException("the server answered " + response.status());
        }
        return response;
    }

    /** Waits for work whose failure has a message for the user. */
    public static <T> T await(CompletableFuture<T> work) throws IOException {
        try {
            return work.get();
        } catch (ExecutionException e) {
            throw new IOException(Failures.unwrap(e).getMessage(), e);
        } catch (InterruptedException e) {
            work.cancel(true);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the world has closed");
        }
    }
}
